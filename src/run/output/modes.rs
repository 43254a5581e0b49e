//! What the program has switched on in the terminal. It decides how keys are sent, and all of it
//! is switched off again when the program cannot do that itself.

use std::collections::BTreeMap;

use super::splitter::Kind;
use crate::tty::kitty::ESC;

pub(crate) const BRACKETED_PASTE: u16 = 2004;
/// Pastes are bracketed whether or not the program asks for that, since their digits are not presses.
pub(super) const ASK_FOR_BRACKETS: &str = "\x1b[?2004h";
const APPLICATION_CURSOR: u16 = 1;
const SIDE_MARGINS: u16 = 69;
const MOUSE_IN_PIXELS: u16 = 1016;

/// The private modes that every terminal starts without. Those that users configure are left alone.
#[rustfmt::skip]
const OFF_AT_FIRST: [u16; 31] = [
    // Reverse video, origin, wrapping backwards, side margins, frames drawn at once.
    5, 6, 45, 1045, SIDE_MARGINS, 2026,
    // Other codes for the cursor keys, the keypad, the function keys, Esc and all keys.
    APPLICATION_CURSOR, 66, 1050, 1051, 1052, 1053, 1060, 1061, 7727, 9001,
    // Reports of the mouse.
    9, 1000, 1001, 1002, 1003, 1005, 1006, 1015, MOUSE_IN_PIXELS, 2001, 2002, 2003,
    // Reports of focus, colour scheme and size.
    1004, 2031, 2048,
];

/// Wrapping, repeating keys, and the visible cursor.
const ON_AT_FIRST: [u16; 3] = [7, 8, 25];

const END_OF_LINK: &str = "\x1b]8;;\x1b\\";

/// Terminals keep no more of the kitty protocol's flags than this.
const MAX_KITTY_DEPTH: usize = 16;

#[derive(Default)]
pub(crate) struct Modes {
    /// The sequence that undoes a setting, and the one that made it.
    changed: BTreeMap<String, String>,
    /// Whether each private mode was on when the program had the terminal save it.
    pub saved: BTreeMap<u16, bool>,
    /// The sequence that set the left and right margins.
    side_margins: String,
    pub brackets_pastes: bool,
    /// The flags of the kitty keyboard protocol, on the main and on the alternate screen.
    kitty: [KittyStack; 2],
    /// The number of the mode by which the program went to the alternate screen.
    pub alternate_screen: Option<u16>,
}

#[derive(Default)]
struct KittyStack {
    base: u16,
    pushed: Vec<u16>,
}

impl Modes {
    pub fn has_application_cursor(&self) -> bool {
        self.is_on(APPLICATION_CURSOR)
    }

    pub fn reports_pixels(&self) -> bool {
        self.is_on(MOUSE_IN_PIXELS)
    }

    pub fn is_full_screen(&self) -> bool {
        self.alternate_screen.is_some()
    }

    fn is_on(&self, mode: u16) -> bool {
        let has_undo = |action: char| self.changed.contains_key(&format!("\x1b[?{mode}{action}"));
        match mode {
            BRACKETED_PASTE => self.brackets_pastes,
            _ if ON_AT_FIRST.contains(&mode) => !has_undo('h'),
            _ => has_undo('l'),
        }
    }

    pub fn kitty_flags(&self) -> u16 {
        let stack = &self.kitty[usize::from(self.is_full_screen())];
        stack.pushed.last().copied().unwrap_or(stack.base)
    }

    pub fn set_private(&mut self, mode: u16, is_on: bool) {
        let [on, off] = ['h', 'l'].map(|action| format!("\x1b[?{mode}{action}"));
        if mode == SIDE_MARGINS && !is_on {
            self.side_margins.clear();
        }
        if mode == BRACKETED_PASTE {
            self.brackets_pastes = is_on;
        } else if OFF_AT_FIRST.contains(&mode) {
            self.note(&off, is_on.then_some(on));
        } else if ON_AT_FIRST.contains(&mode) {
            self.note(&on, (!is_on).then_some(off));
        }
    }

