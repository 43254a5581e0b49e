//! A valid number.

use std::fmt;
use std::num::NonZeroU64;

use super::digits::DigitString;
use super::guess::{Guess, GuessCause};
use super::patterns::PatternEntry;
use super::rules::{Allocation, NumberType};
use super::text::written::{Extension, ExtensionKind};

/// A valid phone number. Its names are borrowed from the patterns.
///
/// It displays as `+7 (903) 1234567 - Russia Beeline` if a pattern fits, and else as
/// `+7 812 123-45-67 - Russia`.
#[derive(Clone, Copy)]
pub struct Number<'a> {
    pub(super) digits: DigitString,
    pub(super) owner: Owner<'a>,
    pub(super) extension: Extension,
    pub(super) guess: Option<Guess>,
}

#[derive(Clone, Copy)]
pub(super) enum Owner<'a> {
    /// A pattern fits. Only a user's own can do so without an allocation.
    Listed(PatternEntry<'a>, Option<Allocation>),
    Unlisted(Allocation),
}

/// A way to write a number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Notation {
    /// +79031234567
    #[default]
    E164,
    /// +7 903 123-45-67
    International,
    /// 8 (903) 123-45-67
    National,
    /// +7 (903) 1234567
    Pattern,
    /// tel:+7-903-123-45-67
    Tel,
}

impl<'a> Number<'a> {
    /// The number as `+79031234567`, without its extension.
    pub fn e164(&self) -> String {
        self.written_as(Notation::E164)
    }

    /// The number in its pattern's shape, or as its country writes it, without its extension.
    pub fn formatted(&self) -> String {
        self.written_as(Notation::Pattern)
    }

    /// The number as it is written at home, such as `8 (903) 123-45-67`, without its extension.
    /// One that only a user's pattern knows has no such form, and is written in full.
    pub fn national(&self) -> String {
        self.written_as(Notation::National)
    }

    /// The number as it is written abroad, such as `+7 903 123-45-67`, without its extension.
    pub fn international(&self) -> String {
        self.written_as(Notation::International)
    }

