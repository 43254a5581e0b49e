//! `ninekey edit`: the phone on a file.

use std::path::PathBuf;

use super::Status;
use super::phone::ScreenArgs;
use crate::tui::{Document, Source, View};

#[derive(clap::Args)]
pub(super) struct Args {
    /// A text file in UTF-8. One that does not exist is made when it is saved
    pub(super) file: PathBuf,
    #[command(flatten)]
    screen: ScreenArgs,
}

pub(super) fn run(args: &Args) -> anyhow::Result<Status> {
    args.screen.run(Source::File(Document::open(&args.file)?), Some(View::Write))
}
