//! What can be pressed.

use crate::keypad::Key;

/// One press on a [`Phone`](super::Phone).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Press {
    /// A digit key.
    Digit(Key),
    /// The space bar: like `1`, but a space in 123 too.
    Space,
    /// `*`: the next candidate; between words, the next case.
    Next,
    /// The candidate before.
    Previous,
    /// `+`: take the suggestion, or move on to the next letter or mark.
    Advance,
    /// `-`: remove the last key, else the last character.
    Back,
    /// A punctuation mark. Repeating `.` or `,` steps through the common ones.
    Mark(char),
    /// `/`
    NextMode,
    /// `#`
    PreviousMode,
    /// End the word and the line.
    Enter,
    /// Drop the pending word.
    Escape,
}

impl Press {
    /// The press of one of the keypad's characters, `0-9 * + - . , / #`, or of a line feed.
    pub fn from_char(c: char) -> Option<Press> {
        Some(match c {
            '*' => Press::Next,
            '+' => Press::Advance,
            '-' => Press::Back,
            '.' | ',' => Press::Mark(c),
            '/' => Press::NextMode,
            '#' => Press::PreviousMode,
            '\n' => Press::Enter,
            _ => Press::Digit(Key::from_char(c)?),
        })
    }
}
