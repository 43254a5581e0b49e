//! Smart mode: words ranked by their context, a suggestion, corrections and revisions.

pub(super) mod candidates;
pub(super) mod lattice;
mod lookahead;
mod odds;
#[cfg(test)]
#[cfg(feature = "cli")]
mod scorer_tests;
pub(super) mod sentence;
pub(super) mod slips;
#[cfg(test)]
mod tests;
mod user_counts;

use std::fmt;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use self::candidates::CandidateList;
use self::lattice::Slot;
use self::odds::{Knowledge, Odds};
use self::sentence::Revision;
use self::user_counts::Smoothing;
use super::context::Context;
use super::interface::{Candidate, Engine, Outcome, enter_shown};
use super::pending::PendingKeys;
use super::scorer::{MAX_CONTEXT_BYTES, NextWords, Scorer};
use crate::dictionary::{Dictionary, Learned, MAX_LETTERS};
use crate::keypad::{Case, Key, Language, last_bytes};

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
#[derive(Clone)]
pub struct Smart {
    pending: PendingKeys,
    known: Arc<Knowledge>,
    pub(super) context: Context,
    /// Words that lead on their keys here, such as `com` after `example.`.
    expected: Vec<String>,
    /// Whether the word will get a capital, if it opens a sentence.
    has_capital: bool,
    scorer: Option<Arc<dyn Scorer>>,
    /// The end of the text before the word.
    text: String,
    /// These four are worked out when first asked for, and kept while they hold. So a scorer's
    /// late answer changes nothing until a letter key asks for it again.
    next_words: OnceLock<Option<Arc<NextWords>>>,
    odds: OnceLock<Odds>,
    list: OnceLock<CandidateList>,
    /// The suggestion after no keys, after one, and so on.
    suggestions: Vec<OnceLock<Option<String>>>,
}

impl Smart {
    /// An engine with no keys pending, at the start of a text.
    pub fn new(dictionary: Dictionary) -> Smart {
        Smart {
            context: Context::new("", dictionary.layout()),
            expected: Vec::new(),
            pending: PendingKeys::new(dictionary.clone()),
            known: Knowledge::new(dictionary, Arc::default(), true),
            scorer: None,
            text: String::new(),
            next_words: OnceLock::new(),
            has_capital: true,
            odds: OnceLock::new(),
            list: OnceLock::new(),
            suggestions: vec![OnceLock::new()],
        }
    }

    /// Changes the words, and drops the pending keys.
    pub(crate) fn set_dictionary(&mut self, dictionary: Dictionary) {
        self.pending = PendingKeys::new(dictionary.clone());
        self.known =
            Knowledge::new(dictionary, self.known.learned.clone(), self.known.is_correcting);
        self.read_text();
    }

    /// Changes the learned counts.
    pub(crate) fn learn(&mut self, change: impl FnOnce(&mut Learned)) {
        // The odds go first, or their share in the counts would make this copy them.
        self.reset_odds();
        change(Arc::make_mut(&mut Arc::make_mut(&mut self.known).learned));
    }

    /// Sets whether a word one slipped key away may be offered, or revised to.
    pub fn set_correcting(&mut self, is_correcting: bool) {
        Arc::make_mut(&mut self.known).is_correcting = is_correcting;
        self.list.take();
    }

    pub(crate) fn set_case(&mut self, case: Case) {
        let has_capital = case != Case::Lower;
        if std::mem::replace(&mut self.has_capital, has_capital) != has_capital {
            self.list.take();
        }
    }

    /// Gives Smart a language model.
    #[cfg(any(feature = "model", all(test, feature = "cli")))]
    pub(crate) fn set_scorer(&mut self, scorer: Arc<dyn Scorer>) {
        self.scorer = Some(scorer);
        self.read_text();
    }

    /// Lets a scorer that never waits work out what the next press will need. `window` gives the
    /// settled text and the unsettled words, if words are revised.
    pub(crate) fn look_ahead(&self, window: impl Fn() -> Option<(String, Vec<Slot>)>) {
        let Some(scorer) = self.scorer() else { return };
        let keys = || self.pending().to_vec();
        let slot = |word, is_fixed| Slot { keys: keys(), word, after: " ".into(), is_fixed };
        scorer.look_ahead(&mut || {
            let (known, text, window) = (self.known.clone(), self.text.clone(), window());
            let shown = self.shown().map(|shown| slot(shown.text, self.selection() > 0));
            let next = [shown, self.suggestion().map(|word| slot(word, true))];
            Box::new(move |scorer| lookahead::look_ahead(&known, scorer, &text, window, next))
        });
    }

    pub(crate) fn learned(&self) -> &Learned {
        &self.known.learned
    }

    /// The words of a window that should change. The window follows the settled text `before` and
    /// lies within one sentence, which it closes if `has_ended`. The pending keys play no part.
    pub(crate) fn revise(&self, before: &str, window: &[Slot], has_ended: bool) -> Vec<Revision> {
        sentence::revise(&self.known, self.scorer(), (before, window), has_ended)
    }

