//! `ninekey numbers`: cleans lists of phone numbers, or finds them in text.

mod meter;
mod page;
mod printer;
mod workers;

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::thread;

use anyhow::{Context, anyhow};
use meter::{ByteCount, Meter};
use page::Setting;
use printer::Printer;
use workers::Feeder;

use super::patterns_args::PatternsArgs;
use super::words_args::EncodingArgs;
use super::{Status, source, warn};
use crate::input::{Encoding, Error, LineReader, Progress, Report, printable};
use crate::numbers::{self, Cleaner, Entry, Format, Output, Sink, read_list};

/// In bytes. Prose and web pages have far longer lines than a list does.
const LONGEST_PARAGRAPH: usize = 8 << 20;
const NO_THREAD: &str = "cannot start a thread";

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

    let files = if args.files.is_empty() { vec![source::DASH.into()] } else { args.files.clone() };
    let read_bytes = ByteCount::default();
    let is_typing = files.iter().any(|file| is_typed(file));
    let meter = Meter::new(total_bytes(&files)?, read_bytes.clone(), is_typing);
    let output = Output::new(args.format, &[]);
    let mut printer = Printer::new(&output, meter);

    // This thread prints, so that a closed pipe ends the run while the reader still waits.
    let setting = Setting { cleaner, output, find: args.find };
    let (feeder, pages) = workers::start(&setting).context(NO_THREAD)?;
    let mut reader =
        Reader { feeder, read_bytes, find: args.find, encoding: args.encoding.encoding };
    let read_all = move || files.iter().try_for_each(|file| reader.read(file));
    let reading = thread::Builder::new().spawn(read_all).context(NO_THREAD)?;
    for page in pages {
        printer.print(page.context("the cleaning failed")?).context("standard output")?;
    }
    reading.join().map_err(|_| anyhow!("the reading failed"))??;

    let tally = printer.finish().context("standard output")?;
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

fn is_typed(file: &Path) -> bool {
    source::is_standard(file) && io::stdin().is_terminal()
}

struct Reader {
    feeder: Feeder,
    read_bytes: ByteCount,
    find: bool,
    encoding: Option<Encoding>,
}

impl Reader {
    fn read(&mut self, file: &Path) -> Result<(), Error> {
        let feeder = &mut self.feeder;
        let bytes: Box<dyn Read> = if source::is_standard(file) {
            feeder.batch.place.clear();
            Box::new(io::stdin())
        } else {
            feeder.batch.place = format!("{}: ", printable(&file.to_string_lossy()));
            Box::new(File::open(file).map_err(|error| Error::from(error).in_file(file))?)
        };
        if is_typed(file) {
            warn("type or paste numbers, one a line; Ctrl-D ends");
        }
        let bytes = self.read_bytes.counting(bytes);
        let mut lines = LineReader::new(bytes, source::name(file), self.encoding)?;
        let report = match self.find {
            true => read_prose(&mut lines, feeder),
            false => read_list(&mut lines, is_typed(file), feeder),
        };
        feeder.batch.warnings.extend(report.iter().flat_map(Report::warnings));
        // What was read before an error is still printed.
        feeder.pause().and(report.map(drop))
    }
}

fn read_prose(lines: &mut LineReader, feeder: &mut Feeder) -> Result<Report, Error> {
    lines.allow_lines_of(LONGEST_PARAGRAPH);
    while let Some((line, input)) = lines.next_line()? {
        feeder.take(Entry { line, input, name: None });
        if !lines.has_line() {
            feeder.pause()?;
        }
    }
    Ok(lines.report().clone())
}
