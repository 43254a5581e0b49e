//! `ninekey clean`: the same file back, with only the phone numbers changed.

mod added;
mod cell;
mod counts;
mod destination;
mod interruption;
mod job;
mod rejects;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::bail;
use destination::Destination;
use interruption::Interruption;
use job::Job;
use rejects::Rejects;

use super::list_args::ListArgs;
use super::meter::Meter;
use super::{Status, source, warn};
use crate::contacts::{ListFormat, ListReader, WriteError, rewrite};
use crate::numbers::{Field, Notation, NumberType};

#[derive(clap::Args)]
pub(super) struct Args {
    /// A CSV, .xlsx or vCard file, or a plain list; - is standard input
    #[arg(value_name = "FILE", default_value = source::DASH, hide_default_value = true)]
    file: PathBuf,
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// Replace the file itself
    #[arg(long, conflicts_with = "output")]
    in_place: bool,
    /// How to write each number
    #[arg(long = "as", value_enum, ignore_case = true, default_value_t, value_name = "FORM")]
    notation: Notation,
    /// More columns at the end for each phone column, such as country,operator,type
    #[arg(long, value_enum, ignore_case = true, value_delimiter = ',', value_name = "FIELDS")]
    add: Vec<Field>,
    /// Keep only the rows that have a number of one of these types, such as mobile
    #[arg(long, value_enum, ignore_case = true, value_delimiter = ',', value_name = "TYPES")]
    only: Vec<NumberType>,
    /// Drop a row whose numbers all stood in earlier rows
    #[arg(long)]
    unique: bool,
    /// Write the invalid and the guessed numbers, each with its row, to this CSV file
    #[arg(long, value_name = "FILE")]
    rejects: Option<PathBuf>,
    /// Count the numbers by country, operator and type
    #[arg(long)]
    summary: bool,
    /// Write the phones of a CSV file so that a spreadsheet keeps them as text
    #[arg(long)]
    excel: bool,
    #[command(flatten)]
    list: ListArgs,
}

pub(super) fn run(args: &Args) -> anyhow::Result<Status> {
    let (output, rejects) = destination::of(args)?;
    let mut options = args.list.load()?;
    if source::is_typed(&args.file) {
        warn("type or paste the file, and end it with Ctrl-D");
    }
    let mut meter = Meter::start(std::slice::from_ref(&args.file))?;
    options.progress = meter.watch().workbook;
    let bytes = meter.watch().counting(source::open(&args.file)?);
    let mut reader = ListReader::new(bytes, source::name(&args.file), &options)?;
    let format = reader.format();
    if format == ListFormat::Cards && (args.excel || !args.add.is_empty()) {
        bail!("a vCard file has no columns, so --add and --excel do not apply to it");
    }
    output.check(format)?;

    let interruption = Interruption::watch(args)?;
    let mut job = Job::new(args, &options.cleaner, &reader);
    let is_packed = args.in_place && reader.is_gzip();
    let mut write_all = |mut rejects: Option<Rejects>| {
        output.write(is_packed, &mut |out| {
            let written = rewrite(&mut reader, out, &mut |reader, row, changes| {
                interruption.check()?;
                job.edit(reader, row, changes);
                rejects.as_mut().map_or(Ok(()), |rejects| rejects.add(reader, row, job.found()))
            });
            let report = written.and_then(|()| {
                interruption.check()?;
                rejects.as_mut().map(Rejects::flush).transpose()?;
                reader.finish().map_err(WriteError::Input)
            });
            // Standard output is written after this, and may be the terminal that shows the bar.
            meter.erase();
            report
        })
    };
    let report = match &rejects {
        Some(file) => file.write(false, &mut |out| write_all(Some(Rejects::new(out, file.name())))),
        None => write_all(None),
    };
    let report = match (report, interruption.status()) {
        (Ok(report), _) => report,
        (Err(_), Some(status)) => return Ok(Status::Interrupted(status)),
        (Err(WriteError::Input(error)), None) => return Err(error.into()),
        (Err(WriteError::Output(error)), None) => {
            return Err(anyhow::Error::new(error).context("standard output"));
        }
    };

    report.warnings().into_iter().for_each(warn);
    let counts = job.finish();
    counts.notices(source::name(&args.file), rejects.is_some()).into_iter().for_each(warn);
    if args.summary {
        let is_free = [Some(&output), rejects.as_ref()]
            .iter()
            .all(|to| !matches!(to, Some(Destination::Standard)));
        let out: &mut dyn Write = if is_free { &mut io::stdout() } else { &mut io::stderr() };
        out.write_all(counts.summary().as_bytes())?;
    }
    let _ = writeln!(io::stderr(), "{counts}");
    Ok(if counts.invalid > 0 { Status::Flawed } else { Status::Done })
}
