//! What a number's row and list say about it.

use super::digits::DigitString;
use super::region::Region;

/// Most countries' own numbers fit in so many digits, while few international ones do.
pub(super) const MAX_LOCAL_DIGITS: usize = 10;
/// Without its area code, a number has no more digits than this.
pub(super) const MAX_SUBSCRIBER_DIGITS: usize = 8;
const MAX_AREA_CODE_DIGITS: usize = 7;

/// The evidence beside one number. It can bear a reading out, make it a guess or speak against it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct NumberContext {
    /// The row's own country, which wins over the cleaner's region.
    pub region: Option<Region>,
    /// Why the region may be wrong for this row.
    pub doubt: Option<RowDoubt>,
    /// What the other numbers of its column say.
    pub list: ListVerdict,
}

impl From<Option<Region>> for NumberContext {
    fn from(region: Option<Region>) -> Self {
        Self { region, ..Self::default() }
    }
}

/// A reason not to trust the region for one row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RowDoubt {
    /// The row names a country that is not known, such as `Austira`.
    UnknownCountry,
    /// The country of an address that may not be the number's. It is no doubt if the number reads the same there.
    Address(Region),
    /// The row has its area code in another cell. [`RowDoubt::area_code`] makes this.
    #[non_exhaustive]
    AreaCode(u32),
    /// The digits follow another number and a comma, so that one may dial them.
    AfterPause,
    /// The row has more cells than its table, so this one may belong to another column.
    TooManyCells,
}

impl RowDoubt {
    /// For the cell of a column of area codes, unless it holds none.
    pub fn area_code(cell: &str) -> Option<Self> {
        let digits = DigitString::of(cell.trim().trim_end_matches(".0"));
        let is_code = (1..=MAX_AREA_CODE_DIGITS).contains(&digits.len());
        // The 1 before the digits keeps their zeros.
        is_code.then(|| Self::AreaCode(digits.value_after(1) as u32))
    }
}

/// The calling codes of a list's numbers that are too long to be local ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum LongCodes {
    #[default]
    None,
    One(u16),
    Several,
}

/// What the numbers of a list that have neither `+` nor a trunk prefix say about each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ListVerdict {
    /// Nine in ten are valid as the region's own.
    pub(super) is_national: bool,
    /// Eight in ten are too long to lack their area code.
    pub(super) has_area_codes: bool,
    /// Nine in ten are valid as international numbers.
    pub(super) is_international: bool,
    /// Many others have the region's calling code after a `+`. They may be what an earlier cleaning
    /// made of the numbers that disagreed.
    pub(super) is_remainder: bool,
    pub(super) long_codes: LongCodes,
    /// Bit n is set if numbers of n digits are not international in this list.
    pub(super) local_lengths: u16,
}

impl ListVerdict {
    /// Whether the list's being international extends to so many digits under that calling code.
    ///
    /// The local numbers of one town are often all valid abroad: Moscow's 495 is Germany's +49 5.
    /// So a short one needs longer ones beside it, from its own country or from several.
    pub(super) fn covers(self, length: usize, code: u16) -> bool {
        length > MAX_LOCAL_DIGITS || self.is_mixed() || self.long_codes == LongCodes::One(code)
    }

    /// Whether it holds the international numbers of several countries.
    pub(super) fn is_mixed(self) -> bool {
        self.is_international && self.long_codes == LongCodes::Several
    }

    /// Whether so many digits are only by chance an international number here.
    pub(super) fn speaks_against(self, length: usize) -> bool {
        u32::from(self.local_lengths) >> length & 1 != 0
    }
}
