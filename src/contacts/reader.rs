//! Reads any contact file row by row.

use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use super::ListOptions;
use super::csv::MOST_ROW_BYTES;
use super::form::Form;
use super::row::{Cell, PhoneCell, Role, Row};
use super::table::{Columns, labels_other_figure, listed};
use super::vcard::{self, MOST_CARD_BYTES};
use super::workbook::{Workbook, is_workbook};
use crate::input::{ByteLines, Error, Report};
use crate::numbers::{Cleaner, Piece, Region};

/// The longest line of a plain list.
const MOST_LINE_BYTES: usize = 64 << 10;

pub(crate) struct ListReader<'a> {
    pub(super) source: Source<'a>,
    pub(super) name: PathBuf,
}

pub(super) enum Source<'a> {
    Text(Box<ByteLines<'a>>, Form),
    Workbook(Box<Workbook>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ListFormat {
    List,
    Csv,
    Cards,
    Xlsx,
    /// `.xls`, `.xlsb` and `.ods` are read and not written.
    OtherWorkbook,
}

impl ListFormat {
    /// Gives `take` each number of a phone cell or a line. A line may hold other figures too, and
    /// those after a word such as `order` are passed over.
    pub fn split<'c>(
        self,
        cleaner: &'c Cleaner,
        text: &str,
        country: Option<Region>,
        mut take: impl FnMut(Piece<'c>),
    ) {
        cleaner.split(text, country, |piece| {
            let label = text.get(piece.input.start..piece.range.start).unwrap_or_default();
            let is_other = self == Self::List
                && !label.is_empty()
                && !text[piece.range.clone()].starts_with('+')
                && labels_other_figure(label)
                && cleaner.find_in(&text[piece.input.clone()], country).is_empty();
            if !is_other {
                take(piece);
            }
        });
    }
}

impl<'a> ListReader<'a> {
    /// Recognises the format by the content. Errors call the source `name`.
    pub fn new(
        source: Box<dyn Read + 'a>,
        name: &Path,
        options: &ListOptions,
    ) -> Result<Self, Error> {
        let source = Source::open(source, name, options).map_err(|error| error.in_file(name))?;
        Ok(Self { source, name: name.to_owned() })
    }

    pub fn format(&self) -> ListFormat {
        match &self.source {
            Source::Text(_, Form::List) => ListFormat::List,
            Source::Text(_, Form::Csv(..)) => ListFormat::Csv,
            Source::Text(_, Form::Cards(_)) => ListFormat::Cards,
            Source::Workbook(workbook) if workbook.is_xlsx => ListFormat::Xlsx,
            Source::Workbook(_) => ListFormat::OtherWorkbook,
        }
    }

    pub fn is_gzip(&self) -> bool {
        matches!(&self.source, Source::Text(lines, _) if lines.report().gzip)
    }

    /// Fills `row` with the next one. Returns false at the end.
    pub fn read(&mut self, row: &mut Row) -> Result<bool, Error> {
        row.clear();
        let is_read = match &mut self.source {
            Source::Text(lines, Form::List) => read_line(lines, row),
            Source::Text(lines, Form::Csv(parser, columns)) => {
                parser.read(lines, row).inspect(|&is_read| {
                    if is_read {
                        columns.mark(row);
                    }
                })
            }
            Source::Text(lines, Form::Cards(parser)) => parser.read(lines, row),
            Source::Workbook(workbook) => workbook.read(row),
        };
        is_read.map_err(|error| error.in_file(&self.name))
    }

    fn columns(&self) -> Option<&Columns> {
        match &self.source {
            Source::Text(_, Form::Csv(_, columns)) => Some(columns),
            Source::Workbook(workbook) => Some(&workbook.columns),
            Source::Text(..) => None,
        }
    }

    pub fn titles(&self) -> &[String] {
        self.columns().map_or(&[], |columns| &columns.titles)
    }

    /// The phone columns that the first rows showed. A list is one such column.
    pub fn phone_columns(&self) -> &[usize] {
        self.columns().map_or(&[0], |columns| &columns.phones)
    }

    /// The title of a cell's column, or the name of a card's property.
    pub fn title(&self, row: &Row, cell: usize) -> Option<&str> {
        let property = row.properties.get(cell).map(|property| property.name);
        property.or_else(|| self.titles().get(cell).map(String::as_str))
    }

    /// Whose number the cell holds. A plain list has no cell for that.
    pub fn write_name(&self, row: &Row, cell: usize, out: &mut String) {
        out.clear();
        match self.columns() {
            Some(columns) => columns.write_name(row, out),
            None if self.format() == ListFormat::Cards => vcard::write_name(row, cell, out),
            None => {}
        }
    }

    /// How the file was read, once all its rows are. Fails if a table had no phone column.
    pub fn finish(&self) -> Result<Report, Error> {
        let mut report = match &self.source {
            Source::Text(lines, form) => text_report(lines.report(), form),
            Source::Workbook(workbook) => workbook.report.clone(),
        };
        report.file = Some(self.name.clone());
        if let Some(columns) = self.columns() {
            let read = columns.finish(&mut report).map_err(|error| error.in_file(&self.name))?;
            report.format += &format!(", with phones in {}", listed(&read));
        }
        Ok(report)
    }
}

impl<'a> Source<'a> {
    fn open(source: Box<dyn Read + 'a>, name: &Path, options: &ListOptions) -> Result<Self, Error> {
        // One read brings all that a person has typed, and from a file enough to tell UTF-16 by.
        let mut source = BufReader::with_capacity(MOST_LINE_BYTES, source);
        let is_workbook = is_workbook(source.fill_buf()?);
        let source = Box::new(source);
        if is_workbook {
            return Ok(Self::Workbook(Box::new(Workbook::open(source, options)?)));
        }
        if options.sheet.is_some() {
            return Err(Error::invalid("has no sheets to choose from: it is not a workbook"));
        }
        let mut lines = ByteLines::new(source, name, options.encoding)?;
        lines.allow_lines_of(MOST_ROW_BYTES);
        let form = Form::of(&mut lines, options)?;
        lines.allow_lines_of(match form {
            Form::List => MOST_LINE_BYTES,
            Form::Csv(..) => MOST_ROW_BYTES,
            Form::Cards(_) => MOST_CARD_BYTES,
        });
        Ok(Self::Text(Box::new(lines), form))
    }
}

pub(super) fn text_report(so_far: &Report, form: &Form) -> Report {
    let mut report = so_far.clone();
    report.format = match form {
        Form::List => "numbers, one a line",
        Form::Csv(..) => "contacts in CSV",
        Form::Cards(parser) => {
            if !parser.uses_file_encoding {
                report.notes.clear();
            }
            "contacts in vCard"
        }
    }
    .into();
    report
}

fn read_line(lines: &mut ByteLines, row: &mut Row) -> Result<bool, Error> {
    let Some(line) = lines.next_line()? else { return Ok(false) };
    let content = row.push_line(&line);
    row.cells.push(Cell { stored: content, unescaped: None });
    row.encoding = lines.encoding();
    if !row.text(0).trim().is_empty() {
        row.role = Role::Contact;
        row.phones.push(PhoneCell { cell: 0, line: row.line, country: None });
    }
    Ok(true)
}
