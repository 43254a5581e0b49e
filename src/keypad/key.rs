//! The ten digit keys. A PC keypad has 7 8 9 on top, a phone 1 2 3.

use std::fmt;

/// A digit key of the keypad, `0` to `9`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key(u8);

impl Key {
    /// `1`, which ends a word.
    pub const SPACE: Key = Key(1);

    /// Each key at the position of its digit.
    pub const ALL: [Key; 10] =
        [Key(0), Key(1), Key(2), Key(3), Key(4), Key(5), Key(6), Key(7), Key(8), Key(9)];

    /// The keys that carry letters, `2` to `9`.
    pub(crate) const LETTERS: [Key; 8] =
        [Key(2), Key(3), Key(4), Key(5), Key(6), Key(7), Key(8), Key(9)];

    /// The key labelled with this character, if it is an ASCII digit.
    pub fn from_char(digit: char) -> Option<Key> {
        digit.to_digit(10).map(|digit| Key(digit as u8))
    }

    /// The key's digit, 0 to 9.
    pub fn digit(self) -> u8 {
        self.0
    }

    /// The key's digit, as a character.
    pub fn to_char(self) -> char {
        char::from(b'0' + self.0)
    }

    /// The key's position in [`Key::LETTERS`], if it carries letters.
    pub(crate) fn slot(self) -> Option<usize> {
        self.0.checked_sub(2).map(usize::from)
    }

    /// Whether it is one of the keys `2` to `9`.
    pub fn has_letters(self) -> bool {
        self.slot().is_some()
    }
}

impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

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
