//! The files in use: the picker, loads off the drawing thread, and what comes back at a start.

mod finished;
mod in_use;
mod keys;
mod load;
mod loading;
mod picker;
mod remembered;
mod suggestions;

pub(super) use finished::FinishedLoad;
pub(super) use in_use::draw_words_in_use;
pub(super) use keys::{LOADING, PICKER};
pub(super) use loading::{Loading, bring_back, instead, reload, use_builtin};
pub(super) use picker::Picker;
pub(crate) use remembered::Remembered;
