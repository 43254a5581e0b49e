//! What the desktop shows of a session: the preedit text, the lookup table and the panel's menu.

use super::keys::TOGGLE_KEYS;
use super::objects::{Property, PropertyKind};
use crate::keypad::Key;
use crate::phone::{Mode, State};
use crate::session::{KeypadState, Session, View};

/// IBus shows no more rows at once.
const MAX_ROWS: usize = 16;

/// The keys of the panel's entries. A mode's name or a language's code follows the colon.
pub(super) const KEYPAD: &str = "keypad";
pub(super) const MODE: &str = "mode:";
pub(super) const LANGUAGE: &str = "language:";

/// The lookup table beside the cursor.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Table {
    /// Each row is labelled with the key that takes it. Digits do not pick candidates, so those
    /// have a blank label.
    pub rows: Vec<(char, String)>,
    pub cursor: Option<usize>,
}

impl Table {
    pub fn of(view: &View) -> Table {
        if let Some(page) = &view.page {
            return Table {
                rows: page.entries().into_iter().take(MAX_ROWS).collect(),
                cursor: None,
            };
        }
        let mut rows: Vec<_> = view.candidates.iter().map(|c| (' ', c.text.clone())).collect();
        let cursor = view.selection.checked_sub(view.first_candidate).filter(|&at| at < rows.len());
        rows.extend(view.suggestion.clone().map(|word| ('+', word)));
        Table { rows, cursor }
    }
}

/// The line above the table.
pub(super) fn caption(view: &View) -> String {
    if let Some(text) = view.notice.as_ref().or(view.page.as_ref().map(|page| &page.title)) {
        return text.clone();
    }
    if view.keypad == KeypadState::Off {
        return format!("The keypad types digits. For words, press {TOGGLE_KEYS}");
    }
    let mut parts: Vec<String> = Vec::new();
    if !view.keys.is_empty() {
        let keys: String = view.keys.iter().map(Key::to_string).collect();
        parts.push(format!("{} {keys}", view.mode.label()));
    } else if view.hints.is_empty() && view.suggestion.is_none() {
        parts.push(view.mode.label().into());
    }
    match view.state {
        State::Manually => parts.push("no such word: * spells it".into()),
        _ if view.candidates.len() > 1 => parts.push("* next".into()),
        _ => {}
    }
    parts.extend(view.hints.iter().map(|(key, meaning)| format!("{key} {meaning}")));
    parts.join("   ")
}

pub(super) fn properties(session: &Session) -> Vec<Property> {
    let entry =
        |key: &str, label: &str, kind| Property { key: key.into(), label: label.into(), kind };
    let (mode, language) = (session.phone().mode(), session.language());
    let mode_choice = |&choice: &Mode| {
        entry(&[MODE, choice.name()].concat(), choice.label(), PropertyKind::Radio(choice == mode))
    };
    let language_choice = |code: &String| {
        let is_current = code.eq_ignore_ascii_case(language);
        entry(&[LANGUAGE, code].concat(), code, PropertyKind::Radio(is_current))
    };
    let modes = session.modes().iter().map(mode_choice).collect();
    let languages = session.languages().ring().iter().map(language_choice).collect();
    let title = session.phone().dictionary().layout().title().to_string();
    let is_on = session.keypad_state() != KeypadState::Off;
    vec![
        // Panels show the entry of this name in their tray.
        entry("InputMode", mode.label(), PropertyKind::Menu(modes)),
        entry("Language", &format!("{title} ({language})"), PropertyKind::Menu(languages)),
        entry(KEYPAD, "Words on the keypad", PropertyKind::Toggle(is_on)),
    ]
}
