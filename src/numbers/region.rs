//! The countries and territories that have a numbering plan.

use std::fmt;
use std::str::FromStr;

use crate::input::{Error, excerpt};

/// A line a region: `RU 7 Russia`.
const COUNTRIES: &str = include_str!("../../assets/patterns/countries.txt");

/// Where a number without `+` is dialled from.
///
/// It parses from an ISO 3166 code such as `RU` or an English name, in any letter case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region {
    code: &'static str,
    calling_code: &'static str,
    name: &'static str,
}

impl Region {
    /// The ISO 3166 code, such as `RU`.
    pub fn code(&self) -> &'static str {
        self.code
    }

    /// The English name.
    pub fn name(&self) -> &'static str {
        self.name
    }

    pub(crate) fn calling_code(&self) -> &'static str {
        self.calling_code
    }

    /// Every region, in the order of their codes.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        COUNTRIES.lines().filter(|line| !line.starts_with('#')).filter_map(|line| {
            let (code, rest) = line.split_at_checked(2)?;
            let (calling_code, name) = rest.get(1..)?.split_once(' ')?;
            Some(Self { code, calling_code, name })
        })
    }
}

impl FromStr for Region {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let wanted = if text.eq_ignore_ascii_case("UK") { "GB" } else { text.trim() };
        let is_wanted = |name: &str| name.eq_ignore_ascii_case(wanted);
        Self::all().find(|region| is_wanted(region.code) || is_wanted(region.name)).ok_or_else(
            || {
                let text = excerpt(text);
                Error::invalid(format_args!(
                    "no region is called {text}; use a code such as RU or US"
                ))
            },
        )
    }
}

impl fmt::Display for Region {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.code)
    }
}
