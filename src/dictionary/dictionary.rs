//! A language's words, with its context model and the rest of its pack.

use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use super::index::{Index, WordId, WordTable};
use super::list::WordList;
use super::model::Model;
use super::pack::{Emoji, Pack};
use super::weight::Weight;
use super::word_set::{Base, WordSet};
use crate::keypad::{Language, Layout};

/// The words that the engines predict from. It never changes, and a clone shares its memory.
///
/// ```
/// use ninekey::{Dictionary, Language};
///
/// let english = Dictionary::builtin(Language::English);
/// assert!(english.contains("London"));
///
/// let tiny = Dictionary::from_words(Language::English.layout(), [("tea", 3), ("sea", 1)]);
/// assert_eq!(tiny.word_count(), 2);
/// ```
#[derive(Clone)]
pub struct Dictionary {
    pub(super) words: WordSet,
    pub(super) model: Option<Arc<Model>>,
    /// The language's pack, whose slurs and emoji hold whether or not its words are included.
    pub(super) pack: Option<Pack>,
    /// The user has changed the words since they were read.
    #[cfg(feature = "cli")]
    pub(super) is_edited: bool,
}

/// The engines make all their look-ups through the dictionary.
#[doc(hidden)]
impl Deref for Dictionary {
    type Target = WordSet;

    fn deref(&self) -> &WordSet {
        &self.words
    }
}

impl Dictionary {
    /// Indexes words with their weights. Repeats add up. A word is left out if it has more than
    /// 100 letters or the layout cannot type it.
    pub fn from_words<S: AsRef<str>>(
        layout: Layout,
        words: impl IntoIterator<Item = (S, u64)>,
    ) -> Dictionary {
        let mut list = WordList::new(&layout);
        for (word, weight) in words {
            let _ = list.push(word.as_ref(), Some(weight.into()));
        }
        Dictionary::from_lists(layout, None, vec![list])
    }

    /// Indexes lists made for `layout`. Beside a pack's words, each is scaled so that its
    /// heaviest word weighs as much as the pack's 1,000th.
    pub(crate) fn from_lists(
        layout: Layout,
        builtin: Option<Dictionary>,
        lists: Vec<WordList>,
    ) -> Dictionary {
        let mut all = WordList::new(&layout);
        let (model, pack) = builtin.clone().map_or((None, None), |words| (words.model, words.pack));
        match builtin {
            None => lists.into_iter().for_each(|list| all.append(list)),
            Some(builtin) if lists.is_empty() && builtin.layout().is_same_as(&layout) => {
                return builtin;
            }
            Some(builtin) => {
                let index = &builtin.base.index;
                push_scaled(&mut all, &index.words, builtin.layout(), 1.0);
                for words in lists.into_iter().map(WordList::into_table) {
                    let heaviest = (0..words.len()).map(|id| words.weight(id)).max().unwrap_or(0);
                    let factor = index.everyday_weight() as f64 / heaviest.max(1) as f64;
                    push_scaled(&mut all, &words, &layout, factor);
                }
            }
        }
        #[cfg(feature = "cli")]
        let weight_exponent = all.unit().0;
        let index = Index::build(all.into_table(), &layout, false);
        let base = Arc::new(Base {
            layout,
            index,
            is_from_pack: false,
            #[cfg(feature = "cli")]
            weight_exponent,
        });
        Dictionary {
            words: WordSet { base, personal: None },
            model,
            pack,
            #[cfg(feature = "cli")]
            is_edited: false,
        }
    }

    /// The same dictionary with these words added and hidden, instead of any that were before.
    pub(crate) fn with_personal<'a>(
        &self,
        own: impl IntoIterator<Item = &'a str>,
        hidden: impl IntoIterator<Item = &'a str>,
    ) -> Dictionary {
        Dictionary { words: self.words.with_layer(own, hidden), ..self.clone() }
    }

    /// The layout that the words are typed on.
    pub fn layout(&self) -> &Layout {
        &self.base.layout
    }

    /// The number of words. Spellings with the same letters (`essen`, `Essen`) count once.
    pub fn word_count(&self) -> usize {
        self.words_left(self.root())
    }

    /// Whether the dictionary holds exactly this spelling.
    pub fn contains(&self, word: &str) -> bool {
        self.find(word).is_some()
    }

    /// The context model of the pack whose words this dictionary is or includes.
    pub(crate) fn model(&self) -> Option<&Arc<Model>> {
        self.model.as_ref()
    }

    /// The emoji with their names in the language. There are none without a pack that has them.
    pub(crate) fn emoji(&self) -> &[Emoji] {
        self.pack.as_ref().map_or(&[], Pack::emoji)
    }

    /// Whether a word must never be suggested. A pack's index marks its own slurs, and
    /// words from anywhere else are looked up.
    pub(crate) fn is_slur(&self, id: WordId) -> bool {
        let is_marked = self.base.is_from_pack && !self.is_own(id);
        self.is_blocked(id) || !is_marked && self.is_slur_text(&self.text(id))
    }

    /// Without a pack, checks the English and Russian slur lists.
    pub(super) fn is_slur_text(&self, word: &str) -> bool {
        match &self.pack {
            Some(pack) => pack.blocks(word),
            None => Language::ALL.into_iter().any(|language| Pack::of(language).blocks(word)),
        }
    }
}

fn push_scaled(list: &mut WordList, words: &WordTable, layout: &Layout, factor: f64) {
    for id in 0..words.len() {
        let (word, weight) = (words.word(id), Weight::from_f64(words.weight(id) as f64 * factor));
        // A built-in word that another layout cannot type is of no use there.
        let _ = list.push_marked(&word.text(layout), Some(weight), word.is_blocked());
    }
}

impl fmt::Debug for Dictionary {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Dictionary({}, {} words)", self.layout().name(), self.word_count())
    }
}
