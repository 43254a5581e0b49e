//! Tells presses from text that is made of the keypad's characters: a path, or a pasted number.

use crate::keypad::{first_bytes, last_bytes};
use crate::phone::{Mode, Motion, Phone, Press};

/// A longer paste of digits is a list of numbers, and would take seconds to press.
const MAX_PRESSES: usize = 16 << 10;

/// No telephone, card or account number has more digits.
const MAX_NUMBER_DIGITS: usize = 34;

/// More signs in a row than this start no path or comment.
const MAX_SIGNS: usize = 200;
/// So many signs change nothing that is further from the cursor.
const MAX_REACH_BYTES: usize = 4096;

/// The last presses that were no digits. They may turn out to start `./x`, `// x` or `- x`.
#[derive(Clone, Debug)]
pub(super) struct Signs {
    text: String,
    /// The phone as it was before them: its mode, its cursor, and the text round that, which began
    /// at `start` and had `rest` bytes after it.
    mode: Mode,
    cursor: usize,
    near: String,
    start: usize,
    rest: usize,
    /// The version of its text and the place of its cursor after the last of them.
    left_at: (u64, usize),
}

impl Signs {
    /// Whether a key counts among them between words. A space after a point is that of a sentence.
    pub(super) fn takes(earlier: Option<&Signs>, c: char) -> bool {
        "./*".contains(c)
            || " \t".contains(c) && earlier.is_some_and(|signs| !signs.text.ends_with('.'))
    }

    /// Adds a sign that the phone is about to be given.
    pub(super) fn add(earlier: Option<Signs>, sign: char, phone: &Phone) -> Option<Signs> {
        let mut signs = earlier.unwrap_or_else(|| {
            let (before, after) = phone.around_cursor();
            let head = last_bytes(before, MAX_REACH_BYTES);
            let tail = first_bytes(after, MAX_REACH_BYTES);
            Signs {
                text: String::new(),
                mode: phone.mode(),
                cursor: before.len(),
                near: [head, tail].concat(),
                start: before.len() - head.len(),
                rest: after.len() - tail.len(),
                left_at: (0, 0),
            }
        });
        signs.text.push(sign);
        Some(signs).filter(|signs| signs.text.len() <= MAX_SIGNS)
    }

    /// Call it once the phone has had the last sign.
    pub(super) fn pressed_on(self, phone: &Phone) -> Signs {
        Signs { left_at: (phone.version(), phone.before().len()), ..self }
    }

    /// After any other edit or move, they can no longer be taken back.
    pub(super) fn are_last_on(&self, phone: &Phone) -> bool {
        self.left_at == (phone.version(), phone.before().len())
    }

    /// Takes back the presses, and types their characters.
    pub(super) fn retype(self, phone: &mut Phone) {
        phone.press(Press::Escape);
        phone.set_mode(self.mode);
        phone.rewrite(self.start, self.rest, &self.near);
        phone.move_cursor(Motion::To(self.cursor));
        phone.type_text(&self.text);
    }
}

/// The presses of a paste that can be nothing else: the keys of words with a lone `1` after each,
/// as `ninekey keys` prints them, or one run of digits that is longer than any number.
pub(super) fn presses_in(paste: &str) -> Option<Vec<Press>> {
    if paste.len() > MAX_PRESSES {
        return None;
    }
    let paste = paste.trim().replace("\r\n", "\n").replace('\r', "\n");
    let is_words = |line: &str| {
        let mut groups = line.split_ascii_whitespace().zip([true, false].into_iter().cycle());
        groups.all(|(group, is_word)| match is_word {
            true => group.bytes().all(|key| matches!(key, b'2'..=b'9')),
            false => group == "1",
        })
    };
    let is_spaced = paste.split_ascii_whitespace().any(|group| group == "1");
    let is_long_run = paste.len() > MAX_NUMBER_DIGITS && paste.bytes().all(|b| b.is_ascii_digit());
    let is_presses = is_long_run || is_spaced && paste.lines().all(is_words);
    is_presses.then(|| paste.chars().filter_map(Press::from_char).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whatever_may_be_a_number_is_text() {
        #[rustfmt::skip]
        let numbers = [
            "2125550123", "212 555 2345", "1 212 555 2345", "33 1 45 67 89 23", "020 7946 0958",
            "4663", "1", "4111 1111 1111 1111", "2342\n5678", "+44 1 234", "43556 1 x", "",
        ];
        for number in numbers {
            assert_eq!(presses_in(number), None, "{number}");
        }
        for presses in ["43556 1 96753", "4663 1\r\n4663", &"435561".repeat(6)] {
            assert!(presses_in(presses).is_some(), "{presses}");
        }
    }
}
