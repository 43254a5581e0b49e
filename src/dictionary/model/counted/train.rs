//! Counts the model's tables from running text.

use rustc_hash::FxHashMap;

use super::counts::{Cell, Counts, MAX_CELLS};
use super::endings::Endings;
use super::factors::row_of;
use crate::dictionary::index::WordId;
use crate::dictionary::model::token::Token;
use crate::dictionary::prose::words_of;
use crate::dictionary::word_set::WordSet;
use crate::keypad::tidy_spelling;

/// The bytes of a model for these words. They are empty if the text holds none of the words.
pub(crate) fn train(words: &WordSet, text: &str) -> Vec<u8> {
    let text = tidy_spelling(text);
    let mut counter = Counter::new(words);
    for (start, word) in words_of(&text) {
        if words.layout().opens_sentence(&text[..start]) {
            counter.end_sentence();
        }
        // A word such as Italian `po'` ends in its apostrophe.
        let clipped = text.get(start..=start + word.len()).filter(|longer| longer.ends_with('\''));
        let word = clipped.filter(|word| words.spelling_of(word, true).is_some()).unwrap_or(word);
        match words.layout().split_elision(word) {
            Some((head, tail)) => [head, tail].into_iter().for_each(|part| counter.add(part)),
            None => counter.add(word),
        }
    }
    counter.end_sentence();

    let mut bytes = Vec::new();
    if counter.pairs.keys().any(|&[_, next]| next != counter.boundary) {
        Counts::write(&commonest(counter.pairs), &mut bytes);
        Counts::write(&commonest(counter.ending_after_earlier), &mut bytes);
    }
    bytes
}

struct Counter<'a> {
    words: &'a WordSet,
    endings: Endings,
    boundary: usize,
    /// The id and the row of each spelling met so far, within a sentence and at its start.
    known: FxHashMap<(&'a str, bool), (Option<WordId>, usize)>,
    /// The rows of the earlier word and the last.
    before: [usize; 2],
    pairs: FxHashMap<Cell, u32>,
    ending_after_earlier: FxHashMap<Cell, u32>,
}

impl<'a> Counter<'a> {
    fn new(words: &'a WordSet) -> Counter<'a> {
        let endings = Endings::of(words);
        let boundary = endings.word_count();
        let (known, pairs, ending_after_earlier) = Default::default();
        Counter {
            words,
            endings,
            boundary,
            known,
            before: [boundary; 2],
            pairs,
            ending_after_earlier,
        }
    }

    fn add(&mut self, word: &'a str) {
        let (words, boundary) = (self.words, self.boundary);
        let opens_sentence = self.before[1] == boundary;
        let (id, row) = *self.known.entry((word, opens_sentence)).or_insert_with(|| {
            let id = words.spelling_of(word, opens_sentence).and_then(|known| words.find(&known));
            (id, row_of(id.map_or(Token::Unknown, Token::Word), words, boundary))
        });
        id.into_iter().for_each(|id| self.count(id));
        self.before = [self.before[1], row];
    }

    fn end_sentence(&mut self) {
        if self.before[1] != self.boundary {
            self.count(self.boundary);
        }
        self.before = [self.boundary; 2];
    }

    fn count(&mut self, next: usize) {
        let [earlier, last] = self.before;
        *self.pairs.entry([last, next]).or_default() += 1;
        if last != self.boundary {
            let ending = self.endings.of_word(next);
            *self.ending_after_earlier.entry([earlier, ending]).or_default() += 1;
        }
    }
}

/// The cells in order, without the rarest if there are too many.
fn commonest(counts: FxHashMap<Cell, u32>) -> Vec<(Cell, u32)> {
    let mut cells = Vec::from_iter(counts);
    let mut fewest = 1;
    while cells.len() > MAX_CELLS {
        fewest += 1;
        cells.retain(|&(_, count)| count >= fewest);
    }
    cells.sort_unstable();
    cells
}
