//! A language's rules for single words: capitals, elisions, suffixes and compounds.

use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use super::fold::tidy_spelling;
use super::key::Key;
use super::layout::Layout;
use super::rules::{Punctuation, WritingRules};

const ACUTE: char = '\u{301}';
const DIAERESIS: char = '\u{308}';

/// How a word is capitalised.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Case {
    /// As the dictionary spells it: `hello`, `London`.
    #[default]
    Lower,
    /// With a capital first letter.
    Title,
    /// All in capitals.
    Upper,
}

impl Case {
    pub(crate) const ALL: [Case; 3] = [Case::Lower, Case::Title, Case::Upper];

    /// The name that is shown to the user.
    pub fn label(self) -> &'static str {
        ["abc", "Abc", "ABC"][self as usize]
    }
}

impl Layout {
    pub(super) fn with_rules(mut self, rules: WritingRules) -> Layout {
        self.rules = Arc::new(rules);
        self
    }

    pub(crate) fn rules(&self) -> &WritingRules {
        &self.rules
    }

    /// The key that carries a character or its base letter.
    pub(crate) fn key_for(&self, c: char) -> Option<Key> {
        self.letter(c).map(|letter| self.key(letter))
    }

    /// The same keys, with another layout's names and ways of writing.
    pub(crate) fn with_rules_of(self, other: &Layout) -> Layout {
        self.with_rules(other.rules().clone())
    }

    /// Whether the two are equal in their ways of writing too.
    pub(crate) fn is_same_as(&self, other: &Layout) -> bool {
        self == other && self.rules() == other.rules()
    }

    pub(crate) fn punctuation(&self) -> &Punctuation {
        &self.rules().punctuation
    }

    /// The language's name for itself, or else the layout's name.
    pub(crate) fn title(&self) -> &str {
        let title = &self.rules().title;
        if title.is_empty() { self.name() } else { title }
    }

    /// The language's name in English, or else its name for itself.
    pub(crate) fn english_title(&self) -> &str {
        let title = &self.rules().english_title;
        if title.is_empty() { self.title() } else { title }
    }

    /// A text in the language's lower case.
    pub(crate) fn lowercase(&self, text: &str) -> String {
        if self.has_dotless_i() {
            text.chars().map(|c| self.small_letter(c)).collect()
        } else {
            text.to_lowercase()
        }
    }

    /// A word of the dictionary in a case. `iPhone`, `mp3` and an address take no first capital.
    pub(crate) fn cased(&self, case: Case, word: &str) -> String {
        match (case, word.char_indices().find(|(_, c)| c.is_alphabetic())) {
            (Case::Upper, _) => self.uppercase(word),
            (Case::Title, Some((at, first))) if !self.has_fixed_start(word) => {
                let (before, letters) = word.split_at(at);
                let special = self.rules().capitals.iter().find_map(|(start, capital)| {
                    Some(format!("{before}{capital}{}", letters.strip_prefix(start.as_str())?))
                });
                special.unwrap_or_else(|| {
                    format!("{before}{}{}", self.capital(first), &letters[first.len_utf8()..])
                })
            }
            _ => word.to_owned(),
        }
    }

    fn has_fixed_start(&self, text: &str) -> bool {
        let word =
            text.split(' ').next().unwrap_or(text).trim_end_matches([',', '.', '!', '?', ':']);
        let mut later_letters = word.chars().take_while(|c| c.is_alphabetic()).skip(1);
        !self.is_plain_word(word) || later_letters.any(char::is_uppercase)
    }

    /// One letter's capital, as it stands at the start of a word.
    pub(crate) fn capital(&self, letter: char) -> String {
        if letter == 'i' && self.has_dotless_i() {
            return "İ".into();
        }
        letter.to_uppercase().collect()
    }

    fn uppercase(&self, word: &str) -> String {
        let capitals: String = word.chars().map(|letter| self.capital(letter)).collect();
        if capitals.chars().any(is_greek) { without_greek_accents(&capitals) } else { capitals }
    }

    /// A word in lower case, with one spelling for letters that people use for each other.
    pub(crate) fn folded(&self, word: &str) -> String {
        let usual = |word: String, (letter, usual): (&String, &String)| {
            if word.contains(letter) { word.replace(letter, usual) } else { word }
        };
        self.rules().alike.iter().fold(self.lowercase(word), usual)
    }

    /// Whether the language ever writes two words as one by itself.
    #[inline]
    pub(crate) fn joins_words(&self) -> bool {
        let rules = self.rules();
        !(rules.elisions.is_empty() && rules.compounds.is_empty() && rules.name_suffixes.is_empty())
    }

    pub(crate) fn has_name_suffixes(&self) -> bool {
        !self.rules().name_suffixes.is_empty()
    }

    /// What may follow a name and an apostrophe, as `da` does in `İstanbul'da`.
    pub(crate) fn suffixes_of(&self, name: &str) -> &[String] {
        let list_for = |letter| {
            let mut lists = self.rules().name_suffixes.iter();
            lists.find(|(vowels, _)| vowels.contains(self.small_letter(letter)))
        };
        name.chars().rev().find_map(list_for).map_or(&[], |(_, list)| &list.0)
    }

    /// Whether a word is or ends with one that leans on the next, so that no space follows it.
    pub(crate) fn is_elided(&self, word: &str) -> bool {
        let mut rest = word;
        while let Some((_, tail)) = self.elision_in(rest) {
            rest = tail;
        }
        rest.is_empty() && !word.is_empty()
    }

