//! What a spreadsheet does to a number that it takes for a quantity.

use super::span::{MIN_DIGITS, Span};
use super::{split_digits, starts_with_digit};
use crate::numbers::digits::DigitString;
use crate::numbers::invalid::Reason;

const DECIMAL_MARKS: [char; 2] = ['.', ','];
const ERRORS: [&str; 6] = ["#NAME?", "#ERROR!", "#VALUE!", "#REF!", "#ИМЯ?", "#ЗНАЧ!"];

/// If a quantity starts at `span`, its digits or why they are lost, and where it ends.
pub(crate) fn quantity(text: &str, span: &Span) -> Option<(Result<DigitString, Reason>, usize)> {
    let start = span.start + usize::from(text[span.start..].starts_with('+'));
    let rest = &text[start..];
    let (digits, after) = scientific(rest).or_else(|| decimal(rest, span.written.plus))?;
    Some((digits, text.len() - after.len()))
}

/// `=+7-903-123-45-67` works out as `-1131`, and with spaces in it as an error.
pub(crate) fn is_calculated(text: &str) -> bool {
    let small = |digits: &str| digits.len() < MIN_DIGITS && digits.parse::<u32>().is_ok();
    ERRORS.contains(&text) || text.strip_prefix('-').is_some_and(small)
}

/// `7.9031234567E+10`. Zeros that are not written may have been any digits, so they are lost.
fn scientific(text: &str) -> Option<(Result<DigitString, Reason>, &str)> {
    let (whole, rest) = split_digits(text);
    let (fraction, rest) = rest.strip_prefix(DECIMAL_MARKS).map_or(("", rest), split_digits);
    let rest = rest.strip_prefix(['E', 'e', 'Е'])?;
    let signed = rest.strip_prefix('+');
    let (exponent, after) = split_digits(signed.unwrap_or(rest));
    if !(1..=2).contains(&whole.len()) || fraction.is_empty() && signed.is_none() && whole.len() > 1
    {
        return None;
    }
    let digits = match fraction.split_at_checked(exponent.parse().ok()?) {
        None => Err(Reason::Rounded),
        Some((_, beyond)) if beyond.bytes().any(|digit| digit != b'0') => Err(Reason::Fraction),
        Some((kept, _)) => {
            Ok(DigitString::joined(&[whole.trim_start_matches('0').as_bytes(), kept.as_bytes()]))
        }
    };
    Some((digits, after))
}

/// `79031234567.0`, `79,031,234,567` or `79 031 234 567,00`.
fn decimal(text: &str, plus: bool) -> Option<(Result<DigitString, Reason>, &str)> {
    let (first, mut rest) = split_digits(text);
    let mut mark = None;
    if (1..=3).contains(&first.len()) {
        mark = rest.chars().next().filter(|c| matches!(c, ',' | '.' | ' ' | '\'' | '’'));
        while let Some((group, after)) = rest.strip_prefix(mark?).map(split_digits)
            && group.len() == 3
        {
            rest = after;
        }
    }
    let digits = DigitString::of(&text[..text.len() - rest.len()]);
    let decimal_mark = |c| DECIMAL_MARKS.contains(&c) && Some(c) != mark;
    let (fraction, after) = rest.strip_prefix(decimal_mark).map_or(("", rest), split_digits);
    let goes_on = after.strip_prefix([' ', '-', '.']).is_some_and(starts_with_digit);
    if digits.len() < MIN_DIGITS || first.starts_with('0') || goes_on {
        return None;
    }
    match fraction {
        // With dots or spaces alone, it reads as any other number does.
        "" => matches!(mark?, ',' | '\'' | '’').then_some((Ok(digits), rest)),
        // After a `+`, a comma is a pause before an extension.
        _ if plus && rest.starts_with(',') && mark.is_none() => None,
        _ if fraction.bytes().all(|digit| digit == b'0') => Some((Ok(digits), after)),
        _ => (fraction.len() <= 2 && !plus).then_some((Err(Reason::Fraction), after)),
    }
}
