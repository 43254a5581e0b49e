//! The facts that can be printed of a result.

use std::fmt::Write;

use super::status::Status;
use crate::numbers::invalid::Invalid;
use crate::numbers::number::{Notation, Number};
use crate::numbers::rules::NumberType;

/// What is known of an input besides its result.
#[derive(Clone, Copy, Default)]
pub(crate) struct Record<'a> {
    pub input: &'a str,
    pub name: Option<&'a str>,
    pub line: usize,
    pub column: Option<&'a str>,
    pub explanation: Option<&'a str>,
}

/// A key in JSON, or a column in CSV. Programs read the columns by their places, so the order stays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Field {
    /// What was read
    Input,
    /// matched, unlisted or invalid
    Status,
    /// +79031234567
    E164,
    /// +7 (903) 1234567
    Formatted,
    /// Russia
    Country,
    /// Beeline
    Operator,
    /// The digits of the extension
    Extension,
    /// Whose number it is
    Name,
    /// Why it is invalid
    Reason,
    /// mobile, fixed, toll_free and so on
    Type,
    /// RU
    Region,
    /// 8 (903) 123-45-67
    National,
    /// +7 903 123-45-67
    International,
    /// true or false
    Guessed,
    /// The line that it stood on
    Line,
    /// The column that it stood in
    Column,
    /// The pattern that matched, or the nearest one
    Explanation,
    /// The readings of a guess, and why it is one
    Guess,
}

impl Field {
    pub fn name(self) -> String {
        format!("{self:?}").to_ascii_lowercase()
    }

    /// Writes the value, with no quoting. Returns false if there is none.
    pub fn write(
        self,
        record: &Record<'_>,
        result: &Result<Number<'_>, Invalid>,
        out: &mut String,
    ) -> bool {
        let number = result.as_ref().ok();
        let mut write_as =
            |notation| number.map(|number| number.write_without_extension(notation, out)).is_some();
        let guess = number.filter(|_| self == Self::Guess).and_then(Number::describe_guess);
        let text = match self {
            Self::E164 => return write_as(Notation::E164),
            Self::Formatted => return write_as(Notation::Pattern),
            Self::National => return write_as(Notation::National),
            Self::International => return write_as(Notation::International),
            Self::Reason => return result.as_ref().is_err_and(|why| write!(out, "{why}").is_ok()),
            Self::Guess => guess.as_deref(),
            Self::Line => return write!(out, "{}", record.line).is_ok(),
            Self::Input => Some(record.input),
            Self::Status => Some(Status::of(result).name()),
            Self::Country => number.map(Number::country),
            Self::Operator => number.and_then(Number::operator),
            Self::Extension => number.and_then(Number::extension),
            Self::Name => record.name,
            Self::Type => number.and_then(Number::kind).map(NumberType::name),
            Self::Region => number.and_then(Number::region),
            Self::Guessed => {
                Some(if number.is_some_and(Number::is_guessed) { "true" } else { "false" })
            }
            Self::Column => record.column,
            Self::Explanation => record.explanation,
        };
        out.extend(text);
        text.is_some()
    }
}
