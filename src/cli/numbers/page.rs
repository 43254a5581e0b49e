//! The page that a batch of entries prints as. Pages do not depend on each other.

use std::fmt::{Display, Write as _};
use std::io::{self, Write};

use compact_str::CompactString;

use crate::contacts::TextKind;
use crate::numbers::{
    Cleaner, Field, GuessCause, Invalid, Number, NumberContext, Output, Record, Status, Tally,
};
use crate::warning::PREFIX;

/// How entries are read and written.
#[derive(Clone)]
pub(super) struct Setting {
    pub cleaner: Cleaner,
    pub output: Output,
    /// Each entry is running text, and not one number.
    pub find: bool,
    pub explains: bool,
}

/// Entries of one file that wait to be cleaned together.
#[derive(Default)]
pub(super) struct Batch {
    /// `list.txt: `, or nothing for standard input.
    pub place: String,
    pub entries: Vec<OwnedEntry>,
    /// What is said of the file after these entries.
    pub warnings: Vec<String>,
}

/// A copy of an entry that another thread can take. A short text needs no allocation.
pub(super) struct OwnedEntry {
    pub line: usize,
    pub input: CompactString,
    pub kind: Option<TextKind>,
    pub name: Option<CompactString>,
    pub column: Option<CompactString>,
    pub context: NumberContext,
}

#[derive(Default)]
pub(super) struct Page {
    /// Of its batch.
    place: String,
    results: String,
    pub messages: String,
    /// How long the results and the messages were after each message.
    ends: Vec<(usize, usize)>,
    pub tally: Tally,
}

impl Page {
    pub fn of(batch: Batch, setting: &Setting) -> Page {
        let bytes: usize = batch.entries.iter().map(|entry| entry.input.len()).sum();
        let results = String::with_capacity(3 * bytes);
        let (mut page, cleaner) =
            (Page { place: batch.place, results, ..Page::default() }, &setting.cleaner);
        for entry in &batch.entries {
            let (text, context) = (entry.input.as_str(), entry.context);
            if let Some(kind) = entry.kind {
                kind.split(cleaner, text, context, &mut |piece| {
                    page.add(setting, entry, (entry.line, &text[piece.input]), &piece.result)
                });
                continue;
            }
            let (mut line, mut rest) = (entry.line, text);
            while !rest.is_empty() {
                let end = memchr::memchr(b'\n', rest.as_bytes());
                let input = &rest[..end.unwrap_or(rest.len())];
                if setting.find {
                    for (range, number) in cleaner.find(input) {
                        page.add(setting, entry, (line, &input[range]), &Ok(number));
                    }
                } else if !input.chars().all(char::is_whitespace) {
                    // A line gives exactly one result, so that the output lines up with the input.
                    page.add(setting, entry, (line, input), &cleaner.clean_with(input, context));
                }
                (line, rest) = (line + 1, end.map_or("", |end| &rest[end + 1..]));
            }
        }
        batch.warnings.iter().for_each(|warning| page.warn(None, warning));
        page
    }

    #[inline(always)]
    fn add(
        &mut self,
        Setting { cleaner, output, explains, .. }: &Setting,
        entry: &OwnedEntry,
        (line, input): (usize, &str),
        result: &Result<Number, Invalid>,
    ) {
        self.tally.add(Status::of(result));
        let (name, column) = (entry.name.as_deref(), entry.column.as_deref());
        let explanation = explains.then(|| cleaner.explain(input, entry.context));
        let record = Record { input, name, line, column, explanation: explanation.as_deref() };
        output.write(&record, result, &mut self.results);
        match result {
            Err(invalid) if !output.holds(Field::Reason) => self.warn(Some(line), invalid),
            Ok(number) if number.is_guessed() && !output.holds(Field::Guess) => {
                let guess = number.describe_guess().unwrap_or_default();
                let lacks_region = cleaner.region.or(entry.context.region).is_none()
                    && number.guess().is_some_and(|guess| guess.cause == GuessCause::Foreign);
                let advice =
                    if lacks_region { "; if it is a local number, give --region" } else { "" };
                self.warn(Some(line), &format_args!("guessed {guess}{advice}"));
            }
            _ => {}
        }
    }

    fn warn(&mut self, line: Option<usize>, message: &dyn Display) {
        let _ = match line {
            Some(line) => writeln!(self.messages, "{PREFIX}{}line {line}: {message}", self.place),
            None => writeln!(self.messages, "{PREFIX}{message}"),
        };
        self.ends.push((self.results.len(), self.messages.len()));
    }

    /// If it `interleaves`, each message stands right under its line, and else after all of them.
    pub fn print(&self, interleaves: bool) -> io::Result<()> {
        let (mut done, last) = ((0, 0), (self.results.len(), self.messages.len()));
        for &end in self.ends.iter().filter(|_| interleaves).chain([&last]) {
            io::stdout().write_all(&self.results.as_bytes()[done.0..end.0])?;
            // The results matter even if nobody reads the reasons.
            let _ = io::stderr().write_all(&self.messages.as_bytes()[done.1..end.1]);
            done = end;
        }
        Ok(())
    }
}
