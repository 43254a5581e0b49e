//! One person's typing, under every front end: the options, the keypad's menu and the languages.

mod field;
mod languages;
mod options;
mod paste;
#[cfg(test)]
mod tests;
mod typing;
mod view;

pub use field::Commit;
pub(crate) use languages::{LanguageRequest, Languages, Words};
pub use options::Options;
pub use typing::{KeyOrigin, Session};
pub use view::{KeypadState, View};

pub use crate::phone::{Command, Host, Page, ProgramKey, Reply, Scheme};
pub(crate) use crate::phone::{KeypadMenu, MenuAction};
