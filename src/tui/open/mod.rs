//! Opening files while the phone runs: the picker, and loads off the drawing thread.

mod finished;
mod keys;
mod listing;
mod load;
mod loading;
mod picker;

pub(super) use finished::FinishedLoad;
pub(super) use keys::{KEYS, LOADING_KEYS};
pub(super) use loading::{Loading, reload};
pub(super) use picker::Picker;
