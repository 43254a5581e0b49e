//! Which letters lie on which key.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use unicode_normalization::char::{compose, decompose_canonical, is_combining_mark};

use super::fold::{base_letter, is_joiner, is_letter};
use super::key::Key;
use super::rules::WritingRules;

/// A letter as its position in the layout, so that letters compare in alphabetical order.
pub(crate) type Letter = u8;

const NO_LETTER: Letter = Letter::MAX;

/// Latin, Greek and Cyrillic end here, and are looked up in a table.
const TABLE_END: usize = 0x530;

/// What the keys `2` to `9` type in the user's own words, whatever the layout.
const SPARE_LETTERS: [&str; 8] = ["2abc", "3def", "4ghi", "5jkl", "6mno", "7pqrs", "8tuv", "9wxyz"];

/// The letters on the keys `2` to `9`. Read key by key, they are the alphabet. Two layouts are
/// equal if their names and keys are. A copy is cheap.
#[derive(Clone, Debug)]
pub struct Layout {
    name: Arc<str>,
    /// The layout's letters, and then as many of [`SPARE_LETTERS`] as there is room for.
    alphabet: Arc<[char]>,
    keys: Arc<[Key]>,
    letter_count: usize,
    table: Arc<[Letter]>,
    /// A combining mark has a key, so an accented letter may take two.
    has_mark_keys: bool,
    pub(super) rules: Arc<WritingRules>,
}

impl PartialEq for Layout {
    fn eq(&self, other: &Layout) -> bool {
        self.name == other.name && self.alphabet == other.alphabet && self.keys == other.keys
    }
}

impl Eq for Layout {}

/// Why a layout cannot be used.
#[derive(Debug)]
pub struct LayoutError(pub(super) String);

impl fmt::Display for LayoutError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for LayoutError {}

impl Layout {
    /// A layout from the lower-case letters of the keys `2` to `9`, in alphabetical order.
    pub fn new(name: &str, keys: [&str; 8]) -> Result<Layout, LayoutError> {
        let refuse = |cause: String| Err(LayoutError(cause));
        if name.trim().is_empty() || name.chars().any(char::is_control) {
            return refuse(format!("the name {name:?} is empty or holds a control character"));
        }
        let mut seen = Vec::new();
        for (key, letters) in Key::LETTERS.into_iter().zip(keys) {
            for letter in letters.chars() {
                if !is_letter(letter) || letter.is_uppercase() {
                    return refuse(format!("key {key} holds {letter:?}, not a lower-case letter"));
                }
                if let Some((_, other)) = seen.iter().find(|(known, _)| *known == letter) {
                    return refuse(format!("{letter:?} is on key {other} and again on key {key}"));
                }
                if seen.len() == usize::from(NO_LETTER) {
                    return refuse(format!("a layout holds at most {NO_LETTER} letters"));
                }
                seen.push((letter, key));
            }
        }
        if seen.is_empty() {
            return refuse("no key holds a letter".into());
        }
        let mut table = vec![NO_LETTER; TABLE_END];
        for (letter, &(c, _)) in (0..NO_LETTER).zip(&seen) {
            if let Some(cell) = table.get_mut(c as usize) {
                *cell = letter;
            }
        }
        let letter_count = seen.len();
        let has_mark_keys = seen.iter().any(|&(c, _)| is_combining_mark(c));
        for (key, letters) in Key::LETTERS.into_iter().zip(SPARE_LETTERS) {
            seen.extend(letters.chars().map(|c| (c, key)));
        }
        seen.truncate(NO_LETTER.into());
        let alphabet = seen.iter().map(|&(letter, _)| letter).collect();
        let keys = seen.iter().map(|&(_, key)| key).collect();
        let (name, table, rules) = (name.into(), table.into(), Arc::default());
        Ok(Layout { name, alphabet, keys, letter_count, table, has_mark_keys, rules })
    }

    /// A language that has `ı` pairs it with `I`, and `i` with `İ`.
    pub(super) fn has_dotless_i(&self) -> bool {
        self.listed('ı').is_some()
    }

    pub(crate) fn small_letter(&self, c: char) -> char {
        if c == 'I' && self.has_dotless_i() { 'ı' } else { c.to_lowercase().next().unwrap_or(c) }
    }

    /// The layout's name, such as `en`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The letters on a key; none on `0` and `1`.
    pub fn letters_on(&self, key: Key) -> &[char] {
        &self.alphabet[self.letter_range(key)]
    }

    /// The keys that type a word, or `None` if one of its characters has no key. Case is
    /// ignored, apostrophes and hyphens take no key, and `é` takes the key of `e`.
    pub fn keys_of(&self, word: &str) -> Option<Vec<Key>> {
        let mut letters = Vec::new();
        self.encode(word, &mut letters).ok()?;
        Some(letters.into_iter().map(|letter| self.key(letter)).collect())
    }

