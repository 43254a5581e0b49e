//! What becomes of each row.

use super::added::AddedColumns;
use super::args::Args;
use super::cell::CellWriter;
use super::counts::Counts;
use super::filter::Filter;
use super::found::Found;
use crate::contacts::{Changes, ListFormat, ListReader, Role, Row, Shape, StoredAs};
use crate::numbers::Cleaner;

pub(super) struct Job<'a> {
    args: &'a Args,
    writer: CellWriter<'a>,
    /// A sheet's rows go to a new file, which has values in place of formulas.
    is_new_list: bool,
    added: AddedColumns<'a>,
    filter: Filter<'a>,
    counts: Counts<'a>,
    /// The numbers of the current row.
    found: Vec<Found<'a>>,
    cleaned: String,
}

impl<'a> Job<'a> {
    pub fn new(args: &'a Args, cleaner: &'a Cleaner, input: ListFormat, shape: Shape) -> Self {
        let is_workbook = matches!(input, ListFormat::Xlsx | ListFormat::OtherWorkbook);
        let is_new_list = is_workbook && shape != Shape::Same;
        let format =
            if is_workbook && matches!(shape, Shape::Csv(_)) { ListFormat::Csv } else { input };
        Self {
            args,
            writer: CellWriter {
                cleaner,
                notation: args.notation,
                format,
                is_for_excel: args.excel,
            },
            is_new_list,
            added: AddedColumns::new(&args.add, format),
            filter: Filter::new(&args.only, args.unique),
            counts: Counts::new(args.summary, is_new_list),
            found: Vec::new(),
            cleaned: String::new(),
        }
    }

    pub fn edit(&mut self, reader: &ListReader, row: &Row, changes: &mut Changes) {
        self.found.clear();
        self.added.follow(reader, row);
        match row.role {
            Role::Other => {}
            Role::Header => self.added.write_titles(row, changes),
            Role::Contact => self.edit_contact(reader, row, changes),
        }
        if self.is_new_list && !changes.is_dropped {
            let is_lost = |&cell: &usize| {
                row.stored_as(cell) == StoredAs::Formula && row.text(cell).is_empty()
            };
            self.counts.empty_formulas += (0..row.width()).filter(is_lost).count();
        }
    }

    fn edit_contact(&mut self, reader: &ListReader, row: &Row, changes: &mut Changes) {
        for (at, phone) in row.phones.iter().enumerate() {
            let (text, first) = (row.text(phone.cell), self.found.len());
            phone.split(self.writer.cleaner, &text, &mut |piece| {
                self.found.push(Found::new(at, piece, self.args.accept_guesses));
            });
            let found = &mut self.found[first..];
            found.iter().for_each(|found| self.counts.count_read(reader, phone.line, &text, found));
            let stored_as = row.stored_as(phone.cell);
            if stored_as == StoredAs::Formula && !self.is_new_list {
                self.counts.formulas += 1;
            } else if self.writer.write(&text, phone, found, &mut self.cleaned) {
                // Its format may show a plus, but a stored number has none.
                found.iter_mut().for_each(|found| found.is_changed |= stored_as != StoredAs::Text);
                if found.iter().any(|found| found.is_changed) {
                    changes.replace(phone.cell, &self.cleaned);
                }
            }
            if !self.args.add.is_empty()
                && !reader.phone_columns().contains(&phone.cell)
                && row.width() > 1
            {
                self.counts.late_column.get_or_insert(phone.line);
            }
        }
        changes.is_dropped = self.args.has_filter() && !self.filter.keeps(reader, row, &self.found);
        if changes.is_dropped {
            self.counts.dropped += 1;
        } else {
            self.found.iter().for_each(|found| self.counts.count_written(found));
            if !self.args.add.is_empty() {
                self.added.write_values(self.writer.cleaner, reader, row, &self.found, changes);
            }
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
}
