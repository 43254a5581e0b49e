//! The options that say how a contact file and its numbers are read.

use std::path::PathBuf;

use super::patterns_args::PatternsArgs;
use super::warn;
use super::words_args::EncodingArgs;
use crate::contacts::ListOptions;
use crate::input::{Error, Progress, Report};
use crate::numbers::Cleaner;

#[derive(clap::Args)]
pub(super) struct ListArgs {
    #[command(flatten)]
    patterns: PatternsArgs,
    /// Read the phones from this column alone, by its title or number. May be repeated
    #[arg(long = "column", value_name = "NAME")]
    columns: Vec<String>,
    /// The column that holds each row's country: an ISO code, a name or a calling code
    #[arg(long, value_name = "NAME")]
    country_column: Option<String>,
    /// The sheet of a workbook, by its name or number; by default the first with phones, and for clean all
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
    /// Never guess: a foreign number needs its +, and an old form is invalid
    #[arg(long)]
    strict: bool,
    /// Read letters as the keys that they are on, as in 1-800-FLOWERS
    #[arg(long)]
    letters: bool,
    #[command(flatten)]
    pub(super) encoding: EncodingArgs,
}

impl ListArgs {
    pub(super) fn pattern_files(&self) -> &[PathBuf] {
        &self.patterns.patterns
    }

    /// Whether an option makes sense only for a table.
    pub(super) fn names_columns(&self) -> bool {
        !self.columns.is_empty() || self.country_column.is_some()
    }

    /// Loads the patterns. Any doubt about them goes to standard error.
    pub(super) fn load(&self) -> Result<ListOptions, Error> {
        let encoding = self.encoding.encoding;
        let (patterns, reports) = self.patterns.sources(encoding).load(&Progress::default())?;
        reports.iter().flat_map(Report::warnings).for_each(warn);
        let cleaner = Cleaner::new(patterns, self.patterns.region);
        Ok(ListOptions {
            encoding,
            columns: self.columns.clone(),
            country_column: self.country_column.clone(),
            sheet: self.sheet.clone(),
            ..ListOptions::new(cleaner.strict(self.strict).letters(self.letters))
        })
    }
}
