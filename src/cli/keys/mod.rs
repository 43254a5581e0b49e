//! `ninekey keys`: the presses that type a text, or what each mode makes it cost.

mod pieces;
mod spelling;
mod stats;
mod typist;

use std::io::{self, Write};
use std::path::Path;

use super::learn_args::LearnArgs;
use super::mode_args::ModeArgs;
use super::words_args::WordsArgs;
use super::{Status, source, warn};
use crate::input::excerpt;
use crate::phone::{Mode, Phone};

#[derive(clap::Args)]
pub(super) struct Args {
    /// The text. Standard input if left out
    text: Option<String>,
    /// Compare all modes instead: presses per character, and wrong first choices
    #[arg(long)]
    stats: bool,
    #[command(flatten)]
    mode: ModeArgs,
    #[command(flatten)]
    words: WordsArgs,
    #[command(flatten)]
    learn: LearnArgs,
}

pub(super) fn run(args: &Args) -> anyhow::Result<Status> {
    let mode = args.mode.mode.unwrap_or_default();
    let mut phone = Phone::new(args.words.load_for(if args.stats { Mode::Smart } else { mode })?);
    phone.set_mode(mode);
    // Nothing is saved, or `type --learn` would no longer start where these presses do.
    drop(args.learn.start(&mut phone));

    let (text, name) = match &args.text {
        Some(text) => (text.replace("\r\n", "\n"), "TEXT"),
        None => (standard_input(args)?, source::STANDARD_INPUT),
    };
    if args.stats && Path::new(&text).is_file() {
        warn(format_args!(
            "{} is taken as the text; put < before it to read the file",
            excerpt(&text)
        ));
    }
    let output = match args.stats {
        true => stats::compare(phone, &text),
        false => typist::presses_for(phone, &text),
    };
    writeln!(io::stdout(), "{}", output.map_err(|error| error.in_file(name))?)?;
    Ok(Status::Done)
}

/// Without the line break at its very end, which `type` prints by itself.
fn standard_input(args: &Args) -> anyhow::Result<String> {
    let text = source::read(source::DASH, args.words.dict.encoding.encoding)?;
    Ok(text.strip_suffix('\n').unwrap_or(&text).to_owned())
}
