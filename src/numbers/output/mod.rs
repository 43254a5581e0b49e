//! Results as lines of text, JSON or CSV.

mod field;
mod quoting;
mod status;

pub(crate) use field::{Field, Record};
use quoting::write_json_string;
pub(crate) use quoting::{spreadsheet_would_change, write_csv_cell};
pub(crate) use status::{Status, Tally};

use super::invalid::Invalid;
use super::number::{Notation, Number};
use crate::input::printable;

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
    /// A table with a header, safe to open in a spreadsheet
    Csv,
}

/// A format, with the fields that JSON and CSV hold.
#[derive(Clone, Debug)]
pub(crate) struct Output {
    format: Format,
    fields: Vec<Field>,
}

impl Output {
    /// With no `fields`, the format's usual ones.
    pub fn new(format: Format, fields: &[Field]) -> Self {
        let usual = if format == Format::Csv { Field::IN_CSV } else { Field::IN_JSON };
        Self { format, fields: if fields.is_empty() { usual } else { fields }.to_vec() }
    }

    /// Adds the field for [`Record::explanation`].
    pub fn explaining(mut self) -> Self {
        if !self.fields.contains(&Field::Explanation) {
            self.fields.push(Field::Explanation);
        }
        self
    }

    /// What stands before the first result.
    pub fn header(&self) -> String {
        if self.format != Format::Csv {
            return String::new();
        }
        let names: Vec<_> = self.fields.iter().map(|field| field.name()).collect();
        // Without the byte order mark, Excel does not read UTF-8.
        format!("\u{feff}{}\n", names.join(","))
    }

    /// Whether a line has room for that field.
    pub fn holds(&self, field: Field) -> bool {
        matches!(self.format, Format::Json | Format::Csv) && self.fields.contains(&field)
    }

    /// Writes one line, and in the plain formats a second one for an explanation.
    pub fn write(
        &self,
        record: &Record<'_>,
        result: &Result<Number<'_>, Invalid>,
        out: &mut String,
    ) {
        match (self.format, result) {
            (Format::Json | Format::Csv, _) => return self.write_fields(record, result, out),
            (Format::Pattern, Ok(number)) => number.write(out),
            (Format::E164, Ok(number)) => number.write_without_extension(Notation::E164, out),
            (_, Err(_)) => out.extend(["? ", &printable(record.input)]),
        }
        if let Some(explanation) = record.explanation {
            out.extend(["\n  ", &printable(explanation)]);
        }
        out.push('\n');
    }

    fn write_fields(
        &self,
        record: &Record<'_>,
        result: &Result<Number<'_>, Invalid>,
        out: &mut String,
    ) {
        let (is_json, mut value) = (self.format == Format::Json, String::with_capacity(64));
        for (place, field) in self.fields.iter().enumerate() {
            if is_json {
                out.extend([if place == 0 { "{\"" } else { ",\"" }, field.name(), "\":"]);
            } else if place > 0 {
                out.push(',');
            }
            value.clear();
            match (field.write(record, result, &mut value), is_json) {
                (true, _) if field.is_literal() => out.push_str(&value),
                (true, true) => write_json_string(&value, out),
                (true, false) => write_csv_cell(&value, out),
                (false, true) => out.push_str("null"),
                // A line with nothing on it would not count as a row.
                (false, false) if self.fields.len() == 1 => out.push_str("\"\""),
                (false, false) => {}
            }
        }
        out.push_str(if is_json { "}\n" } else { "\n" });
    }
}
