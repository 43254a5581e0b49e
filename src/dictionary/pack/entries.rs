//! A pack's word list. The words are sorted, and each stores only what it does not share with the
//! one before. Like values lie together, since they compress better so:
//!
//! 1. The characters in use, commonest first.
//! 2. The distinct weights, each as its step up from the last.
//! 3. The positions of the blocked words.
//! 4. The number of words, and for each a byte: how many characters it shares.
//! 5. For each word a byte: its weight's position. A second run holds high bytes if any are needed.
//! 6. For each word its other characters, as one more than their positions, and then a zero.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::super::index::Index;
use super::super::leb128::{self, Reader};
use super::super::list::WordList;
use crate::keypad::Layout;

pub(crate) const MAX_WORDS: usize = 2_000_000;
pub(crate) const MAX_WEIGHTS: usize = 1 << 16;
/// Of all words together, since shared starts let a small file stand for a great deal of text.
const MAX_TEXT_BYTES: usize = 64 << 20;

pub(crate) struct Entry {
    pub(crate) text: String,
    pub(crate) weight: u64,
    pub(crate) is_blocked: bool,
}

/// `entries` are sorted by their text, and have at most [`MAX_WEIGHTS`] distinct weights.
pub(crate) fn encode(entries: &[Entry]) -> Vec<u8> {
    let mut uses = BTreeMap::new();
    entries.iter().flat_map(|e| e.text.chars()).for_each(|c| *uses.entry(c).or_insert(0) += 1);
    let mut characters: Vec<char> = uses.keys().copied().collect();
    characters.sort_by_key(|c| Reverse(uses[c]));
    let codes: BTreeMap<char, u64> = characters.iter().copied().zip(1..).collect();
    let weights = Vec::from_iter(BTreeSet::from_iter(entries.iter().map(|entry| entry.weight)));

    let mut bytes = Vec::new();
    let steps =
        weights.iter().scan(0, |last, &weight| Some(weight - std::mem::replace(last, weight)));
    let blocked = (0..).zip(entries).filter(|(_, entry)| entry.is_blocked).map(|(at, _)| at);
    let lists: [Vec<u64>; 3] =
        [characters.iter().map(|&c| c.into()).collect(), steps.collect(), blocked.collect()];
    for list in lists {
        leb128::push(&mut bytes, list.len() as u64);
        list.into_iter().for_each(|number| leb128::push(&mut bytes, number));
    }
    leb128::push(&mut bytes, entries.len() as u64);

    let (mut low, mut high, mut endings, mut last) = (Vec::new(), Vec::new(), Vec::new(), "");
    for Entry { text, weight, .. } in entries {
        let shared = last.chars().zip(text.chars()).take_while(|(a, b)| a == b).take(255).count();
        bytes.push(shared as u8);
        let position = weights.partition_point(|lighter| lighter < weight);
        low.push(position as u8);
        high.extend((weights.len() > 256).then_some((position >> 8) as u8));
        text.chars().skip(shared).for_each(|c| leb128::push(&mut endings, codes[&c]));
        endings.push(0);
        last = text;
    }
    [bytes, low, high, endings].concat()
}

pub(crate) fn decode(bytes: &[u8]) -> Result<Vec<Entry>, String> {
    let mut reader = Reader(bytes);
    let characters = reader.list()?.into_iter().map(|code| {
        char::from_u32(code as u32).ok_or_else(|| format!("expected a character, found {code:#x}"))
    });
    let characters = characters.collect::<Result<Vec<_>, _>>()?;
    let (mut weights, mut weight) = (Vec::new(), 0_u64);
    for _ in 0..reader.length()? {
        weight = weight.saturating_add(reader.number()?);
        weights.push(weight);
    }
    let blocked = reader.list()?;
    let count = reader.length()?;
    if !(1..=MAX_WORDS).contains(&count) {
        return Err(format!("expected 1 to {MAX_WORDS} words, found {count}"));
    }
    let (shared, low) = (reader.bytes(count)?, reader.bytes(count)?);
    let high = reader.bytes(if weights.len() > 256 { count } else { 0 })?;

    let (mut entries, mut text, mut text_bytes) = (Vec::with_capacity(count), String::new(), 0);
    // Where each character of `text` starts.
    let mut starts = Vec::new();
    for at in 0..count {
        if let Some(&start) = starts.get(usize::from(shared[at])) {
            text.truncate(start);
            starts.truncate(shared[at].into());
        }
        while let Some(code) = reader.number()?.checked_sub(1) {
            starts.push(text.len());
            text.push(*item(&characters, code as usize, "characters")?);
        }
        text_bytes += text.len();
        if text_bytes > MAX_TEXT_BYTES {
            return Err(format!("expected at most {MAX_TEXT_BYTES} bytes of words, found more"));
        }
        let position = u16::from_le_bytes([low[at], high.get(at).copied().unwrap_or(0)]);
        let weight = *item(&weights, position.into(), "weights")?;
        entries.push(Entry { text: text.clone(), weight, is_blocked: false });
    }
    for at in blocked {
        item(&entries, at, "words")?;
        entries[at].is_blocked = true;
    }
    Ok(entries)
}

fn item<'a, T>(list: &'a [T], at: usize, name: &str) -> Result<&'a T, String> {
    list.get(at).ok_or_else(|| format!("expected one of {} {name}, found number {at}", list.len()))
}

/// Indexes the words. A blocked word weighs nothing there, so that it leads no prefix.
pub(crate) fn index(entries: &[Entry], layout: &Layout) -> Result<Index, String> {
    let mut list = WordList::new(layout).keeping_capitals();
    for Entry { text, weight, is_blocked } in entries {
        let weight = if *is_blocked { 0 } else { *weight };
        list.push_marked(text, Some(weight.into()), *is_blocked).map_err(|refusal| {
            format!("expected words that its layout types, found one where {refusal}")
        })?;
    }
    Ok(Index::build_compact(list.into_table(), layout))
}
