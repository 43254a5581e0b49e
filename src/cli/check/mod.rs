//! `ninekey check`: how a file was read, and what its author wants to know.

mod contacts;
mod fact;
mod pack;
mod shared_keys;

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::bail;
use fact::{Fact, layout_facts};

use super::list_args::ListArgs;
use super::words_args::LangArgs;
use super::{Status, source, warn};
use crate::contacts::ListOptions;
use crate::dictionary::{Dictionary, WordList};
use crate::input::{Error, Progress, ReadOptions, Report, Text, grouped, plural, printable};
use crate::keypad::Layout;
use crate::numbers::check_patterns;
use crate::recognise::{self, FileKind};

/// How many rows of a long list are printed without `--all`.
const MAX_ROWS: usize = 10;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Dictionaries, layouts, pattern files or contact files
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// List every group of words on the same keys, not just the first ten
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    lang: LangArgs,
    #[command(flatten)]
    list: ListArgs,
}

/// What is said of one file, after how it was read.
struct Findings {
    kind: FileKind,
    report: Report,
    facts: Vec<Fact>,
}

pub(super) fn run(args: &Args) -> anyhow::Result<Status> {
    let layout = args.lang.sources()?.layout;
    let mut out = BufWriter::new(io::stdout().lock());
    let (mut status, mut unusable) = (Status::Done, 0);
    for file in &args.files {
        match examine(file, &layout, args) {
            Ok(findings) => {
                if findings.report.skipped > 0 {
                    status = Status::Flawed;
                }
                print(file, findings, &mut out)?;
            }
            Err(error) if args.files.len() == 1 => return Err(error.into()),
            Err(error) => {
                warn(error);
                unusable += 1;
            }
        }
    }
    if unusable > 0 {
        bail!("{unusable} of {} cannot be used", plural(args.files.len(), "file"));
    }
    Ok(status)
}

fn examine(file: &Path, layout: &Layout, args: &Args) -> Result<Findings, Error> {
    let options = ReadOptions { encoding: args.list.encoding.encoding, ..ReadOptions::default() };
    let most = if args.all { usize::MAX } else { MAX_ROWS };
    let glanced = file.is_file().then(|| recognise::glance(file).ok()).flatten();
    if glanced == Some(FileKind::Pack) {
        let (report, facts) = pack::examine(file, most)?;
        return Ok(Findings { kind: FileKind::Pack, report, facts });
    }
    // A contact file may be a workbook, or too large to hold.
    if glanced == Some(FileKind::Numbers) || args.list.names_columns() {
        let (report, facts) = contacts::examine(source::open(file)?, file, args.list.load()?)?;
        return Ok(Findings { kind: FileKind::Numbers, report, facts });
    }
    let (kind, text) = recognise::open(file, &options)?;
    let (report, facts) = match kind {
        FileKind::Dictionary => dictionary(text, layout, most)?,
        FileKind::Layout | FileKind::Pack => keys(text)?,
        FileKind::Patterns => patterns(text)?,
        FileKind::Numbers => {
            let options = ListOptions { encoding: Some(Default::default()), ..args.list.load()? };
            contacts::examine(Box::new(text.content.as_bytes()), file, options)?
        }
    };
    Ok(Findings { kind, report, facts })
}

fn dictionary(text: Text, layout: &Layout, most: usize) -> Result<(Report, Vec<Fact>), Error> {
    let (list, report) = WordList::parse(text, layout, &Progress::default())?;
    let words = Dictionary::from_lists(layout.clone(), None, vec![list]);
    let count = match words.word_count() {
        count if count == report.entries => grouped(count),
        count => format!(
            "{}, from {} entries with repeats and other spellings",
            grouped(count),
            grouped(report.entries)
        ),
    };
    let facts = [Fact::new("layout", layout.name()), Fact::new("words", count)];
    Ok((report, facts.into_iter().chain([shared_keys::fact(&words, most)]).collect()))
}

fn patterns(text: Text) -> Result<(Report, Vec<Fact>), Error> {
    let (mut report, found) = check_patterns(text, &Progress::default())?;
    report.notes.retain(|note| !found.conflicts.first.contains(note));
    let mut facts = vec![Fact::new("patterns", grouped(found.distinct))];
    for (label, examples) in [
        ("duplicates", found.repeats),
        ("conflicts", found.conflicts),
        ("overlaps", found.overlaps),
        ("warnings", found.warnings),
    ] {
        let fact = Fact::new(label, grouped(examples.count));
        facts.push(Fact { rows: examples.first, row_count: examples.count, ..fact });
    }
    Ok((report, facts))
}

fn keys(text: Text) -> Result<(Report, Vec<Fact>), Error> {
    let (layout, report) = Layout::parse(text)?;
    Ok((report, layout_facts(&layout)))
}

fn print(file: &Path, findings: Findings, out: &mut impl Write) -> io::Result<()> {
    let Findings { kind, report, facts } = findings;
    let gzip = if report.gzip { ", gzip" } else { "" };
    let how = [
        Fact::new("format", &report.format),
        Fact::new("encoding", format!("{}{gzip}", report.encoding)),
    ];
    let notes = report
        .advised_notes(|hint| Some(hint.with_flags()))
        .into_iter()
        .map(|note| Fact::new("note", note));
    let causes =
        report.first_skipped.iter().map(|skip| format!("line {}: {}", skip.line, skip.cause));
    let skipped = (report.skipped > 0).then(|| Fact {
        rows: causes.collect(),
        row_count: report.skipped,
        ..Fact::new("skipped", plural(report.skipped, "line"))
    });

    writeln!(out, "{}: {}", printable(&file.to_string_lossy()), kind.name())?;
    for fact in how.into_iter().chain(notes).chain(skipped).chain(facts) {
        writeln!(out, "  {:<11}{}", fact.label, printable(&fact.value))?;
        fact.rows.iter().try_for_each(|row| writeln!(out, "    {}", printable(row)))?;
        if fact.row_count > fact.rows.len() {
            writeln!(out, "    and {} more", grouped(fact.row_count - fact.rows.len()))?;
        }
    }
    out.flush()
}
