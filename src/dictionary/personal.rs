//! The user's own and hidden words.

use std::collections::HashSet;
use std::sync::Arc;

use super::dictionary::Dictionary;
use super::index::words::{Records, WordTable};
use super::word_set::{Personal, WordSet, letters_of};
use crate::keypad::{Layout, is_letter, tidy_spelling};

/// The length of an own word. Its first hundred keys type it.
const MAX_OWN_CHARS: usize = 1000;

/// Why a text cannot be an own word.
#[derive(Debug, thiserror::Error)]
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

impl Dictionary {
    /// The same words with these added and hidden, instead of any that were before. Hiding
    /// ignores case. The cost depends on the number of these words alone.
    pub(crate) fn with_personal<'a>(
        &self,
        own: impl IntoIterator<Item = &'a str>,
        hidden: impl IntoIterator<Item = &'a str>,
    ) -> Dictionary {
        let mut words = WordSet { base: self.base.clone(), personal: None };
        words.personal = layer(&words, &mut own.into_iter(), &mut hidden.into_iter());
        Dictionary { words, ..self.clone() }
    }
}

type Words<'a, 'b> = &'b mut dyn Iterator<Item = &'a str>;

/// `None` if the words change nothing.
fn layer(base: &WordSet, own: Words<'_, '_>, hidden: Words<'_, '_>) -> Option<Arc<Personal>> {
    let layout = base.layout();
    let folded = |word: &str| layout.lowercase(&tidy_spelling(word));
    let hidden_words: HashSet<_> = hidden.map(folded).collect();
    let is_hidden = |word: &str| hidden_words.contains(&folded(word));
    let is_gone = |word: &str| base.spellings(word).all(|id| is_hidden(&base.text(id)));

    let (mut hidden, mut lost) = (Vec::new(), Vec::new());
    for word in &hidden_words {
        hidden.extend(base.spellings(word).filter(|&id| is_hidden(&base.text(id))));
        lost.extend(base.spellings(word).next().filter(|_| is_gone(word)));
    }
    for ids in [&mut hidden, &mut lost] {
        ids.sort_unstable();
        ids.dedup();
    }

    let mut records = Records::default();
    // A word of another alphabet waits for its own layout.
    for word in own.filter_map(|word| own_word(word, layout).ok()) {
        if !is_hidden(&word) && base.find(&word).is_none() {
            let letters = letters_of(&word, layout);
            let spelling = if layout.decode(&letters) == word { "" } else { &word };
            records.push(&letters, spelling.as_bytes(), false);
        }
    }
    let own = WordTable::sorted(&records, &|_| 1, &|letter| layout.key(letter).digit());
    let is_gain = |&id: &usize| own.is_first_spelling(id) && is_gone(&own.word(id).text(layout));
    let gained = (0..own.len()).filter(is_gain).collect();

    let is_change =
        own.len() + hidden.len() > 0 || layout.joins_words() && !hidden_words.is_empty();
    is_change.then(|| Arc::new(Personal { own, hidden, gained, lost, hidden_words }))
}
