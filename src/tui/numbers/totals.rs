//! How many of the listed numbers each type, country and operator has.

use std::cell::OnceCell;
use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use crate::numbers::{Number, NumberType};

const UNLISTED: &str = "unlisted";

#[derive(Default)]
pub(super) struct Totals {
    /// By country, and then by operator.
    counts: FxHashMap<Box<str>, FxHashMap<Box<str>, usize>>,
    /// By the place in `NumberType::ALL`.
    kinds: [usize; NumberType::ALL.len()],
    /// Made when they are first shown after a change.
    lines: OnceCell<Vec<TotalLine>>,
}

pub(super) struct TotalLine {
    pub(super) name: Box<str>,
    pub(super) count: usize,
    pub(super) is_heading: bool,
}

impl Totals {
    pub(super) fn change(&mut self, number: &Number, by: isize) {
        self.lines.take();
        if let Some(kind) = number.kind() {
            self.kinds[kind as usize] = self.kinds[kind as usize].saturating_add_signed(by);
        }
        let operator = number.operator().unwrap_or(UNLISTED);
        // Looking first saves making two keys for each number.
        match self.counts.get_mut(number.country()).and_then(|country| country.get_mut(operator)) {
            Some(count) => *count = count.saturating_add_signed(by),
            None => {
                _ = self
                    .counts
                    .entry(number.country().into())
                    .or_default()
                    .insert(operator.into(), 1)
            }
        }
    }

    /// The types, and then each country with its operators under it, the largest first.
    pub(super) fn lines(&self) -> &[TotalLine] {
        self.lines.get_or_init(|| {
            let totals =
                self.counts.iter().map(|(name, operators)| (&**name, operators.values().sum()));
            let names = NumberType::ALL.map(|kind| kind.name().replace('_', " "));
            let mut lines = ranked(names.iter().map(String::as_str).zip(self.kinds), false);
            let count = self.counts.values().flat_map(|operators| operators.values()).sum();
            lines.splice(..0, ranked([("All valid", count)].into_iter(), true));
            for country in ranked(totals, true) {
                let operators =
                    self.counts[&country.name].iter().map(|(name, &count)| (&**name, count));
                lines.push(country);
                lines.extend(ranked(operators, false));
            }
            lines
        })
    }
}

fn ranked<'a>(counts: impl Iterator<Item = (&'a str, usize)>, is_heading: bool) -> Vec<TotalLine> {
    let mut counts: Vec<_> = counts.filter(|&(_, count)| count > 0).collect();
    counts.sort_unstable_by_key(|&(name, count)| (Reverse(count), name));
    counts
        .into_iter()
        .map(|(name, count)| TotalLine { name: name.into(), count, is_heading })
        .collect()
}
