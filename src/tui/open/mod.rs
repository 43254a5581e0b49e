//! The files in use: the picker, loads off the drawing thread, and what comes back at a start.

mod load;
mod picker;
mod remembered;
mod start;
mod suggestions;

pub(super) use picker::SCREEN;
pub(crate) use remembered::Remembered;
pub(super) use start::{bring_back, instead, reload, use_builtin};
