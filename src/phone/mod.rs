//! The text being written: what each press does to it, in every mode.
//!
//! `machine.rs` has the state machine. It works on a pending word, a case and a document, and the
//! document keeps the text, its words and what was learned from them in step.

mod buffer;
mod case;
mod commands;
mod document;
#[cfg(feature = "cli")]
mod draft;
mod history;
#[cfg(feature = "cli")]
mod inspect;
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

pub use buffer::Motion;
pub(crate) use document::UNKNOWN;
#[cfg(feature = "cli")]
pub(crate) use draft::{Draft, DraftWord};
#[cfg(feature = "cli")]
pub(crate) use inspect::{Mark, leading_word};
pub use machine::Phone;
pub use memory::Change;
pub(crate) use memory::Memory;
#[cfg(feature = "cli")]
pub(crate) use memory::PersonalWords;
pub use mode::Mode;
pub use pending::State;
pub use press::Press;
#[cfg(feature = "cli")]
pub(crate) use spacing::MARKS;
pub(crate) use spacing::{MarkSource, Style};
