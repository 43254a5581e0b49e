//! The few readings that go beyond what was written, and when they are allowed.

use std::fmt;

use super::clean::WrittenNumber;
use super::digits::DigitString;
use super::number::Number;
use super::rules::{NumberType, Territory};

/// Longer digits are not taken for a local number that lacks both its prefix and a digit.
const LONGEST_BARE_LOCAL: usize = 11;

/// Why a number is only probably the one that was meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Guess {
    /// It had no `+`, and yet its first digits were taken for a foreign calling code.
    Foreign,
    SecondOne,
    MexicanPrefix,
    BrazilianNinthDigit,
}

impl fmt::Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Foreign => "it has no + and is read as international",
            Self::SecondOne => "it has the trunk prefix 1 after +1",
            Self::MexicanPrefix => "it has a prefix that Mexico dropped in 2019",
            Self::BrazilianNinthDigit => "it lacks the ninth digit that Brazil's mobiles now have",
        })
    }
}

/// The valid form of an international number that has an old form, or a prefix too many.
pub(super) fn updated(digits: &[u8], written: &WrittenNumber) -> Option<(DigitString, Guess)> {
    match digits {
        // No number under +1 begins with 1, so that digit cannot be its own.
        [b'1', b'1', ..] if written.plus && !written.stands_alone(1) => {
            Some((DigitString::joined(&digits[1..], &[]), Guess::SecondOne))
        }
        [b'5', b'2', rest @ ..] => {
            let (prefix, national) = rest.split_last_chunk::<10>()?;
            matches!(prefix, b"1" | b"01" | b"044" | b"045")
                .then(|| (DigitString::joined(b"52", national), Guess::MexicanPrefix))
        }
        // WhatsApp keeps the id that an account was made with. Elsewhere it may be any digit that
        // is missing.
        [b'5', b'5', _, _, b'6'..=b'9', _, _, _, _, _, _, _] if written.is_whatsapp_id => {
            let mut updated = DigitString::joined(&digits[..4], b"9");
            updated.push_run(&digits[4..]);
            Some((updated, Guess::BrazilianNinthDigit))
        }
        _ => None,
    }
}

/// Whether digits without `+`, which are no number at `home`, may be read as the foreign `number`.
pub(super) fn may_be_foreign(
    written: &WrittenNumber,
    number: &Number<'_>,
    home: &Territory,
) -> bool {
    let (digits, first_group) = (&written.digits[..], written.group_length(0));
    let is_bare = first_group == digits.len();
    // Some countries' landlines have so many lengths that a digit too many fits one by chance.
    let is_landline = number.kind() == Some(NumberType::Fixed);
    (is_bare || first_group == number.code_length())
        && !lacks_a_digit(digits, home)
        && !(is_bare && is_landline && has_a_digit_too_many(digits, home))
}

fn lacks_a_digit(digits: &[u8], home: &Territory) -> bool {
    let plan = home.plan();
    let in_calling_code = || {
        let mut rests = without_each_digit(plan.code.as_bytes()).map(|c| digits.strip_prefix(&*c));
        rests.any(|rest| rest.is_some_and(|national| plan.allocation(national).is_some()))
    };
    home.without_trunk(digits).is_some_and(|national| plan.lacks_one_digit(&national))
        || digits.len() <= LONGEST_BARE_LOCAL && (plan.lacks_one_digit(digits) || in_calling_code())
}

fn has_a_digit_too_many(digits: &[u8], home: &Territory) -> bool {
    let is_valid = |national: &[u8]| home.plan().allocation(national).is_some();
    without_each_digit(digits).any(|shorter| {
        is_valid(&shorter) || home.without_trunk(&shorter).is_some_and(|n| is_valid(&n))
    })
}

fn without_each_digit(digits: &[u8]) -> impl Iterator<Item = DigitString> {
    (0..digits.len()).map(|place| DigitString::joined(&digits[..place], &digits[place + 1..]))
}
