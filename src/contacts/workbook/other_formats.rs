//! Reads `.xls`, `.xlsb` and `.ods` through calamine, which gives values without their formats.

use std::io::Cursor;

use calamine::{
    Data, ExcelDateTime, ExcelDateTimeType, Ods, Reader, SheetType, SheetVisible, Xls, Xlsb,
};

use super::limits::{
    MAX_CELL_BYTES, MAX_UNPACKED_BYTES, damaged, over_limit, too_long, unreadable,
};
use super::package::Package;
use super::sheet::{Book, Place, ValueKind, within_cell_limit};
use super::xml::Scanner;
use crate::input::Error;

/// The style that dates get, and the id of its format.
const DATE_STYLE: usize = 1;
const DATE_FORMAT: usize = 14;

/// `package` is the archive of `bytes`, if they are one.
pub(super) fn read(bytes: &[u8], package: Option<&Package>, book: &mut Book) -> Result<(), Error> {
    book.styles = vec![0, DATE_FORMAT];
    match package {
        None => read_as::<Xls<_>>(bytes, book),
        Some(package) if package.part("content.xml").is_none() => read_as::<Xlsb<_>>(bytes, book),
        Some(package) => {
            check_repeats(&package.text("content.xml")?)?;
            read_as::<Ods<_>>(bytes, book)
        }
    }
}

fn read_as<'b, R>(bytes: &'b [u8], book: &mut Book) -> Result<(), Error>
where
    R: Reader<Cursor<&'b [u8]>, Error: std::fmt::Display>,
{
    let mut reader = R::new(Cursor::new(bytes)).map_err(|_| unreadable())?;
    for sheet in reader.sheets_metadata().to_vec() {
        if sheet.typ != SheetType::WorkSheet
            || !book.add_sheet(&sheet.name, sheet.visible == SheetVisible::Visible)?
        {
            continue;
        }
        let range = reader.worksheet_range(&sheet.name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            let (row, column) = (top as usize + row + 1, left as usize + column);
            add_cell(Place { row, column, ..Place::default() }, value, book)?;
        }
    }
    Ok(())
}

fn add_cell(at: Place, value: &Data, book: &mut Book) -> Result<(), Error> {
    match value {
        Data::String(text) => book.add_cell(at, ValueKind::Text, text),
        Data::Int(_) | Data::Float(_) => book.add_cell(at, ValueKind::Number, &value.to_string()),
        Data::Bool(flag) => book.add_cell(at, ValueKind::Boolean, if *flag { "1" } else { "0" }),
        Data::DateTime(time) => {
            // A date does not say which year it counts from, but it can be compared.
            let from_1904 = ExcelDateTime::new(time.as_f64(), ExcelDateTimeType::DateTime, true);
            book.counts_from_1904 |= *time == from_1904;
            book.add_cell(
                Place { style: DATE_STYLE, ..at },
                ValueKind::Number,
                &time.as_f64().to_string(),
            )
        }
        _ => book.add_cell(at, ValueKind::Text, &value.to_string()),
    }
}

/// In `.ods`, a row, a cell or a space may say that it is repeated, and calamine makes all the
/// copies.
fn check_repeats(xml: &str) -> Result<(), Error> {
    let mut scanner = Scanner::new(xml);
    // The cells of the earlier sheets, and the filled part and the current place of this one.
    let (mut earlier, mut height, mut width, mut row, mut column) = (0usize, 0, 0, 0, 0);
    let (mut row_repeats, mut text_bytes) = (1, 0usize);
    while let Some(tag) = scanner.next_tag()? {
        match tag.name() {
            "table" => (earlier, height, width, row) = (earlier + height * width, 0, 0, 0),
            "table-row" => {
                row_repeats = tag.number("number-rows-repeated").unwrap_or(1);
                (row, column) = (row + row_repeats, 0);
            }
            "table-cell" | "covered-table-cell" => {
                let repeats = tag.number("number-columns-repeated").unwrap_or(1);
                column += repeats;
                if ["value-type", "formula"].iter().any(|name| tag.attribute(name).is_some()) {
                    (height, width) = (row, width.max(column));
                    scanner.skip(&tag)?;
                    let bytes = spelled_out(&xml[tag.place.start..scanner.position()])?;
                    let copies = repeats.saturating_mul(row_repeats);
                    text_bytes = text_bytes.saturating_add(bytes.saturating_mul(copies));
                }
            }
            _ => {}
        }
        within_cell_limit(earlier.saturating_add(height.saturating_mul(width)))?;
        if text_bytes > MAX_UNPACKED_BYTES {
            return Err(over_limit(MAX_UNPACKED_BYTES, " when unpacked"));
        }
    }
    Ok(())
}

/// The size of a cell's XML, with its runs of spaces.
fn spelled_out(cell: &str) -> Result<usize, Error> {
    let (mut scanner, mut bytes) = (Scanner::new(cell), cell.len());
    while let Some(tag) = scanner.next_tag()?.filter(|_| bytes <= MAX_CELL_BYTES) {
        bytes += if tag.name() == "s" { tag.number("c").unwrap_or(1) } else { 0 };
    }
    if bytes > MAX_CELL_BYTES { Err(too_long("a cell", MAX_CELL_BYTES)) } else { Ok(bytes) }
}
