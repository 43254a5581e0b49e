//! Writes an `.xlsx` workbook again with new text in some cells. A part that needs no change is
//! copied without being unpacked.

use std::ops::Range;

use compact_str::CompactString;
use rustc_hash::FxHashMap;

use super::xml::{XmlCopy, escaped, push_cell};
use crate::contacts::row::{Changes, Role, Row};
use crate::contacts::workbook::package::{Package, PackageWriter};
use crate::contacts::workbook::reference::{push_column_letters, split_area, split_cell};
use crate::contacts::workbook::sheet::{Place, Sheet, ValueKind};
use crate::contacts::workbook::xml::Tag;
use crate::contacts::workbook::{READ, Workbook, damaged};
use crate::input::{Error, Progress};

/// The children of `<workbook>` that come after `<calcPr>`.
const AFTER_CALCULATION: &str = "oleSize customWorkbookViews pivotCaches smartTagPr smartTagTypes
    webPublishing fileRecoveryPr webPublishObjects extLst";

/// The changes to a whole sheet, in the order of its rows.
#[derive(Default)]
pub(super) struct SheetChanges {
    cells: Vec<ChangedCell>,
    /// The new columns, their titles, and the numbers of the rows that have those.
    added: Range<usize>,
    titles: Vec<CompactString>,
    headers: Vec<usize>,
}

struct ChangedCell {
    row: usize,
    column: usize,
    value: CompactString,
}

impl SheetChanges {
    /// New columns come after the sheet's `width`.
    pub fn take(&mut self, row: &Row, changes: &Changes, width: usize) {
        self.added = width..self.added.end.max(width + changes.added.len());
        if row.role == Role::Header {
            self.titles = changes.added.clone();
            self.headers.push(row.number);
        }
        for (column, value) in changes.all(width) {
            self.cells.push(ChangedCell { row: row.number, column, value: value.into() });
        }
    }

    /// An area such as `A1:C9` with the new columns, if it ends right before them.
    fn widened(&self, area: &str) -> Option<String> {
        let [_, (last, _)] = split_area(area)?;
        (!self.added.is_empty() && last + 1 == self.added.start).then(|| self.reaching(area))?
    }

    /// The area up to the last new column, at least.
    fn reaching(&self, area: &str) -> Option<String> {
        let (first, last) = area.split_once(':').unwrap_or((area, area));
        let ((column, row), fixed) = (split_cell(last)?, if last.contains('$') { "$" } else { "" });
        let mut area = format!("{first}:{fixed}");
        push_column_letters(column.max(self.added.end.saturating_sub(1)), &mut area);
        Some(format!("{area}{fixed}{row}"))
    }

    fn widen(&self, tag: &Tag, copy: &mut XmlCopy) {
        if let Some(area) = tag.attribute("ref").and_then(|area| self.widened(&area)) {
            copy.set(tag, "ref", Some(&area));
        }
    }
}

/// `changes` has those of each table in turn.
pub(super) fn patched(
    workbook: &Workbook,
    changes: &[SheetChanges],
    progress: &Progress,
) -> Result<Vec<u8>, Error> {
    let sheets = workbook.book.sheets.iter().zip(changes);
    let sheets: Vec<_> = sheets.filter(|(_, changes)| !changes.cells.is_empty()).collect();
    if sheets.is_empty() {
        return Ok(workbook.bytes.clone());
    }
    let package = Package::open(&workbook.bytes)?;
    // The parts that may change, by their names in lower case.
    let (mut sheet_parts, mut table_parts) = (FxHashMap::default(), FxHashMap::default());
    for &(sheet, changes) in &sheets {
        sheet_parts.insert(sheet.part.to_ascii_lowercase(), changes);
        for related in package.relationships(&sheet.part)? {
            if related.kind == "table" && !changes.titles.is_empty() {
                table_parts.insert(related.part.to_ascii_lowercase(), changes);
            }
        }
    }
    let (progress, mut out) = (progress.stage(READ, 1.0).stage(0.0, 0.6), PackageWriter::new());
    for part in &package.parts {
        let (name, xml) = (part.name.to_ascii_lowercase(), || package.text(&part.name));
        if let Some(changes) = sheet_parts.get(&name) {
            out.add(&part.name, &patch_sheet(&xml()?, changes, &progress)?)?;
        } else if let Some(changes) = table_parts.get(&name) {
            out.add(&part.name, &widen_table(&xml()?, changes)?)?;
        } else if name.eq_ignore_ascii_case(&package.main) {
            out.add(&part.name, &patch_workbook(&xml()?, &sheets)?)?;
        } else {
            out.copy(&package, part)?;
        }
    }
    Ok(out.finish()?)
}

fn patch_sheet(xml: &str, changes: &SheetChanges, progress: &Progress) -> Result<String, Error> {
    let (mut copy, mut number) = (XmlCopy::new(xml), 0);
    let mut rows = changes.cells.chunk_by(|first, second| first.row == second.row).peekable();
    while let Some(tag) = copy.scanner.next_tag()? {
        match tag.name() {
            // Readers that stream a sheet trust its stated size.
            "dimension" if !changes.added.is_empty() => {
                let area = tag.attribute("ref").and_then(|area| changes.reaching(&area));
                copy.set(&tag, "ref", area.as_deref().or(Some("A1")));
            }
            "autoFilter" => changes.widen(&tag, &mut copy),
            "row" => {
                progress.advance(tag.place.start, xml.len())?;
                number = tag.number("r").unwrap_or(number + 1);
                let Some(cells) = rows.next_if(|cells| cells[0].row == number && !tag.is_empty)
                else {
                    copy.scanner.skip(&tag)?;
                    continue;
                };
                if !changes.added.is_empty() {
                    // `spans` is only a hint, and new columns would make it a wrong one.
                    copy.set(&tag, "spans", None);
                }
                patch_row(&tag, cells, &mut copy)?;
            }
            _ => {}
        }
    }
    if rows.next().is_some() { Err(damaged("a row is missing")) } else { Ok(copy.finish()) }
}

