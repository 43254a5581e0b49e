//! A batch of entries, and the page that it prints as. Batches do not depend on each other.

use std::fmt::{Display, Write};
use std::ops::Range;

use crate::input::excerpt;
use crate::numbers::{Cleaner, Entry, Guess, Invalid, Number, Output, Record, Status, Tally};

/// How entries are read and written.
#[derive(Clone)]
pub(super) struct Setting {
    pub cleaner: Cleaner,
    pub output: Output,
    /// Each entry is running text, and not one number.
    pub find: bool,
}

/// Entries of one file that wait to be cleaned together.
#[derive(Default)]
pub(super) struct Batch {
    /// `list.txt: `, or nothing for standard input.
    pub place: String,
    /// What is said of the file after these entries.
    pub warnings: Vec<String>,
    text: String,
    /// Each entry's line, and where in `text` its input and then its name end.
    entries: Vec<(usize, usize, usize)>,
}

#[derive(Default)]
pub(super) struct Page {
    pub results: String,
    pub messages: String,
    pub diagnostics: Vec<Diagnostic>,
    pub tally: Tally,
    has_foreign_notice: bool,
}

pub(super) struct Diagnostic {
    /// How many bytes of the results come before it.
    pub after: usize,
    /// Its line in the page's `messages`.
    pub message: Range<usize>,
    /// It says that a number was read as foreign, which is worth saying once a run.
    pub is_foreign_notice: bool,
}

impl Batch {
    pub fn push(&mut self, entry: Entry) {
        self.text += entry.input;
        let input_end = self.text.len();
        self.text.extend(entry.name);
        self.entries.push((entry.line, input_end, self.text.len()));
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty() && self.warnings.is_empty()
    }

    /// Leaves an empty batch for the same file, with room for as much again.
    pub fn take(&mut self) -> Batch {
        let next = Batch {
            place: self.place.clone(),
            warnings: Vec::new(),
            text: String::with_capacity(self.text.len()),
            entries: Vec::with_capacity(self.entries.len()),
        };
        std::mem::replace(self, next)
    }

    fn entries(&self) -> impl Iterator<Item = Entry<'_>> {
        let part = |range: Range<usize>| &self.text[range];
        self.entries.iter().scan(0, move |start, &(line, input_end, end)| {
            let input = part(std::mem::replace(start, end)..input_end);
            Some(Entry { line, input, name: (end > input_end).then(|| part(input_end..end)) })
        })
    }

    pub fn into_page(self, setting: &Setting) -> Page {
        let results = String::with_capacity(3 * self.text.len());
        let mut page = Page { results, ..Page::default() };
        for entry in self.entries() {
            if setting.find {
                for (range, number) in setting.cleaner.find(entry.input) {
                    let entry = Entry { input: &entry.input[range], ..entry };
                    page.print(setting, &self.place, &entry, &Ok(number));
                }
            } else {
                page.print(setting, &self.place, &entry, &setting.cleaner.clean(entry.input));
            }
        }
        self.warnings.into_iter().for_each(|warning| page.warn(warning, false));
        page
    }
}

impl Page {
    fn print(
        &mut self,
        setting: &Setting,
        place: &str,
        entry: &Entry,
        result: &Result<Number, Invalid>,
    ) {
        self.tally.add(Status::of(result));
        let Entry { input, name, line } = *entry;
        setting.output.write(
            &Record { input, name, line, ..Record::default() },
            result,
            &mut self.results,
        );
        match result {
            Err(invalid) if !setting.output.holds_reason() => {
                self.warn(format_args!("{place}line {}: {invalid}", entry.line), false);
            }
            Ok(number) if number.guess() == Some(Guess::Foreign) && !self.has_foreign_notice => {
                self.has_foreign_notice = true;
                let notice = foreign_notice(&setting.cleaner, entry, number);
                self.warn(format_args!("{place}line {}: {notice}", entry.line), true);
            }
            _ => {}
        }
    }

    fn warn(&mut self, message: impl Display, is_foreign_notice: bool) {
        let start = self.messages.len();
        let _ = writeln!(self.messages, "ninekey: {message}");
        let (after, message) = (self.results.len(), start..self.messages.len());
        self.diagnostics.push(Diagnostic { after, message, is_foreign_notice });
    }
}

fn foreign_notice(cleaner: &Cleaner, entry: &Entry, number: &Number) -> String {
    let (input, country) = (excerpt(entry.input.trim()), number.country());
    let advice = match cleaner.region {
        Some(region) => format!("it is not valid as dialled in --region {region}"),
        None => "for local numbers, give --region".into(),
    };
    format!("{input} has no + and is read as international ({country}); {advice}")
}
