//! Opens a workbook, chooses its sheets and gives out their rows.

use std::io::Read;

use super::limits::{MAX_BYTES, over_limit, unreadable};
use super::package::Package;
use super::sheet::{Book, Sheet};
use super::{other_formats, xlsx};
use crate::contacts::options::ListOptions;
use crate::contacts::row::Row;
use crate::contacts::table::{Certainty, Columns, Header, SAMPLE_ROWS, choose_columns, listed};
use crate::input::{Error, Hint, Progress, Report, excerpt};

const ZIP: &[u8] = b"PK\x03\x04";
/// The container of `.xls`, and of any workbook with a password.
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";
/// One stray cell far to the right makes every row of the sample that wide.
const MAX_SAMPLE_CELLS: usize = 1 << 20;
/// The shares of the progress after the sheets are loaded, and after their rows are read.
const LOADED: f32 = 0.4;
const READ: f32 = 0.55;

pub(crate) struct Workbook {
    pub bytes: Vec<u8>,
    pub is_xlsx: bool,
    pub book: Book,
    /// The columns of each sheet that is read.
    pub tables: Vec<Columns>,
    pub report: Report,
    /// What is left of the progress for writing.
    pub writing: Progress,
    reading: Progress,
    /// The place of each table's sheet in the book.
    sheets: Vec<usize>,
    next_table: usize,
    next_row: usize,
}

/// Whether a file that starts with these bytes can only be a workbook, if it is of any use.
pub(crate) fn is_workbook(head: &[u8]) -> bool {
    head.starts_with(ZIP) || head.starts_with(COMPOUND_FILE)
}

impl Workbook {
    pub fn open(source: Box<dyn Read + '_>, options: &ListOptions) -> Result<Self, Error> {
        let mut bytes = Vec::new();
        if source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)? > MAX_BYTES {
            return Err(over_limit(MAX_BYTES, ""));
        }
        // From here on, the bytes that were read no longer say how far the work is.
        options.progress.advance(1, 100)?;
        let (book, is_xlsx) = load(&bytes, options)?;
        let mut report = Report::default();
        let (sheets, tables): (Vec<_>, _) = match &options.sheet {
            Some(wanted) => {
                let at = sheet_called(&book, wanted)?;
                (vec![at], vec![columns_of(&book, &book.sheets[at], options)?])
            }
            None => sheets_with_phones(&book, options, &mut report)?.into_iter().unzip(),
        };
        report.format = match sheets[..] {
            [at] => format!("contacts in sheet {} of a workbook", excerpt(&book.sheets[at].name)),
            _ => "contacts in a workbook".into(),
        };
        let (reading, writing) =
            (options.progress.stage(LOADED, READ), options.progress.stage(READ, 1.0));
        let (next_table, next_row) = (0, 0);
        Ok(Self {
            bytes,
            is_xlsx,
            book,
            tables,
            report,
            writing,
            reading,
            sheets,
            next_table,
            next_row,
        })
    }

    pub fn sheet(&self, table: usize) -> &Sheet {
        &self.book.sheets[self.sheets[table]]
    }

    pub fn is_between_sheets(&self) -> bool {
        self.next_row == self.sheet(self.next_table).row_count()
    }

    pub fn read(&mut self, row: &mut Row) -> Result<bool, Error> {
        while self.is_between_sheets() {
            if self.next_table + 1 == self.tables.len() {
                return Ok(false);
            }
            (self.next_table, self.next_row) = (self.next_table + 1, 0);
        }
        let sheet = self.sheet(self.next_table);
        self.reading.advance(self.next_row, sheet.row_count())?;
        self.book.fill(sheet, self.next_row, row);
        (row.table, self.next_row) = (self.next_table, self.next_row + 1);
        self.tables[row.table].mark(row);
        Ok(true)
    }
}

