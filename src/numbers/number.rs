//! A valid number.

use std::fmt;
use std::num::NonZeroU64;

use super::digits::DigitString;
use super::guess::{Guess, GuessCause};
use super::patterns::{PatternEntry, Shape};
use super::rules::{Allocation, NumberType, Plan};
use super::text::{Extension, ExtensionKind};

/// A valid phone number. Its names are borrowed from the patterns.
///
/// It displays as `+7 (903) 1234567 - Russia Beeline` if a pattern fits, and else as
/// `+7 812 123-45-67 - Russia`.
#[derive(Clone, Copy)]
pub struct Number<'a> {
    pub(super) digits: DigitString,
    /// The pattern that fits.
    pub(super) entry: Option<PatternEntry<'a>>,
    /// What the rules know of it. Only a user's own pattern makes a number without this.
    pub(super) real: Option<Allocation>,
    pub(super) extension: Extension,
    pub(super) guess: Option<Guess>,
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
        let by_rules = self.real.map_or("", |real| real.territory.name);
        self.entry.map_or(by_rules, |entry| entry.country())
    }

    /// The ISO 3166 code of its region, `001` if it belongs to none, or `None` if only a user's
    /// pattern knows it.
    pub fn region(&self) -> Option<&'static str> {
        Some(self.real?.territory.code)
    }

    /// Its type, or `None` if only a user's pattern knows it.
    pub fn kind(&self) -> Option<NumberType> {
        Some(self.real?.kind)
    }

    /// The operator that the range was given to, or `None` if no pattern fits.
    /// A ported number keeps its old operator.
    pub fn operator(&self) -> Option<&'a str> {
        Some(self.entry?.operator())
    }

    /// The digits of the extension, or of the code that is dialled after a pause.
    #[inline]
    pub fn extension(&self) -> Option<&str> {
        (!self.extension.digits.is_empty()).then(|| self.extension.digits.as_str())
    }

    /// Whether it is only probably the number that was meant: it was read as international
    /// without a `+`, its digits have another valid reading, or an old form was brought up to date.
    #[inline]
    pub fn is_guessed(&self) -> bool {
        self.guess.is_some()
    }

    /// Whether it may replace what was written: it is sure, or only brought up to date.
    pub fn is_safe_to_write(&self) -> bool {
        self.guess.is_none_or(|guess| guess.cause.is_update())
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

    pub(super) fn has_own_pattern(&self) -> bool {
        self.entry.is_some_and(|entry| entry.is_own())
    }

    /// Whether its country writes it with a trunk prefix.
    pub(super) fn is_written_with_trunk(&self) -> bool {
        self.plan().is_some_and(|plan| plan.writes_trunk(&self.digits[plan.code_length()..]))
    }

    /// The length of the first group after its calling code, if it is written in several.
    pub(super) fn first_group(&self) -> Option<usize> {
        self.plan()?.first_group(self.parts().1)
    }

    /// How many more digits could follow, with the number still valid.
    pub(super) fn spare_digits(&self) -> usize {
        let national = self.parts().1;
        let longest = self.plan().and_then(|plan| plan.lengths(national).last());
        longest.map_or(0, |longest| longest - national.len())
    }

    pub(super) fn calling_code(&self) -> u16 {
        DigitString::joined(&[self.parts().0]).value_after(0) as u16
    }

    #[inline]
    fn plan(&self) -> Option<&'static Plan> {
        Some(self.real?.territory.plan())
    }

    /// The digits of the calling code, and those after it.
    #[inline]
    pub(super) fn parts(&self) -> (&[u8], &[u8]) {
        let by_rules = || self.plan().map_or(0, Plan::code_length);
        self.digits.split_at(self.entry.map_or_else(by_rules, |e| e.shape.code_length.into()))
    }

    fn written_as(&self, notation: Notation) -> String {
        let mut text = String::new();
        self.write_without_extension(notation, &mut text);
        text
    }

    pub(super) fn write_without_extension(&self, notation: Notation, out: &mut String) {
        match (notation, self.entry, self.plan()) {
            (Notation::E164, ..) | (_, None, None) => {
                out.push('+');
                out.push_str(self.digits.as_str());
            }
            (Notation::Tel, ..) => {
                let international = self.international();
                let groups = international.split(|c: char| !c.is_ascii_digit());
                for (place, group) in groups.filter(|group| !group.is_empty()).enumerate() {
                    out.extend([if place == 0 { "tel:+" } else { "-" }, group]);
                }
            }
            (Notation::Pattern, Some(entry), _) | (_, Some(entry), None) => {
                self.write_in_shape(entry.shape, out);
            }
            (_, _, Some(plan)) => {
                let national = &self.digits.as_str()[plan.code_length()..];
                if notation == Notation::National {
                    return plan.write_national(national, out);
                }
                out.extend(["+", plan.code, " "]);
                plan.write_grouped(national.as_bytes(), national, out);
            }
        }
    }

    #[inline(always)]
    fn write_in_shape(&self, shape: Shape, out: &mut String) {
        let (code, mut digits) = (usize::from(shape.code_length), self.digits);
        if digits.len() != usize::from(shape.length) {
            // The pattern has a trunk 0, which is no part of the number.
            digits = DigitString::joined(&[&digits[..code], b"0", &digits[code..]]);
        }
        digits.write_with_brackets(code..code + usize::from(shape.operator_length), out);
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

    #[inline]
    pub(super) fn write(&self, out: &mut String) {
        match self.entry {
            Some(entry) => self.write_in_shape(entry.shape, out),
            None => self.write_without_extension(Notation::International, out),
        }
        if let Some(digits) = self.extension() {
            out.extend([" ext. ", digits]);
        }
        out.push_str(" - ");
        out.push_str(self.entry.map_or_else(|| self.country(), |entry| entry.names()));
    }
}

#[cfg(feature = "cli")]
impl Number<'_> {
    pub(crate) fn guess(&self) -> Option<Guess> {
        self.guess
    }

    /// Refuses it unless it is safe to write, for an output that cannot mark a guess.
    pub(crate) fn unless_guessed(self) -> Result<Self, super::invalid::Invalid> {
        let doubt = self.guess.filter(|_| !self.is_safe_to_write());
        doubt.map_or(Ok(self), |guess| Err(super::invalid::Reason::Unaccepted(guess).into()))
    }

    /// Whether its national form can be dialled in `region`.
    pub(crate) fn is_local_to(&self, region: super::region::Region) -> bool {
        self.plan().is_some_and(|plan| plan.code == region.calling_code())
    }

    /// Equal for the same number with the same extension, however they were written.
    pub(crate) fn identity(&self) -> (u64, u64) {
        // The leading 1 keeps an extension's zeros.
        (self.digits.value_after(0), self.extension.digits.value_after(1))
    }

    pub(crate) fn with_extension(&self) -> String {
        let mut text = String::new();
        self.write_as(Notation::Pattern, &mut text);
        text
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
