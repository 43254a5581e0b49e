//! Smart mode: words ranked by their context, a suggestion, corrections and revisions.

mod explanation;
mod habits;
mod odds;
mod readings;
mod sentence;
mod slips;
mod suggestion;
mod word;

use std::ops::Range;
use std::sync::OnceLock;

pub(crate) use explanation::WordOdds;
use habits::Doubt;
use odds::{Odds, Situation};
use readings::Readings;
use sentence::Cache;
pub(crate) use sentence::{Revision, Slot, UNSETTLED_WORDS};
pub(crate) use slips::are_neighbours;
use word::{followed_by, tokens_of_text};

use super::trail::Trail;
use super::{Candidate, Context, Engine, Outcome, enter_shown};
use crate::dictionary::{Dictionary, Learned, MAX_LETTERS, Token};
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
    suggestions: Vec<OnceLock<Option<String>>>,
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
            let words = self.context.words.iter().map(|word| tokens_of_text(dictionary, word));
            let forecast =
                self.cache.forecast(dictionary, words.fold([Token::Start; 2], followed_by));
            Situation::new(dictionary, learned, forecast, Doubt::USUAL, || {
                self.context.words.clone()
            })
            .opening_sentence(self.context.opens_sentence)
        });
        Odds { dictionary, learned, situation }
    }

    fn readings(&self) -> &Readings {
        self.readings.get_or_init(|| match self.pending() {
            [] => Readings::default(),
            keys => Readings::new(self.odds(), keys, self.trail.place()),
        })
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
        let (keys, dictionary) = (self.pending(), &self.trail.dictionary);
        let goes_on = |place| dictionary.words_left(place) > 0;
        let after_elision = || dictionary.after_elisions(keys).iter().any(|after| goes_on(after.1));
        if !goes_on(self.trail.place()) && !after_elision() {
            return None;
        }
        let (mut passed, mut last) = (Vec::new(), None::<&String>);
        for (depth, suggestion) in self.suggestions.iter().enumerate() {
            passed.extend(last.map(|word| dictionary.layout().lowercase(word)));
            let choose = || suggestion::choose(self.odds(), &keys[..depth], &passed);
            last = suggestion.get_or_init(choose).as_ref();
        }
        last.cloned()
    }

    fn set_context(&mut self, before: &str) {
        let context = Context::of(before);
        if context != self.context {
            self.context = context;
            self.think_again();
        }
    }
}
