//! Tells from its content what a file is for, so that `check` and the screen can open any.

mod kind;

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;

pub(crate) use kind::FileKind;

use crate::contacts::is_workbook;
use crate::dictionary::{Pack, read_text};
use crate::input::{ByteLines, Error, ErrorKind, ReadOptions, Text};

pub(crate) fn open(path: &Path, options: &ReadOptions) -> Result<(FileKind, Text), Error> {
    let text = read_text(path, options)?;
    Ok((FileKind::of(head(&text.content)), text))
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

/// Enough to tell by, and little enough that one endless line costs nothing.
fn head(text: &str) -> &str {
    const HEAD_BYTES: usize = 128 << 10;
    (0..=HEAD_BYTES).rev().find_map(|end| text.get(..end.min(text.len()))).unwrap_or(text)
}
