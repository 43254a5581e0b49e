//! How a country writes some of its numbers, such as `812 123-45-67`.

use super::automaton::State;
use super::row::{MAX_GROUPS, MAX_TEMPLATE_BYTES};

pub(super) struct Grouping {
    /// The state that accepts the beginnings of the numbers that are written this way.
    pub leading: State,
    /// The fewest and the most digits of each group.
    pub shortest: [u8; MAX_GROUPS],
    pub longest: [u8; MAX_GROUPS],
    /// Such as `8 (A) B-C-D`, with a letter for each group.
    pub template: [u8; MAX_TEMPLATE_BYTES],
}

fn total(lengths: [u8; MAX_GROUPS]) -> usize {
    lengths.into_iter().map(usize::from).sum()
}

impl Grouping {
    /// The first of `groupings` that suits the national number.
    pub fn choose(groupings: &'static [Self], national: &[u8]) -> Option<&'static Self> {
        groupings.iter().find(|grouping| {
            (total(grouping.shortest)..=total(grouping.longest)).contains(&national.len())
                && grouping.leading.accepts_start(national)
        })
    }

    /// Where each group starts in a number of that length, and then where the last one ends.
    /// Spare digits go to the first groups.
    pub fn bounds(&self, length: usize) -> [usize; MAX_GROUPS + 1] {
        let (mut bounds, mut spare) = ([0; MAX_GROUPS + 1], length - total(self.shortest));
        for group in 0..MAX_GROUPS {
            let extra = usize::from(self.longest[group] - self.shortest[group]).min(spare);
            spare -= extra;
            bounds[group + 1] = bounds[group] + usize::from(self.shortest[group]) + extra;
        }
        bounds
    }

    /// Writes `shown` in the groups that `national`, which is as long, has by `groupings`.
    pub fn write(groupings: &'static [Self], national: &[u8], shown: &str, out: &mut String) {
        let Some(grouping) = Self::choose(groupings, national) else { return out.push_str(shown) };
        let bounds = grouping.bounds(shown.len());
        for &byte in grouping.template.trim_ascii_end() {
            match byte.checked_sub(b'A').map(usize::from) {
                Some(group) => out.push_str(&shown[bounds[group]..bounds[group + 1]]),
                None => out.push(byte.into()),
            }
        }
    }
}
