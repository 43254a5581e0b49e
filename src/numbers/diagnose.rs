//! Finds what an invalid number comes nearest to.

use super::digits::DigitString;
use super::invalid::{Expected, Reason};
use super::patterns::{Pattern, Patterns};
use super::rules::Plan;

/// Digits that fit a pattern with this many too many are more likely several numbers.
const SEVERAL_EXCESS: i8 = 9;
/// Where no pattern shows how long the operator code is.
const USUAL_OPERATOR_LENGTH: u8 = 3;
const MAX_CODE_DIGITS: usize = 3;

/// Why `digits`, a full international number, is not valid.
pub(super) fn diagnose(patterns: &Patterns, digits: &DigitString) -> Reason {
    // A built-in pattern may fit in full, where the rules allow only a part of its range.
    let is_other = |(length, _): &(usize, Expected)| *length != digits.len();
    let wrong_length = (near_pattern(patterns, digits).filter(is_other))
        .or_else(|| near_rules(digits).filter(is_other))
        .or_else(|| unfinished_pattern(patterns, digits).filter(is_other));
    match wrong_length {
        Some((length, of)) => match digits.len() as i8 - length as i8 {
            SEVERAL_EXCESS.. => Reason::Several,
            excess => Reason::Length { excess, of },
        },
        None => unknown_start(patterns, digits),
    }
}

/// Of the patterns whose fixed digits fit, the one nearest in length, and then with most of them.
fn near_pattern(patterns: &Patterns, digits: &DigitString) -> Option<(usize, Expected)> {
    let fitting = (1..)
        .zip(patterns.root().path(digits))
        .flat_map(|(fixed, node)| node.entries().map(move |entry| (fixed, entry.shape)));
    let (fixed, shape) = fitting.min_by_key(|&(fixed, shape)| {
        (digits.len().abs_diff(shape.length.into()), std::cmp::Reverse(fixed))
    })?;
    Some((shape.length.into(), Expected::Pattern(Pattern::new(&digits[..fixed], shape))))
}

/// A valid number that these digits begin, or that they begin with.
fn near_rules(digits: &DigitString) -> Option<(usize, Expected)> {
    let plan = Plan::of(digits)?;
    let national = &digits[plan.code_length()..];
    let (length, country) = match plan.lengths(national).next() {
        Some(length) => (length, plan.example(national, length)?.1),
        None => (1..national.len()).rev().find_map(|n| Some((n, plan.country(&national[..n])?)))?,
    };
    Some((plan.code_length() + length, Expected::Country(country)))
}

/// A pattern whose fixed digits go on beyond these.
fn unfinished_pattern(patterns: &Patterns, digits: &DigitString) -> Option<(usize, Expected)> {
    let node = patterns.root().path(digits).nth(digits.len().checked_sub(1)?)?;
    let (pattern, _) = node.first(*digits)?;
    let known = Pattern::new(digits, pattern.shape);
    let has_code = digits.len() >= pattern.shape.code_length.into();
    has_code.then_some((pattern.shape.length.into(), Expected::Pattern(known)))
}

/// Names the digits up to the first that nothing allows.
fn unknown_start(patterns: &Patterns, digits: &DigitString) -> Reason {
    let start = |length: usize| DigitString::joined(&digits[..length.min(digits.len())], &[]);
    let deepest = (1..).zip(patterns.root().path(digits)).last();
    let listed = deepest.and_then(|(known, node)| {
        let shape = node.first(start(known))?.1.shape;
        (known >= shape.code_length.into()).then_some((
            known,
            shape.code_length,
            shape.operator_length,
        ))
    });
    let real = Plan::of(digits).map(|plan| {
        let code = plan.code_length();
        let goes_on = |&end: &usize| plan.lengths(&digits[code..end]).next().is_some();
        let known = (code..=digits.len()).take_while(goes_on).last().unwrap_or(code);
        (known, code as u8, USUAL_OPERATOR_LENGTH)
    });
    match real.into_iter().chain(listed).max_by_key(|&(known, ..)| known) {
        Some((known, code_length, operator_length)) => {
            let start = start((known + 1).max(usize::from(code_length + operator_length)));
            Reason::NoPattern { start, code_length, operator_length }
        }
        None => Reason::NoCountry { start: start(MAX_CODE_DIGITS) },
    }
}
