//! Keys, and the layouts that put letters on them.

mod case;
mod fold;
mod json;
mod key;
mod language;
mod layout;
mod orientation;
mod rules;
mod shipped;
mod writing;

pub use case::Case;
pub(crate) use fold::{is_in_word, is_joiner, is_letter, tidy_spelling};
pub use key::Key;
pub use language::Language;
pub(crate) use layout::Letter;
pub use layout::{Layout, LayoutError};
pub use orientation::Orientation;
