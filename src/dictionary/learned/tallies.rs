//! Tallies by name, in a table of bounded size.

use std::fmt;

use compact_str::CompactString;
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::tally::Tally;

/// A full table drops the lightest of this many entries, which costs the same at any size.
const EVICTION_SAMPLE: usize = 24;

/// Sorted by name. A full table takes under half the memory of a `BTreeMap` of strings, and there
/// a new name moves only the few entries between it and the one that it displaces.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Tallies(Vec<(CompactString, Tally)>);

impl Tallies {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn get(&self, name: &str) -> Option<&Tally> {
        self.position(name).ok().map(|at| &self.0[at].1)
    }

    /// A new name displaces another if the table holds `max` already.
    pub(super) fn add(&mut self, name: &str, now: u32, max: usize) {
        let at = self.position(name).unwrap_or_else(|gap| {
            let entry = (name.into(), Tally::default());
            match (self.0.len() >= max).then(|| self.lightest_near(gap, now)).flatten() {
                Some(lightest) => self.displace(lightest, gap, entry),
                None => {
                    self.0.insert(gap, entry);
                    gap
                }
            }
        });
        self.0[at].1.add(now);
    }

    /// Returns the time of the use that was taken back.
    pub(super) fn take_back(&mut self, name: &str) -> Option<u32> {
        let at = self.position(name).ok()?;
        let time = self.0[at].1.take_back();
        if self.0[at].1.is_unused() {
            self.0.remove(at);
        }
        Some(time)
    }

    pub(super) fn remove_all(&mut self, is_unwanted: impl Fn(&str) -> bool) {
        self.0.retain(|(name, _)| !is_unwanted(name));
    }

    pub(super) fn starting_with<'a>(
        &'a self,
        start: &str,
    ) -> impl Iterator<Item = (&'a str, &'a Tally)> {
        let first = self.position(start).unwrap_or_else(|gap| gap);
        let later = self.0[first..].iter().map(|(name, tally)| (name.as_str(), tally));
        later.take_while(move |(name, _)| name.starts_with(start))
    }

    fn position(&self, name: &str) -> Result<usize, usize> {
        self.0.binary_search_by(|(known, _)| known.as_str().cmp(name))
    }

    /// Neighbours in the alphabet are a fair sample: they crowd where names are added.
    fn lightest_near(&self, gap: usize, now: u32) -> Option<usize> {
        let after = (gap..self.0.len()).take(EVICTION_SAMPLE / 2);
        let before = (0..gap).rev().take(EVICTION_SAMPLE / 2);
        let weight = |&at: &usize| self.0[at].1.weight(now);
        after.chain(before).min_by(|a, b| weight(a).total_cmp(&weight(b)))
    }

    /// Drops the entry at `old`, and returns the place of the new one, which belongs in `gap`.
    fn displace(&mut self, old: usize, gap: usize, entry: (CompactString, Tally)) -> usize {
        self.0[old] = entry;
        if old < gap {
            self.0[old..gap].rotate_left(1);
            gap - 1
        } else {
            self.0[gap..=old].rotate_right(1);
            gap
        }
    }
}

impl Serialize for Tallies {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.starting_with(""))
    }
}

impl<'de> Deserialize<'de> for Tallies {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Tallies::default())
    }
}

impl<'de> Visitor<'de> for Tallies {
    type Value = Tallies;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("an object of counts")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut entries: A) -> Result<Tallies, A::Error> {
        while let Some(entry) = entries.next_entry()? {
            self.0.push(entry);
        }
        // A person or another program may have written the file.
        self.0.sort_unstable_by(|a, b| a.0.cmp(&b.0));
        self.0.dedup_by(|a, b| a.0 == b.0);
        Ok(self)
    }
}
