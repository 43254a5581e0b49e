//! Takes one number out of the clutter that it is pasted with, and says where it stood.

pub(super) mod ending;
pub(super) mod letters;

use std::ops::Range;

use ending::{LOOKAHEAD, MIN_DIGITS_IN_TWO};

use super::digits::DigitString;
use super::invalid::{Invalid, Reason};
use super::number::{Number, Owner};
use super::reader::Reader;
use super::text::dates::is_date;
use super::text::extension::with_extension;
use super::text::folded::Folded;
use super::text::links::{self, Wrapping};
use super::text::span::{MIN_DIGITS, Span};
use super::text::written::{Extension, ExtensionKind, WrittenNumber};
use super::text::{neighbours, plain, spreadsheet};

/// Where a number stands in its input.
pub(super) struct Place {
    /// With its extension, unless it is wrapped.
    pub range: Range<usize>,
    /// Where the pauses at the end of `range` begin, if there are any.
    pub pauses: Option<usize>,
    pub wrapping: Wrapping,
}

impl Place {
    pub fn plain(range: Range<usize>) -> Self {
        Self { range, pauses: None, wrapping: Wrapping::None }
    }
}

/// Reads the one number in `input`.
#[inline]
pub(super) fn clean<'a>(input: &str, reader: &Reader<'a>) -> Result<Number<'a>, Invalid> {
    match clean_with_plus(input, reader) {
        Some(number) => Ok(number),
        None => clean_bare(input, reader).unwrap_or_else(|| clean_cluttered(input, reader).0),
    }
}

/// The shortest way, which most inputs take: a plus and a valid number that nothing can have joined.
#[inline(always)]
pub(super) fn clean_with_plus<'a>(input: &str, reader: &Reader<'a>) -> Option<Number<'a>> {
    let digits = plain::read(Some(input).filter(|input| input.starts_with('+'))?)?.digits;
    let owner = reader.owner(&digits)?;
    let number = Number { digits, owner, extension: Extension::default(), guess: None };
    let may_have_trunk_zero = matches!(owner, Owner::Listed(entry, None) if digits[usize::from(entry.shape.code_length)] == b'0');
    let is_plain = !may_have_trunk_zero
        && !ending::may_end_in_hours(input)
        && !ending::may_end_in_postcode(input, &number);
    is_plain.then_some(number)
}

/// The result, if `input` is one number and nothing else.
pub(super) fn clean_bare<'a>(
    input: &str,
    reader: &Reader<'a>,
) -> Option<Result<Number<'a>, Invalid>> {
    let written = bare(input)?;
    match reader.resolve(&written) {
        Some(number) if ending::without_postcode(input.trim_ascii(), &number, reader).is_some() => {
            None
        }
        Some(number) => Some(reader.admit(number)),
        None => (written.digits.len() < MIN_DIGITS_IN_TWO).then(|| Err(reader.refusal(&written))),
    }
}

/// The result, and where in `input` the number stands.
pub(super) fn clean_cluttered<'a>(
    input: &str,
    reader: &Reader<'a>,
) -> (Result<Number<'a>, Invalid>, Place) {
    let folded = Folded::of(input);
    let span = match main_span(&folded, reader) {
        Ok(span) => span,
        Err(reason) => {
            let has_spelling = matches!(reason, Reason::Letter(_))
                && !reader.reads_letters
                && clean(input, &Reader { reads_letters: true, ..*reader }).is_ok();
            return (Err(Invalid { has_spelling, ..reason.into() }), Place::plain(0..input.len()));
        }
    };
    match ending::resolve_span(&folded.text, span, reader) {
        Some((span, number)) => (reader.admit(number), place(input, &folded, &span)),
        None => (Err(reader.refusal(&span.written)), place(input, &folded, &span)),
    }
}

/// The one number in `input` as it is written, valid or not.
pub(super) fn written(input: &str, reader: &Reader<'_>) -> Result<WrittenNumber, Reason> {
    Ok(main_span(&Folded::of(input), reader)?.written)
}

/// Gives `take` each stretch of `input` that is meant as a number.
pub(super) fn each_written(input: &str, reader: &Reader<'_>, mut take: impl FnMut(&WrittenNumber)) {
    if let Some(written) = bare(input).filter(|written| written.digits.len() < MIN_DIGITS_IN_TWO) {
        return take(&written);
    }
    let text = Folded::of(input).text;
    let spans = spans(&text, reader).unwrap_or_default();
    spans.iter().filter(|span| span.is_number(&text)).for_each(|span| take(&span.written));
}

