//! What `ninekey check` says of a contact file: the columns and numbers that `clean` would take.

use std::io::Read;
use std::path::Path;

use super::fact::Fact;
use crate::contacts::{ListOptions, ListReader, Row};
use crate::input::{Error, Report, grouped};

pub(super) fn examine(
    source: Box<dyn Read + '_>,
    name: &Path,
    options: ListOptions,
) -> Result<(Report, Vec<Fact>), Error> {
    let options = ListOptions { is_for_rewriting: true, reads_every_sheet: true, ..options };
    let (mut reader, mut row) = (ListReader::new(source, name, &options)?, Row::default());
    let (mut rows, mut sure, mut guessed, mut invalid) = (0, 0, 0, 0);
    while reader.read(&mut row)? {
        rows += usize::from(!row.phones.is_empty());
        for phone in &row.phones {
            phone.split(&options.cleaner, &row.text(phone.cell), &mut |piece| match piece.result {
                Ok(number) if number.is_safe_to_write() => sure += 1,
                Ok(_) => guessed += 1,
                Err(_) => invalid += 1,
            });
        }
    }
    let region =
        options.cleaner.region.map_or("without --region".into(), |code| format!("in {code}"));
    let [all, sure, guessed, invalid] =
        [sure + guessed + invalid, sure, guessed, invalid].map(grouped);
    let numbers =
        format!("{all}, of which {sure} valid {region}, {guessed} guessed and {invalid} invalid");
    Ok((
        reader.finish()?,
        vec![Fact::new("contacts", grouped(rows)), Fact::new("numbers", numbers)],
    ))
}
