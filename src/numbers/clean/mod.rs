//! Takes the digits of one number out of the clutter that it is pasted with.

mod dates;
mod ending;
mod extension;
mod fold;
mod folded;
mod letters;
mod links;
mod neighbours;
mod plain;
mod span;
mod spreadsheet;

use std::ops::Range;

pub(crate) use dates::is_date;
pub(super) use ending::{FEWEST_IN_TWO, LOOKAHEAD, first_of_several, without_next_figure};
pub(super) use extension::{Extension, with_extension};
pub(crate) use fold::visible;
pub(crate) use fold::{fold, fold_char};
use folded::Folded;
pub(super) use letters::with_letters;
pub(super) use links::links;
pub(super) use neighbours::{glued_after, glued_before, is_conjunction, is_label};
pub(super) use span::{FEWEST_DIGITS, Span};

use super::digits::DigitString;
use super::invalid::Reason;
use super::reader::Reader;

/// A number as it was written, without the clutter.
#[derive(Clone, Copy, Default)]
pub(crate) struct WrittenNumber {
    pub digits: DigitString,
    /// Bit n is set if a separator stands before digit n.
    pub breaks: u32,
    pub plus: bool,
    pub opens_with_bracket: bool,
    pub is_whatsapp_id: bool,
    pub extension: Extension,
}

impl WrittenNumber {
    /// Whether separators stand on both sides of that digit.
    pub fn stands_alone(&self, place: usize) -> bool {
        u64::from(self.breaks) >> place & 0b11 == 0b11
    }

    /// Whether it is grouped as a quantity is: `447 400 123 456`.
    pub fn is_in_thousands(&self) -> bool {
        let first = self.group_length(0);
        first <= 3 && (first..self.digits.len()).step_by(3).all(|at| self.group_length(at) == 3)
    }

    /// How many digits stand together from `start` on.
    pub fn group_length(&self, start: usize) -> usize {
        let to_break = (u64::from(self.breaks) >> (start + 1)).trailing_zeros() as usize + 1;
        to_break.min(self.digits.len().saturating_sub(start))
    }
}

/// Where a number stands in its input.
pub(crate) struct Place {
    /// With its extension, unless it is wrapped.
    pub range: Range<usize>,
    pub wrapping: Wrapping,
}

/// What limits how a number can be written in its place.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Wrapping {
    #[default]
    None,
    /// It follows a scheme such as `tel:`.
    Uri,
    /// It is in a messenger's link or id, where it may need no `+`.
    Messenger,
}

/// Whether `text` holds digits that are meant as a phone number, valid or not.
pub(crate) fn looks_like_number(text: &str) -> bool {
    let text = Folded::of(text).text;
    Span::all(&text).any(|span| span.is_number(&text))
}

/// The number, if `input` is only digits with a plus, spaces, hyphens and brackets.
#[inline]
pub(super) fn bare(input: &str) -> Option<WrittenNumber> {
    let written = plain::read(input).or_else(|| {
        let input = input.trim_ascii();
        let span = Span::at(input, 0);
        let is_bare = span.end == input.len() && !span.punctuated && !input.starts_with('-');
        Some(span.written).filter(|written| is_bare && !written.digits.is_empty())
    })?;
    // A date has at most 8 digits, and a range of two at least 12.
    let may_be_date = !written.plus && !(9..12).contains(&written.digits.len());
    let input = input.trim_ascii();
    (!(may_be_date && is_date(input) || ending::may_end_in_hours(input))).then_some(written)
}

/// The one number in `input`, and its place.
pub(super) fn cluttered(input: &str, reader: Reader<'_>) -> Result<(WrittenNumber, Place), Reason> {
    let folded = Folded::of(input);
    let text = folded.text.trim_end();
    if spreadsheet::is_calculated(text.trim_start()) {
        return Err(Reason::Calculated);
    } else if is_service_code(text.trim_start()) {
        return Err(Reason::ShortCode);
    }
    let spans = spans(text, reader)?;
    let rank = |span: &Span| (span.is_number(text), span.written.plus, span.written.digits.len());
    let Some((index, main)) = spans.iter().enumerate().rev().max_by_key(|(_, span)| rank(span))
    else {
        let is_address = folded.links.iter().any(|link| link.is_address);
        return Err(if is_address { Reason::Identifier } else { Reason::NoDigits });
    };
    if main.is_date(text) && !is_usual_at_home(&text[main.start..main.end], reader) {
        return Err(Reason::Date);
    }
    neighbours::check(text, &spans, index)?;
    // A link and its text hold the same number twice.
    let is_another =
        |other: &Span| other.is_number(text) && other.written.digits != main.written.digits;
    if spans.iter().any(is_another) {
        return Err(Reason::Several);
    }
    let is_whatsapp_id = folded.link_at(main.start).is_some_and(|link| link.is_whatsapp);
    Ok((WrittenNumber { is_whatsapp_id, ..main.written }, place(input, &folded, main)))
}

