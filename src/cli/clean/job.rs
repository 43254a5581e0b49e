//! What becomes of each row.

use rustc_hash::FxHashSet;

use super::Args;
use super::added::AddedColumns;
use super::cell::{CellWriter, Found};
use super::counts::Counts;
use crate::contacts::{Changes, ListReader, Role, Row};
use crate::numbers::Cleaner;

pub(super) struct Job<'a> {
    args: &'a Args,
    writer: CellWriter<'a>,
    added: AddedColumns,
    /// The numbers of the earlier rows, under `--unique`.
    seen: FxHashSet<(u64, u64)>,
    counts: Counts<'a>,
    /// The numbers of the current row.
    found: Vec<Found<'a>>,
    cleaned: String,
}

impl<'a> Job<'a> {
    pub fn new(args: &'a Args, cleaner: &'a Cleaner, reader: &ListReader) -> Self {
        Self {
            args,
            writer: CellWriter {
                cleaner,
                notation: args.notation,
                format: reader.format(),
                is_for_excel: args.excel,
            },
            added: AddedColumns::new(&args.add, reader),
            seen: FxHashSet::default(),
            counts: Counts::new(args.summary),
            found: Vec::new(),
            cleaned: String::new(),
        }
    }

    pub fn edit(&mut self, reader: &ListReader, row: &Row, changes: &mut Changes) {
        self.found.clear();
        match row.role {
            Role::Other => return,
            Role::Header => return self.added.write_titles(row, changes),
            Role::Contact => {}
        }
        for (phone, cell) in row.phones.iter().enumerate() {
            let (text, first) = (row.text(cell.cell), self.found.len());
            self.writer.format.split(self.writer.cleaner, &text, cell.country, |piece| {
                self.counts.note_flaw(cell.line, &text, &piece);
                self.found.push(Found { phone, piece, is_changed: false });
            });
            if row.is_formula(cell.cell) {
                self.counts.formulas += 1;
                continue;
            }
            self.writer.write(&text, cell.country, &mut self.found[first..], &mut self.cleaned);
            if self.found[first..].iter().any(|found| found.is_changed) {
                changes.replace(cell.cell, &self.cleaned);
            }
            if !self.args.add.is_empty()
                && !reader.phone_columns().contains(&cell.cell)
                && row.width() > 1
            {
                self.counts.late_column.get_or_insert(cell.line);
            }
        }
        changes.is_dropped = self.args.unique && self.is_repeated(row) || !self.is_wanted();
        if changes.is_dropped {
            self.counts.dropped += 1;
        } else {
            self.found.iter().for_each(|found| self.counts.count_written(found));
            self.added.write_values(self.writer.cleaner, reader, row, &self.found, changes);
        }
    }

    /// The numbers of the row that was edited last.
    pub fn found(&self) -> &[Found<'a>] {
        &self.found
    }

    pub fn finish(mut self) -> Counts<'a> {
        self.counts.differing_columns = self.added.differing();
        self.counts
    }

    fn is_wanted(&self) -> bool {
        let mut kinds =
            self.found.iter().filter_map(|found| found.piece.result.as_ref().ok()?.kind());
        self.args.only.is_empty()
            || kinds.any(|kind| self.args.only.iter().any(|wanted| wanted.includes(kind)))
    }

    /// An invalid number cannot be compared, so its row stays. A mere `n/a` is no number.
    fn is_repeated(&mut self, row: &Row) -> bool {
        let (mut has_old, mut has_new) = (false, false);
        for Found { phone, piece, .. } in &self.found {
            match &piece.result {
                Ok(number) if self.seen.insert(number.identity()) => has_new = true,
                Ok(_) => has_old = true,
                Err(_) => {
                    has_new |= row.text(row.phones[*phone].cell)[piece.input.clone()]
                        .contains(char::is_numeric)
                }
            }
        }
        has_old && !has_new
    }
}
