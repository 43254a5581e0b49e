//! One person's typing, under every front end: the options, the keypad's menu and the languages.

mod field;
mod languages;
mod menu;
mod options;
mod plain_text;
#[cfg(feature = "cli")]
mod planner;
#[cfg(feature = "cli")]
mod program;
mod reply;
#[cfg(test)]
#[cfg(feature = "cli")]
mod tests;
mod typing;
mod view;

pub use field::Commit;
pub use menu::Page;
pub use options::{Host, Options, Scheme};
pub use reply::{Command, ProgramKey, Reply};
pub use typing::{KeyOrigin, KeypadState, Session};
pub use view::View;
#[cfg(feature = "cli")]
pub(crate) use {
    languages::{Languages, Words},
    menu::MenuAction,
    planner::presses_for,
    program::LanguageRequest,
};