/// Whether `text` holds digits that are meant as a phone number, valid or not.
pub(crate) fn looks_like_number(text: &str) -> bool {
    let text = Folded::of(text).text;
    Span::all(&text).any(|span| span.is_number(&text))
}

/// The number, if `input` is only digits with a plus, spaces, hyphens and brackets.
#[inline]
fn bare(input: &str) -> Option<WrittenNumber> {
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

/// The span of the one number in a text.
fn main_span(folded: &Folded<'_>, reader: &Reader<'_>) -> Result<Span, Reason> {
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
    let mut main = *main;
    main.written.is_whatsapp_id = folded.link_at(main.start).is_some_and(|link| link.is_whatsapp);
    // A form that adds the calling code to whatever is typed makes `+44+447400123456`.
    if let Some(code) = spans[..index].last()
        && (code.written.plus && main.written.plus && text[code.end..main.start].trim().is_empty())
        && main.written.digits.starts_with(&code.written.digits)
        && code.written.digits.len() <= 3
    {
        main.start = code.start;
    }
    Ok(main)
}

/// Where to cut `input` so that each part holds one number and its label.
pub(super) fn cuts(input: &str, reader: &Reader<'_>) -> Vec<usize> {
    let folded = Folded::of(input);
    let text = &*folded.text;
    // A number that is spelled, cut short or rounded must not pass for a label of the next one.
    let spans = spans(text, &Reader { reads_letters: true, ..*reader }).unwrap_or_default();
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
    let figures = range_to(span.end - span.extension_length);
    let has_pauses = span.written.extension.kind != ExtensionKind::Labelled;
    let scheme = links::SCHEMES.iter().find(|s| folded.text[..span.start].ends_with(**s));
    let (whole, digits, wrapping) = match (folded.link_at(span.start), scheme) {
        (Some(link), _) => (link.range.clone(), link.digits.clone(), link.wrapping),
        (None, Some(scheme)) => {
            let whole = folded.original_start(span.start - scheme.len())..range_to(span.end).end;
            (whole, figures, Wrapping::Uri)
        }
        (None, None) => {
            let pauses = has_pauses.then_some(figures.end);
            return Place { pauses, ..Place::plain(range_to(span.end)) };
        }
    };
    if whole == (0..input.len()) && !has_pauses && links::is_only_a_number(input) {
        return Place::plain(whole);
    }
    Place { range: digits, pauses: None, wrapping }
}

/// A command to the network, such as `*100#`.
fn is_service_code(text: &str) -> bool {
    text.starts_with(['*', '#'])
        && text.contains(|c: char| c.is_ascii_digit())
        && text.bytes().all(|byte| byte.is_ascii_digit() || b"*#".contains(&byte))
        && (text.ends_with('#') || text.len() < MIN_DIGITS)
}

/// Whether the home region writes a number just so: `05.05.14` in New Caledonia.
fn is_usual_at_home(figures: &str, reader: &Reader<'_>) -> bool {
    let national = DigitString::of(figures);
    reader.home.map(|home| home.plan()).is_some_and(|plan| {
        let mut usual = String::new();
        plan.write_grouped(&national, national.as_str(), &mut usual);
        usual == figures && plan.allocation(&national).is_some()
    })
}

/// Every stretch of digits, with a quantity's digits restored and extensions attached.
fn spans(text: &str, reader: &Reader<'_>) -> Result<Vec<Span>, Reason> {
    let (mut spans, mut lost, mut done) = (Vec::new(), None, 0);
    while let Some(mut span) = Span::next_within(text, done, LOOKAHEAD) {
        let quantity = spreadsheet::quantity(text, &span).filter(|(_, end)| {
            let is_pause = reader.is_dial_string && text[span.start..*end].contains(',');
            !is_pause
        });
        if let Some((digits, end)) = quantity {
            lost = lost.or(digits.err());
            let digits = digits.unwrap_or_default();
            (span.written, span.end) = (WrittenNumber { digits, breaks: 0, ..span.written }, end);
        } else {
            span = (ending::leading_date(text, &span))
                .or_else(|| ending::without_next_figure(text, &span, reader))
                .or_else(|| ending::first_of_several(text, &span, reader))
                .or_else(|| letters::with_letters(text, &span, reader))
                .unwrap_or(span);
        }
        if span.written.plus || span.written.digits.len() >= MIN_DIGITS {
            span = with_extension(text, span, reader.is_dial_string);
        }
        done = span.end;
        spans.push(span);
    }
    match lost {
        Some(reason) if !spans.iter().any(|span| span.is_number(text)) => Err(reason),
        _ => Ok(spans),
    }
}