    /// The name of the country.
    pub fn country(&self) -> &'a str {
        match self.owner {
            Owner::Listed(entry, _) => entry.country(),
            Owner::Unlisted(real) => real.territory.name,
        }
    }

    /// The ISO 3166 code of its region, `001` if it belongs to none, or `None` if only a user's
    /// pattern knows it.
    pub fn region(&self) -> Option<&'static str> {
        Some(self.allocation()?.territory.code)
    }

    /// Its type, or `None` if only a user's pattern knows it.
    pub fn kind(&self) -> Option<NumberType> {
        Some(self.allocation()?.kind)
    }

    /// The operator that the range was given to, or `None` if no pattern fits.
    /// A ported number keeps its old operator.
    pub fn operator(&self) -> Option<&'a str> {
        match self.owner {
            Owner::Listed(entry, _) => Some(entry.operator()),
            Owner::Unlisted(_) => None,
        }
    }

    /// The digits of the extension, or of the code that is dialled after a pause.
    pub fn extension(&self) -> Option<&str> {
        (!self.extension.digits.is_empty()).then(|| self.extension.digits.as_str())
    }

    /// Whether it is only probably the number that was meant: it was read as international
    /// without a `+`, its digits have another valid reading, or an old form was brought up to date.
    pub fn is_guessed(&self) -> bool {
        self.guess.is_some()
    }

    #[cfg(feature = "cli")]
    pub(crate) fn guess(&self) -> Option<Guess> {
        self.guess
    }

    /// Whether it may replace what was written: it is sure, or only brought up to date.
    pub fn is_safe_to_write(&self) -> bool {
        self.guess.is_none_or(|guess| guess.cause.is_update())
    }

    /// Refuses it unless it is safe to write, for an output that cannot mark a guess.
    #[cfg(feature = "cli")]
    pub(crate) fn unless_guessed(self) -> Result<Self, super::invalid::Invalid> {
        let doubt = self.guess.filter(|_| !self.is_safe_to_write());
        doubt.map_or(Ok(self), |guess| Err(super::invalid::Reason::Unaccepted(guess).into()))
    }

    /// Its readings and the reason, if it is a guess, as one line.
    pub fn describe_guess(&self) -> Option<String> {
        let (guess, digits, country) = (self.guess?, self.digits.as_str(), self.country());
        Some(match guess.alternative {
            Some(other) => format!("+{digits} ({country}) or +{other}: {guess}"),
            None => format!("+{digits} ({country}): {guess}"),
        })
    }

    /// The same number as a guess. With no `alternative`, it keeps the one that it had.
    pub(super) fn guessed(self, cause: GuessCause, alternative: Option<&Number<'_>>) -> Self {
        let other = alternative.and_then(|other| NonZeroU64::new(other.digits.value_after(0)));
        let alternative = other.or(self.guess.and_then(|guess| guess.alternative));
        Self { guess: Some(Guess { cause, alternative }), ..self }
    }

    /// Whether a pattern fits it.
    pub(crate) fn is_listed(&self) -> bool {
        matches!(self.owner, Owner::Listed(..))
    }

    pub(super) fn has_own_pattern(&self) -> bool {
        matches!(self.owner, Owner::Listed(entry, _) if entry.is_own())
    }

    /// Whether its country writes it with a trunk prefix.
    pub(super) fn is_written_with_trunk(&self) -> bool {
        let plan = self.allocation().map(|real| real.territory.plan());
        plan.is_some_and(|plan| plan.writes_trunk(&self.digits[plan.code_length()..]))
    }

    pub(super) fn calling_code(&self) -> u16 {
        DigitString::joined(&self.digits[..self.code_length()], &[]).value_after(0) as u16
    }

    /// Whether its national form can be dialled in `region`.
    #[cfg(feature = "cli")]
    pub(crate) fn is_local_to(&self, region: super::region::Region) -> bool {
        self.allocation().is_some_and(|real| real.territory.plan().code == region.calling_code())
    }

    /// Equal for the same number with the same extension, however they were written.
    #[cfg(feature = "cli")]
    pub(crate) fn identity(&self) -> (u64, u64) {
        // The leading 1 keeps an extension's zeros.
        (self.digits.value_after(0), self.extension.digits.value_after(1))
    }

    fn allocation(&self) -> Option<Allocation> {
        match self.owner {
            Owner::Listed(_, real) => real,
            Owner::Unlisted(real) => Some(real),
        }
    }

    pub(super) fn code_length(&self) -> usize {
        match self.owner {
            Owner::Listed(entry, _) => entry.shape.code_length.into(),
            Owner::Unlisted(real) => real.territory.plan().code_length(),
        }
    }

    fn written_as(&self, notation: Notation) -> String {
        let mut text = String::new();
        self.write_without_extension(notation, &mut text);
        text
    }

    #[inline]
    pub(super) fn write_without_extension(&self, notation: Notation, out: &mut String) {
        match (notation, self.owner) {
            (Notation::E164, _) => {
                out.push('+');
                self.digits.write(out);
            }
            (Notation::Tel, _) => {
                let international = self.international();
                let groups = international.split(|c: char| !c.is_ascii_digit());
                for (place, group) in groups.filter(|group| !group.is_empty()).enumerate() {
                    out.extend([if place == 0 { "tel:+" } else { "-" }, group]);
                }
            }
            (Notation::Pattern, Owner::Listed(entry, _)) | (_, Owner::Listed(entry, None)) => {
                let (shape, digits) = (entry.shape, &self.digits);
                let code = usize::from(shape.code_length);
                let inside = code..code + usize::from(shape.operator_length);
                if digits.len() == usize::from(shape.length) {
                    return digits.write_with_brackets(inside, out);
                }
                // The pattern has a trunk 0, which is no part of the number.
                let mut with_zero = DigitString::joined(&digits[..code], b"0");
                with_zero.push_run(&digits[code..]);
                with_zero.write_with_brackets(inside, out);
            }
            (_, Owner::Listed(_, Some(real)) | Owner::Unlisted(real)) => {
                let plan = real.territory.plan();
                let national = &self.digits.as_str()[plan.code_length()..];
                if notation == Notation::National {
                    return plan.write_national(national, out);
                }
                out.extend(["+", plan.code, " "]);
                plan.write_grouped(national.as_bytes(), national, out);
            }
        }
    }

    /// Writes the number with its extension, in a form that reads back as the same.
    pub fn write_as(&self, notation: Notation, out: &mut String) {
        self.write_without_extension(notation, out);
        match self.extension() {
            None => {}
            Some(digits) if notation == Notation::Tel => out.extend([";ext=", digits]),
            Some(digits) if self.extension.kind == ExtensionKind::DialIn => {
                out.extend([",,", digits, "#"])
            }
            Some(digits) => out.extend([" ext. ", digits]),
        }
    }

    #[cfg(feature = "cli")]
    pub(crate) fn with_extension(&self) -> String {
        let mut text = String::new();
        self.write_as(Notation::Pattern, &mut text);
        text
    }

    pub(super) fn write(&self, out: &mut String) {
        self.write_without_extension(Notation::Pattern, out);
        if let Some(digits) = self.extension() {
            out.extend([" ext. ", digits]);
        }
        out.push_str(" - ");
        out.push_str(match self.owner {
            Owner::Listed(entry, _) => entry.names(),
            Owner::Unlisted(real) => real.territory.name,
        });
    }
}

impl fmt::Display for Number<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        self.write(&mut text);
        f.pad(&text)
    }
}

impl fmt::Debug for Number<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Number").field(&self.to_string()).finish()
    }
}
