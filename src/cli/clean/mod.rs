//! `ninekey clean`: the same file back, with only the phone numbers changed.

mod added;
mod args;
mod cell;
mod counts;
mod draft;
mod dry_run;
mod files;
mod filter;
mod identity;
mod job;
mod rejects;

use std::io::{self, Write};

use anyhow::bail;
pub(super) use args::Args;
use draft::Draft;
use files::Files;
use job::Job;
use rejects::Rejects;

use super::meter::Meter;
use super::{Status, source, warn};
use crate::contacts::{ListFormat, ListReader, Shape, rewrite};
use crate::input::printable;
use crate::numbers::Notation;

pub(super) fn run(args: &Args) -> anyhow::Result<Status> {
    let files = Files::of(args)?;
    let name = source::name(&args.file);
    let mut options = args.list.load()?;
    if args.in_place && args.notation == Notation::National && options.cleaner.region.is_none() {
        bail!("--as national needs --region here, or the only copy would lose every calling code");
    }
    (options.is_for_rewriting, options.reads_every_sheet) = (true, files.shape == Shape::Same);
    if source::is_typed(&args.file) {
        warn("type or paste the file, and end it with Ctrl-D");
    }
    let meter = Meter::start(std::slice::from_ref(&args.file))?;
    options.progress = meter.watch().workbook;
    let bytes = meter.watch().counting(source::open(&args.file)?);
    let mut reader = ListReader::new(bytes, name, &options)?;
    if reader.format() == ListFormat::Cards && (args.excel || !args.add.is_empty()) {
        bail!("a vCard file has no columns, so --add and --excel do not apply to it");
    }
    files.check_format(reader.format())?;

    // All is cleaned before any file is touched.
    let mut job = Job::new(args, &options.cleaner, &reader, files.shape);
    let (mut cleaned, mut changes_listed) =
        (Draft::new(files.output), Draft::new(source::DASH.as_ref()));
    let mut rejects =
        args.rejects.as_ref().map(|to| Rejects::new(Draft::new(to), &reader)).transpose()?;
    let out: &mut dyn Write = if args.dry_run { &mut io::sink() } else { &mut cleaned };
    rewrite(&mut reader, files.shape, out, &mut |reader, row, changes| {
        job.edit(reader, row, changes);
        if args.dry_run {
            dry_run::describe(reader, row, changes, &mut changes_listed)?;
        }
        Ok(rejects.as_mut().map_or(Ok(()), |rejects| rejects.add(reader, row, &job.found))?)
    })?;
    drop(meter);
    let (report, counts) = (reader.finish()?, &job.counts);

    let would_lose_all = args.in_place && args.has_filter() && counts.valid == 0;
    let is_written = !args.dry_run && !would_lose_all;
    if args.dry_run {
        changes_listed.stream()?;
    } else if is_written {
        cleaned.is_packed |= args.in_place && report.gzip;
        cleaned.encoding = report.encoding;
        files.write(rejects.map(|rejects| rejects.out).into_iter().chain([cleaned]).collect())?;
    }
    report.warnings().into_iter().for_each(warn);
    let (has_rejects, has_region) =
        (is_written && args.rejects.is_some(), options.cleaner.region.is_some());
    for notice in counts.notices(has_rejects, has_region, &job.added) {
        warn(printable(&format!("{}: {notice}", name.display())));
    }
    if would_lose_all {
        let name = name.to_string_lossy();
        bail!("{}: no number is valid, so the file is left as it is", printable(&name));
    }
    if args.summary {
        let is_free = !args.dry_run && !files.uses_standard_output();
        let out: &mut dyn Write = if is_free { &mut io::stdout() } else { &mut io::stderr() };
        out.write_all(counts.summary().as_bytes())?;
    }
    let _ =
        writeln!(io::stderr(), "{counts}{}", if is_written { "" } else { "; nothing was written" });
    Ok(if counts.invalid + counts.guessed > 0 { Status::Flawed } else { Status::Done })
}
