//! Keys, the layouts that put letters on them, and each language's rules of writing.

mod case;
mod fold;
mod json;
mod key;
mod language;
mod layout;
mod orientation;
mod own_words;
mod punctuation;
mod rules;
mod sentence;
mod shipped;
mod spacing;
mod text;
mod writing;

pub use case::Case;
pub(crate) use fold::{is_joiner, is_letter, tidy_spelling};
pub use key::Key;
pub use language::Language;
pub(crate) use layout::Letter;
pub use layout::{Layout, LayoutError};
pub use orientation::Orientation;
pub(crate) use punctuation::Punctuation;
pub(crate) use sentence::WordStart;
pub(crate) use spacing::{MarkEdit, MarkSource};
pub(crate) use text::{is_in_word, last_entry, smiley_start, tail, word_ending};
