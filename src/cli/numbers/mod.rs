//! `ninekey numbers`: cleans lists of phone numbers, or finds them in text.

mod page;
mod workers;

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::thread;

use anyhow::{Context, anyhow, bail};
use page::Setting;
use workers::Feeder;

use super::list_args::ListArgs;
use super::meter::{Meter, Watch};
use super::{Status, source, warn};
use crate::contacts::{Entry, InputKind, ListOptions, ListReader, Sink};
use crate::input::{ByteLines, Error, Report, plural, printable};
use crate::numbers::{self, Field, Format, Output, Tally};

/// Prose and web pages have far longer lines than a list does.
const MAX_PARAGRAPH_BYTES: usize = 8 << 20;
const NO_THREAD: &str = "cannot start a thread";

#[derive(clap::Args)]
pub(super) struct Args {
    /// Lists of numbers, CSV or vCard files, or workbooks; standard input if left out
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// How to print each result
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    format: Format,
    /// The columns of --format csv, or the keys of --format json, with commas between them
    #[arg(long, value_enum, ignore_case = true, value_delimiter = ',', value_name = "LIST")]
    fields: Vec<Field>,
    /// Pull the valid numbers out of running text
    #[arg(long, conflicts_with_all = ["columns", "country_column", "sheet"])]
    find: bool,
    /// Name the pattern that matched, or the nearest one and the digit where it failed
    #[arg(long)]
    explain: bool,
    #[command(flatten)]
    list: ListArgs,
}

pub(super) fn run(args: &Args) -> anyhow::Result<Status> {
    if !args.fields.is_empty() && !matches!(args.format, Format::Csv | Format::Json) {
        bail!("--fields needs --format csv or --format json");
    }
    let mut options = args.list.load()?;
    let explains = args.explain || args.fields.contains(&Field::Explanation);
    let mut output = Output::new(args.format, &args.fields);
    if explains && !output.holds(Field::Explanation) {
        output = output.with(Field::Explanation);
    }

    let files = if args.files.is_empty() { vec![source::DASH.into()] } else { args.files.clone() };
    let meter = Meter::start(&files)?;
    let watch = meter.watch();
    if files.len() == 1 {
        options.progress = watch.workbook.clone();
    }
    // It waits for the first page, so that an unusable input prints nothing.
    let mut header = output.header();

    // This thread prints, so that a closed pipe ends the run while the reader still waits.
    let setting = Setting { cleaner: options.cleaner.clone(), output, find: args.find, explains };
    let (feeder, pages) = workers::start(&setting).context(NO_THREAD)?;
    let mut reader = Reader { feeder, watch, find: args.find, options };
    let read_all = move || files.iter().try_for_each(|file| reader.read(file));
    let reading = thread::Builder::new().spawn(read_all).context(NO_THREAD)?;
    let interleaves = io::stdout().is_terminal() && io::stderr().is_terminal();
    let mut tally = Tally::default();
    for page in pages {
        let page = page.context("the cleaning failed")?;
        let mut print = || {
            io::stdout().write_all(std::mem::take(&mut header).as_bytes())?;
            page.print(interleaves)
        };
        let is_seen = interleaves || !page.messages.is_empty();
        if is_seen { meter.suspend(print) } else { print() }.context("standard output")?;
        tally.merge(page.tally);
        meter.set_message(plural(tally.total(), "number"));
    }
    reading.join().map_err(|_| anyhow!("the reading failed"))??;

    drop(meter);
    io::stdout().write_all(header.as_bytes()).context("standard output")?;
    if io::stderr().is_terminal() {
        let _ = writeln!(io::stderr(), "{tally}");
    }
    let is_flawed =
        if args.find { tally.total() == 0 } else { tally.count(numbers::Status::Invalid) > 0 };
    Ok(if is_flawed { Status::Flawed } else { Status::Done })
}

struct Reader {
    feeder: Feeder,
    watch: Watch,
    find: bool,
    options: ListOptions,
}

impl Reader {
    fn read(&mut self, file: &Path) -> Result<(), Error> {
        let (feeder, name) = (&mut self.feeder, source::name(file));
        feeder.batch.place = match source::is_standard(file) {
            true => String::new(),
            false => format!("{}: ", printable(&file.to_string_lossy())),
        };
        self.options.input_kind = if source::is_typed(file) {
            warn("type or paste numbers, one a line; Ctrl-D ends");
            InputKind::Typed
        } else if !source::is_standard(file) && file.is_file() {
            InputKind::Whole
        } else {
            InputKind::Piped
        };
        let bytes = self.watch.counting(source::open(file)?);
        let report = match self.find {
            true => read_prose(ByteLines::new(bytes, name, self.options.encoding)?, feeder),
            false => ListReader::new(bytes, name, &self.options)?.read_entries(feeder),
        };
        feeder.batch.warnings.extend(report.iter().flat_map(Report::warnings));
        // What was read before an error is still printed.
        feeder.pause().and(report.map(drop))
    }
}

fn read_prose(mut lines: ByteLines, feeder: &mut Feeder) -> Result<Report, Error> {
    lines.allow_lines_of(MAX_PARAGRAPH_BYTES);
    while let Some((line, ref input)) = lines.next_text()? {
        feeder.take(Entry { line, input, ..Entry::default() });
        feeder.pause()?;
    }
    Ok(lines.report().clone())
}
