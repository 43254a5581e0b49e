//! What the desktop shows of a session: the preedit text, the lookup table and the panel's menu.

use super::keys::TOGGLE_KEYS;
use super::objects::{MENU, Object, RADIO, TOGGLE, property, property_list};
use crate::keypad::Key;
use crate::phone::{Mode, State};
use crate::session::{KeypadState, LanguageRequest, Session, View};

/// IBus shows no more rows at once.
const MAX_ROWS: usize = 16;

/// The keys of the panel's entries. A mode's name or a language's code follows the colon.
const KEYPAD: &str = "keypad";
const MODE: &str = "mode:";
const LANGUAGE: &str = "language:";

/// The lookup table beside the cursor.
#[derive(Default, PartialEq)]
pub(super) struct Table {
    /// Each row is labelled with the key that takes it. Digits do not pick candidates, so those
    /// have a blank label.
    pub rows: Vec<(char, String)>,
    pub cursor: Option<usize>,
}

impl Table {
    pub fn of(view: &View) -> Table {
        if let Some(page) = &view.page {
            let rows = page.entries().into_iter().take(MAX_ROWS).collect();
            return Table { rows, cursor: None };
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

/// All that can change in the panel's menu.
#[derive(PartialEq)]
pub(super) struct Panel {
    mode: Mode,
    language: String,
    languages: Vec<String>,
    is_on: bool,
}

impl Panel {
    pub fn of(session: &Session) -> Panel {
        Panel {
            mode: session.phone().mode(),
            language: session.language().into(),
            languages: session.languages().ring().into(),
            is_on: session.keypad_state() != KeypadState::Off,
        }
    }

    pub fn properties(&self, session: &Session) -> Object {
        let choice =
            |key: String, label: &str, is_chosen| property(&key, label, RADIO, is_chosen, vec![]);
        let modes = session
            .modes()
            .iter()
            .map(|&mode| choice(format!("{MODE}{}", mode.name()), mode.label(), mode == self.mode));
        let languages = self.languages.iter().map(|code| {
            choice(format!("{LANGUAGE}{code}"), code, code.eq_ignore_ascii_case(&self.language))
        });
        let title =
            format!("{} ({})", session.phone().dictionary().layout().title(), self.language);
        property_list(vec![
            // Panels show the entry of this name in their tray.
            property("InputMode", self.mode.label(), MENU, false, modes.collect()),
            property("Language", &title, MENU, false, languages.collect()),
            property(KEYPAD, "Words on the keypad", TOGGLE, self.is_on, vec![]),
        ])
    }
}

/// Carries out a choice in the panel's menu.
pub(super) fn activate(session: &mut Session, key: &str, is_checked: bool) {
    let chosen = |prefix| key.strip_prefix(prefix).filter(|_| is_checked);
    if key == KEYPAD {
        session.toggle_keypad();
    } else if let Some(mode) = chosen(MODE).and_then(Mode::from_name) {
        session.phone_mut().set_mode(mode);
    } else if let Some(code) = chosen(LANGUAGE) {
        // If the pack cannot be opened, the panel goes on showing the present language.
        let _ = session.request_language(&LanguageRequest::Use(code.into()));
    }
}
