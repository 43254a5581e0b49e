//! Takes one number out of the clutter that it is pasted with.

pub(super) mod ending;
pub(super) mod letters;

use ending::{LOOKAHEAD, MIN_DIGITS_IN_TWO};

use super::diagnose::refusal;
use super::digits::DigitString;
use super::invalid::{Invalid, Reason};
use super::number::Number;
use super::reader::Reader;
use super::text::{
    Folded, MIN_DIGITS, Span, Wrapping, WrittenNumber, is_date, neighbours, plain, spreadsheet,
    with_extension,
};

/// Reads the one number in `input`.
pub(super) fn clean<'a>(input: &str, reader: &Reader<'a>) -> Result<Number<'a>, Invalid> {
    if let Some(number) = clean_with_plus(input, reader) {
        return Ok(number);
    }
    clean_bare(input, reader)
        .unwrap_or_else(|| clean_cluttered(input, &Folded::of(input), reader).0)
}

/// The shortest way, which most inputs take: a plus and a valid number that nothing can have joined.
#[inline(always)]
pub(super) fn clean_with_plus<'a>(input: &str, reader: &Reader<'a>) -> Option<Number<'a>> {
    let mut digits = DigitString::default();
    plain::read(Some(input).filter(|input| input.as_bytes().first() == Some(&b'+'))?, &mut digits)?;
    let number = reader.look_up(&digits)?;
    let (code, national) = number.parts();
    let may_have_trunk_zero = number.real.is_none() && national.starts_with(b"0");
    let is_plain = !may_have_trunk_zero
        && !ending::may_end_in_hours(input)
        && !ending::may_end_in_other_figure(input, national.len())
        && !reader.may_regroup(input, code, national);
    is_plain.then_some(number)
}

/// The result, if `input` is one number and nothing else.
#[inline(never)]
pub(super) fn clean_bare<'a>(
    input: &str,
    reader: &Reader<'a>,
) -> Option<Result<Number<'a>, Invalid>> {
    let written = bare(input)?;
    match reader.resolve(&written) {
        Some(number) => {
            let part = ending::without_other_figure(input.trim_ascii(), "", &number, reader);
            part.is_none().then(|| reader.admit(number))
        }
        None => (written.digits.len() < MIN_DIGITS_IN_TWO).then(|| Err(refusal(&written, reader))),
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
        None => (Err(refusal(&span.written, reader)), Some(span)),
    }
}

/// The number, if `input` is only digits with a plus, spaces, hyphens and brackets.
#[inline]
pub(super) fn bare(input: &str) -> Option<WrittenNumber> {
    let (input, mut written) = (input.trim_ascii(), WrittenNumber::default());
    if let Some(breaks) = plain::read(input, &mut written.digits) {
        (written.breaks, written.plus) = (breaks, input.as_bytes()[0] == b'+');
    } else {
        let span = Span::at(input, 0);
        let is_bare =
            span.end == input.len() && !input.contains(['.', '/']) && !input.starts_with('-');
        written = Some(span.written).filter(|written| is_bare && !written.digits.is_empty())?;
    }
    // A date has at most 8 digits, and a range of two at least 12.
    let may_be_date = !written.plus && !(9..12).contains(&written.digits.len());
    (!(may_be_date && is_date(input) || ending::may_end_in_hours(input))).then_some(written)
}

/// The span of the one number in a text.
pub(super) fn main_span(folded: &Folded<'_>, reader: &Reader<'_>) -> Result<Span, Reason> {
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
        let is_pause = |end| reader.is_dial_string && text[span.start..end].contains(',');
        if let Some((digits, end)) = spreadsheet::quantity(text, &span)
            && !is_pause(end)
        {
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
