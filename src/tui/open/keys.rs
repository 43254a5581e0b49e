//! The keys of the file picker and of a load in progress.

use crossterm::event::KeyCode;

use crate::tui::kit::Chord::{Ctrl, Key};
use crate::tui::kit::{Action, Binding, OpenAction, Scope, bind};

pub(crate) const PICKER: Scope = Scope::new("open", "Opening a file", KEYS);

#[rustfmt::skip]
const KEYS: &[Binding] = &[
    bind("open", &[Key(KeyCode::Enter)], Action::Confirm, "open", "Use the file instead of the words or patterns in use; enter a folder"),
    bind("add", &[Ctrl('a')], Action::Open(OpenAction::Add), "add", "Add the file to those in use"),
    bind("complete", &[Key(KeyCode::Tab)], Action::Open(OpenAction::Complete), "complete", "Complete the path"),
    bind("down", &[Key(KeyCode::Down)], Action::Scroll(1), "select", "Select the next file"),
    bind("up", &[Key(KeyCode::Up)], Action::Scroll(-1), "", "The one before"),
    bind("page-down", &[Key(KeyCode::PageDown)], Action::Page(1), "", "Ten files down"),
    bind("page-up", &[Key(KeyCode::PageUp)], Action::Page(-1), "", "Ten files up"),
    bind("builtin-words", &[Ctrl('b')], Action::Open(OpenAction::BuiltinWords), "", "Go back to the built-in words"),
    bind("builtin-patterns", &[Ctrl('p')], Action::Open(OpenAction::BuiltinPatterns), "", "Go back to the built-in patterns"),
    bind("close", &[Key(KeyCode::Esc), Ctrl('o')], Action::ClosePopup, "close", "Close"),
];
