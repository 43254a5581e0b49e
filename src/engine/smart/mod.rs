//! Smart mode: words ranked by their context, a suggestion, corrections and revisions.

mod explanation;
mod habits;
mod odds;
mod readings;
mod sentence;
mod slips;
mod slurs;
mod suggestion;

use std::ops::Range;
use std::sync::OnceLock;

pub(crate) use explanation::WordOdds;
use odds::{Odds, Situation, tokens};
use readings::Readings;
use sentence::Cache;
pub(crate) use sentence::{Revision, Slot, UNSETTLED_WORDS};

use super::trail::Trail;
use super::{Candidate, Context, Engine, Outcome, enter_shown};
use crate::dictionary::{Dictionary, Learned, MAX_LETTERS, WordId};
use crate::keypad::Key;

/// Ranks the whole words on the keys by the two words before, and then lists the prefixes. Where
/// no word starts with the keys, it offers those that are one slipped key away.
///
/// It suggests one longer word, or the next word if no keys are pending. A suggestion that was
/// passed over comes back only if it is far likelier than the next. Tell it the text with
/// [`Engine::set_context`].
///
/// ```
/// use ninekey::{Dictionary, Engine, Key, Language, Smart};
///
/// let mut smart = Smart::new(Dictionary::builtin(Language::English));
/// let keys: Vec<Key> = "4663".chars().filter_map(Key::from_char).collect();
/// smart.set_pending(&keys);
/// for (before, word) in [("Let's go ", "home"), ("That is very ", "good")] {
///     smart.set_context(before);
///     assert_eq!(smart.shown().unwrap().text, word);
/// }
/// ```
#[derive(Clone, Debug)]
pub struct Smart {
    trail: Trail,
    learned: Learned,
    context: Context,
    cache: Cache,
    /// These three are worked out when first asked for, and kept while they hold.
    situation: OnceLock<Situation>,
    readings: OnceLock<Readings>,
    /// The suggestion after no keys, after one, and so on.
    suggestions: Vec<OnceLock<Option<WordId>>>,
}

impl Smart {
    /// An engine with no keys pending, at the start of a text.
    pub fn new(dictionary: Dictionary) -> Smart {
        Smart {
            trail: Trail::new(dictionary),
            learned: Learned::default(),
            context: Context::of(""),
            cache: Cache::default(),
            situation: OnceLock::new(),
            readings: OnceLock::new(),
            suggestions: vec![OnceLock::new()],
        }
    }

    /// Changes the words, and drops the pending keys.
    pub(crate) fn set_dictionary(&mut self, dictionary: Dictionary) {
        self.trail = Trail::new(dictionary);
        self.cache = Cache::default();
        self.think_again();
    }

    /// Changes the learned counts.
    pub(crate) fn learn(&mut self, change: impl FnOnce(&mut Learned)) {
        change(&mut self.learned);
        self.think_again();
    }

    fn think_again(&mut self) {
        self.situation.take();
        self.suggestions.clear();
        self.keys_changed();
    }

    fn keys_changed(&mut self) {
        self.readings.take();
        self.suggestions.resize(self.pending().len().min(MAX_LETTERS) + 1, OnceLock::new());
    }

    fn odds(&self) -> Odds<'_> {
        let (dictionary, learned) = (&self.trail.dictionary, &self.learned);
        let situation = self.situation.get_or_init(|| {
            let forecast = self.cache.forecast(dictionary, tokens(dictionary, &self.context.words));
            Situation::new(dictionary, learned, forecast, &self.context)
        });
        Odds { dictionary, learned, situation }
    }

    fn readings(&self) -> &Readings {
        self.readings.get_or_init(|| match self.pending() {
            [] => Readings::default(),
            keys => Readings::new(self.odds(), keys, self.trail.place()),
        })
    }

    fn suggested(&self) -> Option<WordId> {
        let (keys, dictionary) = (self.pending(), &self.trail.dictionary);
        if dictionary.words_left(self.trail.place()) == 0 {
            return None;
        }
        let mut passed = Vec::new();
        let mut last = None;
        for (depth, suggestion) in self.suggestions.iter().enumerate() {
            passed.extend(last);
            last = *suggestion
                .get_or_init(|| suggestion::choose(self.odds(), &keys[..depth], &passed));
        }
        last
    }
}

impl Engine for Smart {
    fn press(&mut self, key: Key) -> Outcome {
        if !key.has_letters() {
            return enter_shown(self);
        }
        self.trail.push(key);
        self.keys_changed();
        Outcome::Pending
    }

    fn advance(&mut self) -> Outcome {
        let Some(word) = self.suggestion() else { return Outcome::Ignored };
        self.set_pending(&[]);
        Outcome::Entered(word)
    }

    fn pending(&self) -> &[Key] {
        self.trail.keys()
    }

    fn set_pending(&mut self, keys: &[Key]) {
        if keys != self.pending() {
            let kept = self.pending().iter().zip(keys).take_while(|(old, new)| old == new).count();
            self.suggestions.truncate(kept + 1);
            self.trail.follow(keys);
            self.keys_changed();
        }
    }

    fn candidate_count(&self) -> usize {
        self.readings().len()
    }

    fn candidates(&self, positions: Range<usize>) -> Vec<Candidate> {
        let (dictionary, readings) = (&self.trail.dictionary, self.readings());
        positions.map_while(|position| readings.candidate(dictionary, position)).collect()
    }

    fn selection(&self) -> usize {
        self.trail.selection()
    }

    fn select(&mut self, position: usize) {
        self.trail.select(position, self.candidate_count());
    }

    fn suggestion(&self) -> Option<String> {
        self.suggested().map(|id| self.trail.dictionary.text(id))
    }

    fn set_context(&mut self, before: &str) {
        let context = Context::of(before);
        if context != self.context {
            self.context = context;
            self.think_again();
        }
    }
}
