//! The user's own and hidden words.

use std::collections::HashSet;
use std::sync::Arc;

use super::index::{Record, WordId, WordTable};
use super::word_set::{Personal, SortedIds, WordSet, letters_of};
use crate::keypad::{Layout, is_letter, tidy_spelling};

/// The length of an own word. Its first hundred keys type it.
const MAX_OWN_CHARS: usize = 1000;

/// Why a text cannot be an own word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum OwnWordError {
    #[error("the word has no letters")]
    Empty,
    #[error("the text is longer than {MAX_OWN_CHARS} characters")]
    TooLong,
    #[error("{0:?} cannot stand in a line of text")]
    Control(char),
    /// All its letters are of another alphabet.
    #[error("{0:?} is on no key")]
    NoKey(char),
}

/// A text as it is kept among the own words. A plain word gets the dictionary's tidy spelling, and
/// anything else, such as `mp3` or an address, stays as it is.
pub(crate) fn own_word(text: &str, layout: &Layout) -> Result<String, OwnWordError> {
    let (text, tidy) = (text.trim(), tidy_spelling(text.trim()));
    let is_control = |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}');
    let foreign =
        tidy.chars().find(|&c| is_letter(c)).filter(|_| layout.own_keys(&tidy).is_empty());
    match (text.chars().find(|&c| is_control(c)), foreign) {
        _ if text.chars().nth(MAX_OWN_CHARS).is_some() => Err(OwnWordError::TooLong),
        _ if tidy.is_empty() => Err(OwnWordError::Empty),
        (Some(c), _) => Err(OwnWordError::Control(c)),
        (_, Some(c)) => Err(OwnWordError::NoKey(c)),
        _ if layout.keys_of(&tidy).is_some() => Ok(tidy.into_owned()),
        _ => Ok(text.to_owned()),
    }
}

impl WordSet {
    /// The same words with these added and hidden, instead of any that were before. Hiding
    /// ignores case. The cost depends on the number of these words alone.
    pub(super) fn with_layer<'a>(
        &self,
        own: impl IntoIterator<Item = &'a str>,
        hidden: impl IntoIterator<Item = &'a str>,
    ) -> WordSet {
        let base = WordSet { base: self.base.clone(), personal: None };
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
            let letters = letters_of(&word, layout);
            let spelling = if layout.decode(&letters) == word { "" } else { &word };
            [&[letters.len() as u8], &letters[..], spelling.as_bytes()].concat()
        };
        // A word of another alphabet waits for its own layout.
        let own = own.into_iter().filter_map(|word| own_word(word, layout).ok());
        let own = own.filter(|word| !is_hidden(word) && base.find(word).is_none());
        let records: Vec<_> = own.map(record).collect();
        let own = WordTable::sorted(records.iter().map(|bytes| (Record::new(bytes), 1)), layout);
        let is_gain =
            |&id: &WordId| own.is_first_spelling(id) && is_gone(&own.word(id).text(base.layout()));
        let gained = SortedIds::new((0..own.len()).filter(is_gain));

        let hides_joined = base.layout().joins_words() && !hidden_words.is_empty();
        let is_change = own.len() + hidden.0.len() > 0 || hides_joined;
        let personal = Personal { own, hidden, gained, lost, hidden_words };
        WordSet { personal: is_change.then(|| Arc::new(personal)), ..base }
    }
}
