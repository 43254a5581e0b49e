//! `ninekey check`: how a file was read, and what its author wants to know.

mod shared_keys;

use std::fmt::Write as _;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::bail;

use super::list_args::ListArgs;
use super::words_args::LangArgs;
use super::{Status, source, warn};
use crate::contacts::{ListOptions, ListReader, phones};
use crate::dictionary::{Dictionary, Pack, WordList};
use crate::input::{Error, Progress, ReadOptions, Report, Text, grouped, plural, printable};
use crate::keypad::{Key, Layout};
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

/// Lines with a label each, and some with a list under them.
#[derive(Default)]
struct Facts {
    text: String,
    /// `--all`.
    lists_all: bool,
}

pub(super) fn run(args: &Args) -> anyhow::Result<Status> {
    let layout = args.lang.sources()?.layout;
    let (mut status, mut unusable) = (Status::Done, 0);
    for file in &args.files {
        let mut facts = Facts { lists_all: args.all, ..Facts::default() };
        match facts.examine(file, &layout, &args.list) {
            Ok((kind, report)) => {
                if report.skipped > 0 {
                    status = Status::Flawed;
                }
                let (file, how) = (file.to_string_lossy(), Facts::of_reading(&report));
                write!(
                    io::stdout(),
                    "{}: {}\n{}{}",
                    printable(&file),
                    kind.name(),
                    how.text,
                    facts.text
                )?;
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

impl Facts {
    fn add(&mut self, label: &str, value: &str) {
        let _ = writeln!(self.text, "  {label:<11}{}", printable(value));
    }

    /// `rows` are the first of `count`.
    fn list(&mut self, rows: &[String], count: usize) {
        for row in rows {
            let _ = writeln!(self.text, "    {}", printable(row));
        }
        if count > rows.len() {
            let _ = writeln!(self.text, "    and {} more", grouped(count - rows.len()));
        }
    }

    fn of_reading(report: &Report) -> Self {
        let (mut facts, gzip) = (Self::default(), if report.gzip { ", gzip" } else { "" });
        facts.add("format", &report.format);
        facts.add("encoding", &format!("{}{gzip}", report.encoding));
        for note in report.advised_notes(|hint| Some(hint.with_flags())) {
            facts.add("note", &note);
        }
        if report.skipped > 0 {
            let causes = report
                .first_skipped
                .iter()
                .map(|skip| format!("line {}: {}", skip.line, skip.cause));
            facts.add("skipped", &plural(report.skipped, "line"));
            facts.list(&causes.collect::<Vec<_>>(), report.skipped);
        }
        facts
    }

    fn examine(
        &mut self,
        file: &Path,
        layout: &Layout,
        list: &ListArgs,
    ) -> Result<(FileKind, Report), Error> {
        let glanced = file.is_file().then(|| recognise::glance(file).ok()).flatten();
        if glanced == Some(FileKind::Pack) {
            return Ok((FileKind::Pack, self.pack(file)?));
        }
        // A contact file may be a workbook, or too large to hold.
        if glanced == Some(FileKind::Numbers) || list.names_columns() {
            return Ok((
                FileKind::Numbers,
                self.contacts(source::open(file)?, file, list.load()?)?,
            ));
        }
        let options = ReadOptions { encoding: list.encoding.encoding, ..ReadOptions::default() };
        let (kind, text) = recognise::open(file, &options)?;
        let report = match kind {
            FileKind::Dictionary => self.dictionary(text, layout)?,
            FileKind::Layout | FileKind::Pack => {
                let (layout, report) = Layout::parse(text)?;
                self.layout(&layout);
                report
            }
            FileKind::Patterns => self.patterns(text)?,
            FileKind::Numbers => {
                let options = ListOptions { encoding: Some(Default::default()), ..list.load()? };
                self.contacts(Box::new(text.content.as_bytes()), file, options)?
            }
        };
        Ok((kind, report))
    }

    fn layout(&mut self, layout: &Layout) {
        let letters = Key::LETTERS.map(|key| layout.letters_on(key));
        let rows =
            Key::LETTERS.map(|key| format!("{key}  {}", String::from_iter(layout.letters_on(key))));
        self.add("name", layout.name());
        self.add("letters", &letters.concat().len().to_string());
        self.list(&rows, rows.len());
    }

    fn pack(&mut self, file: &Path) -> Result<Report, Error> {
        let pack = Pack::from_file(file)?;
        let words = pack.open()?;
        self.layout(pack.layout());
        self.add("words", &grouped(words.word_count()));
        self.add("context", if pack.has_model() { "a model" } else { "no model" });
        self.add("emoji", &grouped(words.emoji().len()));
        self.shared_keys(&words);
        Ok(Report { format: "pack with a sound checksum".into(), ..Report::default() })
    }

    fn dictionary(&mut self, text: Text, layout: &Layout) -> Result<Report, Error> {
        let (list, report) = WordList::parse(text, layout, &Progress::default())?;
        let words = Dictionary::from_lists(layout.clone(), None, vec![list]);
        let mut count = grouped(words.word_count());
        if words.word_count() != report.entries {
            let entries = grouped(report.entries);
            count += &format!(", from {entries} entries with repeats and other spellings");
        }
        self.add("layout", layout.name());
        self.add("words", &count);
        self.shared_keys(&words);
        Ok(report)
    }

    fn shared_keys(&mut self, words: &Dictionary) {
        let (summary, rows, count) =
            shared_keys::describe(words, if self.lists_all { usize::MAX } else { MAX_ROWS });
        self.add("same keys", &summary);
        self.list(&rows, count);
    }

    fn patterns(&mut self, text: Text) -> Result<Report, Error> {
        let (mut report, found) = check_patterns(text, &Progress::default())?;
        report.notes.retain(|note| !found.conflicts.first.contains(note));
        self.add("patterns", &grouped(found.distinct));
        for (label, examples) in [
            ("duplicates", found.repeats),
            ("conflicts", found.conflicts),
            ("overlaps", found.overlaps),
            ("warnings", found.warnings),
        ] {
            self.add(label, &grouped(examples.count));
            self.list(&examples.first, examples.count);
        }
        Ok(report)
    }

    /// The columns and numbers that `clean` would take.
    fn contacts(
        &mut self,
        source: Box<dyn Read + '_>,
        name: &Path,
        options: ListOptions,
    ) -> Result<Report, Error> {
        let options = ListOptions { is_for_rewriting: true, reads_every_sheet: true, ..options };
        let (mut reader, mut block) = (ListReader::new(source, name, &options)?, Vec::new());
        let (mut rows, mut sure, mut guessed, mut invalid) = (0, 0, 0, 0);
        while reader.read(&mut block)? {
            rows += block.iter().filter(|row| !row.phones.is_empty()).count();
            for (row, phone) in phones(&block) {
                phone.split(
                    &options.cleaner,
                    row.text(phone.cell),
                    &mut |piece| match piece.result {
                        Ok(number) if number.is_safe_to_write() => sure += 1,
                        Ok(_) => guessed += 1,
                        Err(_) => invalid += 1,
                    },
                );
            }
        }
        let region =
            options.cleaner.region.map_or("without --region".into(), |code| format!("in {code}"));
        let [all, sure, guessed, invalid] =
            [sure + guessed + invalid, sure, guessed, invalid].map(grouped);
        self.add("contacts", &grouped(rows));
        self.add(
            "numbers",
            &format!(
                "{all}, of which {sure} valid {region}, {guessed} guessed and {invalid} invalid"
            ),
        );
        reader.finish()
    }
}
