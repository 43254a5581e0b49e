//! The files of one run, and the care that is owed to what may be the user's only copy.

use std::fs::{File, Metadata};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicU8, Ordering::SeqCst};

use anyhow::bail;

use super::args::Args;
use super::draft::{self, Draft, cannot_write, is_plain_file};
use super::identity::Identity;
use crate::cli::source::{DASH, is_standard};
use crate::cli::warn;
use crate::contacts::{ListFormat, Shape};
use crate::input::printable;
use crate::store::{folder_of, replace_file_like};

/// Held while temporary files exist, so that a signal waits until they are gone.
static WRITING: Mutex<()> = Mutex::new(());
/// The exit status for the signal that has come, or 0.
static INTERRUPTED: AtomicU8 = AtomicU8::new(0);

pub(super) struct Files<'a> {
    args: &'a Args,
    pub output: &'a Path,
    /// What the output is if the input is a workbook.
    pub shape: Shape,
    /// The input before it was read.
    before: Option<Metadata>,
}

impl<'a> Files<'a> {
    /// Fails if an output is an input or the other output. From here on, a signal ends the program.
    pub fn of(args: &'a Args) -> anyhow::Result<Self> {
        let (file, rejects) = (args.file.as_path(), args.rejects.as_deref());
        if args.in_place && (is_standard(file) || file.exists() && !file.is_file()) {
            bail!("--in-place needs a plain file");
        }
        let output =
            args.output.as_deref().unwrap_or(if args.in_place { file } else { DASH.as_ref() });
        let mut inputs: Vec<_> =
            args.list.pattern_files().iter().map(|path| Identity::of(path)).collect();
        inputs.push(if is_standard(file) {
            Identity::of_stream(&io::stdin())
        } else {
            Identity::of(file)
        });
        let is_among = |to: &Path, others: &[Option<Identity>]| {
            Identity::of_output(to).is_some_and(|own| others.contains(&Some(own)))
        };
        if is_among(DASH.as_ref(), &inputs) {
            bail!("standard output is the input; use --in-place to replace it");
        } else if !args.in_place && is_among(output, &inputs) {
            bail!("{}: -o names the input; use --in-place to replace it", shown(output));
        }
        inputs.push(Identity::of_output(output));
        if let Some(rejects) =
            rejects.filter(|&rejects| rejects == output || is_among(rejects, &inputs))
        {
            bail!("{}: --rejects needs a file of its own", shown(rejects));
        }
        for to in rejects.into_iter().chain([output]) {
            if is_plain_file(to) && !folder_of(to).exists() && to != file {
                bail!(cannot_write(to, &io::ErrorKind::NotFound.into()));
            } else if !is_standard(to) && to.is_dir() {
                bail!(cannot_write(to, &io::ErrorKind::IsADirectory.into()));
            }
        }
        let shape = match args.output.as_deref().map(extension).as_deref() {
            Some("csv") => Shape::Csv(b','),
            Some("tsv") => Shape::Csv(b'\t'),
            _ if args.has_filter() => Shape::NewWorkbook,
            _ => Shape::Same,
        };
        crate::signals::on_end(|status| {
            INTERRUPTED.store(status, SeqCst);
            let _no_temporary_file = WRITING.lock();
            std::process::exit(status.into());
        })?;
        Ok(Self { args, output, shape, before: file.metadata().ok() })
    }

    pub fn uses_standard_output(&self) -> bool {
        is_standard(self.output) || self.args.rejects.as_deref().is_some_and(is_standard)
    }

    /// Fails if what an input of this format gives would be out of place in the output.
    pub fn check_format(&self, format: ListFormat) -> anyhow::Result<()> {
        let is_shown = is_standard(self.output) && !self.args.dry_run;
        if format == ListFormat::Xlsx && is_shown && io::stdout().is_terminal() {
            bail!(
                "a workbook cannot be shown on a terminal; give -o OUT.xlsx, -o OUT.csv or --in-place"
            );
        }
        let is_new = format == ListFormat::Xlsx && self.shape == Shape::NewWorkbook;
        if is_new && ["xlsm", "xltx", "xltm"].contains(&&*extension(self.output)) {
            bail!("a filtered workbook is a plain one, without macros; give -o OUT.xlsx");
        }
        let wrong: &[_] = match format {
            ListFormat::Xlsx => &["txt", "vcf", "xls", "xlsb", "ods"],
            ListFormat::OtherWorkbook => &[],
            _ => &["xlsx"],
        };
        if self.args.output.is_some() && wrong.contains(&&*extension(self.output)) {
            let name = shown(self.output);
            bail!("{name}: the output has the format of the input, which this name does not fit");
        }
        Ok(())
    }

