//! What the program has switched on in the terminal. It decides how keys are sent, and all of it
//! is switched off again when the program cannot do that itself.

use std::collections::BTreeMap;

use crate::run::splitter::{Kind, Sequence};

pub(super) const BRACKETED_PASTE: u16 = 2004;
const APPLICATION_CURSOR: u16 = 1;

/// Cursor keys, reverse video, origin, keypad, the kinds of mouse report, focus reports, frames
/// drawn at once, and reports of colour scheme and size.
const OFF_AT_FIRST: [u16; 16] =
    [1, 5, 6, 9, 66, 1000, 1002, 1003, 1004, 1005, 1006, 1015, 1016, 2026, 2031, 2048];

/// Wrapping, and the visible cursor.
const ON_AT_FIRST: [u16; 2] = [7, 25];

/// Terminals keep no more of the kitty protocol's flags than this.
const KITTY_DEPTH: usize = 16;

#[derive(Default)]
pub(in crate::run) struct Modes {
    /// The sequence that undoes a setting, and the one that made it.
    changed: BTreeMap<String, String>,
    pub(in crate::run) brackets_pastes: bool,
    /// The flags of the kitty keyboard protocol, on the main and on the alternate screen.
    kitty: [KittyStack; 2],
    /// The number of the mode by which the program went to the alternate screen.
    pub(super) alternate_screen: Option<u16>,
}

#[derive(Default)]
struct KittyStack {
    base: u16,
    pushed: Vec<u16>,
}

impl Modes {
    pub(in crate::run) fn has_application_cursor(&self) -> bool {
        self.changed.contains_key(&format!("\x1b[?{APPLICATION_CURSOR}l"))
    }

    pub(in crate::run) fn kitty_flags(&self) -> u16 {
        let stack = self.kitty_stack();
        stack.pushed.last().copied().unwrap_or(stack.base)
    }

    fn kitty_stack(&self) -> &KittyStack {
        &self.kitty[usize::from(self.alternate_screen.is_some())]
    }

    pub(super) fn set_private(&mut self, mode: u16, is_on: bool) {
        let [on, off] = ['h', 'l'].map(|action| format!("\x1b[?{mode}{action}"));
        if mode == BRACKETED_PASTE {
            self.brackets_pastes = is_on;
        } else if OFF_AT_FIRST.contains(&mode) {
            self.note(&off, is_on.then_some(on));
        } else if ON_AT_FIRST.contains(&mode) {
            self.note(&on, (!is_on).then_some(off));
        }
    }

    /// Notes the settings that are not private modes.
    pub(super) fn follow(&mut self, Sequence { bytes, kind }: &Sequence) {
        let (undo, is_set) = match *kind {
            Kind::Escape { marker: 0, action: action @ (b'=' | b'>') } => ("\x1b>", action == b'='),
            Kind::Control { marker, ref numbers, action } => match (marker, &numbers[..], action) {
                (0, [4], b'h' | b'l') => ("\x1b[4l", action == b'h'),
                (b' ', [shape], b'q') => ("\x1b[0 q", *shape != 0),
                (b'>', [4, level @ ..], b'm') => ("\x1b[>4m", level.iter().any(|&level| level > 0)),
                _ => return,
            },
            _ => return,
        };
        self.note(undo, is_set.then(|| String::from_utf8_lossy(bytes).into_owned()));
    }

    fn note(&mut self, undo: &str, setting: Option<String>) {
        match setting {
            Some(setting) => self.changed.insert(undo.into(), setting),
            None => self.changed.remove(undo),
        };
    }

    /// Follows a push (`>`), a pop (`<`) or a change (`=`) of the kitty protocol's flags.
    pub(super) fn change_kitty_flags(&mut self, marker: u8, numbers: &[u16]) {
        let KittyStack { base, pushed } =
            &mut self.kitty[usize::from(self.alternate_screen.is_some())];
        let number = numbers.first().copied().unwrap_or(0);
        match marker {
            b'>' => {
                pushed.push(number);
                pushed.drain(..pushed.len().saturating_sub(KITTY_DEPTH));
            }
            b'<' => pushed.truncate(pushed.len().saturating_sub(number.max(1).into())),
            b'=' => {
                let flags = pushed.last_mut().unwrap_or(base);
                *flags = match numbers.get(1) {
                    Some(2) => *flags | number,
                    Some(3) => *flags & !number,
                    _ => number,
                };
            }
            _ => {}
        }
    }

    /// Leads from the program's settings to those that a shell expects.
    pub(super) fn undo(&self) -> String {
        let [main, alternate] = self.kitty.each_ref().map(KittyStack::undo);
        let screen = self.alternate_screen.map(|mode| format!("{alternate}\x1b[?{mode}l"));
        let settings: String = self.changed.keys().map(String::as_str).collect();
        [screen.unwrap_or_default(), main, settings].concat()
    }

    /// Leads back after [`Modes::undo`].
    pub(super) fn redo(&self) -> String {
        let [main, alternate] = self.kitty.each_ref().map(KittyStack::redo);
        let screen = self.alternate_screen.map(|mode| format!("\x1b[?{mode}h{alternate}"));
        let settings: String = self.changed.values().map(String::as_str).collect();
        [settings, main, screen.unwrap_or_default()].concat()
    }
}

impl KittyStack {
    fn undo(&self) -> String {
        "\x1b[<u".repeat(self.pushed.len()) + if self.base == 0 { "" } else { "\x1b[=0u" }
    }

    fn redo(&self) -> String {
        let base = (self.base != 0).then(|| format!("\x1b[={}u", self.base));
        base.into_iter().chain(self.pushed.iter().map(|flags| format!("\x1b[>{flags}u"))).collect()
    }
}
