//! What becomes of each row.

use rustc_hash::FxHashSet;

use super::added::AddedColumns;
use super::args::Args;
use super::cell::{Cell, Found};
use super::counts::Counts;
use super::filter;
use crate::contacts::{Changes, ListFormat, ListReader, Role, Row, Shape, StoredAs};
use crate::numbers::Cleaner;

pub(super) struct Job<'a> {
    args: &'a Args,
    cleaner: &'a Cleaner,
    /// Of the output.
    format: ListFormat,
    pub added: AddedColumns,
    seen: FxHashSet<(u64, u64)>,
    pub counts: Counts<'a>,
    /// The numbers of the row that was edited last.
    pub found: Vec<Found<'a>>,
    cleaned: String,
}

impl<'a> Job<'a> {
    pub fn new(args: &'a Args, cleaner: &'a Cleaner, reader: &ListReader, shape: Shape) -> Self {
        let is_workbook = matches!(reader.format(), ListFormat::Xlsx | ListFormat::OtherWorkbook);
        let becomes_csv = is_workbook && matches!(shape, Shape::Csv(_));
        let format = if becomes_csv { ListFormat::Csv } else { reader.format() };
        let added = AddedColumns::new(&args.add, reader, format);
        let counts = Counts::new(args.summary, is_workbook && shape != Shape::Same);
        let (seen, found, cleaned) = Default::default();
        Self { args, cleaner, format, added, seen, counts, found, cleaned }
    }

    pub fn edit(&mut self, reader: &ListReader, row: &Row, changes: &mut Changes) {
        self.found.clear();
        match row.role {
            Role::Other => {}
            Role::Header => self.added.write_titles(row, changes),
            Role::Contact => self.edit_contact(reader, row, changes),
        }
        if self.counts.is_new_list && !changes.is_dropped {
            let is_lost = |&cell: &usize| {
                row.stored_as(cell) == StoredAs::Formula && row.text(cell).is_empty()
            };
            self.counts.empty_formulas += (0..row.width()).filter(is_lost).count();
        }
    }

    fn edit_contact(&mut self, reader: &ListReader, row: &Row, changes: &mut Changes) {
        let Self { args, cleaner, format, .. } = *self;
        let table = &reader.tables[row.table];
        for (at, phone) in row.phones.iter().enumerate() {
            let (text, first) = (row.text(phone.cell), self.found.len());
            phone.split(cleaner, text, &mut |piece| {
                let is_guess = piece.result.as_ref().is_ok_and(|number| !number.is_safe_to_write());
                let is_left_guess = is_guess && !args.accept_guesses;
                self.found.push(Found { phone: at, piece, is_left_guess, is_changed: false });
            });
            let (found, stored_as) = (&mut self.found[first..], row.stored_as(phone.cell));
            found.iter().for_each(|found| self.counts.count_read(reader, row, found));
            if stored_as == StoredAs::Formula && !self.counts.is_new_list {
                self.counts.formulas += 1;
            } else if stored_as == StoredAs::PartlyStruck {
                self.counts.struck += 1;
            } else if found.iter().any(|found| found.number().is_some()) {
                Cell { args, cleaner, format, phone, text }.write(found, &mut self.cleaned);
                // Its format may show a plus, but a stored number has none.
                found.iter_mut().for_each(|found| found.is_changed |= stored_as != StoredAs::Text);
                if found.iter().any(|found| found.is_changed) {
                    changes.replace(phone.cell, &self.cleaned);
                }
            }
            if !args.add.is_empty() && !table.phones.contains(&phone.cell) && row.width() > 1 {
                self.counts.late_column.get_or_insert(phone.line);
            }
        }
        changes.is_dropped = args.has_filter()
            && !filter::keeps(args, &mut self.seen, &table.extensions, row, &self.found);
        if changes.is_dropped {
            self.counts.dropped += 1;
        } else {
            self.found.iter().for_each(|found| self.counts.count_written(found));
            if !args.add.is_empty() {
                self.added.write_values(cleaner, reader, row, &self.found, changes);
            }
        }
    }
}
