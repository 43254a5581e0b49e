//! Writes the XML of a workbook's parts.

use std::fmt::Write;

use crate::contacts::workbook::MAX_COLUMNS;
use crate::contacts::workbook::reference::push_column_letters;
use crate::contacts::workbook::sheet::{Place, ValueKind};
use crate::contacts::workbook::xml::{Scanner, Tag};
use crate::input::Error;

/// A copy of some XML, which is changed as it is scanned.
pub(super) struct XmlCopy<'x> {
    xml: &'x str,
    pub scanner: Scanner<'x>,
    out: String,
    copied: usize,
}

impl<'x> XmlCopy<'x> {
    pub fn new(xml: &'x str) -> Self {
        Self { xml, scanner: Scanner::new(xml), out: String::with_capacity(xml.len()), copied: 0 }
    }

    /// Copies up to `place`, so that new text can be added there.
    pub fn insert_at(&mut self, place: usize) -> &mut String {
        self.out += &self.xml[self.copied..place];
        self.copied = place;
        &mut self.out
    }

    /// The same, and leaves out all from `place` to the scanner's position.
    pub fn replace_from(&mut self, place: usize) -> &mut String {
        self.insert_at(place);
        self.copied = self.scanner.position();
        &mut self.out
    }

    /// Sets an attribute of the tag that was just scanned, or removes it with `None`.
    pub fn set(&mut self, tag: &Tag, name: &str, value: Option<&str>) {
        let out = self.replace_from(tag.place.start);
        out.extend(["<", tag.prefix(), tag.name()]);
        let kept = tag.attributes().filter(|(other, _)| *other != name);
        for (name, value) in kept.chain(value.map(|value| (name, value.into()))) {
            let quote = if value.contains('"') { "'" } else { "\"" };
            out.extend([" ", name, "=", quote, &value, quote]);
        }
        out.push_str(if tag.is_empty { "/>" } else { ">" });
    }

    pub fn finish(self) -> String {
        self.out + &self.xml[self.copied..]
    }
}

/// `prefix` is that of the sheet's other tags. Text is an inline string, which is text whatever it
/// holds and needs no shared strings.
pub(super) fn push_cell(
    prefix: &str,
    at: Place,
    kind: ValueKind,
    value: &str,
    out: &mut String,
) -> Result<(), Error> {
    let Place { row, column, style, .. } = at;
    if column >= MAX_COLUMNS {
        return Err(Error::too_large("the sheet has no room for more columns"));
    }
    out.extend(["<", prefix, "c r=\""]);
    push_column_letters(column, out);
    let _ = if style == 0 { write!(out, "{row}\"") } else { write!(out, "{row}\" s=\"{style}\"") };
    let kind = match kind {
        _ if value.is_empty() => {
            out.push_str("/>");
            return Ok(());
        }
        ValueKind::Text => "inlineStr",
        ValueKind::Number => "n",
        ValueKind::Boolean => "b",
        ValueKind::Error => "e",
        ValueKind::Date => "d",
    };
    out.extend([" t=\"", kind, "\"><", prefix]);
    if kind == "inlineStr" {
        let spaces = if value.trim() == value { "" } else { " xml:space=\"preserve\"" };
        out.extend(["is><", prefix, "t", spaces, ">"]);
        push_escaped(value, false, out);
        out.extend(["</", prefix, "t></", prefix, "is></", prefix, "c>"]);
    } else {
        out.push_str("v>");
        push_escaped(value, false, out);
        out.extend(["</", prefix, "v></", prefix, "c>"]);
    }
    Ok(())
}

/// As the value of an attribute.
pub(super) fn escaped(text: &str) -> String {
    let mut out = String::new();
    push_escaped(text, true, &mut out);
    out
}

fn push_escaped(text: &str, is_attribute: bool, out: &mut String) {
    let looks_escaped = |rest: &str| match rest.as_bytes() {
        [b'_', b'x', a, b, c, d, b'_', ..] => {
            [a, b, c, d].iter().all(|digit| digit.is_ascii_hexdigit())
        }
        _ => false,
    };
    for (at, c) in text.char_indices() {
        match c {
            '&' => out.push_str("&amp;"),
            '<' => out.push_str("&lt;"),
            '>' => out.push_str("&gt;"),
            '"' => out.push_str("&quot;"),
            '\n' | '\t' if !is_attribute => out.push(c),
            '_' if !looks_escaped(&text[at..]) => out.push(c),
            // XML has no way to write these, so Office has one of its own.
            '\0'..='\x1f' | '_' | '\u{fffe}' | '\u{ffff}' => {
                _ = write!(out, "_x{:04X}_", u32::from(c))
            }
            _ => out.push(c),
        }
    }
}
