//! A command's input: a file, or standard input.

use std::io;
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

/// The whole text. Any doubt about its encoding goes to standard error.
pub(super) fn read(file: impl AsRef<Path>, encoding: Option<Encoding>) -> Result<String, Error> {
    let (file, options) = (file.as_ref(), ReadOptions { encoding, ..ReadOptions::default() });
    let text = match is_standard(file) {
        true => Text::from_reader(io::stdin(), &options),
        false => Text::from_file(file, &options),
    };
    let mut text = text.map_err(|error| error.in_file(name(file)))?;
    text.report.file = Some(name(file).to_owned());
    text.report.warnings().into_iter().for_each(warn);
    Ok(text.content)
}
