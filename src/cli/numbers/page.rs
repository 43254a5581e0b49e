//! The page that a batch of entries prints as. Pages do not depend on each other.

use std::fmt::{Display, Write};
use std::ops::Range;

use super::batch::Batch;
use crate::contacts::Entry;
use crate::numbers::{Cleaner, Field, GuessCause, Invalid, Number, Output, Record, Status, Tally};

/// How entries are read and written.
#[derive(Clone)]
pub(super) struct Setting {
    pub cleaner: Cleaner,
    pub output: Output,
    /// Each entry is running text, and not one number.
    pub find: bool,
    pub explains: bool,
}

#[derive(Default)]
pub(super) struct Page {
    pub results: String,
    pub messages: String,
    pub diagnostics: Vec<Diagnostic>,
    pub tally: Tally,
}

pub(super) struct Diagnostic {
    /// How many bytes of the results come before it.
    pub after: usize,
    /// Its line in the page's `messages`.
    pub message: Range<usize>,
}

impl Page {
    pub fn of(batch: Batch, setting: &Setting) -> Page {
        let results = String::with_capacity(3 * batch.text_bytes());
        let (mut page, cleaner) = (Page { results, ..Page::default() }, &setting.cleaner);
        for entry in batch.entries() {
            let mut print = |line, input: &str, result: &Result<Number, Invalid>| {
                page.print(setting, &batch.place, &entry, (line, input), result);
            };
            if let Some(kind) = entry.kind {
                kind.split(cleaner, entry.input, entry.context, &mut |piece| {
                    print(entry.line, &entry.input[piece.input], &piece.result)
                });
                continue;
            }
            let (text, mut start) = (entry.input, 0);
            let ends = memchr::memchr_iter(b'\n', text.as_bytes()).chain([text.len()]);
            for (line, end) in (entry.line..).zip(ends) {
                let input = &text[std::mem::replace(&mut start, end + 1)..end];
                if setting.find {
                    for (range, number) in cleaner.find(input) {
                        print(line, &input[range], &Ok(number));
                    }
                } else if !input.trim_start().is_empty() {
                    // A line gives exactly one result, so that the output lines up with the input.
                    print(line, input, &cleaner.clean_with(input, entry.context));
                }
            }
        }
        batch.warnings.into_iter().for_each(|warning| page.warn(warning));
        page
    }

    #[inline]
    fn print(
        &mut self,
        setting: &Setting,
        place: &str,
        entry: &Entry,
        (line, input): (usize, &str),
        result: &Result<Number, Invalid>,
    ) {
        self.tally.add(Status::of(result));
        let Entry { name, column, context, .. } = *entry;
        let explanation = setting.explains.then(|| setting.cleaner.explain(input, context));
        let record = Record { input, name, line, column, explanation: explanation.as_deref() };
        setting.output.write(&record, result, &mut self.results);
        match result {
            Err(invalid) if !setting.output.holds(Field::Reason) => {
                self.warn(format_args!("{place}line {line}: {invalid}"));
            }
            Ok(number) if number.is_guessed() && !setting.output.holds(Field::Guess) => {
                let guess = number.describe_guess().unwrap_or_default();
                let lacks_region = setting.cleaner.region.or(context.region).is_none()
                    && number.guess().is_some_and(|guess| guess.cause == GuessCause::Foreign);
                let advice =
                    if lacks_region { "; if it is a local number, give --region" } else { "" };
                self.warn(format_args!("{place}line {line}: guessed {guess}{advice}"));
            }
            _ => {}
        }
    }

    fn warn(&mut self, message: impl Display) {
        let start = self.messages.len();
        let _ = writeln!(self.messages, "{}{message}", crate::warning::PREFIX);
        let (after, message) = (self.results.len(), start..self.messages.len());
        self.diagnostics.push(Diagnostic { after, message });
    }
}
