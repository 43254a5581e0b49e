//! `ninekey check`: how a file was read, and what its author wants to know.

mod contacts;
mod pack;
mod shared_keys;

use std::fmt::Display;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::bail;

use super::words_args::{EncodingArgs, LangArgs};
use super::{Status, source, warn};
use crate::dictionary::{Dictionary, WordList};
use crate::input::{Error, Progress, ReadOptions, Report, Text, grouped, plural, printable};
use crate::keypad::{Key, Layout};
use crate::numbers::check_patterns;
use crate::recognise::{self, FileKind};

/// How many rows of a long list are printed without `--all`.
const ROWS: usize = 10;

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
    encoding: EncodingArgs,
}

/// What is said of one file, after how it was read.
struct Findings {
    kind: FileKind,
    report: Report,
    facts: Vec<Fact>,
}

/// A line, and perhaps a list under it.
struct Fact {
    label: &'static str,
    value: String,
    rows: Vec<String>,
    /// How many rows there are, listed or not.
    row_count: usize,
}

impl Fact {
    fn new(label: &'static str, value: impl Display) -> Fact {
        Fact { label, value: value.to_string(), rows: Vec::new(), row_count: 0 }
    }

    fn listing(self, rows: impl ExactSizeIterator<Item = String>, most: usize) -> Fact {
        Fact { row_count: rows.len(), rows: rows.take(most).collect(), ..self }
    }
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
    let options = ReadOptions { encoding: args.encoding.encoding, ..ReadOptions::default() };
    let most = if args.all { usize::MAX } else { ROWS };
    let glanced = file.is_file().then(|| recognise::glance(file).ok()).flatten();
    if glanced == Some(FileKind::Pack) {
        let (report, facts) = pack::examine(file, most)?;
        return Ok(Findings { kind: FileKind::Pack, report, facts });
    }
    // A contact file may be a workbook, or too large to hold.
    if glanced == Some(FileKind::Numbers) {
        let (report, facts) = contacts::examine(source::open(file)?, file, options.encoding)?;
        return Ok(Findings { kind: FileKind::Numbers, report, facts });
    }
    let (kind, text) = recognise::open(file, &options)?;
    let (report, facts) = match kind {
        FileKind::Dictionary => dictionary(text, layout, most)?,
        FileKind::Layout | FileKind::Pack => keys(text)?,
        FileKind::Patterns => patterns(text)?,
        FileKind::Numbers => {
            let (bytes, utf8) = (Box::new(text.content.as_bytes()), Some(Default::default()));
            contacts::examine(bytes, file, utf8)?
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

fn layout_facts(layout: &Layout) -> Vec<Fact> {
    let letters = Key::LETTERS.map(|key| layout.letters_on(key));
    let rows = Key::LETTERS
        .iter()
        .zip(letters)
        .map(|(key, on)| format!("{key}  {}", String::from_iter(on)));
    let count = Fact::new("letters", letters.concat().len()).listing(rows, usize::MAX);
    vec![Fact::new("name", layout.name()), count]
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
