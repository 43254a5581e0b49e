//! Words and their weights, indexed by keys.

mod catalog;
mod edit;
mod index;
mod joins;
mod learned;
mod leb128;
mod list;
mod lookup;
mod model;
mod pack;
mod personal;
mod prefixes;
mod prose;
mod read;
mod samples;
mod second;
mod survey;
#[cfg(test)]
mod tests;
mod weight;

use std::sync::Arc;

pub(crate) use catalog::Catalog;
pub(crate) use edit::MAX_EDITED;
use index::Index;
pub(crate) use index::WordId;
pub(crate) use joins::Joined;
pub(crate) use learned::{ContextKeys, Learned};
pub(crate) use list::{MAX_LETTERS, WordError, WordList};
pub(crate) use lookup::Place;
use model::Model;
pub(crate) use model::{Forecast, Token};
pub use pack::Pack;
#[cfg(fuzzing)]
pub(crate) use pack::damage as pack_damage;
pub(crate) use pack::{Emoji, ModelSource, PackSources};
use personal::Personal;
pub(crate) use personal::own_word;
pub(crate) use prose::words_of;
pub(crate) use read::{WordSources, with_declared_encoding};
pub(crate) use samples::{SAMPLES, Sample};
pub(crate) use survey::ExactWeight;
pub(crate) use weight::Weight;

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
    base: Arc<Base>,
    personal: Option<Arc<Personal>>,
    model: Option<Arc<Model>>,
    /// The language's pack, whose slurs and emoji hold whether or not its words are included.
    pack: Option<Pack>,
    /// The user has changed the words since they were read.
    is_edited: bool,
}

struct Base {
    layout: Layout,
    index: Index,
    is_only_builtin: bool,
    /// The weights count in this power of ten.
    weight_exponent: i32,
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
                push_scaled(&mut all, index.words(), builtin.layout(), 1.0);
                for words in lists.into_iter().map(WordList::into_table) {
                    let heaviest = (0..words.len()).map(|id| words.weight(id)).max().unwrap_or(0);
                    let factor = index.everyday_weight() as f64 / heaviest.max(1) as f64;
                    push_scaled(&mut all, &words, &layout, factor);
                }
            }
        }
        let weight_exponent = all.unit().0;
        let index = Index::build(all.into_table(), &layout);
        let base = Base { layout, index, is_only_builtin: false, weight_exponent };
        Dictionary { model, pack, ..Dictionary::new(base) }
    }

    /// A pack's words, without their model.
    fn of_pack_index(layout: Layout, index: Index) -> Dictionary {
        Dictionary::new(Base { layout, index, is_only_builtin: true, weight_exponent: 0 })
    }

    fn new(base: Base) -> Dictionary {
        Dictionary {
            base: Arc::new(base),
            personal: None,
            model: None,
            pack: None,
            is_edited: false,
        }
    }

    fn with_pack(self, pack: Option<Pack>) -> Dictionary {
        Dictionary { pack, ..self }
    }

    /// The same dictionary with these words added and hidden, instead of any that were before.
    /// The cost depends on their number alone.
    pub(crate) fn with_personal<'a>(
        &self,
        own: impl IntoIterator<Item = &'a str>,
        hidden: impl IntoIterator<Item = &'a str>,
    ) -> Dictionary {
        let plain = Dictionary { personal: None, ..self.clone() };
        Dictionary { personal: Personal::over(&plain, own, hidden).map(Arc::new), ..plain }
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

    /// Whether a word must never be brought up unasked. A pack's index marks its own slurs, and
    /// words from anywhere else are looked up.
    pub(crate) fn is_slur(&self, id: WordId) -> bool {
        let is_marked = self.is_only_builtin() && !self.is_own(id);
        self.is_blocked(id) || !is_marked && self.is_slur_text(&self.text(id))
    }

    /// Words of no known language are held against the lists that every build has.
    fn is_slur_text(&self, word: &str) -> bool {
        match &self.pack {
            Some(pack) => pack.blocks(word),
            None => Language::ALL.into_iter().any(|language| Pack::of(language).blocks(word)),
        }
    }

    /// Whether ids below the user's own words are those of the pack, and so of its model.
    pub(crate) fn is_only_builtin(&self) -> bool {
        self.base.is_only_builtin
    }

    /// Whether it is a pack's words with nothing added or hidden.
    pub(crate) fn is_plain_builtin(&self) -> bool {
        self.is_only_builtin() && self.personal.is_none()
    }
}

fn push_scaled(list: &mut WordList, words: &index::WordTable, layout: &Layout, factor: f64) {
    for id in 0..words.len() {
        let (word, weight) = (words.word(id), Weight::from_f64(words.weight(id) as f64 * factor));
        // A built-in word that another layout cannot type is of no use there.
        let _ = list.push_marked(&word.text(layout), Some(weight), word.is_blocked());
    }
}

impl std::fmt::Debug for Dictionary {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "Dictionary({}, {} words)", self.layout().name(), self.word_count())
    }
}
