//! The options of `ninekey clean`.

use std::path::PathBuf;

use crate::cli::list_args::ListArgs;
use crate::cli::source;
use crate::numbers::{Field, Notation, NumberType};

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    /// A CSV, .xlsx or vCard file, or a plain list; - is standard input
    #[arg(value_name = "FILE", default_value = source::DASH, hide_default_value = true)]
    pub(super) file: PathBuf,
    /// Write to this file instead of standard output. A workbook becomes CSV if the name says so
    #[arg(short, long, value_name = "OUT")]
    pub(super) output: Option<PathBuf>,
    /// Replace the file itself. With --only or --unique, the original is kept beside it
    #[arg(long, conflicts_with = "output")]
    pub(super) in_place: bool,
    /// Print each change and each dropped row, and write nothing
    #[arg(long)]
    pub(super) dry_run: bool,
    /// Write a guessed number in its first reading, instead of leaving it
    #[arg(long, conflicts_with = "strict")]
    pub(super) accept_guesses: bool,
    /// How to write each number
    #[arg(long = "as", value_enum, ignore_case = true, default_value_t, value_name = "FORM")]
    pub(super) notation: Notation,
    /// More columns at the end for each phone column, such as country,operator,type
    #[arg(long, value_enum, ignore_case = true, value_delimiter = ',', value_name = "FIELDS")]
    pub(super) add: Vec<Field>,
    /// Keep only the rows that have a number of one of these types, such as mobile
    #[arg(long, value_enum, ignore_case = true, value_delimiter = ',', value_name = "TYPES")]
    pub(super) only: Vec<NumberType>,
    /// Drop a row whose numbers all stood in earlier rows
    #[arg(long)]
    pub(super) unique: bool,
    /// Write the invalid and the guessed numbers, each with its row, to this CSV file
    #[arg(long, value_name = "FILE")]
    pub(super) rejects: Option<PathBuf>,
    /// Count the numbers by country, operator and type
    #[arg(long)]
    pub(super) summary: bool,
    /// Write the phones of a CSV file so that a spreadsheet keeps them as text
    #[arg(long)]
    pub(super) excel: bool,
    #[command(flatten)]
    pub(super) list: ListArgs,
}

impl Args {
    /// Whether rows may be dropped.
    pub(super) fn has_filter(&self) -> bool {
        self.unique || !self.only.is_empty()
    }
}