    /// It serves English, and not the words of a file alone, which may be in any language.
    pub(crate) fn scorer(&self) -> Option<&dyn Scorer> {
        let dictionary = &self.pending.dictionary;
        let is_english = || dictionary.layout().name() == Language::English.code();
        self.scorer.as_deref().filter(|_| dictionary.model.is_some() && is_english())
    }

    fn read_text(&mut self) {
        let layout = self.pending.dictionary.layout();
        self.context = Context::new(&self.text, layout);
        self.expected = layout.expected_words(&self.text).into_iter().map(str::to_owned).collect();
        self.next_words.take();
        self.reset_odds();
    }

    fn reset_odds(&mut self) {
        self.odds.take();
        self.suggestions.clear();
        self.keys_changed();
    }

    fn keys_changed(&mut self) {
        self.list.take();
        self.suggestions.resize(self.pending().len().min(MAX_LETTERS) + 1, OnceLock::new());
    }

    pub(super) fn odds(&self) -> &Odds {
        self.odds.get_or_init(|| {
            let words = self.context.words.iter();
            let before: Vec<_> =
                words.map(|word| (self.known.tokens_of_text(word), &**word)).collect();
            let mut odds = self.known.odds_after(&before, Smoothing::USUAL);
            let next_words = self.next_words.get_or_init(|| self.scorer()?.next_words(&self.text));
            (odds.opens_sentence, odds.next_words) =
                (self.context.opens_sentence, next_words.clone());
            odds
        })
    }

    pub(super) fn list(&self) -> &CandidateList {
        self.list.get_or_init(|| {
            let (keys, layout) = (self.pending(), self.pending.dictionary.layout());
            if keys.is_empty() {
                return CandidateList::default();
            }
            let (odds, place) = (self.odds(), self.pending.place());
            let mut list = CandidateList::new(odds, keys, place, self.known.is_correcting);
            if self.context.opens_sentence && self.has_capital {
                list.drop_same_with_capital(odds);
            }
            let is_on_keys = |word: &&String| layout.keys_of(word).is_some_and(|own| own == keys);
            self.expected
                .iter()
                .filter(is_on_keys)
                .take(1)
                .for_each(|word| list.lead_with(word, odds));
            list
        })
    }
}

impl fmt::Debug for Smart {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Smart({:?}, {:?})", self.pending, self.context)
    }
}

impl Engine for Smart {
    fn press(&mut self, key: Key) -> Outcome {
        if !key.has_letters() {
            return enter_shown(self);
        }
        if self.scorer().is_some() && matches!(self.next_words.get(), Some(None)) {
            self.next_words.take();
            self.odds.take();
        }
        self.pending.push(key);
        self.keys_changed();
        Outcome::Pending
    }

    fn advance(&mut self) -> Outcome {
        let Some(word) = self.suggestion() else { return Outcome::Ignored };
        self.set_pending(&[]);
        Outcome::Entered(word)
    }

    fn pending(&self) -> &[Key] {
        self.pending.keys()
    }

    fn set_pending(&mut self, keys: &[Key]) {
        if keys != self.pending() {
            let kept = self.pending().iter().zip(keys).take_while(|(old, new)| old == new).count();
            self.suggestions.truncate(kept + 1);
            self.pending.follow(keys);
            self.keys_changed();
        }
    }

    fn candidate_count(&self) -> usize {
        self.list().len()
    }

    fn candidates(&self, positions: Range<usize>) -> Vec<Candidate> {
        let positions = positions.start..positions.end.min(self.list().len());
        positions.map(|position| self.list().candidate(self.odds(), position)).collect()
    }

    fn selection(&self) -> usize {
        self.pending.selection()
    }

    fn select(&mut self, position: usize) {
        self.pending.select(position, self.candidate_count());
    }

    fn suggestion(&self) -> Option<String> {
        let (keys, dictionary) = (self.pending(), &self.pending.dictionary);
        let goes_on = |place| dictionary.words_left(place) > 0;
        let after_elision = || dictionary.after_elisions(keys).iter().any(|after| goes_on(after.1));
        if !goes_on(self.pending.place()) && !after_elision() {
            return None;
        }
        let (mut passed, mut last) = (Vec::new(), None::<&String>);
        for (depth, suggestion) in self.suggestions.iter().enumerate() {
            passed.extend(last.map(|word| dictionary.layout().lowercase(word)));
            last =
                suggestion.get_or_init(|| self.odds().suggestion(&keys[..depth], &passed)).as_ref();
        }
        last.cloned()
    }

    fn set_context(&mut self, before: &str) {
        let text = last_bytes(before, MAX_CONTEXT_BYTES);
        if text != self.text {
            text.clone_into(&mut self.text);
            self.read_text();
        }
    }
}
