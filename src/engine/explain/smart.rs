//! Smart's side: what the context and the learned counts did to each word's odds.

use super::lists::MAX_LISTED;
use crate::engine::interface::Engine;
use crate::engine::smart::{Smart, WordOdds};

#[derive(Clone, Debug)]
pub(crate) struct SmartOdds {
    /// In the order of Smart's candidates, or of its suggestions where it has no whole word.
    pub(crate) words: Vec<WordShares>,
    context: String,
    has_keys: bool,
    are_corrections: bool,
    is_settled_choice: bool,
}

#[derive(Clone, Debug)]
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
        let (odds, has_keys) = (smart.odds_of_candidates(MAX_LISTED), !smart.pending().is_empty());
        let stages = |word: &WordOdds| {
            let stages =
                [word.usual, word.in_context, word.learned, word.with_model.unwrap_or(0.0)];
            stages.map(|odds| odds * word.slip.unwrap_or(1.0))
        };
        let total = |stage: usize| odds.iter().map(|word| stages(word)[stage]).sum::<f64>();
        let totals = [0, 1, 2, 3]
            .map(|stage| if has_keys { total(stage).max(f64::MIN_POSITIVE) } else { 1.0 });
        let shares = |word: &WordOdds| WordShares {
            text: word.text.clone(),
            shares: [0, 1, 2].map(|stage| stages(word)[stage] / totals[stage]),
            with_model: word.with_model.map(|_| stages(word)[3] / totals[3]),
        };
        SmartOdds {
            words: odds.iter().map(shares).collect(),
            context: smart.context_words().join(" "),
            has_keys,
            are_corrections: odds.iter().any(|word| word.slip.is_some()),
            is_settled_choice: odds.iter().any(|word| word.is_settled_choice),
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
        let Some(WordShares { text, shares: [usual, in_context, learned], .. }) =
            self.words.first()
        else {
            return match self.has_keys {
                true => "No word has these keys, or is one slip away.".into(),
                false => {
                    "Smart weighs a word by the words before it, and by what you wrote earlier."
                        .into()
                }
            };
        };
        let leader = |share: fn(&WordShares) -> f64| {
            let best = self.words.iter().rev().max_by(|a, b| share(a).total_cmp(&share(b)));
            best.map_or(text, |word| &word.text)
        };
        let (by_weight, by_tables) = (leader(|word| word.shares[0]), leader(|word| word.shares[1]));
        let by_model = leader(|word| word.with_model.unwrap_or(word.shares[1]));
        let [usual, in_context, learned] = [*usual, *in_context, *learned].map(percent);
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
        if self.are_corrections {
            format!("These are one slipped key away. {reason}")
        } else {
            reason
        }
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
