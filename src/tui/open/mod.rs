//! Opening files while the phone runs: the picker, and loads off the drawing thread.

mod listing;
mod load;
mod loading;
mod picker;

pub(super) use loading::Loading;
pub(super) use picker::Picker;
