//! From what a person wrote to a number, or to the reason why it is none.

use super::clean::{Written, clean, plain};
use super::diagnose::diagnose;
use super::digits::Digits;
use super::invalid::{Invalid, Reason};
use super::number::{Number, Owner};
use super::patterns::Patterns;
use super::region::Region;
use super::rules::Plan;
use super::rules::dialling::Dialling;

/// Reads phone numbers as people write them.
///
/// ```
/// use ninekey::{Cleaner, Patterns};
///
/// let cleaner = Cleaner::new(Patterns::builtin(), Some("RU".parse()?));
/// let number = cleaner.clean("8 (916) 123-45-67")?;
/// assert_eq!(number.to_string(), "+7 (916) 1234567 - Russia MTS");
/// assert_eq!(number.e164(), "+79161234567");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Cleaner {
    pub(crate) patterns: Patterns,
    pub(crate) region: Option<Region>,
}

/// One way to take the digits as a full international number.
#[derive(Clone, Copy)]
pub(super) struct Reading {
    pub digits: Digits,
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

impl Cleaner {
    /// With a region, a number without `+` is first read as it is dialled there.
    pub fn new(patterns: Patterns, region: Option<Region>) -> Self {
        Self { patterns, region }
    }

    /// Reads the one number in `input`, whatever clutter stands round it. It never guesses:
    /// an input with lost digits, a letter among them, or two numbers is invalid.
    pub fn clean(&self, input: &str) -> Result<Number<'_>, Invalid> {
        let plain = plain::read(input);
        // Most numbers end here, before they have been copied or read in any other way.
        if let Some(written) = &plain
            && written.plus
            && let Some(owner) = self.owner(&written.digits)
        {
            let Written { digits, extension, .. } = *written;
            return Ok(Number { digits, owner, extension, presumed_foreign: false });
        }
        let written = plain.map_or_else(|| self.written(input), Ok)?;
        self.resolve(&written).ok_or_else(|| self.explain(&written))
    }

    pub(super) fn written(&self, input: &str) -> Result<Written, Reason> {
        clean(input, |figures| self.grouped_at_home(figures).is_some_and(|usual| usual == figures))
    }

    /// How the region writes these digits, if they are a number there: `05.05.14` in New Caledonia.
    fn grouped_at_home(&self, figures: &str) -> Option<String> {
        let plan = Plan::of(self.region?.calling_code().as_bytes())?;
        let national: String = figures.chars().filter(char::is_ascii_digit).collect();
        plan.country(national.as_bytes())?;
        let mut grouped = String::new();
        plan.write_grouped(national.as_bytes(), &national, &mut grouped);
        Some(grouped)
    }

    /// The first reading that is valid.
    pub(super) fn resolve(&self, written: &Written) -> Option<Number<'_>> {
        let mut landline = None;
        let found = self.readings(written, |Reading { digits, way }| {
            let (owner, extension) = (self.owner(&digits)?, written.extension);
            let found = Number { digits, owner, extension, presumed_foreign: way == Way::Presumed };
            // In Germany, 4915112345678 is also a valid landline without its trunk prefix.
            // A mobile without its plus is far likelier.
            match (way, found.owner) {
                (Way::National, Owner::Unlisted { .. }) => {
                    landline = Some(found);
                    None
                }
                (Way::OwnCode, Owner::Listed(_)) => Some(found),
                _ => landline.or(Some(found)),
            }
        });
        found.or(landline)
    }

    #[inline]
    fn owner(&self, digits: &[u8]) -> Option<Owner<'_>> {
        self.patterns.root().best(digits).map(Owner::Listed).or_else(|| {
            let plan = Plan::of(digits)?;
            Some(Owner::Unlisted { plan, country: plan.country(&digits[plan.code_length()..])? })
        })
    }

    /// Offers each reading to `take`, likeliest first, until it returns something.
    pub(super) fn readings<T>(
        &self,
        written: &Written,
        mut take: impl FnMut(Reading) -> Option<T>,
    ) -> Option<T> {
        let digits = &written.digits;
        if written.plus {
            return international(written, 0, Way::Dialled, &mut take)
                .or_else(|| double_zero(written, &mut take));
        }
        let mut way = Way::Presumed;
        if let Some(region) = self.region
            && let Some(dialling) = Dialling::in_region(region)
        {
            let code = region.calling_code().as_bytes();
            let at_home =
                |national: &Digits, way| Reading { digits: Digits::joined(code, national), way };
            let found = (dialling.exit_code(digits))
                .and_then(|start| international(written, start, Way::Dialled, &mut take))
                .or_else(|| take(at_home(&dialling.national(digits)?, Way::Dialled)))
                .or_else(|| take(at_home(digits, Way::National)));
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

    /// The fault of the reading that comes nearest to being valid.
    fn explain(&self, written: &Written) -> Invalid {
        let mut nearest: Option<(u8, Reason)> = None;
        self.readings(written, |Reading { digits, way }| {
            let reason = diagnose(&self.patterns, &digits);
            let distance = match reason {
                _ if way == Way::Presumed => u8::MAX,
                Reason::Length { excess, .. } => excess.unsigned_abs(),
                Reason::Several => u8::MAX - 2,
                _ => u8::MAX - 1,
            };
            if nearest.is_none_or(|(least, _)| distance < least) {
                nearest = Some((distance, reason));
            }
            None::<()>
        });
        let is_international = written.plus || written.digits.starts_with(b"00");
        Invalid {
            reason: nearest.map_or(Reason::Local, |(_, reason)| reason),
            needs_region: !is_international && self.region.is_none(),
        }
    }
}

fn double_zero<T>(written: &Written, take: &mut impl FnMut(Reading) -> Option<T>) -> Option<T> {
    written.digits.starts_with(b"00").then(|| international(written, 2, Way::Dialled, take))?
}

/// The readings in which the calling code begins at `start`: as written, and then without a
/// trunk prefix after that code, as in `+44 (0)20`.
fn international<T>(
    written: &Written,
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
    let national = plan.and_then(Dialling::under).and_then(|dialling| dialling.national(&rest));
    let national = national.or_else(|| (is_zero && alone).then(|| rest.after(1)))?;
    take(Reading { digits: Digits::joined(&digits[..code_length], &national), way })
}
