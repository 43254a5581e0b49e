//! Tells from its content what a file is for, so that `check` and the screen can open any.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;

use crate::contacts::{is_number_list, is_workbook};
use crate::dictionary::{Pack, read_text};
use crate::input::{ByteLines, Error, ErrorKind, ReadOptions, Text};
use crate::keypad::{Layout, first_bytes};
use crate::numbers::is_pattern_file;

/// Enough to tell a text by, and little enough that one endless line costs nothing.
const HEAD_BYTES: usize = 128 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileKind {
    Dictionary,
    Layout,
    Pack,
    Patterns,
    /// A contact file or a list of phone numbers.
    Numbers,
}

impl FileKind {
    /// A bare list of words has no mark of its own, so whatever is nothing else is a dictionary.
    fn of(text: &str) -> FileKind {
        if Layout::recognises(text) {
            FileKind::Layout
        } else if is_pattern_file(text) {
            FileKind::Patterns
        } else if is_number_list(text) {
            FileKind::Numbers
        } else {
            FileKind::Dictionary
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            FileKind::Dictionary => "dictionary",
            FileKind::Layout => "layout",
            FileKind::Pack => "language pack",
            FileKind::Patterns => "pattern file",
            FileKind::Numbers => "list of phone numbers",
        }
    }
}

pub(crate) fn open(path: &Path, options: &ReadOptions) -> Result<(FileKind, Text), Error> {
    let text = read_text(path, options)?;
    Ok((FileKind::of(first_bytes(&text.content, HEAD_BYTES)), text))
}

/// The kind by the file's first lines, which takes about a millisecond at any size.
pub(crate) fn glance(path: &Path) -> Result<FileKind, Error> {
    let named = |error| Error::from(error).in_file(path);
    let mut file = BufReader::new(File::open(path).map_err(named)?);
    if is_workbook(file.fill_buf().map_err(named)?) {
        return Ok(FileKind::Numbers);
    }
    if Pack::recognises(path, file.fill_buf().map_err(named)?) {
        return Ok(FileKind::Pack);
    }
    match ByteLines::new(Box::new(file), path, None)?.next_text() {
        // Only JSON has such lines, and nearly always a dictionary's.
        Err(error) if error.kind() == ErrorKind::TooLarge => Ok(FileKind::Dictionary),
        lines => Ok(FileKind::of(&lines?.unwrap_or_default().1)),
    }
}
