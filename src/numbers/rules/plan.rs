//! A calling code's rules, and the territories that share it.

use std::ops::Range;

use super::automaton::State;
use super::grouping::Grouping;
use super::kind::NumberType;
use super::row::MAX_PREFIX_DIGITS;
use crate::numbers::digits::DigitString;

/// The region code of calling codes such as +800, which belong to no country.
const NON_GEOGRAPHIC: &str = "001";

// Defines PLANS, PLAN_PLACES (the place in PLANS of each calling code), and the states that accept
// every valid number with its calling code (WORLD) and every emergency number (EMERGENCY).
include!(concat!(env!("OUT_DIR"), "/rules.rs"));

/// The rules of one calling code. Its methods take national numbers, without that code.
pub(crate) struct Plan {
    pub code: &'static str,
    /// The state that accepts the valid numbers.
    valid: State,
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
    /// `None` unless `digits`, which lead from [`WORLD`] to `end`, are a valid number.
    #[inline(always)]
    pub fn at(end: State, digits: &[u8]) -> Option<Self> {
        let (region, kind) = end.label()?;
        Some(Self { territory: &Plan::of(digits)?.territories[region], kind })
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
        let (region, kind) = self.valid.walk(national).label()?;
        Some(Allocation { territory: &self.territories[region], kind })
    }

    /// The country of every valid number that begins with `start`, if they share one.
    pub fn sole_country(&self, start: &[u8]) -> Option<&'static str> {
        let regions = self.valid.walk(start).regions();
        regions.is_power_of_two().then(|| self.territories[regions.ilog2() as usize].name)
    }

    /// The lengths of the valid numbers that begin with `start`, shortest first.
    pub fn lengths(&self, start: &[u8]) -> impl Iterator<Item = usize> + use<> {
        let (walked, distances) = (start.len(), self.valid.walk(start).distances());
        (0..u32::BITS - distances.leading_zeros())
            .filter(move |more| distances >> more & 1 != 0)
            .map(move |more| walked + more as usize)
    }

    /// A valid number of that length that begins with `start`, and its country. It is one of the
    /// main country's, if that has any.
    pub fn example(&self, start: &[u8], length: usize) -> Option<(DigitString, &'static str)> {
        let (mut here, mut digits) = (self.valid.walk(start), DigitString::joined(&[start]));
        for left in (0..length.checked_sub(start.len())?).rev() {
            let fitting = (b'0'..=b'9').filter(|&d| here.next(d).distances() >> left & 1 != 0);
            let digit = fitting.min_by_key(|&digit| here.next(digit).regions().trailing_zeros())?;
            digits.push(digit);
            here = here.next(digit);
        }
        Some((digits, self.territories[here.label()?.0].name))
    }

    /// Whether one more digit, at any place, would make the number valid.
    pub fn lacks_one_digit(&self, national: &[u8]) -> bool {
        (0..=national.len()).any(|place| {
            let head = self.valid.walk(&national[..place]);
            (b'0'..=b'9').any(|digit| head.next(digit).accepts(&national[place..]))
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
        grouping.is_some_and(|grouping| grouping.template.iter().any(u8::is_ascii_digit))
    }

    /// Whether any valid number begins with `start`.
    pub fn may_begin(&self, start: &[u8]) -> bool {
        self.valid.walk(start).distances() != 0
    }

    /// Whether `national` begins with a 0 that is not dialled after the calling code.
    pub fn drops_zero(&self, national: &[u8]) -> bool {
        national.starts_with(b"0") && !self.may_begin(&national[..national.len().min(2)])
    }

    /// Writes `shown` in the groups that `national`, which is as long, has after its calling code.
    pub fn write_grouped(&self, national: &[u8], shown: &str, out: &mut String) {
        Grouping::write(self.international, national, shown, out);
    }

    /// Writes the number as it is dialled at home, with its trunk prefix.
    pub fn write_national(&self, national: &str, out: &mut String) {
        Grouping::write(self.national, national.as_bytes(), national, out);
    }
}

/// A country, or another part of the world that has numbers of its own.
pub(crate) struct Territory {
    pub code: &'static str,
    pub name: &'static str,
    plan: u8,
    short_codes: State,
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

    #[inline]
    pub fn plan(&self) -> &'static Plan {
        &PLANS[usize::from(self.plan)]
    }

    /// How many of the first digits are an exit code, such as `00` or `810`.
    pub fn exit_code(&self, digits: &[u8]) -> Option<usize> {
        let end = self.exit.iter().find(|prefix| prefix.begins(digits))?.length;
        (digits.get(end) != Some(&b'0')).then_some(end)
    }

    /// The national number, if `digits` begin with a trunk prefix or a carrier's code. A few
    /// regions also rewrite it: Argentina's `011 15…` is `911…`.
    pub fn without_trunk(&self, digits: &[u8]) -> Option<DigitString> {
        let prefix = self.trunk.iter().find(|p| p.begins(digits)).filter(|p| p.length > 0)?;
        let kept = &digits[prefix.kept.clone()];
        Some(DigitString::joined(&[prefix.added.trim_ascii_end(), kept, &digits[prefix.length..]]))
    }

    pub fn has_short_code(&self, digits: &[u8]) -> bool {
        self.short_codes.accepts(digits)
    }
}

/// One form of an exit code or a trunk prefix.
struct Prefix {
    /// The digits allowed at each place, a bit for each.
    digits: [u16; MAX_PREFIX_DIGITS],
    length: usize,
    /// Nothing may follow it.
    to_end: bool,
    /// The national number is `added`, the `kept` places of the prefix, and what follows it.
    added: [u8; 4],
    kept: Range<usize>,
}

impl Prefix {
    #[inline(always)]
    fn begins(&self, digits: &[u8]) -> bool {
        (digits.len() == self.length || digits.len() > self.length && !self.to_end)
            && (0..self.length).all(|at| self.digits[at] >> (digits[at] - b'0') & 1 != 0)
    }
}

/// Whether `digits` call the emergency services anywhere.
pub(crate) fn is_emergency(digits: &[u8]) -> bool {
    EMERGENCY.accepts(digits)
}
