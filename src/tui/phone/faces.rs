//! What each key would do now, for any view that draws a keypad.

use crossterm::event::KeyEvent;

use super::PhonePanel;
use crate::keypad::Key;
use crate::phone::{Controls, Mode, Page, Phone, Press, Scheme, State};
use crate::tui::action::{PhoneAction, Trigger};
use crate::tui::keymap::{Keymap, Scope};

/// The labels of a keypad.
pub(crate) struct Faces {
    /// Of the keys `0` to `9`.
    pub(in crate::tui) digits: [String; 10],
    /// Of `*`, `+` and `-`.
    pub(in crate::tui) soft: [(Press, &'static str); 3],
    /// Of the marks' key and the mode's.
    mark: &'static str,
    mode: &'static str,
    pub(crate) is_menu: bool,
}

impl Faces {
    pub(crate) fn new(phone: &Phone, controls: &Controls) -> Faces {
        let page = controls.page(phone);
        let others = page.as_ref().map(|page| page.others.clone()).or_else(|| controls.hint(phone));
        let other =
            |sign| others.iter().flatten().find(|other| other.0 == sign).map(|other| other.1);
        let Some(page) = page else {
            let is_case =
                controls.scheme() == Scheme::Handset && controls.mode(phone) != Mode::Digits;
            return Faces {
                digits: Key::ALL.map(|key| face(phone, controls, key)),
                soft: soft_faces(phone, controls),
                mark: "marks",
                mode: other('/').unwrap_or(if is_case { "case" } else { "mode" }),
                is_menu: false,
            };
        };
        let other = |sign| other(sign).unwrap_or_default();
        let soft =
            [(Press::Next, other('*')), (Press::Advance, other('+')), (Press::Back, other('-'))];
        let digits = std::array::from_fn(|at| {
            if at == 0 { other('0').into() } else { page.choices[at - 1].clone() }
        });
        Faces { digits, soft, mark: other('.'), mode: other('/'), is_menu: true }
    }

    /// The label of any key of the keypad.
    pub(crate) fn job(&self, press: Press) -> &str {
        match press {
            Press::Digit(key) => self.of(key),
            Press::Mark(_) => self.mark,
            Press::NextMode | Press::PreviousMode => self.mode,
            _ => self.soft.iter().find(|soft| soft.0 == press).map_or("", |soft| soft.1),
        }
    }

    pub(crate) fn of(&self, key: Key) -> &str {
        Key::ALL.iter().position(|&known| known == key).map_or("", |at| &self.digits[at])
    }
}

impl PhonePanel {
    /// The open page of the menu.
    pub(in crate::tui) fn page(&self) -> Option<Page> {
        self.controls.page(&self.phone)
    }

    pub(in crate::tui) fn faces(&self) -> Faces {
        Faces::new(&self.phone, &self.controls)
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
}

fn face(phone: &Phone, controls: &Controls, key: Key) -> String {
    let is_handset = controls.scheme() == Scheme::Handset;
    let before = phone.around_cursor().0;
    let can_space = !phone.pending().is_empty() || before.ends_with(|c| c != ' ' && c != '\n');
    match controls.mode(phone) {
        Mode::Digits => String::new(),
        _ if key.has_letters() => phone.dictionary().layout().letters_on(key).iter().collect(),
        _ if key == Key::SPACE => if is_handset { ".,?!" } else { "space" }.into(),
        _ => if can_space { "space" } else { "menu" }.into(),
    }
}

fn soft_faces(phone: &Phone, controls: &Controls) -> [(Press, &'static str); 3] {
    let has_digits = controls.mode(phone) == Mode::Digits;
    let unusual = controls.hint(phone).unwrap_or_default();
    let is_unusual = |sign| unusual.iter().any(|hint| hint.0 == sign);
    let star = match phone.state() {
        _ if has_digits => "menu",
        State::Idle if is_unusual('*') => "re-pick",
        State::Idle if controls.scheme() == Scheme::Handset => "menu",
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

/// The key that makes a press, as it is labelled.
pub(in crate::tui) fn label_of(press: Press, keys: &Keymap) -> String {
    match press {
        Press::Digit(key) => keys.label(Scope::Phone, PhoneAction::Digit(key)),
        _ => keys.label(Scope::Phone, PhoneAction::Press(press)),
    }
}