    /// Cuts `l'ami` into `l'` and `ami`. `None` if the word does not start with an elision.
    pub(crate) fn split_elision<'a>(&self, word: &'a str) -> Option<(&'a str, &'a str)> {
        self.elision_in(word).filter(|(_, tail)| !tail.is_empty())
    }

    fn elision_in<'a>(&self, word: &'a str) -> Option<(&'a str, &'a str)> {
        let elisions = &self.rules().elisions;
        if elisions.is_empty() {
            return None;
        }
        let (at, apostrophe) = word.char_indices().find(|(_, c)| matches!(c, '\'' | '’' | 'ʼ'))?;
        let (head, tail) = word.split_at(at + apostrophe.len_utf8());
        elisions.contains(&self.lowercase(&tidy_spelling(head))).then_some((head, tail))
    }

    /// Whether an elided word may stand before this one.
    pub(crate) fn may_follow_elision(&self, word: &str) -> bool {
        let starts = &self.rules().elide_before;
        let first = word.chars().next().map(|first| self.small_letter(first));
        first.is_some_and(|first| starts.is_empty() || starts.contains(first))
    }

    /// One word made of two: `Wasser` and `Kanister` give `Wasserkanister`. A capital on the last
    /// part, which marks a noun in some languages, moves to the front.
    pub(crate) fn joined(&self, head: &str, tail: &str) -> String {
        let mut letters = tail.chars();
        if !head.ends_with(char::is_alphabetic) || !letters.next().is_some_and(char::is_uppercase) {
            return format!("{head}{tail}");
        }
        match (letters.any(char::is_uppercase), head.chars().any(char::is_lowercase)) {
            // An abbreviation keeps its capitals, behind a hyphen.
            (true, true) => format!("{head}-{tail}"),
            (true, false) => format!("{head}{tail}"),
            (false, _) => self.cased(Case::Title, head) + &self.lowercase(tail),
        }
    }
}

fn is_greek(c: char) -> bool {
    matches!(c, '\u{370}'..='\u{3ff}')
}

/// Greek drops the accent in a word of capitals. Where the accent kept two vowels apart, the
/// second takes a diaeresis: `τσάι` gives `ΤΣΑΪ`. The word `ή` keeps its accent.
fn without_greek_accents(capitals: &str) -> String {
    if capitals == "Ή" {
        return capitals.to_owned();
    }
    let mut bare = String::new();
    let (mut letter, mut lost_accent) = (' ', false);
    let mut parts = capitals.nfd().peekable();
    while let Some(c) = parts.next() {
        if c == ACUTE && is_greek(letter) {
            lost_accent = true;
            continue;
        }
        bare.push(c);
        let would_merge =
            matches!((letter, c), ('Α' | 'Ε' | 'Ο' | 'Υ', 'Ι') | ('Α' | 'Ε' | 'Ο', 'Υ'));
        if lost_accent && would_merge && parts.peek() != Some(&DIAERESIS) {
            bare.push(DIAERESIS);
        }
        if c.is_alphabetic() {
            (letter, lost_accent) = (c, false);
        }
    }
    bare.nfc().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn layout(code: &str) -> Layout {
        Layout::shipped_as(code).unwrap()
    }

    #[test]
    fn capitals_follow_the_language() {
        for (code, word, title, upper) in [
            ("en", "ice", "Ice", "ICE"),
            ("en", "'tis", "'Tis", "'TIS"),
            ("tr", "iyi", "İyi", "İYİ"),
            ("tr", "ılık", "Ilık", "ILIK"),
            ("el", "κόσμος", "Κόσμος", "ΚΟΣΜΟΣ"),
            ("el", "έλα", "Έλα", "ΕΛΑ"),
            ("el", "τσάι", "Τσάι", "ΤΣΑΪ"),
            ("el", "ταΐζω", "Ταΐζω", "ΤΑΪΖΩ"),
            ("el", "ή", "Ή", "Ή"),
            ("nl", "ijs", "IJs", "IJS"),
            ("fr", "été", "Été", "ÉTÉ"),
        ] {
            let layout = layout(code);
            assert_eq!(layout.cased(Case::Title, word), title);
            assert_eq!(layout.cased(Case::Upper, word), upper);
            assert_eq!(layout.lowercase(title), word);
        }
    }

    #[test]
    fn a_first_capital_spares_addresses_and_inner_capitals() {
        let title = |word| layout("fr").cased(Case::Title, word);
        for word in ["iPhone", "mp3", "anna@example.com", "example.com", "12 rue Haute"] {
            assert_eq!(title(word), word);
        }
        assert_eq!([title("l'Ardèche"), title("bon, à 8 h")], ["L'Ardèche", "Bon, à 8 h"]);
    }

    #[test]
    fn only_a_listed_word_elides() {
        let french = layout("fr");
        assert_eq!(french.split_elision("L’ami"), Some(("L’", "ami")));
        assert_eq!(french.split_elision("aujourd'hui"), None);
        assert_eq!(french.split_elision("l'"), None);
        assert!(french.is_elided("Qu'") && !french.is_elided("l'ami") && !french.is_elided(""));
        assert!(layout("it").is_elided("dell'") && !layout("it").is_elided("po'"));
        assert!(!layout("en").is_elided("l'"));
    }

    #[test]
    fn a_compound_has_one_capital() {
        for (head, tail, word) in [
            ("Wasser", "Kanister", "Wasserkanister"),
            ("hoch", "Haus", "Hochhaus"),
            ("dunkel", "blau", "dunkelblau"),
            ("Spiele", "PC", "Spiele-PC"),
            ("WASSER", "KANISTER", "WASSERKANISTER"),
            ("d'", "Anne", "d'Anne"),
        ] {
            assert_eq!(layout("de").joined(head, tail), word);
        }
    }

    #[test]
    fn letters_fold_only_where_the_layout_says_so() {
        assert_eq!(layout("ru").folded("Ёлка"), "елка");
        assert_eq!(layout("de").folded("Bär"), "bär");
    }
}
