//! A language's words, with its context model and the rest of its pack.

use std::fmt;
use std::ops::Deref;
use std::path::Path;
use std::sync::Arc;

use super::index::table::{Table, Widths};
use super::index::tree;
use super::index::words::{WordId, WordTable};
use super::list::WordList;
use super::model::{Model, counted, mixed, neural, trained};
use super::pack::archive::Section;
use super::pack::{Emoji, Pack, read_words};
use super::weight::Weight;
use super::word_set::{Origin, WordSet};
use crate::input::Error;
use crate::keypad::{Language, Layout};

/// The tables of an index, and those of its model.
type Expanded = ([(Widths, &'static [u8]); 8], [(Widths, &'static [u8]); 10]);

static EXPANDED: [Expanded; Language::ALL.len()] =
    [include!(concat!(env!("OUT_DIR"), "/en.rs")), include!(concat!(env!("OUT_DIR"), "/ru.rs"))];

/// What the weights of two languages add up to.
const MIXED_WEIGHT: f64 = 1e11;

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
    /// The context model of the pack whose words this dictionary is or includes.
    pub(crate) model: Option<Arc<Model>>,
    /// The language's pack, whose slurs and emoji hold whether or not its words are included.
    pub(super) pack: Option<Pack>,
}

/// The engines make all their look-ups through the dictionary.
#[doc(hidden)]
impl Deref for Dictionary {
    type Target = WordSet;

    fn deref(&self) -> &WordSet {
        &self.words
    }
}

impl Pack {
    /// Indexes the words and opens the model, which takes some hundredths of a second.
    ///
    /// # Errors
    /// The words or the model are damaged in a way that the checksum did not show.
    pub fn open(&self) -> Result<Dictionary, Error> {
        let opened = self.0.expanded.map_or_else(|| self.expand(), |l| Ok(Dictionary::builtin(l)));
        opened.map_err(|cause| {
            Error::invalid(cause).in_any_file(self.file().map(Path::to_owned).as_ref())
        })
    }

    fn expand(&self) -> Result<Dictionary, String> {
        let archive = &self.0.archive;
        let (table, weights) = read_words(&archive.unpack(Section::WORDS)?, self.layout())?;
        let mut tables = None;
        if archive.find(Section::TRAINED).is_some() {
            let laid_out = trained::lay_out(&archive.unpack(Section::TRAINED)?, &table, &weights);
            tables = Some(laid_out.map_err(|cause| Section::TRAINED.fault(&cause))?);
        }
        let words = WordSet::new(self.layout(), tree::build(table, true), Origin::Pack);
        let mut model = tables.map(|tables| neural::open(&words, tables));
        if model.is_none() && archive.find(Section::COUNTED).is_some() {
            let opened = counted::open(&words, &archive.unpack(Section::COUNTED)?);
            model = Some(opened.map_err(|cause| Section::COUNTED.fault(&cause))?);
        }
        Ok(Dictionary { words, model, pack: Some(self.clone()) })
    }
}

impl Dictionary {
    /// A language's built-in words. They are used in place, so this takes microseconds.
    pub fn builtin(language: Language) -> Dictionary {
        let ((index, model), pack) = (EXPANDED[language as usize], Pack::of(language));
        let table = |(widths, bytes): (_, &'static [u8])| Table::from_parts(widths, bytes.into());
        let words = WordSet::new(pack.layout(), index.map(table), Origin::Pack);
        let model = neural::open(&words, model.map(table));
        Dictionary { words, model: Some(model), pack: Some(pack) }
    }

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
        let Some(builtin) = builtin else {
            lists.into_iter().for_each(|list| all.append(list));
            return Dictionary { words: WordSet::of_list(all, false), model: None, pack: None };
        };
        if lists.is_empty() && builtin.layout().is_same_as(&layout) {
            return builtin;
        }
        push_scaled(&mut all, &builtin.index().words, builtin.layout(), 1.0);
        for (words, _) in lists.into_iter().map(WordList::into_table) {
            let heaviest = (0..words.len()).map(|id| words.weight(id)).max().unwrap_or(0);
            let factor = builtin.index().everyday_weight() as f64 / heaviest.max(1) as f64;
            push_scaled(&mut all, &words, &layout, factor);
        }
        Dictionary { words: WordSet::of_list(all, false), ..builtin }
    }

    /// These words and those of a second pack, on this layout, with how many it cannot type. A
    /// word that is harmless in this language stays so, even if the second one blocks it.
    pub(super) fn together_with(self, second: Dictionary) -> (Dictionary, usize) {
        let (mut list, mut untyped) = (WordList::keeping_capitals(self.layout()), 0);
        for (words, is_second) in [(&self, false), (&second, true)] {
            let part = mixed::PARTS[usize::from(is_second)];
            let scale = MIXED_WEIGHT * f64::from(part) * words.share(1);
            for id in words.all_under(words.root()) {
                let (text, is_blocked) = (words.text(id), words.is_blocked(id));
                if is_second && is_blocked && self.contains(&text) {
                    continue;
                }
                let is_blocked = is_blocked || is_second && self.is_slur_text(&text);
                let weight = if is_blocked { 0.0 } else { words.weight(id) as f64 * scale };
                let pushed =
                    list.push_marked(&text, Some((weight.ceil() as u64).into()), is_blocked);
                untyped += usize::from(pushed.is_err());
            }
        }
        let index = tree::build(list.into_table().0, false);
        let words = WordSet::new(self.layout(), index, Origin::Pack);
        let model = mixed::open(&words, [(self.words, self.model), (second.words, second.model)]);
        (Dictionary { words, model: Some(model), pack: self.pack }, untyped)
    }

    /// The layout that the words are typed on.
    pub fn layout(&self) -> &Layout {
        self.words.layout()
    }

    /// The number of words. Spellings with the same letters (`essen`, `Essen`) count once.
    pub fn word_count(&self) -> usize {
        self.words_left(self.root())
    }

    /// Whether the dictionary holds exactly this spelling.
    pub fn contains(&self, word: &str) -> bool {
        self.find(word).is_some()
    }

    /// The emoji with their names in the language. There are none without a pack that has them.
    pub(crate) fn emoji(&self) -> &[Emoji] {
        self.pack.as_ref().map_or(&[], Pack::emoji)
    }

    /// Whether a word must never be suggested. A pack's index marks its own slurs, and
    /// words from anywhere else are looked up.
    pub(crate) fn is_slur(&self, id: WordId) -> bool {
        let is_marked = self.origin() == Origin::Pack && !self.is_own(id);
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
