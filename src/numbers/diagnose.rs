//! Says why a number is invalid, by what it comes nearest to.

use std::cmp::Reverse;

use super::context::MAX_LOCAL_DIGITS;
use super::digits::DigitString;
use super::invalid::{Expected, Invalid, Reason};
use super::patterns::{Pattern, Patterns};
use super::reader::Reader;
use super::readings::{DialForm, readings};
use super::rules::{Plan, is_emergency};
use super::text::WrittenNumber;

/// Fewer digits are no local number anywhere, so a region would not help.
const MIN_LOCAL_DIGITS: usize = 4;
/// Digits that fit a pattern with this many too many are more likely several numbers.
const SEVERAL_EXCESS: i8 = 9;
/// Where no pattern shows how long the operator code is.
const USUAL_OPERATOR_LENGTH: u8 = 3;
const MAX_CODE_DIGITS: usize = 3;

/// Why `written` has no reading.
pub(super) fn refusal(written: &WrittenNumber, reader: &Reader<'_>) -> Invalid {
    let (digits, home) = (&written.digits, reader.home);
    let is_short_code = digits.len() == 3 && is_emergency(digits)
        || home.is_some_and(|home| home.has_short_code(digits));
    if is_short_code && !written.plus {
        return Reason::ShortCode.into();
    } else if written.has_carrier_blank && home.is_some_and(|home| home.code != "BR") {
        return Reason::Letter('x').into();
    }
    let reason = nearest_reading(written, reader).map_or(Reason::Local, |(_, reason)| reason);
    let needs_region = home.is_none()
        && !written.plus
        && !digits.starts_with(b"00")
        && digits.len() >= MIN_LOCAL_DIGITS;
    // Digits that are a slip away from a long number, or from a user's pattern, may be no local one.
    let may_be_international = reason == Reason::Several
        || matches!(reason, Reason::Length { .. })
            && (digits.len() > MAX_LOCAL_DIGITS + 1 || !reader.patterns.is_builtin());
    let reason = if needs_region && !may_be_international { Reason::Local } else { reason };
    Invalid { needs_region, ..reason.into() }
}

/// The reading that comes nearest to being valid, and its fault.
pub(super) fn nearest_reading(
    written: &WrittenNumber,
    reader: &Reader<'_>,
) -> Option<(DigitString, Reason)> {
    let (mut nearest, mut least) = (None, u8::MAX);
    readings(written, reader.home, &mut |digits, form| {
        let reason = fault(reader.patterns, digits);
        let distance = match reason {
            _ if form == DialForm::Foreign => u8::MAX,
            Reason::Length { excess, .. } => excess.unsigned_abs(),
            Reason::Several => u8::MAX - 2,
            _ => u8::MAX - 1,
        };
        if nearest.is_none() || distance < least {
            (nearest, least) = (Some((*digits, reason)), distance);
        }
        false
    });
    nearest
}

/// Why `digits`, a full international number, is not valid.
fn fault(patterns: &Patterns, digits: &DigitString) -> Reason {
    // A built-in pattern may fit in full, where the rules allow only a part of its range.
    let is_other = |(length, _): &(usize, Expected)| *length != digits.len();
    let expect = |pattern: Pattern| (pattern.shape.length.into(), Expected::Pattern(pattern));
    let fitting = patterns.root().fitting(digits).into_iter().map(|(pattern, _)| pattern);
    let near_pattern =
        fitting.min_by_key(|p| (digits.len().abs_diff(p.shape.length.into()), Reverse(p.key)));
    // The fixed digits of this one may go on beyond these.
    let unfinished_pattern = || {
        let (known, Pattern { shape, .. }) = known_start(patterns, digits)?;
        (known == digits.len()).then(|| expect(Pattern::new(digits, shape)))
    };
    let wrong_length = (near_pattern.map(expect).filter(is_other))
        .or_else(|| near_rules(digits).filter(is_other))
        .or_else(|| unfinished_pattern().filter(is_other));
    let Some((length, of)) = wrong_length else { return unknown_start(patterns, digits) };
    match digits.len() as i8 - length as i8 {
        SEVERAL_EXCESS.. => Reason::Several,
        excess => Reason::Length { excess, of },
    }
}

/// A valid number that these digits begin, or that they begin with.
fn near_rules(digits: &DigitString) -> Option<(usize, Expected)> {
    let plan = Plan::of(digits)?;
    let national = &digits[plan.code_length()..];
    let cut_at = |length| Some((length, plan.allocation(&national[..length])?.territory.name));
    let (length, country) = match plan.lengths(national).next() {
        Some(length) => {
            let by_example = || Some(plan.example(national, length)?.1);
            (length, plan.sole_country(national).or_else(by_example)?)
        }
        None => (1..national.len()).rev().find_map(cut_at)?,
    };
    Some((plan.code_length() + length, Expected::Country(country)))
}

/// How many of `digits` some pattern begins with, and the first such, if they hold its calling code.
fn known_start(patterns: &Patterns, digits: &[u8]) -> Option<(usize, Pattern)> {
    let node = patterns.root().deepest(digits);
    let (pattern, _) = node.first()?;
    (node.depth >= pattern.shape.code_length.into()).then_some((node.depth, pattern))
}

/// Names the digits up to the first that nothing allows.
fn unknown_start(patterns: &Patterns, digits: &DigitString) -> Reason {
    let start = |length: usize| DigitString::joined(&[&digits[..length.min(digits.len())]]);
    let listed = known_start(patterns, digits)
        .map(|(known, Pattern { shape, .. })| (known, shape.code_length, shape.operator_length));
    let real = Plan::of(digits).map(|plan| {
        let code = plan.code_length();
        let ends = (code..=digits.len()).take_while(|&end| plan.may_begin(&digits[code..end]));
        (ends.last().unwrap_or(code), code as u8, USUAL_OPERATOR_LENGTH)
    });
    match real.into_iter().chain(listed).max_by_key(|&(known, ..)| known) {
        Some((known, code_length, operator_length)) => {
            let start = start((known + 1).max(usize::from(code_length + operator_length)));
            Reason::NoPattern { start, code_length, operator_length }
        }
        None => Reason::NoCountry { start: start(MAX_CODE_DIGITS) },
    }
}
