//! Indexed words with the user's own laid over them, and the look-ups that the engines make.
//! No look-up goes through all the words.

use std::cmp::{Ordering, Reverse};
use std::collections::{BinaryHeap, HashSet};
use std::ops::Range;
use std::sync::Arc;

use super::index::table::Table;
use super::index::tree;
use super::index::words::{Record, WordId, WordTable, rows_within};
use super::index::{Branch, Index};
use super::list::{MAX_LETTERS, WordList};
use super::weight::Unit;
use crate::keypad::{Key, Layout, Letter};

/// The words of a [`Dictionary`](super::Dictionary), without its context model and pack.
#[derive(Clone)]
pub struct WordSet {
    pub(super) base: Arc<(Layout, Index, Origin)>,
    pub(super) personal: Option<Arc<Personal>>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Origin {
    /// The ids are those of the pack's model, its slurs are marked, and its weights are whole.
    Pack,
    /// Lists whose weights count in this unit. The user may have changed them since they were read.
    Lists { unit: Unit, is_edited: bool },
}

/// The user's own and hidden words: a thin layer over an index, so that neither rebuilds it.
/// Its lists of ids are sorted.
pub(super) struct Personal {
    /// Spellings that the index lacks. Their ids go on where the index's end.
    pub(super) own: WordTable,
    /// The index's hidden spellings.
    pub(super) hidden: Vec<WordId>,
    /// One spelling of each word that `own` adds, by position in `own`.
    pub(super) gained: Vec<WordId>,
    /// One spelling of each of the index's words that has no spelling left.
    pub(super) lost: Vec<WordId>,
    /// In lower case. Joined words have no ids, so they are hidden by these.
    pub(super) hidden_words: HashSet<String>,
}

fn within(ids: &[WordId], range: Range<WordId>) -> &[WordId] {
    &ids[rows_within(0..ids.len(), |at| ids[at], range)]
}

/// Where some keys lead in the word set that made it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Place {
    pub(super) branch: Branch,
    /// Start and end among the user's own words.
    own: (usize, usize),
}

impl Place {
    /// The number of keys.
    pub(crate) fn depth(self) -> usize {
        self.branch.depth
    }

    fn own(self) -> Range<usize> {
        self.own.0..self.own.1
    }
}

impl WordSet {
    pub(super) fn new(layout: &Layout, index: [Table; 8], origin: Origin) -> WordSet {
        WordSet { base: Arc::new((layout.clone(), Index::new(index), origin)), personal: None }
    }

    pub(super) fn of_list(list: WordList, is_edited: bool) -> WordSet {
        let (layout, (table, unit)) = (list.layout.clone(), list.into_table());
        WordSet::new(&layout, tree::build(table, false), Origin::Lists { unit, is_edited })
    }

    pub(crate) fn layout(&self) -> &Layout {
        &self.base.0
    }

    pub(super) fn index(&self) -> &Index {
        &self.base.1
    }

    pub(super) fn origin(&self) -> Origin {
        self.base.2
    }

    /// Whether it is a pack's words, apart from the user's own and hidden ones.
    pub(crate) fn is_pack(&self) -> bool {
        self.origin() == Origin::Pack
    }

    /// A weight as a part of the weight of all words.
    pub(crate) fn share(&self, weight: u128) -> f64 {
        weight as f64 / self.index().total_weight(self.index().root()).max(1) as f64
    }

    /// The place of no keys.
    pub(crate) fn root(&self) -> Place {
        let own = self.personal.as_ref().map_or(0, |personal| personal.own.len());
        Place { branch: self.index().root(), own: (0, own) }
    }

    #[inline(always)]
    pub(crate) fn step(&self, from: Place, key: Key) -> Place {
        let own = self.narrow_own(from, key.digit());
        Place { branch: self.index().step(from.branch, key), own: (own.start, own.end) }
    }

    pub(crate) fn place(&self, keys: &[Key]) -> Place {
        keys.iter().fold(self.root(), |place, &key| self.step(place, key))
    }

