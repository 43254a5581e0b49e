//! Words that Smart never brings up by itself.

use crate::dictionary::{Dictionary, WordId};

pub(super) fn is_slur(dictionary: &Dictionary, id: WordId) -> bool {
    dictionary.is_slur(id)
}
