//! The keys of the small pop-ups.

use crossterm::event::KeyCode;

use crate::tui::kit::Chord::{AnyOf, Char, Ctrl, Key};
use crate::tui::kit::{Action, Binding, Class, Scope, Shape, bind};

pub const HELP: Scope = Scope::new("help", "Help", HELP_KEYS).shaped(Shape::Choices);

#[rustfmt::skip]
const HELP_KEYS: &[Binding] = &[
    bind("down", &[Key(KeyCode::Down), Char('*'), Char('2')], Action::Scroll(1), "down", "Scroll down"),
    bind("up", &[Key(KeyCode::Up), Char('8')], Action::Scroll(-1), "up", "Scroll up"),
    bind("page-down", &[Key(KeyCode::PageDown), Char(' '), Char('+')], Action::Page(1), "page", "A page down"),
    bind("page-up", &[Key(KeyCode::PageUp), Char('/')], Action::Page(-1), "", "A page up"),
    bind("close", &[Key(KeyCode::Esc), Key(KeyCode::Enter), Char('-'), Char('q'), Ctrl('g'), Key(KeyCode::F(1))], Action::ClosePopup, "close", "Close"),
];

pub const QUESTION: Scope =
    Scope::new("question", "A question", QUESTION_KEYS).shaped(Shape::Choices);

#[rustfmt::skip]
const QUESTION_KEYS: &[Binding] = &[
    bind("", &[AnyOf(Class::Choices)], Action::PickByDigit, "answer", "Give that answer"),
    bind("answer", &[Key(KeyCode::Enter)], Action::Confirm, "the selected one", "Give the selected answer"),
    bind("down", &[Key(KeyCode::Down), Char('+'), Char('*')], Action::Scroll(1), "", "Select the next answer"),
    bind("up", &[Key(KeyCode::Up), Char('/')], Action::Scroll(-1), "", "The one before"),
    bind("close", &[Key(KeyCode::Esc), Char('-')], Action::ClosePopup, "close", "Close without an answer"),
];

pub const MENU: Scope = Scope::new("menu", "The menu of a pop-up or the numbers panel", MENU_KEYS)
    .shaped(Shape::Choices);

#[rustfmt::skip]
const MENU_KEYS: &[Binding] = &[
    bind("", &[AnyOf(Class::Choices)], Action::PickByDigit, "pick", "Pick that choice"),
    bind("next-page", &[Char('*'), Char('+')], Action::Page(1), "more", "The next nine choices"),
    bind("previous-page", &[Char('/')], Action::Page(-1), "", "The nine before"),
    bind("close", &[Char('-'), Char('0'), Key(KeyCode::Esc)], Action::ClosePopup, "close", "Close"),
];
