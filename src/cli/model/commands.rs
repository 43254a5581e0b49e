//! What `ninekey model` does in a build that has the model.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, bail};
use indicatif::{ProgressBar, ProgressStyle};

use super::args::{Args, Command};
use crate::cli::Status;
use crate::input::printable;
use crate::model::{DEFAULT_MODEL, Installed, Source, Stage};
use crate::store::{Store, create_folder_of};

pub(in crate::cli) fn run(args: &Args) -> anyhow::Result<Status> {
    let path = Store::locate()?.model_file();
    match &args.command {
        None => show(&path)?,
        Some(Command::Add { source }) => {
            add(source.as_deref().unwrap_or(Path::new(DEFAULT_MODEL)), &path)?
        }
        Some(Command::Remove) => remove(&path)?,
    }
    Ok(Status::Done)
}

fn show(path: &Path) -> anyhow::Result<()> {
    if !path.exists() {
        return say("No language model is installed. `ninekey model add` downloads one.");
    }
    let Installed { origin, size } = Installed::check(path)?;
    say(&origin.name)?;
    if let Some(revision) = origin.revision {
        say(&format!("revision  {revision}"))?;
    }
    say(&format!("licence   {}", origin.licence.as_deref().unwrap_or("not stated")))?;
    say(&format!("size      {}, in 8 bits", megabytes(size)))?;
    say(&format!("file      {}", path.display()))?;
    say("Smart uses it for English, unless --no-model is given.")
}

fn add(name: &Path, path: &Path) -> anyhow::Result<()> {
    let source = Source::find(name)?;
    let origin = source.origin();
    let is_same = |old: Installed| old.origin.revision.is_some() && old.origin == origin;
    if Installed::check(path).is_ok_and(is_same) {
        return say(&format!("{} is already installed.", origin.name));
    }
    let (name, size) = (&origin.name, megabytes(source.size()?));
    let from = source.server().map(|server| format!(" to download from {server}"));
    let licence = origin.licence.as_deref().unwrap_or("not stated");
    say(&format!("{name}: {size}{}. Licence: {licence}.", from.unwrap_or_default()))?;

    create_folder_of(path).with_context(|| path.display().to_string())?;
    // It is drawn only on a terminal.
    let style = ProgressStyle::with_template("{msg:11} {bar:24} {percent:>3}%  {eta} left")?;
    let bar = ProgressBar::no_length().with_style(style);
    let begin = |stage| {
        let (verb, bytes) = match stage {
            Stage::Downloading(bytes) => ("Downloading", bytes),
            Stage::Quantising(bytes) => ("Quantising", bytes),
        };
        bar.set_length(bytes);
        bar.set_message(verb);
        bar.reset();
    };
    let result = source.install(path, &begin, &|bytes| bar.inc(bytes));
    bar.finish_and_clear();
    result.context("the model was not added")?;
    let size = megabytes(Installed::check(path)?.size);
    say(&format!("Added {name} ({size}). Smart uses it for English from its next start."))
}

fn remove(path: &Path) -> anyhow::Result<()> {
    match std::fs::remove_file(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            bail!("no language model is installed")
        }
        result => result.with_context(|| path.display().to_string())?,
    }
    say("Removed the language model.")
}

fn megabytes(bytes: u64) -> String {
    format!("{} MB", (bytes.saturating_add(500_000) / 1_000_000).max(1))
}

/// A model's name and licence are a stranger's text.
fn say(line: &str) -> anyhow::Result<()> {
    Ok(writeln!(io::stdout(), "{}", printable(line))?)
}
