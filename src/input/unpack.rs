//! The bytes of a whole file, gunzipped and within the size limit.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use flate2::bufread::MultiGzDecoder;

use super::error::Error;
use super::options::ReadOptions;
use super::progress::Progress;
use super::sniff;

/// The largest file that is read whole, after gunzip.
const MAX_BYTES: usize = 256 << 20;
/// Gzip that unpacks to more than this is measured before it is kept, so a bomb takes no memory.
const UNMEASURED_BYTES: usize = 24 << 20;
/// How much is read between looks at the cancel flag.
const STEP_BYTES: usize = 1 << 20;

/// The bytes of a file as they are stored.
pub(super) fn read(path: &Path, options: &ReadOptions) -> Result<Vec<u8>, Error> {
    let file = File::open(path)?;
    match usize::try_from(file.metadata()?.len()) {
        Ok(size @ ..=MAX_BYTES) => read_from(file, size, options),
        _ => Err(over_limit("")),
    }
}

/// The bytes of a file that need not be text, gunzipped if they are gzip.
#[cfg(feature = "cli")]
pub(crate) fn read_unpacked(path: &Path) -> Result<Vec<u8>, Error> {
    let unpacked = || {
        let mut bytes = Vec::new();
        File::open(path)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        check_size(&bytes)?;
        if sniff::is_gzip(&bytes) { gunzip(&bytes, &Progress::default()) } else { Ok(bytes) }
    };
    unpacked().map_err(|error| error.in_file(path))
}

/// The stored bytes from any source. `size` is 0 where it is unknown.
pub(super) fn read_from(
    mut file: impl Read,
    size: usize,
    options: &ReadOptions,
) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    file.by_ref().take(sniff::HEAD_BYTES as u64).read_to_end(&mut bytes)?;
    if !sniff::is_gzip(&bytes) {
        // A device has no size and may have no end, so what is not text is refused now.
        sniff::known_encoding(&bytes, options.encoding)?;
    }
    bytes.try_reserve_exact(size.saturating_sub(bytes.len())).map_err(io::Error::from)?;
    while file.by_ref().take(STEP_BYTES as u64).read_to_end(&mut bytes)? > 0 {
        check_size(&bytes)?;
        options.progress.advance(bytes.len(), size)?;
    }
    Ok(bytes)
}

pub(super) fn check_size(bytes: &[u8]) -> Result<(), Error> {
    if bytes.len() > MAX_BYTES { Err(over_limit("")) } else { Ok(()) }
}

pub(super) fn gunzip(packed: &[u8], progress: &Progress) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    let size = inflate(packed, progress, |step, size| {
        if size <= UNMEASURED_BYTES {
            bytes.extend_from_slice(step);
        }
    })?;
    if size > UNMEASURED_BYTES {
        bytes = Vec::new();
        bytes.try_reserve_exact(size).map_err(io::Error::from)?;
        inflate(packed, progress, |step, _| bytes.extend_from_slice(step))?;
    }
    Ok(bytes)
}

/// Hands each unpacked piece, and the size so far, to `keep`. Returns the whole size.
fn inflate(
    packed: &[u8],
    progress: &Progress,
    mut keep: impl FnMut(&[u8], usize),
) -> Result<usize, Error> {
    let mut decoder = MultiGzDecoder::new(packed);
    let mut step = vec![0; STEP_BYTES];
    let mut size = 0;
    loop {
        let read = decoder.read(&mut step).map_err(|_| damaged_gzip())?;
        if read == 0 {
            return Ok(size);
        }
        size += read;
        if size > MAX_BYTES {
            return Err(over_limit(" when unpacked"));
        }
        keep(&step[..read], size);
        progress.advance(packed.len() - decoder.get_ref().len(), packed.len())?;
    }
}

pub(super) fn damaged_gzip() -> Error {
    Error::invalid("the gzip data is damaged or cut short")
}

fn over_limit(when: &str) -> Error {
    Error::too_large(format_args!("is larger than the limit of {} MiB{when}", MAX_BYTES >> 20))
}
