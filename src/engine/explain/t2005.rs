//! T2005's side: the words that are left, and what would single each one out.

use super::lists::{MAX_LISTED, listed};
use crate::dictionary::{Dictionary, Place, WordId};
use crate::engine::t2005::only_word;
use crate::input::{grouped, plural};
use crate::keypad::Key;

/// Of many words on the same keys, this many are named.
const MAX_NAMED: usize = 2;

/// The words that start with some keys.
#[derive(Clone, Debug, Default)]
pub(crate) struct WordsLeft {
    pub(crate) left: usize,
    /// How many were left after each key; the last is `left`.
    pub(crate) narrowing: Vec<usize>,
    /// The first few, in alphabetical order.
    pub(crate) words: Vec<WordLeft>,
    /// The first few words on exactly the keys. `1` would enter the first.
    pub(crate) exact: Vec<String>,
    exact_count: usize,
    /// The number of keys after which T2005, left to itself, has entered a word, and that word.
    pub(crate) completed: Option<(usize, String)>,
}

#[derive(Clone, Debug)]
pub(crate) struct WordLeft {
    pub(crate) text: String,
    /// The further presses that enter it: letter keys, and `*` and `1` if it never stands alone.
    pub(crate) needs: String,
}

impl WordsLeft {
    pub(crate) fn of(dictionary: &Dictionary, keys: &[Key]) -> WordsLeft {
        let (mut place, mut narrowing, mut completed) = (dictionary.root(), Vec::new(), None);
        for &key in keys {
            place = dictionary.step(place, key);
            narrowing.push(dictionary.words_left(place));
            completed = completed
                .or_else(|| Some((place.depth(), dictionary.text(only_word(dictionary, place)?))));
        }
        let word_left =
            |id| WordLeft { text: dictionary.text(id), needs: needs(dictionary, place, id) };
        let mut exact: Vec<_> = dictionary.exact(place).into_ids().collect();
        exact.dedup_by_key(|id| dictionary.start_of(*id, keys.len()));
        WordsLeft {
            left: dictionary.words_left(place),
            narrowing,
            words: dictionary
                .first_words(place)
                .into_iter()
                .take(MAX_LISTED)
                .map(word_left)
                .collect(),
            exact: exact.iter().take(MAX_LISTED).map(|&id| dictionary.text(id)).collect(),
            exact_count: exact.len(),
            completed,
        }
    }

    /// Why a word completed, or why none can and what `end_key` would do, in a sentence or two.
    pub(crate) fn reason(&self, end_key: &str) -> String {
        let left = plural(self.left, "word");
        let longer = self.left.saturating_sub(self.exact_count);
        match (&self.completed, &self.exact[..]) {
            (Some((keys, word)), _) if *keys == self.narrowing.len() => {
                format!("\"{word}\" is the only word left, so it enters itself.")
            }
            (Some((keys, word)), _) => format!(
                "\"{word}\" was the only word left after {}, and entered itself then.",
                plural(*keys, "key")
            ),
            _ if self.left == 0 => format!("No word starts with these keys. {end_key} drops them."),
            (_, []) if self.left == 1 => {
                "The one word left is a slur, which never enters itself.".into()
            }
            (_, []) => format!(
                "{left} are left, so none enters itself. {end_key} would drop the keys: no word ends here."
            ),
            (_, [word]) if longer == 0 => {
                format!("A slur never enters itself. {end_key} would enter \"{word}\".")
            }
            (_, [word]) => format!(
                "\"{word}\" cannot enter itself: its keys also begin {}. {end_key} would enter it.",
                plural(longer, "longer word")
            ),
            (_, same) => {
                let mut names: Vec<_> =
                    same.iter().take(MAX_NAMED).map(|w| format!("\"{w}\"")).collect();
                if self.exact_count > names.len() {
                    names.push(format!("{} more", grouped(self.exact_count - names.len())));
                }
                format!(
                    "{} share these keys, so none enters itself. {end_key} would enter {}, alphabetically first.",
                    listed(&names),
                    names[0]
                )
            }
        }
    }
}

fn needs(dictionary: &Dictionary, mut place: Place, word: WordId) -> String {
    let mut presses = String::new();
    let mut keys = dictionary.keys_of(word).into_iter().skip(place.depth());
    while place.depth() == 0 || only_word(dictionary, place).is_none() {
        let Some(key) = keys.next() else {
            let stars = dictionary.exact(place).into_ids().position(|id| id == word).unwrap_or(0);
            return format!("{presses}{}{}", "*".repeat(stars), Key::SPACE);
        };
        presses.push(key.to_char());
        place = dictionary.step(place, key);
    }
    presses
}
