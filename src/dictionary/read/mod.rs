//! Dictionary files: one reader a format, recognised from the content.

mod aosp;
mod collector;
mod contest;
mod fields;
mod gboard;
mod hunspell;
mod json;
mod lines;
mod number;
mod order;
mod shape;
mod table;
#[cfg(test)]
mod tests;

use std::path::Path;

use serde::Deserialize;
use serde::de::IgnoredAny;

use self::collector::Collector;
pub(super) use self::collector::{MAX_WORDS, too_many_words};
use self::lines::Lines;
pub(super) use self::lines::without_comments;
use super::dictionary::Dictionary;
use super::list::WordList;
use crate::input::{Error, Progress, ReadOptions, Report, Text};
use crate::keypad::Layout;

/// A layout of 255 letters takes a fraction of this.
pub(super) const MAX_LAYOUT_BYTES: usize = 64 << 10;

/// The share of a load's time that passes before the text is decoded, and before it is parsed.
/// Indexing takes the rest.
const DECODED: f32 = 0.1;
pub(crate) const PARSED: f32 = 0.6;

/// The small English dictionaries that the program carries, since T2005 only shines on a small one.
/// Each has a name that stands wherever that of a dictionary file can, a purpose, and its content.
pub(crate) const SAMPLES: [(&str, &str, &str); 3] = [
    (
        "sample:groceries.txt",
        "A shopping list, where T2005 knows most words after two keys",
        include_str!("../../../dictionaries/samples/groceries.txt"),
    ),
    (
        "sample:same-keys.txt",
        "Four words on 4663, which T9 and T2005 order differently",
        include_str!("../../../dictionaries/samples/same-keys.txt"),
    ),
    (
        "sample:t9.txt",
        "Five words that show how T9 adds up prefixes. Try 43556",
        include_str!("../../../dictionaries/samples/t9.txt"),
    ),
];

pub(crate) fn sample_named(name: &Path) -> Option<(&'static str, &'static str, &'static str)> {
    SAMPLES.into_iter().find(|sample| name == Path::new(sample.0))
}

impl Dictionary {
    /// Reads a word list in any known format and encoding, gzipped or not. The report says how
    /// it was read and which lines were skipped.
    ///
    /// ```
    /// use ninekey::{Dictionary, Language, ReadOptions};
    ///
    /// let csv = b"Word;Count\r\ntea;3\r\nsea;many\r\n";
    /// let layout = Language::English.layout();
    /// let (words, report) = Dictionary::from_bytes(csv, layout, &ReadOptions::default())?;
    /// assert!(words.contains("tea"));
    /// assert_eq!(report.warnings(), [r#"line 3 skipped: the weight "many" is not a number"#]);
    /// # Ok::<(), ninekey::Error>(())
    /// ```
    ///
    /// # Errors
    /// The bytes are not text, are over a limit, or hold no words that the layout can type.
    pub fn from_bytes(
        bytes: &[u8],
        layout: Layout,
        options: &ReadOptions,
    ) -> Result<(Dictionary, Report), Error> {
        let text = Text::from_bytes(bytes, &options.stage(0.0, DECODED))?;
        let words = WordList::parse(text, &layout, &options.progress.stage(DECODED, PARSED))?;
        index(words, layout, &options.progress)
    }

    /// Like [`Dictionary::from_bytes`], for a file.
    ///
    /// # Errors
    /// The same, and those of reading. Each names the file.
    pub fn from_file(
        path: impl AsRef<Path>,
        layout: Layout,
        options: &ReadOptions,
    ) -> Result<(Dictionary, Report), Error> {
        let words = WordList::from_file(path.as_ref(), &layout, &options.stage(0.0, PARSED))?;
        index(words, layout, &options.progress)
    }
}

fn index(
    (list, report): (WordList, Report),
    layout: Layout,
    progress: &Progress,
) -> Result<(Dictionary, Report), Error> {
    let dictionary = Dictionary::from_lists(layout, None, vec![list]);
    progress.advance(1, 1)?;
    Ok((dictionary, report))
}

impl WordList {
    pub(crate) fn from_file(
        path: &Path,
        layout: &Layout,
        options: &ReadOptions,
    ) -> Result<(WordList, Report), Error> {
        let text = match sample_named(path) {
            Some((name, _, content)) => {
                let mut text = Text::from_bytes(content.as_bytes(), &ReadOptions::default())?;
                text.report.file = Some(name.into());
                text
            }
            None => read_text(path, &options.stage(0.0, 0.15))?,
        };
        WordList::parse(text, layout, &options.progress.stage(0.15, 1.0))
    }

    pub(crate) fn parse(
        Text { content, report }: Text,
        layout: &Layout,
        progress: &Progress,
    ) -> Result<(WordList, Report), Error> {
        let file = report.file.clone();
        let lines = Lines::new(&content);
        let mut words = Collector::new(layout, report, progress, &content);
        let read = if let Some(advice) = other_kind(&content) {
            Err(Error::invalid(advice))
        } else if json::recognises(lines.clone()) {
            json::read(&without_comments(&content), &mut words)
        } else if gboard::recognises(&content) {
            gboard::read(&content, &mut words)
        } else if aosp::recognises(lines.clone()) {
            aosp::read(lines, &mut words)
        } else if hunspell::recognises(lines.clone(), file.as_deref()) {
            hunspell::read(lines, &mut words)
        } else if contest::recognises(lines.clone()) {
            contest::read(lines, &mut words)
        } else {
            table::read(lines, &mut words)
        };
        read.and_then(|format| words.finish(&format))
            .map_err(|error| error.in_any_file(file.as_ref()))
    }
}

/// Layouts and patterns hold words and numbers enough to pass for a dictionary.
fn other_kind(text: &str) -> Option<&'static str> {
    let is_pattern =
        |line: &str| line.starts_with('+') && line.contains('(') && line.contains(" - ");
    if Layout::recognises(text) {
        Some("is a layout, not a dictionary; give it to --lang")
    } else if Lines::new(text).take(3).any(|line| is_pattern(line.text)) {
        Some("is a pattern file, not a dictionary; give it to --patterns")
    } else {
        None
    }
}

/// Reads a file as text. A Hunspell dictionary may declare its encoding in the file beside it.
pub(crate) fn read_text(path: &Path, options: &ReadOptions) -> Result<Text, Error> {
    let declared = || hunspell::declared_encoding(&hunspell::affixes_beside(path)?);
    let encoding = options.encoding.or_else(declared);
    let mut text = Text::from_file(path, &ReadOptions { encoding, ..options.clone() })?;
    if options.encoding.is_none() && encoding == Some(text.report.encoding) {
        text.report.note_encoding(text.report.encoding, false);
    }
    Ok(text)
}

impl Layout {
    /// Whether a text is meant as a layout, sound or not.
    pub(crate) fn recognises(text: &str) -> bool {
        #[derive(Deserialize)]
        struct Outline {
            keys: std::collections::BTreeMap<String, IgnoredAny>,
        }
        let is_digit = |label: &String| label.trim().parse::<u8>().is_ok();
        text.len() <= MAX_LAYOUT_BYTES
            && Lines::new(text).peek().is_some_and(|line| line.text.trim_start().starts_with('{'))
            && serde_json::from_str::<Outline>(&without_comments(text))
                .is_ok_and(|outline| outline.keys.keys().any(is_digit))
    }
}