    /// Puts the drafts in their places. If the output cannot be written, nor are the rejects.
    pub fn write(&self, drafts: Vec<Draft>) -> anyhow::Result<()> {
        let (plain, streams): (Vec<_>, Vec<_>) =
            drafts.into_iter().partition(|draft| is_plain_file(&draft.output));
        let writing = WRITING.lock();
        let written = self.replace_all(plain.into_iter());
        drop(writing);
        if let status @ 1.. = INTERRUPTED.load(SeqCst) {
            std::process::exit(status.into());
        }
        written?;
        // These may block for ever, so no signal waits for them.
        streams.into_iter().try_for_each(Draft::stream)
    }

    /// Writes each file under a temporary name, and only then gives any its own.
    fn replace_all(&self, mut drafts: std::vec::IntoIter<Draft>) -> anyhow::Result<()> {
        let Some(draft) = drafts.next() else { return self.last_checks() };
        let (path, mut rest) = (&draft.output.clone(), Ok(()));
        // The results are as private as the input.
        let model =
            if is_standard(&self.args.file) { Path::new("/dev/stdin") } else { &self.args.file };
        let written = replace_file_like(path, model, |out| {
            draft.copy_to(out)?;
            // This takes long, so it comes before the last look at the input.
            out.get_ref().sync_all()?;
            rest = self.replace_all(drafts);
            if rest.is_ok() { Ok(()) } else { Err(io::Error::from(io::ErrorKind::Other)) }
        });
        rest?;
        Ok(written.map_err(|error| cannot_write(path, &error))?)
    }

    /// What comes right before the first file takes its place.
    fn last_checks(&self) -> anyhow::Result<()> {
        let (path, stamp) = (&self.args.file, |file: &Metadata| (file.len(), file.modified().ok()));
        let check = || {
            if INTERRUPTED.load(SeqCst) > 0 {
                bail!("interrupted");
            } else if self.args.in_place
                && self.before.as_ref().map(stamp) != path.metadata().ok().as_ref().map(stamp)
            {
                bail!(
                    "{}: changed while it was being cleaned, so it is left as it is",
                    shown(path)
                );
            }
            Ok(())
        };
        if !self.args.in_place || !self.args.has_filter() {
            return check();
        }
        let original = self.name_for_original();
        let kept = replace_file_like(&original, path, |out| {
            io::copy(&mut File::open(path)?, out).and_then(|_| out.flush())?;
            check()
        });
        kept.map_err(|error| match error.downcast_ref() {
            Some(error) => cannot_write(&original, error).into(),
            None => error,
        })?;
        warn(format_args!("{}: the original is kept as {}", shown(path), shown(&original)));
        Ok(())
    }

    /// `list.original.csv`, or else `list.original-2.csv` and so on.
    fn name_for_original(&self) -> PathBuf {
        let path = &self.args.file;
        let rejects = self.args.rejects.as_deref().and_then(Identity::of_output);
        let name = |count: usize| {
            let mut name = path.file_stem().unwrap_or_default().to_owned();
            name.push(if count == 1 { ".original".into() } else { format!(".original-{count}") });
            name.extend(path.extension().into_iter().flat_map(|end| [".".as_ref(), end]));
            path.with_file_name(name)
        };
        let is_free = |path: &PathBuf| {
            path.symlink_metadata().is_err() && (rejects.is_none() || Identity::of(path) != rejects)
        };
        (1..).map(name).find(is_free).unwrap_or_default()
    }
}

fn shown(path: &Path) -> String {
    printable(&draft::name(path).to_string_lossy()).into_owned()
}

/// In lower case, and without a last `.gz`.
fn extension(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let name = name.strip_suffix(".gz").unwrap_or(&name);
    name.rsplit_once('.').map_or("", |(_, extension)| extension).into()
}
