//! What screens are made of. Nothing here imports a screen.

pub(crate) mod action;
pub(crate) mod ansi;
pub(crate) mod buffer;
pub(crate) mod candidate_row;
pub(crate) mod canvas;
pub(crate) mod context;
pub(crate) mod event;
pub(crate) mod key_labels;
pub(crate) mod keymap;
pub(crate) mod keypad;
pub(crate) mod line_input;
pub(crate) mod loading;
pub(crate) mod paths;
pub(crate) mod press_log;
pub(crate) mod screen;
pub(crate) mod theme;
pub(crate) mod words_in_use;
