//! The keys of the help and of the list of own words.

use crossterm::event::KeyCode;

use crate::tui::action::{Action, WordsAction};
use crate::tui::keymap::Chord::{Char, Ctrl, Key};
use crate::tui::keymap::{Binding, bind};

#[rustfmt::skip]
pub(in crate::tui) const WORDS_KEYS: &[Binding] = &[
    bind("add", &[Key(KeyCode::Enter)], Action::Words(WordsAction::Add), "add", "Offer the word in every mode"),
    bind("hide", &[Ctrl('x')], Action::Words(WordsAction::Hide), "hide", "Never offer it, even if it is built in"),
    bind("forget", &[Ctrl('f')], Action::Words(WordsAction::Forget), "forget", "Take back adding, hiding and learning"),
    bind("down", &[Key(KeyCode::Down)], Action::Scroll(1), "", "Pick the next word of the list"),
    bind("up", &[Key(KeyCode::Up)], Action::Scroll(-1), "", "Pick the one before"),
    bind("close", &[Key(KeyCode::Esc), Ctrl('n')], Action::ClosePopup, "close", "Close"),
];

#[rustfmt::skip]
pub(in crate::tui) const HELP_KEYS: &[Binding] = &[
    bind("down", &[Key(KeyCode::Down), Char('*')], Action::Scroll(1), "down", "Scroll down"),
    bind("up", &[Key(KeyCode::Up)], Action::Scroll(-1), "up", "Scroll up"),
    bind("page-down", &[Key(KeyCode::PageDown), Char(' ')], Action::Page(1), "page", "A page down"),
    bind("page-up", &[Key(KeyCode::PageUp)], Action::Page(-1), "", "A page up"),
    bind("close", &[Key(KeyCode::Esc), Key(KeyCode::Enter), Char('q'), Ctrl('g'), Key(KeyCode::F(1))], Action::ClosePopup, "close", "Close"),
];
