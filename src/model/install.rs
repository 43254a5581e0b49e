//! Adds a model from the hub or from a folder.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use super::convert::{self, Part, WEIGHTS};
use super::file::{self, Origin};
use super::hub::Repository;
use crate::input::{Error, excerpt};

/// A model that can be added.
pub(crate) enum Source {
    Hub(Box<Repository>),
    Folder(PathBuf),
}

/// A part of the work of adding, with the bytes that it comes to.
#[derive(Clone, Copy)]
pub(crate) enum Stage {
    Downloading(u64),
    Quantising(u64),
}

/// What an intact model file holds.
pub(crate) struct Installed {
    pub(crate) origin: Origin,
    pub(crate) size: u64,
}

impl Installed {
    pub(crate) fn check(path: &Path) -> Result<Installed, Error> {
        let header = file::check(path).map_err(|error| error.in_file(path))?;
        Ok(Installed { size: header.shape.stored_size(), origin: header.origin })
    }
}

impl Source {
    /// Takes a folder, or a name of the form `OWNER/MODEL`.
    pub(crate) fn find(name: &Path) -> Result<Source, Error> {
        if name.is_dir() {
            return Ok(Source::Folder(name.to_owned()));
        }
        if name.exists() {
            return Err(
                Error::invalid("it is a file; give the folder that holds the model").in_file(name)
            );
        }
        let name = name.to_string_lossy();
        let is_word = |word: &str| {
            word.starts_with(|c: char| c.is_ascii_alphanumeric())
                && word.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
        };
        if !name.split_once('/').is_some_and(|(owner, model)| is_word(owner) && is_word(model)) {
            let name = excerpt(&name);
            return Err(Error::invalid(format!(
                "{name} is neither a folder nor a name like OWNER/MODEL"
            )));
        }
        Ok(Source::Hub(Box::new(Repository::find(&name)?)))
    }

    pub(crate) fn origin(&self) -> Origin {
        match self {
            Source::Hub(repository) => repository.origin.clone(),
            Source::Folder(folder) => {
                let whole = folder.canonicalize().unwrap_or_default();
                let name = whole.file_name().unwrap_or_default().to_string_lossy().into_owned();
                let card = fs::read_to_string(folder.join("README.md")).unwrap_or_default();
                let licence = card.lines().find_map(|line| line.strip_prefix("license:"));
                Origin { name, revision: None, licence: licence.map(|name| name.trim().to_owned()) }
            }
        }
    }

    /// The bytes that are downloaded or read.
    pub(crate) fn size(&self) -> Result<u64, Error> {
        match self {
            Source::Hub(repository) => Ok(repository.size()),
            Source::Folder(folder) => Ok(open(folder, WEIGHTS)?.file.metadata()?.len()),
        }
    }

    /// The server that it is downloaded from.
    pub(crate) fn server(&self) -> Option<&str> {
        match self {
            Source::Hub(repository) => Some(&repository.endpoint),
            Source::Folder(_) => None,
        }
    }

    /// Puts the model at `path` in one step, so a failure leaves an earlier model as it was.
    pub(crate) fn install(
        &self,
        path: &Path,
        begin: &dyn Fn(Stage),
        advance: &dyn Fn(u64),
    ) -> Result<(), Error> {
        let folder = path.parent().unwrap_or(Path::new("."));
        let in_folder = |error| Error::from(error).in_file(folder);

        if let Source::Hub(repository) = self {
            begin(Stage::Downloading(repository.size()));
        }
        let fetch = |name| match self {
            Source::Hub(repository) => repository.download(name, folder, advance),
            Source::Folder(source) => open(source, name),
        };
        let header = convert::read_header(self.origin(), fetch)?;
        let weights = fetch(WEIGHTS)?;

        begin(Stage::Quantising(header.shape.stored_size()));
        let new =
            tempfile::Builder::new().prefix(".model-").tempfile_in(folder).map_err(in_folder)?;
        convert::quantise(&header, weights, (new.as_file(), folder), advance)?;
        new.persist(path).map_err(|failure| Error::from(failure.error).in_file(path))?;
        Ok(())
    }
}

fn open(folder: &Path, name: &str) -> Result<Part, Error> {
    let name = folder.join(name);
    let file = File::open(&name).map_err(|error| Error::from(error).in_file(&name))?;
    Ok(Part { file, name })
}
