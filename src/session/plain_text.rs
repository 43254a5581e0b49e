//! Tells presses from text that is made of the keypad's characters: a path, or a pasted number.

use crate::phone::{Mode, Phone, Press};

/// A longer paste of digits is a list of numbers, and would take seconds to press.
const MAX_PRESSES: usize = 16 << 10;

/// No telephone, card or account number has more digits.
const MAX_NUMBER_DIGITS: usize = 34;

/// More signs in a row than this start no path.
const MAX_SIGNS: usize = 24;

/// The presses of `.`, `/` and `*` since the last word. They may turn out to start `./x` or `// x`.
#[derive(Clone, Debug)]
pub(super) struct Signs {
    /// The mode before them.
    mode: Mode,
    /// They and any space before them, and where that would start in the phone's text.
    text: String,
    start: usize,
}

impl Signs {
    /// A space after a point is that of a sentence, so it ends the signs.
    pub(super) fn takes(earlier: Option<&Signs>, c: char) -> bool {
        "./*".contains(c) || c == ' ' && earlier.is_some_and(|signs| !signs.text.ends_with('.'))
    }

    /// Adds a sign that the phone is about to be given.
    pub(super) fn add(earlier: Option<Signs>, sign: char, phone: &Phone) -> Option<Signs> {
        let before = phone.before();
        let start = before.strip_suffix(' ').unwrap_or(before).len();
        let first = Signs { mode: phone.mode(), text: before[start..].to_owned(), start };
        let mut signs = earlier.unwrap_or(first);
        signs.text.push(sign);
        Some(signs).filter(|signs| signs.text.len() <= MAX_SIGNS)
    }

    /// Takes back the presses, and types their characters.
    pub(super) fn retype(self, phone: &mut Phone) {
        phone.set_mode(self.mode);
        while phone.before().len() > self.start && phone.erase() {}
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
