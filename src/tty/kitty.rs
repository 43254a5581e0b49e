//! Keys as the kitty keyboard protocol reports them, and as a program that asked for less expects
//! them.

pub(crate) const ESC: u8 = 0x1b;

const SHIFT: u32 = 1;
const ALT: u32 = 2;
pub(super) const CTRL: u32 = 4;
/// Alt, Super, Hyper and Meta.
pub(super) const ALT_AND_BEYOND: u32 = ALT | 8 | 16 | 32;
/// Caps Lock and Num Lock.
const LOCKS: u32 = 64 | 128;

const RELEASE: u32 = 3;

/// The flags that a program can ask for.
pub(crate) const UNAMBIGUOUS: u16 = 1;
const ALTERNATES: u16 = 4;
const ALL_KEYS: u16 = 8;
const TEXT: u16 = 16;

/// The flags that tell the keypad from the top row. With fewer, its digits arrive as plain text.
pub(crate) const KEYPAD_FLAGS: u16 = UNAMBIGUOUS | ALTERNATES | ALL_KEYS | TEXT;

/// The code of the keypad's `0`. The characters of the keys from there on follow.
const KEYPAD_START: u32 = 57399;
const KEYPAD: &[u8] = b"0123456789./*-+\r=,";

/// The keypad without Num Lock comes next. These are the last byte of each key's twin, and the
/// twin's number.
const KEYPAD_MOTIONS: &[u8; 11] = b"DCAB~~HF~~E";
const MOTION_NUMBERS: [u32; 11] = [1, 1, 1, 1, 5, 6, 1, 1, 2, 3, 1];

/// `CSI code:shifted:base ; modifiers:event ; text` and a final byte.
pub(crate) struct KeyReport {
    /// The key, the same with Shift, and the same on a US keyboard. 0 is for one not given.
    codes: [u32; 3],
    modifiers: u32,
    event: u32,
    pub(super) text: String,
    action: u8,
}

impl KeyReport {
    pub(crate) fn read(bytes: &[u8]) -> Option<KeyReport> {
        let (&action, fields) = bytes.strip_prefix(b"\x1b[")?.split_last()?;
        let number = |part: &str| if part.is_empty() { Some(0) } else { part.parse().ok() };
        let fields = str::from_utf8(fields).ok()?.split(';');
        let fields: Vec<Vec<u32>> =
            fields.map(|field| field.split(':').map(number).collect()).collect::<Option<_>>()?;
        let part =
            |field: usize, at: usize| *fields.get(field).and_then(|f| f.get(at)).unwrap_or(&0);
        let codes = fields.get(2).map_or(&[][..], Vec::as_slice);
        let text =
            codes.iter().filter_map(|&code| char::from_u32(code)).filter(|c| !c.is_control());
        let report = KeyReport {
            codes: [0, 1, 2].map(|at| part(0, at)),
            modifiers: part(1, 0).saturating_sub(1),
            event: part(1, 1),
            text: text.collect(),
            action,
        };
        match (report.codes[0], action) {
            // xterm's own form, which vim asks for, has the key last.
            (27, b'~') => Some(KeyReport { codes: [part(2, 0), 0, 0], action: b'u', ..report }),
            _ => b"u~ABCDEFHPQS".contains(&action).then_some(report),
        }
    }

    pub(super) fn is_keypad(&self) -> bool {
        let count = (KEYPAD.len() + KEYPAD_MOTIONS.len()) as u32;
        (KEYPAD_START..KEYPAD_START + count).contains(&self.codes[0])
    }

    pub(super) fn has_ctrl(&self) -> bool {
        self.modifiers & CTRL != 0
    }

    /// A key going up, or a modifier by itself.
    pub(crate) fn is_silent(&self) -> bool {
        self.is_release() || self.is_modifier()
    }

    fn keypad_twin(&self) -> Option<u8> {
        KEYPAD.get(self.codes[0].checked_sub(KEYPAD_START)? as usize).copied()
    }

    fn is_release(&self) -> bool {
        self.event == RELEASE
    }

    /// Shift, Ctrl, Num Lock and the like, going down by themselves.
    fn is_modifier(&self) -> bool {
        matches!(self.codes[0], 57358..=57360 | 57441..=57454)
    }

    /// What the terminal would have sent with only the program's flags.
    pub(crate) fn with_flags(&self, flags: u16, is_application_cursor: bool) -> Vec<u8> {
        let held = self.modifiers & !LOCKS;
        let is_text = !self.text.is_empty() || held & !SHIFT == 0 && self.character().is_some();
        let stays_plain = match self.codes[0] {
            _ if self.action != b'u' => false,
            9 | 13 | 127 => held == 0,
            _ => is_text && !self.is_release() && self.keypad_twin() != Some(b'\r'),
        };
        match flags {
            _ if flags & ALL_KEYS != 0 => self.encoded(flags),
            _ if self.is_modifier() => Vec::new(),
            _ if flags & UNAMBIGUOUS != 0 && !stays_plain => self.encoded(flags),
            _ => self.legacy(is_application_cursor).unwrap_or_else(|| self.encoded(0)),
        }
    }

