//! Answers Smart's questions with the network. An answer depends on its question alone.

use std::hash::BuildHasher;
use std::path::Path;

use rustc_hash::FxBuildHasher;

use super::file;
use super::first_tokens::FirstTokens;
use super::prefixes::Prefixes;
use super::tokenizer::Tokenizer;
use crate::dictionary::Dictionary;
use crate::engine::{MAX_CONTEXT_BYTES, NextWords, Readings};
use crate::input::Error;
use crate::keypad::last_bytes;
use crate::keypad::{Case, Language};

/// Stands before every text. Without it the network would expect the start of a web page.
const PRIMER: &str = "Hi, how are you?\nI'm fine, thanks. What are you doing tonight?\nI don't know yet. She said that he would call me.\n";

/// At least this much of a long text is read.
const MIN_CONTEXT_BYTES: usize = 250;
/// Only digits and other alphabets come to so many.
const MAX_CONTEXT_TOKENS: usize = 400;

const SENTENCE_ENDS: [&str; 4] = [".", "?", "!", "\n"];

pub(super) struct Predictor {
    prefixes: Prefixes,
    tokenizer: Tokenizer,
    primer: Vec<u32>,
    sentence_ends: Vec<u32>,
    words: Dictionary,
    /// Without and with a space before the word; then as it is spelled, and with a capital.
    first_tokens: [[Option<FirstTokens>; 2]; 2],
}

impl Predictor {
    pub(super) fn load(path: &Path) -> Result<Predictor, Error> {
        let (network, tokenizer) = file::load(path)?;
        Ok(Predictor {
            primer: [vec![network.shape.bos_token_id], tokenizer.encode(PRIMER)].concat(),
            sentence_ends: SENTENCE_ENDS
                .iter()
                .filter_map(|end| tokenizer.first_token(end))
                .collect(),
            prefixes: Prefixes::new(network)?,
            tokenizer,
            words: Dictionary::builtin(Language::English),
            first_tokens: Default::default(),
        })
    }

    pub(super) fn next_words(&mut self, before: &str) -> Option<NextWords> {
        let (start, space) = self.start(before);
        let slot = *self.prefixes.read(&start, &[&[]])?.first()?.last()?;
        let (has_space, has_capital) =
            (!space.is_empty(), self.words.layout().opens_sentence(before));
        let case = if has_capital { Case::Title } else { Case::Lower };
        let first_tokens = self.first_tokens[usize::from(has_space)][usize::from(has_capital)]
            .get_or_insert_with(|| {
                FirstTokens::new(self.words.clone(), &self.tokenizer, has_space, case)
            });
        Some(first_tokens.next_words(&self.prefixes.next_tokens(slot)))
    }

    pub(super) fn score(&mut self, readings: &Readings) -> Option<Vec<Vec<f64>>> {
        let (start, space) = self.start(&readings.before);
        let encode = |words: &Vec<String>| {
            let spaces = [space].into_iter().chain(std::iter::repeat(""));
            spaces
                .zip(words)
                .map(|(space, word)| self.tokenizer.encode(&[space, word].concat()))
                .collect()
        };
        let words: Vec<Vec<Vec<u32>>> = readings.words.iter().map(encode).collect();
        let tokens: Vec<_> = words.iter().map(|words| words.concat()).collect();
        // The last token is read only to learn what follows it.
        let unread = usize::from(!readings.has_ended);
        let read: Vec<_> =
            tokens.iter().map(|all| &all[..all.len().saturating_sub(unread)]).collect();
        let paths = self.prefixes.read(&start, &read)?;

        let ends = if readings.has_ended { &self.sentence_ends[..] } else { &[] };
        let mut questions = Vec::new();
        for (path, tokens) in paths.iter().zip(&tokens) {
            questions.extend(path[start.len() - 1..].iter().copied().zip(tokens.iter().copied()));
            questions.extend(ends.iter().map(|&end| (path[path.len() - 1], end)));
        }
        let mut answers = self.prefixes.probabilities(&questions).into_iter();
        let of_reading = |words: &Vec<Vec<u32>>| {
            let of_word = |word: &Vec<u32>| answers.by_ref().take(word.len()).product();
            let mut probabilities: Vec<f64> = words.iter().map(of_word).collect();
            probabilities
                .extend(readings.has_ended.then(|| answers.by_ref().take(ends.len()).sum::<f64>()));
            probabilities
        };
        Some(words.iter().map(of_reading).collect())
    }

    /// The tokens before a word, and the space that is left for it: a space is part of a token.
    fn start(&self, before: &str) -> (Vec<u32>, &'static str) {
        let text = recent(before);
        let (text, space) = text.strip_suffix(' ').map_or((text, ""), |text| (text, " "));
        let tokens = self.tokenizer.encode(text);
        ([&self.primer, &tokens[tokens.len().saturating_sub(MAX_CONTEXT_TOKENS)..]].concat(), space)
    }
}

/// The part of a text that the network reads.
///
/// Whenever its start moves, all of it must be read again. So the start is the sentence within
/// reach whose first bytes have the least hash, which stays the same while some dozens of words
/// are added. A counter would do that too, but answers would then depend on earlier questions.
pub(super) fn recent(text: &str) -> &str {
    let text = last_bytes(text, MAX_CONTEXT_BYTES);
    // A character may have been cut.
    if text.len() + 4 <= MAX_CONTEXT_BYTES {
        return text;
    }
    let is_gap = |c: char| c == ' ' || c == '\n';
    let starts = text.match_indices(is_gap).map(|(at, _)| text.split_at(at + 1));
    let starts =
        starts.filter(|(_, rest)| rest.len() >= MIN_CONTEXT_BYTES && !rest.starts_with(is_gap));
    let best = starts.min_by_key(|(before, rest)| {
        let opens_sentence =
            SENTENCE_ENDS.iter().any(|end| before.trim_end_matches(' ').ends_with(end));
        (!opens_sentence, FxBuildHasher.hash_one(&rest.as_bytes()[..32]))
    });
    best.map_or(last_bytes(text, MIN_CONTEXT_BYTES), |(_, rest)| rest)
}
