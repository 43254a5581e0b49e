//! A command's input: a file, or standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use super::warn;
use crate::input::{Encoding, Error, ReadOptions, Text};

/// Among files, this name stands for standard input.
pub(super) const DASH: &str = "-";
/// What messages call it.
pub(super) const STANDARD_INPUT: &str = "standard input";

pub(super) fn is_standard(file: &Path) -> bool {
    file == Path::new(DASH)
}

/// What messages call the file.
pub(super) fn name(file: &Path) -> &Path {
    if is_standard(file) { Path::new(STANDARD_INPUT) } else { file }
}

/// Whether a person is typing it.
pub(super) fn is_typed(file: &Path) -> bool {
    is_standard(file) && io::stdin().is_terminal()
}

pub(super) fn open(file: &Path) -> Result<Box<dyn Read>, Error> {
    if is_standard(file) {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(file).map_err(|error| Error::from(error).in_file(file))?))
}

/// The whole text. Any doubt about its encoding goes to standard error.
pub(super) fn read(file: impl AsRef<Path>, encoding: Option<Encoding>) -> Result<String, Error> {
    let (file, options) = (file.as_ref(), ReadOptions { encoding, ..ReadOptions::default() });
    match is_standard(file) {
        true => read_standard(io::stdin(), encoding),
        false => content(Text::from_file(file, &options), file),
    }
}

/// The same for a reader that stands for standard input.
pub(super) fn read_standard(input: impl Read, encoding: Option<Encoding>) -> Result<String, Error> {
    let options = ReadOptions { encoding, ..ReadOptions::default() };
    content(Text::from_reader(input, &options), Path::new(STANDARD_INPUT))
}

fn content(text: Result<Text, Error>, name: &Path) -> Result<String, Error> {
    let mut text = text.map_err(|error| error.in_file(name))?;
    text.report.file = Some(name.to_owned());
    text.report.warnings().into_iter().for_each(warn);
    Ok(text.content)
}
