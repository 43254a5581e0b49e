//! A pack's word list. The words are sorted, and each stores only what it does not share with the
//! one before. Like values lie together, since they compress better so:
//!
//! 1. The characters in use, commonest first.
//! 2. The distinct weights, each as its step up from the last.
//! 3. The positions of the blocked words.
//! 4. The number of words, and for each a byte: how many characters it shares.
//! 5. For each word a byte: its weight's position. A second run holds high bytes if any are needed.
//! 6. For each word its other characters, as one more than their positions, and then a zero.

use crate::dictionary::leb128::Reader;

pub(crate) const MAX_WORDS: usize = 2_000_000;
/// Of all words together, since shared starts let a small file stand for a great deal of text.
const MAX_TEXT_BYTES: usize = 64 << 20;

/// Takes a word, its weight and whether it is blocked.
type Add<'a> = &'a mut dyn FnMut(&str, u64, bool) -> Result<(), String>;

/// Hands each word to `add`, where a blocked one weighs nothing, so that it leads no prefix.
/// Returns the weights as they are stored.
pub(crate) fn decode(bytes: &[u8], add: Add<'_>) -> Result<Vec<u64>, String> {
    let mut reader = Reader(bytes);
    let [codes] = reader.lists()?;
    let characters = codes.into_iter().map(|code| {
        char::from_u32(code as u32).ok_or_else(|| format!("expected a character, found {code:#x}"))
    });
    let characters = characters.collect::<Result<Vec<_>, _>>()?;
    let (mut distinct, mut weight) = (Vec::new(), 0_u64);
    for _ in 0..reader.length()? {
        weight = weight.saturating_add(reader.number()?);
        distinct.push(weight);
    }
    let ([blocked], count) = (reader.lists()?, reader.length()?);
    if !(1..=MAX_WORDS).contains(&count) {
        return Err(format!("expected 1 to {MAX_WORDS} words, found {count}"));
    }
    let (shared, low) = (reader.bytes(count)?, reader.bytes(count)?);
    let high = reader.bytes(if distinct.len() > 256 { count } else { 0 })?;
    let mut is_blocked = vec![false; count];
    blocked.iter().filter(|&&at| at < count).for_each(|&at| is_blocked[at] = true);

    let (mut weights, mut text, mut text_bytes) = (Vec::with_capacity(count), String::new(), 0);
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
        weights.push(*item(&distinct, position.into(), "weights")?);
        add(&text, if is_blocked[at] { 0 } else { weights[at] }, is_blocked[at]).map_err(
            |cause| format!("expected words that its layout types, found one where {cause}"),
        )?;
    }
    blocked.into_iter().try_for_each(|at| item(&weights, at, "words").map(drop))?;
    Ok(weights)
}

fn item<'a, T>(list: &'a [T], at: usize, name: &str) -> Result<&'a T, String> {
    list.get(at).ok_or_else(|| format!("expected one of {} {name}, found number {at}", list.len()))
}