fn patch_row(row: &Tag, cells: &[ChangedCell], copy: &mut XmlCopy) -> Result<(), Error> {
    let write = |cell: &ChangedCell, style, out: &mut String| {
        let at = Place { row: cell.row, column: cell.column, style, is_formula: false };
        push_cell(row.prefix(), at, ValueKind::Text, &cell.value, out)
    };
    let (mut cells, mut next_column) = (cells.iter().peekable(), 0);
    while let Some(old) = copy.scanner.child(row)? {
        copy.scanner.skip(&old)?;
        if cells.peek().is_none() {
            continue;
        }
        let stated = || Some(split_cell(&old.attribute("r")?)?.0);
        // New cells go before any other element of the row.
        let column = if old.name() == "c" { stated().unwrap_or(next_column) } else { usize::MAX };
        next_column = column.saturating_add(1);
        while let Some(cell) = cells.next_if(|cell| cell.column < column) {
            write(cell, 0, copy.insert_at(old.place.start))?;
        }
        if let Some(cell) = cells.next_if(|cell| cell.column == column) {
            write(cell, old.number("s").unwrap_or(0), copy.replace_from(old.place.start))?;
        }
    }
    cells.try_for_each(|cell| write(cell, 0, copy.insert_at(copy.scanner.closing)))
}

/// Adds the new columns to a table that has the titles and ends right before them.
fn widen_table(xml: &str, changes: &SheetChanges) -> Result<String, Error> {
    let mut copy = XmlCopy::new(xml);
    while let Some(tag) = copy.scanner.next_tag()? {
        match tag.name() {
            "table" => {
                let area = tag.attribute("ref").unwrap_or_default();
                let has_titles = tag.number("headerRowCount") != Some(0)
                    && split_area(&area)
                        .is_some_and(|[(_, top), _]| changes.headers.contains(&top));
                // A query would have to know of the new columns too.
                let is_plain = tag.attribute("tableType").is_none_or(|kind| kind == "worksheet");
                if !has_titles || !is_plain || changes.widened(&area).is_none() {
                    break;
                }
                changes.widen(&tag, &mut copy);
            }
            "autoFilter" => changes.widen(&tag, &mut copy),
            "tableColumns" if !tag.is_empty => {
                let count = tag.number("count").map(|count| count + changes.titles.len());
                copy.set(&tag, "count", count.map(|count| count.to_string()).as_deref());
                let mut last_id = 0;
                while let Some(column) = copy.scanner.child(&tag)? {
                    last_id = last_id.max(column.number("id").unwrap_or(0));
                    copy.scanner.skip(&column)?;
                }
                let out = copy.insert_at(copy.scanner.closing);
                for (id, title) in (last_id + 1..).zip(&changes.titles) {
                    let (prefix, name) = (tag.prefix(), escaped(title));
                    *out += &format!("<{prefix}tableColumn id=\"{id}\" name=\"{name}\"/>");
                }
            }
            _ => {}
        }
    }
    Ok(copy.finish())
}

/// Has the formulas recalculated on opening, and widens the hidden name that each filter has.
fn patch_workbook(xml: &str, sheets: &[(&Sheet, &SheetChanges)]) -> Result<String, Error> {
    let mut copy = XmlCopy::new(xml);
    let root = copy.scanner.next_tag()?.ok_or_else(|| damaged("it lists no sheets"))?;
    let place = loop {
        let Some(tag) = copy.scanner.child(&root)? else { break copy.scanner.closing };
        match tag.name() {
            "definedNames" => widen_filter_names(&tag, sheets, &mut copy)?,
            "calcPr" => {
                copy.set(&tag, "fullCalcOnLoad", Some("1"));
                return Ok(copy.finish());
            }
            name if AFTER_CALCULATION.split_whitespace().any(|later| later == name) => {
                break tag.place.start;
            }
            _ => copy.scanner.skip(&tag)?,
        }
    };
    copy.insert_at(place).extend(["<", root.prefix(), "calcPr fullCalcOnLoad=\"1\"/>"]);
    Ok(copy.finish())
}

fn widen_filter_names(
    names: &Tag,
    sheets: &[(&Sheet, &SheetChanges)],
    copy: &mut XmlCopy,
) -> Result<(), Error> {
    while let Some(name) = copy.scanner.child(names)? {
        let mut target = String::new();
        copy.scanner.text(&name, &mut target)?;
        let is_own = |sheet: &Sheet| name.number("localSheetId") == Some(sheet.index);
        if name.attribute("name").is_some_and(|name| name == "_xlnm._FilterDatabase")
            && let Some((_, changes)) = sheets.iter().find(|(sheet, _)| is_own(sheet))
            && let Some((sheet, area)) = target.rsplit_once('!')
            && let Some(area) = changes.widened(area)
        {
            let sheet = quick_xml::escape::partial_escape(sheet);
            let out = copy.replace_from(name.place.end);
            out.extend([&sheet, "!", &area, "</", name.prefix(), "definedName>"]);
        }
    }
    Ok(())
}
