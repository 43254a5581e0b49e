//! Indexed words with the user's own laid over them, and the look-ups that the engines make.
//! No look-up goes through all the words.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::ops::Range;
use std::sync::Arc;

use super::index::{Branch, Index, MAX_LETTERS, Record, WordId, WordTable};
use crate::keypad::{Key, Layout, Letter};

/// The words of a [`Dictionary`](super::Dictionary), without its context model and pack.
#[derive(Clone)]
pub struct WordSet {
    pub(super) base: Arc<Base>,
    pub(super) personal: Option<Arc<Personal>>,
}

pub(super) struct Base {
    pub(super) layout: Layout,
    pub(super) index: Index,
    /// The index is a pack's, so that its ids are those of the pack's model.
    pub(super) is_from_pack: bool,
    /// The weights count in this power of ten.
    #[cfg(feature = "cli")]
    pub(super) weight_exponent: i32,
}

/// The user's own and hidden words: a thin layer over an index, so that neither rebuilds it.
pub(super) struct Personal {
    /// Spellings that the index lacks. Their ids go on where the index's end.
    pub(super) own: WordTable,
    /// The index's hidden spellings.
    pub(super) hidden: SortedIds,
    /// One spelling of each word that `own` adds, by position in `own`.
    pub(super) gained: SortedIds,
    /// One spelling of each of the index's words that has no spelling left.
    pub(super) lost: SortedIds,
    /// In lower case. Joined words have no ids, so they are hidden by these.
    pub(super) hidden_words: HashSet<String>,
}

pub(super) struct SortedIds(pub(super) Vec<WordId>);

impl SortedIds {
    pub(super) fn new(ids: impl Iterator<Item = WordId>) -> SortedIds {
        let mut ids: Vec<_> = ids.collect();
        ids.sort_unstable();
        ids.dedup();
        SortedIds(ids)
    }

    pub(super) fn within(&self, range: Range<WordId>) -> &[WordId] {
        let position = |bound| self.0.partition_point(|&id| id < bound);
        &self.0[position(range.start)..position(range.end)]
    }

    pub(super) fn contains(&self, id: WordId) -> bool {
        self.0.binary_search(&id).is_ok()
    }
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

/// The result of a look-up: rows of the index, or a list that was worked out.
pub(crate) enum Matches<T> {
    Stored(Range<usize>),
    /// The commonest case by far, kept apart to spare an allocation.
    One(T),
    Made(Vec<T>),
}

impl<T: Copy> Matches<T> {
    pub(crate) fn len(&self) -> usize {
        match self {
            Matches::Stored(rows) => rows.len(),
            Matches::One(_) => 1,
            Matches::Made(items) => items.len(),
        }
    }

    pub(super) fn get_with(&self, position: usize, read: impl Fn(usize) -> T) -> Option<T> {
        match self {
            Matches::Stored(rows) => rows.clone().nth(position).map(read),
            Matches::One(item) => (position == 0).then_some(*item),
            Matches::Made(items) => items.get(position).copied(),
        }
    }
}

impl Matches<WordId> {
    pub(crate) fn get(&self, position: usize) -> Option<WordId> {
        self.get_with(position, |id| id)
    }

    pub(crate) fn into_ids(self) -> impl Iterator<Item = WordId> {
        (0..).map_while(move |position| self.get(position))
    }
}

impl WordSet {
    /// The words of a pack's index.
    pub(super) fn of_pack(layout: Layout, index: Index) -> WordSet {
        let base = Base {
            layout,
            index,
            is_from_pack: true,
            #[cfg(feature = "cli")]
            weight_exponent: 0,
        };
        WordSet { base: Arc::new(base), personal: None }
    }

    pub(crate) fn layout(&self) -> &Layout {
        &self.base.layout
    }

    /// Whether it is a pack's words with nothing added or hidden.
    pub(crate) fn is_plain_builtin(&self) -> bool {
        self.base.is_from_pack && self.personal.is_none()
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
        let own = self.narrow_own(from, Some(key));
        Place {
            branch: self.index().step(from.branch, key, self.layout()),
            own: (own.start, own.end),
        }
    }

