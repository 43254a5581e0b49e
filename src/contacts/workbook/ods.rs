//! Reads `.ods` (OpenDocument).

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::limits::{
    MAX_CELL_BYTES, MAX_COLUMNS, MAX_UNPACKED_BYTES, over_limit, too_long, unreadable,
};
use super::number_format::adds_a_prefix;
use super::package::Package;
use super::sheet::{Book, Place, ValueKind, within_cell_limit};
use super::xml::{Markup, Scanner, Tag, cut_short};
use crate::input::Error;

pub(super) const CONTENT: &str = "content.xml";
const MEDIA_TYPE: &[u8] = b"application/vnd.oasis.opendocument.spreadsheet";

pub(super) fn read(package: &Package, book: &mut Book) -> Result<(), Error> {
    let xml = package.text(CONTENT)?;
    let (mut scanner, mut text_bytes) = (Scanner::new(&xml), 0);
    let (mut style, mut hidden_styles, mut row) = (String::new(), FxHashSet::default(), 1usize);
    while let Some(tag) = scanner.next_tag()? {
        match tag.name() {
            "style" => style = tag.attribute("name").unwrap_or_default().into(),
            "table-properties"
                if tag.attribute("display").is_some_and(|shown| shown == "false") =>
            {
                hidden_styles.insert(std::mem::take(&mut style));
            }
            "table" => {
                let is_hidden =
                    tag.attribute("style-name").is_some_and(|name| hidden_styles.contains(&*name));
                match tag.attribute("name") {
                    Some(name) if book.add_sheet(&name, !is_hidden)? => row = 1,
                    _ => scanner.skip(&tag)?,
                }
            }
            "table-row" => {
                let end = row.saturating_add(tag.number("number-rows-repeated").unwrap_or(1));
                read_row(&mut scanner, &tag, row..end, &mut text_bytes, book)?;
                row = end;
            }
            _ => {}
        }
    }
    // A text document has tables too.
    if package.bytes("mimetype")?.starts_with(MEDIA_TYPE) { Ok(()) } else { Err(unreadable()) }
}

/// A row, a cell or a space may say that it is repeated, and `text_bytes` counts all the copies.
/// Empty cells are often repeated to the sheet's end.
fn read_row(
    scanner: &mut Scanner,
    tag: &Tag,
    rows: Range<usize>,
    text_bytes: &mut usize,
    book: &mut Book,
) -> Result<(), Error> {
    let (mut cells, mut column) = (Vec::new(), 0usize);
    while let Some(cell) = scanner.child(tag)? {
        let repeats = cell.number("number-columns-repeated").unwrap_or(1);
        let end = column.saturating_add(repeats).min(MAX_COLUMNS);
        let shown = shown_text(scanner, &cell)?;
        let copies = rows.len().saturating_mul(repeats).max(1);
        *text_bytes = text_bytes.saturating_add(shown.len().saturating_mul(copies));
        if *text_bytes > MAX_UNPACKED_BYTES {
            return Err(over_limit(MAX_UNPACKED_BYTES, " when unpacked"));
        }
        let (kind, value) = value_of(&cell, shown);
        if !value.is_empty() && column < end {
            within_cell_limit(rows.len().saturating_mul(end))?;
            cells.push((column..end, kind, book.keep(&value)?));
        }
        column = end;
    }
    for row in if cells.is_empty() { 0..0 } else { rows } {
        for (columns, kind, value) in &cells {
            for column in columns.clone() {
                book.add_cell(Place { row, column, ..Place::default() }, *kind, value.clone())?;
            }
        }
    }
    Ok(())
}

fn value_of(cell: &Tag, shown: String) -> (ValueKind, String) {
    let mut is_text = false;
    for (name, value) in cell.attributes() {
        match name {
            "office:value" if shows_a_prefix(&shown, &value) => {
                return (ValueKind::Text, shown.trim().into());
            }
            "office:value" => return (ValueKind::Number, value.into()),
            "office:boolean-value" => {
                return (
                    ValueKind::Boolean,
                    u8::from(value.eq_ignore_ascii_case("true")).to_string(),
                );
            }
            // An error's value is empty, and its text says which it is.
            "office:string-value" | "office:date-value" | "office:time-value"
                if !value.is_empty() =>
            {
                return (ValueKind::Text, cell.attribute(name).unwrap_or_default().into());
            }
            "office:value-type" => is_text = value == "string",
            _ => {}
        }
    }
    (ValueKind::Text, if is_text { shown } else { String::new() })
}

/// Whether a number's format adds a leading 0 or plus, and is not that of an amount.
fn shows_a_prefix(shown: &str, value: &str) -> bool {
    let value = value.strip_suffix(".0").unwrap_or(value);
    shown != value && value != "0" && !shown.contains(',') && adds_a_prefix(shown, value)
}

/// The paragraphs of a cell that was just opened, without its comment.
fn shown_text(scanner: &mut Scanner, cell: &Tag) -> Result<String, Error> {
    let (mut text, mut depth, mut paragraphs) = (String::new(), usize::from(!cell.is_empty), 0);
    while depth > 0 {
        match scanner.next()? {
            Markup::Open(tag) if tag.name() == "annotation" => scanner.skip(&tag)?,
            Markup::Open(tag) => {
                paragraphs += usize::from(tag.name() == "p");
                match tag.name() {
                    "p" if paragraphs > 1 => text.push('\n'),
                    "line-break" => text.push('\n'),
                    "tab" => text.push('\t'),
                    "s" => {
                        text += &" ".repeat(tag.number("c").unwrap_or(1).min(MAX_CELL_BYTES + 1))
                    }
                    _ => {}
                }
                depth += usize::from(!tag.is_empty);
            }
            Markup::Text(piece) if depth > 1 => text += &piece,
            Markup::Text(_) => {}
            Markup::Close => depth -= 1,
            Markup::End => return Err(cut_short()),
        }
        if text.len() > MAX_CELL_BYTES {
            return Err(too_long("a cell", MAX_CELL_BYTES));
        }
    }
    Ok(text)
}
