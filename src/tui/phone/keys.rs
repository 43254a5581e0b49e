//! The phone's keys.

use crossterm::event::KeyCode;

use crate::keypad::Key as PhoneKey;
use crate::phone::{Motion, Press};
use crate::tui::kit::Chord::{AnyOf, Char, Ctrl, CtrlKey, Key};
use crate::tui::kit::{Action, Binding, Class, Focus, PhoneAction, Scope, View, bind};

const fn phone(action: PhoneAction) -> Action {
    Action::Phone(action)
}

const fn press(press: Press) -> Action {
    phone(PhoneAction::Press(press))
}

const fn digit(digit: usize) -> Action {
    phone(PhoneAction::Digit(PhoneKey::ALL[digit]))
}

const fn go(motion: Motion) -> Action {
    phone(PhoneAction::Move(motion))
}

pub const SCOPE: Scope = Scope::new("phone", "Phone", KEYS);

#[rustfmt::skip]
static KEYS: &[Binding] = &[
    bind("", &[AnyOf(Class::LetterKeys)], phone(PhoneAction::Type), "", "Letter keys"),
    bind("key-1", &[Char('1')], digit(1), "", "End the word, add a space")
        .on_handset("", "A full stop. Repeat for , ? ! ' - : ; ( ) @ /"),
    bind("key-0", &[Char('0')], digit(0), "", "The menu, where no space can go. Twice: the menu, without the space")
        .on_handset("", "End the word, add a space. Where none can go, or twice: the menu"),
    bind("key-2", &[], digit(2), "", "Another key for 2"),
    bind("key-3", &[], digit(3), "", "Another key for 3"),
    bind("key-4", &[], digit(4), "", "Another key for 4"),
    bind("key-5", &[], digit(5), "", "Another key for 5"),
    bind("key-6", &[], digit(6), "", "Another key for 6"),
    bind("key-7", &[], digit(7), "", "Another key for 7"),
    bind("key-8", &[], digit(8), "", "Another key for 8"),
    bind("key-9", &[], digit(9), "", "Another key for 9"),
    bind("space", &[Char(' ')], press(Press::Space), "", "A space, in 123 too"),
    bind("next", &[Char('*')], press(Press::Next), "", "Next candidate, then \"spell it\". Between words: abc, Abc, ABC. While spelling: flip the letter's case. In 123: the menu")
        .on_handset("", "Next candidate, then \"spell it\". Between words: the menu"),
    bind("previous", &[], press(Press::Previous), "", "The candidate before"),
    bind("down", &[Key(KeyCode::Down)], phone(PhoneAction::Arrow(1)), "", "Next candidate, or the line below"),
    bind("up", &[Key(KeyCode::Up)], phone(PhoneAction::Arrow(-1)), "", "The candidate before, or the line above"),
    bind("advance", &[Char('+')], press(Press::Advance), "", "Take the suggestion; move on to the next letter or mark; a space in 123"),
    bind("back", &[Char('-'), Key(KeyCode::Backspace)], press(Press::Back), "", "Remove the last key, else the last character. Reopens the word before"),
    bind("point", &[Char('.')], press(Press::Mark('.')), "", "A full stop. Repeat for , ? ! ' - : ; ( ) @ /"),
    bind("comma", &[Char(',')], press(Press::Mark(',')), "", "A comma. Repeat for the same marks"),
    bind("next-mode", &[Char('/')], press(Press::NextMode), "mode", "The next mode: T9, T2005, Smart, ABC, 123")
        .on_handset("case", "The case: abc, Abc, ABC. In 123: the next mode"),
    bind("previous-mode", &[Char('#')], press(Press::PreviousMode), "", "The mode before")
        .on_handset("", "The case too. In 123: the mode before"),
    bind("enter", &[Key(KeyCode::Enter)], press(Press::Enter), "", "End the word, start a new line"),
    bind("escape", &[Key(KeyCode::Esc)], press(Press::Escape), "", "Drop the pending word"),
    bind("", &[AnyOf(Class::Letters)], phone(PhoneAction::Type), "", "Presses the key that carries it. In Smart it stays as typed"),
    bind("", &[AnyOf(Class::Printable)], phone(PhoneAction::Type), "", "Enter themselves"),
    bind("left", &[Key(KeyCode::Left)], go(Motion::Left), "", "Cursor left"),
    bind("right", &[Key(KeyCode::Right)], go(Motion::Right), "", "Cursor right"),
    bind("word-left", &[CtrlKey(KeyCode::Left)], go(Motion::WordLeft), "", "A word left"),
    bind("word-right", &[CtrlKey(KeyCode::Right)], go(Motion::WordRight), "", "A word right"),
    bind("line-start", &[Key(KeyCode::Home), Ctrl('a')], go(Motion::LineStart), "", "Start of the line"),
    bind("line-end", &[Key(KeyCode::End), Ctrl('e')], go(Motion::LineEnd), "", "End of the line"),
    bind("text-start", &[CtrlKey(KeyCode::Home)], go(Motion::Start), "", "Start of the text"),
    bind("text-end", &[CtrlKey(KeyCode::End)], go(Motion::End), "", "End of the text"),
    bind("page-up", &[Key(KeyCode::PageUp)], phone(PhoneAction::Page(-1)), "", "A screenful up"),
    bind("page-down", &[Key(KeyCode::PageDown)], phone(PhoneAction::Page(1)), "", "A screenful down"),
    bind("delete", &[Key(KeyCode::Delete)], phone(PhoneAction::DeleteForward), "", "Remove the character after the cursor"),
    bind("delete-word", &[Ctrl('w')], phone(PhoneAction::DeleteWord), "", "Delete a word"),
    bind("clear", &[Ctrl('u')], phone(PhoneAction::Clear), "", "Clear the text"),
    bind("undo", &[Ctrl('y')], phone(PhoneAction::Undo), "", "Undo, a word at a time"),
    bind("redo", &[Ctrl('f')], phone(PhoneAction::Redo), "", "Redo"),
    bind("pick-again", &[Ctrl('p')], phone(PhoneAction::PickAgain), "", "Pick the word at the cursor again"),
    bind("save", &[Ctrl('s')], Action::Save, "save", "Save the file or the draft"),
    bind("verbatim", &[Ctrl('q')], phone(PhoneAction::ToggleKeypad), "", "Turn the keypad off, so that every key types itself, or back on"),
    bind("revising", &[], phone(PhoneAction::ToggleRevising), "", "Let Smart revise earlier words, or stop that"),
    bind("copy", &[Ctrl('x')], phone(PhoneAction::Copy), "", "Copy the text, if the terminal allows it"),
    bind("numbers", &[Key(KeyCode::Tab), Key(KeyCode::BackTab)], Action::Focus(Focus::Numbers), "numbers", "Go to the numbers panel"),
    bind("language", &[Ctrl('l')], phone(PhoneAction::NextLanguage), "language", "Switch language"),
    bind("explain", &[Key(KeyCode::F(6))], Action::View(View::Explain), "", "See why each engine chose"),
    bind("flip-keypad", &[Ctrl('k')], phone(PhoneAction::FlipKeypad), "", "Keypad by digit or by position"),
];
