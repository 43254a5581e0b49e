//! Reads a whole list into memory for the panel, and writes its file back with corrections.

use std::fs::File;
use std::io::{self, Read, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};

use flate2::Compression;
use flate2::bufread::{DeflateDecoder, DeflateEncoder};
use flate2::write::GzEncoder;

use super::contact_list::{Contact, ContactList, MAX_ROW_CHARS, Place};
use super::options::ListOptions;
use super::reader::{ListFormat, ListReader};
use super::row::{Changes, PhoneCell, Row, StoredAs, TextKind, phones, push_words};
use super::workbook::is_workbook;
use super::write::{Shape, rewrite};
use crate::input::{Encoding, Error, Progress, ReadOptions, Report, grouped};
use crate::numbers::{Cleaner, GuessCause, Invalid, Number, Piece, RowDoubt, name_beside};

const MAX_BYTES: u64 = 256 << 20;
const MAX_CONTACTS: usize = 1_000_000;
const MAX_TEXT_BYTES: usize = 1 << 30;

/// The file as it was opened, and how it was read then.
pub(crate) struct ContactFile {
    path: PathBuf,
    /// Deflated, since its contacts are in memory too.
    packed: Vec<u8>,
    options: ListOptions,
    format: ListFormat,
}

/// What becomes of one number.
pub(crate) enum Edit {
    Keep,
    /// This text takes the place of the contact's input.
    Replace(String),
    /// The rest of its row stays. A line of a plain list goes with its last number.
    Remove,
}

impl ContactList {
    /// Reads a paste.
    pub fn parse(text: &str, cleaner: &Cleaner) -> Result<(Self, Report), Error> {
        let mut options = ListOptions::new(cleaner.clone());
        options.encoding = Some(Encoding::default());
        let name = Path::new("the paste");
        read_all(&mut ListReader::new(Box::new(text.as_bytes()), name, &options)?, false)
    }
}

impl ContactFile {
    pub fn open(
        path: &Path,
        cleaner: &Cleaner,
        options: &ReadOptions,
    ) -> Result<(Self, ContactList, Report), Error> {
        let bytes = read_whole(path).map_err(|error| error.in_file(path))?;
        let mut list = ListOptions { is_for_rewriting: true, ..ListOptions::new(cleaner.clone()) };
        (list.encoding, list.progress) = (options.encoding, options.progress.clone());
        // A workbook is read whole at the start, and reports its own progress.
        let progress = options.progress.stage(0.0, if is_workbook(&bytes) { 0.0 } else { 1.0 });
        let source = Watched { rest: &bytes, length: bytes.len(), progress: &progress };
        let read = ListReader::new(Box::new(source), path, &list)
            .and_then(|mut reader| Ok((reader.format(), read_all(&mut reader, true)?)));
        options.progress.advance(1, 1)?;
        let (format, (contacts, report)) = read?;
        list.progress = Progress::default();
        let mut packed = Vec::new();
        DeflateEncoder::new(&bytes[..], Compression::fast()).read_to_end(&mut packed)?;
        Ok((Self { path: path.to_owned(), packed, options: list, format }, contacts, report))
    }

