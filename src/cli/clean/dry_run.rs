//! The lines of `--dry-run`.

use std::io::{self, Write};

use crate::contacts::{Changes, ListReader, Row};
use crate::input::printable;

/// Says what would become of the row, a line for each change.
pub(super) fn describe(
    reader: &ListReader,
    row: &Row,
    changes: &Changes,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut print = |line: usize, change: String| {
        writeln!(out, "{}: {}", reader.place(row, line), printable(&change))
    };
    if changes.is_dropped {
        let cells = (0..row.width()).map(|cell| row.text(cell)).filter(|text| !text.is_empty());
        return print(row.line, format!("dropped: {}", cells.collect::<Vec<_>>().join(", ")));
    }
    for &(cell, ref new) in &changes.cells {
        let phone = row.phones.iter().find(|phone| phone.cell == cell);
        let title = reader.title(row, cell).map(|title| format!("{title}: ")).unwrap_or_default();
        let change = format!("{title}{} -> {new}", row.text(cell));
        print(phone.map_or(row.line, |phone| phone.line), change)?;
    }
    if changes.added.iter().any(|value| !value.is_empty()) {
        print(row.line, format!("added: {}", changes.added.join(", ")))?;
    }
    Ok(())
}
