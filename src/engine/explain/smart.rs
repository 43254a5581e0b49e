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
}

impl SmartOdds {
    pub(crate) fn of(smart: &Smart) -> SmartOdds {
        let (odds, has_keys) = (smart.odds_of_candidates(MAX_LISTED), !smart.pending().is_empty());
        let stages = |word: &WordOdds| {
            [word.usual, word.in_context, word.learned].map(|odds| odds * word.slip.unwrap_or(1.0))
        };
        let total = |stage: usize| odds.iter().map(|word| stages(word)[stage]).sum::<f64>();
        let totals =
            [0, 1, 2].map(|stage| if has_keys { total(stage).max(f64::MIN_POSITIVE) } else { 1.0 });
        let chance = |word: &WordOdds| WordShares {
            text: word.text.clone(),
            shares: [0, 1, 2].map(|stage| stages(word)[stage] / totals[stage]),
        };
        SmartOdds {
            words: odds.iter().map(chance).collect(),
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
        let Some(WordShares { text, shares: [usual, in_context, learned] }) = self.words.first()
        else {
            return match self.has_keys {
                true => "No word has these keys, or is one slip away.".into(),
                false => {
                    "Smart weighs a word by the words before it, and by what you wrote earlier."
                        .into()
                }
            };
        };
        let leader = |stage: usize| {
            let words = self.words.iter().rev();
            words
                .max_by(|a, b| a.shares[stage].total_cmp(&b.shares[stage]))
                .map_or(text, |word| &word.text)
        };
        let [usual, in_context, learned] = [*usual, *in_context, *learned].map(percent);
        let reason = if self.is_settled_choice {
            format!("You keep choosing \"{text}\" here, so it leads.")
        } else if leader(1) != text {
            format!("What you wrote earlier lifts \"{text}\" over \"{}\".", leader(1))
        } else if leader(0) != text {
            format!("The context lifts \"{text}\" over \"{}\".", leader(0))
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
