//! The files of one run, and the care that is owed to what may be the user's only copy.

use std::fs::{File, Metadata};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicU8, Ordering::SeqCst};

use anyhow::bail;

use super::args::Args;
use super::destination::{Destination, Draft, cannot_write};
use super::identity::Identity;
use crate::cli::{source, warn};
use crate::contacts::{ListFormat, Shape};
use crate::input::{Report, printable};
use crate::store::{folder_of, replace_file_like};

/// Held while temporary files exist, so that a signal waits until they are gone.
static WRITING: Mutex<()> = Mutex::new(());
/// The exit status for the signal that has come, or 0.
static INTERRUPTED: AtomicU8 = AtomicU8::new(0);

pub(super) struct Files<'a> {
    args: &'a Args,
    pub output: Destination,
    pub rejects: Option<Destination>,
    /// What the output is if the input is a workbook.
    pub shape: Shape,
    /// The input before it was read.
    before: Option<Metadata>,
}

impl<'a> Files<'a> {
    /// Fails if an output is an input or the other output. From here on, a signal ends the program.
    pub fn of(args: &'a Args) -> anyhow::Result<Self> {
        let is_standard = source::is_standard(&args.file);
        if args.in_place && (is_standard || args.file.exists() && !args.file.is_file()) {
            bail!("--in-place needs a plain file");
        }
        let output = args.output.as_deref().or(args.in_place.then_some(&args.file));
        let output = Destination::new(output.unwrap_or(source::DASH.as_ref()));
        let rejects = args.rejects.as_deref().map(Destination::new);
        let input =
            if is_standard { Identity::of_stream(io::stdin()) } else { Identity::of(&args.file) };
        let patterns = args.list.pattern_files().iter().map(|path| Identity::of(path));
        let inputs: Vec<_> = patterns.chain([input]).flatten().collect();
        let is_input =
            |to: &Destination| Identity::of_output(to).is_some_and(|to| inputs.contains(&to));
        if is_input(&Destination::Standard) {
            bail!("standard output is the input; use --in-place to replace it");
        } else if !args.in_place && is_input(&output) {
            bail!("{}: -o names the input; use --in-place to replace it", shown(output.name()));
        }
        if let Some(rejects) = &rejects {
            let is_output = rejects.name() == output.name()
                || Identity::of_output(rejects)
                    .is_some_and(|own| Some(own) == Identity::of_output(&output));
            if is_input(rejects) || is_output {
                bail!("{}: --rejects needs a file of its own", shown(rejects.name()));
            }
        }
        for to in rejects.iter().chain([&output]) {
            if to.is_plain_file() && !folder_of(to.name()).exists() && to.name() != args.file {
                bail!(cannot_write(to.name(), &io::ErrorKind::NotFound.into()));
            } else if matches!(to, Destination::File(path) if path.is_dir()) {
                bail!(cannot_write(to.name(), &io::ErrorKind::IsADirectory.into()));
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
        Ok(Self { args, output, rejects, shape, before: args.file.metadata().ok() })
    }

    pub fn uses_standard_output(&self) -> bool {
        self.rejects.iter().chain([&self.output]).any(|to| matches!(to, Destination::Standard))
    }

    /// Fails if what an input of this format gives would be out of place in the output.
    pub fn check_format(&self, format: ListFormat) -> anyhow::Result<()> {
        let is_shown = matches!(self.output, Destination::Standard) && !self.args.dry_run;
        if format == ListFormat::Xlsx && is_shown && io::stdout().is_terminal() {
            bail!(
                "a workbook cannot be shown on a terminal; give -o OUT.xlsx, -o OUT.csv or --in-place"
            );
        }
        let is_new = format == ListFormat::Xlsx && self.shape == Shape::NewWorkbook;
        if is_new && ["xlsm", "xltx", "xltm"].contains(&&*extension(self.output.name())) {
            bail!("a filtered workbook is a plain one, without macros; give -o OUT.xlsx");
        }
        let wrong: &[_] = match format {
            ListFormat::Xlsx => &["txt", "vcf", "xls", "xlsb", "ods"],
            ListFormat::OtherWorkbook => &[],
            _ => &["xlsx"],
        };
        if let Some(path) =
            self.args.output.as_ref().filter(|path| wrong.contains(&&*extension(path)))
        {
            bail!(
                "{}: the output has the format of the input, which this name does not fit",
                shown(path)
            );
        }
        Ok(())
    }

    /// Puts the drafts in their places. If the output cannot be written, nor are the rejects.
    pub fn write(
        &self,
        cleaned: Draft,
        rejects: Option<Draft>,
        report: &Report,
    ) -> anyhow::Result<()> {
        let (mut plain, mut streams) = (Vec::new(), Vec::new());
        let is_packed = self.args.in_place && report.gzip;
        let rejects = self.rejects.as_ref().zip(rejects).map(|(to, draft)| (to, draft, false));
        for result in rejects.into_iter().chain([(&self.output, cleaned, is_packed)]) {
            (if result.0.is_plain_file() { &mut plain } else { &mut streams }).push(result);
        }
        let writing = WRITING.lock();
        let written = self.replace_all(&mut plain.into_iter());
        drop(writing);
        if let status @ 1.. = INTERRUPTED.load(SeqCst) {
            std::process::exit(status.into());
        }
        written?;
        // These may block for ever, so no signal waits for them.
        for (to, draft, _) in streams {
            match to {
                Destination::File(path) => {
                    let copied =
                        File::create(path).and_then(|mut out| draft.copy_to(&mut out, false));
                    copied.map_err(|error| cannot_write(path, &error))?;
                }
                _ if std::ptr::eq(to, &self.output) => draft.print(report.encoding)?,
                _ => draft.print(Default::default())?,
            }
        }
        Ok(())
    }

    /// Writes each file under a temporary name, and only then gives any its own.
    fn replace_all(
        &self,
        results: &mut dyn Iterator<Item = (&Destination, Draft, bool)>,
    ) -> anyhow::Result<()> {
        let Some((to, draft, is_packed)) = results.next() else { return self.last_checks() };
        let (path, mut rest) = (to.name(), Ok(()));
        let is_packed =
            is_packed || path.extension().is_some_and(|end| end.eq_ignore_ascii_case("gz"));
        let written = replace_file_like(path, self.model(), |out| {
            draft.copy_to(out, is_packed)?;
            // This takes long, so it comes before the last look at the input.
            out.get_ref().sync_all()?;
            rest = self.replace_all(results);
            if rest.is_ok() { Ok(()) } else { Err(io::Error::from(io::ErrorKind::Other)) }
        });
        rest?;
        Ok(written.map_err(|error| cannot_write(path, &error))?)
    }

    /// The results are as private as this file.
    fn model(&self) -> &Path {
        if source::is_standard(&self.args.file) { Path::new("/dev/stdin") } else { &self.args.file }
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
        let rejects = self.rejects.as_ref().and_then(Identity::of_output);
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
    printable(&path.to_string_lossy()).into_owned()
}

/// In lower case, and without a last `.gz`.
fn extension(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let name = name.strip_suffix(".gz").unwrap_or(&name);
    name.rsplit_once('.').map_or("", |(_, extension)| extension).into()
}
