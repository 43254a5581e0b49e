//! Turns a model as it is published into the file that ninekey reads.

use std::fs::File;
use std::io::{BufWriter, Read, Seek, Write};
use std::path::{Path, PathBuf};

use flate2::CrcWriter;
use indicatif::ProgressBar;

use super::file::{Header, Origin};
use super::matrix::{PANEL_ROWS, quantise_panel};
use super::safetensors::Safetensors;
use super::shape::Shape;
use super::tokenizer::Tokenizer;
use crate::input::Error;
use crate::store::folder_of;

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
    pub(super) fn open(folder: &Path, name: &str) -> Result<Part, Error> {
        let name = folder.join(name);
        let file = File::open(&name).map_err(|error| Error::from(error).in_file(&name))?;
        Ok(Part { file, name })
    }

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

/// Puts the model at `path` in one step, so a failure leaves an earlier model as it was.
pub(super) fn install(
    origin: Origin,
    fetch: &dyn Fn(&str) -> Result<Part, Error>,
    path: &Path,
    bar: &ProgressBar,
) -> Result<(), Error> {
    // The two small files tell whether ninekey can run the model, so they come first.
    let shape = fetch(CONFIG)?.parse(Shape::from_config)?;
    let tokens = fetch(TOKENIZER)?.parse(|json| {
        let tokens = Some(Tokenizer::from_json(json)?).filter(|all| all.fits(shape.vocab_size));
        tokens.ok_or_else(|| Error::invalid("it has more tokens than config.json says"))
    })?;
    let (weights, folder) = (fetch(WEIGHTS)?, folder_of(path));
    bar.set_length(shape.stored_size());
    bar.set_message("Quantising");
    bar.reset();

    let in_source = |error: Error| error.in_file(&weights.name);
    let in_folder = |error| Error::from(error).in_file(folder);
    let new = tempfile::Builder::new().prefix(".model-").tempfile_in(folder).map_err(in_folder)?;
    let mut source = Safetensors::open(weights.file).map_err(in_source)?;
    let mut out = CrcWriter::new(BufWriter::new(new.as_file()));
    Header { origin, shape, tokens }.write(&mut out).map_err(in_folder)?;
    for tensor in shape.tensors() {
        for first in (0..tensor.rows).step_by(PANEL_ROWS) {
            let rows = source.rows(&tensor, first, PANEL_ROWS.min(tensor.rows));
            let bytes = match rows.map_err(in_source)? {
                row if tensor.rows == 1 => row.into_iter().flat_map(f32::to_le_bytes).collect(),
                rows => quantise_panel(&rows),
            };
            out.write_all(&bytes).map_err(in_folder)?;
            bar.inc(bytes.len() as u64);
        }
    }
    out.write_all(&out.crc().sum().to_le_bytes()).and_then(|()| out.flush()).map_err(in_folder)?;
    drop(out);
    new.as_file().sync_all().map_err(in_folder)?;
    new.persist(path).map(drop).map_err(|failure| Error::from(failure.error).in_file(path))
}
