//! Where a number ends when other figures follow it: a second number, a postcode or opening hours.
//!
//! In Germany and some other countries numbers have many lengths, so a number with such figures
//! at its end would often be valid too.

use crate::numbers::guess::GuessCause;
use crate::numbers::number::Number;
use crate::numbers::reader::Reader;
use crate::numbers::text::{
    LABELS, MIN_DIGITS, Span, is_date, is_one_of, split_digits, starts_with_digit,
};

/// Fewer digits cannot be two numbers.
pub(crate) const MIN_DIGITS_IN_TWO: usize = 2 * MIN_DIGITS;
/// How many bytes of a row of figures are enough to tell where its first number ends.
pub(crate) const LOOKAHEAD: usize = 100;
/// Two unbroken runs of so many digits are two numbers, even if neither is valid.
const WHOLE_NUMBER: usize = 9;
const MAX_NUMBER_DIGITS: usize = 20;
/// People who write a number in groups put no more digits in one.
const MAX_GROUP_DIGITS: usize = 4;
/// One `*` marks a footnote, and one `?` or full stop ends a sentence.
const MASKS: [&str; 7] = ["**", "??", "..", "…", "••", "xx", "XX"];
/// Calling codes under which `-12` is a direct line, and not the end of a second number.
const DASHED_LINES: [&[u8]; 2] = [b"49", b"43"];
/// A valid national number that is this long seldom is one, if its end can be a postcode.
const LONG_NATIONAL: usize = 12;
/// Calling codes whose numbers vary in length, and whose postcodes have five digits.
const FIVE_DIGIT_POSTCODES: [&[u8]; 6] = [b"49", b"39", b"358", b"62", b"82", b"46"];

#[rustfmt::skip]
const CLOCK_WORDS: &[&str] = &[
    "h", "hr", "hrs", "hours", "uhr", "std", "uur", "heures", "horas", "ore", "pm", "ч", "час", "часов",
    "часа", "stunden", "days", "tage", "jours", "días", "giorni", "дней", "a.m", "p.m",
];
/// These count only when they touch the figure: `am` is also a German word.
const SUFFIXES: [&str; 5] = ["am", "st", "nd", "rd", "th"];
const RANGE_WORDS: [&str; 7] = ["-", "to", "bis", "tot", "à", "a", "до"];

/// The date that `span` begins with, if a number follows it.
pub(super) fn leading_date(text: &str, span: &Span) -> Option<Span> {
    let figures = &text[span.start..span.end];
    let (first, _) =
        figures.split_once(' ').filter(|_| span.written.digits.len() >= MIN_DIGITS_IN_TWO)?;
    (is_date(first) && !is_date(figures))
        .then(|| Span::at(&text[..span.start + first.len()], span.start))
}

/// The valid number that `span` begins with, if the rest of it belongs to the words that follow.
pub(crate) fn without_next_figure(text: &str, span: &Span, reader: &Reader<'_>) -> Option<Span> {
    let figures = &text[span.start..span.end];
    figures.match_indices(' ').filter(|(at, _)| *at >= MIN_DIGITS).find_map(|(at, _)| {
        let rest = text[span.start + at + 1..].trim_start_matches('(');
        let (hours, postcode) = (hours(rest), postcode_length(rest));
        if hours.is_none() && postcode.is_none() && !is_date(&figures[at + 1..]) {
            return None;
        }
        let head = Span::at(&text[..span.start + at], span.start);
        let number = reader.resolve(&head.written).filter(|_| head.is_number(text))?;
        let ends_here = match (hours, postcode) {
            (Some(Hours::Bare), _) => {
                // In `12 34 56 10-12`, the last figures continue a row of pairs.
                let last_group = figures[..at].rsplit(' ').next().unwrap_or_default();
                national_length(&number) > MIN_DIGITS
                    && last_group.len() > 2
                    && !figures[..at].contains('-')
            }
            (_, Some(length)) => {
                reader.resolve(&span.written).is_none()
                    || (length == 5) == has_five_digit_postcodes(&number)
                        && national_length(&number) + length >= LONG_NATIONAL
            }
            _ => true,
        };
        ends_here.then_some(head)
    })
}

