//! A changed row of a plain list, a CSV file or a vCard file.

use std::borrow::Cow;

use super::Changes;
use crate::contacts::csv::NO_SEPARATOR;
use crate::contacts::form::Form;
use crate::contacts::row::Row;
use crate::contacts::vcard::is_tel_uri;
use crate::input::{Encoding, Error, Hint};

pub(super) fn write_row(
    form: &Form,
    row: &Row,
    changes: &Changes,
    out: &mut Vec<u8>,
) -> Result<(), Error> {
    let mut copier = Copier { row, done: 0, out };
    match form {
        Form::List => write_line(&mut copier, changes)?,
        Form::Csv(parser, columns) => {
            write_csv(&mut copier, changes, parser.separator, columns.titles.len())?
        }
        Form::Cards(_) => write_card(&mut copier, changes),
    }
    copier.copy_to(row.stored.len());
    Ok(())
}

/// Copies the stored bytes between the changes.
struct Copier<'a> {
    row: &'a Row,
    done: usize,
    out: &'a mut Vec<u8>,
}

impl Copier<'_> {
    fn copy_to(&mut self, end: usize) {
        self.out.extend_from_slice(&self.row.stored[self.done..end]);
        self.done = end;
    }

    /// Copies up to these bytes and passes over them, so that others can be written instead.
    fn skip(&mut self, stored: &std::ops::Range<usize>) {
        self.copy_to(stored.start);
        self.done = stored.end;
    }
}

fn write_line(copier: &mut Copier, changes: &Changes) -> Result<(), Error> {
    let row = copier.row;
    match changes.cells().next() {
        Some((_, value)) => {
            copier.skip(&row.cells[0].stored);
            copier.out.extend_from_slice(&encoded(row, 0, value)?);
        }
        None => copier.copy_to(row.cells[0].stored.end),
    }
    write_added(copier, changes, b',', false);
    Ok(())
}

/// The new columns come right after the header's `width`, whatever the row's own.
fn write_csv(
    copier: &mut Copier,
    changes: &Changes,
    separator: u8,
    width: usize,
) -> Result<(), Error> {
    let row = copier.row;
    let separator =
        if separator == NO_SEPARATOR && !changes.added.is_empty() { b',' } else { separator };
    let is_quoted = |cell: usize| {
        row.cells.get(cell).is_some_and(|cell| row.stored[cell.stored.clone()].starts_with(b"\""))
    };
    let mut written_width = row.width().min(width);
    let end = row.cells[written_width - 1].stored.end;
    for (cell, value) in changes.cells() {
        match row.cells.get(cell) {
            Some(old) => copier.skip(&old.stored),
            None => {
                copier.copy_to(end);
                copier.out.resize(copier.out.len() + cell + 1 - written_width, separator);
                written_width = cell + 1;
            }
        }
        let value = encoded(row, cell, value)?;
        // A quote inside a bare cell, as in `="+7903…"`, was harmless before and stays so.
        let has_new_quote = value.contains(&b'"') && !row.value(cell).contains(&b'"');
        write_cell(&value, separator, is_quoted(cell) || has_new_quote, copier.out);
    }
    if !changes.added.is_empty() {
        copier.copy_to(end);
        copier.out.resize(copier.out.len() + width - written_width, separator);
        write_added(copier, changes, separator, (0..row.width()).all(is_quoted));
    }
    Ok(())
}

fn write_added(copier: &mut Copier, changes: &Changes, separator: u8, quotes_all: bool) {
    for value in changes.added() {
        copier.out.push(separator);
        // Where the list separator is a semicolon, Excel splits a bare cell there.
        let is_quoted = quotes_all || value.contains(['"', ';']);
        write_cell(&copier.row.encoding.encode(value), separator, is_quoted, copier.out);
    }
}

fn write_cell(value: &[u8], separator: u8, is_quoted: bool, out: &mut Vec<u8>) {
    if !is_quoted
        && !value.starts_with(b"\"")
        && memchr::memchr3(separator, b'\n', b'\r', value).is_none()
    {
        return out.extend_from_slice(value);
    }
    out.push(b'"');
    for piece in value.split_inclusive(|&byte| byte == b'"') {
        out.extend_from_slice(piece);
        out.extend(piece.ends_with(b"\"").then_some(b'"'));
    }
    out.push(b'"');
}

/// A number that is replaced by nothing takes its whole property with it.
fn write_card(copier: &mut Copier, changes: &Changes) {
    let row = copier.row;
    for (cell, value) in changes.cells() {
        let (property, stored) = (&row.properties[cell], &row.cells[cell].stored);
        if value.is_empty() {
            copier.skip(&property.lines);
            continue;
        }
        copier.skip(stored);
        let mut value = value.replace('\\', "\\\\");
        if is_tel_uri(&row.text(cell)) && !is_tel_uri(&value) {
            value = format!("tel:{}", value.replace(" ext. ", ";ext=").replace(' ', "-"));
        }
        // Writers differ on whether a number's commas are escaped, so the old value decides.
        if row.stored[stored.clone()].contains(&b'\\') {
            value = value.replace(',', "\\,").replace(';', "\\;");
        }
        if property.is_quoted_printable {
            copier.out.extend(quoted_printable::encode_binary(property.charset.encode(&value)));
        } else {
            copier.out.extend_from_slice(&property.charset.encode(&value.replace('\n', "\\n")));
        }
    }
}

/// A cell's new value in the file's encoding. Damaged bytes around the number stay as they were.
fn encoded<'a>(row: &Row, cell: usize, value: &'a str) -> Result<Cow<'a, [u8]>, Error> {
    if value.is_ascii() {
        return Ok(value.as_bytes().into());
    }
    if !value.contains(char::REPLACEMENT_CHARACTER) {
        return Ok(row.encoding.encode(value));
    }
    if row.encoding != Encoding::default() {
        let cause = format!("some bytes beside a number are not {}", row.encoding);
        return Err(Error::invalid(cause).with_hint(Hint::OtherEncoding).at_line(row.line));
    }
    const REPLACEMENT: &[u8] = "\u{fffd}".as_bytes();
    let mut originals = row.value(cell).utf8_chunks().flat_map(|chunk| {
        let real = chunk.valid().matches(char::REPLACEMENT_CHARACTER).map(str::as_bytes);
        real.chain([chunk.invalid()]).filter(|bytes| !bytes.is_empty())
    });
    let mut pieces = value.split(char::REPLACEMENT_CHARACTER).map(str::as_bytes);
    let mut bytes = pieces.next().unwrap_or_default().to_vec();
    for piece in pieces {
        bytes.extend([originals.next().unwrap_or(REPLACEMENT), piece].concat());
    }
    Ok(bytes.into())
}
