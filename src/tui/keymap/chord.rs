//! One key with its modifiers.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use Chord::{AnyOf, Char, Ctrl, CtrlKey, Key};

#[derive(Clone, Copy)]
pub(in crate::tui) enum Chord {
    Char(char),
    Ctrl(char),
    Key(KeyCode),
    CtrlKey(KeyCode),
    /// Any character of a class, and the name of the class.
    AnyOf(fn(char) -> bool, &'static str),
}

/// Undoes the ways in which terminals disguise keys.
pub(in crate::tui) fn normalized(key: KeyEvent) -> KeyEvent {
    // Windows reports AltGr as Ctrl and Alt.
    let alt_gr = KeyModifiers::CONTROL | KeyModifiers::ALT;
    match key.code {
        KeyCode::Char(_) if cfg!(windows) && key.modifiers.contains(alt_gr) => key.code.into(),
        KeyCode::Char('j') if key.modifiers == KeyModifiers::CONTROL => KeyCode::Enter.into(),
        KeyCode::Char('h') if key.modifiers == KeyModifiers::CONTROL => KeyCode::Backspace.into(),
        code => KeyEvent::new(code, key.modifiers - KeyModifiers::SHIFT),
    }
}

impl Chord {
    pub(super) fn fits(self, key: KeyEvent) -> bool {
        let (code, modifiers) = match (self, key.code) {
            (AnyOf(is_member, _), KeyCode::Char(c)) if is_member(c) => {
                (key.code, KeyModifiers::NONE)
            }
            (AnyOf(..), _) => return false,
            (Char(c), _) => (KeyCode::Char(c), KeyModifiers::NONE),
            (Ctrl(c), _) => (KeyCode::Char(c), KeyModifiers::CONTROL),
            (Key(code), _) => (code, KeyModifiers::NONE),
            (CtrlKey(code), _) => (code, KeyModifiers::CONTROL),
        };
        key.code == code && key.modifiers - KeyModifiers::SHIFT == modifiers
    }

    pub(in crate::tui) fn label(self) -> String {
        match self {
            Char(' ') => "Space".into(),
            Char(c) => c.into(),
            Ctrl(c) => format!("^{}", c.to_ascii_uppercase()),
            Key(code) => key_name(code),
            CtrlKey(code) => format!("^{}", key_name(code)),
            AnyOf(_, name) => name.into(),
        }
    }
}

fn key_name(code: KeyCode) -> String {
    match code {
        KeyCode::Up => "↑".into(),
        KeyCode::Down => "↓".into(),
        KeyCode::Left => "←".into(),
        KeyCode::Right => "→".into(),
        KeyCode::PageUp => "PgUp".into(),
        KeyCode::PageDown => "PgDn".into(),
        KeyCode::BackTab => "⇧Tab".into(),
        KeyCode::Delete => "Del".into(),
        KeyCode::F(number) => format!("F{number}"),
        // The names that crossterm displays differ from system to system.
        code => format!("{code:?}"),
    }
}
