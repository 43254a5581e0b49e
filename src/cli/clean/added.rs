//! The columns of `--add`.

use super::found::Found;
use crate::contacts::{Changes, ListFormat, ListReader, Row, StoredAs};
use crate::numbers::{Cleaner, Field, Record, spreadsheet_would_change};

/// Between the values for the several numbers of one cell.
const JOINER: &str = "; ";

/// What can be said of a guess that was left. Any other field would state it as a fact.
const FIELDS_OF_A_GUESS: [Field; 7] = [
    Field::Input,
    Field::Name,
    Field::Line,
    Field::Column,
    Field::Guessed,
    Field::Guess,
    Field::Explanation,
];

pub(super) struct AddedColumns<'a> {
    fields: &'a [Field],
    /// The table that `columns` are for.
    table: Option<usize>,
    columns: Vec<AddedColumn>,
    /// The titles of the earlier tables' columns that differ.
    differing: Vec<String>,
    /// A workbook's cells are typed as text, and need no guard.
    needs_guard: bool,
    value: String,
}

struct AddedColumn {
    title: String,
    source: usize,
    field: Field,
    /// A column with this title is not added twice. It may be the user's own, so only its empty
    /// cells are filled.
    existing: Option<usize>,
    /// Whether a cell of the existing column says something else.
    differs: bool,
}

impl<'a> AddedColumns<'a> {
    pub fn new(fields: &'a [Field], output: ListFormat) -> Self {
        let (columns, differing, value) = Default::default();
        Self {
            fields,
            table: None,
            columns,
            differing,
            needs_guard: output != ListFormat::Xlsx,
            value,
        }
    }

    /// Sets the columns up anew if the row is the first of its table.
    pub fn follow(&mut self, reader: &ListReader, row: &Row) {
        if self.table.replace(row.table) == Some(row.table) {
            return;
        }
        self.differing = self.differing();
        let (fields, titles, columns) = (self.fields, reader.titles(), &mut self.columns);
        for &source in reader.phone_columns() {
            for (_, &field) in
                fields.iter().enumerate().filter(|&(at, field)| !fields[..at].contains(field))
            {
                let title =
                    format!("{} {}", titles.get(source).map_or("", String::as_str), field.name());
                // Two phone columns may have the same title.
                let twins = columns.iter().filter(|other| other.title == title).count();
                let mut same_title =
                    (0..titles.len()).filter(|&at| titles[at].trim_start_matches('\'') == title);
                columns.push(AddedColumn {
                    existing: same_title.nth(twins),
                    differs: false,
                    title,
                    source,
                    field,
                });
            }
        }
    }

    /// Takes the titles of the existing columns that disagree with what would have been added.
    pub fn differing(&mut self) -> Vec<String> {
        let differing = self.columns.drain(..).filter(|column| column.differs);
        self.differing.drain(..).chain(differing.map(|column| column.title)).collect()
    }

    pub fn write_titles(&mut self, row: &Row, changes: &mut Changes) {
        for column in self.columns.iter_mut().filter(|column| column.existing.is_none()) {
            self.value.clone_from(&column.title);
            column.put(&mut self.value, self.needs_guard, row, changes);
        }
    }

    pub fn write_values(
        &mut self,
        cleaner: &Cleaner,
        reader: &ListReader,
        row: &Row,
        found: &[Found],
        changes: &mut Changes,
    ) {
        let mut name = String::new();
        for column in &mut self.columns {
            self.value.clear();
            let mut has_value = false;
            for (at, found) in found
                .iter()
                .filter(|found| row.phones[found.phone].cell == column.source)
                .enumerate()
            {
                let (phone, text) = (row.phones[found.phone], row.text(column.source));
                let input = &text[found.piece.input.clone()];
                if column.field == Field::Name {
                    reader.write_name(row, column.source, &mut name);
                }
                let explanation = (column.field == Field::Explanation)
                    .then(|| cleaner.explain(input, phone.context));
                let record = Record {
                    input,
                    name: Some(&name),
                    line: phone.line,
                    column: reader.title(row, column.source),
                    explanation: explanation.as_deref(),
                };
                self.value += if at == 0 { "" } else { JOINER };
                let is_left_guess = found.piece.result.is_ok() && found.number().is_none();
                if !is_left_guess || FIELDS_OF_A_GUESS.contains(&column.field) {
                    has_value |= column.field.write(&record, &found.piece.result, &mut self.value);
                }
            }
            if !has_value {
                self.value.clear();
            }
            column.put(&mut self.value, self.needs_guard, row, changes);
        }
    }
}

impl AddedColumn {
    fn put(&mut self, value: &mut String, needs_guard: bool, row: &Row, changes: &mut Changes) {
        if needs_guard && spreadsheet_would_change(value) {
            value.insert(0, '\'');
        }
        let Some(cell) = self.existing else { return changes.add(value) };
        let old = row.text(cell);
        if old.is_empty() && !value.is_empty() && row.stored_as(cell) != StoredAs::Formula {
            changes.replace(cell, value);
        }
        // These describe the input, which the first cleaning has changed.
        let may_differ =
            matches!(self.field, Field::Input | Field::Guessed | Field::Guess | Field::Line);
        self.differs |= !old.is_empty() && old != *value && !may_differ;
    }
}
