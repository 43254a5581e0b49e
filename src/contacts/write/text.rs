//! A changed row of a plain list, a CSV file or a vCard file.

use std::borrow::Cow;
use std::ops::Range;

use crate::contacts::csv::NO_SEPARATOR;
use crate::contacts::row::{Changes, Row};
use crate::contacts::text_format::TextFormat;
use crate::contacts::vcard::is_tel_uri;
use crate::input::{Encoding, Error, Hint, excerpt};

/// Fills `out` with the row. Until then it holds what was written for the row before.
pub(super) fn write_row(
    format: &TextFormat,
    width: usize,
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
    let mut copy = RowCopy { row, done: 0, out };
    match format {
        TextFormat::List => copy.write_line(changes)?,
        TextFormat::Csv(parser) => copy.write_csv(changes, parser.separator, width)?,
        TextFormat::Cards(_) => copy.write_card(changes)?,
    }
    copy.copy_to(row.stored.len());
    Ok(())
}

/// Copies the stored bytes between the changes.
struct RowCopy<'a> {
    row: &'a Row,
    done: usize,
    out: &'a mut Vec<u8>,
}

impl RowCopy<'_> {
    fn copy_to(&mut self, end: usize) {
        self.out.extend_from_slice(&self.row.stored[self.done..end]);
        self.done = end;
    }

    /// Copies up to these bytes and passes over them, so that others can be written instead.
    fn skip(&mut self, stored: Range<usize>) {
        self.copy_to(stored.start);
        self.done = stored.end;
    }

    fn write_line(&mut self, changes: &Changes) -> Result<(), Error> {
        if let Some((_, value)) = changes.cells.first() {
            self.skip(self.row.place(0));
            self.out.extend_from_slice(&encode_cell(self.row, 0, value)?);
        }
        self.copy_to(self.row.place(0).end);
        self.write_added(changes, b',', false)
    }

    /// The new columns come right after the header's `width`, whatever the row's own.
    fn write_csv(&mut self, changes: &Changes, separator: u8, width: usize) -> Result<(), Error> {
        let (row, adds) = (self.row, !changes.added.is_empty());
        let separator = if separator == NO_SEPARATOR && adds { b',' } else { separator };
        let is_quoted =
            |cell| cell < row.width() && matches!(row.stored[row.place(cell)], [b'"', ..]);
        let mut written_width = row.width().min(width);
        let end = row.place(written_width - 1).end;
        for &(cell, ref value) in &changes.cells {
            if cell < row.width() {
                self.skip(row.place(cell));
            } else {
                self.copy_to(end);
                self.out.resize(self.out.len() + cell + 1 - written_width, separator);
                written_width = cell + 1;
            }
            // Nearly every value is a plus and digits, which need no encoding and no quotes.
            if let [b'+', digits @ ..] = value.as_bytes()
                && digits.iter().all(u8::is_ascii_digit)
                && !is_quoted(cell)
            {
                self.out.extend_from_slice(value.as_bytes());
                continue;
            }
            let value = encode_cell(row, cell, value)?;
            // A quote inside a bare cell, as in `="+7903…"`, was harmless before and stays so.
            let has_new_quote = value.contains(&b'"') && !row.text(cell).contains('"');
            write_cell(&value, separator, is_quoted(cell) || has_new_quote, self.out);
        }
        if adds {
            self.copy_to(end);
            self.out.resize(self.out.len() + width - written_width, separator);
            self.write_added(changes, separator, (0..row.width()).all(is_quoted))?;
        }
        Ok(())
    }

    fn write_added(&mut self, changes: &Changes, separator: u8, quotes: bool) -> Result<(), Error> {
        for value in &changes.added {
            self.out.push(separator);
            // Where the list separator is a semicolon, Excel splits a bare cell there.
            let is_quoted = quotes || value.contains(['"', ';']);
            write_cell(
                &encode(self.row.encoding, value, self.row)?,
                separator,
                is_quoted,
                self.out,
            );
        }
        Ok(())
    }

    /// A number that is replaced by nothing takes its whole property with it.
    fn write_card(&mut self, changes: &Changes) -> Result<(), Error> {
        let row = self.row;
        for &(cell, ref value) in &changes.cells {
            let property = &row.properties[cell];
            self.skip(if value.is_empty() { property.lines.clone() } else { row.place(cell) });
            if value.is_empty() {
                continue;
            }
            let mut value = value.replace('\\', "\\\\");
            if is_tel_uri(row.text(cell)) && !is_tel_uri(&value) {
                value = format!("tel:{}", value.replace(" ext. ", ";ext=").replace(' ', "-"));
            }
            // Writers differ on whether a number's commas are escaped, so the old value decides.
            if row.stored[row.place(cell)].contains(&b'\\') {
                value = value.replace(',', "\\,").replace(';', "\\;");
            }
            self.out.extend(match property.is_quoted_printable {
                true => quoted_printable::encode_binary(encode(property.charset, &value, row)?),
                false => encode(property.charset, &value.replace('\n', "\\n"), row)?.into_owned(),
            });
        }
        Ok(())
    }
}

pub(super) fn write_cell(value: &[u8], separator: u8, is_quoted: bool, out: &mut Vec<u8>) {
    if !is_quoted
        && value.first() != Some(&b'"')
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
    let old = if cell < row.width() { &row.stored[row.place(cell)] } else { &[] };
    if row.encoding.try_encode(&row.encoding.decode(old)).is_some_and(|again| *again == *old) {
        return encode(row.encoding, value, row);
    }
    if row.encoding != Encoding::default() {
        let cause = format!("some bytes beside a number are not {}", row.encoding);
        return Err(Error::invalid(cause).with_hint(Hint::OtherEncoding).at_line(row.line));
    }
    const REPLACEMENT: &[u8] = "\u{fffd}".as_bytes();
    let mut originals = old.utf8_chunks().flat_map(|chunk| {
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
