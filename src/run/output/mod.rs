//! Shares the terminal between the program and the strip.
//!
//! The program's output goes to the terminal as it is, so the terminal's own scrollback, colours
//! and images work. A scrolling region that ends above the strip keeps the program off it.

mod cursor;
mod display;
mod modes;
mod sequences;
mod splitter;
#[cfg(test)]
mod tests;

pub(super) use display::{Display, Size};
pub(super) use modes::BRACKETED_PASTE;
