//! Windows that lie over the panels and take the keys.

mod help;
mod keys;
mod words;

pub(super) use help::Help;
pub(super) use keys::{HELP_KEYS, WORDS_KEYS};
pub(super) use words::MyWords;
