//! From the probabilities of tokens to those of words.
//!
//! One pass gives only a word's first token. Most common words are a single token, and the others
//! share their first token's probability by their weights.

use super::tokenizer::Tokenizer;
use crate::dictionary::{Dictionary, WordId};
use crate::engine::NextWords;
use crate::keypad::Case;

/// Once keys have ruled out all of these, so few words are left that Smart finds the rest itself.
const MAX_LIKELIEST: usize = 2000;

/// The first token of each word, as it is written in one kind of place.
pub(super) struct FirstTokens {
    words: Dictionary,
    /// By the word's id, with its share of all weight.
    tokens: Vec<(u32, f32)>,
    /// For each token, the share of the words that start with it.
    shares: Vec<f32>,
}

impl FirstTokens {
    pub(super) fn new(
        words: Dictionary,
        tokenizer: &Tokenizer,
        has_space: bool,
        case: Case,
    ) -> FirstTokens {
        let space = if has_space { " " } else { "" };
        let first_token = |id| {
            let written = [space, &words.layout().cased(case, &words.text(id))].concat();
            let token = tokenizer.first_token(&written).unwrap_or_default();
            (token, words.share(words.weight(id).max(1)) as f32)
        };
        let tokens: Vec<_> = words.all_under(words.root()).map(first_token).collect();
        let mut shares =
            vec![0.0; tokens.iter().map(|&(token, _)| token as usize + 1).max().unwrap_or(0)];
        tokens.iter().for_each(|&(token, share)| shares[token as usize] += share);
        FirstTokens { words, tokens, shares }
    }

    /// What the tokens' probabilities say, given that one of the words comes next.
    pub(super) fn next_words(&self, probabilities: &[f32]) -> NextWords {
        let of_words = || probabilities.iter().zip(&self.shares);
        let total: f32 = of_words().map(|(&p, &share)| if share > 0.0 { p } else { 0.0 }).sum();
        let of_tokens: Vec<_> = of_words().map(|(p, share)| p / total / share).collect();
        let lifts: Vec<_> =
            self.tokens.iter().map(|&(token, _)| of_tokens[token as usize]).collect();

        // The bits of positive floats are in the same order as their values.
        let rank =
            |id: WordId| u64::from(!(lifts[id] * self.tokens[id].1).to_bits()) << 32 | id as u64;
        let mut ranks: Vec<_> = (0..lifts.len()).map(rank).collect();
        if ranks.len() > MAX_LIKELIEST {
            ranks.select_nth_unstable(MAX_LIKELIEST);
            ranks.truncate(MAX_LIKELIEST);
        }
        ranks.sort_unstable();
        let likeliest = ranks.into_iter().map(|rank| rank as u32 as WordId).collect();
        NextWords { words: self.words.clone(), lifts, likeliest }
    }
}
