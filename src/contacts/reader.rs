//! Reads any contact file row by row.

use std::borrow::Cow;
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use super::csv::MAX_ROW_BYTES;
use super::options::{InputKind, ListOptions};
use super::row::{Cell, PhoneCell, Role, Row, TextKind};
use super::table::{Columns, listed};
use super::text_format::{TextFormat, refuse_markup};
use super::unfold::MAX_CARD_BYTES;
use super::vcard;
use super::verdicts::{BLOCK_ROWS, Verdicts};
use super::workbook::{Workbook, is_workbook};
use crate::input::{ByteLines, Error, Report, excerpt};

/// The longest line of a plain list.
const MAX_LINE_BYTES: usize = 64 << 10;
/// A block of large rows ends at this size.
const MAX_BLOCK_BYTES: usize = 4 << 20;

pub(crate) struct ListReader<'a> {
    pub(super) source: Source<'a>,
    pub(super) name: PathBuf,
    pub(super) options: ListOptions,
    /// The rows that were read ahead. Those before `next` were given out, and are used again.
    block: Vec<Row>,
    next: usize,
    /// What ended the block. It is reported after the block's rows.
    failure: Option<Error>,
    verdicts: Verdicts,
    /// The table of the row that was given out last.
    table: usize,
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
        let source = Source::open(source, name, options).map_err(|error| error.in_file(name))?;
        Ok(Self {
            source,
            name: name.to_owned(),
            options: options.clone(),
            block: Vec::new(),
            next: 0,
            failure: None,
            verdicts: Verdicts::default(),
            table: 0,
        })
    }

    pub fn format(&self) -> ListFormat {
        match &self.source {
            Source::Text(_, TextFormat::List) => ListFormat::List,
            Source::Text(_, TextFormat::Csv(..)) => ListFormat::Csv,
            Source::Text(_, TextFormat::Cards(_)) => ListFormat::Cards,
            Source::Workbook(workbook) if workbook.is_xlsx => ListFormat::Xlsx,
            Source::Workbook(_) => ListFormat::OtherWorkbook,
        }
    }

    pub fn is_gzip(&self) -> bool {
        matches!(&self.source, Source::Text(lines, _) if lines.report().gzip)
    }

    /// Fills `row` with the next one. Returns false at the end.
    pub fn read(&mut self, row: &mut Row) -> Result<bool, Error> {
        if !self.has_row() && self.failure.is_none() {
            self.read_block();
        }
        let Some(next) = self.block.get_mut(self.next) else {
            return self.failure.clone().map_or(Ok(false), Err);
        };
        std::mem::swap(row, next);
        (self.next, self.table) = (self.next + 1, row.table);
        Ok(true)
    }

    /// Whether the next row is here already.
    pub(super) fn has_row(&self) -> bool {
        self.next < self.block.len()
    }

    fn read_block(&mut self) {
        let (mut count, mut bytes) = (0, 0);
        while count < BLOCK_ROWS && bytes < MAX_BLOCK_BYTES {
            self.block.resize_with(self.block.len().max(count + 1), Row::default);
            let row = &mut self.block[count];
            if row.memory() > MAX_BLOCK_BYTES / BLOCK_ROWS {
                *row = Row::default();
            }
            match self.source.read(row, &self.options) {
                Ok(true) => (count, bytes) = (count + 1, bytes + row.memory()),
                end => {
                    self.failure = end.err().map(|error| error.in_file(&self.name));
                    break;
                }
            }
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
        self.block.truncate(count);
        self.next = 0;
        self.verdicts.weigh(&mut self.block, &self.options.cleaner);
    }

    fn tables(&self) -> &[Columns] {
        match &self.source {
            Source::Text(_, TextFormat::Csv(_, columns)) => std::slice::from_ref(columns),
            Source::Workbook(workbook) => &workbook.tables,
            Source::Text(..) => &[],
        }
    }

    /// Of the row that was read last, as is all that the methods below say.
    fn columns(&self) -> Option<&Columns> {
        self.tables().get(self.table)
    }

    /// The titles and the phone columns of each table.
    pub fn all_columns(&self) -> impl Iterator<Item = (&[String], &[usize])> {
        self.tables().iter().map(|columns| (&columns.titles[..], &columns.phones[..]))
    }

    /// The name of the sheet, if several are read.
    pub fn sheet(&self) -> Option<&str> {
        self.sheet_of(self.table)
    }

    fn sheet_of(&self, table: usize) -> Option<&str> {
        let Source::Workbook(workbook) = &self.source else { return None };
        (workbook.tables.len() > 1).then(|| workbook.sheet(table).name.as_str())
    }

    pub fn titles(&self) -> &[String] {
        self.columns().map_or(&[], |columns| &columns.titles)
    }

    /// The row's extensions that have columns of their own.
    pub fn extensions<'r>(&self, row: &'r Row) -> impl Iterator<Item = Cow<'r, str>> {
        let columns = self.columns().map_or(&[][..], |columns| &columns.extensions);
        columns.iter().map(|&at| row.text(at)).filter(|text| text.contains(char::is_numeric))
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
            Source::Text(lines, format) => text_report(lines.report(), format),
            Source::Workbook(workbook) => workbook.report.clone(),
        };
        report.file = Some(self.name.clone());
        for (table, columns) in self.tables().iter().enumerate() {
            let sheet = self.sheet_of(table).map(excerpt);
            let place = sheet.as_ref().map(|sheet| format!("sheet {sheet}: ")).unwrap_or_default();
            let read = columns.finish(&place, &mut report);
            let read = listed(&read.map_err(|error| error.in_file(&self.name))?);
            let of_sheet = sheet.map(|sheet| format!(" of sheet {sheet}")).unwrap_or_default();
            report.format += &format!(", with phones in {read}{of_sheet}");
        }
        Ok(report)
    }
}

