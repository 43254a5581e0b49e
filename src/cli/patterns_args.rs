//! The options that choose the patterns and the region.

use std::path::PathBuf;

use crate::input::Encoding;
use crate::numbers::{PatternSources, Region};

#[derive(clap::Args)]
pub(super) struct PatternsArgs {
    /// Number patterns to use instead of the built-in ones. May be repeated; `builtin` adds those back
    #[arg(long, value_name = "FILE")]
    pub(super) patterns: Vec<PathBuf>,
    /// Read numbers without + as they are dialled there, such as RU or US
    #[arg(long, value_name = "CODE")]
    pub(super) region: Option<Region>,
}

impl PatternsArgs {
    /// What the options name. No file is read yet.
    pub(super) fn sources(&self, encoding: Option<Encoding>) -> PatternSources {
        PatternSources { files: self.patterns.clone(), encoding }
    }
}
