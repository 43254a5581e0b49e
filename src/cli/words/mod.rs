//! `ninekey words`: the user's own and hidden words.

mod learn;

use std::io::{self, BufWriter, IsTerminal, Write};

use anyhow::{Context, bail};

use super::learn_args::tell_notices;
use super::words_args::LangArgs;
use super::{Status, source};
use crate::dictionary::{OwnWordError, own_word};
use crate::input::{ByteLines, Error, excerpt, grouped, printable};
use crate::keypad::{Layout, is_letter};
use crate::phone::Change;
use crate::store::Store;

/// The most lines that one call reads from standard input.
const MAX_LINES: usize = 200_000;

#[derive(clap::Args)]
#[command(mut_arg("lang", |lang| lang.global(true)))]
pub(super) struct Args {
    #[command(subcommand)]
    action: Action,
    #[command(flatten)]
    lang: LangArgs,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Print your own words, one a line
    List {
        /// Print the hidden words instead
        #[arg(long)]
        hidden: bool,
    },
    /// Offer words in every mode. A word may be any line of text, such as an address
    Add(Words),
    /// Take back adding, hiding and learning
    Forget(Words),
    /// Keep words from being offered, built-in ones too
    Hide(Words),
    /// Learn words and their order from your own writing
    Learn(learn::Args),
}

#[derive(clap::Args)]
struct Words {
    /// The words; standard input, one a line, if left out
    #[arg(value_name = "WORD")]
    words: Vec<String>,
}

pub(super) fn run(args: &Args) -> anyhow::Result<Status> {
    let (sources, store) = (args.lang.sources()?, Store::locate()?);
    let layout = &sources.layout;
    let change = |words: &Words, change| {
        let changes: Vec<_> = words.checked(layout)?.into_iter().map(change).collect();
        save(&store, layout, &changes)
    };
    let outcome = match &args.action {
        Action::List { hidden } => list(&store, layout, *hidden),
        Action::Add(words) => change(words, Change::Add as fn(String) -> Change),
        Action::Forget(words) => change(words, Change::Forget),
        Action::Hide(words) => change(words, Change::Hide),
        Action::Learn(args) => learn::run(args, sources.clone(), &store),
    };
    tell_notices(&store);
    outcome.map(|()| Status::Done)
}

fn list(store: &Store, layout: &Layout, hidden: bool) -> anyhow::Result<()> {
    let words = store.words(layout.name())?;
    let mut listed = Vec::from_iter(if hidden { words.hidden } else { words.own });
    listed.sort_by_cached_key(|word| word.to_lowercase());
    let mut out = BufWriter::new(io::stdout().lock());
    listed.iter().try_for_each(|word| writeln!(out, "{}", printable(word)))?;
    Ok(out.flush()?)
}

fn save(store: &Store, layout: &Layout, changes: &[Change]) -> anyhow::Result<()> {
    if store.change_words(layout.name(), changes).context("cannot save your words")? > 0 {
        bail!("not all the words were saved");
    }
    store.change_counts(layout.name(), changes).context("cannot save what was learned")
}

impl Words {
    /// All the words, or an error if one of them cannot be typed.
    fn checked(&self, layout: &Layout) -> anyhow::Result<Vec<String>> {
        if !self.words.is_empty() {
            let words = self.words.iter().map(|word| check(word, layout));
            return Ok(words.collect::<Result<_, _>>()?);
        }
        if io::stdin().is_terminal() {
            bail!("name the words, or give them on standard input, one a line");
        }
        let mut lines =
            ByteLines::new(Box::new(io::stdin()), source::STANDARD_INPUT.as_ref(), None)?;
        let mut words = Vec::new();
        while let Some((first, text)) = lines.next_text()? {
            for (number, line) in (first..).zip(text.lines()) {
                let word = match line.trim() {
                    _ if number > MAX_LINES => Err(Error::too_large(format_args!(
                        "one call takes at most {} lines; use --dict for a long list",
                        grouped(MAX_LINES)
                    ))),
                    "" => continue,
                    word => check(word, layout),
                };
                words.push(word.map_err(|e| e.at_line(number).in_file(source::STANDARD_INPUT))?);
            }
        }
        lines.report().warnings().into_iter().for_each(super::warn);
        Ok(words)
    }
}

fn check(word: &str, layout: &Layout) -> Result<String, Error> {
    own_word(word, layout).map_err(|cause| {
        let other = Layout::best_for(&[word.replace(|c| !is_letter(c), "")]);
        let other = other.filter(|_| matches!(cause, OwnWordError::NoKey(_)));
        let advice = other.map_or(String::new(), |other| format!("; try --lang {}", other.name()));
        Error::invalid(format_args!("{}: {cause}{advice}", excerpt(word)))
    })
}