    /// The file as it was when it was opened.
    pub fn bytes(&self) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        DeflateDecoder::new(&self.packed[..]).read_to_end(&mut bytes).map(|_| bytes)
    }

    /// Of workbooks, only `.xlsx` can be written.
    pub fn is_writable(&self) -> bool {
        self.format != ListFormat::OtherWorkbook
    }

    /// The whole file, with each number as `edit` decides by its place in the list and its contact.
    pub fn rewritten(
        &self,
        edit: &mut dyn FnMut(usize, Contact<'_>) -> Edit,
    ) -> Result<Vec<u8>, Error> {
        let mut reader =
            ListReader::new(Box::new(io::Cursor::new(self.bytes()?)), &self.path, &self.options)?;
        let (mut out, mut index) = (Vec::new(), 0);
        let mut edit_row = |_: &ListReader, row: &Row, changes: &mut Changes| {
            for phone in &row.phones {
                let text = row.text(phone.cell);
                let mut edits = Vec::new();
                for (input, contact) in contacts_in(text, phone, &self.options.cleaner) {
                    edits.push((input, edit(index, contact)));
                    index += 1;
                }
                if edits.iter().all(|(_, edit)| matches!(edit, Edit::Keep)) {
                    continue;
                }
                let edited = edited(text, &edits);
                let obstacle = match row.stored_as(phone.cell) {
                    StoredAs::Formula => "this number is the result of a formula",
                    StoredAs::PartlyStruck => "a part of this cell is struck out",
                    StoredAs::Text | StoredAs::Number => {
                        changes.is_dropped = self.format == ListFormat::List && edited.is_empty();
                        changes.replace(phone.cell, &edited);
                        continue;
                    }
                };
                if self.numbers(&edited, phone) != self.numbers(text, phone) {
                    let cause = format!("{obstacle}; change it in a spreadsheet");
                    return Err(Error::invalid(cause).at_line(row.line).in_file(&self.path).into());
                }
            }
            Ok(())
        };
        // Writing to memory cannot fail, so any error is the input's.
        rewrite(&mut reader, Shape::Same, &mut out, &mut edit_row)
            .map_err(|error| error.downcast().unwrap_or_else(Error::invalid))?;
        if !reader.is_gzip() {
            return Ok(out);
        }
        let mut packer = GzEncoder::new(Vec::new(), Compression::default());
        packer.write_all(&out)?;
        Ok(packer.finish()?)
    }

    /// Equal for two texts that only write the same numbers differently.
    fn numbers(&self, text: &str, phone: &PhoneCell) -> Vec<Option<(u64, u64)>> {
        let mut numbers = Vec::new();
        phone.split(&self.options.cleaner, text, &mut |piece| {
            numbers.push(piece.result.ok().map(|number| number.identity()));
        });
        numbers
    }
}

/// The numbers of one cell or line as the panel lists them, each with its place in `text`.
/// A line's name is taken out of its numbers' inputs, while a cell's labels stay with them.
fn contacts_in<'t>(
    text: &'t str,
    phone: &PhoneCell,
    cleaner: &Cleaner,
) -> Vec<(Range<usize>, Contact<'t>)> {
    let mut pieces: Vec<Piece> = Vec::new();
    phone.split(cleaner, text, &mut |piece| pieces.push(piece));
    let is_named =
        phone.kind == TextKind::Line && pieces.iter().any(|piece| piece.range != piece.input);
    let name = is_named.then(|| name_beside(text, &pieces)).flatten();
    let reading = |result: &Result<Number, Invalid>| {
        result.as_ref().ok().map(|number| (number.identity(), number.is_guessed()))
    };
    let contact = |piece: &Piece| {
        let mut context = phone.context;
        let guess = piece.result.as_ref().ok().and_then(Number::guess);
        if guess.is_some_and(|guess| guess.cause == GuessCause::AfterPause) {
            context.doubt = Some(RowDoubt::AfterPause);
        }
        // A number in a link, or one that a word beside it spoils, needs its surroundings.
        let alone = || cleaner.clean_with(&text[piece.range.clone()], context);
        let stands_alone = name.is_some() && reading(&alone()) == reading(&piece.result);
        let range = if stands_alone { piece.range.clone() } else { piece.input.clone() };
        let (input, is_dial_string) = (&text[range.clone()], phone.kind == TextKind::DialString);
        (range, Contact { input, name, context, is_dial_string, ..Contact::default() })
    };
    pieces.iter().map(contact).collect()
}

fn read_all(reader: &mut ListReader, keeps_places: bool) -> Result<(ContactList, Report), Error> {
    let (mut list, mut rows) = (ContactList::default(), Vec::new());
    let (mut name, mut cells) = (String::new(), String::new());
    while reader.read(&mut rows)? {
        for (row, phone) in phones(&rows) {
            let text = row.text(phone.cell);
            reader.write_name(row, phone.cell, &mut name);
            write_other_cells(row, phone.cell, &mut cells);
            for (_, contact) in contacts_in(text, phone, &reader.options.cleaner) {
                let shown = match reader.format() {
                    ListFormat::List if contact.name.is_some() => text.trim(),
                    _ => &cells,
                };
                let place = Place { line: phone.line, row_line: row.line, row: shown };
                list.push(Contact {
                    name: contact.name.or(Some(&name)),
                    column: reader.tables[row.table].titles.get(phone.cell).map(String::as_str),
                    place: keeps_places.then_some(place),
                    ..contact
                });
            }
            if list.len() > MAX_CONTACTS || list.text_bytes() > MAX_TEXT_BYTES {
                let most = grouped(MAX_CONTACTS);
                let cause = format!(
                    "has more than the panel's limit of {most} numbers or 1 GiB of text; `ninekey clean` has no limit"
                );
                return Err(Error::too_large(cause).in_file(&reader.name));
            }
        }
    }
    let report = Report { entries: list.len(), ..reader.finish()? };
    Ok((list, report))
}

