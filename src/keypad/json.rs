//! The JSON form of a layout.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::fold::{is_invisible, tidy_spelling};
use super::key::Key;
use super::layout::{Layout, LayoutError};
use super::rules::WritingRules;
use super::text::is_in_word;

/// Each elision, link of compounds and suffix is tried at every press.
const MAX_RULES: usize = 64;

#[derive(Deserialize, Serialize)]
struct LayoutFile {
    name: String,
    keys: BTreeMap<String, String>,
    #[serde(flatten, skip_deserializing)]
    rules: WritingRules,
}

impl Layout {
    /// Reads `{"name": "en", "keys": {"2": "abc", …}}`. Capitals and spaces among the letters
    /// make no difference. Optional fields say how the language writes capitals, joined words
    /// and punctuation; `docs/formats.md` lists them.
    pub fn from_json(json: &str) -> Result<Layout, LayoutError> {
        let refuse = |error: serde_json::Error| LayoutError(error.to_string());
        let file: LayoutFile = serde_json::from_str(json).map_err(refuse)?;
        // Read by themselves, the rules' errors have the right line.
        let rules: WritingRules = serde_json::from_str(json).map_err(refuse)?;
        let mut keys: [String; 8] = Default::default();
        for (label, letters) in &file.keys {
            let key = label.trim().parse().ok().and_then(Key::from_char);
            let Some(slot) = key.and_then(Key::slot) else {
                return Err(LayoutError(format!("letters go on the keys 2 to 9, not {label:?}")));
            };
            keys[slot] = letters.chars().filter(|&c| !is_invisible(c)).collect();
        }
        let keys = letters_of(&keys);
        let layout = Layout::new(&file.name, keys.each_ref().map(String::as_str))?;
        let rules = checked(rules, &layout).map_err(LayoutError)?;
        Ok(layout.with_rules(rules))
    }

    /// What [`Layout::from_json`] reads back as the same layout.
    #[cfg(feature = "cli")]
    pub(crate) fn to_json(&self) -> String {
        // The spaces keep a combining mark apart from the letter before it.
        let spaced = |key| self.letters_on(key).iter().flat_map(|&c| [c, ' ']).collect();
        let file = LayoutFile {
            name: self.name().to_owned(),
            keys: Key::LETTERS.into_iter().map(|key| (key.to_string(), spaced(key))).collect(),
            rules: self.rules().clone(),
        };
        serde_json::to_string(&file).unwrap_or_default()
    }
}

/// The keys' letters in lower case. A letter and a combining mark are one accented letter if the
/// plain letter is listed too, as in a file that was saved decomposed. Otherwise they are two.
fn letters_of(keys: &[String; 8]) -> [String; 8] {
    let is_turkic = keys.iter().any(|letters| letters.contains('İ'));
    let small = |c: char| match c {
        'I' if is_turkic => 'ı',
        c => c.to_lowercase().next().unwrap_or(c),
    };
    let keys = keys.each_ref().map(|letters| letters.chars().map(small).collect::<Vec<_>>());
    let clusters = keys
        .each_ref()
        .map(|letters| letters.chunk_by(|_, &next| is_combining_mark(next)).collect::<Vec<_>>());
    let is_listed_plain = |base: char| clusters.iter().flatten().any(|cluster| cluster == &[base]);
    clusters.each_ref().map(|clusters| {
        let mut letters = String::new();
        for cluster in clusters {
            if is_listed_plain(cluster[0]) {
                letters.extend(cluster.iter().copied().nfc());
            } else {
                letters.extend(cluster.iter());
            }
        }
        letters.retain(|c| !c.is_whitespace());
        letters
    })
}

