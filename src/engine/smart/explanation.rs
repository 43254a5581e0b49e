//! Why Smart ranks the candidates as it does.

use super::candidates::RankedWord;
use super::engine::Smart;
use super::suggestion::contenders;
use crate::engine::interface::Engine;

/// A word's probability of coming next, after each thing that Smart knows.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct WordOdds {
    pub(crate) text: String,
    /// By its weight alone.
    pub(crate) usual: f64,
    /// After the two words before it. The same as `usual` where there are no tables.
    pub(crate) in_context: f64,
    /// With the language model's view of the text too, if it has given one.
    pub(crate) with_model: Option<f64>,
    /// With the learned counts too.
    pub(crate) learned: f64,
    /// For a correction, how easily its slip is made, which multiplies `learned`.
    pub(crate) slip: Option<f64>,
    /// The writer has chosen it here five times and more lately than any other, so it leads
    /// whatever its odds.
    pub(crate) is_settled_choice: bool,
}

impl Smart {
    /// The probability that the sentence ends after the context.
    pub(crate) fn odds_of_ending(&self) -> f64 {
        self.odds().context_odds.end()
    }

    /// The first whole words or corrections, in the order of the candidates. Where there are none,
    /// or no keys are pending, the longer words that compete for the suggestion, likeliest first.
    pub(crate) fn odds_of_candidates(&self, count: usize) -> Vec<WordOdds> {
        let (odds, mut words) = (self.odds(), self.list().words.clone());
        let first = words.first().filter(|first| first.slip.is_none());
        let leads_by_habit = first.is_some_and(|first| odds.chosen_since(&first.word).is_some());
        if words.is_empty() {
            let ranked = |word| RankedWord { odds: odds.of(&word), word, slip: None };
            words.extend(contenders(odds, self.pending(), count).into_iter().map(ranked));
            words.sort_by(|a, b| b.odds.total_cmp(&a.odds));
        }
        let explained = words.iter().take(count).enumerate().map(|(position, ranked)| WordOdds {
            text: ranked.word.text(odds.dictionary),
            usual: odds.usual(&ranked.word),
            in_context: odds.by_tables(&ranked.word),
            with_model: odds
                .context_odds
                .has_language_model()
                .then(|| odds.in_context(&ranked.word)),
            learned: odds.of(&ranked.word),
            slip: ranked.slip,
            is_settled_choice: leads_by_habit && position == 0,
        });
        explained.collect()
    }
}
