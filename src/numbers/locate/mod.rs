//! Takes one number out of the clutter that it is pasted with.

pub(super) mod ending;
pub(super) mod letters;

use ending::{LOOKAHEAD, MIN_DIGITS_IN_TWO};

use super::digits::DigitString;
use super::invalid::{Invalid, Reason};
use super::number::{Number, Owner};
use super::reader::Reader;
use super::text::dates::is_date;
use super::text::extension::with_extension;
use super::text::folded::Folded;
use super::text::links::Wrapping;
use super::text::span::{MIN_DIGITS, Span};
use super::text::written::{Extension, WrittenNumber};
use super::text::{neighbours, plain, spreadsheet};

/// Reads the one number in `input`.
#[inline]
pub(super) fn clean<'a>(input: &str, reader: &Reader<'a>) -> Result<Number<'a>, Invalid> {
    match clean_with_plus(input, reader) {
        Some(number) => Ok(number),
        None => clean_bare(input, reader)
            .unwrap_or_else(|| clean_cluttered(input, &Folded::of(input), reader).0),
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

/// The result for `input`, which is also given `folded`, and the number's span if that is clear.
pub(super) fn clean_cluttered<'a>(
    input: &str,
    folded: &Folded<'_>,
    reader: &Reader<'a>,
) -> (Result<Number<'a>, Invalid>, Option<Span>) {
    let span = match main_span(folded, reader) {
        Ok(span) => span,
        Err(reason) => {
            let has_spelling = matches!(reason, Reason::Letter(_))
                && !reader.reads_letters
                && clean(input, &Reader { reads_letters: true, ..*reader }).is_ok();
            return (Err(Invalid { has_spelling, ..reason.into() }), None);
        }
    };
    match ending::resolve_span(&folded.text, span, reader) {
        Some((span, number)) => (reader.admit(number), Some(span)),
        None => (Err(reader.refusal(&span.written)), Some(span)),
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
        let is_address = folded.links.iter().any(|link| link.wrapping == Wrapping::Address);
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
    main.written.is_whatsapp_id =
        folded.link_at(main.start).is_some_and(|link| link.wrapping == Wrapping::WhatsApp);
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
pub(super) fn spans(text: &str, reader: &Reader<'_>) -> Result<Vec<Span>, Reason> {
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