    pub(crate) fn place(&self, keys: &[Key]) -> Place {
        keys.iter().fold(self.root(), |place, &key| self.step(place, key))
    }

    /// How many words start with the keys, counting the spellings of one word once.
    #[inline]
    pub(crate) fn words_left(&self, place: Place) -> usize {
        let count = self.index().word_count(place.branch);
        self.personal.as_ref().map_or(count, |personal| {
            let lost = personal.lost.within(place.branch.ids()).len();
            (count + personal.gained.within(place.own()).len()).saturating_sub(lost)
        })
    }

    /// The spellings on exactly the keys: alphabetically, those of one word heaviest first, and
    /// blocked ones last.
    pub(crate) fn exact(&self, place: Place) -> Matches<WordId> {
        let (stored, own) =
            (self.index().exact(place.branch, self.layout()), self.narrow_own(place, None));
        if own.is_empty() && self.hidden(stored.clone()).is_empty() {
            return Matches::Stored(stored);
        }
        let mut ids: Vec<_> = self.visible(stored, own).collect();
        ids.sort_by_key(|&id| {
            (self.is_blocked(id), self.record(id).letters(), self.spelling_rank(id))
        });
        Matches::Made(ids)
    }

    /// The spellings that have the letters of `word`, heaviest first. Only an own word has those
    /// of a text with digits or marks.
    pub(crate) fn spellings(&self, word: &str) -> impl Iterator<Item = WordId> + use<'_> {
        let mut letters = Vec::new();
        let is_word = self.layout().encode(word, &mut letters).is_ok()
            && (1..=MAX_LETTERS).contains(&letters.len());
        if !is_word {
            letters = letters_of(word, self.layout());
        }
        let keys = letters.iter().map(|&letter| self.layout().key(letter));
        let place = keys.fold(self.root(), |place, key| self.step(place, key));
        let ids = self.exact(place).into_ids().filter(move |&id| is_word || self.is_own(id));
        ids.filter(move |&id| self.record(id).letters() == letters)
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

    /// The own words that start with the keys and are more than a plain word, such as addresses.
    pub(crate) fn own_phrases(&self, place: Place) -> impl Iterator<Item = WordId> {
        self.own_under(place).filter(|&id| !self.layout().is_plain_word(&self.text(id)))
    }

    /// The index's spellings that start with the keys and go on, hidden ones included.
    pub(crate) fn longer_than(&self, place: Place) -> Range<WordId> {
        self.index().exact(place.branch, self.layout()).end..place.branch.ids().end
    }

    /// Every spelling that starts with the keys. It is long unless few words are left.
    pub(crate) fn all_under(&self, place: Place) -> impl Iterator<Item = WordId> {
        self.visible(place.branch.ids(), place.own())
    }

    /// The spellings that start with the keys, heaviest first. Each costs a few steps.
    pub(crate) fn heaviest(&self, place: Place) -> impl Iterator<Item = WordId> {
        let mut search = Heaviest { words: self, heap: BinaryHeap::new(), branches: Vec::new() };
        search.add_words(0..0, place.own());
        search.add_branch(place.branch);
        search
    }

    /// The weight of all the words that start with the keys.
    pub(crate) fn total_weight(&self, place: Place) -> u128 {
        let hidden: u128 = self.hidden(place.branch.ids()).iter().map(|&id| self.weight(id)).sum();
        let own = place.own().len() as u128 * self.own_weight();
        self.index().total_weight(place.branch) - hidden + own
    }

    pub(crate) fn text(&self, id: WordId) -> String {
        self.record(id).text(self.layout())
    }

    pub(crate) fn key_count(&self, id: WordId) -> usize {
        self.record(id).letters().len()
    }

    pub(crate) fn weight(&self, id: WordId) -> u128 {
        let words = &self.index().words;
        if self.is_own(id) { self.own_weight() } else { words.weight(id) }
    }