impl<'a> Source<'a> {
    fn open(source: Box<dyn Read + 'a>, name: &Path, options: &ListOptions) -> Result<Self, Error> {
        // One read brings all that a person has typed, and from a file enough to tell UTF-16 by.
        let mut source = BufReader::with_capacity(MAX_LINE_BYTES, source);
        let is_workbook = is_workbook(source.fill_buf()?);
        // A page may be one line that is too long to be looked at later.
        refuse_markup(&String::from_utf8_lossy(source.buffer()))?;
        let source = Box::new(source);
        if is_workbook {
            return Ok(Self::Workbook(Box::new(Workbook::open(source, options)?)));
        }
        if options.sheet.is_some() {
            return Err(Error::invalid("has no sheets to choose from: it is not a workbook"));
        }
        let mut lines = ByteLines::new(source, name, options.encoding)?;
        lines.allow_lines_of(MAX_ROW_BYTES);
        let format = TextFormat::of(&mut lines, options)?;
        lines.allow_lines_of(match format {
            TextFormat::List => MAX_LINE_BYTES,
            TextFormat::Csv(..) => MAX_ROW_BYTES,
            TextFormat::Cards(_) => MAX_CARD_BYTES,
        });
        Ok(Self::Text(Box::new(lines), format))
    }

    fn read(&mut self, row: &mut Row, options: &ListOptions) -> Result<bool, Error> {
        row.clear();
        match self {
            Self::Text(lines, TextFormat::List) => read_line(lines, row, options),
            Self::Text(lines, TextFormat::Csv(parser, columns)) => {
                let is_read = parser.read(lines, row)?;
                if is_read {
                    columns.mark(row);
                }
                Ok(is_read)
            }
            Self::Text(lines, TextFormat::Cards(parser)) => parser.read(lines, row),
            Self::Workbook(workbook) => workbook.read(row),
        }
    }
}

pub(super) fn text_report(so_far: &Report, format: &TextFormat) -> Report {
    let mut report = so_far.clone();
    report.format = match format {
        TextFormat::List => "numbers, one a line",
        TextFormat::Csv(..) => "contacts in CSV",
        TextFormat::Cards(parser) => {
            if !parser.uses_file_encoding {
                report.notes.clear();
            }
            "contacts in vCard"
        }
    }
    .into();
    report
}

fn read_line(lines: &mut ByteLines, row: &mut Row, options: &ListOptions) -> Result<bool, Error> {
    let Some(line) = lines.next_line()? else { return Ok(false) };
    let content = row.push_line(&line);
    row.cells.push(Cell::new(content, None));
    row.encoding = lines.encoding();
    if !row.text(0).trim().is_empty() {
        row.role = Role::Contact;
        // In a text that is rewritten, a line of words is no fault.
        let is_prose = options.is_for_rewriting && !row.text(0).contains(char::is_numeric);
        if !is_prose && !row.is_blank(0) {
            row.phones.push(PhoneCell::new(0, row.line, TextKind::Line));
        }
    }
    Ok(true)
}
