//! The columns of `--add`.

use super::cell::Found;
use crate::contacts::{Changes, ListFormat, ListReader, Row, StoredAs};
use crate::input::excerpt;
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

pub(super) struct AddedColumns {
    /// Those of each table.
    tables: Vec<Vec<AddedColumn>>,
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
    /// A workbook's cells are typed as text, and need no guard.
    needs_guard: bool,
}

impl AddedColumns {
    pub fn new(fields: &[Field], reader: &ListReader, output: ListFormat) -> Self {
        let (mut tables, needs_guard) = (Vec::new(), output != ListFormat::Xlsx);
        let fields =
            || fields.iter().enumerate().filter(|&(at, field)| !fields[..at].contains(field));
        for table in &reader.tables {
            let (titles, mut columns) = (&table.titles, Vec::<AddedColumn>::new());
            for &source in &table.phones {
                for (_, &field) in fields() {
                    let title = format!(
                        "{} {}",
                        titles.get(source).map_or("", String::as_str),
                        field.name()
                    );
                    // Two phone columns may have the same title.
                    let twins = columns.iter().filter(|other| other.title == title).count();
                    let is_same = |&at: &usize| titles[at].trim_start_matches('\'') == title;
                    let (existing, differs) = ((0..titles.len()).filter(is_same).nth(twins), false);
                    columns.push(AddedColumn {
                        title,
                        source,
                        field,
                        existing,
                        differs,
                        needs_guard,
                    });
                }
            }
            tables.push(columns);
        }
        Self { tables, value: String::new() }
    }

    /// One for each existing column that disagrees with what would have been added.
    pub fn notices(&self) -> impl Iterator<Item = String> {
        self.tables.iter().flatten().filter(|column| column.differs).map(|column| {
            format!("column {} has other values than --add would write, and they stay; rename or empty it to get those", excerpt(&column.title))
        })
    }

    pub fn write_titles(&mut self, row: &Row, changes: &mut Changes) {
        for column in self.tables[row.table].iter_mut().filter(|column| column.existing.is_none()) {
            column.put(&mut column.title.clone(), row, changes);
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
        for column in &mut self.tables[row.table] {
            self.value.clear();
            let mut has_value = false;
            let own = found.iter().filter(|found| row.phones[found.phone].cell == column.source);
            for (at, found) in own.enumerate() {
                let (phone, input) = (row.phones[found.phone], found.input(row));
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
                if !found.is_left_guess || FIELDS_OF_A_GUESS.contains(&column.field) {
                    has_value |= column.field.write(&record, &found.piece.result, &mut self.value);
                }
            }
            if !has_value {
                self.value.clear();
            }
            column.put(&mut self.value, row, changes);
        }
    }
}

impl AddedColumn {
    fn put(&mut self, value: &mut String, row: &Row, changes: &mut Changes) {
        if self.needs_guard && spreadsheet_would_change(value) {
            value.insert(0, '\'');
        }
        let Some(cell) = self.existing else { return changes.added.push(value.as_str().into()) };
        let old = row.text(cell);
        if old.is_empty() && !value.is_empty() && row.stored_as(cell) != StoredAs::Formula {
            changes.replace(cell, value);
        }
        // These describe the input, which the first cleaning has changed.
        let may_differ =
            matches!(self.field, Field::Input | Field::Guessed | Field::Guess | Field::Line);
        self.differs |= !old.is_empty() && old != value && !may_differ;
    }
}
