//! The CSV file of `--rejects`: each number that needs a look, with the rest of its row.

use std::io::{self, Write};

use super::destination::Draft;
use super::found::Found;
use crate::contacts::{ListFormat, ListReader, Row};
use crate::numbers::write_csv_cell;

/// Without the byte order mark, Excel does not read UTF-8.
const HEADER: &str = "\u{feff}row,column,input,reason";

pub(super) struct Rejects {
    out: Draft,
    /// For each table, the cells that follow the reason. Sheets share the titles that they have
    /// in common.
    others: Vec<Vec<Option<usize>>>,
    line: String,
}

impl Rejects {
    pub fn new(mut out: Draft, reader: &ListReader) -> io::Result<Self> {
        let (mut titles, mut others) = (Vec::new(), Vec::new());
        for (own_titles, phones) in reader.all_columns() {
            let mut cells = vec![None; titles.len()];
            // The only phone column is there already, as the input.
            for (at, title) in own_titles.iter().enumerate().filter(|&(at, _)| phones != [at]) {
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
        writeln!(
            out,
            "{line}{}",
            if reader.format() == ListFormat::Cards { ",name,email" } else { "" }
        )?;
        Ok(Self { out, others, line })
    }

    pub fn add(&mut self, reader: &ListReader, row: &Row, found: &[Found]) -> io::Result<()> {
        let (line, is_card) = (&mut self.line, reader.format() == ListFormat::Cards);
        for found in found {
            let Some(reason) = found.reason() else { continue };
            let phone = row.phones[found.phone];
            *line = (if is_card { phone.line } else { row.number }).to_string();
            let sheet = reader.sheet().map(|sheet| format!("{sheet}!")).unwrap_or_default();
            push_cell(&(sheet + reader.title(row, phone.cell).unwrap_or_default()), line);
            push_cell(&row.text(phone.cell)[found.piece.input.clone()], line);
            push_cell(&reason, line);
            for cell in self.others.get(row.table).into_iter().flatten() {
                push_other_cell(&cell.map(|at| row.text(at)).unwrap_or_default(), line);
            }
            if is_card {
                let mut name = String::new();
                reader.write_name(row, phone.cell, &mut name);
                push_cell(&name, line);
                let email = (0..row.width()).find(|&at| reader.title(row, at) == Some("EMAIL"));
                push_cell(&email.map(|at| row.text(at)).unwrap_or_default(), line);
            }
            writeln!(self.out, "{line}")?;
        }
        Ok(())
    }

    pub fn into_draft(self) -> Draft {
        self.out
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
