//! A calling code's rules, and the territories that share it.

use super::automaton;
use super::grouping::Grouping;
use super::kind::NumberType;
use super::prefix::Prefix;
use crate::numbers::digits::DigitString;

/// The region code of calling codes such as +800, which belong to no country.
const NON_GEOGRAPHIC: &str = "001";

// Defines PLANS, PLAN_PLACES (the place in PLANS of each calling code) and EMERGENCY.
include!(concat!(env!("OUT_DIR"), "/rules.rs"));

/// The rules of one calling code. Its methods take national numbers, without that code.
pub(crate) struct Plan {
    pub code: &'static str,
    /// The state that accepts the valid numbers.
    valid: u16,
    /// The main one comes first.
    territories: &'static [Territory],
    national: &'static [Grouping],
    international: &'static [Grouping],
}

/// What the rules know of a valid number.
#[derive(Clone, Copy)]
pub(crate) struct Allocation {
    pub territory: &'static Territory,
    pub kind: NumberType,
}

impl Allocation {
    /// `None` unless `digits` are a valid number with its calling code.
    #[inline]
    pub fn of(digits: &[u8]) -> Option<Self> {
        let plan = Plan::of(digits)?;
        plan.allocation(&digits[plan.code_length()..])
    }
}

impl Plan {
    /// The plan of the calling code that `digits` begin with.
    #[inline]
    pub fn of(digits: &[u8]) -> Option<&'static Self> {
        // No code begins another, so the least of three places is the only one that is not empty.
        let (mut code, mut place) = (0, u8::MAX);
        for digit in digits.iter().take(3) {
            code = code * 10 + usize::from(digit & 0xf);
            place = place.min(PLAN_PLACES[code]);
        }
        PLANS.get(usize::from(place)).filter(|_| digits[0] != b'0')
    }

    pub fn code_length(&self) -> usize {
        self.code.len()
    }

    pub fn main_territory(&self) -> &'static Territory {
        &self.territories[0]
    }

    /// `None` if the number is not valid.
    #[inline]
    pub fn allocation(&self, national: &[u8]) -> Option<Allocation> {
        let label = automaton::walk(self.valid, national).label?;
        let territory = &self.territories[usize::from(label.region)];
        Some(Allocation { territory, kind: NumberType::ALL[usize::from(label.kind)] })
    }

    /// The country of a valid number, or `None` if the number is not valid.
    pub fn country(&self, national: &[u8]) -> Option<&'static str> {
        Some(self.allocation(national)?.territory.name)
    }

    /// The country of every valid number that begins with `start`, if they share one.
    #[cfg(feature = "cli")]
    pub fn sole_country(&self, start: &[u8]) -> Option<&'static str> {
        let regions = automaton::walk(self.valid, start).regions;
        regions.is_power_of_two().then(|| self.territories[regions.ilog2() as usize].name)
    }

    /// The lengths of the valid numbers that begin with `start`, shortest first.
    pub fn lengths(&self, start: &[u8]) -> impl Iterator<Item = usize> + use<> {
        let (walked, distances) = (start.len(), automaton::walk(self.valid, start).distances);
        (0..u32::BITS - distances.leading_zeros())
            .filter(move |more| distances >> more & 1 != 0)
            .map(move |more| walked + more as usize)
    }

    /// A valid number of that length that begins with `start`, and its country. It is one of the
    /// main country's, if that has any.
    pub fn example(&self, start: &[u8], length: usize) -> Option<(DigitString, &'static str)> {
        let example = automaton::complete(self.valid, start, length)?;
        Some((example, self.country(&example)?))
    }

    /// Whether one more digit, at any place, would make the number valid.
    pub fn lacks_one_digit(&self, national: &[u8]) -> bool {
        (0..=national.len()).any(|place| {
            let (head, tail) = national.split_at(place);
            let after_any_digit = automaton::walk(self.valid, head).next;
            after_any_digit.iter().any(|&row| automaton::walk(row, tail).label.is_some())
        })
    }

    /// The length of the first group, if the number is written in several.
    pub fn first_group(&self, national: &[u8]) -> Option<usize> {
        let length = Grouping::choose(self.international, national)?.bounds(national.len())[1];
        (length < national.len()).then_some(length)
    }

    /// Whether the number is written with a trunk prefix at home.
    pub fn writes_trunk(&self, national: &[u8]) -> bool {
        let grouping = Grouping::choose(self.national, national);
        grouping.is_some_and(|grouping| grouping.template.bytes().any(|byte| byte.is_ascii_digit()))
    }

    /// Whether `national` begins with a 0 that is not dialled after the calling code.
    pub fn drops_zero(&self, national: &[u8]) -> bool {
        national.starts_with(b"0")
            && self.lengths(&national[..national.len().min(2)]).next().is_none()
    }

    /// Writes `shown` in the groups that `national`, which is as long, has after its calling code.
    pub fn write_grouped(&self, national: &[u8], shown: &str, out: &mut String) {
        match Grouping::choose(self.international, national) {
            Some(grouping) => grouping.write(shown, out),
            None => out.push_str(shown),
        }
    }

    /// Writes the number as it is dialled at home, with its trunk prefix.
    pub fn write_national(&self, national: &str, out: &mut String) {
        match Grouping::choose(self.national, national.as_bytes()) {
            Some(grouping) => grouping.write(national, out),
            None => out.push_str(national),
        }
    }
}

/// A country, or another part of the world that has numbers of its own.
pub(crate) struct Territory {
    pub code: &'static str,
    pub name: &'static str,
    plan: u8,
    short_codes: u16,
    exit: &'static [Prefix],
    trunk: &'static [Prefix],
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
