//! Reads the last few words of a sentence together, so that later words put earlier ones right.
//!
//! Each word has a few readings: words on its keys, and words one slip away. A beam search finds
//! the likeliest way through them. A reading that would change the text pays a price, so a word
//! changes only on clear evidence and does not flip back and forth.

mod alternatives;
mod lattice;
mod rescoring;
mod search;
mod window;

use lattice::Lattice;

use search::Merging;
pub(crate) use window::{Revision, Slot, UNSETTLED_WORDS};

use super::odds::Sources;
use crate::engine::context::Context;

pub(super) fn revise(
    sources: Sources<'_>,
    before: &str,
    window: &[Slot],
    has_ended: bool,
) -> Vec<Revision> {
    if window.iter().all(|slot| slot.is_fixed) {
        return Vec::new();
    }
    let lattice = Lattice::new(sources, &Context::new(before, sources.dictionary.layout()), window);
    let rescored = |scorer| rescoring::likeliest(scorer, &lattice, (before, window), has_ended);
    let by_tables = || search::ranked(&lattice, has_ended, Merging::On).next();
    let best =
        sources.scorer.and_then(rescored).or_else(by_tables).into_iter().flatten().enumerate();
    let changed = best.filter(|(_, reading)| !reading.is_present);
    let revisions = changed.map(|(position, reading)| Revision {
        position,
        word: lattice.text(reading),
        is_correction: reading.is_correction,
    });
    revisions.collect()
}
