//! One person's typing, under every front end: the options, the keypad's menu and the languages.

mod field;
mod languages;
mod menu;
mod options;
mod paste;
#[cfg(feature = "cli")]
mod planner;
mod reply;
#[cfg(test)]
#[cfg(feature = "cli")]
mod tests;
mod typing;
mod view;

pub use field::Commit;
#[cfg(feature = "cli")]
pub(crate) use languages::{LanguageRequest, Languages, Words};
pub use menu::Page;
#[cfg(feature = "cli")]
pub(crate) use menu::{KeypadMenu, MenuAction};
pub use options::{Host, Options, Scheme};
#[cfg(feature = "cli")]
pub(crate) use planner::presses_for;
pub use reply::{Command, ProgramKey, Reply};
pub use typing::{KeyOrigin, Session};
pub use view::{KeypadState, View};