    /// How many words start with the keys, counting the spellings of one word once.
    #[inline]
    pub(crate) fn words_left(&self, place: Place) -> usize {
        let count = self.index().word_count(place.branch);
        self.personal.as_ref().map_or(count, |personal| {
            let lost = within(&personal.lost, place.branch.ids()).len();
            (count + within(&personal.gained, place.own()).len()).saturating_sub(lost)
        })
    }

    /// The spellings on exactly the keys: alphabetically, those of one word heaviest first, and
    /// blocked ones last.
    #[inline]
    pub(crate) fn exact(&self, place: Place) -> impl Iterator<Item = WordId> + use<> {
        let (stored, own) = (self.index().exact(place.branch), self.narrow_own(place, 0));
        if own.is_empty() && self.hidden(stored.clone()).is_empty() {
            return stored.chain(Vec::new());
        }
        let mut ids: Vec<_> = self.visible(stored, own).collect();
        let rank = |id| (self.is_blocked(id), self.record(id).letters(), self.spelling_rank(id));
        sort_ids(&mut ids, &|a, b| rank(a).cmp(&rank(b)));
        (0..0).chain(ids)
    }

    /// The spellings that have the letters of `word`, heaviest first. Only an own word has those
    /// of a text with digits or marks.
    pub(crate) fn spellings(&self, word: &str) -> impl Iterator<Item = WordId> + use<'_> {
        let mut letters = Vec::with_capacity(word.len());
        let is_word = self.layout().encode(word, &mut letters).is_ok()
            && (1..=MAX_LETTERS).contains(&letters.len());
        if !is_word {
            letters = letters_of(word, self.layout());
        }
        let keys = letters.iter().map(|&letter| self.layout().key(letter));
        let ids = self.exact(keys.fold(self.root(), |place, key| self.step(place, key)));
        ids.filter(move |&id| (is_word || self.is_own(id)) && self.record(id).letters() == letters)
    }

    /// The id of exactly this spelling.
    pub(crate) fn find(&self, word: &str) -> Option<WordId> {
        self.spellings(word).find(|&id| self.text(id) == word)
    }

    /// How the dictionary spells a word of a text. A capital that opens a sentence tells nothing.
    pub(crate) fn spelling_of(&self, word: &str, opens_sentence: bool) -> Option<String> {
        let lower = self.layout().lowercase(word);
        let spellings = self.spellings(word).map(|id| self.text(id));
        let same = spellings.filter(|spelling| self.layout().lowercase(spelling) == lower);
        same.min_by_key(|spelling| opens_sentence || spelling != word)
    }

    /// The index's spellings that start with the keys and go on, hidden ones included.
    pub(crate) fn longer_than(&self, place: Place) -> Range<WordId> {
        self.index().exact(place.branch).end..place.branch.ids().end
    }

    /// Every spelling that starts with the keys. It is long unless few words are left.
    pub(crate) fn all_under(&self, place: Place) -> impl Iterator<Item = WordId> {
        self.visible(place.branch.ids(), place.own())
    }

    /// The user's own words that start with the keys.
    pub(crate) fn own_under(&self, place: Place) -> Range<WordId> {
        self.own_ids(place.own())
    }

    /// The spellings that start with the keys, heaviest first. Each costs a few steps of a
    /// best-first search, in which a branch waits with the weight of its heaviest word.
    pub(crate) fn heaviest(&self, place: Place) -> impl Iterator<Item = WordId> {
        // Words are numbered by their ids, and branches from the greatest number down. So on equal
        // weights the words come first and then the newest branch, and the search goes straight down.
        let word = |id| (self.weight(id), Reverse(id));
        let mut heap: BinaryHeap<_> = self.own_under(place).map(word).collect();
        let (index, mut reached, mut waiting) = (self.index(), vec![place.branch], Vec::new());
        std::iter::from_fn(move || {
            loop {
                for branch in reached.drain(..) {
                    if let Some(weight) = index.stored_heaviest(branch) {
                        heap.push((weight, Reverse(usize::MAX - waiting.len())));
                        waiting.push(branch);
                    } else {
                        heap.extend(self.visible(branch.ids(), 0..0).map(word));
                    }
                }
                let (_, Reverse(number)) = heap.pop()?;
                let Some(&branch) = waiting.get(usize::MAX - number) else { return Some(number) };
                heap.extend(self.visible(index.exact(branch), 0..0).map(word));
                reached.extend(Key::LETTERS.iter().map(|&key| index.step(branch, key)));
            }
        })
    }

    /// The weight of all the words that start with the keys.
    #[inline]
    pub(crate) fn total_weight(&self, place: Place) -> u128 {
        let hidden: u128 = self.hidden(place.branch.ids()).iter().map(|&id| self.weight(id)).sum();
        let own = place.own().len() as u128 * self.everyday_weight();
        self.index().total_weight(place.branch) - hidden + own
    }

    #[inline]
    pub(crate) fn text(&self, id: WordId) -> String {
        self.record(id).text(self.layout())
    }

    #[inline]
    pub(crate) fn key_count(&self, id: WordId) -> usize {
        self.record(id).letters().len()
    }

    #[inline]
    pub(crate) fn start_of(&self, id: WordId, depth: usize) -> &[Letter] {
        &self.record(id).letters()[..depth]
    }

    #[inline]
    pub(crate) fn weight(&self, id: WordId) -> u128 {
        if self.is_own(id) { self.everyday_weight() } else { self.index().words.weight(id) }
    }

    /// What each of the user's own words weighs.
    pub(super) fn everyday_weight(&self) -> u128 {
        self.index().everyday_weight().max(1)
    }

    pub(crate) fn is_blocked(&self, id: WordId) -> bool {
        self.record(id).is_blocked()
    }

    pub(crate) fn is_hidden(&self, id: WordId) -> bool {
        self.personal.as_ref().is_some_and(|personal| personal.hidden.binary_search(&id).is_ok())
    }

    pub(crate) fn is_own(&self, id: WordId) -> bool {
        id >= self.index().words.len()
    }

    /// Orders the spellings of one word as the index does.
    pub(crate) fn spelling_rank(&self, id: WordId) -> impl Ord + '_ {
        (Reverse(self.weight(id)), self.record(id).plainness())
    }

    #[inline]
    pub(super) fn record(&self, id: WordId) -> Record<'_> {
        let words = &self.index().words;
        match &self.personal {
            Some(personal) if self.is_own(id) => personal.own.word(id - words.len()),
            _ => words.word(id),
        }
    }

    #[inline]
    pub(super) fn hidden(&self, ids: Range<WordId>) -> &[WordId] {
        self.personal.as_ref().map_or(&[], |personal| within(&personal.hidden, ids))
    }

    fn own_ids(&self, own: Range<usize>) -> Range<WordId> {
        self.index().words.len() + own.start..self.index().words.len() + own.end
    }

    #[inline]
    fn narrow_own(&self, place: Place, key: u8) -> Range<usize> {
        let Some(personal) = &self.personal else { return 0..0 };
        personal.own.narrow(place.own(), place.depth(), key)
    }

    fn visible(&self, stored: Range<WordId>, own: Range<usize>) -> impl Iterator<Item = WordId> {
        stored.filter(|&id| !self.is_hidden(id)).chain(self.own_ids(own))
    }
}

/// Equals stay in the order of their ids. One sort serves every order, since each takes long to compile.
pub(super) fn sort_ids(ids: &mut [WordId], order: &dyn Fn(WordId, WordId) -> Ordering) {
    ids.sort_unstable_by(|&a, &b| order(a, b).then(a.cmp(&b)));
}

/// The letters under which a text is kept. One with no key at all, such as `:-)`, lies on key 2.
pub(super) fn letters_of(text: &str, layout: &Layout) -> Vec<Letter> {
    let mut letters = layout.own_letters(text);
    letters.truncate(MAX_LETTERS);
    if letters.is_empty() { layout.own_letters("2") } else { letters }
}
