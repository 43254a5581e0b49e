//! What would help with an input, for each front end to say in its own terms.

use std::fmt::{self, Display};

/// It displays as the command line says it. The screen names a key instead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Hint {
    /// Read the words in this language, or else with a layout file.
    Language(Option<String>),
    /// Add a dictionary.
    Dictionary,
    /// Settle a doubt about the encoding.
    Encoding,
    /// Read it in another encoding.
    OtherEncoding,
    /// Say which columns of a table hold the phone numbers.
    Column,
    /// Read another sheet of a workbook.
    Sheet,
}

impl Hint {
    /// A message that ends in this hint.
    pub(super) fn after(&self, fact: impl Display) -> String {
        format!("{fact}; {self}")
    }

    /// Puts other words, or none, in place of this hint at the end of a message.
    pub(super) fn reword(&self, message: &mut String, advice: Option<String>) {
        if let Some(fact) = message.strip_suffix(&self.after("")) {
            *message = advice.map_or(fact.to_owned(), |advice| format!("{fact}; {advice}"));
        }
    }
}

impl Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Hint::Language(Some(name)) => write!(f, "try --lang {name}"),
            Hint::Language(None) => f.write_str("give --lang a layout file for it"),
            Hint::Dictionary => f.write_str("give it a --dict FILE"),
            Hint::Encoding => f.write_str("--encoding decides"),
            Hint::OtherEncoding => f.write_str("--encoding names another"),
            Hint::Column => f.write_str("--column chooses the columns"),
            Hint::Sheet => f.write_str("--sheet chooses it"),
        }
    }
}
