//! What the engines ask of a dictionary. No answer walks its words.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use super::index::{Branch, Index, Record};
use super::list::MAX_LETTERS;
use super::personal::letters_of;
use super::{Dictionary, WordId};
use crate::keypad::Key;

/// Where some keys lead in the dictionary that made it.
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

/// A list that is either a range of stored rows or was put together for the occasion.
pub(crate) enum Found<T> {
    Stored(Range<usize>),
    /// The commonest case by far, which so needs no allocation.
    One(T),
    Made(Vec<T>),
}

impl<T: Copy> Found<T> {
    pub(crate) fn len(&self) -> usize {
        match self {
            Found::Stored(rows) => rows.len(),
            Found::One(_) => 1,
            Found::Made(items) => items.len(),
        }
    }

    pub(super) fn get_with(&self, position: usize, read: impl Fn(usize) -> T) -> Option<T> {
        match self {
            Found::Stored(rows) => rows.clone().nth(position).map(read),
            Found::One(item) => (position == 0).then_some(*item),
            Found::Made(items) => items.get(position).copied(),
        }
    }
}

impl Found<WordId> {
    pub(crate) fn get(&self, position: usize) -> Option<WordId> {
        self.get_with(position, |id| id)
    }

    pub(crate) fn into_ids(self) -> impl Iterator<Item = WordId> {
        (0..).map_while(move |position| self.get(position))
    }
}

impl Dictionary {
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
    pub(crate) fn exact(&self, place: Place) -> Found<WordId> {
        let (stored, own) =
            (self.index().exact(place.branch, self.layout()), self.narrow_own(place, None));
        if own.is_empty() && self.hidden(stored.clone()).is_empty() {
            return Found::Stored(stored);
        }
        let mut ids: Vec<_> = self.visible(stored, own).collect();
        ids.sort_by_key(|&id| {
            (self.is_blocked(id), self.record(id).letters(), self.spelling_rank(id))
        });
        Found::Made(ids)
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
    pub(super) fn longer_than(&self, place: Place) -> Range<WordId> {
        self.index().exact(place.branch, self.layout()).end..place.branch.ids().end
    }

    /// Every spelling that starts with the keys. It is long unless few words are left.
    pub(crate) fn all_under(&self, place: Place) -> impl Iterator<Item = WordId> {
        self.visible(place.branch.ids(), place.own())
    }

    /// The spellings that start with the keys, heaviest first. Each costs a few steps.
    pub(crate) fn heaviest(&self, place: Place) -> impl Iterator<Item = WordId> {
        let mut search =
            Heaviest { dictionary: self, heap: BinaryHeap::new(), branches: Vec::new() };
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
        let words = self.index().words();
        if self.is_own(id) { self.own_weight() } else { words.weight(id) }
    }

    pub(crate) fn is_blocked(&self, id: WordId) -> bool {
        self.record(id).is_blocked()
    }

    pub(crate) fn is_hidden(&self, id: WordId) -> bool {
        self.personal.as_ref().is_some_and(|personal| personal.hidden.contains(id))
    }

    pub(crate) fn is_own(&self, id: WordId) -> bool {
        self.personal.is_some() && id >= self.index().words().len()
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
        let words = self.index().words();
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
        let first = if own.is_empty() { 0 } else { self.index().words().len() };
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

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Lead {
    Word(WordId),
    /// A position in `Heaviest::branches`.
    Branch(usize),
}

/// A best-first search, in which a branch waits with the weight of its heaviest word.
struct Heaviest<'a> {
    dictionary: &'a Dictionary,
    heap: BinaryHeap<(u128, Reverse<Lead>)>,
    branches: Vec<Branch>,
}

impl Heaviest<'_> {
    fn add_words(&mut self, stored: Range<WordId>, own: Range<usize>) {
        let ids = self.dictionary.visible(stored, own);
        self.heap.extend(ids.map(|id| (self.dictionary.weight(id), Reverse(Lead::Word(id)))));
    }

    fn add_branch(&mut self, branch: Branch) {
        match self.dictionary.index().stored_heaviest(branch) {
            Some(weight) => {
                // On equal weights the newest branch opens first, so the search goes straight down.
                self.heap.push((weight, Reverse(Lead::Branch(usize::MAX - self.branches.len()))));
                self.branches.push(branch);
            }
            None => self.add_words(branch.ids(), 0..0),
        }
    }
}

impl Iterator for Heaviest<'_> {
    type Item = WordId;

    fn next(&mut self) -> Option<WordId> {
        let (index, layout) = (self.dictionary.index(), self.dictionary.layout());
        loop {
            let branch = match self.heap.pop()?.1.0 {
                Lead::Word(id) => return Some(id),
                Lead::Branch(from_end) => self.branches[usize::MAX - from_end],
            };
            self.add_words(index.exact(branch, layout), 0..0);
            for key in Key::LETTERS {
                self.add_branch(index.step(branch, key, layout));
            }
        }
    }
}
