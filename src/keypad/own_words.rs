//! The keys of the user's own words, which may be any text: `mp3`, an address, a phrase.

use super::fold::{base_letter, is_joiner};
use super::key::Key;
use super::layout::{Layout, Letter};

impl Layout {
    /// The letters that type any text. The digits 2 to 9 lie on their own keys, and Latin letters
    /// that the layout lacks on those of every phone. Everything else is skipped: `1` ends a word
    /// and `0` opens the menu, so they cannot be part of one.
    pub(crate) fn own_letters(&self, text: &str) -> Vec<Letter> {
        let mut letters = Vec::new();
        if self.encode(text, &mut letters).is_ok() {
            return letters;
        }
        letters.clear();
        for c in text.chars() {
            if self.encode(c.encode_utf8(&mut [0; 4]), &mut letters).is_err() {
                let forms = std::iter::successors(Some(self.small_letter(c)), |&c| base_letter(c));
                letters.extend(forms.filter_map(|c| self.spare_letter(c)).next());
            }
        }
        letters
    }

    /// A digit or a Latin letter, as one of the spare letters after the layout's own.
    fn spare_letter(&self, c: char) -> Option<Letter> {
        let position = self.alphabet[self.letter_count..].iter().position(|&spare| spare == c)?;
        Some((self.letter_count + position) as Letter)
    }

    /// The keys of [`Layout::own_letters`].
    pub(crate) fn own_keys(&self, text: &str) -> Vec<Key> {
        self.own_letters(text).into_iter().map(|letter| self.key(letter)).collect()
    }

    /// Whether a text is one word without digits or the marks of an address.
    pub(crate) fn is_plain_word(&self, text: &str) -> bool {
        let is_mark = |c: char| c.is_ascii_punctuation() && !is_joiner(c);
        let is_odd = |c: char| c.is_numeric() || c.is_whitespace() || is_mark(c);
        text.chars().all(|c| !is_odd(c) || self.rules().marks.contains(c))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_lie_on_their_keys_and_marks_are_skipped() {
        for (code, text, keys) in [
            ("en", "mp3", "673"),
            ("en", "Jo@ex.com", "5639266"),
            ("en", "210B Elm St.", "2235678"),
            ("en", "ok, да", "65"),
            ("fr", "cœur2", "263872"),
            ("ru", "Jo@é.ru", "56378"),
            ("ru", "дом 5", "3555"),
        ] {
            let layout = Layout::shipped_as(code).unwrap();
            assert_eq!(String::from_iter(layout.own_keys(text).iter().map(|k| k.to_char())), keys);
        }
    }
}
