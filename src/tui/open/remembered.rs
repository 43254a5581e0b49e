//! The dictionaries that were opened in the phone, which come back at the next start.

use std::path::{Path, PathBuf};

use crate::dictionary::{Dictionary, WordSources, sample_named};
use crate::input::{BUILTIN, Error, Progress, Report};
use crate::tui::kit::{Action, Keymap, paths};

/// The files of some words as `--dict` takes them, from any folder. None for the built-in words.
pub(super) fn names_of(sources: &WordSources) -> Vec<String> {
    let builtin = (sources.builtin.is_some() && !sources.files.is_empty()).then(|| BUILTIN.into());
    let files = sources.files.iter().filter_map(|file| anchored(file).to_str().map(str::to_owned));
    builtin.into_iter().chain(files).collect()
}

/// A path that means the same file in any folder.
pub(super) fn anchored(file: &Path) -> PathBuf {
    let absolute = std::path::absolute(file).ok().filter(|_| sample_named(file).is_none());
    absolute.unwrap_or_else(|| file.to_owned())
}

/// A language's usual words, replaced by those of the remembered files that can still be read.
pub(crate) struct Remembered {
    pub(crate) sources: WordSources,
    pub(crate) dictionary: Dictionary,
    pub(crate) reports: Vec<Report>,
    /// Why each of the others cannot.
    lost: Vec<Error>,
}

impl Remembered {
    pub(crate) fn load(
        usual: &WordSources,
        names: &[String],
        progress: &Progress,
    ) -> Result<Remembered, Error> {
        let mut files: Vec<_> =
            names.iter().filter(|name| *name != BUILTIN).map(PathBuf::from).collect();
        let has_builtin = files.len() < names.len();
        let mut lost = Vec::new();
        // Opening a named pipe would wait for ever.
        files.retain(|file| {
            let is_odd = file.metadata().is_ok_and(|found| !found.is_file());
            lost.extend(is_odd.then(|| Error::invalid("not a regular file").in_file(file)));
            !is_odd
        });
        loop {
            let builtin = usual.builtin.clone().filter(|_| has_builtin || files.is_empty());
            let sources = WordSources { builtin, files: files.clone(), ..usual.clone() };
            match sources.load(progress) {
                Ok((dictionary, reports)) => {
                    return Ok(Remembered { sources, dictionary, reports, lost });
                }
                Err(error) => {
                    let faulty = files.iter().position(|file| error.file() == Some(file));
                    files.remove(faulty.ok_or_else(|| error.clone())?);
                    lost.push(error);
                }
            }
        }
    }

    /// A file stays remembered while it is lost, since its disk may only be unplugged.
    pub(crate) fn notices(&self, keys: &Keymap) -> Vec<String> {
        let key = keys.label(Action::UseBuiltin);
        let notice = |error: &Error| {
            let file = error.file().unwrap_or(Path::new(""));
            let fault = match file.exists() {
                true => format!("cannot be read: {error}"),
                false => format!("is missing from {}", paths::shown(file.parent().unwrap_or(file))),
            };
            format!("{}, which was in use, {fault}. {key} forgets it", paths::name(file))
        };
        self.lost.iter().map(notice).collect()
    }
}
