//! What `ninekey check` says of a contact file: which columns are read, and how many numbers.

use std::io::Read;
use std::path::Path;

use super::Fact;
use crate::contacts::{ListOptions, ListReader, Row};
use crate::input::{Encoding, Error, Report, grouped};
use crate::numbers::{Cleaner, Patterns};

pub(super) fn examine(
    source: Box<dyn Read + '_>,
    name: &Path,
    encoding: Option<Encoding>,
) -> Result<(Report, Vec<Fact>), Error> {
    let options =
        ListOptions { encoding, ..ListOptions::new(Cleaner::new(Patterns::builtin(), None)) };
    let (mut reader, mut row) = (ListReader::new(source, name, &options)?, Row::default());
    let (mut rows, mut numbers, mut valid) = (0, 0, 0);
    while reader.read(&mut row)? {
        rows += usize::from(!row.phones.is_empty());
        for phone in &row.phones {
            reader.format().split(
                &options.cleaner,
                &row.text(phone.cell),
                phone.country,
                |piece| {
                    numbers += 1;
                    valid += usize::from(piece.result.is_ok());
                },
            );
        }
    }
    let numbers =
        format!("{}, of which {} valid without --region", grouped(numbers), grouped(valid));
    Ok((
        reader.finish()?,
        vec![Fact::new("contacts", grouped(rows)), Fact::new("numbers", numbers)],
    ))
}
