//! The user's own and hidden words: a thin layer over an index, so that neither rebuilds it.

use std::collections::HashSet;
use std::ops::Range;

use super::Dictionary;
use super::index::{Record, WordId, WordTable};
use super::list::{MAX_LETTERS, MAX_OWN_CHARS, WordError};
use crate::keypad::{Layout, Letter, is_letter, tidy_spelling};

/// A text as it is kept among the own words. A plain word gets the dictionary's tidy spelling, and
/// anything else, such as `mp3` or an address, stays as it is.
pub(crate) fn own_word(text: &str, layout: &Layout) -> Result<String, WordError> {
    let (text, tidy) = (text.trim(), tidy_spelling(text.trim()));
    let is_control = |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}');
    let foreign =
        tidy.chars().find(|&c| is_letter(c)).filter(|_| layout.own_keys(&tidy).is_empty());
    match (text.chars().find(|&c| is_control(c)), foreign) {
        _ if text.chars().nth(MAX_OWN_CHARS).is_some() => Err(WordError::TooMuchText),
        _ if tidy.is_empty() => Err(WordError::NoLetters),
        (Some(c), _) => Err(WordError::Control(c)),
        (_, Some(c)) => Err(WordError::NoKey(c)),
        _ if layout.keys_of(&tidy).is_some() => Ok(tidy.into_owned()),
        _ => Ok(text.to_owned()),
    }
}

/// The letters under which a text is kept. One with no key at all, such as `:-)`, lies on key 2.
pub(super) fn letters_of(text: &str, layout: &Layout) -> Vec<Letter> {
    let mut letters = layout.own_letters(text);
    letters.truncate(MAX_LETTERS);
    if letters.is_empty() { layout.own_letters("2") } else { letters }
}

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

impl Personal {
    /// `None` if the words change nothing. Hiding ignores case.
    pub(super) fn over<'a>(
        base: &Dictionary,
        own: impl IntoIterator<Item = &'a str>,
        hidden: impl IntoIterator<Item = &'a str>,
    ) -> Option<Personal> {
        let folded = |word: &str| base.layout().lowercase(&tidy_spelling(word));
        let hidden_words: HashSet<_> = hidden.into_iter().map(folded).collect();
        let is_hidden = |word: &str| hidden_words.contains(&folded(word));
        let is_gone = |word: &str| base.spellings(word).all(|id| is_hidden(&base.text(id)));

        let spellings = hidden_words.iter().flat_map(|word| base.spellings(word));
        let hidden = SortedIds::new(spellings.filter(|&id| is_hidden(&base.text(id))));
        let gone = hidden_words.iter().filter(|word| is_gone(word));
        let lost = SortedIds::new(gone.filter_map(|word| base.spellings(word).next()));

        let layout = base.layout();
        let record = |word: String| {
            let (letters, mut bytes) = (letters_of(&word, layout), Vec::new());
            let spelling = if layout.decode(&letters) == word { "" } else { &word };
            Record::write(&mut bytes, &letters, spelling, false);
            bytes
        };
        // A word of another alphabet waits for its own layout.
        let own = own.into_iter().filter_map(|word| own_word(word, layout).ok());
        let own = own.filter(|word| !is_hidden(word) && !base.contains(word));
        let records: Vec<_> = own.map(record).collect();
        let own = WordTable::sorted(records.iter().map(|bytes| (Record::new(bytes), 1)), layout);
        let is_gain =
            |&id: &WordId| own.opens_word(id) && is_gone(&own.word(id).text(base.layout()));
        let gained = SortedIds::new((0..own.len()).filter(is_gain));

        let hides_joined = base.layout().joins_words() && !hidden_words.is_empty();
        let is_change = own.len() + hidden.0.len() > 0 || hides_joined;
        is_change.then_some(Personal { own, hidden, gained, lost, hidden_words })
    }
}

pub(super) struct SortedIds(Vec<WordId>);

impl SortedIds {
    fn new(ids: impl Iterator<Item = WordId>) -> SortedIds {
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