    pub(crate) fn is_blocked(&self, id: WordId) -> bool {
        self.record(id).is_blocked()
    }

    pub(crate) fn is_hidden(&self, id: WordId) -> bool {
        self.personal.as_ref().is_some_and(|personal| personal.hidden.contains(id))
    }

    pub(crate) fn is_own(&self, id: WordId) -> bool {
        self.personal.is_some() && id >= self.index().words.len()
    }

    /// Orders the spellings of one word as the index does.
    pub(crate) fn spelling_rank(&self, id: WordId) -> impl Ord + '_ {
        (Reverse(self.weight(id)), self.record(id).plainness())
    }

    pub(super) fn index(&self) -> &Index {
        &self.base.index
    }

    #[inline]
    pub(super) fn record(&self, id: WordId) -> Record<'_> {
        let words = &self.index().words;
        match &self.personal {
            Some(personal) if self.is_own(id) => personal.own.word(id - words.len()),
            _ => words.word(id),
        }
    }

    pub(super) fn hidden(&self, ids: Range<WordId>) -> &[WordId] {
        self.personal.as_ref().map_or(&[], |personal| personal.hidden.within(ids))
    }

    pub(super) fn own_under(&self, place: Place) -> impl ExactSizeIterator<Item = WordId> {
        self.own_ids(place.own())
    }

    fn own_ids(&self, own: Range<usize>) -> Range<WordId> {
        let first = if own.is_empty() { 0 } else { self.index().words.len() };
        first + own.start..first + own.end
    }

    fn own_weight(&self) -> u128 {
        self.index().everyday_weight().max(1)
    }

    #[inline]
    fn narrow_own(&self, place: Place, key: Option<Key>) -> Range<usize> {
        let Some(personal) = &self.personal else { return 0..0 };
        personal.own.narrow(place.own(), place.depth(), key, self.layout())
    }

    fn visible(&self, stored: Range<WordId>, own: Range<usize>) -> impl Iterator<Item = WordId> {
        stored.filter(|&id| !self.is_hidden(id)).chain(self.own_ids(own))
    }
}

/// The letters under which a text is kept. One with no key at all, such as `:-)`, lies on key 2.
pub(super) fn letters_of(text: &str, layout: &Layout) -> Vec<Letter> {
    let mut letters = layout.own_letters(text);
    letters.truncate(MAX_LETTERS);
    if letters.is_empty() { layout.own_letters("2") } else { letters }
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Waiting {
    Word(WordId),
    /// A position in `Heaviest::branches`.
    Branch(usize),
}

/// A best-first search, in which a branch waits with the weight of its heaviest word.
struct Heaviest<'a> {
    words: &'a WordSet,
    heap: BinaryHeap<(u128, Reverse<Waiting>)>,
    branches: Vec<Branch>,
}

impl Heaviest<'_> {
    fn add_words(&mut self, stored: Range<WordId>, own: Range<usize>) {
        let ids = self.words.visible(stored, own);
        self.heap.extend(ids.map(|id| (self.words.weight(id), Reverse(Waiting::Word(id)))));
    }

    fn add_branch(&mut self, branch: Branch) {
        match self.words.index().stored_heaviest(branch) {
            Some(weight) => {
                // On equal weights the newest branch opens first, so the search goes straight down.
                self.heap
                    .push((weight, Reverse(Waiting::Branch(usize::MAX - self.branches.len()))));
                self.branches.push(branch);
            }
            None => self.add_words(branch.ids(), 0..0),
        }
    }
}

impl Iterator for Heaviest<'_> {
    type Item = WordId;

    fn next(&mut self) -> Option<WordId> {
        let (index, layout) = (self.words.index(), self.words.layout());
        loop {
            let branch = match self.heap.pop()?.1.0 {
                Waiting::Word(id) => return Some(id),
                Waiting::Branch(from_end) => self.branches[usize::MAX - from_end],
            };
            self.add_words(index.exact(branch, layout), 0..0);
            for key in Key::LETTERS {
                self.add_branch(index.step(branch, key, layout));
            }
        }
    }
}
