//! Results as lines of text, JSON or CSV.

mod field;
mod quoting;
mod status;

use clap::ValueEnum;
pub(crate) use field::{Field, Record};
use quoting::write_json_string;
pub(crate) use quoting::{spreadsheet_would_change, write_csv_cell};
pub(crate) use status::{Status, Tally};

use super::invalid::Invalid;
use super::number::{Notation, Number};
use crate::input::printable;

/// How results are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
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
#[derive(Clone)]
pub(crate) struct Output {
    format: Format,
    /// Each with what is written before its value.
    fields: Vec<(Field, String)>,
}

impl Output {
    /// With no `fields`, the format's usual ones.
    pub fn new(format: Format, fields: &[Field]) -> Self {
        let last = if format == Format::Csv { Field::Reason } else { Field::Column };
        let usual = &Field::value_variants()[..=last as usize];
        let fields = if fields.is_empty() { usual } else { fields };
        fields.iter().copied().fold(Self { format, fields: Vec::new() }, Self::with)
    }

    /// Adds a field after the others.
    pub fn with(mut self, field: Field) -> Self {
        let lead = match (self.format, self.fields.is_empty()) {
            (Format::Json, true) => format!("{{\"{}\":", field.name()),
            (Format::Json, false) => format!(",\"{}\":", field.name()),
            (_, is_first) => if is_first { "" } else { "," }.into(),
        };
        self.fields.push((field, lead));
        self
    }

    /// What stands before the first result.
    pub fn header(&self) -> String {
        if self.format != Format::Csv {
            return String::new();
        }
        let names: Vec<_> = self.fields.iter().map(|(field, _)| field.name()).collect();
        // Without the byte order mark, Excel does not read UTF-8.
        format!("\u{feff}{}\n", names.join(","))
    }

    /// Whether a line has room for that field.
    pub fn holds(&self, field: Field) -> bool {
        matches!(self.format, Format::Json | Format::Csv)
            && self.fields.iter().any(|(known, _)| *known == field)
    }

    /// Writes one line, and in the plain formats a second one for an explanation.
    #[inline(always)]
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

    #[inline(never)]
    fn write_fields(
        &self,
        record: &Record<'_>,
        result: &Result<Number<'_>, Invalid>,
        out: &mut String,
    ) {
        let (is_json, mut value) = (self.format == Format::Json, String::with_capacity(64));
        for (field, lead) in &self.fields {
            out.push_str(lead);
            value.clear();
            match (field.write(record, result, &mut value), is_json) {
                (true, _) if matches!(field, Field::Guessed | Field::Line) => out.push_str(&value),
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
