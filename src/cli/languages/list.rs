//! The list of languages, as a table or as JSON lines.

use std::collections::BTreeMap;
use std::io::{self, BufWriter, Write};

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::cli::words_args::catalog;
use crate::cli::{Status, warn};
use crate::dictionary::{Pack, WordSources};
use crate::input::grouped;
use crate::keypad::Key;

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Args {
    /// Print a JSON object a line, with code, name, keys and words
    #[arg(long)]
    json: bool,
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
        Row {
            code: layout.name().to_owned(),
            name: layout.title().to_owned(),
            english_name: layout.english_title().to_owned(),
            keys: Key::LETTERS.map(letters).into(),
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

pub(super) fn run(args: &Args) -> anyhow::Result<Status> {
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

fn print_table(rows: &[Row], out: &mut impl Write) -> io::Result<()> {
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
