//! Why an input is not a number.

use std::fmt::{self, Display};

use super::digits::DigitString;
use super::guess::{Guess, GuessCause};
use super::patterns::Pattern;
use crate::input::{Hint, printable};

/// Why an input is not a valid number. It displays as a reason that a person can act on, such as
/// `2 digits short of +7 (903) XXXXXXX`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invalid {
    pub(crate) reason: Reason,
    /// It has no `+`, and no region says where it is dialled.
    pub(crate) needs_region: bool,
    /// It is valid if its letters stand for their keys.
    pub(crate) has_spelling: bool,
}

impl Invalid {
    /// Whether it is a code such as `112` or `*100#`, which works but has no international form.
    pub fn is_short_code(&self) -> bool {
        self.reason == Reason::ShortCode
    }

    /// Whether it has no `+` and no region says where it is dialled.
    pub fn needs_region(&self) -> bool {
        self.needs_region
    }

    pub(crate) fn hint(&self) -> Option<Hint> {
        match self.reason {
            Reason::Several => Some(Hint::Find),
            Reason::Guessed(_) => Some(Hint::NotStrict),
            _ if self.has_spelling => Some(Hint::Letters),
            _ => self.needs_region.then_some(Hint::Region),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    NoDigits,
    Letter(char),
    Stray(char),
    Several,
    Rounded,
    Fraction,
    Calculated,
    Date,
    Local,
    ShortCode,
    Identifier,
    /// It is valid only by a guess, and the cleaner is strict.
    Guessed(Guess),
    /// It is valid only by a guess, which the user has not accepted.
    #[cfg(feature = "cli")]
    Unaccepted(Guess),
    /// It has `excess` digits more than the nearest thing that it could be.
    Length {
        excess: i8,
        of: Expected,
    },
    /// Nothing begins with these digits. The lengths say where to put the brackets.
    NoPattern {
        start: DigitString,
        code_length: u8,
        operator_length: u8,
    },
    NoCountry {
        start: DigitString,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Expected {
    Pattern(Pattern),
    Country(&'static str),
}

impl From<Reason> for Invalid {
    fn from(reason: Reason) -> Self {
        Self { reason, needs_region: false, has_spelling: false }
    }
}

impl std::error::Error for Invalid {}

impl Display for Invalid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.reason.fmt(f)?;
        self.hint().map_or(Ok(()), |hint| write!(f, "; {}", hint.with_flags()))
    }
}

impl Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const AS_TEXT: &str = "format the column as text and enter it again";
        match *self {
            Self::NoDigits => f.write_str("no number in it"),
            Self::Letter(c) => write!(f, "letter {c} among the digits; correct or remove it"),
            Self::Stray(c) => {
                write!(f, "{} among the digits; correct or remove it", printable(&c.to_string()))
            }
            Self::Several => f.write_str("more than one number; put each on its own line"),
            Self::Rounded => write!(f, "a spreadsheet lost its last digits; {AS_TEXT}"),
            Self::Calculated => write!(f, "a spreadsheet took it for a formula; {AS_TEXT}"),
            Self::Fraction => f.write_str("a decimal fraction, not a phone number"),
            Self::Date => f.write_str("a date, not a phone number"),
            Self::Local => f.write_str("no region for a local number"),
            Self::ShortCode => f.write_str("a short code, which has no international form"),
            Self::Identifier => f.write_str("an address or an account's id, not a phone number"),
            Self::Guessed(Guess { cause: GuessCause::Foreign, .. }) => {
                f.write_str("it has no +, and is valid only as an international number")
            }
            Self::Guessed(guess) => guess.fmt(f),
            #[cfg(feature = "cli")]
            Self::Unaccepted(guess) => write!(f, "only a guess, since {guess}"),
            Self::Length { excess, of } => {
                let count = excess.unsigned_abs();
                let digits = if count == 1 { "digit" } else { "digits" };
                let wrong = if excess < 0 { "short of" } else { "too many for" };
                write!(f, "{count} {digits} {wrong} ")?;
                match of {
                    Expected::Pattern(pattern) => pattern.fmt(f),
                    Expected::Country(name) => write!(f, "a valid number ({name})"),
                }
            }
            Self::NoPattern { start, code_length, operator_length } => {
                let (code, rest) = start.as_str().split_at(code_length.into());
                let (operator, personal) = rest.split_at(rest.len().min(operator_length.into()));
                write!(f, "no pattern for +{code} ({operator})")?;
                if personal.is_empty() { Ok(()) } else { write!(f, " {personal}") }
            }
            Self::NoCountry { start } => {
                write!(f, "no pattern for +{}, and no country has that code", start.as_str())
            }
        }
    }
}
