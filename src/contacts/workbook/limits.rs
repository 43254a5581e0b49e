//! The size of a workbook, packed and unpacked. A few kilobytes of ZIP can unpack to gigabytes.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::{damaged, unreadable};
use crate::input::{Error, grouped};

const MOST_BYTES: u64 = 128 << 20;
const MOST_UNPACKED_BYTES: u64 = 512 << 20;
/// A sheet's rows times its width, since every row is read at the full width.
pub(super) const MOST_CELLS: usize = 30_000_000;

pub(super) fn read(source: impl Read) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    if source.take(MOST_BYTES + 1).read_to_end(&mut bytes)? as u64 > MOST_BYTES {
        return Err(over_limit(MOST_BYTES, ""));
    }
    Ok(bytes)
}

/// Adds up the sizes that the parts declare, and then checks that each is true.
pub(super) fn check_unpacked(bytes: &[u8]) -> Result<(), Error> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| unreadable())?;
    let mut total: u64 = 0;
    for index in 0..archive.len() {
        total = total.saturating_add(archive.by_index_raw(index).map_err(damaged)?.size());
    }
    if total > MOST_UNPACKED_BYTES {
        return Err(over_limit(MOST_UNPACKED_BYTES, " when unpacked"));
    }
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let declared = part.size();
        if io::copy(&mut part.take(declared + 1), &mut io::sink()).map_err(damaged)? > declared {
            return Err(damaged("a part is larger than it says"));
        }
    }
    archive.by_name("content.xml").map_or(Ok(()), |ods| check_repeats(BufReader::new(ods)))
}

/// In `.ods`, a row or a cell may say that it is repeated, and reading it makes all the copies.
fn check_repeats(content: impl BufRead) -> Result<(), Error> {
    let attribute = |tag: &BytesStart, name: &str| {
        Some(tag.try_get_attribute(name).ok()??.value.parse::<u32>().unwrap_or(1) as usize)
    };
    let (mut reader, mut buffer) = (Reader::from_reader(content), Vec::new());
    // The cells of the earlier sheets, and the filled part and the current place of this one.
    let (mut earlier, mut height, mut width, mut row, mut column) = (0usize, 0, 0, 0, 0);
    loop {
        buffer.clear();
        let tag = match reader.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(tag) | Event::Empty(tag) => tag,
            Event::Eof => return Ok(()),
            _ => continue,
        };
        match tag.local_name().as_ref() {
            "table" => (earlier, height, width, row) = (earlier + height * width, 0, 0, 0),
            "table-row" => {
                (row, column) =
                    (row + attribute(&tag, "table:number-rows-repeated").unwrap_or(1), 0)
            }
            "table-cell" | "covered-table-cell" => {
                column += attribute(&tag, "table:number-columns-repeated").unwrap_or(1);
                if ["office:value-type", "table:formula"]
                    .iter()
                    .any(|name| attribute(&tag, name).is_some())
                {
                    (height, width) = (row, width.max(column));
                }
            }
            _ => {}
        }
        if earlier.saturating_add(height.saturating_mul(width)) > MOST_CELLS {
            return Err(too_many_cells());
        }
    }
}

pub(super) fn too_many_cells() -> Error {
    let limit = grouped(MOST_CELLS);
    Error::too_large(format_args!(
        "a sheet's rows times its width are over the limit of {limit} cells"
    ))
}

fn over_limit(bytes: u64, when: &str) -> Error {
    let limit = bytes >> 20;
    Error::too_large(format_args!(
        "is larger than a workbook's limit of {limit} MiB{when}; save it as CSV, which has no limit"
    ))
}
