//! Why Smart ranks the candidates as it does.

use super::Smart;
use crate::dictionary::{Learned, WordId};
use crate::engine::Engine;

/// A word's probability of coming next, after each thing that Smart knows.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct WordOdds {
    pub(crate) text: String,
    /// By its weight alone.
    pub(crate) usual: f64,
    /// After the words before it. The same as `usual` where there is no model.
    pub(crate) in_context: f64,
    /// With the learned counts too.
    pub(crate) learned: f64,
    /// For a correction, how easily its slip is made, which multiplies `learned`.
    pub(crate) slip: Option<f64>,
    /// The writer has chosen it here five times and more lately than any other, so it leads
    /// whatever its odds.
    pub(crate) is_settled_choice: bool,
}

impl Smart {
    pub(crate) fn learned(&self) -> &Learned {
        &self.learned
    }

    /// The words that the pending keys are read after: at most two, in lower case.
    pub(crate) fn context_words(&self) -> &[String] {
        &self.context.words
    }

    /// The first whole words or corrections, in the order of the candidates. Where there are none,
    /// or no keys are pending, the longer words that compete for the suggestion, likeliest first.
    pub(crate) fn odds_of_candidates(&self, count: usize) -> Vec<WordOdds> {
        let (odds, keys, readings) = (self.odds(), self.pending(), self.readings());
        let mut ids: Vec<WordId> = readings.word_ids().collect();
        let leader = ids.first().copied().filter(|_| !readings.are_corrections());
        if ids.is_empty() {
            ids = odds.completions(keys, count);
            ids.retain(|&id| !super::slurs::is_slur(odds.dictionary, id));
            ids.sort_by(|&a, &b| odds.of(b).total_cmp(&odds.of(a)));
        }
        let slips = match readings.are_corrections() {
            true => super::slips::slipped_words(odds.dictionary, keys),
            false => Vec::new(),
        };
        let explained = ids.into_iter().take(count).map(|id| WordOdds {
            text: odds.dictionary.text(id),
            usual: odds.usual(id),
            in_context: odds.in_context(id),
            learned: odds.of(id),
            slip: slips.iter().find(|slip| slip.0 == id).map(|slip| slip.1),
            is_settled_choice: leader == Some(id) && odds.chosen_since(id).is_some(),
        });
        explained.collect()
    }
}
