//! Writes the kept rows of one sheet as a new workbook, or as CSV.
//!
//! A row's text may also lie in shared strings, comments, links, charts, pivot caches and other
//! sheets. So nothing is taken out of the old workbook: the new one starts empty.

use std::fmt::Write;

use rustc_hash::FxHashSet;

use super::text::write_cell;
use super::xml::{XmlCopy, escaped, push_cell};
use crate::contacts::row::{Changes, Row};
use crate::contacts::workbook::Workbook;
use crate::contacts::workbook::package::{Package, PackageWriter, part_of_kind};
use crate::contacts::workbook::reference::push_column_letters;
use crate::contacts::workbook::sheet::{Book, Place, ValueKind};
use crate::input::Error;

const DECLARATION: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n";
const SPREADSHEET: &str = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
const DRAWING: &str = "http://schemas.openxmlformats.org/drawingml/2006/main";
const RELATIONSHIPS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const PACKAGE: &str = "http://schemas.openxmlformats.org/package/2006";
const CONTENT_TYPE: &str = "application/vnd.openxmlformats-officedocument";

#[derive(Default)]
pub(super) struct NewWorkbook {
    /// The `<row>` elements so far.
    rows: String,
    dropped: usize,
    /// The last column and row that have a cell.
    corner: (usize, usize),
    /// The ids of the number formats that are used.
    formats: FxHashSet<usize>,
}

impl NewWorkbook {
    /// A formula gives way to its value.
    pub fn take(&mut self, book: &Book, row: &Row, changes: &Changes) -> Result<(), Error> {
        if changes.is_dropped {
            self.dropped += 1;
            return Ok(());
        }
        let (sheet, number) = (&book.sheets[row.table], row.number - self.dropped);
        let _ = write!(self.rows, "<row r=\"{number}\">");
        let mut write = |column, style: u32, kind, value: &str| {
            self.corner = (self.corner.0.max(column), number);
            self.formats.extend(book.styles.get(style as usize));
            let at = Place { row: number, column, style: style as usize, is_formula: false };
            push_cell("", at, kind, value, &mut self.rows)
        };
        let mut new = changes.all(sheet.width).peekable();
        for old in sheet.cells_of(row.number) {
            let column = usize::from(old.column);
            while let Some((column, value)) = new.next_if(|&(other, _)| other < column) {
                write(column, 0, ValueKind::Text, value)?;
            }
            match new.next_if(|&(other, _)| other == column) {
                Some((_, value)) => write(column, old.style, ValueKind::Text, value)?,
                None => write(column, old.style, old.kind, book.value(old))?,
            }
        }
        new.try_for_each(|(column, value)| write(column, 0, ValueKind::Text, value))?;
        self.rows += "</row>";
        Ok(())
    }

    pub fn finish(self, workbook: &Workbook) -> Result<Vec<u8>, Error> {
        // The old workbook's styles stay, and so does the theme that gives them their colours.
        let package = Package::open(&workbook.bytes)?;
        let related = package.relationships(&package.main)?;
        let styles = styles_with(&package.text(part_of_kind(&related, "styles"))?, &self.formats)?;
        let theme = part_of_kind(&related, "theme");
        // A theme with pictures would need those too.
        let theme =
            package.text(if package.relationships(theme)?.is_empty() { theme } else { "" })?;
        // The strict variant of the format has other names for the same things.
        let [styles, theme] = [styles, theme].map(|xml| {
            let xml = xml.replace("http://purl.oclc.org/ooxml/spreadsheetml/main", SPREADSHEET);
            xml.replace("http://purl.oclc.org/ooxml/drawingml/main", DRAWING)
        });

        let (sheet, mut corner) = (&workbook.book.sheets[0], String::new());
        push_column_letters(self.corner.0, &mut corner);
        let columns = match &sheet.widths {
            widths if widths.is_empty() => String::new(),
            widths => format!("<cols>{widths}</cols>"),
        };
        let mut xml = self.rows + "</sheetData></worksheet>";
        xml.insert_str(0, &format!(
            "{DECLARATION}<worksheet xmlns=\"{SPREADSHEET}\"><dimension ref=\"A1:{corner}{}\"/>{columns}<sheetData>",
            self.corner.1.max(1)
        ));
        let main = format!(
            "{DECLARATION}<workbook xmlns=\"{SPREADSHEET}\" xmlns:r=\"{RELATIONSHIPS}\">\
             <workbookPr date1904=\"{}\"/>\
             <sheets><sheet name=\"{}\" sheetId=\"1\" r:id=\"worksheet\"/></sheets></workbook>",
            u8::from(workbook.book.counts_from_1904),
            escaped(&sheet.name)
        );
        let mut parts = vec![
            ["styles", "styles.xml", "spreadsheetml.styles", &styles],
            ["theme", "theme/theme1.xml", "theme", &theme],
            ["worksheet", "worksheets/sheet1.xml", "spreadsheetml.worksheet", &xml],
        ];
        parts.retain(|[.., xml]| !xml.is_empty());
        Ok(pack(&main, &parts)?)
    }
}

