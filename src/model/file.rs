//! The file that holds an added model. `docs/model.md` describes its format.

use std::fs::File;
use std::io::{self, BufReader, Read, Write};
use std::path::Path;

use flate2::CrcReader;
use serde::{Deserialize, Serialize};

use super::network::Network;
use super::shape::Shape;
use super::tokenizer::Tokenizer;
use crate::input::Error;

const MAGIC: [u8; 8] = *b"NKMODEL\n";
const VERSION: u32 = 1;
/// The magic, the version, the header's length and the checksum.
const FRAME_BYTES: u64 = 20;
const MAX_HEADER_BYTES: u32 = 32 << 20;

/// Where a model came from.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Origin {
    /// Its name on the hub, or the name of its folder.
    pub(super) name: String,
    pub(super) revision: Option<String>,
    pub(super) licence: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Header {
    pub(super) origin: Origin,
    pub(super) shape: Shape,
    pub(super) tokens: Tokenizer,
}

impl Header {
    /// Writes the start of a file. The tensors follow, and then the checksum of all before it.
    pub(super) fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let json = serde_json::to_vec(self)?;
        let length = json.len() as u32;
        out.write_all(&[&MAGIC[..], &VERSION.to_le_bytes(), &length.to_le_bytes(), &json].concat())
    }
}

pub(super) fn load(path: &Path) -> Result<(Network, Tokenizer), Error> {
    read(path, Network::read).map(|(header, network)| (network, header.tokens))
}

/// Checks a whole file without keeping its weights in memory.
pub(super) fn check(path: &Path) -> Result<Header, Error> {
    let skipped = read(path, |shape, source| {
        io::copy(&mut source.take(shape.stored_size()), &mut io::sink())
    });
    Ok(skipped.map_err(|error| error.in_file(path))?.0)
}

fn read<T>(
    path: &Path,
    read_tensors: fn(Shape, &mut dyn Read) -> io::Result<T>,
) -> Result<(Header, T), Error> {
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    let mut source = CrcReader::new(BufReader::new(file));
    if size < FRAME_BYTES || read_bytes(&mut source)? != MAGIC {
        return Err(damaged());
    }
    if u32::from_le_bytes(read_bytes(&mut source)?) > VERSION {
        return Err(Error::invalid("it is from a newer ninekey"));
    }
    let length = u64::from(u32::from_le_bytes(read_bytes(&mut source)?).min(MAX_HEADER_BYTES));
    let mut json = Vec::new();
    source.by_ref().take(length).read_to_end(&mut json)?;
    let header = serde_json::from_slice(&json).ok().filter(|Header { shape, tokens, .. }| {
        shape.check().is_ok()
            && tokens.fits(shape.vocab_size)
            && size == FRAME_BYTES + length + shape.stored_size()
    });
    let header = header.ok_or_else(damaged)?;
    let tensors = read_tensors(header.shape, &mut source)?;
    if source.crc().sum().to_le_bytes() != read_bytes(&mut source)? {
        return Err(damaged());
    }
    Ok((header, tensors))
}

fn read_bytes<const N: usize>(source: &mut dyn Read) -> io::Result<[u8; N]> {
    let mut bytes = [0; N];
    source.read_exact(&mut bytes).map(|()| bytes)
}

fn damaged() -> Error {
    Error::invalid("the file is damaged; `ninekey model add` replaces it")
}
