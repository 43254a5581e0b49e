//! The file that holds an added model. `docs/model.md` describes its format.

use std::fs::File;
use std::io::{self, BufReader, Read, Write};
use std::path::Path;

use flate2::{CrcReader, CrcWriter};
use serde::{Deserialize, Serialize};

use super::network::Network;
use super::shape::Shape;
use super::tokenizer::{TokenTable, Tokenizer};
use crate::input::Error;

const MAGIC: [u8; 8] = *b"NKMODEL\n";
const VERSION: u32 = 1;
/// The magic, the version, the header's length and the checksum.
const FRAME_BYTES: u64 = 20;
const MAX_HEADER_BYTES: u32 = 32 << 20;

/// Where a model came from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Origin {
    /// Its name on the hub, or the name of its folder.
    pub(crate) name: String,
    pub(crate) revision: Option<String>,
    pub(crate) licence: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Header {
    pub(super) origin: Origin,
    pub(super) shape: Shape,
    pub(super) tokens: TokenTable,
}

type Source = CrcReader<BufReader<File>>;

/// Takes the tensors after the header, and ends them with the checksum.
pub(super) struct Writer<W: Write>(CrcWriter<W>);

impl<W: Write> Writer<W> {
    pub(super) fn new(destination: W, header: &Header) -> io::Result<Writer<W>> {
        let (mut writer, header) =
            (Writer(CrcWriter::new(destination)), serde_json::to_vec(header)?);
        let length = header.len() as u32;
        writer.write(
            &[&MAGIC[..], &VERSION.to_le_bytes(), &length.to_le_bytes(), &header].concat(),
        )?;
        Ok(writer)
    }

    pub(super) fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.0.write_all(bytes)
    }

    pub(super) fn finish(mut self) -> io::Result<()> {
        self.write(&self.0.crc().sum().to_le_bytes())?;
        self.0.flush()
    }
}

pub(super) fn load(path: &Path) -> Result<(Network, Tokenizer), Error> {
    let (header, mut source) = open(path)?;
    let network = Network::read(header.shape, &mut source)?;
    verify(source)?;
    Ok((network, Tokenizer::new(header.tokens)))
}

/// Checks a whole file without keeping its weights in memory.
pub(super) fn check(path: &Path) -> Result<Header, Error> {
    let (header, mut source) = open(path)?;
    io::copy(&mut source.by_ref().take(header.shape.stored_size()), &mut io::sink())?;
    verify(source)?;
    Ok(header)
}

fn open(path: &Path) -> Result<(Header, Source), Error> {
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    let (mut source, mut magic) = (CrcReader::new(BufReader::new(file)), [0; MAGIC.len()]);
    if size < FRAME_BYTES || source.read_exact(&mut magic).map(|()| magic)? != MAGIC {
        return Err(damaged());
    }
    if read_number(&mut source)? > VERSION {
        return Err(Error::invalid("it is from a newer ninekey"));
    }
    let (length, mut json) = (read_number(&mut source)?.min(MAX_HEADER_BYTES), Vec::new());
    source.by_ref().take(length.into()).read_to_end(&mut json)?;
    let header = serde_json::from_slice(&json).ok().filter(|Header { shape, tokens, .. }| {
        shape.check().is_ok()
            && tokens.fits(shape.vocab_size)
            && size == FRAME_BYTES + u64::from(length) + shape.stored_size()
    });
    Ok((header.ok_or_else(damaged)?, source))
}

fn verify(mut source: Source) -> Result<(), Error> {
    let sum = source.crc().sum();
    (read_number(&mut source)? == sum).then_some(()).ok_or_else(damaged)
}

fn read_number(source: &mut Source) -> io::Result<u32> {
    let mut bytes = [0; 4];
    source.read_exact(&mut bytes)?;
    Ok(u32::from_le_bytes(bytes))
}

fn damaged() -> Error {
    Error::invalid("the file is damaged; `ninekey model add` replaces it")
}
