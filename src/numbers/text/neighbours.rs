//! Tells a label beside a number from a slip inside it.

use super::is_one_of;
use super::span::{MIN_DIGITS, Span, is_whole_number};
use crate::numbers::invalid::Reason;

/// Letters that are typed or scanned in place of digits.
const LOOKALIKES: &str = "OoIlSBZОоЗзбΟο";
/// Words that say what sort of number follows, and may touch it.
#[rustfmt::skip]
pub(crate) const LABELS: &[&str] = &[
    "tel", "tél", "telephone", "téléphone", "telefon", "telefono", "teléfono", "telefone", "tlf",
    "phone", "ph", "fon", "mob", "mobil", "mobile", "móvil", "cell", "cel", "celular", "handy", "gsm",
    "portable", "fax", "telefax", "sms", "whatsapp", "viber", "call", "home", "work", "office",
    "direct", "hotline", "тел", "телефон", "моб", "мобильный", "сот", "дом", "раб", "факс", "电话",
    "手机", "電話",
];
/// Words between two numbers.
pub(crate) const CONJUNCTIONS: &[&str] = &["or", "and", "oder", "und", "ou", "и", "или"];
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
    (!is_one_of(word, LABELS)).then_some(letter)
}

/// The letter that touches the end of `span`.
pub(crate) fn glued_after(text: &str, span: &Span) -> Option<char> {
    let ends_with_digit = text[..span.end].ends_with(|c: char| c.is_ascii_digit());
    text[span.end..].chars().next().filter(|&c| ends_with_digit && is_cased(c))
}

/// Names what stands in `gap`, between two stretches of one number.
fn intruder(gap: &str) -> Reason {
    match gap.trim_matches([' ', '-', '(', ')']).chars().next() {
        Some(c) if c.is_alphabetic() => Reason::Letter(c),
        Some(c) => Reason::Stray(c),
        None => Reason::Several,
    }
}

/// Refuses the span at `place` if it may be only a part of what was meant.
pub(crate) fn check(text: &str, spans: &[Span], place: usize) -> Result<(), Reason> {
    let main = &spans[place];
    let letter = glued_before(text, main).or_else(|| glued_after(text, main));
    let fault = (letter.map(Reason::Letter))
        .or_else(|| lost_start(text, &spans[..place], main))
        .or_else(|| lost_end(text, main, spans.get(place + 1)?))
        .or_else(|| letters_for_digits(&text[main.end..], main));
    fault.map_or(Ok(()), Err)
}

/// Digits before the number that may be its first ones: `7 9O3 123…`, `+7, 903…`.
fn lost_start(text: &str, before: &[Span], main: &Span) -> Option<Reason> {
    let last = before.last().filter(|span| !main.written.plus && !span.is_number(text))?;
    let gap = &text[last.end..main.start];
    // As in `12,7903…`, `Phone 1: 7903…` and `1. 7903…`.
    let ends_label = gap.starts_with(CELL_MARKS)
        || (gap.starts_with([':', ')']) || gap == ". ") && is_whole_number(&main.written.digits);
    let has_code = before.iter().any(|span| span.written.plus);
    (has_code || is_slip(gap) && !ends_label).then(|| intruder(gap))
}

/// Digits after the number that may be its last ones, or those of another: `…45-67/68`.
fn lost_end(text: &str, main: &Span, after: &Span) -> Option<Reason> {
    let gap = &text[main.end..after.start];
    if after.is_number(text) {
        None
    } else if main.written.digits.len() < MIN_DIGITS {
        Some(intruder(gap))
    } else if after.end == text.len()
        && (matches!(gap.trim(), "/" | "," | ";" | "&") || is_one_of(gap.trim(), CONJUNCTIONS))
    {
        // The last digits of another number: `123-45-67 or 68`.
        Some(Reason::Several)
    } else {
        let opens_label = gap.contains(CELL_MARKS) || gap.contains(['(', '[']);
        (is_slip(gap) && !opens_label).then(|| intruder(gap))
    }
}

/// Masked digits, a last group of lookalikes, or a word to be dialled: `1-800-FLOWERS`.
fn letters_for_digits(rest: &str, main: &Span) -> Option<Reason> {
    let word = rest.split([' ', '-']).find(|word| !word.is_empty())?;
    let (is_joined, is_masked) = (rest.starts_with('-'), rest.chars().all(stands_for_digit));
    let is_dialled = word.len() > 3 && word.bytes().all(|byte| byte.is_ascii_uppercase());
    let is_short = main.written.digits.len() < MIN_DIGITS;
    let is_part =
        if is_short { is_joined || is_masked || is_dialled } else { is_joined && is_masked };
    is_part.then(|| intruder(word))
}

fn stands_for_digit(c: char) -> bool {
    LOOKALIKES.contains(c) || "*Xx?_\u{fffd} -".contains(c)
}

/// Whether `gap` is one character or a few lookalikes, which is no label.
fn is_slip(gap: &str) -> bool {
    let gap = gap.trim_matches([' ', '-']);
    gap.chars().count() == 1 || !gap.is_empty() && gap.chars().all(stands_for_digit)
}
