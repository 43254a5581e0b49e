//! The phone's keys.

use crossterm::event::KeyCode;

use crate::phone::{Motion, Press};
use crate::tui::action::{Action, Focus, PhoneAction};
use crate::tui::keymap::Chord::{AnyOf, Char, Ctrl, CtrlKey, Key};
use crate::tui::keymap::{Binding, bind};

const fn phone(action: PhoneAction) -> Action {
    Action::Phone(action)
}

const fn press(press: Press) -> Action {
    phone(PhoneAction::Press(press))
}

const fn go(motion: Motion) -> Action {
    phone(PhoneAction::Move(motion))
}

#[rustfmt::skip]
pub(in crate::tui) const KEYS: &[Binding] = &[
    bind("letter-keys", &[AnyOf(|c| matches!(c, '2'..='9'), "2-9")], phone(PhoneAction::Type), "", "Letter keys"),
    bind("space-keys", &[Char('1'), Char('0')], phone(PhoneAction::Type), "", "End the word, add a space"),
    bind("space", &[Char(' ')], press(Press::Space), "", "The same, and a space in 123 too"),
    bind("next", &[Char('*'), Key(KeyCode::Down)], press(Press::Next), "", "Next candidate, then \"spell it\". Between words: abc, Abc, ABC. While spelling: flip the letter's case"),
    bind("previous", &[Key(KeyCode::Up)], press(Press::Previous), "", "The candidate before"),
    bind("advance", &[Char('+')], press(Press::Advance), "", "Take the suggestion; move on to the next letter or mark; a space in 123"),
    bind("back", &[Char('-'), Key(KeyCode::Backspace)], press(Press::Back), "", "Remove the last key, else the last character. Reopens the word before"),
    bind("point-keys", &[Char('.'), Char(',')], phone(PhoneAction::Type), "", "That mark. Repeat for . , ? ! ' - : ; ( ) @ /"),
    bind("next-mode", &[Char('/')], press(Press::NextMode), "mode", "Next mode: T9, T2005, Smart, ABC, 123"),
    bind("previous-mode", &[Char('#')], press(Press::PreviousMode), "", "The mode before"),
    bind("enter", &[Key(KeyCode::Enter)], press(Press::Enter), "", "End the word, start a new line"),
    bind("escape", &[Key(KeyCode::Esc)], press(Press::Escape), "", "Drop the pending word"),
    bind("letters", &[AnyOf(char::is_alphabetic, "A letter")], phone(PhoneAction::Type), "", "Presses the key that carries it"),
    bind("marks", &[AnyOf(|c| !c.is_control(), "Other marks")], phone(PhoneAction::Type), "", "Enter themselves"),
    bind("left", &[Key(KeyCode::Left)], go(Motion::Left), "", "Cursor left"),
    bind("right", &[Key(KeyCode::Right)], go(Motion::Right), "", "Cursor right"),
    bind("word-left", &[CtrlKey(KeyCode::Left)], go(Motion::WordLeft), "", "A word left"),
    bind("word-right", &[CtrlKey(KeyCode::Right)], go(Motion::WordRight), "", "A word right"),
    bind("line-start", &[Key(KeyCode::Home), Ctrl('a')], go(Motion::LineStart), "", "Start of the line"),
    bind("line-end", &[Key(KeyCode::End), Ctrl('e')], go(Motion::LineEnd), "", "End of the line"),
    bind("page-up", &[Key(KeyCode::PageUp)], phone(PhoneAction::Page(-1)), "", "A screenful up"),
    bind("page-down", &[Key(KeyCode::PageDown)], phone(PhoneAction::Page(1)), "", "A screenful down"),
    bind("delete", &[Key(KeyCode::Delete)], phone(PhoneAction::DeleteForward), "", "Remove the character after the cursor"),
    bind("delete-word", &[Ctrl('w')], phone(PhoneAction::DeleteWord), "", "Delete a word"),
    bind("clear", &[Ctrl('u')], phone(PhoneAction::Clear), "", "Clear the text"),
    bind("undo", &[Ctrl('y')], phone(PhoneAction::Undo), "", "Undo those two"),
    bind("copy", &[Ctrl('x')], phone(PhoneAction::Copy), "", "Copy the text, if the terminal allows it"),
    bind("numbers", &[Key(KeyCode::Tab), Key(KeyCode::BackTab)], Action::Focus(Focus::Numbers), "numbers", "Go to the numbers panel"),
    bind("language", &[Ctrl('l')], phone(PhoneAction::NextLanguage), "language", "Switch language"),
    bind("words", &[Ctrl('n')], phone(PhoneAction::MyWords), "words", "My words: add, hide, forget"),
    bind("flip-keypad", &[Ctrl('k')], phone(PhoneAction::FlipKeypad), "", "Keypad by digit or by position"),
];
