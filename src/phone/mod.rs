//! The text being written: what each press does to it, in every mode.
//!
//! `machine.rs` has the state machine. It works on a pending word, a case and a document, and the
//! document keeps the text, its words and what was learned from them in step.

mod case;
mod document;
mod history;
#[cfg(feature = "cli")]
mod inspect;
mod learner;
mod machine;
mod memory;
mod mode;
mod pending;
mod press;
mod settings;
mod text;
mod view;
mod words;

pub(crate) use document::{Style, UNKNOWN};
pub use machine::Phone;
pub use memory::Change;
pub(crate) use memory::Memory;
pub use mode::Mode;
pub use pending::State;
pub use press::Press;
pub use text::Motion;
#[cfg(feature = "cli")]
pub(crate) use {
    inspect::{Draft, DraftWord, Mark, leading_word},
    machine::MARKS,
    memory::PersonalWords,
};
