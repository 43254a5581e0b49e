//! Tells from its content what a file is for.

use std::path::Path;

use crate::dictionary::with_declared_encoding;
use crate::input::{Error, ReadOptions, Text};
use crate::keypad::Layout;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileKind {
    Dictionary,
    Layout,
}

impl FileKind {
    /// A bare list of words has no mark of its own, so whatever is nothing else is a dictionary.
    fn of(text: &str) -> FileKind {
        if Layout::recognises(text) { FileKind::Layout } else { FileKind::Dictionary }
    }

    pub fn name(self) -> &'static str {
        match self {
            FileKind::Dictionary => "dictionary",
            FileKind::Layout => "layout",
        }
    }
}

pub(crate) fn open(path: &Path, options: &ReadOptions) -> Result<(FileKind, Text), Error> {
    let text = Text::from_file(path, &with_declared_encoding(path, options))?;
    Ok((FileKind::of(&text.content), text))
}
