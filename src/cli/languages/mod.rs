//! `ninekey languages`: lists, adds, removes and builds language packs.

mod build;

use std::collections::BTreeMap;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::bail;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::words_args::catalog;
use super::{Status, warn};
use crate::dictionary::{Pack, WordSources};
use crate::input::{excerpt, grouped, plural, printable};
use crate::keypad::Key;
use crate::store::Store;

#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true)]
pub(super) struct Args {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    list: ListArgs,
}

#[derive(clap::Args)]
#[group(skip)]
struct ListArgs {
    /// Print a JSON object a line, with code, name, keys and words
    #[arg(long)]
    json: bool,
}

#[derive(clap::Subcommand)]
enum Command {
    /// List the languages. This is what happens without a command
    List(ListArgs),
    /// Keep a copy of packs, so that --lang knows their codes
    Add {
        /// Pack files
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Remove packs that you added. Your own words in those languages stay
    Remove {
        /// The languages' codes
        #[arg(required = true, value_name = "CODE")]
        codes: Vec<String>,
    },
    /// Make a pack from a layout, a word list and any text
    Build(Box<build::Args>),
}

pub(super) fn run(args: &Args) -> anyhow::Result<Status> {
    match &args.command {
        None => list(&args.list),
        Some(Command::List(args)) => list(args),
        Some(Command::Add { files }) => add(files),
        Some(Command::Remove { codes }) => remove(codes),
        Some(Command::Build(args)) => build::run(args),
    }
}

/// Opens every pack first, so that a damaged one changes nothing.
fn add(files: &[PathBuf]) -> anyhow::Result<Status> {
    let store = Store::locate()?;
    let mut packs = Vec::new();
    for file in files {
        let pack = Pack::from_file(file)?;
        packs.push((pack.open()?.word_count(), pack));
    }
    for (words, pack) in packs {
        let (code, title) = (pack.code(), printable(pack.layout().title()));
        let replaced = match store.catalog().file_for(code).is_some_and(|file| file.exists()) {
            true => ", in place of the one added before",
            false if Pack::builtin(code).is_some() => ", in place of the built-in one",
            false => "",
        };
        store.add_pack(&pack)?;
        writeln!(io::stdout(), "Added {code} ({title}, {}){replaced}.", plural(words, "word"))?;
    }
    Ok(Status::Done)
}

fn remove(codes: &[String]) -> anyhow::Result<Status> {
    let store = Store::locate()?;
    for code in codes {
        match (store.remove_pack(code)?, Pack::builtin(code).is_some()) {
            (true, true) => writeln!(io::stdout(), "Removed {code}. The built-in one is back.")?,
            (true, false) => writeln!(io::stdout(), "Removed {code}.")?,
            (false, true) => bail!("{code} is built in; only a pack that you added can be removed"),
            (false, false) => {
                bail!("you have added no pack {}; `ninekey languages` lists them", excerpt(code))
            }
        }
    }
    Ok(Status::Done)
}

#[derive(Serialize)]
struct Row {
    code: String,
    name: String,
    english_name: String,
    keys: BTreeMap<String, String>,
    words: usize,
    context_model: bool,
    source: &'static str,
}

const MISSING: &str = "missing";

impl Row {
    fn of(WordSources { layout, pack, .. }: WordSources) -> Row {
        let letters = |key: Key| (key.to_string(), String::from_iter(layout.letters_on(key)));
        let mut keys = BTreeMap::new();
        keys.extend(Key::LETTERS.map(letters));
        Row {
            code: layout.name().to_owned(),
            name: layout.title().to_owned(),
            english_name: layout.english_title().to_owned(),
            keys,
            words: pack.as_ref().map_or(0, Pack::word_count),
            context_model: pack.as_ref().is_some_and(Pack::has_model),
            source: match pack.as_ref().map(Pack::file) {
                Some(Some(_)) => "added",
                Some(None) => "built-in",
                None => MISSING,
            },
        }
    }

    fn cells(&self) -> [String; 6] {
        let context = if self.context_model { "yes" } else { "no" };
        let (words, name, english) = (grouped(self.words), &self.name, &self.english_name);
        [&self.code, name, english, &words, context, self.source].map(str::to_owned)
    }
}

fn list(args: &ListArgs) -> anyhow::Result<Status> {
    let (catalog, mut rows, mut status) = (catalog(), Vec::new(), Status::Done);
    for code in catalog.codes() {
        match catalog.language(&code) {
            Ok(language) => rows.extend(language.map(Row::of)),
            Err(error) => {
                warn(format_args!("{error}; `ninekey languages remove {code}` removes it"));
                status = Status::Flawed;
            }
        }
    }
    let mut out = BufWriter::new(io::stdout().lock());
    if args.json {
        for row in &rows {
            writeln!(out, "{}", serde_json::to_string(row)?)?;
        }
    } else {
        print_table(&rows, &mut out)?;
    }
    out.flush()?;
    Ok(status)
}

fn print_table(rows: &[Row], out: &mut dyn Write) -> io::Result<()> {
    const WORDS_COLUMN: usize = 3;
    let titles = ["Code", "Name", "In English", "Words", "Context", "Pack"].map(str::to_owned);
    let lines: Vec<_> = [titles].into_iter().chain(rows.iter().map(Row::cells)).collect();
    for line in &lines {
        let padded = line.iter().enumerate().map(|(column, cell)| {
            let width = lines.iter().map(|line| line[column].width()).max().unwrap_or(0);
            let gap = " ".repeat(width - cell.width());
            if column == WORDS_COLUMN { gap + cell } else { format!("{cell}{gap}") }
        });
        writeln!(out, "{}", padded.collect::<Vec<_>>().join("  ").trim_end())?;
    }
    if rows.iter().any(|row| row.source == MISSING) {
        writeln!(out, "\nA missing pack is in dictionaries/packs of ninekey's source.")?;
        writeln!(out, "Add it with `ninekey languages add FILE`.")?;
    }
    Ok(())
}
