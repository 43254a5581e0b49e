//! A whole list in memory.

use std::path::Path;

use super::{Entry, Sink, read_list};
use crate::input::{Encoding, Error, LineReader, Progress, ReadOptions, Report, Text};

/// An entry that owns its text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Contact {
    pub input: Box<str>,
    pub name: Option<Box<str>>,
}

impl Contact {
    /// Reads a whole list of at most 256 MiB.
    pub fn load(path: &Path, options: &ReadOptions) -> Result<(Vec<Self>, Report), Error> {
        let Text { content, mut report } = Text::from_file(path, &options.stage(0.0, 0.3))?;
        let (contacts, read) = Self::parse(&content, path, &options.progress.stage(0.3, 1.0))?;
        read.notes.iter().for_each(|note| report.note(note));
        (report.format, report.entries) = (read.format, contacts.len());
        Ok((contacts, report))
    }

    /// Reads a list that is already text. Errors call it `name`.
    pub fn parse(
        text: &str,
        name: &Path,
        progress: &Progress,
    ) -> Result<(Vec<Self>, Report), Error> {
        let mut reader = LineReader::new(text.as_bytes(), name, Some(Encoding::default()))?;
        let lines = memchr::memchr_iter(b'\n', text.as_bytes()).count();
        let mut collector = Collector { contacts: Vec::new(), line: 0, lines, progress };
        let report = read_list(&mut reader, false, &mut collector)?;
        Ok((collector.contacts, report))
    }
}

struct Collector<'a> {
    contacts: Vec<Contact>,
    line: usize,
    lines: usize,
    progress: &'a Progress,
}

impl Sink for Collector<'_> {
    fn take(&mut self, entry: Entry<'_>) {
        self.line = entry.line;
        self.contacts.push(Contact { input: entry.input.into(), name: entry.name.map(Into::into) });
    }

    fn pause(&mut self) -> Result<(), Error> {
        self.progress.advance(self.line, self.lines)
    }
}