/// The number at `span`. If it would take in another figure, it is a guess without that.
pub(crate) fn resolve_span<'a>(
    text: &str,
    span: Span,
    reader: &Reader<'a>,
) -> Option<(Span, Number<'a>)> {
    let whole = reader.resolve(&span.written)?;
    let end = span.end - span.extension_length;
    let (figures, after) = (&text[span.start..end], &text[end..]);
    // Markdown puts `**` on both sides of a text.
    let is_mask = |mask: &&str| {
        after.strip_prefix(' ').unwrap_or(after).starts_with(mask)
            && !(*mask == "**" && text[..span.start].contains(mask))
    };
    Some(match without_other_figure(figures, after, &whole, reader) {
        // What looks like a pause may be the decimals of a price.
        Some((part, number)) if span.extension_length == 0 || after.starts_with(',') => {
            let part = Span { start: span.start + part.start, end: span.start + part.end, ..part };
            (part, number.guessed(GuessCause::OtherFigure, Some(&whole)))
        }
        _ if MASKS.iter().any(is_mask) && whole.spare_digits() > 0 => {
            (span, whole.guessed(GuessCause::CutShort, None))
        }
        _ => (span, whole),
    })
}

/// The part of `figures` that is valid without a first or last group like `10115` or `(2019)`.
pub(super) fn without_other_figure<'a>(
    figures: &str,
    after: &str,
    whole: &Number<'_>,
    reader: &Reader<'a>,
) -> Option<(Span, Number<'a>)> {
    let length = national_length(whole);
    let is_plain = || {
        after.is_empty()
            && !may_end_in_other_figure(figures, length)
            && !figures.bytes().any(|byte| matches!(byte, b'/' | b'.'))
    };
    let part = match figures.as_bytes() {
        _ if whole.has_own_pattern() => return None,
        [b'1'..=b'9', _, _, _, b' ', b'0', ..] => Span::at(figures, 5),
        [b'1'..=b'9', _, _, _, _, b' ', b'0', ..] => Span::at(figures, 6),
        [.., b')'] => before_postcode(figures, whole)?,
        _ if is_plain() => return None,
        _ => before_second_number(figures, whole, reader)
            .or_else(|| before_small_figure(figures, after))
            .or_else(|| {
                may_end_in_postcode(figures, length).then(|| before_postcode(figures, whole))?
            })?,
    };
    let number = reader.resolve(&part.written)?;
    let is_foreign = number.guess.is_some_and(|guess| guess.cause == GuessCause::Foreign);
    (part.written.digits.len() > MIN_DIGITS && !is_foreign).then_some((part, number))
}

/// Whether plain figures, whose national number has `length` digits, need a closer look.
#[inline]
pub(super) fn may_end_in_other_figure(figures: &str, length: usize) -> bool {
    length >= LONG_NATIONAL
        || may_end_in_postcode(figures, length)
        || matches!(
            figures.as_bytes(),
            [.., b'-', _] | [.., b'0'..=b'9', _, b'0'..=b'9', _, b'-', _, _]
        )
}

#[inline]
fn may_end_in_postcode(figures: &str, length: usize) -> bool {
    length >= MIN_DIGITS + 4
        && matches!(figures.as_bytes(), [.., b' ', _, _, _, _] | [.., b' ', _, _, _, _, _])
}

fn before_postcode(figures: &str, whole: &Number<'_>) -> Option<Span> {
    let (head, last) = figures.trim_end_matches(')').rsplit_once([' ', '('])?;
    let is_year = matches!(last.parse(), Ok(1950..2050u16));
    let is_postcode = last.len() == 4 + usize::from(has_five_digit_postcodes(whole))
        && (national_length(whole) >= LONG_NATIONAL || ends_in_long_group(head));
    let is_apart = figures.ends_with(')') || (is_year || is_postcode) && !is_usual_end(last, whole);
    (is_apart && split_digits(last).1.is_empty()).then(|| Span::at(head, 0))
}

/// A short group stands out after a long one, as in `1 234567 1010`, but not in `664 1234 5678`.
fn ends_in_long_group(head: &str) -> bool {
    head.rsplit(' ').next().is_some_and(|group| group.len() > MAX_GROUP_DIGITS)
}

