//! What a layout says about its language beyond the keys.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::punctuation::{List, Punctuation};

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
