//! Takes the digits of one number out of the clutter that it is pasted with.

mod extension;
mod fold;
mod links;
mod neighbours;
pub(super) mod plain;
mod span;
mod spreadsheet;

pub(super) use extension::extension;
pub(crate) use fold::visible;
pub(super) use fold::{fold, fold_char};
pub(super) use links::links;
pub(super) use neighbours::{glued_after, glued_before};
pub(super) use span::{FEWEST_DIGITS, Span, is_date};

use super::digits::Digits;
use super::invalid::Reason;

/// A number as it was written, without the clutter.
#[derive(Clone, Copy, Default)]
pub(crate) struct Written {
    pub digits: Digits,
    /// Bit n is set if a separator stands before digit n.
    pub breaks: u32,
    pub plus: bool,
    pub opens_with_bracket: bool,
    pub extension: Digits,
}

impl Written {
    /// Whether separators stand on both sides of that digit.
    pub fn stands_alone(&self, place: usize) -> bool {
        u64::from(self.breaks) >> place & 0b11 == 0b11
    }

    /// How many digits stand together from `start` on.
    pub fn group_length(&self, start: usize) -> usize {
        let to_break = (u64::from(self.breaks) >> (start + 1)).trailing_zeros() as usize + 1;
        to_break.min(self.digits.len().saturating_sub(start))
    }
}

/// What looks like a date is refused, unless `is_usual` says that numbers are written so.
pub(super) fn clean(input: &str, is_usual: impl Fn(&str) -> bool) -> Result<Written, Reason> {
    let input = input.trim_ascii();
    let span = Span::at(input, 0);
    let is_plain = span.end == input.len() && !span.punctuated && !input.starts_with('-');
    if is_plain && !span.written.digits.is_empty() {
        return Ok(span.written);
    }
    clean_cluttered(fold(&links::unwrapped(input)).trim(), is_usual)
}

fn clean_cluttered(text: &str, is_usual: impl Fn(&str) -> bool) -> Result<Written, Reason> {
    if spreadsheet::is_calculated(text) {
        return Err(Reason::Calculated);
    }
    let spans = spans(text)?;
    let rank = |span: &Span| (span.is_number(text), span.written.plus, span.written.digits.len());
    let ranked = spans.iter().enumerate().rev().max_by_key(|(_, span)| rank(span));
    let (place, main) = ranked.ok_or(Reason::NoDigits)?;
    neighbours::check(text, &spans, place)?;
    // A link and its text hold the same number twice.
    let is_another =
        |other: &Span| other.is_number(text) && other.written.digits != main.written.digits;
    if spans.iter().any(is_another) {
        return Err(Reason::Several);
    }
    let figures = &text[main.start..main.end];
    if main.punctuated && is_date(figures) && !is_usual(figures) {
        return Err(Reason::Date);
    }
    Ok(main.written)
}

/// Every stretch of digits, with a quantity's digits restored and extensions attached.
fn spans(text: &str) -> Result<Vec<Span>, Reason> {
    let mut spans = Vec::new();
    let mut lost = None;
    while let Some(mut span) = Span::next(text, spans.last().map_or(0, |last: &Span| last.end)) {
        if let Some((digits, end)) = spreadsheet::quantity(text, &span) {
            lost = lost.or(digits.err());
            let digits = digits.unwrap_or_default();
            (span.written, span.end) = (Written { digits, breaks: 0, ..span.written }, end);
        }
        if (span.written.plus || span.written.digits.len() >= FEWEST_DIGITS)
            && let Some((digits, length)) = extension(&text[span.end..])
        {
            (span.written.extension, span.end) = (digits, span.end + length);
        }
        spans.push(span);
    }
    match lost {
        Some(reason) if !spans.iter().any(|span| span.is_number(text)) => Err(reason),
        _ => Ok(spans),
    }
}