    /// What a terminal without the protocol sends, if it has bytes for this key.
    pub(super) fn legacy(&self, is_application_cursor: bool) -> Option<Vec<u8>> {
        let held = self.modifiers & !LOCKS;
        let motion = self.codes[0].checked_sub(KEYPAD_START + KEYPAD.len() as u32);
        let motion =
            motion.and_then(|at| MOTION_NUMBERS.into_iter().zip(*KEYPAD_MOTIONS).nth(at as usize));
        let (number, action) = motion.unwrap_or((self.codes[0].max(1), self.action));
        let key: Vec<u8> = match (number, action) {
            _ if self.is_release() => return Some(Vec::new()),
            (_, b'P' | b'Q' | b'S') if held == 0 => vec![ESC, b'O', action],
            (13, b'~') if held == 0 => b"\x1bOR".into(),
            (_, b'~') if held == 0 => format!("\x1b[{number}~").into(),
            (_, b'A'..=b'H') if held == 0 => cursor_key(action, is_application_cursor),
            (_, b'~' | b'A'..=b'S') => {
                return Some(format!("\x1b[{number};{}{}", held + 1, char::from(action)).into());
            }
            _ if held & !(SHIFT | ALT | CTRL) != 0 => return None,
            (9, _) if held & SHIFT != 0 => b"\x1b[Z".into(),
            (127, _) if held & CTRL != 0 => vec![8],
            (9 | 13 | 27 | 127, _) => vec![number as u8],
            _ if held & CTRL == 0 && !self.text.is_empty() => self.text.clone().into(),
            _ => {
                let character = self.character()?;
                let on_us_keyboard = char::from_u32(self.codes[2]).and_then(control_code);
                let control =
                    control_code(character).or(on_us_keyboard).filter(|_| held & CTRL != 0);
                control.map_or_else(|| character.to_string().into(), |code| vec![code])
            }
        };
        Some([if held & ALT == 0 { &[][..] } else { &[ESC] }, &key].concat())
    }

    /// The character on the key, if it has one. The other keys have codes for private use.
    fn character(&self) -> Option<char> {
        let [code, shifted, _] = self.codes;
        let is_character = |c: &char| !c.is_control() && !('\u{e000}'..='\u{f8ff}').contains(c);
        let character = char::from_u32(code.max(1)).filter(is_character);
        let character = match char::from_u32(shifted).filter(is_character) {
            _ if self.modifiers & SHIFT == 0 => character,
            None => character.map(|c| c.to_ascii_uppercase()),
            shifted => shifted,
        };
        character.or(self.keypad_twin().map(char::from))
    }

    fn encoded(&self, flags: u16) -> Vec<u8> {
        let shown =
            |number: u32, usual: u32| if number > usual { number.to_string() } else { "".into() };
        let joined = |parts: &[String], by: &str| parts.join(by).trim_end_matches(by).to_owned();
        let [code, shifted, base] = self.codes;
        let [shifted, base] =
            [shifted, base].map(|code| shown(if flags & ALTERNATES == 0 { 0 } else { code }, 0));
        let modifiers = shown(self.modifiers + 1, u32::from(self.event <= 1));
        let text = self.text.chars().filter(|_| flags & TEXT != 0);
        let text: Vec<_> = text.map(|c| u32::from(c).to_string()).collect();
        let code = if self.action == b'u' { code.to_string() } else { shown(code, 0) };
        let fields = [
            joined(&[code, shifted, base], ":"),
            joined(&[modifiers, shown(self.event, 1)], ":"),
            text.join(":"),
        ];
        format!("\x1b[{}{}", joined(&fields, ";"), char::from(self.action)).into()
    }
}

/// What Ctrl makes of a character.
pub(crate) fn control_code(c: char) -> Option<u8> {
    Some(match c {
        '@'..='_' | 'a'..='z' => c as u8 & 0x1f,
        ' ' | '2' => 0,
        '3'..='7' => c as u8 - b'3' + ESC,
        '/' | '-' => 0x1f,
        '8' | '?' => 0x7f,
        _ => return None,
    })
}

/// An arrow, Home or End, by the last byte of its sequence.
pub(crate) fn cursor_key(action: u8, is_application_cursor: bool) -> Vec<u8> {
    vec![ESC, if is_application_cursor { b'O' } else { b'[' }, action]
}
