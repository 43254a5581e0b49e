//! The keypad as an input method for IBus, which types into any app of a Linux desktop.

mod bus;
mod display;
mod engine;
mod field;
mod install;
mod keys;
mod objects;
mod serve;

pub(crate) use install::{install, uninstall};
pub(crate) use serve::serve;
