//! `ninekey practice`: the typing trainer.

use std::path::PathBuf;

use super::Status;
use super::phone::{self, ScreenArgs};
use crate::input::ReadOptions;
use crate::practice::{Lesson, read_phrases};
use crate::tui::{PracticeSetup, Source};

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Args {
    /// The lesson to start with [default: words, or the phrases of --text]
    #[arg(long, ignore_case = true)]
    lesson: Option<Lesson>,
    /// Your own phrases, a line each
    #[arg(long, value_name = "FILE")]
    text: Option<PathBuf>,
    /// Do not light the next key
    #[arg(long)]
    no_guide: bool,
    /// Draw the same phrases as another run with this number
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    screen: ScreenArgs,
}

pub(super) fn run(args: &Args) -> anyhow::Result<Status> {
    let mut setup = args.screen.setup(Source::New, None)?;
    let mut phrases = Vec::new();
    if let Some(file) = &args.text {
        let words = setup.session.languages().current();
        let options = ReadOptions { encoding: words.encoding, ..ReadOptions::default() };
        let warnings;
        (phrases, warnings) = read_phrases(file, &words.layout, &options)?;
        setup.warnings.extend(warnings);
    }
    let (lesson, seed, hides_guide) = (args.lesson, args.seed, args.no_guide);
    setup.practice = Some(PracticeSetup { lesson, phrases, seed, hides_guide, is_alone: true });
    phone::show(setup)
}
