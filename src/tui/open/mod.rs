//! The files in use: the picker, loads off the drawing thread, and what comes back at a start.

mod finished;
mod keys;
mod load;
mod loading;
mod picker;
mod remembered;
mod suggestions;

pub(super) use loading::{bring_back, instead, reload, use_builtin};
pub(super) use picker::SCREEN;
pub(crate) use remembered::Remembered;