    /// Appends a word's letters. Says whether they alone spell it, or names the first character
    /// that has no key.
    pub(crate) fn encode(&self, word: &str, letters: &mut Vec<Letter>) -> Result<bool, char> {
        let mut is_plain = true;
        let has_ligatures = !self.rules.ligatures.is_empty();
        for c in word.chars() {
            if has_ligatures
                && !c.is_ascii()
                && let Some(parts) = self.rules.ligatures.get(&self.small_letter(c))
            {
                letters.extend(parts.chars().filter_map(|part| self.letter(part)));
                is_plain = false;
                continue;
            }
            if let Some(letter) = self.listed(c) {
                letters.push(letter);
                continue;
            }
            is_plain = false;
            if self.has_mark_keys && self.encode_with_marks(c, letters) {
                continue;
            }
            match self.letter(c) {
                Some(letter) => letters.push(letter),
                None if is_joiner(c) || is_combining_mark(c) || self.rules.marks.contains(c) => {}
                None => return Err(c),
            }
        }
        Ok(is_plain)
    }

    /// Appends an accented letter as its base and those of its marks that have keys. Says whether
    /// it had any such mark.
    fn encode_with_marks(&self, c: char, letters: &mut Vec<Letter>) -> bool {
        let c = self.small_letter(c);
        let mut parts = Vec::new();
        decompose_canonical(c, |part| parts.push(part));
        let (mut base, mut marks) = (parts[0], Vec::new());
        for &mark in &parts[1..] {
            match compose(base, mark).filter(|&accented| self.listed(accented).is_some()) {
                Some(accented) => base = accented,
                None => marks.extend(self.listed(mark)),
            }
        }
        let base = self.letter(base).filter(|_| !marks.is_empty() && self.listed(c).is_none());
        base.inspect(|&base| letters.extend([base].into_iter().chain(marks))).is_some()
    }

    /// The letters of any own word. The digits 2 to 9 lie on their own keys, and Latin letters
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
        text.chars().all(|c| !is_odd(c) || self.rules.marks.contains(c))
    }

    pub(crate) fn decode(&self, letters: &[Letter]) -> String {
        // Two bytes a letter hold Greek and Cyrillic without growing.
        let mut text = String::with_capacity(2 * letters.len());
        for &letter in letters {
            text.push(self.alphabet[usize::from(letter)]);
        }
        text
    }

    pub(crate) fn key(&self, letter: Letter) -> Key {
        self.keys[usize::from(letter)]
    }

    /// The positions in the alphabet of a key's letters.
    pub(crate) fn letter_range(&self, key: Key) -> Range<usize> {
        let keys = &self.keys[..self.letter_count];
        keys.partition_point(|&k| k < key)..keys.partition_point(|&k| k <= key)
    }

    pub(super) fn letter(&self, c: char) -> Option<Letter> {
        let mut c = self.small_letter(c);
        loop {
            match self.listed(c) {
                Some(letter) => return Some(letter),
                None => c = base_letter(c)?,
            }
        }
    }

    fn listed(&self, c: char) -> Option<Letter> {
        match self.table.get(c as usize) {
            Some(&letter) => (letter != NO_LETTER).then_some(letter),
            None => self.alphabet.iter().position(|&known| known == c).map(|at| at as Letter),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::Language::{English, Russian};
    use super::*;

    fn digits(layout: &Layout, word: &str) -> Option<String> {
        Some(layout.keys_of(word)?.into_iter().map(Key::to_char).collect())
    }

    #[test]
    fn accents_take_the_base_key_and_joiners_none() {
        let cases = [
            ("don't", "3668"),
            ("don’t", "3668"),
            ("e-mail", "36245"),
            ("Québec", "783232"),
            ("cafe\u{301}", "2233"),
            ("ß", "7"),
            ("ø", "6"),
            ("Ǿ", "6"),
            ("Łódź", "5639"),
            ("İ", "4"),
            ("Œuvre", "638873"),
        ];
        for (word, keys) in cases {
            assert_eq!(digits(&English.layout(), word).as_deref(), Some(keys), "{word}");
        }
    }

    #[test]
    fn other_scripts_digits_and_marks_have_no_key() {
        for word in ["да", "mp3", "a.m.", "a b", "x²"] {
            assert_eq!(digits(&English.layout(), word), None, "{word}");
        }
    }

    #[test]
    fn a_listed_letter_is_not_folded() {
        let layout = Russian.layout();
        let mut letters = Vec::new();
        assert_eq!(layout.encode("еёжй", &mut letters), Ok(true));
        assert!(letters.is_sorted_by(|a, b| a < b));
        assert_eq!(layout.decode(&letters), "еёжй");
    }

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
