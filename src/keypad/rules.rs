//! What a layout says about its language beyond the keys. `writing.rs` applies it.

/// A language's names and its ways of writing. Each is optional.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct WritingRules {
    /// The language's name for itself, such as `Deutsch`.
    pub(crate) title: String,
    pub(crate) english_title: String,
    /// Starts of words that have a capital of their own, such as `ij` and `IJ`.
    pub(crate) capitals: Vec<(String, String)>,
    /// A letter, and the one that people freely write in its place.
    pub(crate) alike: Vec<(char, char)>,
    /// Shortened words that lean on the next one, such as `l'`. They are in lower case.
    pub(crate) elisions: Vec<String>,
    /// The letters that the word after an elision may start with. Empty allows all.
    pub(crate) elide_before: String,
    /// What may stand between the parts of a compound. Empty if the language makes none.
    pub(crate) compounds: Vec<String>,
    /// More characters that stand inside words and take no key.
    pub(crate) marks: String,
}
