//! What a stretch of entries prints. Stretches do not depend on each other, so a long list is
//! shared out among the cores.

use std::fmt::{Display, Write};
use std::ops::Range;
use std::thread;

use crate::input::excerpt;
use crate::numbers::{Cleaner, Entry, Format, Invalid, Number, Status, Tally};

/// Fewer entries than this are cleaned sooner than a thread is started.
const WORTH_A_THREAD: usize = 1000;

/// How entries are read and written.
pub(super) struct Setting<'a> {
    pub cleaner: &'a Cleaner,
    pub format: Format,
    /// `list.txt: `, or nothing for standard input.
    pub place: String,
}

#[derive(Default)]
pub(super) struct Page {
    pub results: String,
    pub diagnostics: String,
    pub tally: Tally,
    /// Where the one notice of a number read as foreign stands, or stood, in `diagnostics`.
    foreign_notice: Option<Range<usize>>,
}

/// Entries that wait to be cleaned together.
#[derive(Default)]
pub(super) struct Batch {
    text: String,
    /// Each entry's line, input and name.
    entries: Vec<(usize, Range<usize>, Option<Range<usize>>)>,
}

impl Page {
    pub fn print(&mut self, setting: &Setting, entry: &Entry, result: &Result<Number, Invalid>) {
        self.tally.add(Status::of(result));
        setting.format.write(entry, result, &mut self.results);
        match result {
            Err(invalid) if !setting.format.holds_reason() => self.warn_at(setting, entry, invalid),
            Ok(number) if number.presumed_foreign && self.foreign_notice.is_none() => {
                let (input, country) = (excerpt(entry.input.trim()), number.country());
                let advice = match setting.cleaner.region {
                    Some(region) => format!("it is not valid as dialled in --region {region}"),
                    None => "for local numbers, give --region".into(),
                };
                let notice = format!("{input} has no + and is read as international ({country})");
                let start = self.diagnostics.len();
                self.warn_at(setting, entry, format_args!("{notice}; {advice}"));
                self.foreign_notice = Some(start..self.diagnostics.len());
            }
            _ => {}
        }
    }

    fn warn_at(&mut self, setting: &Setting, entry: &Entry, message: impl Display) {
        let (place, line) = (&setting.place, entry.line);
        let _ = writeln!(self.diagnostics, "ninekey: {place}line {line}: {message}");
    }

    fn append(&mut self, mut next: Page) {
        match (&self.foreign_notice, next.foreign_notice) {
            (Some(_), Some(repeat)) => next.diagnostics.replace_range(repeat, ""),
            (None, first) => self.foreign_notice = first,
            (Some(_), None) => {}
        }
        self.results += &next.results;
        self.diagnostics += &next.diagnostics;
        self.tally.merge(next.tally);
    }
}

impl Batch {
    pub fn push(&mut self, entry: Entry) {
        let mut keep = |part: &str| {
            self.text += part;
            self.text.len() - part.len()..self.text.len()
        };
        let (input, name) = (keep(entry.input), entry.name.map(keep));
        self.entries.push((entry.line, input, name));
    }

    /// Cleans the entries onto `page`, in order, and empties the batch.
    pub fn print(&mut self, setting: &Setting, cores: usize, page: &mut Page) {
        let count = self.entries.len();
        let parts = (count / WORTH_A_THREAD).clamp(1, cores);
        let print_part = |part: usize, page: &mut Page| {
            for (line, input, name) in
                &self.entries[count * part / parts..count * (part + 1) / parts]
            {
                let (input, name) =
                    (&self.text[input.clone()], name.clone().map(|at| &self.text[at]));
                page.print(
                    setting,
                    &Entry { line: *line, input, name },
                    &setting.cleaner.clean(input),
                );
            }
        };
        thread::scope(|scope| {
            let start = |part| {
                thread::Builder::new().spawn_scoped(scope, move || {
                    let mut page = Page::default();
                    print_part(part, &mut page);
                    page
                })
            };
            let helpers: Vec<_> = (1..parts).map(start).collect();
            print_part(0, page);
            for (part, helper) in (1..).zip(helpers) {
                match helper.ok().and_then(|helper| helper.join().ok()) {
                    Some(next) => page.append(next),
                    None => print_part(part, page),
                }
            }
        });
        self.text.clear();
        self.entries.clear();
    }
}
