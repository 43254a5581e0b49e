//! The keypad as a person uses it: a phone with a menu in front of it.

pub(super) mod accents;
mod action;
pub(super) mod emoji;
mod keypad;
mod page;
mod pages;
mod paging;

pub(crate) use action::MenuAction;
pub(crate) use keypad::KeypadMenu;
pub(super) use keypad::Pressed;
pub use page::Page;
#[cfg(feature = "cli")]
pub(super) use pages::{MARK_PAGES, WEB_PARTS};
