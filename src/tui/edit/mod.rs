//! Editing a file: saving it, offering unsaved typing back, and finding places in it.

mod document;
mod editor;
mod find;
#[cfg(fuzzing)]
#[path = "../../../fuzz/screen.rs"]
pub(crate) mod fuzz;
mod go_to_line;
mod merge;
mod search;

pub(crate) use document::Document;
pub(super) use document::read_text;
pub(super) use editor::{Editor, SaveMode};
pub(crate) use editor::{FileToEdit, Source, add_toggle};
pub(super) use find::{FIND, find_from_keypad};
pub(super) use go_to_line::GO_TO_LINE;
pub(crate) use search::Place;