/// Where to cut `input` so that each part holds one number and its label.
pub(super) fn cuts(input: &str, reader: Reader<'_>) -> Vec<usize> {
    let folded = Folded::of(input);
    let text = &*folded.text;
    // A number that is spelled, cut short or rounded must not pass for a label of the next one.
    let spans = spans(text, Reader { reads_letters: true, ..reader }).unwrap_or_default();
    let is_meant = |(place, span): &(usize, &Span)| {
        let is_whole = spans.get(place + 1).is_none_or(|next| next.written.plus);
        span.is_number(text)
            || span.written.plus && span.written.digits.len() > 3 && is_whole
            || span.written.digits.is_empty() && text[span.start..span.end].contains(['E', 'e'])
    };
    let numbers: Vec<&Span> =
        spans.iter().enumerate().filter(is_meant).map(|(_, span)| span).collect();
    let pairs = numbers.iter().zip(numbers.iter().skip(1));
    let cuts = pairs.filter_map(|(first, second)| {
        let gap = &text[first.end..second.start];
        let is_link_text = gap.contains('>') && first.written.digits == second.written.digits;
        let label = gap.trim_end().strip_suffix(':').and_then(|label| label.rfind(' '));
        let at = gap.rfind([',', ';', '/', '|', '\t']).or(label).unwrap_or(gap.len());
        // The digits after `isub=` and the like belong to the first.
        (!is_link_text && !gap.ends_with('=')).then(|| folded.original_start(first.end + at))
    });
    cuts.collect()
}

fn place(input: &str, folded: &Folded<'_>, span: &Span) -> Place {
    let range_to = |end| folded.original_start(span.start)..folded.original_end(end);
    let scheme = links::SCHEMES.iter().find(|s| folded.text[..span.start].ends_with(**s));
    let (whole, digits, wrapping) = match (folded.link_at(span.start), scheme) {
        (Some(link), _) => (link.range.clone(), link.digits.clone(), link.wrapping),
        (None, Some(scheme)) => {
            let whole = folded.original_start(span.start - scheme.len())..range_to(span.end).end;
            (whole, range_to(span.end - span.extension_length), Wrapping::Uri)
        }
        (None, None) => return Place { range: range_to(span.end), wrapping: Wrapping::None },
    };
    // A `tel:` link with nothing beside it is just one more way to write the number.
    if whole == (0..input.len()) && input.starts_with("tel:") && !input.contains(['?', '@']) {
        return Place { range: whole, wrapping: Wrapping::None };
    }
    Place { range: digits, wrapping }
}

/// A command to the network, such as `*100#`.
fn is_service_code(text: &str) -> bool {
    text.starts_with(['*', '#'])
        && text.contains(|c: char| c.is_ascii_digit())
        && text.bytes().all(|byte| byte.is_ascii_digit() || b"*#".contains(&byte))
        && (text.ends_with('#') || text.len() < FEWEST_DIGITS)
}

/// Whether the home region writes a number just so: `05.05.14` in New Caledonia.
fn is_usual_at_home(figures: &str, reader: Reader<'_>) -> bool {
    let national = DigitString::of(figures);
    reader.home.map(|home| home.plan()).is_some_and(|plan| {
        let mut usual = String::new();
        plan.write_grouped(&national, national.as_str(), &mut usual);
        usual == figures && plan.allocation(&national).is_some()
    })
}

/// Every stretch of digits, with a quantity's digits restored and extensions attached.
fn spans(text: &str, reader: Reader<'_>) -> Result<Vec<Span>, Reason> {
    let (mut spans, mut lost, mut done) = (Vec::new(), None, 0);
    while let Some(mut span) = Span::next_within(text, done, LOOKAHEAD) {
        if let Some((digits, end)) = spreadsheet::quantity(text, &span) {
            lost = lost.or(digits.err());
            let digits = digits.unwrap_or_default();
            (span.written, span.end) = (WrittenNumber { digits, breaks: 0, ..span.written }, end);
        } else {
            span = (ending::leading_date(text, &span))
                .or_else(|| without_next_figure(text, &span, reader))
                .or_else(|| first_of_several(text, &span, reader))
                .or_else(|| with_letters(text, &span, reader))
                .unwrap_or(span);
        }
        if span.written.plus || span.written.digits.len() >= FEWEST_DIGITS {
            span = with_extension(text, span);
        }
        // A passcode may follow the code of a conference call, and is no number either.
        let is_dialled = |c: char| c.is_ascii_digit() || ",;*#".contains(c);
        let rest = &text[span.end..];
        let passcode = match span.written.extension.is_dial_in {
            true => rest.split(|c| !is_dialled(c)).next().and_then(|keys| keys.rfind('#')),
            false => None,
        };
        done = span.end + passcode.unwrap_or(0);
        spans.push(span);
    }
    match lost {
        Some(reason) if !spans.iter().any(|span| span.is_number(text)) => Err(reason),
        _ => Ok(spans),
    }
}
