//! The facts that can be printed of a result.

use std::fmt::Write;

use super::status::Status;
use crate::numbers::invalid::Invalid;
use crate::numbers::number::{Notation, Number};
use crate::numbers::rules::NumberType;

/// What is known of an input besides its result.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Record<'a> {
    pub input: &'a str,
    pub name: Option<&'a str>,
    pub line: usize,
    pub column: Option<&'a str>,
    pub explanation: Option<&'a str>,
}

/// A key in JSON, or a column in CSV.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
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
    pub(super) const IN_JSON: &[Self] = &[
        Self::Input,
        Self::Status,
        Self::E164,
        Self::Formatted,
        Self::Country,
        Self::Operator,
        Self::Extension,
        Self::Name,
        Self::Reason,
        Self::Type,
        Self::Region,
        Self::National,
        Self::International,
        Self::Guessed,
        Self::Line,
        Self::Column,
    ];
    /// Programs read these columns by their places, so no more are added.
    pub(super) const IN_CSV: &[Self] = Self::IN_JSON.split_at(9).0;

    pub fn name(self) -> &'static str {
        match self {
            Self::Input => "input",
            Self::Status => "status",
            Self::E164 => "e164",
            Self::Formatted => "formatted",
            Self::Country => "country",
            Self::Operator => "operator",
            Self::Extension => "extension",
            Self::Name => "name",
            Self::Reason => "reason",
            Self::Type => "type",
            Self::Region => "region",
            Self::National => "national",
            Self::International => "international",
            Self::Guessed => "guessed",
            Self::Line => "line",
            Self::Column => "column",
            Self::Explanation => "explanation",
            Self::Guess => "guess",
        }
    }

    /// Whether its value is a number or a truth value, and not text.
    pub(super) fn is_literal(self) -> bool {
        matches!(self, Self::Guessed | Self::Line)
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
        let text = match self {
            Self::E164 => return write_as(Notation::E164),
            Self::Formatted => return write_as(Notation::Pattern),
            Self::National => return write_as(Notation::National),
            Self::International => return write_as(Notation::International),
            Self::Reason => return result.as_ref().is_err_and(|why| write!(out, "{why}").is_ok()),
            Self::Guess => {
                return number
                    .and_then(Number::describe_guess)
                    .map(|guess| *out += &guess)
                    .is_some();
            }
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
