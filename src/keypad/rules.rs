//! What a layout says about its language beyond the keys.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// The lists are searched at every press after a full stop.
const MAX_LIST_BYTES: usize = 8000;

/// The optional fields of a layout file: a language's names and its rules of writing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(default)]
pub(crate) struct WritingRules {
    /// The language's name for itself, such as `Deutsch`.
    pub(super) title: String,
    pub(super) english_title: String,
    /// Starts of words that have a capital of their own, such as `ij` and `IJ`.
    pub(super) capitals: BTreeMap<String, String>,
    /// A letter, and the one that people freely write in its place.
    pub(super) alike: BTreeMap<String, String>,
    /// Shortened words that are joined to the next one, such as `l'`. They are in lower case.
    pub(crate) elisions: Vec<String>,
    /// The letters that the word after an elision may start with. Empty allows all.
    pub(super) elide_before: String,
    /// What may stand between the parts of a compound. Empty if the language makes none.
    pub(crate) compounds: Vec<String>,
    /// The suffixes that follow a name and an apostrophe, by the name's last vowel.
    pub(super) name_suffixes: BTreeMap<String, List>,
    /// More characters that stand inside words and take no key.
    pub(super) marks: String,
    /// Letters that take the keys of several, such as `œ` those of `oe`.
    pub(super) ligatures: BTreeMap<char, String>,
    pub(super) punctuation: Punctuation,
}

/// In a layout file it is one text, with commas between its entries.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(from = "String", into = "String")]
pub(super) struct List(pub(super) Vec<String>);

impl From<String> for List {
    fn from(text: String) -> List {
        let entries = text.split(',').map(str::trim).filter(|entry| !entry.is_empty());
        List(entries.map(str::to_owned).collect())
    }
}

impl From<List> for String {
    fn from(list: List) -> String {
        list.0.join(", ")
    }
}

/// `docs/formats.md` describes the fields. By default a mark is written as it is, with no space.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(default)]
pub(crate) struct Punctuation {
    pub(super) abbreviations: List,
    /// Abbreviations that a name follows.
    pub(super) titles: List,
    /// Words that get no capital after a title, as in `Mr. and Mrs.`
    pub(super) not_names: List,
    /// A number of up to this many digits is an ordinal if a full stop follows it.
    pub(super) ordinal_digits: usize,
    /// If any are listed, a number after another word is no ordinal, as in the German `um 8.`
    pub(super) ordinal_after: List,
    /// Marks that end a sentence, besides `. ? ! …`.
    pub(super) sentence_ends: String,
    /// A line that ends in a comma, such as a letter's greeting, starts no new sentence.
    pub(super) comma_joins_lines: bool,
    /// Marks that have a space before them.
    pub(super) space_before: String,
    /// The opening and the closing quotation mark, each with any space on its inner side.
    pub(super) quotes: Option<[String; 2]>,
    /// The form that a mark has at the start of a clause, such as `¿` for `?`.
    pub(super) opening_marks: BTreeMap<char, char>,
    /// The endings of its countries' web addresses.
    pub(super) domains: List,
}

impl Punctuation {
    pub(super) fn check(&self) -> Result<(), String> {
        let Punctuation { abbreviations, titles, not_names, ordinal_after, domains, .. } = self;
        let lists = [abbreviations, titles, not_names, ordinal_after, domains];
        let lists = lists.map(|list| list.0.join(","));
        let texts = lists.iter().chain([&self.sentence_ends, &self.space_before]);
        let texts: Vec<_> = texts.chain(self.quotes.iter().flatten()).collect();
        if texts.iter().any(|text| text.len() > MAX_LIST_BYTES) {
            return Err(format!("a field of punctuation takes at most {MAX_LIST_BYTES} bytes"));
        }
        let chars = texts.iter().flat_map(|text| text.chars());
        if let Some(c) = chars.chain(self.opening_marks.values().copied()).find(|c| c.is_control())
        {
            return Err(format!("punctuation holds the control character {c:?}"));
        }
        if let Some(entry) = self.abbreviations.0.iter().find(|entry| !entry.ends_with('.')) {
            return Err(format!("the abbreviation {entry:?} does not end in a full stop"));
        }
        match self.quotes.iter().flatten().find(|quote| quote.trim().chars().count() != 1) {
            Some(quote) => Err(format!("quotes takes two single marks, not {quote:?}")),
            None => Ok(()),
        }
    }
}
