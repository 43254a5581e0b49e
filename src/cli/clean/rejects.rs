//! The CSV file of `--rejects`: each number that needs a look, with the rest of its row.

use std::io::{self, Write};

use super::cell::Found;
use super::draft::Draft;
use crate::contacts::{ListFormat, ListReader, Row};
use crate::numbers::write_csv_cell;

/// Without the byte order mark, Excel does not read UTF-8.
const HEADER: &str = "\u{feff}row,column,input,reason";

pub(super) struct Rejects {
    pub out: Draft,
    /// For each table, the cells that follow the reason. Sheets share the titles that they have
    /// in common.
    others: Vec<Vec<Option<usize>>>,
}

impl Rejects {
    pub fn new(mut out: Draft, reader: &ListReader) -> io::Result<Self> {
        let (mut titles, mut others) = (Vec::new(), Vec::new());
        for table in &reader.tables {
            let mut cells = vec![None; titles.len()];
            // The only phone column is there already, as the input.
            for (at, title) in
                table.titles.iter().enumerate().filter(|&(at, _)| table.phones != [at])
            {
                let earlier = titles.len() * usize::from(!others.is_empty());
                match (0..earlier).find(|&place| titles[place] == title && cells[place].is_none()) {
                    Some(place) => cells[place] = Some(at),
                    None => {
                        titles.push(title);
                        cells.push(Some(at));
                    }
                }
            }
            others.push(cells);
        }
        others.iter_mut().for_each(|cells| cells.resize(titles.len(), None));
        let mut line = String::from(HEADER);
        titles.iter().for_each(|title| push_cell(title, &mut line));
        line += if reader.format() == ListFormat::Cards { ",name,email" } else { "" };
        writeln!(out, "{line}")?;
        Ok(Self { out, others })
    }

    pub fn add(&mut self, reader: &ListReader, row: &Row, found: &[Found]) -> io::Result<()> {
        let is_card = reader.format() == ListFormat::Cards;
        for found in found {
            let Some(reason) = found.reason() else { continue };
            let phone = row.phones[found.phone];
            let line = &mut (if is_card { phone.line } else { row.number }).to_string();
            let sheet = reader.tables[row.table]
                .sheet
                .as_ref()
                .map_or(String::new(), |name| format!("{name}!"));
            push_cell(&(sheet + reader.title(row, phone.cell).unwrap_or_default()), line);
            push_cell(found.input(row), line);
            push_cell(&reason, line);
            for cell in &self.others[row.table] {
                push_other_cell(cell.map_or("", |at| row.text(at)), line);
            }
            if is_card {
                let mut name = String::new();
                reader.write_name(row, phone.cell, &mut name);
                push_cell(&name, line);
                let email = (0..row.width()).find(|&at| reader.title(row, at) == Some("EMAIL"));
                push_cell(email.map_or("", |at| row.text(at)), line);
            }
            writeln!(self.out, "{line}")?;
        }
        Ok(())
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
