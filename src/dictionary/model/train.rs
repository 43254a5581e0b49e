//! Counts the tables of a counted model from running text.

use rustc_hash::FxHashMap;

use super::Token;
use super::counted::{endings_of, row_of};
use super::counts::{Cell, MAX_CELLS};
use crate::dictionary::list::MAX_LETTERS;
use crate::dictionary::word_set::WordSet;
use crate::keypad::{is_in_word, is_joiner, tidy_spelling};

/// The words of a text and where each starts, without those in web and mail addresses.
pub(crate) fn words_of(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_gap = |c: char| !is_in_word(c) && !is_joiner(c);
    text.split_whitespace()
        .filter(|chunk| !chunk.contains('@') && !chunk.contains("://"))
        .flat_map(move |chunk| chunk.split(is_gap).flat_map(|run| run.split("--")))
        .map(|run| run.trim_matches(is_joiner))
        .filter(|word| !word.is_empty() && word.chars().nth(MAX_LETTERS).is_none())
        .map(|word| (word.as_ptr().addr() - text.as_ptr().addr(), word))
}

/// The lists of a model for these words. There are none if the text holds none of the words.
pub(crate) fn train(words: &WordSet, text: &str) -> Vec<Vec<u64>> {
    let (text, layout) = (tidy_spelling(text), words.layout());
    let (endings, boundary) = (endings_of(words), row_of(Token::Start, words));
    let (mut pairs, mut ending_after_earlier) = (FxHashMap::default(), FxHashMap::default());
    let mut count = |[earlier, last]: [usize; 2], next: usize| {
        if last != boundary {
            *ending_after_earlier.entry([earlier, endings[next] as usize]).or_default() += 1;
        }
        if [last, next] != [boundary; 2] {
            *pairs.entry([last, next]).or_default() += 1;
        }
    };
    // The id and the row of each spelling met so far, within a sentence and at its start.
    let (mut known, mut before) = (FxHashMap::default(), [boundary; 2]);
    for (start, word) in words_of(&text) {
        if layout.opens_sentence(&text[..start]) {
            count(std::mem::replace(&mut before, [boundary; 2]), boundary);
        }
        // A word such as Italian `po'` ends in its apostrophe.
        let clipped = text.get(start..=start + word.len()).filter(|longer| longer.ends_with('\''));
        let word = clipped.filter(|word| words.spelling_of(word, true).is_some()).unwrap_or(word);
        let (head, tail) = layout.split_elision(word).unzip();
        for word in head.into_iter().chain([tail.unwrap_or(word)]) {
            let is_first = before[1] == boundary;
            let (id, row) = *known.entry((word, is_first)).or_insert_with(|| {
                let id = words.spelling_of(word, is_first).and_then(|known| words.find(&known));
                (id, row_of(id.map_or(Token::Unknown, Token::Word), words))
            });
            id.into_iter().for_each(|id| count(before, id));
            before = [before[1], row];
        }
    }
    count(before, boundary);
    if pairs.keys().all(|&[_, next]| next == boundary) {
        return Vec::new();
    }
    [pairs, ending_after_earlier].into_iter().flat_map(lists).collect()
}

/// What `Counts::read` reads, without the rarest cells if there are too many.
fn lists(counts: FxHashMap<Cell, u32>) -> [Vec<u64>; 3] {
    let (mut cells, mut fewest) = (Vec::from_iter(counts), 1);
    while cells.len() > MAX_CELLS {
        fewest += 1;
        cells.retain(|&(_, count)| count >= fewest);
    }
    cells.sort_unstable();
    let (mut lists, mut previous) = ([const { Vec::new() }; 3], [0, 0]);
    for ([row, column], count) in cells {
        let column_step = if row == previous[0] { column - previous[1] } else { column };
        let numbers = [row - previous[0], column_step, count as usize];
        lists.iter_mut().zip(numbers).for_each(|(list, number)| list.push(number as u64));
        previous = [row, column];
    }
    lists
}
