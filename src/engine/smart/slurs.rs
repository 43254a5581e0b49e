//! Words that Smart never brings up by itself.

use std::collections::HashSet;
use std::sync::LazyLock;

use crate::dictionary::{Dictionary, WordId};

static SLURS: LazyLock<HashSet<&str>> = LazyLock::new(|| {
    let english = include_str!("../../../dictionaries/en/shunned.txt");
    let russian = include_str!("../../../dictionaries/ru/shunned.txt");
    english.lines().chain(russian.lines()).collect()
});

/// The built-in index flags its own slurs; words from anywhere else are looked up.
pub(super) fn is_slur(dictionary: &Dictionary, id: WordId) -> bool {
    if dictionary.is_only_builtin() && !dictionary.is_own(id) {
        return dictionary.is_shunned(id);
    }
    SLURS.contains(dictionary.text(id).to_lowercase().as_str())
}
