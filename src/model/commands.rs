//! Shows, adds and removes the model whose file is at `path`.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, bail};
use indicatif::{ProgressBar, ProgressStyle};

use super::convert::{self, Part, WEIGHTS};
use super::file::{self, Header, Origin};
use super::hub::{DEFAULT_MODEL, Repository};
use crate::input::{Error, printable};
use crate::store::{create_folder_of, folder_of};

pub(crate) fn show(path: &Path) -> Result<()> {
    if !path.exists() {
        return say("No language model is installed. `ninekey model add` downloads one.");
    }
    let Header { origin, shape, .. } = file::check(path)?;
    say(&origin.name)?;
    if let Some(revision) = origin.revision {
        say(&format!("revision  {revision}"))?;
    }
    say(&format!("licence   {}", origin.licence.as_deref().unwrap_or("not stated")))?;
    say(&format!("size      {}, in 8 bits", megabytes(shape.stored_size())))?;
    say(&format!("file      {}", path.display()))?;
    say("Smart uses it for English, unless --no-model is given.")
}

/// `source` is a folder, or a name on the hub.
pub(crate) fn add(source: Option<&Path>, path: &Path) -> Result<()> {
    let source = source.unwrap_or(Path::new(DEFAULT_MODEL));
    if source.exists() && !source.is_dir() {
        bail!(Error::invalid("it is a file; give the folder that holds the model").in_file(source));
    }
    let hub =
        (!source.is_dir()).then(|| Repository::find(&source.to_string_lossy())).transpose()?;
    let (origin, size, from) = match &hub {
        Some(hub) => {
            (hub.origin.clone(), hub.size(), format!(" to download from {}", hub.endpoint))
        }
        None => (origin_of(source), Part::open(source, WEIGHTS)?.file.metadata()?.len(), "".into()),
    };
    let (name, licence) = (&origin.name, origin.licence.as_deref().unwrap_or("not stated"));
    if hub.is_some() && file::check(path).is_ok_and(|old| old.origin == origin) {
        return say(&format!("{name} is already installed."));
    }
    say(&format!("{name}: {}{from}. Licence: {licence}.", megabytes(size)))?;

    create_folder_of(path).with_context(|| path.display().to_string())?;
    // It is drawn only on a terminal, once it has moved.
    let style = ProgressStyle::with_template("{msg:11} {bar:24} {percent:>3}%  {eta} left")?;
    let bar = ProgressBar::new(size).with_style(style).with_message("Downloading");
    let fetch = |name: &str| match &hub {
        Some(hub) => hub.download(name, folder_of(path), &bar),
        None => Part::open(source, name),
    };
    let result = convert::install(origin.clone(), &fetch, path, &bar);
    bar.finish_and_clear();
    result.context("the model was not added")?;
    let size = megabytes(file::check(path)?.shape.stored_size());
    say(&format!("Added {name} ({size}). Smart uses it for English from its next start."))
}

pub(crate) fn remove(path: &Path) -> Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            bail!("no language model is installed")
        }
        result => result.with_context(|| path.display().to_string())?,
    }
    say("Removed the language model.")
}

fn origin_of(folder: &Path) -> Origin {
    let whole = folder.canonicalize().unwrap_or_default();
    let name = whole.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let card = fs::read_to_string(folder.join("README.md")).unwrap_or_default();
    let licence = card.lines().find_map(|line| line.strip_prefix("license:"));
    Origin { name, revision: None, licence: licence.map(|name| name.trim().to_owned()) }
}

fn megabytes(bytes: u64) -> String {
    format!("{} MB", (bytes.saturating_add(500_000) / 1_000_000).max(1))
}

/// A model's name and licence are a stranger's text.
fn say(line: &str) -> Result<()> {
    Ok(writeln!(io::stdout(), "{}", printable(line))?)
}
