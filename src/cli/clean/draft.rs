//! A result waits as a draft until it is complete. An output called `-` is standard output.

use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Seek, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use flate2::Compression;
use flate2::write::GzEncoder;
use tempfile::{SpooledData, SpooledTempFile};

use crate::cli::source::is_standard;
use crate::input::{ByteLines, Encoding, printable};
use crate::store::folder_of;

/// A larger draft moves from memory to a file.
const MAX_SPOOLED_BYTES: usize = 1 << 20;
const BUFFER_BYTES: usize = 64 << 10;

/// Its file has no name, so nothing is left behind however the program ends.
pub(super) struct Draft {
    pub output: PathBuf,
    /// It is gzipped on its way to a plain file.
    pub is_packed: bool,
    /// By which it is shown on a terminal.
    pub encoding: Encoding,
    bytes: BufWriter<SpooledTempFile>,
}

/// What messages call an output.
pub(super) fn name(output: &Path) -> &Path {
    if is_standard(output) { Path::new("standard output") } else { output }
}

/// Whether it is, or will be, a plain file, and not a device or a pipe.
pub(super) fn is_plain_file(output: &Path) -> bool {
    !is_standard(output) && (output.is_file() || !output.exists())
}

impl Draft {
    pub fn new(output: &Path) -> Self {
        // The output's disk needs the room anyway, while the temporary folder may be memory.
        let folder = Some(folder_of(output))
            .filter(|folder| is_plain_file(output) && tempfile::tempfile_in(folder).is_ok())
            .map_or_else(std::env::temp_dir, Path::to_owned);
        let file = tempfile::spooled_tempfile_in(MAX_SPOOLED_BYTES, folder);
        let (bytes, encoding) = (BufWriter::with_capacity(BUFFER_BYTES, file), Encoding::default());
        let is_packed = is_plain_file(output)
            && output.extension().is_some_and(|end| end.eq_ignore_ascii_case("gz"));
        Self { output: output.into(), is_packed, encoding, bytes }
    }

    fn rewound(self) -> io::Result<SpooledTempFile> {
        let mut file = self.bytes.into_inner().map_err(io::IntoInnerError::into_error)?;
        file.rewind()?;
        Ok(file)
    }

    pub fn copy_to(self, out: &mut impl Write) -> io::Result<()> {
        if self.is_packed {
            let mut packer = GzEncoder::new(&mut *out as &mut dyn Write, Compression::default());
            io::copy(&mut self.rewound()?, &mut packer)?;
            packer.finish()?;
        } else {
            // From a real file, the system copies the bytes by itself.
            match self.rewound()?.into_inner() {
                SpooledData::OnDisk(mut file) => _ = io::copy(&mut file, out)?,
                SpooledData::InMemory(bytes) => out.write_all(bytes.get_ref())?,
            }
        }
        out.flush()
    }

    /// Writes it to standard output, a device or a pipe. A terminal gets text that it can show,
    /// and nothing that it would obey.
    pub fn stream(self) -> anyhow::Result<()> {
        let (path, encoding, mut out) = (self.output.clone(), self.encoding, io::stdout().lock());
        if !is_standard(&path) {
            let copied = File::create(&path).and_then(|mut out| self.copy_to(&mut out));
            return Ok(copied.map_err(|error| cannot_write(&path, &error))?);
        } else if !out.is_terminal() {
            return self.copy_to(&mut out).context("standard output");
        }
        let mut lines =
            ByteLines::new(Box::new(self.rewound()?), "the output".as_ref(), Some(encoding))?;
        lines.allow_lines_of(usize::MAX);
        while let Some((_, text)) = lines.next_text()? {
            for line in text.lines() {
                let cells: Vec<_> = line.split('\t').map(printable).collect();
                writeln!(out, "{}", cells.join("\t"))?;
            }
        }
        Ok(())
    }
}

impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bytes.write(bytes).map_err(|error| cannot_write(&self.output, &error))
    }

    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.bytes.write_all(bytes).map_err(|error| cannot_write(&self.output, &error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.bytes.flush().map_err(|error| cannot_write(&self.output, &error))
    }
}

/// The error with the file's name. Its kind stays, so that a closed pipe can be told.
pub(super) fn cannot_write(path: &Path, error: &io::Error) -> io::Error {
    let cause = match error.kind() {
        io::ErrorKind::NotFound => "its folder does not exist".into(),
        _ => error.to_string(),
    };
    let message = format!("{}: cannot be written: {cause}", name(path).display());
    io::Error::new(error.kind(), printable(&message))
}
