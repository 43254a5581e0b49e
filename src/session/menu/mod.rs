//! The keypad as a person uses it: a phone with a menu in front of it.

pub(super) mod accents;
mod action;
pub(super) mod emoji;
mod keypad;
pub(super) mod pages;

pub(crate) use action::MenuAction;
pub(super) use keypad::{KeypadMenu, Pressed};
pub use pages::Page;
