//! Which files the patterns are made of, so that they can be loaded and loaded again.

use std::path::PathBuf;

use super::Patterns;
use crate::input::{BUILTIN, Encoding, Error, Progress, ReadOptions, Report};

/// By default, the built-in patterns alone.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct PatternSources {
    /// As [`Patterns::load`] takes them.
    pub files: Vec<PathBuf>,
    pub encoding: Option<Encoding>,
}

impl PatternSources {
    /// Puts `file` after the others, so that its patterns win.
    pub fn add(&mut self, file: PathBuf) {
        if self.files.is_empty() {
            self.files.push(BUILTIN.into());
        }
        self.files.retain(|known| *known != file);
        self.files.push(file);
    }

    pub fn load(&self, progress: &Progress) -> Result<(Patterns, Vec<Report>), Error> {
        let options = ReadOptions { encoding: self.encoding, progress: progress.clone() };
        Patterns::load(&self.files, &options)
    }
}
