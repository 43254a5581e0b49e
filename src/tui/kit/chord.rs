//! One key with its modifiers, and its names on the screen and in `config.toml`.

use std::str::FromStr;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::input::excerpt;
use Chord::{AnyOf, Char, Ctrl, CtrlKey, Key};

/// The keys that are no character: the name in `config.toml`, and the label on the screen.
const NAMED_KEYS: [(KeyCode, &str, &str); 15] = [
    (KeyCode::Enter, "enter", "Enter"),
    (KeyCode::Esc, "esc", "Esc"),
    (KeyCode::Tab, "tab", "Tab"),
    (KeyCode::BackTab, "shift-tab", "Shift-Tab"),
    (KeyCode::Backspace, "backspace", "Backspace"),
    (KeyCode::Delete, "delete", "Del"),
    (KeyCode::Insert, "insert", "Ins"),
    (KeyCode::Up, "up", "↑"),
    (KeyCode::Down, "down", "↓"),
    (KeyCode::Left, "left", "←"),
    (KeyCode::Right, "right", "→"),
    (KeyCode::Home, "home", "Home"),
    (KeyCode::End, "end", "End"),
    (KeyCode::PageUp, "page-up", "PgUp"),
    (KeyCode::PageDown, "page-down", "PgDn"),
];

/// What the keys `a` to `z` type in the Russian and the Greek layout.
const OTHER_LAYOUTS: [&str; 2] = ["фисвуапршолдьтщзйкыегмцчня", "αβψδεφγηιξκλμνοπqρστθωςχυζ"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chord {
    Char(char),
    Ctrl(char),
    Key(KeyCode),
    CtrlKey(KeyCode),
    AnyOf(Class),
}

/// Characters that share a binding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    /// `2` to `9`.
    LetterKeys,
    /// `1` to `9`.
    Choices,
    Letters,
    Printable,
}

/// Undoes the ways in which terminals and keyboard layouts disguise keys.
pub fn normalized(key: KeyEvent) -> KeyEvent {
    // Windows reports AltGr as Ctrl and Alt.
    let alt_gr = KeyModifiers::CONTROL | KeyModifiers::ALT;
    let modifiers = key.modifiers - KeyModifiers::SHIFT;
    let plain = match key.code {
        KeyCode::Char(_) if cfg!(windows) && modifiers.contains(alt_gr) => key.code.into(),
        KeyCode::Char(c) if modifiers == KeyModifiers::CONTROL => match latin_key(c) {
            'j' => KeyCode::Enter.into(),
            'h' => KeyCode::Backspace.into(),
            c => KeyEvent::new(KeyCode::Char(c), modifiers),
        },
        code => KeyEvent::new(code, modifiers),
    };
    KeyEvent { state: key.state, ..plain }
}

/// The small Latin letter on the key that types `c`, whatever the layout and Caps Lock.
fn latin_key(c: char) -> char {
    let c = c.to_lowercase().next().unwrap_or(c);
    // The Ukrainian layout differs from the Russian one in this letter alone.
    let known = if c == 'і' { 'ы' } else { c };
    let mut keys = OTHER_LAYOUTS.iter().flat_map(|layout| layout.chars().zip('a'..='z'));
    keys.find(|&(other, _)| other == known).map_or(c, |(_, latin)| latin)
}

impl Chord {
    pub fn fits(self, key: KeyEvent) -> bool {
        let (code, modifiers) = match (self, key.code) {
            (AnyOf(class), KeyCode::Char(c)) if class.holds(c) => (key.code, KeyModifiers::NONE),
            (AnyOf(_), _) => return false,
            (Char(c), _) => (KeyCode::Char(c), KeyModifiers::NONE),
            (Ctrl(c), _) => (KeyCode::Char(c), KeyModifiers::CONTROL),
            (Key(code), _) => (code, KeyModifiers::NONE),
            (CtrlKey(code), _) => (code, KeyModifiers::CONTROL),
        };
        key.code == code && key.modifiers - KeyModifiers::SHIFT == modifiers
    }

    /// As the screen shows it.
    pub fn label(self) -> String {
        match self {
            Char(' ') => "Space".into(),
            Char(c) => c.into(),
            Ctrl(c) => format!("Ctrl-{}", Char(c.to_ascii_uppercase()).label()),
            Key(code) => named(code).map_or_else(|| code.to_string(), |names| names.1.into()),
            CtrlKey(code) => format!("Ctrl-{}", Key(code).label()),
            AnyOf(Class::LetterKeys) => "2-9".into(),
            AnyOf(Class::Choices) => "1-9".into(),
            AnyOf(Class::Letters) => "A letter".into(),
            AnyOf(Class::Printable) => "Other marks".into(),
        }
    }

    /// As `config.toml` writes it.
    pub fn name(self) -> String {
        match self {
            Char(c) if c != ' ' => c.into(),
            Ctrl(c) => format!("ctrl-{}", Char(c).name()),
            CtrlKey(code) => format!("ctrl-{}", Key(code).name()),
            Key(code) => {
                named(code).map_or_else(|| self.label().to_lowercase(), |names| names.0.into())
            }
            Char(_) | AnyOf(_) => self.label().to_lowercase(),
        }
    }
}

fn named(code: KeyCode) -> Option<(&'static str, &'static str)> {
    NAMED_KEYS.iter().find(|row| row.0 == code).map(|row| (row.1, row.2))
}

/// Takes a name or a label, in any case.
impl FromStr for Chord {
    type Err = String;

    fn from_str(text: &str) -> Result<Chord, String> {
        let mut chars = text.chars();
        if let (Some(c), None) = (chars.next().filter(|c| !c.is_control()), chars.next()) {
            return Ok(Char(c));
        }
        let name = text.to_lowercase();
        let unknown = || {
            format!(
                "unknown key {}; write it like \"x\", \"ctrl-x\", \"f2\" or \"page-up\"",
                excerpt(text)
            )
        };
        if let Some(rest) = ["ctrl-", "ctrl+", "^"].iter().find_map(|ctrl| name.strip_prefix(ctrl))
        {
            return match rest.parse() {
                Ok(Char('h' | 'i' | 'j' | 'm' | '[')) => {
                    Err(format!("terminals send {name} as Backspace, Tab, Enter or Esc"))
                }
                Ok(Char(c @ ('a'..='z' | ' ' | '\\' | ']' | '^' | '_'))) => Ok(Ctrl(c)),
                Ok(
                    Char(_)
                    | Key(KeyCode::Enter | KeyCode::Tab | KeyCode::Esc | KeyCode::Backspace),
                ) => Err(format!("terminals do not send {name}")),
                Ok(Key(code)) => Ok(CtrlKey(code)),
                _ => Err(unknown()),
            };
        }
        let codes = NAMED_KEYS.iter().map(|row| row.0).chain((1..=12).map(KeyCode::F));
        let plain = |name: String| name.to_lowercase().replace(['-', '+'], "");
        let is_meant =
            |chord: &Chord| [chord.name(), chord.label()].map(plain).contains(&plain(name.clone()));
        codes.map(Key).chain([Char(' ')]).find(is_meant).ok_or_else(unknown)
    }
}

impl Class {
    fn holds(self, c: char) -> bool {
        match self {
            Class::LetterKeys => matches!(c, '2'..='9'),
            Class::Choices => matches!(c, '1'..='9'),
            Class::Letters => c.is_alphabetic(),
            Class::Printable => !c.is_control(),
        }
    }
}
