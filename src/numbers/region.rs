//! The countries and territories that have a numbering plan.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::digits::DigitString;
use super::rules::{Plan, Territory};
use crate::input::{Error, excerpt};

/// A line a region: its code and then its names, separated by tabs.
const NAMES: &str = include_str!("../../assets/patterns/country-names.txt");
/// In bytes. No name is longer.
const MAX_NAME_BYTES: usize = 200;

/// Where a number without `+` is dialled from.
///
/// It parses from an ISO 3166 code such as `RU` or from a country's name, in any letter case.
#[derive(Clone, Copy)]
pub struct Region(pub(super) &'static Territory);

impl Region {
    /// The ISO 3166 code, such as `RU`.
    pub fn code(&self) -> &'static str {
        self.0.code
    }

    /// The English name.
    pub fn name(&self) -> &'static str {
        self.0.name
    }

    /// The calling code, such as `7`.
    pub fn calling_code(&self) -> &'static str {
        self.0.plan().code
    }

    /// Every region, in the order of their calling codes.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Territory::all().map(Self)
    }

    /// The region that a table's cell names: `DE`, `DEU`, `Deutschland`, `+49` or `Germany (+49)`.
    /// A calling code stands for its main country.
    pub fn from_cell(cell: &str) -> Option<Self> {
        let cell = Some(cell.trim()).filter(|cell| cell.len() <= MAX_NAME_BYTES)?;
        if !cell.contains(|c: char| c.is_ascii_digit()) {
            let part = || cell.split(['(', '/']).next().filter(|part| part.len() > 3);
            return Self::named(cell).or_else(|| Self::named(part()?.trim()));
        }
        let digits = DigitString::of(cell.strip_suffix(".0").unwrap_or(cell));
        let digits = digits.strip_prefix(b"00").unwrap_or(&digits);
        let plan = Plan::of(digits)?;
        // The Caribbean's codes are written with their area, as `+1-242`.
        let is_code = digits.len() == plan.code_length()
            || plan.code == "1" && digits.len() == 4 && cell.starts_with('+');
        let named = cell.contains(char::is_alphabetic).then(|| {
            Self::named(cell.trim_matches(|c: char| !c.is_alphabetic()))
                .filter(|named| named.calling_code() == plan.code)
        });
        let region = named.unwrap_or(Some(Self(plan.main_territory())));
        region.filter(|region| is_code && region.0.is_geographic())
    }

    fn with_code(code: &str) -> Option<Self> {
        fn key(code: &str) -> Option<u16> {
            let &[a, b] = code.as_bytes() else { return None };
            Some(u16::from_le_bytes([a.to_ascii_uppercase(), b.to_ascii_uppercase()]))
        }
        static BY_CODE: LazyLock<FxHashMap<Option<u16>, Region>> =
            LazyLock::new(|| Region::all().map(|region| (key(region.code()), region)).collect());
        BY_CODE.get(&key(code)).copied()
    }

    fn named(name: &str) -> Option<Self> {
        static BY_NAME: LazyLock<FxHashMap<String, Region>> = LazyLock::new(|| {
            let mut by_name = FxHashMap::default();
            for (code, names) in NAMES.lines().filter_map(|line| line.split_once('\t')) {
                let region = Region::with_code(code);
                by_name.extend(names.split('\t').filter_map(|n| Some((name_key(n), region?))));
            }
            by_name.extend(Region::all().map(|region| (name_key(region.name()), region)));
            by_name
        });
        Self::with_code(name).or_else(|| BY_NAME.get(&name_key(name)).copied())
    }
}

/// A name without its case, accents, punctuation, and the words that come and go.
fn name_key(name: &str) -> String {
    let lower = match name.is_ascii() {
        true => name.to_ascii_lowercase(),
        false => name.nfkd().filter(|&c| !is_combining_mark(c)).collect::<String>().to_lowercase(),
    };
    let words = lower.split(|c: char| !c.is_alphanumeric());
    words
        .filter(|&word| word.len() == lower.len() || !matches!(word, "the" | "and"))
        .map(|word| if word == "st" { "saint" } else { word })
        .collect()
}

impl FromStr for Region {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::named(text.trim()).ok_or_else(|| {
            let text = excerpt(text);
            Error::invalid(format_args!("no region is called {text}; use a code such as RU or US"))
        })
    }
}

impl PartialEq for Region {
    fn eq(&self, other: &Self) -> bool {
        self.code() == other.code()
    }
}

impl Eq for Region {}

impl Hash for Region {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.code().hash(state);
    }
}

impl fmt::Display for Region {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.code())
    }
}

impl fmt::Debug for Region {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Region").field(&self.code()).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_names_its_region_in_many_ways() {
        for (code, cells) in [
            ("DE", "de|DEU|Germany| DEUTSCHLAND |Германия|德国|49|+49|0049|49.0|Germany (+49)"),
            ("GB", "UK|U.K.|England|the United Kingdom|Royaume-Uni|GBR|+44 (UK)"),
            ("US", "USA|United States of America|Etats-Unis|1|+1-242|United States (US)"),
            ("CA", "Canada (+1)"),
            ("AD", "AND"),
            ("KN", "St. Kitts & Nevis|Saint Kitts and Nevis"),
        ] {
            for cell in cells.split('|') {
                assert_eq!(Region::from_cell(cell).map(|r| r.code()), Some(code), "{cell}");
            }
        }
        for cell in ["", "N/A", "-", "0", "800", "4912", "1234", "Room 44", "Atlantis"] {
            assert_eq!(Region::from_cell(cell), None, "{cell}");
        }
    }
}
