//! Opens a workbook, chooses its sheets and gives out their rows.

use std::io::Read;

use super::limits::{MAX_BYTES, over_limit, unreadable};
use super::package::Package;
use super::sheet::{Book, Sheet};
use super::{ods, xls, xlsb, xlsx};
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
pub(crate) const READ: f32 = 0.55;

pub(crate) struct Workbook {
    pub bytes: Vec<u8>,
    pub is_xlsx: bool,
    /// It keeps only the sheets that are read.
    pub book: Book,
    pub report: Report,
    progress: Progress,
    /// The sheet and the row that are read next.
    next: (usize, usize),
}

/// Whether a file that starts with these bytes can only be a workbook, if it is of any use.
pub(crate) fn is_workbook(head: &[u8]) -> bool {
    head.starts_with(ZIP) || head.starts_with(COMPOUND_FILE)
}

impl Workbook {
    /// Also gives the columns of each sheet that is read.
    pub fn open(
        source: &mut dyn Read,
        options: &ListOptions,
    ) -> Result<(Self, Vec<Columns>), Error> {
        let mut bytes = Vec::new();
        if source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)? > MAX_BYTES {
            return Err(over_limit(MAX_BYTES, ""));
        }
        // From here on, the bytes that were read no longer say how far the work is.
        options.progress.advance(1, 100)?;
        let ((mut book, is_xlsx), mut report) = (load(&bytes, options)?, Report::default());
        let mut tables = match &options.sheet {
            Some(wanted) => {
                let at = sheet_called(&book, wanted)?;
                book.sheets = vec![book.sheets.swap_remove(at)];
                vec![columns_of(&book, &book.sheets[0], options)?]
            }
            None => keep_sheets_with_phones(&mut book, options, &mut report)?,
        };
        if let [sheet] = &book.sheets[..] {
            report.format = format!("contacts in sheet {} of a workbook", excerpt(&sheet.name));
        } else {
            report.format = "contacts in a workbook".into();
            for (columns, sheet) in tables.iter_mut().zip(&book.sheets) {
                columns.sheet = Some(sheet.name.clone());
            }
        }
        let progress = options.progress.stage(LOADED, READ);
        Ok((Self { bytes, is_xlsx, book, report, progress, next: (0, 0) }, tables))
    }

    pub fn is_between_sheets(&self) -> bool {
        self.next.1 == self.book.sheets[self.next.0].row_count()
    }

    pub fn read(&mut self, row: &mut Row) -> Result<bool, Error> {
        while self.is_between_sheets() {
            if self.next.0 + 1 == self.book.sheets.len() {
                return Ok(false);
            }
            self.next = (self.next.0 + 1, 0);
        }
        let ((table, index), sheets) = (self.next, &self.book.sheets);
        self.progress.advance(index, sheets[table].row_count())?;
        self.book.fill(&sheets[table], index, row);
        (row.table, self.next.1) = (table, index + 1);
        Ok(true)
    }
}

/// Also says whether the workbook is an `.xlsx` file.
fn load(bytes: &[u8], options: &ListOptions) -> Result<(Book, bool), Error> {
    let (mut book, mut is_xlsx) = (Book::new(options.sheet.as_deref()), false);
    if bytes.starts_with(ZIP) {
        let package = Package::open(bytes)?;
        is_xlsx = package.main.ends_with(".xml") && package.part(&package.main).is_some();
        package.check_parts()?;
        match () {
            _ if is_xlsx => xlsx::read(&package, &mut book, &options.progress.stage(0.0, LOADED))?,
            _ if package.part(ods::CONTENT).is_some() => ods::read(&package, &mut book)?,
            _ => xlsb::read(&package, &mut book)?,
        }
    } else {
        xls::read(bytes, &mut book)?;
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

/// Keeps the likeliest sheet and those others that the options ask for, and gives their columns.
fn keep_sheets_with_phones(
    book: &mut Book,
    options: &ListOptions,
    report: &mut Report,
) -> Result<Vec<Columns>, Error> {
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
    for (at, (sheet, columns)) in
        std::mem::take(&mut book.sheets).into_iter().zip(tables).enumerate()
    {
        let has_phones =
            columns.as_ref().is_ok_and(|found| found.certainty() >= Certainty::ByCells);
        if at == best || reads_others && sheet.is_visible && has_phones {
            chosen.push(columns?);
            book.sheets.push(sheet);
        } else if columns.is_ok_and(|columns| columns.seems_to_hold_numbers()) {
            let (hidden, name) =
                (if sheet.is_visible { "" } else { "hidden " }, excerpt(&sheet.name));
            let note = format!("{hidden}sheet {name} is not read, but seems to hold numbers");
            report.note_with_hint(note, Hint::Sheet);
        }
    }
    Ok(chosen)
}
