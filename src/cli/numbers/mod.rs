//! `ninekey numbers`: cleans lists of phone numbers, or finds them in text.

mod meter;
mod page;
mod printer;

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use meter::Meter;
use printer::Printer;

use super::patterns_args::PatternsArgs;
use super::words_args::EncodingArgs;
use super::{Status, source, warn};
use crate::input::{Error, LineReader, Progress, Report};
use crate::numbers::{self, Cleaner, Format, Sink, read_list};

/// In bytes. Prose and web pages have far longer lines than a list does.
const LONGEST_PARAGRAPH: usize = 8 << 20;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Lists of numbers, CSV or vCard files; standard input if left out
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    patterns: PatternsArgs,
    /// How to print each result
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    format: Format,
    /// Pull the valid numbers out of running text
    #[arg(long)]
    find: bool,
    #[command(flatten)]
    encoding: EncodingArgs,
}

pub(super) fn run(args: &Args) -> anyhow::Result<Status> {
    let sources = args.patterns.sources(args.encoding.encoding);
    let (patterns, reports) = sources.load(&Progress::default())?;
    reports.iter().flat_map(Report::warnings).for_each(warn);
    let cleaner = Cleaner::new(patterns, args.patterns.region);

    let standard_input = [PathBuf::from(source::DASH)];
    let files = if args.files.is_empty() { &standard_input[..] } else { &args.files };
    let meter = Meter::new(total_bytes(files)?);
    let mut printer = Printer::new(&cleaner, args.format, &meter);
    let outcome = files.iter().try_for_each(|file| read(file, args, &meter, &mut printer));
    // What was read before an error is still printed.
    let tally = printer.finish(outcome.is_ok());
    let tally = outcome.and(tally)?;
    let is_flawed =
        if args.find { tally.total() == 0 } else { tally.count(numbers::Status::Invalid) > 0 };
    Ok(if is_flawed { Status::Flawed } else { Status::Done })
}

/// The size of the input, unless some of it is a pipe. A missing file is found before any output.
fn total_bytes(files: &[PathBuf]) -> Result<Option<u64>, Error> {
    let mut total = Some(0);
    for file in files {
        let metadata = (!source::is_standard(file)).then(|| file.metadata()).transpose();
        let metadata = metadata.map_err(|error| Error::from(error).in_file(file))?;
        let size = metadata.filter(|metadata| metadata.is_file()).map(|metadata| metadata.len());
        total = total.zip(size).map(|(total, size)| total + size);
    }
    Ok(total)
}

fn read(file: &Path, args: &Args, meter: &Meter, printer: &mut Printer) -> anyhow::Result<()> {
    let is_standard = source::is_standard(file);
    let typing = is_standard && io::stdin().is_terminal();
    let bytes: Box<dyn Read> = if is_standard {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(file).map_err(|error| Error::from(error).in_file(file))?)
    };
    if typing {
        meter.hide();
        warn("type or paste numbers, one a line; Ctrl-D ends");
    }
    printer.start((!is_standard).then_some(file));
    let mut reader =
        LineReader::new(meter.counting(bytes), source::name(file), args.encoding.encoding)?;
    let report = if args.find {
        find(&mut reader, printer)?
    } else {
        read_list(&mut reader, typing, printer)?
    };
    report.warnings().iter().for_each(|warning| printer.warn(warning));
    printer.pause()
}

fn find(reader: &mut LineReader, printer: &mut Printer) -> anyhow::Result<Report> {
    reader.allow_lines_of(LONGEST_PARAGRAPH);
    while let Some((line, text)) = reader.next_line()? {
        printer.find(line, text);
        if !reader.has_line() {
            printer.pause()?;
        }
    }
    Ok(reader.report().clone())
}
