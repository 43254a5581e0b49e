//! The text being written: what each press does to it, in every mode.
//!
//! `machine.rs` has the state machine. It works on a pending word, a case and a document, and the
//! document keeps the text, its words and what was learned from them in step.

mod buffer;
mod case;
mod commands;
mod document;
mod history;
mod learner;
mod machine;
mod memory;
mod mode;
mod pending;
mod press;
mod score;
mod spacing;
mod text;
mod view;
mod words;

pub(crate) use buffer::Motion;
pub(crate) use commands::{Draft, DraftWord};
pub(crate) use document::UNKNOWN;
pub use machine::Phone;
pub(crate) use memory::{Change, Memory, PersonalWords};
pub use mode::Mode;
pub use pending::State;
pub use press::Press;
pub(crate) use spacing::{MARKS, MarkSource, Style, leading_word};
pub(crate) use view::Mark;
