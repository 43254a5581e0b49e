//! How many of the listed numbers each type, country and operator has.

use std::cell::OnceCell;

use rustc_hash::FxHashMap;

use crate::numbers::{Number, NumberType};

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
        let (country, operator) = (number.country(), number.operator().unwrap_or("unlisted"));
        // Looking first saves making two keys for each number.
        match self.counts.get_mut(country).and_then(|operators| operators.get_mut(operator)) {
            Some(count) => *count = count.saturating_add_signed(by),
            None => _ = self.counts.entry(country.into()).or_default().insert(operator.into(), 1),
        }
    }

    /// The types, and then each country with its operators under it, the largest first.
    pub(super) fn lines(&self) -> &[TotalLine] {
        self.lines.get_or_init(|| {
            let totals = self.counts.iter().map(|(name, all)| (&**name, all.values().sum()));
            let countries = ranked(totals.collect(), true);
            let count = countries.iter().map(|country| country.count).sum();
            let mut lines = ranked(vec![("All valid", count)], true);
            let names = NumberType::ALL.map(|kind| kind.name().replace('_', " "));
            lines.extend(ranked(names.iter().map(String::as_str).zip(self.kinds).collect(), false));
            for country in countries {
                let operators = self.counts[&country.name].iter();
                lines.push(country);
                lines.extend(ranked(operators.map(|(name, &n)| (&**name, n)).collect(), false));
            }
            lines
        })
    }
}

fn ranked(mut counts: Vec<(&str, usize)>, is_heading: bool) -> Vec<TotalLine> {
    counts.retain(|&(_, count)| count > 0);
    counts.sort_by_cached_key(|&(name, count)| (usize::MAX - count, name.to_owned()));
    counts.iter().map(|&(name, count)| TotalLine { name: name.into(), count, is_heading }).collect()
}
