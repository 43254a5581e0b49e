//! `ninekey edit`: the phone on a file.

use std::path::{Path, PathBuf};

use anyhow::bail;

use super::Status;
use super::phone::ScreenArgs;
use crate::tui::{Document, FileToEdit, Place, Source, View};

#[derive(clap::Args)]
#[command(override_usage = "ninekey edit [OPTIONS] [+LINE] <FILE>")]
pub(super) struct Args {
    /// A text file in UTF-8, which is made when it is saved if it does not exist. With +LINE or
    /// +LINE:COLUMN before it the cursor starts there, and with + at the end
    #[arg(required = true, num_args = 1..=2, value_name = "FILE")]
    pub(super) file: Vec<PathBuf>,
    /// Take the top row's digits even where the terminal can tell them from the keypad's
    #[arg(long)]
    top_row: bool,
    #[command(flatten)]
    screen: ScreenArgs,
}

pub(super) fn run(args: &Args) -> anyhow::Result<Status> {
    let (file, start) = match args.file.as_slice() {
        [file] if place_of(file).is_some() && !file.exists() => {
            bail!("give a file after {0}, or name a new one as ./{0}", file.display())
        }
        [file] => (file, None),
        [place, file] | [file, place] if place_of(place).is_some() => (file, place_of(place)),
        _ => bail!("edit takes one file, and before it may take a line, such as +12"),
    };
    let file = FileToEdit { document: Document::open(file)?, start, takes_top_row: args.top_row };
    args.screen.run(Source::File(file), Some(View::Write))
}

fn place_of(argument: &Path) -> Option<Place> {
    match argument.to_str()?.strip_prefix('+')? {
        "" => Some(Place { line: usize::MAX, column: 1 }),
        place => Place::parse(place),
    }
}
