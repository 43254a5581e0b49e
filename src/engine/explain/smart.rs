//! Smart's side: what the context and the learned counts did to each word's odds.

use super::rules::MAX_LISTED;
use crate::dictionary::likeliest_first;
use crate::engine::interface::Engine;
use crate::engine::smart::Smart;
use crate::engine::smart::candidates::RankedWord;

/// A word's probability of coming next: by its weight alone, and after the two words before it.
pub(crate) struct WordOdds {
    pub(crate) text: String,
    pub(crate) usual: f64,
    pub(crate) in_context: f64,
}

impl Smart {
    /// The probability that the sentence ends after the context.
    pub(crate) fn odds_of_ending(&self) -> f64 {
        self.odds().end()
    }

    pub(crate) fn odds_of_candidates(&self, count: usize) -> Vec<WordOdds> {
        let (odds, words) = (self.odds(), self.leading_words(count).into_iter());
        let explained = words.map(|RankedWord { word, .. }| WordOdds {
            text: odds.known.text(&word),
            usual: odds.usual(&word),
            in_context: odds.by_tables(&word),
        });
        explained.collect()
    }

    /// The first whole words or corrections, in the order of the candidates. Where there are none,
    /// or no keys are pending, the longer words that compete for the suggestion, likeliest first.
    fn leading_words(&self, count: usize) -> Vec<RankedWord> {
        let mut words = self.list().words.clone();
        if words.is_empty() {
            words = self.odds().contenders(self.pending(), count);
            likeliest_first(&mut words, |word| word.odds);
        }
        words.truncate(count);
        words
    }
}

pub(crate) struct SmartOdds {
    /// In the order of Smart's candidates, or of its suggestions where it has no whole word.
    pub(crate) words: Vec<WordShares>,
    context: String,
    has_keys: bool,
    are_corrections: bool,
    /// The writer has chosen the first word here five times and more lately than any other, so it
    /// leads whatever its odds.
    is_settled_choice: bool,
}

pub(crate) struct WordShares {
    pub(crate) text: String,
    /// By weight alone, after the context, and with the learned counts too. With keys pending
    /// these are shares among the words listed, and without them among all words.
    pub(crate) shares: [f64; 3],
    /// The share with the language model, which comes between the last two.
    pub(crate) with_model: Option<f64>,
}

impl SmartOdds {
    pub(crate) fn of(smart: &Smart) -> SmartOdds {
        let (odds, words) = (smart.odds(), smart.leading_words(MAX_LISTED));
        let stages = |RankedWord { word, slip, .. }: &RankedWord| {
            let stages =
                [odds.usual(word), odds.by_tables(word), odds.of(word), odds.in_context(word)];
            stages.map(|odds| odds * slip.unwrap_or(1.0))
        };
        let (stages, has_keys) =
            (Vec::from_iter(words.iter().map(stages)), !smart.pending().is_empty());
        let total =
            |at: usize| stages.iter().map(|all| all[at]).sum::<f64>().max(f64::MIN_POSITIVE);
        let totals = if has_keys { [0, 1, 2, 3].map(total) } else { [1.0; 4] };
        let shares = |(ranked, stages): (&RankedWord, &[f64; 4])| WordShares {
            text: odds.known.text(&ranked.word),
            shares: [0, 1, 2].map(|at| stages[at] / totals[at]),
            with_model: odds.next_words.is_some().then_some(stages[3] / totals[3]),
        };
        let first = smart.list().words.first().filter(|first| first.slip.is_none());
        SmartOdds {
            words: words.iter().zip(&stages).map(shares).collect(),
            context: smart.context.words.join(" "),
            has_keys,
            are_corrections: words.iter().any(|word| word.slip.is_some()),
            is_settled_choice: first.is_some_and(|first| odds.chosen_since(&first.word).is_some()),
        }
    }

    /// What the odds are for: `after "see you"`.
    pub(crate) fn setting(&self) -> String {
        match (&*self.context, self.has_keys) {
            ("", true) => "at a sentence's start".into(),
            ("", false) => "a sentence's first word".into(),
            (context, true) => format!("after \"{context}\""),
            (context, false) => format!("the word after \"{context}\""),
        }
    }

    /// Why the first word is first, as a sentence.
    pub(crate) fn reason(&self) -> String {
        let Some(WordShares { text, shares, .. }) = self.words.first() else {
            return String::from(match self.has_keys {
                true => "No word has these keys, or is one slip away.",
                false => {
                    "Smart weighs a word by the words before it, and by what you wrote earlier."
                }
            });
        };
        let leader = |share: fn(&WordShares) -> f64| {
            let best = self.words.iter().rev().max_by(|a, b| share(a).total_cmp(&share(b)));
            best.map_or(text, |word| &word.text)
        };
        let (by_weight, by_tables) = (leader(|word| word.shares[0]), leader(|word| word.shares[1]));
        let by_model = leader(|word| word.with_model.unwrap_or(word.shares[1]));
        let [usual, in_context, learned] = shares.map(percent);
        let reason = if self.is_settled_choice {
            format!("You keep choosing \"{text}\" here, so it leads.")
        } else if by_model != text {
            format!("What you wrote earlier lifts \"{text}\" over \"{by_model}\".")
        } else if by_tables != text {
            format!("The language model lifts \"{text}\" over \"{by_tables}\".")
        } else if by_weight != text {
            format!("The context lifts \"{text}\" over \"{by_weight}\".")
        } else if usual == in_context && in_context == learned {
            format!("\"{text}\" leads by its weight alone.")
        } else {
            format!("\"{text}\" is heaviest, and stays in front.")
        };
        let note = if self.are_corrections { "These are one slipped key away. " } else { "" };
        format!("{note}{reason}")
    }
}

/// A share from 0 to 1, with a decimal where it is small.
pub(crate) fn percent(share: f64) -> String {
    match 100.0 * share {
        0.0 => "0%".into(),
        ..0.05 => "<0.1%".into(),
        small @ ..0.95 => format!("{small:.1}%"),
        large => format!("{large:.0}%"),
    }
}
