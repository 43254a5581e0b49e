//! A number as it was written, without the clutter round it.

use crate::numbers::digits::DigitString;

#[derive(Clone, Copy, Default)]
pub(crate) struct WrittenNumber {
    pub digits: DigitString,
    /// Bit n is set if a separator stands before digit n.
    pub breaks: u32,
    pub plus: bool,
    pub opens_with_bracket: bool,
    pub is_whatsapp_id: bool,
    /// It has the `xx` that Brazilians write where the caller dials a carrier's code: `0xx11`.
    pub has_carrier_blank: bool,
    pub extension: Extension,
}

impl WrittenNumber {
    /// Whether a separator stands before that digit.
    pub fn has_break(&self, place: usize) -> bool {
        u64::from(self.breaks) >> place & 1 != 0
    }

    /// Whether separators stand on both sides of that digit.
    pub fn stands_alone(&self, place: usize) -> bool {
        u64::from(self.breaks) >> place & 0b11 == 0b11
    }

    /// Whether it is grouped as a quantity is: `447 400 123 456`.
    pub fn is_in_thousands(&self) -> bool {
        let first = self.group_length(0);
        first <= 3 && (first..self.digits.len()).step_by(3).all(|at| self.group_length(at) == 3)
    }

    /// How many digits stand together from `start` on.
    pub fn group_length(&self, start: usize) -> usize {
        let to_break = (u64::from(self.breaks) >> (start + 1)).trailing_zeros() as usize + 1;
        to_break.min(self.digits.len().saturating_sub(start))
    }
}

/// The digits that are dialled once the call is answered.
#[derive(Clone, Copy, Default)]
pub(crate) struct Extension {
    pub digits: DigitString,
    pub kind: ExtensionKind,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum ExtensionKind {
    /// For a person to dial: `ext. 12`.
    #[default]
    Labelled,
    /// The same with a dash, which may make it a range: `x101-105`. So it stays as it was written.
    Dashed,
    /// For the phone to dial: `,12` or `p12`.
    Pause,
    /// The same with a closing `#`, as conference calls have it: `,,123456#`.
    DialIn,
}
