//! From what a person wrote to a number, or to the reason why it is none.

use std::ops::Range;

use super::context::NumberContext;
use super::invalid::Invalid;
use super::locate;
use super::number::Number;
use super::patterns::Patterns;
use super::reader::Reader;
use super::region::Region;

/// Reads phone numbers as people write them.
///
/// ```
/// use ninekey::{Cleaner, NumberType, Patterns};
///
/// let cleaner = Cleaner::new(Patterns::builtin(), Some("RU".parse()?));
/// let number = cleaner.clean("8 (916) 123-45-67")?;
/// assert_eq!(number.to_string(), "+7 (916) 1234567 - Russia MTS");
/// assert_eq!(number.e164(), "+79161234567");
/// assert_eq!(number.kind(), Some(NumberType::Mobile));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Cleaner {
    pub(crate) patterns: Patterns,
    pub(crate) region: Option<Region>,
    is_strict: bool,
    reads_letters: bool,
}

impl Cleaner {
    /// With a region, a number without `+` is first read as it is dialled there.
    pub fn new(patterns: Patterns, region: Option<Region>) -> Self {
        Self { patterns, region, is_strict: false, reads_letters: false }
    }

    /// A strict cleaner refuses every number that would be [guessed](Number::is_guessed).
    #[must_use]
    pub fn strict(self, is_strict: bool) -> Self {
        Self { is_strict, ..self }
    }

    /// Whether letters stand for their keys, as in `1-800-FLOWERS`.
    #[must_use]
    pub fn letters(self, reads_letters: bool) -> Self {
        Self { reads_letters, ..self }
    }

    /// Reads the one number in `input`, whatever clutter stands round it. An input with lost
    /// digits, a letter among them, or two numbers is invalid.
    pub fn clean(&self, input: &str) -> Result<Number<'_>, Invalid> {
        self.clean_in(input, None)
    }

    /// Like [`Cleaner::clean`], for an input whose own `region`, if known, wins over the cleaner's.
    pub fn clean_in(&self, input: &str, region: Option<Region>) -> Result<Number<'_>, Invalid> {
        self.clean_with(input, region.into())
    }

    /// Like [`Cleaner::clean`], with the evidence of the input's row and list.
    #[inline]
    pub fn clean_with(&self, input: &str, context: NumberContext) -> Result<Number<'_>, Invalid> {
        locate::clean(input, &self.reader(context))
    }

    /// The valid numbers in running text, each with where it stands, in order.
    pub fn find(&self, text: &str) -> Vec<(Range<usize>, Number<'_>)> {
        self.find_in(text, None)
    }

    /// Like [`Cleaner::find`], for a text whose own `region`, if known, wins over the cleaner's.
    pub fn find_in(&self, text: &str, region: Option<Region>) -> Vec<(Range<usize>, Number<'_>)> {
        super::find::find(text, &self.reader(region.into()))
    }

    #[inline]
    pub(super) fn reader(&self, context: NumberContext) -> Reader<'_> {
        Reader {
            patterns: &self.patterns,
            home: context.region.or(self.region).map(|region| region.0),
            overruled: context.region.and(self.region).map(|region| region.0),
            doubt: context.doubt,
            list: context.list,
            is_dial_string: false,
            is_strict: self.is_strict,
            reads_letters: self.reads_letters,
        }
    }
}
