//! What each key would do now, for any view that draws a keypad.

use super::action::PhoneAction;
use super::keymap::Keymap;
use crate::keypad::Key;
use crate::phone::{Mode, Press, State};
use crate::session::{Scheme, Session};

/// The labels of a keypad.
pub struct KeyLabels {
    /// Of the keys `0` to `9`.
    pub digits: [String; 10],
    /// Of the keys `*`, `+`, `-`, `.` and `/`.
    others: [&'static str; 5],
    pub is_menu: bool,
}

impl KeyLabels {
    pub fn new(session: &Session) -> KeyLabels {
        let Some(page) = session.page() else {
            let digits = Key::ALL.map(|key| digit_label(session, key));
            return KeyLabels { digits, others: other_labels(session), is_menu: false };
        };
        let job =
            |sign| page.others.iter().find(|other| other.0 == sign).map_or("", |other| other.1);
        let digits = std::array::from_fn(|at| {
            if at == 0 { job('0').into() } else { page.choices[at - 1].clone() }
        });
        KeyLabels { digits, others: ['*', '+', '-', '.', '/'].map(job), is_menu: true }
    }

    /// The label of any key of the keypad.
    pub fn job(&self, press: Press) -> &str {
        match press {
            Press::Digit(key) => self.of(key),
            Press::Next => self.others[0],
            Press::Advance => self.others[1],
            Press::Back => self.others[2],
            Press::Mark(_) => self.others[3],
            Press::NextMode | Press::PreviousMode => self.others[4],
            _ => "",
        }
    }

    pub fn of(&self, key: Key) -> &str {
        &self.digits[usize::from(key.digit())]
    }
}

fn digit_label(session: &Session, key: Key) -> String {
    let phone = session.phone();
    let is_handset = session.scheme() == Scheme::Handset;
    let before = phone.around_cursor().0;
    let can_space = !phone.pending().is_empty() || before.ends_with(|c| c != ' ' && c != '\n');
    match session.mode() {
        Mode::Digits => String::new(),
        _ if key.has_letters() => phone.dictionary().layout().letters_on(key).iter().collect(),
        _ if key == Key::SPACE => if is_handset { ".,?!" } else { "space" }.into(),
        _ => if can_space { "space" } else { "menu" }.into(),
    }
}

fn other_labels(session: &Session) -> [&'static str; 5] {
    let phone = session.phone();
    let has_digits = session.mode() == Mode::Digits;
    let hints = session.hint().unwrap_or_default();
    let hint = |sign| hints.iter().find(|hint| hint.0 == sign).map(|hint| hint.1);
    let star = match phone.state() {
        _ if has_digits => "menu",
        State::Idle if hint('*').is_some() => "others",
        State::Idle if session.scheme() == Scheme::Handset => "menu",
        State::Idle => "case",
        State::Spelling if phone.shown().is_some() => "case",
        _ if phone.selection() + 1 == phone.candidate_count().max(1) => "spell",
        _ => "next",
    };
    let plus = match phone.suggestion() {
        _ if has_digits => "space",
        _ if hint('+').is_some() => "spell",
        Some(_) => "accept",
        None if phone.has_open_letter() || phone.open_mark().is_some() => "move on",
        None => "",
    };
    let minus = if hint('-').is_some() { "spell" } else { "delete" };
    let slash = if session.scheme() == Scheme::Handset && !has_digits { "case" } else { "mode" };
    [star, plus, minus, "marks", hint('/').unwrap_or(slash)]
}

/// The key that ends a word.
pub fn space_key(scheme: Scheme) -> Key {
    if scheme == Scheme::Handset { Key::ALL[0] } else { Key::SPACE }
}

/// What to type for that key.
pub fn space_label(session: &Session, keys: &Keymap) -> String {
    label_of(Press::Digit(session.orientation().translate(space_key(session.scheme()))), keys)
}

/// The key that makes a press, as it is labelled.
pub fn label_of(press: Press, keys: &Keymap) -> String {
    match press {
        // These keys share one binding, which cannot be taken from them.
        Press::Digit(key) if key.has_letters() => key.to_string(),
        Press::Digit(key) => keys.label(PhoneAction::Digit(key)),
        _ => keys.label(press),
    }
}

/// At most `count` characters for the keys, which can pile up without end.
pub fn last_keys(keys: &[Key], count: usize) -> String {
    let digits = |keys: &[Key]| keys.iter().map(|key| key.to_char()).collect::<String>();
    if keys.len() <= count {
        digits(keys)
    } else {
        format!("…{}", digits(&keys[keys.len() + 1 - count..]))
    }
}
