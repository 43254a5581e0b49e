//! Reads `.xls` (MS-XLS) and `.xlsb` (MS-XLSB). calamine gives the values. It keeps the number
//! formats to itself, and one may hold a phone's plus, so those are taken from the records here.

use std::io::{self, Cursor, Read};

use calamine::{Data, Reader, Sheet, SheetType, SheetVisible, Xls, Xlsb};
use encoding_rs::{UTF_16LE, WINDOWS_1252};
use rustc_hash::FxHashMap;

use super::limits::{damaged, unreadable};
use super::package::{Package, part_of_kind};
use super::sheet::{Book, Place, ValueKind, within_cell_limit};
use crate::input::Error;

/// The styles of a sheet's cells, by their rows and columns from 0.
type Styles = FxHashMap<(usize, usize), usize>;

/// The types of records, by their names in the specifications.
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

    pub const BRT_ROW_HDR: usize = 0x0;
    pub const BRT_CELL_BLANK: usize = 0x1;
    pub const BRT_FMLA_ERROR: usize = 0xb;
    pub const BRT_SHORT_BLANK: usize = 0xc;
    pub const BRT_SHORT_ISST: usize = 0x12;
    pub const BRT_FMT: usize = 0x2c;
    pub const BRT_XF: usize = 0x2f;
    pub const BRT_BUNDLE_SH: usize = 0x9c;
    pub const BRT_BEGIN_CELL_XFS: usize = 0x269;
}

pub(super) fn read_xls(bytes: &[u8], book: &mut Book) -> Result<(), Error> {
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
        if !add_sheet(book, sheet)? {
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

pub(super) fn read_xlsb(bytes: &[u8], package: &Package, book: &mut Book) -> Result<(), Error> {
    let mut reader = Xlsb::new(Cursor::new(bytes)).map_err(|_| unreadable())?;
    book.counts_from_1904 = reader.has_1904_epoch();
    let related = package.relationships(&package.main)?;
    for (kind, data) in xlsb_records(&package.bytes(part_of_kind(&related, "styles"))?) {
        match kind {
            record::BRT_FMT => book.define_format(integer(data, 0, 2), &wide_text(data, 2)),
            // The styles before this record are not those of cells.
            record::BRT_BEGIN_CELL_XFS => book.styles.clear(),
            record::BRT_XF => book.add_style(integer(data, 2, 2))?,
            _ => {}
        }
    }
    let main = package.bytes(&package.main)?;
    let sheets = xlsb_records(&main).filter(|&(kind, _)| kind == record::BRT_BUNDLE_SH);
    let ids: Vec<_> =
        sheets.map(|(_, data)| wide_text(data, 8)).filter(|id| !id.is_empty()).collect();
    for (index, sheet) in reader.sheets_metadata().to_vec().iter().enumerate() {
        if !add_sheet(book, sheet)? {
            continue;
        }
        let part = related.iter().find(|found| Some(&found.id) == ids.get(index));
        let styles = xlsb_styles(&package.bytes(part.map_or("", |found| &found.part))?);
        let mut cells = reader.worksheet_cells_reader(&sheet.name).map_err(damaged)?;
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let ((row, column), value) = (cell.get_position(), cell.get_value().clone().into());
            if value != Data::Empty {
                add_cell(book, (row as usize, column as usize), &value, &styles)?;
            }
        }
    }
    Ok(())
}

fn xlsb_styles(records: &[u8]) -> Styles {
    let (mut styles, mut row, mut next_column) = (Styles::default(), 0, 0);
    for (kind, data) in xlsb_records(records) {
        let (column, style) = match kind {
            record::BRT_CELL_BLANK..=record::BRT_FMLA_ERROR => {
                (integer(data, 0, 4), integer(data, 4, 3))
            }
            record::BRT_SHORT_BLANK..=record::BRT_SHORT_ISST => (next_column, integer(data, 0, 3)),
            record::BRT_ROW_HDR => {
                (row, next_column) = (integer(data, 0, 4), 0);
                continue;
            }
            _ => continue,
        };
        if style > 0 && !matches!(kind, record::BRT_CELL_BLANK | record::BRT_SHORT_BLANK) {
            styles.insert((row, column), style);
        }
        next_column = column.saturating_add(1);
    }
    styles
}

/// A record's type and length have seven bits in each byte, and the eighth says that more follow.
fn xlsb_records(mut rest: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    let number = |rest: &mut &[u8]| {
        let bytes = rest.split_off(..=rest.iter().take(4).position(|&byte| byte < 0x80)?)?;
        Some(bytes.iter().rev().fold(0, |number, byte| number << 7 | usize::from(byte & 0x7f)))
    };
    std::iter::from_fn(move || {
        let (kind, length) = (number(&mut rest)?, number(&mut rest)?);
        Some((kind, rest.split_off(..length)?))
    })
}

/// A count of UTF-16 units, and then those. Empty if the record is too short.
fn wide_text(data: &[u8], at: usize) -> String {
    let text =
        data.get(at + 4..).and_then(|rest| rest.get(..integer(data, at, 4).saturating_mul(2)));
    UTF_16LE.decode(text.unwrap_or_default()).0.into()
}

/// Little-endian. 0 if the record is too short.
fn integer(data: &[u8], at: usize, length: usize) -> usize {
    let bytes = data.get(at..at + length).unwrap_or_default();
    bytes.iter().rev().fold(0, |number, &byte| number << 8 | usize::from(byte))
}

/// Returns whether its cells are wanted.
fn add_sheet(book: &mut Book, sheet: &Sheet) -> Result<bool, Error> {
    let is_visible = sheet.visible == SheetVisible::Visible;
    Ok(sheet.typ == SheetType::WorkSheet && book.add_sheet(&sheet.name, is_visible)?)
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