/// Whether the number's own country writes it with this last group.
fn is_usual_end(last: &str, whole: &Number<'_>) -> bool {
    whole.national().rsplit([' ', '-']).next() == Some(last)
}

/// The first of two numbers that share their start: `030 123456 / 654321` or `021-5551234-5`.
fn before_second_number(figures: &str, whole: &Number<'_>, reader: &Reader<'_>) -> Option<Span> {
    let at = figures.rfind('/').or_else(|| figures.rfind([' ', '-']))?;
    let (head, last) = (figures[..at].trim_end_matches([' ', '-']), figures[at + 1..].trim_start());
    let group = head.bytes().rev().take_while(u8::is_ascii_digit).count();
    let is_second = match figures.as_bytes()[at] {
        // In `030/1234/5678` the slashes only stand between groups.
        b'/' => !head.contains('/') || group.max(last.len()) > MAX_GROUP_DIGITS,
        b'-' if last.len() <= 2 => {
            group >= MAX_GROUP_DIGITS && !DASHED_LINES.contains(&whole.parts().0)
        }
        _ => {
            group > MAX_GROUP_DIGITS
                && group == last.len()
                && national_length(whole) >= LONG_NATIONAL
        }
    };
    let head = (is_second && !is_usual_end(last, whole)).then(|| Span::at(head, 0))?;
    (national_length(&reader.resolve(&head.written)?) >= MIN_DIGITS).then_some(head)
}

/// What stands before a last group that may be a figure of its own: `3 mal`, `2. OG`, `9.00` or `100 €`.
fn before_small_figure(figures: &str, after: &str) -> Option<Span> {
    let (head, last) = figures.rsplit_once(' ')?;
    let is_measure = after.trim_start().starts_with(['%', '°', '€', '$', '£'])
        || last.contains('.') && !head.contains('.');
    let is_bound = || match after.split_at_checked(1) {
        Some((",", decimals)) => starts_with_digit(decimals),
        Some((".", word)) => word.trim_start().starts_with(char::is_alphabetic),
        Some((" ", word)) => last != "0" && is_plain_word(word.trim_start()),
        _ => false,
    };
    let is_small = last.len() == 1 || last.len() == 2 && ends_in_long_group(head);
    (is_measure || is_small && is_bound()).then(|| Span::at(head, 0))
}

/// Whether `text` starts with a word that is no label, as `Fax` is, and `M` before a number.
fn is_plain_word(text: &str) -> bool {
    let rest = text.trim_start_matches(char::is_alphabetic);
    let word = &text[..text.len() - rest.len()];
    let opens_number = rest.trim_start_matches(['.', ':', ' ']).starts_with(['+', '0']);
    word.chars().count() > 1 && !is_one_of(word, LABELS) && !opens_number
}

/// Whether the last group of `figures` reads like `9-17`, so that they need a closer look.
#[inline]
pub(super) fn may_end_in_hours(figures: &str) -> bool {
    let ([figures @ .., b')'] | figures) = figures.as_bytes();
    matches!(figures, [.., b' ' | b'(', _, b'-', _, _] | [.., b' ' | b'(', _, _, b'-', _, _])
}

#[inline]
fn national_length(number: &Number<'_>) -> usize {
    number.parts().1.len()
}

fn has_five_digit_postcodes(number: &Number<'_>) -> bool {
    FIVE_DIGIT_POSTCODES.contains(&number.parts().0)
}

/// The length of the postcode in `10115 Berlin`.
fn postcode_length(text: &str) -> Option<usize> {
    let (code, rest) = split_digits(text);
    let town = rest.strip_prefix(' ')?;
    ((4..=6).contains(&code.len()) && town.starts_with(char::is_uppercase)).then_some(code.len())
}

#[derive(Clone, Copy)]
enum Hours {
    /// `9-17 Uhr`, `9:00-17:00`, `24h` or `24/7`. An ordinal such as `2nd` is as certain.
    Certain,
    /// `9-17`, which may also be a number's last digits.
    Bare,
}

