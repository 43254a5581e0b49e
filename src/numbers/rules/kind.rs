//! The types of number.

use std::fmt;

use super::row::TYPE_NAMES;

/// What a number is for, by the range that it lies in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum), value(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum NumberType {
    /// The caller pays extra
    Premium,
    /// The called party pays
    TollFree,
    /// Both parties pay a part
    SharedCost,
    /// Internet telephony
    Voip,
    /// It follows a person to any line
    Personal,
    /// A pager
    Pager,
    /// A company's one number for all its offices
    Uan,
    /// Access to voicemail
    Voicemail,
    /// The range holds both landlines and mobiles, as in the United States
    FixedOrMobile,
    /// A landline
    Fixed,
    /// A mobile phone
    Mobile,
}

impl NumberType {
    /// In the order of their names in the rules.
    pub(crate) const ALL: [Self; TYPE_NAMES.len()] = [
        Self::Premium,
        Self::TollFree,
        Self::SharedCost,
        Self::Voip,
        Self::Personal,
        Self::Pager,
        Self::Uan,
        Self::Voicemail,
        Self::FixedOrMobile,
        Self::Fixed,
        Self::Mobile,
    ];

    /// Such as `toll_free`.
    pub fn name(self) -> &'static str {
        TYPE_NAMES[self as usize]
    }

    /// Whether a number of type `other` may be of this type. Both `Mobile` and `Fixed` include
    /// `FixedOrMobile`.
    pub fn includes(self, other: Self) -> bool {
        self == other || other == Self::FixedOrMobile && matches!(self, Self::Fixed | Self::Mobile)
    }
}

impl fmt::Display for NumberType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
