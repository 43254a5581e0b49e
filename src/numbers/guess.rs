//! Why a reading is not sure, and what else the digits may be.

use std::fmt;
use std::num::NonZeroU64;

/// The doubt about a number. A number without one is sure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Guess {
    pub cause: GuessCause,
    /// The digits of the other valid reading, with its calling code.
    pub alternative: Option<NonZeroU64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GuessCause {
    Foreign,
    NationalOrInternational,
    NationalInMixedList,
    UnknownCountry,
    AddressAbroad,
    AreaCodeColumn,
    Grouping,
    NoAreaCode,
    TooManyCells,
    OtherFigure,
    CutShort,
    AfterPause,
    SecondOne,
    MexicanPrefix,
    BrazilianNinthDigit,
}

impl GuessCause {
    /// Whether an old or careless form was brought up to date, which leaves only one reading.
    pub fn is_update(self) -> bool {
        matches!(self, Self::SecondOne | Self::MexicanPrefix | Self::BrazilianNinthDigit)
    }
}

impl fmt::Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use GuessCause::*;
        f.write_str(match self.cause {
            Foreign => "it has no + and is read as international",
            NationalOrInternational => "it has no + or trunk prefix, and is valid with either",
            NationalInMixedList => {
                "it has no trunk prefix, and the rest of its list is international"
            }
            UnknownCountry => "its row names an unknown country",
            AddressAbroad => "it has no +, and its address may not be its country",
            AreaCodeColumn => "its area code has a column of its own",
            Grouping => "its groups show a plus or a calling code too many",
            NoAreaCode => "it is short and has no trunk prefix, so it may lack its area code",
            TooManyCells => "its row has more cells than the header, so they may have moved",
            OtherFigure => "a group of its digits may be a postcode, a year or another figure",
            CutShort => "its last digits may be masked or cut off",
            AfterPause => "it may be what the number before it dials after a pause",
            SecondOne => "it has the trunk prefix 1 after +1",
            MexicanPrefix => "it has a prefix that Mexico dropped in 2019",
            BrazilianNinthDigit => "it lacks the ninth digit that Brazil's mobiles now have",
        })
    }
}
