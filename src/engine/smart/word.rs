//! A whole word that Smart can offer.

use crate::dictionary::{Dictionary, Joined, Token, WordId};

#[derive(Clone, Debug)]
pub(super) enum Word {
    Listed(WordId),
    /// An elision or a compound, which the dictionary holds only in two parts.
    Joined(Joined),
}

impl Word {
    pub(super) fn text(&self, dictionary: &Dictionary) -> String {
        match self {
            Word::Listed(id) => dictionary.text(*id),
            Word::Joined(joined) => joined.text.clone(),
        }
    }

    /// The dictionary joins no slurs.
    pub(super) fn is_slur(&self, dictionary: &Dictionary) -> bool {
        matches!(self, Word::Listed(id) if dictionary.is_slur(*id))
    }

    /// What the word is as context: an elided part if it has one, and then the part that ends it.
    pub(super) fn tokens(&self, dictionary: &Dictionary) -> (Option<Token>, Token) {
        let token = |id| dictionary.model().map_or(Token::Unknown, |m| m.token_of(dictionary, id));
        match self {
            Word::Listed(id) => (None, token(*id)),
            Word::Joined(joined) => {
                (is_elision(dictionary, joined).then(|| token(joined.head)), token(joined.tail))
            }
        }
    }
}

/// Whether it is two words to the tables, as `l'ami` is. A compound is one.
pub(super) fn is_elision(dictionary: &Dictionary, joined: &Joined) -> bool {
    dictionary.layout().split_elision(&joined.text).is_some()
}

/// The same as [`Word::tokens`] for a word of a text.
pub(super) fn tokens_of_text(dictionary: &Dictionary, word: &str) -> (Option<Token>, Token) {
    let Some(model) = dictionary.model() else { return (None, Token::Unknown) };
    match (model.token(word), dictionary.layout().split_elision(word)) {
        (Token::Unknown, Some((head, tail))) => (Some(model.token(head)), model.token(tail)),
        (whole, _) => (None, whole),
    }
}

/// The tables' context after a word.
pub(super) fn followed_by(before: [Token; 2], (head, last): (Option<Token>, Token)) -> [Token; 2] {
    [head.unwrap_or(before[1]), last]
}
