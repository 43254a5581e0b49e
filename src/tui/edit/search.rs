//! Finds text, by its letters or by their keys, and finds lines.

use std::ops::Range;

use crate::keypad::{Key, Layout};

/// What to look for. Case is ignored.
pub(super) struct Query {
    pub text: String,
    /// The keys that were pressed, if the text is digits from the keypad. They find the words that
    /// start on them, as well as the digits themselves.
    pub keys: Vec<Key>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Direction {
    Forward,
    Backward,
}

impl Query {
    /// The nearest match that starts at or after `from`, or else before it, going round the ends.
    pub fn find(
        &self,
        text: &str,
        from: usize,
        direction: Direction,
        layout: &Layout,
    ) -> Option<Range<usize>> {
        let wanted: Vec<char> = self.text.chars().map(folded).collect();
        let first = *wanted.first()?;
        let found_at = |(start, c): (usize, char)| {
            let rest = &text[start..];
            let by_text = if folded(c) == first { length_of_text(&wanted, rest) } else { None };
            let by_keys = || {
                let starts_word = !text[..start].ends_with(char::is_alphanumeric);
                starts_word.then(|| length_on_keys(&self.keys, rest, layout))?
            };
            let length = if self.keys.is_empty() { by_text } else { by_text.or_else(by_keys) };
            Some(start..start + length?)
        };
        let (before, after) = text.split_at_checked(from)?;
        let starts =
            after.char_indices().map(|(at, c)| (from + at, c)).chain(before.char_indices());
        match direction {
            Direction::Forward => starts.into_iter().find_map(found_at),
            Direction::Backward => starts.rev().find_map(found_at),
        }
    }
}

fn folded(c: char) -> char {
    match c {
        '’' => '\'',
        'ς' => 'σ',
        _ if c.is_ascii() => c.to_ascii_lowercase(),
        _ => c.to_lowercase().next().unwrap_or(c),
    }
}

/// How many bytes at the start of `text` match.
fn length_of_text(wanted: &[char], text: &str) -> Option<usize> {
    let mut rest = text.chars();
    let is_match = wanted.iter().all(|&c| rest.next().map(folded) == Some(c));
    is_match.then(|| text.len() - rest.as_str().len())
}

/// The same for keys. One without letters stands for all that lies between two words.
fn length_on_keys(keys: &[Key], text: &str, layout: &Layout) -> Option<usize> {
    let mut rest = text;
    for (position, &key) in keys.iter().enumerate() {
        let before = rest;
        if !key.has_letters() {
            rest = rest.trim_start_matches(|c: char| !c.is_alphanumeric());
        } else {
            // As in typing, the marks inside a word take no press.
            let marks: &[char] = if position == 0 { &[] } else { &['\'', '’', '-'] };
            let is_on_key = |c| layout.letters_on(key).contains(&folded(c));
            rest = rest.trim_start_matches(marks).strip_prefix(is_on_key)?;
        }
        if rest.len() == before.len() {
            return None;
        }
    }
    Some(text.len() - rest.len())
}

/// A line and a column, both counted from 1. A column is a character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub line: usize,
    pub column: usize,
}

impl Place {
    /// Reads `12`, `12:5` or `12,5`.
    pub fn parse(text: &str) -> Option<Place> {
        let (line, column) = text.split_once([':', ',', '.']).unwrap_or((text, "1"));
        let number = |digits: &str| {
            let is_number = !digits.is_empty() && digits.bytes().all(|c| c.is_ascii_digit());
            is_number.then(|| digits.parse().unwrap_or(usize::MAX).max(1))
        };
        Some(Place { line: number(line)?, column: number(column)? })
    }

    /// Where a text ends.
    pub(super) fn after(text: &str) -> Place {
        let start = memchr::memrchr(b'\n', text.as_bytes()).map_or(0, |at| at + 1);
        let line = 1 + memchr::memchr_iter(b'\n', text.as_bytes()).count();
        Place { line, column: 1 + text[start..].chars().count() }
    }

