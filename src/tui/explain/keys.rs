//! The keys of the dictionary browser and of its questions.

use crate::tui::kit::Chord::{AnyOf, Char, Ctrl, Key};
use crate::tui::kit::{Action, Binding, BrowserAction, Class, Scope, Shape, bind};
use crossterm::event::KeyCode;

pub(crate) const BROWSER: Scope =
    Scope::new("dictionary", "The dictionary", BROWSER_KEYS).shaped(Shape::Whole);

#[rustfmt::skip]
static BROWSER_KEYS: &[Binding] = &[
    bind("heavier", &[Char('+')], Action::Browser(BrowserAction::Weigh(1)), "more", "Make the word heavier"),
    bind("lighter", &[Char('-')], Action::Browser(BrowserAction::Weigh(-1)), "less", "Make it lighter"),
    bind("change", &[Key(KeyCode::Enter)], Action::Confirm, "change", "Change the word or its weight"),
    bind("add", &[Ctrl('a')], Action::Browser(BrowserAction::Add), "add", "Add a word"),
    bind("delete", &[Key(KeyCode::Delete), Ctrl('x')], Action::Browser(BrowserAction::Delete), "", "Delete the word"),
    bind("save", &[Ctrl('s')], Action::Browser(BrowserAction::Save), "save", "Save the words to a new file"),
    bind("close", &[Key(KeyCode::Esc), Key(KeyCode::F(7))], Action::ClosePopup, "close", "Close"),
    bind("", &[AnyOf(Class::Choices), AnyOf(Class::Letters)], Action::Browser(BrowserAction::AddKey), "find", "Go to the words on these keys, and explain them. 1 starts again"),
    bind("clear", &[Ctrl('u')], Action::Browser(BrowserAction::ClearKeys), "", "Remove all the keys"),
    bind("back", &[Key(KeyCode::Backspace), Char('0')], Action::Browser(BrowserAction::RemoveKey), "", "Remove the last key"),
    bind("down", &[Key(KeyCode::Down), Char('.')], Action::Scroll(1), "", "Select the next word"),
    bind("up", &[Key(KeyCode::Up), Char('/')], Action::Scroll(-1), "", "The one before"),
    bind("page-down", &[Key(KeyCode::PageDown)], Action::Page(1), "", "A page down"),
    bind("page-up", &[Key(KeyCode::PageUp)], Action::Page(-1), "", "A page up"),
];

pub(crate) const PROMPT: Scope =
    Scope::new("dictionary-prompt", "Changing the dictionary", PROMPT_KEYS);

#[rustfmt::skip]
static PROMPT_KEYS: &[Binding] = &[
    bind("confirm", &[Key(KeyCode::Enter)], Action::Confirm, "confirm", "Make the change, or save the file"),
    bind("cancel", &[Key(KeyCode::Esc)], Action::ClosePopup, "cancel", "Change nothing"),
];
