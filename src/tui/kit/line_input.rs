//! The keys that edit a line of input, as in a shell.

use crossterm::event::{Event, KeyCode, KeyModifiers};
use tui_input::{Input, InputRequest, InputResponse};

pub(crate) trait EventHandler {
    fn handle_event(&mut self, event: &Event) -> InputResponse;
}

impl EventHandler for Input {
    fn handle_event(&mut self, event: &Event) -> InputResponse {
        let key = event.as_key_event()?;
        let has_ctrl = key.modifiers.contains(KeyModifiers::CONTROL);
        self.handle(match (key.code, has_ctrl) {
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
            _ => return None,
        })
    }
}
