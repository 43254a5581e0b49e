//! Where a result goes, and the draft that it waits in until it is complete.

use std::io::{self, BufWriter, IsTerminal, Seek, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use flate2::Compression;
use flate2::write::GzEncoder;
use tempfile::{SpooledData, SpooledTempFile};

use crate::cli::source;
use crate::input::{ByteLines, Encoding, printable};
use crate::store::folder_of;

/// A larger draft moves from memory to a file.
const MAX_SPOOLED_BYTES: usize = 1 << 20;
const BUFFER_BYTES: usize = 64 << 10;

pub(super) enum Destination {
    Standard,
    File(PathBuf),
}

/// Its file has no name, so nothing is left behind however the program ends.
pub(super) struct Draft {
    bytes: BufWriter<SpooledTempFile>,
    /// Of its destination.
    name: PathBuf,
}

impl Destination {
    pub fn new(path: &Path) -> Self {
        if source::is_standard(path) { Self::Standard } else { Self::File(path.to_owned()) }
    }

    pub fn name(&self) -> &Path {
        match self {
            Self::Standard => Path::new("standard output"),
            Self::File(path) => path,
        }
    }

    /// Whether it is, or will be, a plain file, and not a device or a pipe.
    pub fn is_plain_file(&self) -> bool {
        matches!(self, Self::File(path) if path.is_file() || !path.exists())
    }

    pub fn draft(&self) -> Draft {
        // The destination's disk needs the room anyway, while the temporary folder may be memory.
        let folder = Some(folder_of(self.name()))
            .filter(|folder| self.is_plain_file() && tempfile::tempfile_in(folder).is_ok())
            .map_or_else(std::env::temp_dir, Path::to_owned);
        let file = tempfile::spooled_tempfile_in(MAX_SPOOLED_BYTES, folder);
        Draft { bytes: BufWriter::with_capacity(BUFFER_BYTES, file), name: self.name().into() }
    }
}

impl Draft {
    fn rewound(self) -> io::Result<SpooledTempFile> {
        let mut file = self.bytes.into_inner().map_err(io::IntoInnerError::into_error)?;
        file.rewind()?;
        Ok(file)
    }

    pub fn copy_to(self, out: &mut impl Write, is_packed: bool) -> io::Result<()> {
        if is_packed {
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

    /// A terminal gets text that it can show, and nothing that it would obey.
    pub fn print(self, encoding: Encoding) -> anyhow::Result<()> {
        let mut out = io::stdout().lock();
        if !out.is_terminal() {
            return self.copy_to(&mut out, false).context("standard output");
        }
        let mut lines =
            ByteLines::new(Box::new(self.rewound()?), "the output".as_ref(), Some(encoding))?;
        lines.allow_lines_of(usize::MAX);
        while let Some((_, text)) = lines.next_text()? {
            for line in text.lines() {
                writeln!(
                    out,
                    "{}",
                    line.split('\t').map(printable).collect::<Vec<_>>().join("\t")
                )?;
            }
        }
        Ok(())
    }
}

impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bytes.write(bytes).map_err(|error| cannot_write(&self.name, &error))
    }

    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.bytes.write_all(bytes).map_err(|error| cannot_write(&self.name, &error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.bytes.flush().map_err(|error| cannot_write(&self.name, &error))
    }
}

/// The error with the file's name. Its kind stays, so that a closed pipe can be told.
pub(super) fn cannot_write(path: &Path, error: &io::Error) -> io::Error {
    let cause = match error.kind() {
        io::ErrorKind::NotFound => "its folder does not exist".into(),
        _ => error.to_string(),
    };
    let message = format!("{}: cannot be written: {cause}", path.display());
    io::Error::new(error.kind(), printable(&message))
}
