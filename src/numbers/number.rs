//! A valid number.

use std::fmt;

use super::digits::Digits;
use super::patterns::Listing;
use super::rules::Plan;

/// A valid phone number. Its names are borrowed from the patterns.
///
/// It displays as `+7 (903) 1234567 - Russia Beeline` if a pattern fits, and else as
/// `+7 812 123-45-67 - Russia`.
#[derive(Clone, Copy)]
pub struct Number<'a> {
    pub(super) digits: Digits,
    pub(super) owner: Owner<'a>,
    pub(super) extension: Digits,
    /// It had no `+`, and yet its first digits were taken for a foreign calling code.
    pub(crate) presumed_foreign: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Owner<'a> {
    Listed(Listing<'a>),
    Unlisted { plan: &'static Plan, country: &'static str },
}

impl<'a> Number<'a> {
    /// The number as `+79031234567`, without its extension.
    pub fn e164(&self) -> String {
        format!("+{}", self.digits.as_str())
    }

    /// The number in its pattern's shape, or as its country writes it, without its extension.
    pub fn formatted(&self) -> String {
        let mut text = String::new();
        self.write_formatted(&mut text);
        text
    }

    /// The name of the country.
    pub fn country(&self) -> &'a str {
        match self.owner {
            Owner::Listed(Listing { country, .. }) | Owner::Unlisted { country, .. } => country,
        }
    }

    /// The operator that the range was given to, or `None` if no pattern fits.
    /// A ported number keeps its old operator.
    pub fn operator(&self) -> Option<&'a str> {
        match self.owner {
            Owner::Listed(listing) => Some(listing.operator),
            Owner::Unlisted { .. } => None,
        }
    }

    /// The digits of the extension.
    pub fn extension(&self) -> Option<&str> {
        (!self.extension.is_empty()).then(|| self.extension.as_str())
    }

    /// Equal for the same number with the same extension, however they were written.
    pub(crate) fn identity(&self) -> (u64, u32) {
        // The leading 1 keeps an extension's zeros.
        let value = |first, digits: &[u8]| {
            digits.iter().fold(first, |value: u64, digit| value * 10 + u64::from(digit - b'0'))
        };
        (value(0, &self.digits), value(1, &self.extension) as u32)
    }

    pub(super) fn code_length(&self) -> usize {
        match self.owner {
            Owner::Listed(listing) => listing.shape.code_length.into(),
            Owner::Unlisted { plan, .. } => plan.code_length(),
        }
    }

    pub(super) fn write_formatted(&self, out: &mut String) {
        let digits = self.digits.as_str();
        match self.owner {
            Owner::Listed(listing) => listing.shape.write(digits, out),
            Owner::Unlisted { plan, .. } => {
                let (code, national) = digits.split_at(plan.code_length());
                out.extend(["+", code, " "]);
                plan.write_grouped(national.as_bytes(), national, out);
            }
        }
    }

    pub(crate) fn with_extension(&self) -> String {
        let mut text = String::new();
        self.write_with_extension(&mut text);
        text
    }

    fn write_with_extension(&self, out: &mut String) {
        self.write_formatted(out);
        if let Some(extension) = self.extension() {
            out.extend([" ext. ", extension]);
        }
    }

    pub(super) fn write(&self, out: &mut String) {
        self.write_with_extension(out);
        out.push_str(" - ");
        out.push_str(self.country());
        if let Some(operator) = self.operator() {
            out.push(' ');
            out.push_str(operator);
        }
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