    pub fn save_private(&mut self, modes: &[u16]) {
        modes.iter().for_each(|&mode| _ = self.saved.insert(mode, self.is_on(mode)));
    }

    /// Says whether the sequence sets margins. While they are not allowed, it saves the cursor.
    pub fn set_side_margins(&mut self, sequence: &[u8]) -> bool {
        let is_allowed = self.is_on(SIDE_MARGINS);
        if is_allowed {
            self.side_margins = String::from_utf8_lossy(sequence).into_owned();
        }
        is_allowed
    }

    /// Notes the settings that are not private modes.
    pub(super) fn follow(&mut self, kind: &Kind, bytes: &[u8]) {
        // A string ends at the next `ESC`, whatever that begins.
        let parts = bytes.split(|&byte| byte == ESC || byte == 7);
        for command in parts.filter_map(|part| part.strip_prefix(b"]")) {
            self.follow_command(&String::from_utf8_lossy(command));
        }
        let (undo, is_set) = match *kind {
            Kind::Escape { marker, action } => match (marker, action) {
                (0, b'=' | b'>') => ("\x1b>", action == b'='),
                // Another character set, eight-bit answers, and another encoding than UTF-8.
                (0, b'n' | b'o') => ("\x0f", true),
                (b'(', _) if action != b'0' => ("\x1b(B", action != b'B'),
                (b' ', b'F' | b'G') => ("\x1b F", action == b'G'),
                (b'%', b'@' | b'G') => ("\x1b%G", action == b'@'),
                _ => return,
            },
            Kind::Control { marker: 0, ref numbers, action: action @ (b'h' | b'l') } => {
                // A locked keyboard, inserting, no local echo, and Enter as CR LF.
                for mode in numbers.iter().filter(|mode| [2, 4, 12, 20].contains(mode)) {
                    let usual = if *mode == 12 { b'h' } else { b'l' };
                    let [undo, redo] =
                        [usual, action].map(|to| format!("\x1b[{mode}{}", to as char));
                    self.note(&undo, (action != usual).then_some(redo));
                }
                return;
            }
            Kind::Control { marker, ref numbers, action } => match (marker, &numbers[..], action) {
                // The cursor's shape, protected text, locator reports, output to a printer, a
                // title that was put aside, and other codes for keys with modifiers.
                (b' ', [shape], b'q') => ("\x1b[0 q", *shape != 0),
                (b'"', [protection], b'q') => ("\x1b[0\"q", *protection == 1),
                (b'\'', [reports, ..], b'z') => ("\x1b[0'z", *reports != 0),
                (0, [printing @ (4 | 5)], b'i') => ("\x1b[4i", *printing == 5),
                (0, [title @ (22 | 23), ..], b't') => ("\x1b[23;0t", *title == 22),
                (b'>', [keys @ 0..=7, level @ ..], b'm' | b'n') => {
                    let is_set = action == b'n' || level.iter().any(|&level| level > 0);
                    let setting = is_set.then(|| last_sequence(bytes));
                    return self.note(&format!("\x1b[>{keys}m"), setting);
                }
                _ => return,
            },
            Kind::Other => return,
        };
        self.note(undo, is_set.then(|| last_sequence(bytes)));
    }

