//! The CSV file of `--rejects`: each number that needs a look, with the rest of its row.

use std::io::{self, Write};
use std::path::Path;

use super::cell::Found;
use super::destination::cannot_write;
use crate::contacts::{ListFormat, ListReader, Row, WriteError};
use crate::numbers::{Piece, write_csv_cell};

/// Without the byte order mark, Excel does not read UTF-8.
const HEADER: &str = "\u{feff}row,column,input,reason";

pub(super) struct Rejects<'a> {
    out: &'a mut dyn Write,
    name: &'a Path,
    /// The columns that follow the reason, once the header is written.
    others: Option<Vec<usize>>,
    line: String,
}

/// Why a number needs a look, if it does.
pub(super) fn reason(piece: &Piece) -> Option<String> {
    match &piece.result {
        Ok(number) => number.guess().map(|guess| format!("guessed as {}: {guess}", number.e164())),
        Err(invalid) => Some(invalid.to_string()),
    }
}

impl<'a> Rejects<'a> {
    pub fn new(out: &'a mut dyn Write, name: &'a Path) -> Self {
        Self { out, name, others: None, line: String::new() }
    }

    pub fn add(
        &mut self,
        reader: &ListReader,
        row: &Row,
        found: &[Found],
    ) -> Result<(), WriteError> {
        let (line, is_card) = (&mut self.line, reader.format() == ListFormat::Cards);
        let others = self.others.get_or_insert_with(|| {
            // The only phone column is there already, as the input.
            let others: Vec<_> =
                (0..reader.titles().len()).filter(|&at| reader.phone_columns() != [at]).collect();
            *line += HEADER;
            others.iter().for_each(|&at| push_cell(&reader.titles()[at], line));
            *line += if is_card { ",name,email\n" } else { "\n" };
            others
        });
        for Found { phone, piece, .. } in found {
            let Some(reason) = reason(piece) else { continue };
            let phone = row.phones[*phone];
            *line += &(if is_card { phone.line } else { row.number }).to_string();
            push_cell(reader.title(row, phone.cell).unwrap_or_default(), line);
            push_cell(&row.text(phone.cell)[piece.input.clone()], line);
            push_cell(&reason, line);
            others.iter().for_each(|&at| push_other_cell(&row.text(at), line));
            if is_card {
                let mut name = String::new();
                reader.write_name(row, phone.cell, &mut name);
                push_cell(&name, line);
                let email = (0..row.width()).find(|&at| reader.title(row, at) == Some("EMAIL"));
                push_cell(&email.map(|at| row.text(at)).unwrap_or_default(), line);
            }
            line.push('\n');
        }
        let written = self.out.write_all(line.as_bytes());
        line.clear();
        self.named(written)
    }

    /// Makes sure that the rejects fit on the disk, before the output takes its place.
    pub fn flush(&mut self) -> Result<(), WriteError> {
        let header = if self.others.is_none() { format!("{HEADER}\n") } else { String::new() };
        let written = self.out.write_all(header.as_bytes()).and_then(|()| self.out.flush());
        self.named(written)
    }

    fn named(&self, written: io::Result<()>) -> Result<(), WriteError> {
        written.map_err(|error| cannot_write(self.name, &error))
    }
}

/// An id that a spreadsheet shows unchanged needs no guard, and can then be joined on.
fn push_other_cell(text: &str, line: &mut String) {
    if text.parse::<u32>().is_ok() && !text.starts_with(['0', '+']) {
        line.extend([",", text]);
    } else {
        push_cell(text, line);
    }
}

fn push_cell(text: &str, line: &mut String) {
    line.push(',');
    write_csv_cell(&text.replace("\r\n", " ").replace(['\n', '\r'], " "), line);
}
