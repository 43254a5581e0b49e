//! Reads any contact file row by row.

use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use super::csv::MAX_ROW_BYTES;
use super::options::{InputKind, ListOptions};
use super::row::{PhoneCell, Role, Row, TextKind, is_blank};
use super::table::Columns;
use super::text_format::{TextFormat, refuse_markup};
use super::unfold::MAX_CARD_BYTES;
use super::vcard;
use super::verdicts::{BLOCK_ROWS, weigh_rows};
use super::workbook::{Workbook, is_workbook};
use crate::input::{ByteLines, Error, Report};

/// The longest line of a plain list.
const MAX_LINE_BYTES: usize = 64 << 10;
/// A block of large rows ends at this size.
const MAX_BLOCK_BYTES: usize = 4 << 20;

pub(crate) struct ListReader<'a> {
    pub(super) source: Source<'a>,
    pub(super) name: PathBuf,
    pub(super) options: ListOptions,
    /// The columns of each sheet that is read, by `Row::table`. Any other file is one table.
    pub tables: Vec<Columns>,
    /// What ended the last block. It is reported after that block's rows.
    failure: Option<Error>,
}

pub(super) enum Source<'a> {
    Text(Box<ByteLines<'a>>, TextFormat),
    Workbook(Box<Workbook>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ListFormat {
    List,
    Csv,
    Cards,
    Xlsx,
    /// `.xls`, `.xlsb` and `.ods` cannot be written again.
    OtherWorkbook,
}

impl<'a> ListReader<'a> {
    /// Recognises the format by the content. Errors call the source `name`.
    pub fn new(
        source: Box<dyn Read + 'a>,
        name: &Path,
        options: &ListOptions,
    ) -> Result<Self, Error> {
        let (source, tables) = open(source, name, options).map_err(|error| error.in_file(name))?;
        Ok(Self { source, name: name.into(), options: options.clone(), tables, failure: None })
    }

    pub fn format(&self) -> ListFormat {
        match &self.source {
            Source::Text(_, TextFormat::List) => ListFormat::List,
            Source::Text(_, TextFormat::Csv(_)) => ListFormat::Csv,
            Source::Text(_, TextFormat::Cards(_)) => ListFormat::Cards,
            Source::Workbook(workbook) if workbook.is_xlsx => ListFormat::Xlsx,
            Source::Workbook(_) => ListFormat::OtherWorkbook,
        }
    }

    pub fn is_gzip(&self) -> bool {
        matches!(&self.source, Source::Text(lines, _) if lines.report().gzip)
    }

    /// Fills `rows` with the next block, which belongs to one table. Returns false at the end.
    pub fn read(&mut self, rows: &mut Vec<Row>) -> Result<bool, Error> {
        self.failure.clone().map_or(Ok(()), Err)?;
        let (mut count, mut bytes) = (0, 0);
        while count < BLOCK_ROWS && bytes < MAX_BLOCK_BYTES {
            if count == rows.len() {
                rows.push(Row::default());
            }
            let row = &mut rows[count];
            if row.memory() > MAX_BLOCK_BYTES / BLOCK_ROWS {
                *row = Row::default();
            }
            match self.source.read(row, &self.options) {
                Ok(true) => self.tables[row.table].mark(row, &self.options.cleaner),
                end => {
                    self.failure = end.err().map(|error| error.in_file(&self.name));
                    break;
                }
            }
            (count, bytes) = (count + 1, bytes + row.memory());
            let ends_block = match &self.source {
                // Whoever writes to a pipe may be waiting for the answers so far.
                Source::Text(lines, _) => {
                    self.options.input_kind != InputKind::Whole
                        && lines.waiting().len() < row.stored.len()
                }
                Source::Workbook(workbook) => workbook.is_between_sheets(),
            };
            if ends_block {
                break;
            }
        }
        rows.truncate(count);
        let Some(first) = rows.first() else { return self.failure.clone().map_or(Ok(false), Err) };
        let are_cards = self.format() == ListFormat::Cards;
        let votes = &mut self.tables[first.table].votes;
        weigh_rows(rows, are_cards, votes, &self.options.cleaner);
        Ok(true)
    }

    /// `line 5`, with the row's sheet if several are read.
    pub fn place(&self, row: &Row, line: usize) -> String {
        format!("{}line {line}", self.tables[row.table].place())
    }

    /// The title of a cell's column, or the name of a card's property.
    pub fn title(&self, row: &Row, cell: usize) -> Option<&str> {
        let property = row.properties.get(cell).map(|property| property.name);
        property.or_else(|| self.tables[row.table].titles.get(cell).map(String::as_str))
    }

    /// Whose number the cell holds. A plain list has no cell for that.
    pub fn write_name(&self, row: &Row, cell: usize, out: &mut String) {
        out.clear();
        match self.format() {
            ListFormat::Cards => vcard::write_name(row, cell, out),
            _ => self.tables[row.table].write_name(row, out),
        }
    }

    /// How the file was read, once all its rows are. Fails if a table had no phone column.
    pub fn finish(&self) -> Result<Report, Error> {
        let mut report = match &self.source {
            Source::Text(lines, format) => {
                let mut report = lines.report().clone();
                if matches!(format, TextFormat::Cards(parser) if !parser.uses_file_encoding) {
                    report.notes.clear();
                }
                let format = match format {
                    TextFormat::List => "numbers, one a line",
                    TextFormat::Csv(_) => "contacts in CSV",
                    TextFormat::Cards(_) => "contacts in vCard",
                };
                Report { format: format.into(), ..report }
            }
            Source::Workbook(workbook) => workbook.report.clone(),
        };
        report.file = Some(self.name.clone());
        for columns in &self.tables {
            columns.finish(&mut report).map_err(|error| error.in_file(&self.name))?;
        }
        Ok(report)
    }
}

fn open<'a>(
    source: Box<dyn Read + 'a>,
    name: &Path,
    options: &ListOptions,
) -> Result<(Source<'a>, Vec<Columns>), Error> {
    // One read brings all that a person has typed, and from a file enough to tell UTF-16 by.
    let mut source = BufReader::with_capacity(MAX_LINE_BYTES, source);
    let is_workbook = is_workbook(source.fill_buf()?);
    // A page may be one line that is too long to be looked at later.
    refuse_markup(&String::from_utf8_lossy(source.buffer()))?;
    if is_workbook {
        let (workbook, tables) = Workbook::open(&mut source, options)?;
        return Ok((Source::Workbook(Box::new(workbook)), tables));
    }
    if options.sheet.is_some() {
        return Err(Error::invalid("has no sheets to choose from: it is not a workbook"));
    }
    let mut lines = ByteLines::new(Box::new(source), name, options.encoding)?;
    lines.allow_lines_of(MAX_ROW_BYTES);
    let (format, columns) = TextFormat::of(&mut lines, options)?;
    lines.allow_lines_of(match format {
        TextFormat::List => MAX_LINE_BYTES,
        TextFormat::Csv(_) => MAX_ROW_BYTES,
        TextFormat::Cards(_) => MAX_CARD_BYTES,
    });
    Ok((Source::Text(Box::new(lines), format), vec![columns]))
}

impl Source<'_> {
    fn read(&mut self, row: &mut Row, options: &ListOptions) -> Result<bool, Error> {
        row.clear();
        match self {
            Self::Text(lines, TextFormat::List) => read_line(lines, row, options),
            Self::Text(lines, TextFormat::Csv(parser)) => parser.read(lines, row),
            Self::Text(lines, TextFormat::Cards(parser)) => parser.read(lines, row),
            Self::Workbook(workbook) => workbook.read(row),
        }
    }
}

fn read_line(lines: &mut ByteLines, row: &mut Row, options: &ListOptions) -> Result<bool, Error> {
    let Some(line) = lines.next_line()? else { return Ok(false) };
    let content = row.push_line(&line);
    row.push_cell(content.clone(), content);
    row.decode(lines.encoding(), None);
    if !row.text(0).trim().is_empty() {
        row.role = Role::Contact;
        // In a text that is rewritten, a line of words is no fault.
        let is_prose = options.is_for_rewriting && !row.text(0).contains(char::is_numeric);
        if !is_prose && !is_blank(row.text(0)) {
            row.phones.push(PhoneCell::new(0, row.line, TextKind::Line));
        }
    }
    Ok(true)
}
