//! How a file was read.

use std::fmt::Display;
use std::path::PathBuf;

use super::encoding::Encoding;
use super::error::{Hint, with_advice};
use super::printable::{plural, printable};

/// How many skipped lines keep their cause.
const CAUSES_KEPT: usize = 10;
/// How many of those a warning names.
const CAUSES_WARNED: usize = 3;

/// How a file was read: what it was taken for, what was left out, and what was in doubt.
/// All its text is safe to show on a terminal.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The file, if the bytes came from one.
    pub file: Option<PathBuf>,
    /// The format, in words.
    pub format: String,
    /// The encoding.
    pub encoding: Encoding,
    /// Whether the bytes were gzipped.
    pub gzip: bool,
    /// How many words or patterns were taken, repeats included.
    pub entries: usize,
    /// How many lines were skipped.
    pub skipped: usize,
    /// The first few of those.
    pub first_skipped: Vec<Skipped>,
    /// Doubts, and anything else that the user should know.
    pub notes: Vec<String>,
    /// The notes that have a hint, each with it.
    pub(crate) hints: Vec<(String, Hint)>,
}

/// A line that could not be used.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Skipped {
    /// Its number, counted from 1.
    pub line: usize,
    /// What is wrong with it.
    pub cause: String,
}

impl Report {
    /// Counts a skipped line. `cause` is formatted only for the first few.
    pub(crate) fn skip(&mut self, line: usize, cause: impl Display) {
        self.skipped += 1;
        if self.first_skipped.len() < CAUSES_KEPT {
            let cause = printable(&cause.to_string()).into_owned();
            self.first_skipped.push(Skipped { line, cause });
        }
    }

    /// Adds a note, unless it is there already.
    pub(crate) fn note(&mut self, note: impl Display) {
        let note = printable(&note.to_string()).into_owned();
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    /// Adds a note, and what would help.
    pub(crate) fn note_with_hint(&mut self, note: impl Display, hint: Hint) {
        let note = printable(&note.to_string()).into_owned();
        if !self.notes.contains(&note) {
            self.notes.push(note.clone());
            self.hints.push((note, hint));
        }
    }

    /// Sets the encoding that a byte order mark showed, or that was guessed. Any but UTF-8 is noted.
    pub(crate) fn note_encoding(&mut self, encoding: Encoding, is_guessed: bool) {
        self.encoding = encoding;
        if encoding != Encoding::default() && is_guessed {
            let note = format!("read as {encoding}, which is a guess");
            self.note_with_hint(note, Hint::OtherEncoding);
        } else if encoding != Encoding::default() {
            self.note(format!("read as {encoding}"));
        }
    }

    pub(super) fn note_damage(&mut self) {
        let note = format!("some bytes are not {}", self.encoding);
        self.note_with_hint(note, Hint::OtherEncoding);
    }

    /// The notes, each with its hint as `advise` words it.
    pub(crate) fn advised_notes(&self, advise: impl Fn(&Hint) -> Option<String>) -> Vec<String> {
        let hint = |note| self.hints.iter().find(|(known, _)| known == note);
        let advice = |note| hint(note).and_then(|(_, hint)| advise(hint));
        self.notes.iter().map(|note| with_advice(note, advice(note))).collect()
    }

    /// The same report, with its hints in a front end's own words or left out.
    #[cfg(feature = "cli")]
    pub(crate) fn reworded(self, advise: impl Fn(&Hint) -> Option<String>) -> Self {
        Self { notes: self.advised_notes(advise), hints: Vec::new(), ..self }
    }

    /// What to tell the user after a load, a line each. Empty when the file was clean.
    pub fn warnings(&self) -> Vec<String> {
        let mut warnings = self.advised_notes(|hint| Some(hint.with_flags()));
        let named = self.first_skipped.iter().take(CAUSES_WARNED);
        warnings.extend(named.map(|skip| format!("line {} skipped: {}", skip.line, skip.cause)));
        if self.skipped > CAUSES_WARNED {
            warnings.push(format!("{} skipped in all", plural(self.skipped, "line")));
        }
        let Some(file) = &self.file else { return warnings };
        let file = file.to_string_lossy();
        warnings.iter().map(|warning| format!("{}: {warning}", printable(&file))).collect()
    }
}
