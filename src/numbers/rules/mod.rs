//! The world's numbering rules: which numbers exist, how they are written and how they are dialled.
//!
//! They are rlibphonenumber's, loaded on first use. Its regular expressions for a calling code
//! are compiled into one automaton when that code is first met, which answers many times faster
//! than they do, in far less memory, and can also say what an unfinished number may become.

mod automaton;
pub(super) mod dialling;
mod expression;
mod grouping;
#[cfg(test)]
mod tests;

use std::sync::OnceLock;

use automaton::{Automaton, Compiler, StateId};
use grouping::Grouping;
use rlibphonenumber::PHONE_NUMBER_UTIL;
use rlibphonenumber::interfaces::AsOriginal;

use super::digits::Digits;
use super::region::Region;

/// The country of codes such as +800, which belong to none.
const NO_COUNTRY: &str = "International";

/// The rules of one calling code. Its methods take national numbers, without that code.
pub(crate) struct Plan {
    code: u16,
    automaton: Automaton,
    /// Accepts the valid numbers, each labelled with its place in `countries`.
    valid: StateId,
    countries: Vec<&'static str>,
    groupings: Vec<Grouping>,
}

impl Plan {
    /// The plan of the calling code that `digits` begin with.
    pub fn of(digits: &[u8]) -> Option<&'static Self> {
        static PLANS: [OnceLock<Option<Box<Plan>>>; 1000] = [const { OnceLock::new() }; 1000];
        let mut code = 0;
        digits.iter().take(3).take_while(|_| digits[0] != b'0').find_map(|digit| {
            code = code * 10 + u16::from(digit - b'0');
            PLANS[usize::from(code)].get_or_init(|| Self::compile(code).map(Box::new)).as_deref()
        })
    }

    fn compile(code: u16) -> Option<Self> {
        let library = PHONE_NUMBER_UTIL.as_original();
        let mut compiler = Compiler::new();
        let (mut valid, mut countries, mut groupings) = (StateId::DEAD, Vec::new(), Vec::new());
        // The code's main country comes first, and keeps the numbers that it shares with others.
        for region in library.get_regions_for_country_calling_code(code.into())? {
            let rules = library.get_metadata_for_region_or_calling_code(code.into(), region)?;
            let kinds = [
                &rules.fixed_line,
                &rules.mobile,
                &rules.toll_free,
                &rules.premium_rate,
                &rules.shared_cost,
                &rules.personal_number,
                &rules.voip,
                &rules.pager,
                &rules.uan,
                &rules.voicemail,
            ];
            let mut expressions =
                kinds.map(|kind| kind.national_number_pattern().original_base()).to_vec();
            expressions.dedup();
            let (label, mut of_some_kind) = (countries.len() as u8, StateId::DEAD);
            for expression in expressions.into_iter().filter(|text| !text.is_empty()) {
                let numbers = compiler.compile(expression, label);
                of_some_kind = compiler.union(of_some_kind, numbers);
            }
            let general = rules.general_desc.national_number_pattern().original_base();
            let general = compiler.compile(general, label);
            let numbers = compiler.intersection(of_some_kind, general);
            valid = compiler.union(valid, numbers);
            if countries.is_empty() {
                let abroad = &rules.intl_number_format;
                let formats = if abroad.is_empty() { &rules.number_format } else { abroad };
                groupings.extend(formats.iter().filter_map(|format| {
                    let leading = format.leading_digits_pattern().last();
                    let leading = compiler.compile(leading.map_or("", |l| l.original_base()), 0);
                    Grouping::new(
                        leading,
                        format.pattern().original_base(),
                        &format.original.format,
                    )
                }));
            }
            let region = region.as_region_str();
            let named = Region::all().find(|known| known.code() == region.as_str());
            countries.push(named.map_or(NO_COUNTRY, |region| region.name()));
        }
        let leading = groupings.iter_mut().map(|grouping| &mut grouping.leading);
        let automaton = compiler.finish(leading.chain([&mut valid]));
        Some(Self { code, automaton, valid, countries, groupings })
    }

    pub fn code_length(&self) -> usize {
        self.code.ilog10() as usize + 1
    }

    /// The country of a valid number, or `None` if the number is not valid.
    pub fn country(&self, national: &[u8]) -> Option<&'static str> {
        let label = self.automaton.walk(self.valid, national).label()?;
        Some(self.countries[label])
    }

    /// The country of every valid number that begins with `start`, if they share one.
    pub fn sole_country(&self, start: &[u8]) -> Option<&'static str> {
        let label = self.automaton.walk(self.valid, start).sole_label()?;
        Some(self.countries[label])
    }

    /// The lengths of the valid numbers that begin with `start`, shortest first.
    pub fn lengths(&self, start: &[u8]) -> impl Iterator<Item = usize> + use<> {
        let walked = start.len();
        self.automaton.walk(self.valid, start).distances().map(move |more| walked + more)
    }

    /// A valid number of that length that begins with `start`, and its country. It is one of the
    /// main country's, if that has any.
    pub fn example(&self, start: &[u8], length: usize) -> Option<(Digits, &'static str)> {
        let example = self.automaton.complete(self.valid, start, length)?;
        Some((example, self.country(&example)?))
    }

    fn grouping(&self, national: &[u8]) -> Option<&Grouping> {
        self.groupings.iter().find(|grouping| {
            grouping.takes(national.len())
                && self.automaton.accepts_start(grouping.leading, national)
        })
    }

    /// The length of the first group, if the number is written in several.
    pub fn first_group(&self, national: &[u8]) -> Option<usize> {
        self.grouping(national)?.lengths(national.len()).next().filter(|&n| n < national.len())
    }

    /// Writes `shown` in the groups of `national`, which is as long.
    pub fn write_grouped(&self, national: &[u8], shown: &str, out: &mut String) {
        match self.grouping(national) {
            Some(grouping) => grouping.write(shown, out),
            None => out.push_str(shown),
        }
    }
}
