//! What each key would do now, for any view that draws a keypad.

use crate::keypad::Key;
use crate::phone::{Mode, Phone, Press, State};
use crate::session::{KeypadMenu, Scheme};
use crate::tui::kit::action::PhoneAction;
use crate::tui::kit::keymap::Keymap;

/// The labels of a keypad.
pub(crate) struct KeyLabels {
    /// Of the keys `0` to `9`.
    pub(crate) digits: [String; 10],
    /// Of `*`, `+` and `-`.
    pub(crate) soft: [(Press, &'static str); 3],
    /// Of the marks' key and the mode's.
    mark: &'static str,
    mode: &'static str,
    pub(crate) is_menu: bool,
}

impl KeyLabels {
    pub(crate) fn new(phone: &Phone, menu: &KeypadMenu) -> KeyLabels {
        let page = menu.page(phone);
        let others = page.as_ref().map(|page| page.others.clone()).or_else(|| menu.hint(phone));
        let other =
            |sign| others.iter().flatten().find(|other| other.0 == sign).map(|other| other.1);
        let Some(page) = page else {
            let is_case = menu.scheme() == Scheme::Handset && menu.mode(phone) != Mode::Digits;
            return KeyLabels {
                digits: Key::ALL.map(|key| digit_label(phone, menu, key)),
                soft: soft_labels(phone, menu),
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
        KeyLabels { digits, soft, mark: other('.'), mode: other('/'), is_menu: true }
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
        &self.digits[usize::from(key.digit())]
    }
}

fn digit_label(phone: &Phone, menu: &KeypadMenu, key: Key) -> String {
    let is_handset = menu.scheme() == Scheme::Handset;
    let before = phone.around_cursor().0;
    let can_space = !phone.pending().is_empty() || before.ends_with(|c| c != ' ' && c != '\n');
    match menu.mode(phone) {
        Mode::Digits => String::new(),
        _ if key.has_letters() => phone.dictionary().layout().letters_on(key).iter().collect(),
        _ if key == Key::SPACE => if is_handset { ".,?!" } else { "space" }.into(),
        _ => if can_space { "space" } else { "menu" }.into(),
    }
}

fn soft_labels(phone: &Phone, menu: &KeypadMenu) -> [(Press, &'static str); 3] {
    let has_digits = menu.mode(phone) == Mode::Digits;
    let unusual = menu.hint(phone).unwrap_or_default();
    let is_unusual = |sign| unusual.iter().any(|hint| hint.0 == sign);
    let star = match phone.state() {
        _ if has_digits => "menu",
        State::Idle if is_unusual('*') => "others",
        State::Idle if menu.scheme() == Scheme::Handset => "menu",
        State::Idle => "case",
        State::Spelling if phone.shown().is_some() => "case",
        _ if phone.selection() + 1 == phone.candidate_count().max(1) => "spell",
        _ => "next",
    };
    let plus = match phone.suggestion() {
        _ if has_digits => "space",
        _ if is_unusual('+') => "spell",
        Some(_) => "accept",
        None if phone.has_open_letter() || phone.open_mark().is_some() => "move on",
        None => "",
    };
    [
        (Press::Next, star),
        (Press::Advance, plus),
        (Press::Back, if is_unusual('-') { "spell" } else { "delete" }),
    ]
}

/// The key that ends a word.
pub(crate) fn space_key(scheme: Scheme) -> Key {
    if scheme == Scheme::Handset { Key::ALL[0] } else { Key::SPACE }
}

/// The key that makes a press, as it is labelled.
pub(crate) fn label_of(press: Press, keys: &Keymap) -> String {
    match press {
        // These keys share one binding, which cannot be taken from them.
        Press::Digit(key) if key.has_letters() => key.to_string(),
        Press::Digit(key) => keys.label(PhoneAction::Digit(key)),
        _ => keys.label(PhoneAction::Press(press)),
    }
}

/// At most `count` characters for the keys, which can pile up without end.
pub(crate) fn last_keys(keys: &[Key], count: usize) -> String {
    let digits = |keys: &[Key]| keys.iter().map(|key| key.to_char()).collect::<String>();
    if keys.len() <= count {
        digits(keys)
    } else {
        format!("…{}", digits(&keys[keys.len() + 1 - count..]))
    }
}