    /// A place past the end of its line, or past the last line, is that end.
    pub(super) fn offset_in(self, text: &str) -> usize {
        let starts = memchr::memchr_iter(b'\n', text.as_bytes()).map(|at| at + 1);
        let Some(start) = [0].into_iter().chain(starts).nth(self.line - 1) else {
            return text.len();
        };
        let line = text[start..].lines().next().unwrap_or_default();
        start + line.char_indices().nth(self.column - 1).map_or(line.len(), |(at, _)| at)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::keypad::Language;

    fn found(query: &str, from: usize, direction: Direction) -> Option<(usize, &'static str)> {
        let text = "Good home, don’t go. Ölgood 4663";
        let keys = query.chars().map(Key::from_char).collect::<Option<_>>().unwrap_or_default();
        let query = Query { text: query.into(), keys };
        let range = query.find(text, from, direction, &Language::English.layout())?;
        Some((range.start, &text[range]))
    }

    #[test]
    fn letters_are_found_in_any_case_and_round_the_ends() {
        assert_eq!(found("good", 1, Direction::Forward), Some((26, "good")));
        assert_eq!(found("GOOD", 27, Direction::Forward), Some((0, "Good")));
        assert_eq!(found("good", 0, Direction::Backward), Some((26, "good")));
        assert_eq!(found("öl", 0, Direction::Forward), Some((23, "Öl")));
        assert_eq!(found("don't", 0, Direction::Forward), Some((11, "don’t")));
        assert_eq!(found("bad", 0, Direction::Forward), None);
    }

    #[test]
    fn keys_find_the_starts_of_words_and_their_own_digits() {
        assert_eq!(found("4663", 1, Direction::Forward), Some((5, "home")));
        assert_eq!(found("4663", 6, Direction::Forward), Some((31, "4663")));
        assert_eq!(found("466313668", 0, Direction::Forward), Some((5, "home, don’t")));
    }

    #[test]
    fn a_place_and_an_offset_agree() {
        let text = "one\r\ntwö x\n";
        let offset = |place| Place::parse(place).map(|place| place.offset_in(text));
        let places = ["0", "1:9", "2", "2,4", "3", "99999999999999999999999"];
        assert_eq!(places.map(offset), [0, 3, 5, 9, 12, 12].map(Some));
        assert_eq!(["", "x", "-1", "2:"].map(offset), [None; 4]);
        assert_eq!(Place::after(&text[..9]), Place { line: 2, column: 4 });
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 2000,
            rng_seed: RngSeed::Fixed(9),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn a_found_range_matches_and_no_match_is_missed(
            text in "[aAbdéÉ2 '\n-]{0,12}|(?s:.){0,12}",
            query in "[aAé ]{1,2}|[1-3]{1,3}",
            from in 0..14usize,
            direction in prop::sample::select(&[Direction::Forward, Direction::Backward][..]),
        ) {
            let layout = Language::English.layout();
            let keys: Vec<_> = query.chars().filter_map(Key::from_char).collect();
            let search = Query { text: query.clone(), keys: keys.clone() };
            match search.find(&text, from, direction, &layout) {
                Some(range) if text[range.clone()].to_lowercase() == query.to_lowercase() => {}
                Some(range) => {
                    prop_assert!(!text[..range.start].ends_with(char::is_alphanumeric));
                    let letters = text[range].chars().filter(|c| c.is_alphanumeric());
                    let wanted = keys.into_iter().filter(|key| key.has_letters()).map(Some);
                    prop_assert!(letters.map(|c| layout.key_for(c)).eq(wanted));
                }
                None => prop_assert!(!text.is_char_boundary(from) || !text.contains(&query)),
            }
        }

        #[test]
        fn any_place_is_refused_or_leads_to_itself_or_an_end(
            typed in "[0-4]([:,.][0-4])?|[0-9:,.+-]{0,25}|(?s:.){0,4}",
            text in "(a|é|\r?\n){0,10}",
        ) {
            let Some(place) = Place::parse(&typed) else {
                prop_assert!(typed.starts_with('+') || typed.parse::<u64>().is_err());
                return Ok(());
            };
            let (before, after) = text.split_at(place.offset_in(&text));
            let reached = Place::after(before);
            let is_line_end = after.is_empty() || after.starts_with(['\r', '\n']);
            prop_assert!(reached.line == place.line || reached.line < place.line && after.is_empty());
            prop_assert!(reached == place || is_line_end && (reached.line, reached.column) < (place.line, place.column));
        }
    }
}
