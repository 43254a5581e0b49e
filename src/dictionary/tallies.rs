//! How often and how lately words or phrases were used, in a table of bounded size.

use std::fmt;
use std::ops::Range;

use compact_str::CompactString;
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A use counts half once this many more words have been entered, a third after twice as many.
pub(super) const HALF_LIFE: f32 = 20_000.0;
/// This many choices of a word put it first in their context.
pub(super) const DECIDING_USES: usize = 5;
/// One more than that, so that taking a use back leaves enough.
const DATED_USES: usize = DECIDING_USES + 1;
/// A full table drops the lightest of this many entries, which costs the same at any size.
const EVICTION_SAMPLE: usize = 24;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "SavedTally", into = "SavedTally")]
pub(super) struct Tally {
    uses: u32,
    /// The times of the last uses, newest first, and then zeros.
    last: [u32; DATED_USES],
}

impl Tally {
    pub(super) fn times(&self) -> impl Iterator<Item = u32> {
        self.last.into_iter().take_while(|&time| time > 0)
    }

    #[inline]
    pub(super) fn weight(&self, now: u32) -> f32 {
        let worth = |time: u32| HALF_LIFE / (HALF_LIFE + now.saturating_sub(time) as f32);
        let undated = self.uses.saturating_sub(DATED_USES as u32) as f32;
        self.times().map(worth).sum::<f32>() + undated * worth(self.last[DATED_USES - 1])
    }
}

#[derive(Serialize, Deserialize)]
struct SavedTally {
    uses: u32,
    last: Vec<u32>,
}

impl From<Tally> for SavedTally {
    fn from(tally: Tally) -> SavedTally {
        SavedTally { uses: tally.uses, last: tally.times().collect() }
    }
}

impl From<SavedTally> for Tally {
    fn from(saved: SavedTally) -> Tally {
        let last = std::array::from_fn(|use_| saved.last.get(use_).copied().unwrap_or(0));
        Tally { uses: saved.uses, last }
    }
}

/// Sorted by name. A full table takes under half the memory of a `BTreeMap` of strings, and there
/// a new name moves only the few entries between it and the one that it displaces.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Tallies(pub(super) Vec<(CompactString, Tally)>);

impl Tallies {
    pub(super) fn get(&self, name: &str) -> Option<&Tally> {
        self.position(name).ok().map(|at| &self.0[at].1)
    }

    /// A new name displaces another if the table holds `max` already.
    pub(super) fn add(&mut self, name: &str, now: u32, max: usize) {
        let at = self.position(name).unwrap_or_else(|gap| {
            // Neighbours in the alphabet are a fair sample: they crowd where names are added.
            let after = (gap..self.0.len()).take(EVICTION_SAMPLE / 2);
            let near = after.chain((0..gap).rev().take(EVICTION_SAMPLE / 2));
            let near = near.filter(|_| self.0.len() >= max);
            let entry = (name.into(), Tally::default());
            let Some(old) = near.min_by_key(|&at| self.0[at].1.weight(now).to_bits()) else {
                self.0.insert(gap, entry);
                return gap;
            };
            self.0[old] = entry;
            match old < gap {
                true => self.0[old..gap].rotate_left(1),
                false => self.0[gap..=old].rotate_right(1),
            }
            gap - usize::from(old < gap)
        });
        let Tally { uses, last } = &mut self.0[at].1;
        *uses = uses.saturating_add(1);
        last.copy_within(..DATED_USES - 1, 1);
        last[0] = now;
    }

    /// Returns the time of the use that was taken back.
    pub(super) fn take_back(&mut self, name: &str) -> Option<u32> {
        let at = self.position(name).ok()?;
        let Tally { uses, last } = &mut self.0[at].1;
        let time = last[0];
        *uses = uses.saturating_sub(1);
        last.copy_within(1.., 0);
        // An older use without a date takes the oldest date there is.
        if (*uses as usize) < DATED_USES {
            last[DATED_USES - 1] = 0;
        }
        if *uses == 0 {
            self.0.remove(at);
        }
        Some(time)
    }

    /// The positions of the names that start so.
    pub(super) fn starting_with(&self, start: &str) -> Range<usize> {
        let first = self.position(start).unwrap_or_else(|gap| gap);
        first
            ..first + self.0[first..].iter().take_while(|(name, _)| name.starts_with(start)).count()
    }

    fn position(&self, name: &str) -> Result<usize, usize> {
        self.0.binary_search_by(|(known, _)| known.as_str().cmp(name))
    }
}

impl Serialize for Tallies {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, tally)| (name, tally)))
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
