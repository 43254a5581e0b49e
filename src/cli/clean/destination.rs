//! Where the cleaned file and the rejects go. Each is written whole or not at all.

use std::io::{self, BufReader, BufWriter, IsTerminal, Seek, Write};
use std::path::{Path, PathBuf};

use anyhow::bail;
use flate2::Compression;
use flate2::write::GzEncoder;

use super::Args;
use crate::cli::source;
use crate::contacts::{ListFormat, WriteError};
use crate::input::{Error, LineReader, Report, printable};
use crate::store::replace_file;

/// Standard output waits in memory up to this size, and beyond it in a temporary file.
const SPOOLED_BYTES: usize = 4 << 20;
const BUFFER_BYTES: usize = 64 << 10;

pub(super) enum Destination {
    Standard,
    File(PathBuf),
}

pub(super) type Writing<'a> = dyn FnMut(&mut dyn Write) -> Result<Report, WriteError> + 'a;

/// The output and the rejects. Neither may be the input, nor the other.
pub(super) fn of(args: &Args) -> anyhow::Result<(Destination, Option<Destination>)> {
    let is_input =
        |path: &&PathBuf| !source::is_standard(&args.file) && is_same_file(path, &args.file);
    if args.in_place
        && (source::is_standard(&args.file) || args.file.exists() && !args.file.is_file())
    {
        bail!("--in-place needs a plain file");
    }
    if let Some(path) = args.output.as_ref().filter(is_input) {
        bail!(
            "{}: -o names the input; use --in-place to replace it",
            printable(&path.to_string_lossy())
        );
    }
    let output = args.output.as_deref().or(args.in_place.then_some(&args.file));
    let output = output.unwrap_or(source::DASH.as_ref());
    if let Some(path) =
        args.rejects.as_ref().filter(|path| is_input(path) || is_same_file(path, output))
    {
        bail!("{}: --rejects needs a file of its own", printable(&path.to_string_lossy()));
    }
    Ok((Destination::new(output), args.rejects.as_deref().map(Destination::new)))
}

/// Also through a link, and for a file that does not exist yet.
fn is_same_file(first: &Path, second: &Path) -> bool {
    #[cfg(unix)]
    if let (Ok(first), Ok(second)) = (first.metadata(), second.metadata()) {
        use std::os::unix::fs::MetadataExt;
        return first.is_file() && (first.dev(), first.ino()) == (second.dev(), second.ino());
    }
    let resolved = |path: &Path| {
        let path = path.canonicalize().or_else(|_| std::path::absolute(path)).ok()?;
        Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?))
    };
    resolved(first).is_some_and(|first| Some(first) == resolved(second))
}

impl Destination {
    fn new(path: &Path) -> Self {
        if source::is_standard(path) { Self::Standard } else { Self::File(path.to_owned()) }
    }

    pub fn name(&self) -> &Path {
        match self {
            Self::Standard => Path::new("standard output"),
            Self::File(path) => path,
        }
    }

    fn has_extension(&self, extensions: &[&str]) -> bool {
        let own = self.name().extension().unwrap_or_default();
        extensions.iter().any(|extension| own.eq_ignore_ascii_case(extension))
    }

    /// Fails if a file of this format would be out of place here.
    pub fn check(&self, format: ListFormat) -> anyhow::Result<()> {
        let is_workbook = format == ListFormat::Xlsx;
        if is_workbook && matches!(self, Self::Standard) && io::stdout().is_terminal() {
            bail!("a workbook cannot be shown on a terminal; give -o OUT.xlsx or --in-place");
        }
        let wrong: &[_] =
            if is_workbook { &["csv", "tsv", "txt", "vcf", "xls", "ods"] } else { &["xlsx"] };
        if format != ListFormat::OtherWorkbook && self.has_extension(wrong) {
            let name = printable(&self.name().to_string_lossy()).into_owned();
            bail!("{name}: the output has the format of the input, which this name does not fit");
        }
        Ok(())
    }

    /// A file is gzipped if it `is_packed` or its name says so. Only an error of standard output
    /// stays a `WriteError::Output`, so that a closed pipe can be told.
    pub fn write(&self, is_packed: bool, write: &mut Writing) -> Result<Report, WriteError> {
        let Self::File(path) = self else { return write_standard(write) };
        let written = replace_file(path, |out| {
            if !is_packed && !self.has_extension(&["gz"]) {
                return write(out);
            }
            let mut packer =
                BufWriter::with_capacity(BUFFER_BYTES, GzEncoder::new(out, Compression::default()));
            let report = write(&mut packer)?;
            packer.into_inner().map_err(io::IntoInnerError::into_error)?.finish()?;
            Ok(report)
        });
        written.map_err(|error| match error {
            WriteError::Output(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                cannot_write(path, &error)
            }
            error => error,
        })
    }
}

pub(super) fn cannot_write(path: &Path, error: &io::Error) -> WriteError {
    let cause = match error.kind() {
        io::ErrorKind::NotFound => "its folder does not exist".into(),
        _ => error.to_string(),
    };
    Error::invalid(format_args!("cannot be written: {cause}")).in_file(path).into()
}

fn write_standard(write: &mut Writing) -> Result<Report, WriteError> {
    let mut spool =
        BufWriter::with_capacity(BUFFER_BYTES, tempfile::spooled_tempfile(SPOOLED_BYTES));
    let report = write(&mut spool)?;
    let mut spool = spool.into_inner().map_err(io::IntoInnerError::into_error)?;
    spool.rewind()?;
    let (mut spool, mut out) = (BufReader::with_capacity(BUFFER_BYTES, spool), io::stdout().lock());
    if !out.is_terminal() {
        io::copy(&mut spool, &mut out)?;
    } else {
        // A terminal gets text that it can show, and nothing that it would obey.
        let mut lines = LineReader::new(&mut spool, "the output", Some(report.encoding))?;
        lines.allow_lines_of(usize::MAX);
        while let Some((_, line)) = lines.next_line()? {
            writeln!(out, "{}", line.split('\t').map(printable).collect::<Vec<_>>().join("\t"))?;
        }
    }
    out.flush()?;
    Ok(report)
}