/// Also says whether the workbook is an `.xlsx` file.
fn load(bytes: &[u8], options: &ListOptions) -> Result<(Book, bool), Error> {
    let mut book = Book::new(options.sheet.as_deref());
    let package = bytes.starts_with(ZIP).then(|| Package::open(bytes)).transpose()?;
    let mut is_xlsx = false;
    if let Some(package) = &package {
        let main = package.workbook_part()?;
        is_xlsx = main.ends_with(".xml") && package.part(&main).is_some();
        // calamine trusts the sizes that the parts declare.
        package.check_parts(!is_xlsx)?;
    }
    match &package {
        Some(package) if is_xlsx => {
            xlsx::read(package, &mut book, &options.progress.stage(0.0, LOADED))?;
        }
        _ => other_formats::read(bytes, package.as_ref(), &mut book)?,
    }
    if book.sheets.is_empty() { Err(unreadable()) } else { Ok((book, is_xlsx)) }
}

fn sheet_called(book: &Book, wanted: &str) -> Result<usize, Error> {
    let names: Vec<String> = book.sheets.iter().map(|sheet| sheet.name.clone()).collect();
    let by_number = || wanted.parse::<usize>().ok()?.checked_sub(1).filter(|&at| at < names.len());
    let by_name = names.iter().position(|name| name.to_lowercase() == wanted.to_lowercase());
    by_name.or_else(by_number).ok_or_else(|| {
        let (wanted, names) = (excerpt(wanted), listed(&names));
        Error::invalid(format_args!("no sheet is called {wanted}; there are {names}"))
    })
}

fn columns_of(book: &Book, sheet: &Sheet, options: &ListOptions) -> Result<Columns, Error> {
    let sample = book.sample(sheet, SAMPLE_ROWS.min(MAX_SAMPLE_CELLS / sheet.width.max(1)));
    let header = Header::find(&sample, options).unwrap_or_else(|| Header::none(sheet.width));
    choose_columns(header, &sample, options)
}

/// The likeliest sheet, and those others that the options ask for, each with its place.
fn sheets_with_phones(
    book: &Book,
    options: &ListOptions,
    report: &mut Report,
) -> Result<Vec<(usize, Columns)>, Error> {
    let mut tables: Vec<_> =
        book.sheets.iter().map(|sheet| columns_of(book, sheet, options)).collect();
    // A cover sheet may say `Phone` without holding any, or mention a number in passing.
    let rank = |at: usize| {
        let certainty = tables[at].as_ref().ok().map(Columns::certainty);
        let has_title = tables[at].as_ref().is_ok_and(Columns::has_phone_title);
        let has_phones = certainty >= Some(Certainty::ByCells);
        (has_phones && book.sheets[at].is_visible, certainty, has_title)
    };
    let best = (0..tables.len()).rev().max_by_key(|&at| rank(at)).unwrap_or(0);
    // A column's number means something else in each sheet.
    let reads_others = options.reads_every_sheet
        && options.columns.iter().all(|name| name.parse::<usize>().is_err());
    if reads_others
        && options.columns.is_empty()
        && tables[best].as_ref().is_ok_and(Columns::has_phone_title)
    {
        tables.iter_mut().flatten().for_each(Columns::demand_plus_without_title);
    }
    let mut chosen = Vec::new();
    for (at, (sheet, columns)) in book.sheets.iter().zip(tables).enumerate() {
        match columns {
            _ if at == best => chosen.push((at, columns?)),
            Ok(columns)
                if reads_others
                    && sheet.is_visible
                    && columns.certainty() >= Certainty::ByCells =>
            {
                chosen.push((at, columns));
            }
            Ok(columns) if columns.seems_to_hold_numbers() => {
                let (hidden, name) =
                    (if sheet.is_visible { "" } else { "hidden " }, excerpt(&sheet.name));
                let note = format!("{hidden}sheet {name} is not read, but seems to hold numbers");
                report.note_with_hint(note, Hint::Sheet);
            }
            _ => {}
        }
    }
    Ok(chosen)
}
