//! Reads `.xls` (MS-XLS). calamine gives the values. It keeps the number formats to itself, and
//! one may hold a phone's plus, so those are taken from the records here.

use std::io::{self, Cursor, Read};

use calamine::{Data, Reader, SheetType, SheetVisible, Xls};
use encoding_rs::{UTF_16LE, WINDOWS_1252};
use rustc_hash::FxHashMap;

use super::limits::{damaged, unreadable};
use super::sheet::{Book, Place, ValueKind, within_cell_limit};
use crate::input::Error;

/// The styles of a sheet's cells, by their rows and columns from 0.
type Styles = FxHashMap<(usize, usize), usize>;

/// The types of records, by their names in the specification.
mod record {
    pub const FORMULA: usize = 0x6;
    pub const EOF: usize = 0xa;
    pub const FILE_PASS: usize = 0x2f;
    pub const BOUND_SHEET: usize = 0x85;
    pub const MUL_RK: usize = 0xbd;
    pub const RSTRING: usize = 0xd6;
    pub const XF: usize = 0xe0;
    pub const LABEL_SST: usize = 0xfd;
    pub const NUMBER: usize = 0x203;
    pub const LABEL: usize = 0x204;
    pub const BOOL_ERR: usize = 0x205;
    pub const RK: usize = 0x27e;
    pub const FORMAT: usize = 0x41e;
    pub const BOF: usize = 0x809;
}

pub(super) fn read(bytes: &[u8], book: &mut Book) -> Result<(), Error> {
    let (stream, mut starts) = (workbook_stream(bytes).map_err(|_| unreadable())?, Vec::new());
    for (kind, data) in xls_records(&stream) {
        match (kind, data) {
            (record::FILE_PASS, _) => return Err(unreadable()),
            (record::BOUND_SHEET, _) => starts.push(integer(data, 0, 4)),
            (record::XF, _) => book.add_style(integer(data, 2, 2))?,
            (record::FORMAT, [_, _, text @ ..]) => {
                let (encoding, code) = match text {
                    // Before Excel 97, a text had nothing but one byte for its length.
                    [length, code @ ..] if usize::from(*length) == code.len() => {
                        (WINDOWS_1252, code)
                    }
                    [_, _, 1, code @ ..] => (UTF_16LE, code),
                    _ => (WINDOWS_1252, text.get(3..).unwrap_or_default()),
                };
                book.define_format(integer(data, 0, 2), &encoding.decode(code).0);
            }
            _ => {}
        }
    }
    // calamine fills in the whole rectangle round each sheet's cells as soon as it opens the file.
    let (mut styles, mut cells) = (Vec::new(), 0);
    for start in starts {
        let (of_sheet, area) = xls_styles(stream.get(start..).unwrap_or_default());
        cells += area;
        within_cell_limit(cells)?;
        styles.push(of_sheet);
    }
    let mut reader = Xls::new(Cursor::new(bytes)).map_err(|_| unreadable())?;
    book.counts_from_1904 = reader.has_1904_epoch();
    styles.resize_with(reader.sheets_metadata().len(), Styles::default);
    for (sheet, styles) in reader.sheets_metadata().to_vec().iter().zip(&styles) {
        let is_visible = sheet.visible == SheetVisible::Visible;
        if sheet.typ != SheetType::WorkSheet || !book.add_sheet(&sheet.name, is_visible)? {
            continue;
        }
        let range = reader.worksheet_range(&sheet.name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            add_cell(book, (top as usize + row, left as usize + column), value, styles)?;
        }
    }
    Ok(())
}

fn workbook_stream(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let (mut file, mut stream) = (cfb::CompoundFile::open(Cursor::new(bytes))?, Vec::new());
    file.open_stream("Workbook").or_else(|_| file.open_stream("Book"))?.read_to_end(&mut stream)?;
    Ok(stream)
}

/// The styles of a sheet's numbers, and its last row times its last column.
fn xls_styles(records: &[u8]) -> (Styles, usize) {
    let (mut styles, mut rows, mut columns) = (Styles::default(), 0, 0);
    for (kind, data) in xls_records(records) {
        let numbers = match kind {
            record::NUMBER | record::RK | record::FORMULA => 1,
            record::MUL_RK => (data.len() / 6).saturating_sub(1),
            record::LABEL | record::LABEL_SST | record::RSTRING | record::BOOL_ERR => 0,
            _ => continue,
        };
        let (row, column) = (integer(data, 0, 2), integer(data, 2, 2));
        (rows, columns) = (rows.max(row + 1), columns.max(column + numbers.max(1)));
        styles.extend((0..numbers).map(|at| ((row, column + at), integer(data, 4 + 6 * at, 2))));
    }
    (styles, rows * columns)
}

/// The records of the workbook's or a sheet's own part of the stream, without its charts.
fn xls_records(mut rest: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    let mut depth = 0;
    std::iter::from_fn(move || {
        loop {
            let (kind, data) = (integer(rest, 0, 2), rest.get(4..4 + integer(rest, 2, 2))?);
            rest = &rest[4 + data.len()..];
            match kind {
                record::BOF => depth += 1,
                record::EOF if depth > 1 => depth -= 1,
                record::EOF => return None,
                _ if depth <= 1 => return Some((kind, data)),
                _ => {}
            }
        }
    })
}

/// Little-endian. 0 if the record is too short.
fn integer(data: &[u8], at: usize, length: usize) -> usize {
    let bytes = data.get(at..at + length).unwrap_or_default();
    bytes.iter().rev().fold(0, |number, &byte| number << 8 | usize::from(byte))
}

fn add_cell(
    book: &mut Book,
    (row, column): (usize, usize),
    value: &Data,
    styles: &Styles,
) -> Result<(), Error> {
    let (kind, value) = match value {
        Data::Int(_) | Data::Float(_) => (ValueKind::Number, &value.to_string()),
        Data::DateTime(time) => (ValueKind::Number, &time.as_f64().to_string()),
        Data::Bool(flag) => (ValueKind::Boolean, &u8::from(*flag).to_string()),
        Data::String(text) => (ValueKind::Text, text),
        _ => (ValueKind::Text, &value.to_string()),
    };
    let (style, value) = (styles.get(&(row, column)).copied().unwrap_or(0), book.keep(value)?);
    book.add_cell(Place { row: row + 1, column, style, is_formula: false }, kind, value)
}
