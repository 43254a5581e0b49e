//! The numbers panel.

mod actions;
mod autosave;
mod decisions;
mod detail;
mod dialler;
mod draw;
mod export;
mod files;
mod keys;
mod lines;
mod list;
mod panel;
mod region;
mod restore;
mod review;
mod row;
mod source;
mod totals;

pub(super) use decisions::OpenedFile;
pub(super) use keys::{REGION, SAVE, SCOPE};
pub(crate) use panel::NumbersPanel;