fn write_other_cells(row: &Row, own: usize, out: &mut String) {
    out.clear();
    for text in (0..row.width()).filter(|&cell| cell != own).map(|cell| row.text(cell)) {
        if out.len() > 2 * MAX_ROW_CHARS {
            break;
        } else if !text.trim_ascii().is_empty() {
            *out += if out.is_empty() { "" } else { " ·" };
            push_words(text, out);
        }
    }
}

/// A removed number takes the separator before it along, or after it if it was the first.
fn edited(text: &str, edits: &[(Range<usize>, Edit)]) -> String {
    let (mut out, mut done, mut is_first) = (String::new(), 0, true);
    for (input, edit) in edits {
        let gap = &text[done..input.start];
        if done == 0 || !is_first && !matches!(edit, Edit::Remove) {
            out += gap;
        }
        match edit {
            Edit::Keep => out += &text[input.clone()],
            Edit::Replace(new) => out += new,
            Edit::Remove => {}
        }
        is_first &= matches!(edit, Edit::Remove);
        done = input.end;
    }
    if is_first { String::new() } else { out + &text[done..] }
}

fn read_whole(path: &Path) -> Result<Vec<u8>, Error> {
    let (file, mut bytes) = (File::open(path)?, Vec::new());
    if file.metadata()?.len() > MAX_BYTES
        || file.take(MAX_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_BYTES
    {
        let limit = MAX_BYTES >> 20;
        return Err(Error::too_large(format_args!(
            "is larger than the panel's limit of {limit} MiB; `ninekey clean` has no limit"
        )));
    }
    Ok(bytes)
}

/// Bytes whose reading shows as progress, and ends when that is cancelled.
struct Watched<'a> {
    rest: &'a [u8],
    length: usize,
    progress: &'a Progress,
}

impl Read for Watched<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.progress.advance(self.length - self.rest.len(), self.length) {
            Ok(()) => self.rest.read(buffer),
            // The caller asks the progress again, and so reports the cancel itself.
            Err(_) => Ok(0),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::Patterns;

    /// The file with its first number removed and its third one corrected.
    fn corrected(text: &str) -> String {
        let folder = tempfile::tempdir().unwrap();
        let (path, cleaner) = (folder.path().join("file"), Cleaner::new(Patterns::builtin(), None));
        std::fs::write(&path, text).unwrap();
        let (file, ..) = ContactFile::open(&path, &cleaner, &ReadOptions::default()).unwrap();
        let mut edit = |index, _: Contact| match index {
            0 => Edit::Remove,
            2 => Edit::Replace("+44 20 7946 0123 ext. 5".into()),
            _ => Edit::Keep,
        };
        String::from_utf8(file.rewritten(&mut edit).unwrap()).unwrap()
    }

    #[test]
    fn only_the_edited_numbers_change() {
        for (before, after) in [
            (
                "Name,Phone\r\nAnn,\"+447400123456, +447400123457\"\r\nBo,+44 20\r\n",
                "Name,Phone\r\nAnn,\"+447400123457\"\r\nBo,+44 20 7946 0123 ext. 5\r\n",
            ),
            (
                "Ann +447400123456\nBo: +447400123457, +447400123458 (work)\n",
                "Bo: +447400123457, +44 20 7946 0123 ext. 5 (work)\n",
            ),
            (
                "BEGIN:VCARD\nTEL:+44740\n 0123456\nTEL:112\nTEL;VALUE=uri:tel:+44\nEND:VCARD\n",
                "BEGIN:VCARD\nTEL:112\nTEL;VALUE=uri:tel:+44-20-7946-0123;ext=5\nEND:VCARD\n",
            ),
        ] {
            assert_eq!(corrected(before), after);
        }
    }
}
