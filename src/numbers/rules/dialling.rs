//! A region's own rules: its exit codes, trunk prefixes and short codes.

use std::ops::Range;

use super::{EMERGENCY, PLANS, Plan, automaton};
use crate::numbers::digits::DigitString;

/// The region code of calling codes such as +800, which belong to no country.
const NON_GEOGRAPHIC: &str = "001";

/// One way to begin what is dialled.
pub(super) struct Prefix {
    /// The digits allowed at each place, a bit for each.
    pub digits: &'static [u16],
    /// Nothing may follow it.
    pub to_end: bool,
    /// The national number is `added`, the `kept` places of the prefix, and what follows it.
    pub added: &'static str,
    pub kept: Range<usize>,
}

impl Prefix {
    fn begins(&self, digits: &[u8]) -> bool {
        let length = self.digits.len();
        (digits.len() == length || digits.len() > length && !self.to_end)
            && self.digits.iter().zip(digits).all(|(set, digit)| set >> (digit - b'0') & 1 != 0)
    }
}

/// A country, or another part of the world that has numbers of its own.
pub(crate) struct Territory {
    pub code: &'static str,
    pub name: &'static str,
    pub(super) plan: u8,
    pub(super) short_codes: u16,
    pub(super) exit: &'static [Prefix],
    pub(super) trunk: &'static [Prefix],
}

impl Territory {
    /// Every territory that can be dialled from.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        PLANS.iter().flat_map(|plan| plan.territories).filter(|t| t.is_geographic())
    }

    pub fn is_geographic(&self) -> bool {
        self.code != NON_GEOGRAPHIC
    }

    pub fn plan(&self) -> &'static Plan {
        &PLANS[usize::from(self.plan)]
    }

    /// How many of the first digits are an exit code, such as `00` or `810`.
    pub fn exit_code(&self, digits: &[u8]) -> Option<usize> {
        let end = self.exit.iter().find(|prefix| prefix.begins(digits))?.digits.len();
        (digits.get(end) != Some(&b'0')).then_some(end)
    }

    /// The national number, if `digits` begin with a trunk prefix or a carrier's code. A few
    /// regions also rewrite it: Argentina's `011 15…` is `911…`.
    pub fn without_trunk(&self, digits: &[u8]) -> Option<DigitString> {
        let prefix = self.trunk.iter().find(|prefix| prefix.begins(digits))?;
        let end = Some(prefix.digits.len()).filter(|&end| end > 0)?;
        let mut national =
            DigitString::joined(prefix.added.as_bytes(), &digits[prefix.kept.clone()]);
        national.push_run(&digits[end..]);
        Some(national)
    }

    pub fn has_short_code(&self, digits: &[u8]) -> bool {
        automaton::walk(self.short_codes, digits).label.is_some()
    }
}

/// Whether `digits` call the emergency services anywhere.
pub(crate) fn is_emergency(digits: &[u8]) -> bool {
    automaton::walk(EMERGENCY, digits).label.is_some()
}
