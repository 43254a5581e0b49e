//! Text to tokens, by byte-level byte-pair encoding as GPT-2 introduced it.

use std::cell::OnceCell;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::shape::unsupported;
use crate::input::Error;

/// All that encoding needs of a `tokenizer.json`.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Tokenizer {
    /// The token of each byte, if it has one.
    bytes: Vec<Option<u32>>,
    /// Two tokens and the one that they join to. An earlier merge is made first.
    merges: Vec<[u32; 3]>,
    splits_digits: bool,
    /// The place of each pair's merge, worked out when the first text is encoded.
    #[serde(skip)]
    ranks: OnceCell<FxHashMap<(u32, u32), u32>>,
}

impl Tokenizer {
    pub(super) fn from_json(json: &[u8]) -> Result<Tokenizer, Error> {
        let file: Value =
            serde_json::from_slice(json).map_err(|e| Error::invalid(format!("not JSON: {e}")))?;
        Tokenizer::of(&file).ok_or_else(|| unsupported("its tokenizer is of another kind"))
    }

    fn of(file: &Value) -> Option<Tokenizer> {
        let (model, splitter) = (&file["model"], &file["pre_tokenizer"]);
        let splitters = splitter["pretokenizers"].as_array();
        let (splits_digits, last) =
            match splitters.map_or(std::slice::from_ref(splitter), |all| all) {
                [last] => (false, last),
                [digits, last] if digits["individual_digits"] == true => (true, last),
                _ => return None,
            };
        let is_usual = last["type"] == "ByteLevel"
            && last["use_regex"] != false
            && last["add_prefix_space"] != true
            && model["ignore_merges"] != true
            && file["normalizer"].is_null();
        let vocabulary = model["vocab"].as_object().filter(|_| is_usual)?;
        let token = |text: &str| u32::try_from(vocabulary.get(text)?.as_u64()?).ok();
        let merge = |merge: &Value| {
            let as_list = || merge[0].as_str().zip(merge[1].as_str());
            let (left, right) = merge.as_str().map_or_else(as_list, |both| both.split_once(' '))?;
            Some([token(left)?, token(right)?, token(&[left, right].concat())?])
        };
        let merges = model["merges"].as_array()?.iter().map(merge).collect::<Option<_>>()?;
        let bytes = byte_characters().map(|character| token(&character.to_string())).collect();
        Some(Tokenizer { bytes, merges, splits_digits, ranks: OnceCell::new() })
    }

    /// Whether it gives only tokens that a network has.
    pub(super) fn fits(&self, vocabulary_size: usize) -> bool {
        let mut tokens = self.bytes.iter().flatten().chain(self.merges.as_flattened());
        self.bytes.len() == 256 && tokens.all(|&token| (token as usize) < vocabulary_size)
    }

    /// The names of special tokens are read as plain text.
    pub(super) fn encode(&self, mut text: &str) -> Vec<u32> {
        let mut tokens = Vec::new();
        while !text.is_empty() {
            let (piece, rest) = text.split_at(self.first_piece(text));
            tokens.extend(self.merged(piece));
            text = rest;
        }
        tokens
    }

    pub(super) fn first_token(&self, text: &str) -> Option<u32> {
        self.merged(&text[..self.first_piece(text)]).first().copied()
    }

    /// The length of what may become one token: a contraction's ending, or a run of letters, of
    /// digits or of other signs with the space before it, or a run of white space.
    fn first_piece(&self, text: &str) -> usize {
        const ENDINGS: [&str; 7] = ["'s", "'t", "'re", "'ve", "'m", "'ll", "'d"];
        if let Some(ending) = ENDINGS.iter().find(|&ending| text.starts_with(ending)) {
            return ending.len();
        }
        let stands_alone = |c: char| self.splits_digits && c.is_numeric();
        if let Some(digit) = text.chars().next().filter(|&c| stands_alone(c)) {
            return digit.len_utf8();
        }
        let class =
            |c: char| (c.is_alphabetic() && !c.is_numeric(), c.is_numeric(), c.is_whitespace());
        let joins_space = |c: char| !c.is_whitespace() && !stands_alone(c);
        let body = text.strip_prefix(' ').unwrap_or(text);
        if let Some(first) = body.chars().next().filter(|&c| joins_space(c)) {
            return text.len() - body.trim_start_matches(|c| class(c) == class(first)).len();
        }
        // The last of several spaces is left for what follows.
        let (run, rest) = text.split_at(text.len() - text.trim_start().len());
        let last = run.char_indices().next_back().map_or(0, |(at, _)| at);
        if last > 0 && rest.starts_with(joins_space) { last } else { run.len() }
    }

    fn merged(&self, piece: &str) -> Vec<u32> {
        let mut tokens: Vec<_> =
            piece.bytes().filter_map(|byte| self.bytes[usize::from(byte)]).collect();
        let ranks = self
            .ranks
            .get_or_init(|| self.merges.iter().map(|&[a, b, _]| (a, b)).zip(0..).collect());
        loop {
            let pairs = tokens.windows(2).zip(0..);
            let merges =
                pairs.filter_map(|(pair, at)| Some((*ranks.get(&(pair[0], pair[1]))?, at)));
            let Some((rank, at)) = merges.min() else { return tokens };
            tokens[at] = self.merges[rank as usize][2];
            tokens.remove(at + 1);
        }
    }
}

/// The printable character that stands for each byte in a vocabulary.
fn byte_characters() -> impl Iterator<Item = char> {
    let mut spare = '\u{100}'..;
    (0..=255).filter_map(move |byte| match byte {
        b'!'..=b'~' | 0xa1..=0xac | 0xae..=0xff => Some(char::from(byte)),
        _ => spare.next(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_cut_as_the_pattern_of_gpt2_cuts_it() {
        let cases = [
            (true, "I| don|'t|,| ok|?!|\n|Hi| | there| |2|0|  "),
            (true, "a|\n|\n|b|  |1| '|s| café|'s"),
            (false, "at| 20|:|30|pm"),
        ];
        for (splits_digits, expected) in cases {
            let tokenizer = Tokenizer { splits_digits, ..Tokenizer::default() };
            let text = expected.replace('|', "");
            let (mut rest, mut pieces) = (text.as_str(), Vec::new());
            while !rest.is_empty() {
                let (piece, after) = rest.split_at(tokenizer.first_piece(rest));
                pieces.push(piece);
                rest = after;
            }
            assert_eq!(pieces.join("|"), expected);
        }
    }
}
