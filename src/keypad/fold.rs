//! What words are made of beyond a layout's list: accented letters, apostrophes and hyphens.

use std::borrow::Cow;

use unicode_normalization::char::{decompose_canonical, decompose_compatible, is_combining_mark};
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

/// A letter of any alphabet, or an accent on one.
pub(crate) fn is_letter(c: char) -> bool {
    c.is_alphabetic() || is_combining_mark(c)
}

/// A mark that stands inside a word and takes no key: an apostrophe, a hyphen, the middle dot, the
/// half-space and its opposite, or the Hebrew maqaf, geresh and gershayim.
pub(crate) fn is_joiner(c: char) -> bool {
    matches!(c, '\'' | '’' | 'ʼ' | '-' | '\u{2010}' | '\u{2011}' | '·')
        || matches!(c, '\u{200c}' | '\u{200d}' | '\u{5be}' | '\u{5f3}' | '\u{5f4}')
}

/// A soft hyphen, a zero-width space or a mark of direction, which spell nothing.
pub(super) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// One spelling for what looks the same: accents composed, plain apostrophes and hyphens, and
/// nothing invisible.
pub(crate) fn tidy_spelling(word: &str) -> Cow<'_, str> {
    let plain = |c| match c {
        '’' | '‘' | 'ʼ' => Some('\''),
        '\u{2010}' | '\u{2011}' => Some('-'),
        c => Some(c).filter(|&c| !is_invisible(c)),
    };
    // Latin and Cyrillic letters are composed already, which spares most words the tables.
    let is_simple = |c| matches!(c, '\0'..='\x7f' | 'À'..='ɏ' | 'Ѐ'..='ҁ');
    let is_tidy = word.is_ascii()
        || word.chars().all(is_simple)
        || word.chars().all(|c| plain(c) == Some(c))
            && is_nfc_quick(word.chars()) == IsNormalized::Yes;
    if is_tidy { word.into() } else { word.chars().filter_map(plain).nfc().collect() }
}

/// The letter that a lower-case letter is built on: `e` for `é`, `s` for `ß`.
pub(super) fn base_letter(letter: char) -> Option<char> {
    let mut bare = None;
    decompose_canonical(letter, |part| bare = bare.or(Some(part)));
    if bare != Some(letter) {
        return bare;
    }
    // Unicode does not take these apart.
    Some(match letter {
        'æ' => 'a',
        'ð' | 'đ' => 'd',
        'ə' => 'e',
        'ħ' => 'h',
        'ı' => 'i',
        'ł' => 'l',
        'ŋ' => 'n',
        'ø' | 'œ' => 'o',
        'ß' => 's',
        'þ' | 'ŧ' => 't',
        'ς' => 'σ',
        'ґ' => 'г',
        // Some layouts list this apostrophe as a letter.
        '\'' => 'ʼ',
        _ if letter.is_alphabetic() => {
            let mut first = None;
            decompose_compatible(letter, |part| first = first.or(Some(part)));
            return first.filter(|&first| first != letter);
        }
        _ => return None,
    })
}