fn hours(text: &str) -> Option<Hours> {
    let (from, rest) = clock(text)?;
    if from.has_word || text.starts_with("24/7") && !starts_with_digit(&text[4..]) {
        return Some(Hours::Certain);
    }
    let rest =
        RANGE_WORDS.iter().find_map(|word| rest.trim_start_matches(' ').strip_prefix(word))?;
    let (to, after) = clock(rest.trim_start_matches(' '))?;
    if to.has_word || from.has_minutes || to.has_minutes {
        return Some(Hours::Certain);
    }
    let goes_on = starts_with_digit(after.trim_start_matches([' ', '-']));
    let is_evening =
        to.hour >= 12 || to.hour < from.hour && after.trim_start().starts_with(char::is_alphabetic);
    ((6..=11).contains(&from.hour) && is_evening && !goes_on).then_some(Hours::Bare)
}

struct Clock {
    hour: u8,
    has_minutes: bool,
    has_word: bool,
}

/// The time of day that `text` begins with, and the text after its figures.
fn clock(text: &str) -> Option<(Clock, &str)> {
    let (digits, rest) = split_digits(text);
    let hour = digits.parse().ok().filter(|&hour| hour <= 24 && digits.len() <= 2)?;
    let minutes = rest.strip_prefix([':', '.']).map(split_digits);
    let minutes = minutes.filter(|(minutes, _)| minutes.len() == 2 && *minutes < "60");
    let rest = minutes.map_or(rest, |(_, rest)| rest);
    let spaced = rest.strip_prefix(' ');
    let word = spaced.unwrap_or(rest).split(|c: char| !c.is_alphabetic() && c != '.').next();
    let word = word.unwrap_or_default().trim_end_matches('.').to_lowercase();
    let has_word = CLOCK_WORDS.contains(&&*word) || spaced.is_none() && SUFFIXES.contains(&&*word);
    Some((Clock { hour, has_minutes: minutes.is_some(), has_word }, rest))
}

/// The first number of `span`, if it holds several with only spaces, dashes or slashes between them.
pub(crate) fn first_of_several(text: &str, span: &Span, reader: &Reader<'_>) -> Option<Span> {
    if span.written.digits.len() < MIN_DIGITS_IN_TWO {
        return None;
    }
    let text = &text[..span.end];
    let is_valid = |span: &Span| reader.resolve(&span.written).is_some();
    let is_one = is_valid(span);
    let is_card = (0..16).step_by(4).all(|place| span.written.group_length(place) == 4);
    let rated = beginnings(text, span.start).filter_map(|head| {
        let rest = Span::next(text, head.end).filter(|rest| rest.is_number(text))?;
        let gap = &text[head.end..rest.start];
        let (first, others) = (&head.written.digits, &rest.written.digits);
        let is_marked = gap.contains(['/', '-']);
        let starts_alike =
            others[0] == first[0] || others[0] == b'0' || rest.written.opens_with_bracket;
        let valid = [is_valid(&head), beginnings(text, rest.start).any(|next| is_valid(&next))];
        let is_unbroken = |span: &Span| {
            let word = text[span.start..].split(' ').next().unwrap_or_default();
            word.bytes().filter(u8::is_ascii_digit).count() >= WHOLE_NUMBER
        };
        let is_one_word = !text[head.start..head.end].contains(' ');
        let is_cut = match valid {
            _ if is_one => valid == [true; 2] && gap.contains('/') && starts_alike,
            _ if is_one_word && is_unbroken(&head) && is_unbroken(&rest) => true,
            [true, true] => is_marked || !is_card && (starts_alike || first.len() == others.len()),
            _ => valid.contains(&true) && gap.contains('/'),
        };
        let balance = std::cmp::Reverse(first.len().abs_diff(others.len()));
        is_cut.then_some(((valid, is_marked, others[0] == b'0', starts_alike, balance), head))
    });
    rated.max_by_key(|(rating, _)| *rating).map(|(_, head)| head)
}

/// The spans from `start` to each space, each slash and the end, that are as long as a number.
fn beginnings(text: &str, start: usize) -> impl Iterator<Item = Span> {
    let ends = text[start..].match_indices([' ', '/']).map(move |(at, _)| start + at);
    (ends.chain([text.len()]).map(move |end| Span::at(&text[..end], start)))
        .skip_while(|span| span.written.digits.len() < MIN_DIGITS)
        .take_while(|span| span.written.digits.len() <= MAX_NUMBER_DIGITS)
}
