//! The numbers panel.

mod actions;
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
mod row;
mod totals;

pub(super) use decisions::OpenedFile;
pub(super) use keys::{REGION, SAVE, SCOPE};
pub(crate) use panel::NumbersPanel;
