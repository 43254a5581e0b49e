//! A contact file that is held in memory, so that it can be written back with corrections.

use std::fs::File;
use std::io::{self, Read, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};

use flate2::Compression;
use flate2::bufread::{DeflateDecoder, DeflateEncoder};
use flate2::write::GzEncoder;

use super::contact::{contacts_in, read_all};
use super::contact_list::{Contact, ContactList};
use super::options::ListOptions;
use super::reader::{ListFormat, ListReader};
use super::row::{PhoneCell, Row, StoredAs};
use super::workbook::is_workbook;
use super::write::{Changes, Shape, WriteError, rewrite};
use crate::input::{Error, Progress, ReadOptions, Report};
use crate::numbers::Cleaner;

const MAX_BYTES: u64 = 256 << 20;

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
            .and_then(|mut reader| Ok((reader.format(), read_all(&mut reader, cleaner, true)?)));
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
                let contacts = contacts_in(&text, phone, &self.options.cleaner);
                let (inputs, edits): (Vec<_>, Vec<_>) = (index..)
                    .zip(contacts)
                    .map(|(place, (input, contact))| (input, edit(place, contact)))
                    .unzip();
                index += inputs.len();
                if edits.iter().all(|edit| matches!(edit, Edit::Keep)) {
                    continue;
                }
                let edited = edited(&text, &inputs, &edits);
                if row.stored_as(phone.cell) != StoredAs::Formula {
                    changes.is_dropped = self.format == ListFormat::List && edited.is_empty();
                    changes.replace(phone.cell, &edited);
                } else if self.numbers(&edited, phone) != self.numbers(&text, phone) {
                    let cause =
                        "this number is the result of a formula; change it in a spreadsheet";
                    return Err(Error::invalid(cause).at_line(row.line).in_file(&self.path).into());
                }
            }
            Ok(())
        };
        rewrite(&mut reader, Shape::Same, &mut out, &mut edit_row).map_err(
            |error| match error {
                WriteError::Input(error) => error,
                WriteError::Output(error) => error.into(),
            },
        )?;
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

/// A removed number takes the separator before it along, or after it if it was the first.
fn edited(text: &str, inputs: &[Range<usize>], edits: &[Edit]) -> String {
    let (mut out, mut done, mut is_first) = (String::new(), 0, true);
    for (input, edit) in inputs.iter().zip(edits) {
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
