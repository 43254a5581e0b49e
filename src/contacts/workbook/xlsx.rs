//! Reads `.xlsx` (ECMA-376).

use std::fmt::Write;

use rustc_hash::FxHashMap;

use super::limits::{MAX_COLUMNS, damaged};
use super::package::{Package, part_of_kind};
use super::reference::{split_area, split_cell};
use super::sheet::{Book, Place, ValueKind};
use super::xml::{Scanner, Tag, cut_short};
use crate::input::{Error, Progress};

pub(super) fn read(package: &Package, book: &mut Book, progress: &Progress) -> Result<(), Error> {
    let related = package.relationships(&package.main)?;
    read_shared_strings(&package.text(part_of_kind(&related, "sharedStrings"))?, book)?;
    read_styles(&package.text(part_of_kind(&related, "styles"))?, book)?;

    // Sheets of charts and macros are left out.
    let worksheets = related.iter().filter(|found| found.kind == "worksheet");
    let worksheets: FxHashMap<_, _> = worksheets.map(|found| (&*found.id, &*found.part)).collect();
    let xml = package.text(&package.main)?;
    let (mut scanner, mut sheets_seen) = (Scanner::new(&xml), 0);
    while let Some(tag) = scanner.next_tag()? {
        if let Some(value) = tag.attribute("date1904").filter(|_| tag.name() == "workbookPr") {
            book.counts_from_1904 = matches!(&*value, "1" | "true");
        } else if tag.name() == "sheet" {
            sheets_seen += 1;
            let Some(&part) = tag.attribute("id").and_then(|id| worksheets.get(&*id)) else {
                continue;
            };
            let is_visible = tag.attribute("state").is_none_or(|state| state == "visible");
            if book.add_sheet(&tag.attribute("name").unwrap_or_default(), is_visible)? {
                let (at, share) = (book.sheets.len() - 1, 1.0 / worksheets.len() as f32);
                let progress = progress.stage(at as f32 * share, (at + 1) as f32 * share);
                let widths = read_sheet(&package.text(part)?, book, &progress)?;
                let sheet = &mut book.sheets[at];
                (sheet.part, sheet.index, sheet.widths) = (part.into(), sheets_seen - 1, widths);
            }
        }
    }
    Ok(())
}

fn read_shared_strings(xml: &str, book: &mut Book) -> Result<(), Error> {
    let (mut scanner, mut value) = (Scanner::new(xml), String::new());
    while let Some(tag) = scanner.next_tag()? {
        if tag.name() == "si" {
            value.clear();
            let is_struck = read_string(&mut scanner, &tag, &mut value)?;
            book.note_struck(is_struck && !value.is_empty());
            book.add_shared_string(&value)?;
        }
    }
    Ok(())
}

/// A string is one `<t>`, or runs that have one each. Its phonetic reading is left out. Returns
/// whether a run is struck out.
fn read_string(scanner: &mut Scanner, string: &Tag, value: &mut String) -> Result<bool, Error> {
    let mut is_struck = false;
    while let Some(child) = scanner.child(string)? {
        match child.name() {
            "t" => scanner.text(&child, value)?,
            "r" if string.name() != "r" => is_struck |= read_string(scanner, &child, value)?,
            "rPr" => {
                while let Some(style) = scanner.child(&child)? {
                    let is_on =
                        || style.attribute("val").is_none_or(|it| !matches!(&*it, "0" | "false"));
                    is_struck |= style.name() == "strike" && is_on();
                    scanner.skip(&style)?;
                }
            }
            _ => scanner.skip(&child)?,
        }
    }
    if string.name() != "r" {
        unescape_controls(value);
    }
    Ok(is_struck)
}

/// XML has no way to write most control characters, so Office writes `_x000D_`.
fn unescape_controls(value: &mut String) {
    if memchr::memchr2(b'_', b'\r', value.as_bytes()).is_none() {
        return;
    }
    let escaped = std::mem::take(value).replace("\r\n", "\n");
    let mut rest = escaped.as_str();
    while let Some((before, after)) = rest.split_once("_x") {
        let code = after.get(..5).and_then(|code| code.strip_suffix('_'));
        let character = code.and_then(|code| char::from_u32(u32::from_str_radix(code, 16).ok()?));
        value.extend([before, if character.is_some() { "" } else { "_x" }]);
        value.extend(character);
        rest = if character.is_some() { &after[5..] } else { after };
    }
    value.push_str(rest);
}

