//! Which files the patterns are made of, so that they can be loaded and loaded again.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::read;
use super::set::Patterns;
use super::tables::Builder;
use crate::input::{BUILTIN, Encoding, Error, Progress, ReadOptions, Report, Text};

/// By default, the built-in patterns alone.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct PatternSources {
    /// The name `builtin` stands for the built-in patterns, and so does an empty list.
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

    /// Reads the files, with a report on each. Of equal patterns, the later one wins.
    pub fn load(&self, progress: &Progress) -> Result<(Patterns, Vec<Report>), Error> {
        let files = &self.files;
        let options = ReadOptions { encoding: self.encoding, progress: progress.clone() };
        let is_builtin = |file: &PathBuf| file == Path::new(BUILTIN);
        if files.iter().all(is_builtin) {
            return Ok((Patterns::builtin(), Vec::new()));
        }
        let (mut builder, mut reports) = (Builder::default(), Vec::new());
        let share = 0.9 / files.len() as f32;
        for (index, file) in files.iter().enumerate() {
            let options = options.stage(share * index as f32, share * (index + 1) as f32);
            if is_builtin(file) {
                builder.begin("");
                Patterns::builtin().root().for_each(&mut |(pattern, entry)| {
                    builder.add(pattern, entry.country(), entry.operator(), entry.origin().1);
                });
            } else {
                let text = Text::from_file(file, &options.stage(0.0, 0.2))?;
                reports.push(read::read(text, &mut builder, &options.progress.stage(0.2, 1.0))?);
            }
        }
        let patterns = Patterns(Arc::new(builder.finish()));
        options.progress.advance(1, 1)?;
        Ok((patterns, reports))
    }
}
