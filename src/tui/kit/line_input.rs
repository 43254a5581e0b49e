//! The keys that edit a line of input, as in a shell.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
pub use tui_input::Input;
use tui_input::InputRequest;

/// Says whether the key changed the text.
pub fn edit_line(input: &mut Input, key: KeyEvent) -> bool {
    let request = match (key.code, key.modifiers.contains(KeyModifiers::CONTROL)) {
        (KeyCode::Char(c), false) => InputRequest::InsertChar(c),
        (KeyCode::Backspace, _) => InputRequest::DeletePrevChar,
        (KeyCode::Delete, _) => InputRequest::DeleteNextChar,
        (KeyCode::Left, false) => InputRequest::GoToPrevChar,
        (KeyCode::Right, false) => InputRequest::GoToNextChar,
        (KeyCode::Left, true) => InputRequest::GoToPrevWord,
        (KeyCode::Right, true) => InputRequest::GoToNextWord,
        (KeyCode::Home | KeyCode::Char('a'), _) => InputRequest::GoToStart,
        (KeyCode::End | KeyCode::Char('e'), _) => InputRequest::GoToEnd,
        (KeyCode::Char('w'), _) => InputRequest::DeletePrevWord,
        (KeyCode::Char('u'), _) => InputRequest::DeleteLine,
        (KeyCode::Char('k'), _) => InputRequest::DeleteTillEnd,
        _ => return false,
    };
    input.handle(request).is_some_and(|change| change.value)
}

pub fn insert_text(input: &mut Input, text: &str) {
    text.chars().for_each(|c| _ = input.handle(InputRequest::InsertChar(c)));
}
