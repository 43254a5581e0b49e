//! Tells a label beside a number from a slip inside it.

use super::span::{FEWEST_DIGITS, Span};
use crate::numbers::invalid::Reason;

/// Letters that are typed or scanned in place of digits.
const LOOKALIKES: &str = "OoIlSBZОоЗзбΟο";
/// Labels that may touch the number.
const LABELS: [&str; 10] =
    ["tel", "phone", "ph", "mob", "mobile", "cell", "fax", "тел", "моб", "факс"];
/// Before the last digits of another number: `123-45-67 or 68`.
const ALTERNATIVES: [&str; 8] = ["or", "and", "oder", "und", "ou", "и", "или", "&"];
/// Between the cells of a row.
const CELL_MARKS: [char; 4] = [',', ';', '\t', '|'];

/// Scripts without letter case mostly put no space between a word and a number.
fn is_cased(c: char) -> bool {
    c.is_lowercase() || c.is_uppercase()
}

/// The letter that touches the start of `span`, unless it ends a label.
pub(crate) fn glued_before(text: &str, span: &Span) -> Option<char> {
    let before = &text[..span.start];
    let word = &before[before.trim_end_matches(is_cased).len()..];
    let opens_with_digit = text.as_bytes()[span.start].is_ascii_digit();
    let letter = word.chars().next_back().filter(|_| opens_with_digit)?;
    (!LABELS.contains(&word.to_lowercase().as_str())).then_some(letter)
}

/// The letter that touches the end of `span`.
pub(crate) fn glued_after(text: &str, span: &Span) -> Option<char> {
    let ends_with_digit = text.as_bytes()[span.end - 1].is_ascii_digit();
    text[span.end..].chars().next().filter(|&c| ends_with_digit && is_cased(c))
}

/// Names what stands in `gap`, between two stretches of one number.
pub(super) fn intruder(gap: &str) -> Reason {
    match gap.trim_matches([' ', '-', '(', ')']).chars().next() {
        Some(c) if c.is_alphabetic() => Reason::Letter(c),
        Some(c) => Reason::Stray(c),
        None => Reason::Several,
    }
}

/// Refuses `main` if it may be only a part of what was meant.
pub(super) fn check(
    text: &str,
    main: &Span,
    before: Option<&Span>,
    after: Option<&Span>,
) -> Result<(), Reason> {
    if let Some(letter) = glued_before(text, main).or_else(|| glued_after(text, main)) {
        return Err(Reason::Letter(letter));
    }
    if let Some(before) = before.filter(|span| !main.written.plus && !span.is_number(text)) {
        let gap = &text[before.end..main.start];
        if is_slip(gap)
            && !gap.starts_with(CELL_MARKS)
            && !gap.starts_with([':', ')'])
            && gap != ". "
        {
            return Err(intruder(gap));
        }
    }
    let rest = &text[main.end..];
    let is_short = main.written.digits.len() < FEWEST_DIGITS;
    if let Some(after) = after.filter(|span| !span.is_number(text)) {
        let (gap, is_last) = (&text[main.end..after.start], after.end == text.len());
        let word = gap.trim().to_lowercase();
        if !is_short
            && is_last
            && (matches!(&*word, "/" | "," | ";") || ALTERNATIVES.contains(&&*word))
        {
            return Err(Reason::Several);
        }
        if is_short || is_slip(gap) && !gap.contains(CELL_MARKS) && !gap.contains(['(', '[']) {
            return Err(intruder(gap));
        }
    }
    // Masked digits, a last group of lookalikes, or a word to be dialled: `1-800-FLOWERS`.
    let word = rest.trim_start_matches([' ', '-']).split([' ', '-']).next().unwrap_or_default();
    let is_masked = |c| "*Xx?_\u{fffd}".contains(c) || LOOKALIKES.contains(c);
    let is_last_group = rest.trim_matches(|c| is_masked(c) || c == ' ' || c == '-').is_empty();
    if !word.is_empty()
        && (is_short && (rest.starts_with('-') || is_last_group)
            || is_last_group && rest.starts_with('-'))
    {
        return Err(intruder(word));
    }
    Ok(())
}

/// Whether `gap` is one character or a few lookalikes, which is no label.
fn is_slip(gap: &str) -> bool {
    let gap = gap.trim_matches([' ', '-']);
    gap.chars().count() == 1
        || !gap.is_empty() && gap.chars().all(|c| LOOKALIKES.contains(c) || "*Xx?_ -".contains(c))
}