fn read_styles(xml: &str, book: &mut Book) -> Result<(), Error> {
    let mut scanner = Scanner::new(xml);
    while let Some(list) = scanner.next_tag()? {
        if !matches!(list.name(), "numFmts" | "cellXfs") {
            continue;
        }
        while let Some(tag) = scanner.child(&list)? {
            let id = tag.number("numFmtId").unwrap_or(0);
            match tag.name() {
                "numFmt" => {
                    book.define_format(id, &tag.attribute("formatCode").unwrap_or_default())
                }
                "xf" => book.add_style(id)?,
                _ => {}
            }
            scanner.skip(&tag)?;
        }
    }
    Ok(())
}

/// Returns the sheet's `<col>` tags, without a prefix.
fn read_sheet(xml: &str, book: &mut Book, progress: &Progress) -> Result<String, Error> {
    let (mut scanner, mut columns) = (Scanner::new(xml), String::new());
    while let Some(tag) = scanner.next_tag()? {
        if tag.name() == "col" {
            columns += "<col";
            for (name, value) in tag.attributes() {
                if !name.contains(':') && !value.contains('"') {
                    let _ = write!(columns, " {name}=\"{value}\"");
                }
            }
            columns += "/>";
        } else if tag.name() == "sheetData" {
            let mut cells = CellReader { scanner, book, arrays: Vec::new(), value: String::new() };
            let mut number = 0;
            while let Some(row) = cells.scanner.child(&tag)? {
                progress.advance(row.place.start, xml.len())?;
                number = row.number("r").unwrap_or(number + 1);
                cells.read_row(&row, number).map_err(|error| error.at_line(number))?;
            }
            return Ok(columns);
        }
    }
    Err(cut_short())
}

struct CellReader<'x, 'b> {
    scanner: Scanner<'x>,
    book: &'b mut Book,
    /// For each column, the last row of an array formula's results. Only their first cell holds
    /// the formula.
    arrays: Vec<usize>,
    value: String,
}

impl CellReader<'_, '_> {
    fn read_row(&mut self, row: &Tag, number: usize) -> Result<(), Error> {
        let mut at = Place { row: number, ..Place::default() };
        while let Some(cell) = self.scanner.child(row)? {
            if cell.name() != "c" {
                self.scanner.skip(&cell)?;
                continue;
            }
            let (mut kind, mut is_shared) = (ValueKind::Number, false);
            at.style = 0;
            for (name, value) in cell.attributes() {
                match (name, &*value) {
                    ("r", name) => at.column = split_cell(name).map_or(at.column, |cell| cell.0),
                    ("s", style) => at.style = style.parse::<u32>().unwrap_or(0) as usize,
                    ("t", "s") => is_shared = true,
                    ("t", "str" | "inlineStr") => kind = ValueKind::Text,
                    ("t", "b") => kind = ValueKind::Boolean,
                    ("t", "e") => kind = ValueKind::Error,
                    ("t", "d") => kind = ValueKind::Date,
                    _ => {}
                }
            }
            at.is_formula = self.arrays.get(at.column).is_some_and(|&last| number <= last);
            self.value.clear();
            while let Some(child) = self.scanner.child(&cell)? {
                match child.name() {
                    "v" if self.value.is_empty() => self.scanner.text(&child, &mut self.value)?,
                    "is" => {
                        self.value.clear();
                        let is_struck = read_string(&mut self.scanner, &child, &mut self.value)?;
                        self.book.note_struck(is_struck && !self.value.is_empty());
                        (kind, is_shared) = (ValueKind::Text, false);
                    }
                    name => {
                        if name == "f" {
                            at.is_formula = true;
                            self.note_array(&child);
                        }
                        self.scanner.skip(&child)?;
                    }
                }
            }
            let (kind, value) = match is_shared && !self.value.is_empty() {
                true => (
                    ValueKind::Text,
                    self.book.shared_string(self.value.trim().parse().map_err(damaged)?)?,
                ),
                false => (kind, self.book.keep(&self.value)?),
            };
            self.book.add_cell(at, kind, value)?;
            at.column += 1;
        }
        Ok(())
    }

    fn note_array(&mut self, formula: &Tag) {
        if formula.attribute("t").is_some_and(|kind| matches!(&*kind, "array" | "dataTable"))
            && let Some(area) = formula.attribute("ref")
            && let Some([(left, _), (right, last_row)]) = split_area(&area)
        {
            self.arrays.resize(MAX_COLUMNS, 0);
            self.arrays.get_mut(left..=right).unwrap_or_default().fill(last_row);
        }
    }
}
