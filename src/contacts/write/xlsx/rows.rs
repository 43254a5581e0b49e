//! Deletes rows as a spreadsheet does: those below move up, and all that refers to them follows.

use std::collections::HashMap;

use quick_xml::escape::{partial_escape, unescape};
use quick_xml::events::BytesStart;

use super::CALCULATION_CHAIN;
use super::references::{Removal, split_cell};
use super::xml::{Markup, Scanner, attribute, write_tag};
use crate::contacts::workbook::damaged;
use crate::input::Error;

/// Elements whose text is a formula, in sheets, tables, charts and the workbook.
const FORMULAS: [&str; 7] = [
    "f",
    "formula",
    "formula1",
    "formula2",
    "definedName",
    "calculatedColumnFormula",
    "totalsRowFormula",
];
/// Excel refuses these when they are empty, and the count that some of them state is optional.
const LISTS: [&str; 6] = [
    "mergeCells",
    "hyperlinks",
    "dataValidations",
    "conditionalFormattings",
    "ignoredErrors",
    "protectedRanges",
];

pub(super) fn may_refer_to_rows(part: &str) -> bool {
    let kinds = [
        "worksheets/",
        "tables/",
        "charts/chart",
        "comment",
        "Comment",
        "workbook.xml",
        "[Content_Types]",
    ];
    kinds.iter().any(|kind| part.contains(kind))
        && (part.ends_with(".xml") || part.ends_with("workbook.xml.rels"))
}

/// An element that is open in the output.
struct Element {
    start: usize,
    is_deleted: bool,
    needs_child: bool,
}

struct Mover<'a> {
    removal: &'a Removal<'a>,
    out: String,
    open: Vec<Element>,
    /// The current cell, before the deletion: its row's number, and its column.
    row: usize,
    column: usize,
    /// Each shared formula by its index, with the cell that it is written for.
    shared: HashMap<String, (String, (u32, u32))>,
}

pub(super) fn without_rows(xml: &str, removal: &Removal) -> Result<String, Error> {
    let out = String::with_capacity(xml.len());
    let mut mover =
        Mover { removal, out, open: Vec::new(), row: 0, column: 0, shared: HashMap::new() };
    let mut scanner = Scanner::new(xml);
    while let Some((markup, place)) = scanner.next()? {
        let Markup::Open(tag, is_closed) = markup else {
            mover.out += &xml[place];
            if matches!(markup, Markup::Close) {
                mover.close();
            }
            continue;
        };
        let name = tag.local_name();
        let (name, is_leaf) = (name.as_ref(), !xml[place.end..].starts_with('<') || is_closed);
        if is_leaf && (FORMULAS.contains(&name) || name == "sqref") {
            let text = unescape(&xml[scanner.finish(&tag, is_closed)?]).map_err(damaged)?;
            mover.write_formula(&tag, &text, &xml[place.start..scanner.position()])?;
        } else if name == "f" {
            scanner.finish(&tag, false)?;
            mover.write_formula(&tag, "", &xml[place.start..scanner.position()])?;
        } else {
            mover.open(&tag, is_closed, &xml[place]);
            if is_closed {
                mover.close();
            }
        }
    }
    Ok(mover.out)
}

impl Mover<'_> {
    fn open(&mut self, tag: &BytesStart, is_closed: bool, stored: &str) {
        let (name, removal) = (tag.local_name(), self.removal);
        let mut element = Element { start: self.out.len(), is_deleted: false, needs_child: false };
        // The attribute that holds a place, and its new value unless the place is deleted.
        let mut moved = None;
        match name.as_ref() {
            "row" => {
                self.row =
                    attribute(tag, "r").and_then(|row| row.parse().ok()).unwrap_or(self.row + 1);
                self.column = 0;
                moved = Some(("r", removal.row(self.row).map(|row| row.to_string())));
            }
            "c" => {
                let cell = attribute(tag, "r");
                self.column =
                    cell.as_deref().and_then(split_cell).map_or(self.column, |(column, _)| column)
                        + 1;
                moved = cell.map(|cell| ("r", removal.area(&cell)));
            }
            "Override" | "Relationship" => element.is_deleted = stored.contains(CALCULATION_CHAIN),
            "selection" => {}
            _ => {
                let place = |name| Some((name, removal.areas(&attribute(tag, name)?)));
                moved = place("ref").or_else(|| place("sqref"));
            }
        }
        match moved.filter(|_| removal.is_own) {
            Some((name, Some(place))) => {
                write_tag(tag, is_closed, &[(name, Some(&place))], &mut self.out)
            }
            Some((_, None)) => element.is_deleted = true,
            // The stored results of formulas are out of date.
            None if name.as_ref() == "calcPr" => {
                write_tag(tag, is_closed, &[("fullCalcOnLoad", Some("1"))], &mut self.out)
            }
            None if removal.is_own && LISTS.contains(&name.as_ref()) => {
                element.needs_child = true;
                write_tag(tag, is_closed, &[("count", None)], &mut self.out);
            }
            None => self.out += stored,
        }
        self.open.push(element);
    }

    fn close(&mut self) {
        let Some(element) = self.open.pop() else { return };
        if element.is_deleted || element.needs_child {
            self.out.truncate(element.start);
        } else if let Some(parent) = self.open.last_mut() {
            parent.needs_child = false;
        }
    }

    fn write_formula(&mut self, tag: &BytesStart, text: &str, stored: &str) -> Result<(), Error> {
        let removal = self.removal;
        let area =
            attribute(tag, "ref").filter(|_| removal.is_own).and_then(|area| removal.areas(&area));
        let mut changes = Vec::from_iter(area.as_deref().map(|area| ("ref", Some(area))));
        let text = if tag.local_name().as_ref() == "sqref" {
            let areas = if removal.is_own { removal.areas(text) } else { Some(text.into()) };
            if let Some(parent) = self.open.last_mut() {
                parent.is_deleted |= areas.is_none();
            }
            areas.unwrap_or_default()
        } else if let Some(own) = self.unshared(tag, text)? {
            changes = vec![("t", None), ("si", None), ("ref", None)];
            removal.formula(&own)
        } else {
            let moved = removal.formula(text);
            if moved == text && changes.is_empty() {
                self.out += stored;
                return Ok(());
            }
            moved
        };
        write_tag(tag, false, &changes, &mut self.out);
        self.out.extend([&partial_escape(&text), "</", tag.name().0, ">"]);
        Ok(())
    }

    /// Cells that share a formula no longer stand at the same distances, so each gets its own.
    fn unshared(&mut self, tag: &BytesStart, text: &str) -> Result<Option<String>, Error> {
        let Some(index) = attribute(tag, "si") else { return Ok(None) };
        let cell = (self.row.saturating_sub(1) as u32, self.column.saturating_sub(1) as u32);
        if !text.is_empty() && (self.removal.is_own || text.contains('!')) {
            self.shared.insert(index.to_string(), (text.into(), cell));
        }
        let expand =
            |(formula, first): &(String, _)| calamine::expand_shared_formula(formula, *first, cell);
        self.shared.get(&*index).map(expand).transpose().map_err(damaged)
    }
}
