//! Turns a model as it is published into the file that ninekey reads.

use std::fs::File;
use std::io::{BufWriter, Read, Seek};
use std::path::{Path, PathBuf};

use super::file::{Header, Origin, Writer};
use super::matrix::{PANEL_ROWS, quantise_panel};
use super::safetensors::Safetensors;
use super::shape::Shape;
use super::tokenizer::TokenTable;
use crate::input::Error;

pub(super) const CONFIG: &str = "config.json";
pub(super) const TOKENIZER: &str = "tokenizer.json";
pub(super) const WEIGHTS: &str = "model.safetensors";

pub(super) const MAX_JSON_BYTES: u64 = 64 << 20;

/// One of a model's files, with its name for messages.
pub(super) struct Part {
    pub(super) file: File,
    pub(super) name: PathBuf,
}

impl Part {
    fn parse<T>(mut self, parse: impl FnOnce(&[u8]) -> Result<T, Error>) -> Result<T, Error> {
        let read = || {
            if self.file.metadata()?.len() > MAX_JSON_BYTES {
                return Err(Error::too_large("it is larger than the limit of 64 MiB"));
            }
            let mut json = Vec::new();
            self.file.rewind()?;
            self.file.read_to_end(&mut json)?;
            parse(json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&json))
        };
        read().map_err(|error| error.in_file(&self.name))
    }
}

/// Reads the two small files, which tell whether ninekey can run a model.
pub(super) fn read_header(
    origin: Origin,
    mut open: impl FnMut(&'static str) -> Result<Part, Error>,
) -> Result<Header, Error> {
    let shape = open(CONFIG)?.parse(Shape::from_config)?;
    let tokens = open(TOKENIZER)?.parse(|json| {
        let tokens =
            Some(TokenTable::from_json(json)?).filter(|tokens| tokens.fits(shape.vocab_size));
        tokens.ok_or_else(|| Error::invalid("it has more tokens than config.json says"))
    })?;
    Ok(Header { origin, shape, tokens })
}

/// Writes the model to `destination`, which messages call `name`. Reports each step's bytes.
pub(super) fn quantise(
    header: &Header,
    weights: Part,
    (destination, name): (&File, &Path),
    mut advance: impl FnMut(u64),
) -> Result<(), Error> {
    let in_source = |error: Error| error.in_file(&weights.name);
    let in_destination = |error| Error::from(error).in_file(name);
    let mut source = Safetensors::open(weights.file).map_err(in_source)?;
    let mut writer = Writer::new(BufWriter::new(destination), header).map_err(in_destination)?;
    for tensor in header.shape.tensors() {
        for first in (0..tensor.rows).step_by(PANEL_ROWS) {
            let rows =
                source.rows(&tensor, first, PANEL_ROWS.min(tensor.rows)).map_err(in_source)?;
            let bytes = match tensor.rows {
                1 => rows.into_iter().flat_map(f32::to_le_bytes).collect(),
                _ => quantise_panel(&rows),
            };
            writer.write(&bytes).map_err(in_destination)?;
            advance(bytes.len() as u64);
        }
    }
    writer.finish().and_then(|()| destination.sync_all()).map_err(in_destination)
}
