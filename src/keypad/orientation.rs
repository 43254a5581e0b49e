//! A PC keypad has 7 8 9 on top, a phone 1 2 3.

use super::key::Key;

/// How a PC's digit keys press the phone's. A terminal cannot tell the keypad from the top row,
/// so this is a setting and never a guess.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Orientation {
    /// A digit presses the same digit.
    #[default]
    Digits,
    /// The PC's top row is the phone's top row.
    Position,
}

impl Orientation {
    pub(crate) const ALL: [Orientation; 2] = [Orientation::Digits, Orientation::Position];

    /// The name in `--keypad` and saved data.
    pub fn name(self) -> &'static str {
        ["digits", "position"][self as usize]
    }

    /// The orientation with this name, in any case.
    pub fn from_name(name: &str) -> Option<Orientation> {
        Orientation::ALL.into_iter().find(|known| known.name().eq_ignore_ascii_case(name))
    }

    pub(crate) fn other(self) -> Orientation {
        Orientation::ALL[1 - self as usize]
    }

    /// The phone key that a PC key presses, and also the other way round.
    pub(crate) fn translate(self, key: Key) -> Key {
        match (self, key.digit()) {
            (Orientation::Position, digit @ 1..=3) => Key::ALL[usize::from(digit + 6)],
            (Orientation::Position, digit @ 7..=9) => Key::ALL[usize::from(digit - 6)],
            _ => key,
        }
    }
}