/// The rules in lower case and tidy spelling, or what is wrong with them.
fn checked(mut rules: WritingRules, layout: &Layout) -> Result<WritingRules, String> {
    let tidy = |text: &String| layout.lowercase(&tidy_spelling(text));
    let is_typed = |text: &str| layout.keys_of(text).is_some_and(|keys| !keys.is_empty());
    let is_one_letter = |text: &str| text.parse().is_ok_and(is_in_word);
    for text in rules.elisions.iter_mut().chain(&mut rules.compounds) {
        *text = tidy(text);
    }
    rules.elide_before = tidy(&rules.elide_before);
    rules.alike = rules.alike.iter().map(|(a, b)| (tidy(a), tidy(b))).collect();
    for suffix in rules.name_suffixes.values_mut().flat_map(|list| &mut list.0) {
        *suffix = tidy(suffix);
    }
    let capitals = rules.capitals.iter().filter(|(start, _)| !start.is_empty());
    rules.capitals = capitals.map(|(start, capital)| (tidy(start), capital.clone())).collect();

    let texts = [&rules.title, &rules.english_title, &rules.marks];
    let has_control = |text: &&String| text.contains(char::is_control);
    if let Some(text) = texts.into_iter().chain(rules.capitals.values()).find(has_control) {
        return Err(format!("{text:?} holds a control character"));
    }
    let suffixes = rules.name_suffixes.values().map(|list| list.0.len());
    let lengths = [rules.elisions.len(), rules.compounds.len(), rules.name_suffixes.len()];
    if suffixes.chain(lengths).any(|length| length > MAX_RULES) {
        return Err(format!(
            "elisions, compounds and suffixes take at most {MAX_RULES} entries each"
        ));
    }
    if let Some(word) = rules.elisions.iter().find(|word| !word.ends_with('\'') || !is_typed(word))
    {
        return Err(format!("the elision {word:?} is not letters and then an apostrophe"));
    }
    if let Some(link) = rules.compounds.iter().find(|link| layout.keys_of(link).is_none()) {
        return Err(format!("the link {link:?} of compounds has a letter that is on no key"));
    }
    let suffixes = || rules.name_suffixes.values().flat_map(|list| &list.0);
    if let Some(suffix) = suffixes().find(|suffix| !is_typed(suffix)) {
        return Err(format!("the suffix {suffix:?} has a letter that is on no key"));
    }
    let is_ligature = |letter: char, parts: &str| {
        letter.is_lowercase() && !letter.is_ascii() && parts.chars().count() <= 4 && is_typed(parts)
    };
    if let Some((letter, _)) = rules.ligatures.iter().find(|(c, parts)| !is_ligature(**c, parts)) {
        return Err(format!(
            "the ligature {letter:?} must be a small letter for up to four others"
        ));
    }
    if let Some(mark) = rules.marks.chars().find(|&c| c.is_whitespace() || c.is_numeric()) {
        return Err(format!("marks holds {mark:?}, which cannot stand inside a word"));
    }
    let mut alike = rules.alike.keys().chain(rules.alike.values());
    if let Some(text) = alike.find(|text| !is_one_letter(text)) {
        return Err(format!("alike pairs single letters, not {text:?}"));
    }
    rules.punctuation.check()?;
    Ok(rules)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_keys(keys: &str) -> Result<Layout, LayoutError> {
        Layout::from_json(&format!(r#"{{"name": "x", "keys": {keys}}}"#))
    }

    #[test]
    fn every_shipped_file_is_sound() {
        let names: Vec<_> = Layout::shipped().map(|layout| layout.name().to_owned()).collect();
        assert_eq!(names, Vec::from_iter(Layout::shipped_codes()));
    }

    #[test]
    fn a_layout_is_read_back_as_it_was_written() {
        for layout in Layout::shipped().chain(with_keys("{\"2\": \"a\", \"3\": \"\u{301}\"}")) {
            let again = Layout::from_json(&layout.to_json()).unwrap();
            assert_eq!((&again, again.rules()), (&layout, layout.rules()));
        }
    }

    #[test]
    fn a_combining_mark_takes_no_letter_away() {
        for (listed, letters) in [
            ("abc\u{301}", "abc\u{301}"),
            ("aa\u{308}bc", "aäbc"),
            ("a \u{301}\u{300}", "a\u{301}\u{300}"),
            ("\u{bc6}\u{bbe}", "\u{bc6}\u{bbe}"),
        ] {
            let layout = with_keys(&format!(r#"{{"2": "{listed}"}}"#)).unwrap();
            assert_eq!(String::from_iter(layout.letters_on(Key::LETTERS[0])), letters);
        }
    }

    #[test]
    fn a_listed_mark_takes_its_key_in_an_accented_letter() {
        let layout = with_keys("{\"2\": \"ac\", \"3\": \"eê\", \"9\": \"z\u{301}\"}").unwrap();
        for (word, keys) in [("cá", "229"), ("ca\u{301}", "229"), ("ế", "39"), ("à", "2")] {
            let typed: String = layout.keys_of(word).unwrap().iter().map(|k| k.to_char()).collect();
            assert_eq!(typed, keys, "{word}");
        }
    }

    #[test]
    fn a_broken_layout_names_its_fault() {
        for (keys, cause) in [
            (r#"{"1": "abc"}"#, "keys 2 to 9"),
            (r#"{"2": "ab", "3": "b"}"#, "'b' is on key 2 and again on key 3"),
            (r#"{"2": "a1"}"#, "key 2 holds '1'"),
            ("{}", "no key holds a letter"),
            ("[", "line 1"),
            (r#"{"2": "a"}, "elisions": ["a"]"#, "then an apostrophe"),
            (r#"{"2": "a"}, "compounds": ["s"]"#, "on no key"),
            (r#"{"2": "a"}, "alike": {"ae": "a"}"#, "single letters"),
            (r#"{"2": "a"}, "title": "\u001b[2J""#, "control character"),
            (r#"{"2": "a"}, "ligatures": {"æ": "ae"}"#, "ligature 'æ'"),
            (r#"{"2": "a"}, "name_suffixes": {"a": "a, da"}"#, "suffix \"da\""),
            (r#"{"2": "a"}, "punctuation": {"abbreviations": "a., b"}"#, "\"b\" does not end"),
            (r#"{"2": "a"}, "punctuation": {"quotes": ["<<", ">"]}"#, "two single marks"),
            (r#"{"2": "a"}, "punctuation": {"titles": "\u001b"}"#, "control character"),
        ] {
            assert!(with_keys(keys).unwrap_err().to_string().contains(cause), "{keys}");
        }
    }
}
