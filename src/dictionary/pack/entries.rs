//! A pack's word list. The words are sorted, and each stores only what it does not share with the
//! one before. Like values lie together, since they compress better so:
//!
//! 1. The characters in use, commonest first.
//! 2. The distinct weights, each as its step up from the last.
//! 3. The positions of the blocked words.
//! 4. The number of words, and for each a byte: how many characters it shares.
//! 5. For each word a byte: its weight's position. A second run holds high bytes if any are needed.
//! 6. For each word its other characters, as one more than their positions, and then a zero.

use crate::dictionary::index::{Index, Record, WordTable};
use crate::dictionary::leb128::Reader;
use crate::keypad::Layout;

pub(crate) const MAX_WORDS: usize = 2_000_000;
/// Of all words together, since shared starts let a small file stand for a great deal of text.
const MAX_TEXT_BYTES: usize = 64 << 20;

pub(crate) struct Entry {
    pub(crate) text: String,
    pub(crate) weight: u64,
    pub(crate) is_blocked: bool,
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
    let (mut bytes, mut ends) = (Vec::new(), vec![0]);
    for entry in entries {
        Record::write(&mut bytes, &entry.text, entry.is_blocked, layout).map_err(|cause| {
            format!("expected words that its layout types, found one where {cause}")
        })?;
        ends.push(bytes.len());
    }
    let words = entries.iter().zip(ends.windows(2)).map(|(entry, ends)| {
        let weight = if entry.is_blocked { 0 } else { entry.weight };
        (Record::new(&bytes[ends[0]..ends[1]]), weight.into())
    });
    Ok(Index::build(WordTable::sorted(words, layout), layout, true))
}
