//! What each key would do now, for any view that draws a keypad.

use crossterm::event::KeyEvent;

use super::PhonePanel;
use crate::keypad::Key;
use crate::phone::{Mode, Page, Press, Scheme, State};
use crate::tui::action::{PhoneAction, Trigger};
use crate::tui::keymap::{Keymap, Scope};

/// The labels of a keypad.
pub(in crate::tui) struct Faces {
    /// Of the keys `0` to `9`.
    pub(in crate::tui) digits: [String; 10],
    /// Of `*`, `+` and `-`.
    pub(in crate::tui) soft: [(Press, &'static str); 3],
    pub(in crate::tui) is_menu: bool,
}

impl Faces {
    pub(in crate::tui) fn of(&self, key: Key) -> &str {
        Key::ALL.iter().position(|&known| known == key).map_or("", |at| &self.digits[at])
    }
}

impl PhonePanel {
    /// The open page of the menu.
    pub(in crate::tui) fn page(&self) -> Option<Page> {
        self.controls.page(&self.phone)
    }

    pub(in crate::tui) fn faces(&self) -> Faces {
        let Some(page) = self.page() else {
            return Faces {
                digits: Key::ALL.map(|key| self.face(key)),
                soft: self.soft_faces(),
                is_menu: false,
            };
        };
        let other =
            |sign| page.others.iter().find(|other| other.0 == sign).map_or("", |other| other.1);
        let soft =
            [(Press::Next, other('*')), (Press::Advance, other('+')), (Press::Back, other('-'))];
        let digits = std::array::from_fn(|at| {
            if at == 0 { other('0').into() } else { page.choices[at - 1].clone() }
        });
        Faces { digits, soft, is_menu: true }
    }

    /// The key that ends a word, as it is labelled.
    pub(in crate::tui) fn space_key(&self, keys: &Keymap) -> String {
        let key = if self.controls.scheme() == Scheme::Handset { Key::ALL[0] } else { Key::SPACE };
        keys.label(Scope::Phone, PhoneAction::Digit(key))
    }

    /// The place in a list of nine that a typed digit picks.
    pub(in crate::tui) fn choice_of(&self, trigger: Trigger) -> Option<usize> {
        let Trigger::Key(KeyEvent { code, .. }) = trigger else { return None };
        let key = self.orientation.translate(Key::from_char(code.as_char()?)?);
        Key::ALL[1..].iter().position(|&known| known == key)
    }

    /// The digit to type for a place in a list of nine.
    pub(in crate::tui) fn key_of_choice(&self, position: usize) -> Key {
        self.orientation.translate(Key::ALL[1 + position % 9])
    }

    fn face(&self, key: Key) -> String {
        let is_handset = self.controls.scheme() == Scheme::Handset;
        let before = self.phone.around_cursor().0;
        let can_space =
            !self.phone.pending().is_empty() || before.ends_with(|c| c != ' ' && c != '\n');
        match self.controls.mode(&self.phone) {
            Mode::Digits => String::new(),
            _ if key.has_letters() => {
                self.phone.dictionary().layout().letters_on(key).iter().collect()
            }
            _ if key == Key::SPACE => if is_handset { ".,?!" } else { "space" }.into(),
            _ => if can_space { "space" } else { "menu" }.into(),
        }
    }

    fn soft_faces(&self) -> [(Press, &'static str); 3] {
        let (phone, has_digits) = (&self.phone, self.controls.mode(&self.phone) == Mode::Digits);
        let unusual = self.controls.hint(phone).unwrap_or_default();
        let is_unusual = |sign| unusual.iter().any(|hint| hint.0 == sign);
        let star = match phone.state() {
            _ if has_digits => "menu",
            State::Idle if is_unusual('*') => "re-pick",
            State::Idle if self.controls.scheme() == Scheme::Handset => "menu",
            State::Idle => "case",
            State::Spelling if phone.shown().is_some() => "case",
            _ if phone.selection() + 1 == phone.candidate_count().max(1) => "spell",
            _ => "next",
        };
        let plus = match phone.suggestion() {
            _ if has_digits => "space",
            _ if is_unusual('+') => "spell",
            Some(_) => "take",
            None => "move on",
        };
        [
            (Press::Next, star),
            (Press::Advance, plus),
            (Press::Back, if is_unusual('-') { "spell" } else { "delete" }),
        ]
    }
}

/// The key that makes a press, as it is labelled.
pub(in crate::tui) fn label_of(press: Press, keys: &Keymap) -> String {
    match press {
        Press::Digit(key) => keys.label(Scope::Phone, PhoneAction::Digit(key)),
        _ => keys.label(Scope::Phone, PhoneAction::Press(press)),
    }
}
