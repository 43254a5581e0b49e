//! Keys, the layouts that put letters on them, and each language's rules of writing.

mod fold;
mod json;
mod key;
mod layout;
mod rules;
mod sentence;
mod shipped;
mod spacing;
mod text;
mod writing;

pub(crate) use fold::{is_joiner, is_letter, tidy_spelling};
pub use key::{Key, Orientation};
pub(crate) use layout::Letter;
pub use layout::{Layout, LayoutError};
pub(crate) use rules::Punctuation;
pub(crate) use sentence::WordStart;
pub use shipped::Language;
pub(crate) use spacing::MarkSource;
pub(crate) use text::{
    common_end_length, common_length, first_bytes, is_in_word, last_bytes, last_entry, last_token,
    smiley_start, tail, word_ending,
};
pub use writing::Case;
