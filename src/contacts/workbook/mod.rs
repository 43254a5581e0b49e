//! Workbooks: `.xlsx`, `.xlsb`, `.xls` and `.ods`. One sheet is read, as a table.

mod limits;
mod sheet;

use std::io::{Cursor, Read};
use std::sync::Arc;

use calamine::{Reader, SheetType, Sheets};
use sheet::Sheet;

use super::ListOptions;
use super::row::Row;
use super::table::{Columns, Header, SAMPLE_ROWS, listed};
use crate::input::{Error, Hint, Progress, Report, excerpt};

const ZIP: &[u8] = b"PK\x03\x04";
/// The container of `.xls`, and of any workbook with a password.
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";
/// One stray cell far to the right makes every row of the sample that wide.
const SAMPLE_CELLS: usize = 1 << 20;
/// The shares of the progress after the sheet is loaded, and after its rows are read.
const LOADED: f32 = 0.45;
const READ: f32 = 0.55;

type Book = Sheets<Cursor<Arc<[u8]>>>;

pub(super) struct Workbook {
    pub bytes: Arc<[u8]>,
    pub is_xlsx: bool,
    pub sheet_name: String,
    pub columns: Columns,
    pub report: Report,
    /// What is left of the progress for writing.
    pub writing: Progress,
    reading: Progress,
    sheet: Sheet,
    next: usize,
}

/// Whether a file that starts with these bytes can only be a workbook, if it is of any use.
pub(crate) fn is_workbook(head: &[u8]) -> bool {
    head.starts_with(ZIP) || head.starts_with(COMPOUND_FILE)
}

fn unreadable() -> Error {
    Error::invalid(
        "is a ZIP archive or an Office file, but no workbook, or one that is damaged or has a password; unpack it, or save it as .xlsx or CSV",
    )
}

pub(super) fn damaged(cause: impl std::fmt::Display) -> Error {
    Error::invalid(format_args!("the workbook is damaged or cut short ({cause})"))
}

impl Workbook {
    /// Takes the sheet that the options name, or else the first one with phone numbers.
    pub fn open(source: impl Read, options: &ListOptions) -> Result<Self, Error> {
        let bytes: Arc<[u8]> = limits::read(source)?.into();
        // From here on, the bytes that were read no longer say how far the work is.
        options.progress.advance(1, 100)?;
        if bytes.starts_with(ZIP) {
            limits::check_unpacked(&bytes)?;
        }
        let mut book = calamine::open_workbook_auto_from_rs(Cursor::new(Arc::clone(&bytes)))
            .map_err(|_| unreadable())?;
        let sheets =
            book.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
        let names: Vec<String> = sheets.map(|sheet| sheet.name.clone()).collect();
        let mut report = Report::default();
        let (sheet_name, columns) = match &options.sheet {
            Some(wanted) => {
                let name = sheet_called(&names, wanted)?;
                (name.clone(), columns_of(&mut book, name, options)?)
            }
            None => first_with_phones(&mut book, &names, options, &mut report)?,
        };
        report.format = format!("contacts in sheet {} of a workbook", excerpt(&sheet_name));
        let sheet =
            Sheet::load(&mut book, &sheet_name, usize::MAX, &options.progress.stage(0.0, LOADED))?;
        Ok(Self {
            is_xlsx: matches!(book, Sheets::Xlsx(_)),
            reading: options.progress.stage(LOADED, READ),
            writing: options.progress.stage(READ, 1.0),
            next: 0,
            bytes,
            sheet_name,
            columns,
            report,
            sheet,
        })
    }

    /// How many columns the sheet uses.
    pub fn width(&self) -> usize {
        self.sheet.width
    }

    pub fn read(&mut self, row: &mut Row) -> Result<bool, Error> {
        self.reading.advance(self.next, self.sheet.row_count())?;
        if self.next == self.sheet.row_count() {
            return Ok(false);
        }
        self.sheet.fill(self.next, row);
        self.next += 1;
        self.columns.mark(row);
        Ok(true)
    }
}

fn sheet_called<'a>(names: &'a [String], wanted: &str) -> Result<&'a String, Error> {
    let by_number = || names.get(wanted.parse::<usize>().ok()?.checked_sub(1)?);
    let by_name = names.iter().find(|name| name.to_lowercase() == wanted.to_lowercase());
    by_name.or_else(by_number).ok_or_else(|| {
        Error::invalid(format_args!(
            "no sheet is called {}; there are {}",
            excerpt(wanted),
            listed(names)
        ))
    })
}

fn columns_of(book: &mut Book, name: &str, options: &ListOptions) -> Result<Columns, Error> {
    let sheet = Sheet::load(book, name, SAMPLE_ROWS, &options.progress.stage(0.0, 0.0))?;
    let sample = sheet.sample(SAMPLE_ROWS.min(SAMPLE_CELLS / sheet.width.max(1)));
    let header = Header::find(&sample, options).unwrap_or_else(|| Header::none(sheet.width));
    Columns::choose(header, &sample, options)
}

fn first_with_phones(
    book: &mut Book,
    names: &[String],
    options: &ListOptions,
    report: &mut Report,
) -> Result<(String, Columns), Error> {
    let mut sheets: Vec<_> =
        names.iter().map(|name| (name, columns_of(book, name, options))).collect();
    // A cover sheet may say `Phone` without holding any, or mention a number in passing.
    let merit = |columns: &Result<Columns, Error>| columns.as_ref().map_or(0, Columns::merit);
    let best = (0..sheets.len()).rev().max_by_key(|&at| merit(&sheets[at].1));
    let (name, columns) = sheets.remove(best.ok_or_else(|| Error::invalid("has no sheet"))?);
    for (other, columns) in sheets {
        let other = excerpt(other);
        match columns {
            Ok(columns) if columns.seems_to_hold_numbers() => {
                let note = format!("sheet {other} is not read, but seems to hold numbers");
                report.note_with_hint(note, Hint::Sheet);
            }
            Err(error) if options.columns.is_empty() && options.country_column.is_none() => {
                report.note(format_args!("sheet {other} is not read: {error}"));
            }
            _ => {}
        }
    }
    Ok((name.clone(), columns?))
}