/// A number format may hold any text, so only those in `used` keep theirs.
fn styles_with(xml: &str, used: &FxHashSet<usize>) -> Result<String, Error> {
    let mut copy = XmlCopy::new(xml);
    while let Some(tag) = copy.scanner.next_tag()? {
        match tag.name() {
            "numFmt" if !tag.number("numFmtId").is_some_and(|id| used.contains(&id)) => {
                copy.set(&tag, "formatCode", Some("General"));
            }
            // These serve conditional formats and tables, which the new workbook lacks.
            "dxfs" | "tableStyles" | "extLst" => {
                copy.scanner.skip(&tag)?;
                copy.replace_from(tag.place.start);
            }
            _ => {}
        }
    }
    Ok(copy.finish())
}

/// Each part has the kind of its relationship, its name, its content type and its XML.
fn pack(main: &str, parts: &[[&str; 4]]) -> std::io::Result<Vec<u8>> {
    let type_of = |name: &str, content_type: &str| {
        format!(
            "<Override PartName=\"/xl/{name}\" ContentType=\"{CONTENT_TYPE}.{content_type}+xml\"/>"
        )
    };
    let link = |kind: &str, target: &str| {
        format!("<Relationship Id=\"{kind}\" Type=\"{RELATIONSHIPS}/{kind}\" Target=\"{target}\"/>")
    };
    let links = |links: String| {
        format!(
            "{DECLARATION}<Relationships xmlns=\"{PACKAGE}/relationships\">{links}</Relationships>"
        )
    };
    let types: String = parts.iter().map(|[_, name, content, _]| type_of(name, content)).collect();
    let types = format!(
        "{DECLARATION}<Types xmlns=\"{PACKAGE}/content-types\">\
         <Default Extension=\"rels\" ContentType=\"application/vnd.openxmlformats-package.relationships+xml\"/>\
         <Default Extension=\"xml\" ContentType=\"application/xml\"/>{}{types}</Types>",
        type_of("workbook.xml", "spreadsheetml.sheet.main")
    );
    let mut out = PackageWriter::new();
    out.add("[Content_Types].xml", &types)?;
    out.add("_rels/.rels", &links(link("officeDocument", "xl/workbook.xml")))?;
    out.add("xl/workbook.xml", main)?;
    let related = parts.iter().map(|[kind, name, ..]| link(kind, name)).collect();
    out.add("xl/_rels/workbook.xml.rels", &links(related))?;
    parts.iter().try_for_each(|[_, name, _, xml]| out.add(&format!("xl/{name}"), xml))?;
    out.finish()
}

/// Fills `out` with the row, unless that is dropped.
pub(super) fn write_csv_row(
    row: &Row,
    changes: &Changes,
    width: usize,
    separator: u8,
    out: &mut Vec<u8>,
) {
    out.clear();
    if changes.is_dropped {
        return;
    }
    let mut new = changes.all(width).peekable();
    for column in 0..width + changes.added.len() {
        out.extend((column > 0).then_some(separator));
        let text = new.next_if(|&(other, _)| other == column).map_or(row.text(column), |new| new.1);
        // In the workbook it was text.
        let text = if may_run_as_formula(text) { &format!("'{text}") } else { text };
        write_cell(text.as_bytes(), separator, text.contains(['"', ';']), out);
    }
    out.push(b'\n');
}

/// Whether a spreadsheet would do more with a CSV cell than show it. A number with its plus is
/// harmless, and so is `="text"`.
pub(crate) fn may_run_as_formula(cell: &str) -> bool {
    let is_call = |pair: &[u8]| pair[0].is_ascii_alphanumeric() && pair[1] == b'(';
    let calls = || {
        let name = cell.find(|c: char| c.is_ascii_alphabetic());
        cell.contains(['|', '!'])
            || name.is_some_and(|at| cell.as_bytes()[at..].windows(2).any(is_call))
    };
    match cell.as_bytes() {
        [b'=', b'"', text @ .., b'"'] => text.contains(&b'"'),
        [b'=' | b'@', ..] => true,
        [b'+' | b'-', ..] => calls(),
        _ => false,
    }
}
