//! Tries the ways in which written digits may be a full international number.

use super::clean::{self, FEWEST_IN_TWO, Place, WrittenNumber};
use super::diagnose::diagnose;
use super::digits::DigitString;
use super::guess::{self, Guess};
use super::invalid::{Invalid, Reason};
use super::number::{Number, Owner};
use super::patterns::Patterns;
use super::rules::{Allocation, NumberType, Plan, Territory, is_emergency};

/// A number without `+` that is this long is seldom a landline's that lacks its trunk prefix.
const LONG_NUMBER: usize = 12;

/// A cleaner's settings for one input.
#[derive(Clone, Copy)]
pub(super) struct Reader<'a> {
    pub patterns: &'a Patterns,
    /// Where a number without `+` is dialled.
    pub home: Option<&'static Territory>,
    pub is_strict: bool,
    pub reads_letters: bool,
}

/// One way to take the digits as a full international number.
#[derive(Clone, Copy)]
pub(super) struct Reading {
    pub digits: DigitString,
    pub way: Way,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Way {
    /// After `+` or an exit code, or with the region's trunk prefix.
    Dialled,
    /// As the region's national number, with no prefix.
    National,
    /// As beginning with the region's own calling code.
    OwnCode,
    /// As beginning with another calling code, though nothing says so.
    Presumed,
}

impl<'a> Reader<'a> {
    pub fn clean(self, input: &str) -> Result<Number<'a>, Invalid> {
        self.clean_bare(input).unwrap_or_else(|| self.clean_cluttered(input).0)
    }

    /// The result, if `input` is one number and nothing else. Most inputs end here.
    #[inline]
    pub fn clean_bare(self, input: &str) -> Option<Result<Number<'a>, Invalid>> {
        let written = clean::bare(input)?;
        match self.resolve(&written) {
            Some(number) => Some(self.admit(number)),
            None => (written.digits.len() < FEWEST_IN_TWO).then(|| Err(self.refusal(&written))),
        }
    }

    /// The result, and where in `input` the number stands, if that is clear.
    pub fn clean_cluttered(self, input: &str) -> (Result<Number<'a>, Invalid>, Option<Place>) {
        let (written, place) = match clean::cluttered(input, self) {
            Ok(found) => found,
            Err(reason) => {
                let has_spelling = matches!(reason, Reason::Letter(_))
                    && !self.reads_letters
                    && Self { reads_letters: true, ..self }.clean(input).is_ok();
                return (Err(Invalid { has_spelling, ..reason.into() }), None);
            }
        };
        let number = self.resolve(&written).ok_or_else(|| self.refusal(&written));
        (number.and_then(|number| self.admit(number)), Some(place))
    }

    #[inline]
    pub fn admit(self, number: Number<'a>) -> Result<Number<'a>, Invalid> {
        match number.guess {
            Some(guess) if self.is_strict => Err(Reason::Guessed(guess).into()),
            _ => Ok(number),
        }
    }

    /// The likeliest reading that is valid.
    #[inline]
    pub fn resolve(self, written: &WrittenNumber) -> Option<Number<'a>> {
        if written.plus
            && let Some(owner) = self.owner(&written.digits)
        {
            let WrittenNumber { digits, extension, .. } = *written;
            return Some(Number { digits, owner, extension, guess: None });
        }
        self.resolve_by_readings(written)
    }

    fn resolve_by_readings(self, written: &WrittenNumber) -> Option<Number<'a>> {
        let mut landline = None;
        let found = self.readings(written, |reading| {
            let found = self.number(written, reading)?;
            // In Germany, 4915112345678 and 447400123456 are also valid landlines without their
            // trunk prefix. A mobile without its plus is far likelier.
            match (reading.way, found.owner) {
                (Way::National, Owner::Unlisted(_)) => {
                    landline = Some(found);
                    None
                }
                (Way::OwnCode, Owner::Listed(..)) => Some(found),
                (Way::Presumed, Owner::Listed(..))
                    if found.digits.len() >= LONG_NUMBER && landline.is_none_or(lacks_trunk) =>
                {
                    Some(found)
                }
                _ => landline.or(Some(found)),
            }
        });
        // Digits that a spreadsheet grouped in thousands may as well be a foreign number's.
        let is_unclear = |landline: &Number<'_>| {
            written.digits.len() >= LONG_NUMBER
                && written.is_in_thousands()
                && lacks_trunk(*landline)
        };
        found.or(landline.filter(|landline| !is_unclear(landline)))
    }

    fn number(self, written: &WrittenNumber, reading: Reading) -> Option<Number<'a>> {
        let (digits, owner, guess) = match self.owner(&reading.digits) {
            Some(owner) => (reading.digits, owner, None),
            None => {
                let (digits, guess) = guess::updated(&reading.digits, written)?;
                (digits, self.owner(&digits)?, Some(guess))
            }
        };
        let number = Number { digits, owner, extension: written.extension, guess };
        if reading.way != Way::Presumed {
            return Some(number);
        }
        let is_foreign = self.home.is_none_or(|home| guess::may_be_foreign(written, &number, home));
        is_foreign.then_some(Number { guess: guess.or(Some(Guess::Foreign)), ..number })
    }

    /// A built-in pattern only names the operator of a valid number. A user's own makes it valid.
    #[inline]
    fn owner(self, digits: &[u8]) -> Option<Owner<'a>> {
        match Allocation::of(digits) {
            Some(real) => Some(match self.patterns.root().best(digits) {
                Some(entry) => Owner::Listed(entry, Some(real)),
                None => Owner::Unlisted(real),
            }),
            None if self.patterns.is_builtin() => None,
            None => Some(Owner::Listed(self.patterns.root().best_own(digits)?, None)),
        }
    }

    /// Offers each reading to `take`, likeliest first, until it returns something.
    pub fn readings<T>(
        self,
        written: &WrittenNumber,
        mut take: impl FnMut(Reading) -> Option<T>,
    ) -> Option<T> {
        let digits = &written.digits;
        if written.plus {
            return international(written, 0, Way::Dialled, &mut take)
                .or_else(|| double_zero(written, &mut take));
        }
        let mut way = Way::Presumed;
        if let Some(home) = self.home {
            let code = home.plan().code.as_bytes();
            let at_home =
                |national: &[u8], way| Reading { digits: DigitString::joined(code, national), way };
            // In `8 (312) 123-45-6` the 8 is the trunk prefix, and not the start of the code 831.
            let has_lone_prefix = || {
                written.group_length(0) == 1
                    && (digits[..1] == *code || home.without_trunk(&digits[..1]).is_some())
            };
            let found = (home.exit_code(digits))
                .and_then(|start| international(written, start, Way::Dialled, &mut take))
                .or_else(|| take(at_home(&home.without_trunk(digits)?, Way::Dialled)))
                .or_else(|| (!has_lone_prefix()).then(|| take(at_home(digits, Way::National)))?);
            if found.is_some() {
                return found;
            }
            if digits.starts_with(code) {
                way = Way::OwnCode;
            }
        }
        if digits.starts_with(b"00") {
            return double_zero(written, &mut take);
        }
        // Brackets at the start hold an area code, so the number is a local one.
        if written.opens_with_bracket && way == Way::Presumed {
            return None;
        }
        international(written, 0, way, &mut take)
    }

    /// The reading that comes nearest to being valid, and its fault.
    pub fn nearest(self, written: &WrittenNumber) -> Option<(DigitString, Reason)> {
        let mut nearest: Option<(u8, DigitString, Reason)> = None;
        self.readings(written, |Reading { digits, way }| {
            let reason = diagnose(self.patterns, &digits);
            let distance = match reason {
                _ if way == Way::Presumed => u8::MAX,
                Reason::Length { excess, .. } => excess.unsigned_abs(),
                Reason::Several => u8::MAX - 2,
                _ => u8::MAX - 1,
            };
            if nearest.is_none_or(|(least, ..)| distance < least) {
                nearest = Some((distance, digits, reason));
            }
            None::<()>
        });
        nearest.map(|(_, digits, reason)| (digits, reason))
    }

    fn refusal(self, written: &WrittenNumber) -> Invalid {
        let digits = &written.digits;
        let is_short_code = digits.len() == 3 && is_emergency(digits)
            || self.home.is_some_and(|home| home.has_short_code(digits));
        if is_short_code && !written.plus {
            return Reason::ShortCode.into();
        }
        let reason = self.nearest(written).map_or(Reason::Local, |(_, reason)| reason);
        let is_international = written.plus || digits.starts_with(b"00");
        Invalid { needs_region: !is_international && self.home.is_none(), ..reason.into() }
    }
}

