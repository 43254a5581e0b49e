//! The size of a workbook, packed and unpacked. A few kilobytes of ZIP can unpack to gigabytes.

use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use super::{damaged, unreadable};
use crate::input::Error;

const MOST_BYTES: u64 = 128 << 20;
const MOST_UNPACKED_BYTES: u64 = 512 << 20;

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
    Ok(())
}

fn over_limit(bytes: u64, when: &str) -> Error {
    let limit = bytes >> 20;
    Error::too_large(format_args!(
        "is larger than a workbook's limit of {limit} MiB{when}; save it as CSV, which has no limit"
    ))
}
