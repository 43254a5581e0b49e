//! The engine's state, and what each press does to it.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::cache::Cache;
use super::candidates::CandidateList;
use super::lookahead::Snapshot;
use super::odds::{ContextOdds, Odds, Sources};
use super::sentence::{self, Revision, Slot};
use super::suggestion;
use super::user_counts::Smoothing;
use super::word::{followed_by, tokens_of_text};
use crate::dictionary::{Dictionary, Learned, MAX_LETTERS, Token};
use crate::engine::context::Context;
use crate::engine::interface::{Candidate, Engine, Outcome, enter_shown};
use crate::engine::pending::PendingKeys;
use crate::engine::scorer::{MAX_CONTEXT_BYTES, NextWords, Scorer, last_bytes};
use crate::keypad::{Case, Key, Language};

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
    pending: PendingKeys,
    learned: Arc<Learned>,
    context: Context,
    /// Words that lead on their keys here, such as `com` after `example.`.
    expected: Vec<String>,
    cache: Cache,
    is_correcting: bool,
    /// Whether the word will get a capital, if it opens a sentence.
    has_capital: bool,
    scorer: Option<Arc<dyn Scorer>>,
    /// The end of the text before the word. It is kept only for a scorer.
    text: String,
    /// These four are worked out when first asked for, and kept while they hold. So a scorer's
    /// late answer changes nothing until a letter key asks for it again.
    next_words: OnceLock<Option<Arc<NextWords>>>,
    context_odds: OnceLock<ContextOdds>,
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
            pending: PendingKeys::new(dictionary),
            learned: Arc::default(),
            scorer: None,
            text: String::new(),
            next_words: OnceLock::new(),
            cache: Cache::default(),
            is_correcting: true,
            has_capital: true,
            context_odds: OnceLock::new(),
            list: OnceLock::new(),
            suggestions: vec![OnceLock::new()],
        }
    }

    /// Changes the words, and drops the pending keys.
    pub(crate) fn set_dictionary(&mut self, dictionary: Dictionary) {
        self.pending = PendingKeys::new(dictionary);
        self.cache = Cache::default();
        self.next_words.take();
        self.reset_odds();
    }

    /// Changes the learned counts.
    pub(crate) fn learn(&mut self, change: impl FnOnce(&mut Learned)) {
        change(Arc::make_mut(&mut self.learned));
        self.reset_odds();
    }

    /// Sets whether a word one slipped key away may be offered, or revised to.
    pub fn set_correcting(&mut self, is_correcting: bool) {
        self.is_correcting = is_correcting;
        self.list.take();
    }

    pub(crate) fn set_case(&mut self, case: Case) {
        let has_capital = case != Case::Lower;
        if std::mem::replace(&mut self.has_capital, has_capital) != has_capital {
            self.list.take();
        }
    }

    /// Gives Smart a language model. Tell it the text afterwards.
    #[cfg(any(feature = "model", all(test, feature = "cli")))]
    pub(crate) fn set_scorer(&mut self, scorer: Arc<dyn Scorer>) {
        self.scorer = Some(scorer);
        self.next_words.take();
        self.reset_odds();
    }

    /// Lets a scorer that never waits work out what the next press will need. `window` gives the
    /// settled text and the unsettled words, if words are revised.
    pub(crate) fn look_ahead(&self, window: impl Fn() -> Option<(String, Vec<Slot>)>) {
        let Some(scorer) = self.scorer() else { return };
        let slot = |word, is_fixed| Slot {
            keys: self.pending().to_vec(),
            word,
            after: " ".into(),
            is_fixed,
        };
        scorer.look_ahead(&mut || {
            let snapshot = Snapshot {
                dictionary: self.pending.dictionary.clone(),
                learned: self.learned.clone(),
                cache: self.cache.clone(),
                is_correcting: self.is_correcting,
                text: self.text.clone(),
                window: window(),
                shown: self.shown().map(|shown| slot(shown.text, self.selection() > 0)),
                suggested: self.suggestion().map(|word| slot(word, true)),
            };
            Box::new(move |scorer| snapshot.look_ahead(scorer))
        });
    }

    pub(crate) fn learned(&self) -> &Learned {
        &self.learned
    }

    /// The words that the pending keys are read after: at most two, in lower case.
    #[cfg(feature = "cli")]
    pub(crate) fn context_words(&self) -> &[String] {
        &self.context.words
    }

    /// The words of a window that should change. The window follows the settled text `before` and
    /// lies within one sentence, which it closes if `has_ended`. The pending keys play no part.
    pub(crate) fn revise(&self, before: &str, window: &[Slot], has_ended: bool) -> Vec<Revision> {
        sentence::revise(self.sources(), before, window, has_ended)
    }

    fn sources(&self) -> Sources<'_> {
        let Smart { learned, cache, is_correcting, .. } = self;
        Sources {
            dictionary: &self.pending.dictionary,
            learned,
            cache,
            is_correcting: *is_correcting,
            scorer: self.scorer(),
        }
    }

    /// It serves English, and not the words of a file alone, which may be in any language.
    pub(crate) fn scorer(&self) -> Option<&dyn Scorer> {
        let dictionary = &self.pending.dictionary;
        let is_english = || dictionary.layout().name() == Language::English.code();
        self.scorer.as_deref().filter(|_| dictionary.model().is_some() && is_english())
    }

    fn reset_odds(&mut self) {
        self.context_odds.take();
        self.suggestions.clear();
        self.keys_changed();
    }

    fn keys_changed(&mut self) {
        self.list.take();
        self.suggestions.resize(self.pending().len().min(MAX_LETTERS) + 1, OnceLock::new());
    }

    pub(super) fn odds(&self) -> Odds<'_> {
        let (dictionary, learned) = (&self.pending.dictionary, &self.learned);
        let context_odds = self.context_odds.get_or_init(|| {
            let next_words = self.next_words.get_or_init(|| self.scorer()?.next_words(&self.text));
            let words = self.context.words.iter().map(|word| tokens_of_text(dictionary, word));
            let forecast =
                self.cache.forecast(dictionary, words.fold([Token::Start; 2], followed_by));
            ContextOdds::new(dictionary, learned, forecast, Smoothing::USUAL, || {
                self.context.words.clone()
            })
            .at_cursor(self.context.opens_sentence, next_words.clone())
        });
        Odds { dictionary, learned, context_odds }
    }

    pub(super) fn list(&self) -> &CandidateList {
        self.list.get_or_init(|| match self.pending() {
            [] => CandidateList::default(),
            keys => {
                let (dictionary, place) = (&self.pending.dictionary, self.pending.place());
                let mut list = CandidateList::new(self.odds(), keys, place, self.is_correcting);
                if self.context.opens_sentence && self.has_capital {
                    list.drop_same_with_capital(dictionary);
                }
                list.led_by(&self.expected, keys, dictionary)
            }
        })
    }
}

impl Engine for Smart {
    fn press(&mut self, key: Key) -> Outcome {
        if !key.has_letters() {
            return enter_shown(self);
        }
        if self.scorer().is_some() && matches!(self.next_words.get(), Some(None)) {
            self.next_words.take();
            self.context_odds.take();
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
        let (dictionary, list) = (&self.pending.dictionary, self.list());
        positions.map_while(|position| list.candidate(dictionary, position)).collect()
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
            let choose = || suggestion::choose(self.odds(), &keys[..depth], &passed);
            last = suggestion.get_or_init(choose).as_ref();
        }
        last.cloned()
    }

    fn set_context(&mut self, before: &str) {
        let layout = self.pending.dictionary.layout();
        let (context, expected) = (Context::new(before, layout), layout.expected_words(before));
        let text = if self.scorer.is_some() { last_bytes(before, MAX_CONTEXT_BYTES) } else { "" };
        if context != self.context || expected != self.expected || text != self.text {
            text.clone_into(&mut self.text);
            self.next_words.take();
            self.expected = expected.into_iter().map(str::to_owned).collect();
            self.context = context;
            self.reset_odds();
        }
    }
}
