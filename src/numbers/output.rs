//! Results as lines of text, JSON or CSV.

use std::fmt::{self, Write};

use super::invalid::Invalid;
use super::list::Entry;
use super::number::Number;
use crate::input::{grouped, printable};

const COLUMNS: [&str; 9] =
    ["input", "status", "e164", "formatted", "country", "operator", "extension", "name", "reason"];

/// How an input ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Matched,
    Unlisted,
    Invalid,
}

impl Status {
    pub fn of(result: &Result<Number<'_>, Invalid>) -> Self {
        match result {
            Ok(number) if number.operator().is_some() => Self::Matched,
            Ok(_) => Self::Unlisted,
            Err(_) => Self::Invalid,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Matched => "matched",
            Self::Unlisted => "unlisted",
            Self::Invalid => "invalid",
        }
    }
}

/// How many inputs ended in each status.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tally([usize; 3]);

impl Tally {
    pub fn add(&mut self, status: Status) {
        self.0[status as usize] += 1;
    }

    pub fn merge(&mut self, other: Tally) {
        self.0.iter_mut().zip(other.0).for_each(|(count, more)| *count += more);
    }

    pub fn remove(&mut self, status: Status) {
        self.0[status as usize] -= 1;
    }

    pub fn count(&self, status: Status) -> usize {
        self.0[status as usize]
    }

    pub fn total(&self) -> usize {
        self.0.iter().sum()
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [matched, unlisted, invalid] = self.0.map(grouped);
        write!(f, "{matched} matched, {unlisted} unlisted, {invalid} invalid")
    }
}

/// How results are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub(crate) enum Format {
    /// +7 (903) 1234567 - Russia Beeline
    #[default]
    Pattern,
    /// +79031234567
    E164,
    /// One object a line, with every field
    Json,
    /// Every field, with a header, safe to open in a spreadsheet
    Csv,
}

impl Format {
    /// What stands before the first result.
    pub fn header(self) -> String {
        match self {
            // Without the byte order mark, Excel does not read UTF-8.
            Self::Csv => format!("\u{feff}{}\n", COLUMNS.join(",")),
            _ => String::new(),
        }
    }

    /// Whether a line has room for the reason why its input is invalid.
    pub fn holds_reason(self) -> bool {
        matches!(self, Self::Json | Self::Csv)
    }

    /// Writes one line.
    pub fn write(self, entry: &Entry<'_>, result: &Result<Number<'_>, Invalid>, out: &mut String) {
        match (self, result) {
            (Self::Pattern, Ok(number)) => number.write(out),
            (Self::E164, Ok(number)) => out.extend(["+", number.digits.as_str()]),
            (Self::Pattern | Self::E164, Err(_)) => out.extend(["? ", &printable(entry.input)]),
            (Self::Json, _) => with_cells(entry, result, |cells| write_json(cells, out)),
            (Self::Csv, _) => with_cells(entry, result, |cells| write_csv(cells, out)),
        }
        out.push('\n');
    }
}

type Cells<'a> = [Option<&'a str>; COLUMNS.len()];

fn with_cells(
    entry: &Entry<'_>,
    result: &Result<Number<'_>, Invalid>,
    write: impl FnOnce(Cells<'_>),
) {
    let (input, status) = (Some(entry.input), Some(Status::of(result).name()));
    match result {
        Ok(number) => {
            let mut text = String::with_capacity(64);
            text.extend(["+", number.digits.as_str()]);
            number.write_formatted(&mut text);
            let (e164, formatted) = text.split_at(number.digits.len() + 1);
            let (country, operator) = (Some(number.country()), number.operator());
            write([
                input,
                status,
                Some(e164),
                Some(formatted),
                country,
                operator,
                number.extension(),
                entry.name,
                None,
            ]);
        }
        Err(invalid) => {
            write([
                input,
                status,
                None,
                None,
                None,
                None,
                None,
                entry.name,
                Some(&invalid.to_string()),
            ]);
        }
    }
}

fn write_json(cells: Cells<'_>, out: &mut String) {
    let mut opening = "{\"";
    for (column, cell) in COLUMNS.into_iter().zip(cells) {
        out.extend([opening, column, "\":"]);
        match cell {
            Some(text) => write_json_string(text, out),
            None => out.push_str("null"),
        }
        opening = ",\"";
    }
    out.push('}');
}

/// Unlike `serde_json`, it also escapes the characters beyond ASCII that a terminal obeys.
fn write_json_string(text: &str, out: &mut String) {
    out.push('"');
    if !text.contains(['"', '\\']) && printable(text) == text {
        out.push_str(text);
    } else {
        for c in text.chars() {
            let mut buffer = [0; 4];
            let character = &*c.encode_utf8(&mut buffer);
            match c {
                '"' | '\\' => out.extend(["\\", character]),
                _ if printable(character) == character => out.push(c),
                _ => _ = write!(out, "\\u{:04x}", u32::from(c)),
            }
        }
    }
    out.push('"');
}

fn write_csv(cells: Cells<'_>, out: &mut String) {
    for (index, cell) in cells.into_iter().enumerate() {
        out.push_str(if index == 0 { "" } else { "," });
        let cell = printable(cell.unwrap_or_default());
        let guard = if spreadsheet_would_change(&cell) { "'" } else { "" };
        // Where the list separator is a semicolon, Excel splits an unquoted cell there.
        if cell.contains([',', '"', ';']) {
            out.extend(["\"", guard, &cell.replace('"', "\"\""), "\""]);
        } else {
            out.extend([guard, &cell]);
        }
    }
}

/// Whether a spreadsheet would take the cell for a formula, a number or a date.
fn spreadsheet_would_change(cell: &str) -> bool {
    let cell = cell.trim_start();
    let is_numeric = |c: char| c.is_numeric() || c.is_whitespace() || ".,'+-/:()%$€£Ee".contains(c);
    cell.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
        || cell.chars().all(is_numeric)
            && cell.contains(char::is_numeric)
            && !cell.starts_with('\'')
}
