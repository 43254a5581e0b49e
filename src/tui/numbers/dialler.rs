//! Finds contacts as a phone's dialler does: by the keys of their names, or by their digits.

use std::sync::LazyLock;

use memchr::memmem::Finder;
use rustc_hash::FxHashMap;

use super::row::NumberRow;
use crate::contacts::Contact;
use crate::keypad::{Key, Language, Layout};
use crate::numbers::Number;

/// In a row's search text, this starts each word of the name.
const WORD: u8 = b' ';
/// And this starts each form of the number.
const NUMBER: u8 = b'+';

/// Of an invalid input.
const MAX_SEARCHED_DIGITS: usize = 200;

/// The digit that a small letter or a digit is typed with, in any alphabet that has a layout.
fn key_of(c: char) -> Option<u8> {
    static LATIN: LazyLock<Layout> = LazyLock::new(|| Language::English.layout());
    static OTHERS: LazyLock<FxHashMap<char, Key>> = LazyLock::new(|| {
        let mut keys = FxHashMap::default();
        for layout in [Language::Russian.layout()].into_iter().chain(Layout::shipped()) {
            for key in Key::LETTERS {
                for &letter in layout.letters_on(key) {
                    keys.entry(letter).or_insert(key);
                }
            }
        }
        keys
    });
    if c.is_ascii_digit() {
        return Some(c as u8);
    }
    let key = LATIN.key_for(c).or_else(|| OTHERS.get(&c).copied());
    key.map(|key| key.to_char() as u8)
}

/// Writes what a row is searched by, such as ` 5646 533+79031234567+89031234567`.
pub(super) fn write_search_text(contact: &Contact, number: Option<&Number>, out: &mut Vec<u8>) {
    for word in contact.name.unwrap_or_default().split([' ', '-', '.', ',', '/']) {
        let letters = word.chars().flat_map(char::to_lowercase).filter(|c| c.is_alphanumeric());
        out.extend([WORD].into_iter().chain(letters.filter_map(key_of)));
    }
    let mut write = |form: &str| {
        out.push(NUMBER);
        out.extend(form.bytes().filter(u8::is_ascii_digit).take(MAX_SEARCHED_DIGITS));
    };
    match number {
        Some(number) => [number.e164(), number.national()].iter().for_each(|form| write(form)),
        None => write(contact.input),
    }
}

/// Whether `query` finds only rows that `earlier` found.
pub(super) fn narrows(earlier: &str, query: &str) -> bool {
    let has_letters = |text: &str| text.contains(char::is_alphabetic);
    query.to_lowercase().starts_with(&earlier.to_lowercase())
        && earlier.contains(|c: char| c.is_alphabetic() || c.is_ascii_digit())
        && has_letters(earlier) == has_letters(query)
}

/// The rows at `places` that `query` finds: first by the start of the name, then by a later word,
/// and then by digits. A query with letters finds only names that hold those very letters.
pub(super) fn search(
    rows: &[NumberRow],
    texts: &[u8],
    places: impl Iterator<Item = usize>,
    query: &str,
) -> Vec<usize> {
    let query = query.trim().to_lowercase();
    if query.contains(char::is_alphabetic) {
        let holds = |name: &str| name.to_lowercase().contains(&query);
        return places.filter(|&at| rows[at].contact().name.is_some_and(holds)).collect();
    }
    let digits: Vec<u8> = query.bytes().filter(u8::is_ascii_digit).collect();
    if digits.is_empty() {
        return Vec::new();
    }
    let has_plus = query.starts_with('+');
    let wanted = if has_plus { [&[NUMBER], &digits[..]].concat() } else { digits.clone() };
    let (in_number, mut ranks) = (Finder::new(&wanted), [const { Vec::new() }; 3]);
    for at in places {
        let text = &texts[rows[at].search_start as usize..][..rows[at].search_length.into()];
        let (name, numbers) = text.split_at(memchr::memchr(NUMBER, text).unwrap_or(0));
        // The digits may run on into the next word.
        let begins = |&start: &usize| {
            name[start..].iter().filter(|&&key| key != WORD).take(digits.len()).eq(&digits)
        };
        match memchr::memchr_iter(WORD, name).filter(|_| !has_plus).find(begins) {
            Some(start) => ranks[usize::from(start > 0)].push(at),
            None => ranks[2].extend(in_number.find(numbers).map(|_| at)),
        }
    }
    ranks.concat()
}