/// Whether a number that was written without a trunk prefix is a landline that needs one.
fn lacks_trunk(number: Number<'_>) -> bool {
    let dialled = DigitString::of(&number.national());
    number.kind() == Some(NumberType::Fixed)
        && dialled.len() > number.digits.len() - number.code_length()
}

fn double_zero<T>(
    written: &WrittenNumber,
    take: &mut impl FnMut(Reading) -> Option<T>,
) -> Option<T> {
    written.digits.starts_with(b"00").then(|| international(written, 2, Way::Dialled, take))?
}

/// The readings in which the calling code begins at `start`: as written, and then without a
/// trunk prefix after that code, as in `+44 (0)20`.
fn international<T>(
    written: &WrittenNumber,
    start: usize,
    way: Way,
    take: &mut impl FnMut(Reading) -> Option<T>,
) -> Option<T> {
    let digits = if start == 0 { written.digits } else { written.digits.after(start) };
    if let Some(found) = take(Reading { digits, way }) {
        return Some(found);
    }
    let plan = Plan::of(&digits);
    let code_length = plan.map_or_else(|| written.group_length(start), Plan::code_length);
    let rest = digits.after(code_length);
    // Any other digit might be the number's own, unless it stands alone.
    let (is_zero, alone) = (rest.starts_with(b"0"), written.stands_alone(start + code_length));
    // Argentina's prefix for mobiles, 15, stands after the area code.
    if !is_zero && !alone && !digits.starts_with(b"54") {
        return None;
    }
    let national = plan.and_then(|plan| plan.main_territory().without_trunk(&rest));
    let national = national.or_else(|| (is_zero && alone).then(|| rest.after(1)))?;
    take(Reading { digits: DigitString::joined(&digits[..code_length], &national), way })
}
