//! Puts new text into the cells of a sheet's XML.

use std::fmt::Write;

use quick_xml::events::BytesStart;

use super::references::{column_letters, split_cell};
use super::xml::{Markup, Scanner, attribute, prefix, write_tag};
use super::{NewCell, SheetChanges};
use crate::contacts::workbook::damaged;
use crate::input::{Error, Progress};

/// The columns of a sheet, A to XFD.
const MOST_COLUMNS: usize = 16_384;

struct Patcher<'a> {
    xml: &'a str,
    scanner: Scanner<'a>,
    out: String,
    copied: usize,
    text: &'a str,
    /// The cells that are still to be written.
    pending: &'a [NewCell],
}

pub(super) fn patched(
    xml: &str,
    changes: &SheetChanges,
    progress: &Progress,
) -> Result<String, Error> {
    let out = String::with_capacity(xml.len() + changes.text.len() + 64 * changes.cells.len());
    let mut patcher = Patcher {
        xml,
        scanner: Scanner::new(xml),
        out,
        copied: 0,
        text: &changes.text,
        pending: &changes.cells,
    };
    let last_column = changes.cells.iter().map(|cell| cell.column).max().unwrap_or(0);
    if last_column >= MOST_COLUMNS {
        return Err(Error::too_large("the sheet has no room for more columns"));
    }
    let mut row = 0;
    while let Some(next) = patcher.pending.first() {
        let (markup, place) = patcher.scanner.next()?.ok_or_else(|| damaged("a row is missing"))?;
        let Markup::Open(tag, is_closed) = markup else { continue };
        match tag.local_name().as_ref() {
            "dimension" => {
                patcher.skip(place.start);
                let widened = attribute(&tag, "ref").and_then(|area| widened(&area, last_column));
                let change = widened.as_deref().map(|area| ("ref", Some(area)));
                write_tag(&tag, is_closed, change.as_slice(), &mut patcher.out);
            }
            "row" => {
                row =
                    attribute(&tag, "r").and_then(|number| number.parse().ok()).unwrap_or(row + 1);
                progress.advance(place.start, xml.len())?;
                if row == next.row && !is_closed {
                    patcher.skip(place.start);
                    // `spans` is only a hint, and new columns would make it a wrong one.
                    write_tag(&tag, false, &[("spans", None)], &mut patcher.out);
                    patcher.patch_row(row, prefix(&tag))?;
                }
            }
            _ => {}
        }
    }
    Ok(patcher.out + &xml[patcher.copied..])
}

/// Readers that stream a sheet trust its stated size.
fn widened(area: &str, last_column: usize) -> Option<String> {
    let (first, last) = area.split_once(':').unwrap_or((area, area));
    let (column, row) = split_cell(last)?;
    Some(format!("{first}:{}{row}", column_letters(column.max(last_column))))
}

impl<'a> Patcher<'a> {
    /// Copies up to `start`, and passes over all from there to the scanner's position.
    fn skip(&mut self, start: usize) {
        self.copy_to(start);
        self.copied = self.scanner.position();
    }

    fn copy_to(&mut self, end: usize) {
        self.out += &self.xml[self.copied..end];
        self.copied = end;
    }

    /// The next pending cell, if it is in this row and before this column.
    fn take(&mut self, row: usize, before: usize) -> Option<&'a NewCell> {
        let (cell, rest) = self
            .pending
            .split_first()
            .filter(|(cell, _)| cell.row == row && cell.column < before)?;
        self.pending = rest;
        Some(cell)
    }

    fn patch_row(&mut self, row: usize, prefix: &str) -> Result<(), Error> {
        let mut next_column = 0;
        while let Some((markup, place)) = self.scanner.next()? {
            let cell = match &markup {
                Markup::Other => continue,
                Markup::Open(tag, is_closed) => {
                    self.scanner.finish(tag, *is_closed)?;
                    Some(tag).filter(|tag| tag.local_name().as_ref() == "c")
                }
                Markup::Close => None,
            };
            let stated = |tag: &BytesStart| Some(split_cell(&attribute(tag, "r")?)?.0);
            // New cells go before the row's end, or before any other element in it.
            let column = cell.map_or(usize::MAX, |tag| stated(tag).unwrap_or(next_column));
            next_column = column.saturating_add(1);
            while let Some(new) = self.take(row, column) {
                self.copy_to(place.start);
                self.write_cell(new, prefix, None);
            }
            if let Some(new) = self.take(row, next_column) {
                self.skip(place.start);
                self.write_cell(new, prefix, cell.and_then(|tag| attribute(tag, "s")).as_deref());
            }
            if matches!(markup, Markup::Close) {
                break;
            }
        }
        Ok(())
    }

    /// An inline string is text whatever it holds, and leaves the shared strings alone.
    fn write_cell(&mut self, cell: &NewCell, prefix: &str, style: Option<&str>) {
        let (out, value) = (&mut self.out, &self.text[cell.value.clone()]);
        let _ = write!(out, "<{prefix}c r=\"{}{}\"", column_letters(cell.column), cell.row);
        if let Some(style) = style.filter(|style| style.parse::<u32>().is_ok()) {
            out.extend([" s=\"", style, "\""]);
        }
        if value.is_empty() {
            return out.push_str("/>");
        }
        let spaces = if value.trim() == value { "" } else { " xml:space=\"preserve\"" };
        out.extend([" t=\"inlineStr\"><", prefix, "is><", prefix, "t", spaces, ">"]);
        for c in quick_xml::escape::partial_escape(value).chars() {
            match c {
                // XML has no way to write these, so Office has one of its own.
                '\0'..='\x08' | '\x0b'..='\x1f' | '\u{fffe}' | '\u{ffff}' => {
                    _ = write!(out, "_x{:04X}_", u32::from(c))
                }
                _ => out.push(c),
            }
        }
        out.extend(["</", prefix, "t></", prefix, "is></", prefix, "c>"]);
    }
}