    /// Notes what an operating system command (OSC) changes: a link, colours, the pointer's shape
    /// or a progress bar.
    fn follow_command(&mut self, command: &str) {
        let sequence = |text: &str| format!("\x1b]{text}\x1b\\");
        let mut fields = command.split(';');
        let Some(number) = fields.next().and_then(|number| number.parse::<u8>().ok()) else {
            return;
        };
        let fields: Vec<_> = fields.collect();
        let (undo, is_set) = match (number, &fields[..]) {
            (8, [_, address, ..]) => ("8;;", !address.is_empty()),
            (9, ["4", state, ..]) => ("9;4;0", *state != "0"),
            (22, [shape]) => ("22;", !shape.is_empty() && !shape.starts_with('?')),
            (4 | 5, _) => {
                for pair in fields.chunks_exact(2).filter(|pair| pair[1] != "?") {
                    let Ok(index) = pair[0].parse::<u8>() else { continue };
                    let setting = sequence(&format!("{number};{index};{}", pair[1]));
                    self.note(&sequence(&format!("{};{index}", 100 + number)), Some(setting));
                }
                return;
            }
            // Each further field is for the next colour: text, background, cursor and so on.
            (10..=19, _) => {
                for (number, colour) in (number..=19).zip(fields).filter(|field| field.1 != "?") {
                    let setting = sequence(&format!("{number};{colour}"));
                    self.note(&sequence(&(100 + number).to_string()), Some(setting));
                }
                return;
            }
            (104 | 105, [] | [""]) => {
                let start = format!("\x1b]{number};");
                return self.changed.retain(|undo, _| !undo.starts_with(&start));
            }
            (104 | 105, _) => (command, false),
            (110..=119, _) => (command.trim_end_matches(';'), false),
            _ => return,
        };
        self.note(&sequence(undo), is_set.then(|| sequence(command)));
    }

    pub fn reset_softly(&mut self) {
        for mode in [APPLICATION_CURSOR, 6, 66, SIDE_MARGINS] {
            self.set_private(mode, false);
        }
    }

    /// Not every terminal gives up its colours and title at a full reset.
    pub fn reset(&mut self) {
        let mut changed = std::mem::take(self).changed;
        changed.retain(|undo, _| undo.starts_with("\x1b]1") || undo.ends_with('t'));
        self.changed = changed;
    }

    /// Wraps output of our own, which must not become part of a link or keep to side margins.
    pub fn set_aside_for(&self, output: &str) -> String {
        let (mut before, mut after) = (String::new(), String::new());
        if let Some(link) = self.changed.get(END_OF_LINK) {
            before += END_OF_LINK;
            after += link;
        }
        if !self.side_margins.is_empty() {
            before += "\x1b[?69l";
            after += &format!("\x1b[?69h{}", self.side_margins);
        }
        [&before, output, &after].concat()
    }

    fn note(&mut self, undo: &str, setting: Option<String>) {
        match setting {
            Some(setting) => self.changed.insert(undo.into(), setting),
            None => self.changed.remove(undo),
        };
    }

    /// Follows a push (`>`), a pop (`<`) or a change (`=`) of the kitty protocol's flags.
    pub fn change_kitty_flags(&mut self, marker: u8, numbers: &[u16]) {
        let KittyStack { base, pushed } = &mut self.kitty[usize::from(self.is_full_screen())];
        let number = numbers.first().copied().unwrap_or(0);
        match marker {
            b'>' => {
                pushed.push(number);
                pushed.drain(..pushed.len().saturating_sub(MAX_KITTY_DEPTH));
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
    pub fn undo(&self) -> String {
        let [main, alternate] = self.kitty.each_ref().map(KittyStack::undo);
        let screen = self.alternate_screen.map(|mode| format!("{alternate}\x1b[?{mode}l"));
        let settings: String = self.changed.keys().map(String::as_str).collect();
        [screen.unwrap_or_default(), main, settings].concat()
    }

    /// Leads back after [`Modes::undo`].
    pub fn redo(&self) -> String {
        let [main, alternate] = self.kitty.each_ref().map(KittyStack::redo);
        let screen = self.alternate_screen.map(|mode| format!("\x1b[?{mode}h{alternate}"));
        let settings: String = self.changed.values().map(String::as_str).collect();
        [settings, main, screen.unwrap_or_default()].concat()
    }
}

/// Without a string that the sequence cut short.
fn last_sequence(bytes: &[u8]) -> String {
    String::from_utf8_lossy(&bytes[memchr::memrchr(ESC, bytes).unwrap_or(0)..]).into_owned()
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
