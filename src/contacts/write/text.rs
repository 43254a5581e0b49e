//! A changed row of a plain list, a CSV file or a vCard file.

use std::borrow::Cow;

use super::changes::Changes;
use crate::contacts::csv::NO_SEPARATOR;
use crate::contacts::row::Row;
use crate::contacts::text_format::TextFormat;
use crate::contacts::vcard::is_tel_uri;
use crate::input::{Encoding, Error, Hint, excerpt};

/// Fills `out` with the row. Until then it holds what was written for the row before.
pub(super) fn write_row(
    format: &TextFormat,
    row: &Row,
    changes: &Changes,
    out: &mut Vec<u8>,
) -> Result<(), Error> {
    let lacks_ending = out.last().is_some_and(|last| !b"\r\n".contains(last));
    out.clear();
    if changes.is_dropped {
        // A card that was glued to the one before it holds that one's line break.
        let breaks = row.stored.iter().skip_while(|byte| !b"\r\n".contains(byte));
        out.extend(breaks.take_while(|byte| lacks_ending && b"\r\n".contains(byte)));
        return Ok(());
    }
    let mut copier = Copier { row, done: 0, out };
    match format {
        TextFormat::List => write_line(&mut copier, changes)?,
        TextFormat::Csv(parser, columns) => {
            write_csv(&mut copier, changes, parser.separator, columns.titles.len())?
        }
        TextFormat::Cards(_) => write_card(&mut copier, changes)?,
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
            copier.skip(&row.cells[0].stored());
            copier.out.extend_from_slice(&encode_cell(row, 0, value)?);
        }
        None => copier.copy_to(row.cells[0].stored().end),
    }
    write_added(copier, changes, b',', false)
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
        if separator == NO_SEPARATOR && changes.added().len() > 0 { b',' } else { separator };
    let is_quoted = |cell: usize| {
        row.cells.get(cell).is_some_and(|cell| row.stored[cell.stored()].starts_with(b"\""))
    };
    let mut written_width = row.width().min(width);
    let end = row.cells[written_width - 1].stored().end;
    for (cell, value) in changes.cells() {
        match row.cells.get(cell) {
            Some(old) => copier.skip(&old.stored()),
            None => {
                copier.copy_to(end);
                copier.out.resize(copier.out.len() + cell + 1 - written_width, separator);
                written_width = cell + 1;
            }
        }
        let value = encode_cell(row, cell, value)?;
        // A quote inside a bare cell, as in `="+7903…"`, was harmless before and stays so.
        let has_new_quote = value.contains(&b'"') && !row.value(cell).contains(&b'"');
        write_cell(&value, separator, is_quoted(cell) || has_new_quote, copier.out);
    }
    if changes.added().len() > 0 {
        copier.copy_to(end);
        copier.out.resize(copier.out.len() + width - written_width, separator);
        write_added(copier, changes, separator, (0..row.width()).all(is_quoted))?;
    }
    Ok(())
}

fn write_added(
    copier: &mut Copier,
    changes: &Changes,
    separator: u8,
    quotes_all: bool,
) -> Result<(), Error> {
    for value in changes.added() {
        copier.out.push(separator);
        // Where the list separator is a semicolon, Excel splits a bare cell there.
        let is_quoted = quotes_all || value.contains(['"', ';']);
        write_cell(
            &encode(copier.row.encoding, value, copier.row)?,
            separator,
            is_quoted,
            copier.out,
        );
    }
    Ok(())
}

pub(super) fn write_cell(value: &[u8], separator: u8, is_quoted: bool, out: &mut Vec<u8>) {
    if !is_quoted
        && !value.starts_with(b"\"")
        && !value.iter().any(|&byte| byte == separator || matches!(byte, b'\n' | b'\r'))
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
fn write_card(copier: &mut Copier, changes: &Changes) -> Result<(), Error> {
    let row = copier.row;
    for (cell, value) in changes.cells() {
        let (property, stored) = (&row.properties[cell], &row.cells[cell].stored());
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
            copier.out.extend(quoted_printable::encode_binary(encode(
                property.charset,
                &value,
                row,
            )?));
        } else {
            copier.out.extend_from_slice(&encode(
                property.charset,
                &value.replace('\n', "\\n"),
                row,
            )?);
        }
    }
    Ok(())
}

fn encode<'a>(encoding: Encoding, text: &'a str, row: &Row) -> Result<Cow<'a, [u8]>, Error> {
    encoding.try_encode(text).ok_or_else(|| {
        let cause =
            format!("{} cannot be written in {encoding}; save the file as UTF-8", excerpt(text));
        Error::invalid(cause).at_line(row.line)
    })
}

/// A cell's new value in the file's encoding. Damaged bytes around the number stay as they were.
fn encode_cell<'a>(row: &Row, cell: usize, value: &'a str) -> Result<Cow<'a, [u8]>, Error> {
    if value.is_ascii() {
        return Ok(value.as_bytes().into());
    }
    // Some encodings have two spellings for one character, and the old one must stay.
    if row.encoding.try_encode(&row.text(cell)).is_some_and(|old| *old == *row.value(cell)) {
        return encode(row.encoding, value, row);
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
