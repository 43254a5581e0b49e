//! `ninekey keys`: the presses that type a text, or what each mode makes it cost.

mod pieces;
mod stats;
mod typist;

use std::io::{self, Read, Write};
use std::path::Path;

use super::learn_args::LearnArgs;
use super::mode_args::ModeArgs;
use super::scheme_args::SchemeArgs;
use super::words_args::WordsArgs;
use super::{Status, source, warn};
use crate::input::{Error, excerpt};
use crate::keypad::{Key, Orientation};
use crate::phone::{Controls, Host, Mode, Phone, presses_for};

/// The longest text, in MiB. Time and memory are linear below it.
const MAX_TEXT: usize = 16;

/// The same with `--screen`, which tries each word in several ways.
const MAX_SCREEN_TEXT: usize = 1;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The text, at most 16 MiB (1 MiB with --screen). Standard input if left out
    text: Option<String>,
    /// Compare all modes instead: presses per character, and wrong first choices
    #[arg(long)]
    stats: bool,
    /// Give presses for the screen and its menu, as `ninekey --no-learn` reads them
    #[arg(long, conflicts_with_all = ["stats", "learn"])]
    screen: bool,
    /// Give presses for `type --revise`, in which later words revise earlier ones
    #[arg(long)]
    revise: bool,
    #[arg(long, requires = "screen")]
    no_revise: bool,
    #[command(flatten)]
    scheme: SchemeArgs,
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
    let output = if args.stats {
        stats::compare(phone, &text)
    } else if args.screen {
        phone.set_revising(!args.no_revise);
        let controls = Controls::new(Host::Screen, args.scheme.scheme.unwrap_or_default());
        presses_for(&phone, &controls, &text).map(|presses| on_pc(&presses, Orientation::Digits))
    } else {
        phone.set_revising(args.revise);
        typist::presses_for(phone, &text)
    };
    writeln!(io::stdout(), "{}", output.map_err(|error| error.in_file(name))?)?;
    Ok(Status::Done)
}

/// The PC's keys that press these keys of the phone.
fn on_pc(presses: &str, orientation: Orientation) -> String {
    let translate = |c| Key::from_char(c).map_or(c, |key| orientation.translate(key).to_char());
    presses.chars().map(translate).collect()
}

/// Without the line break at its very end, which `type` prints by itself.
fn standard_input(args: &Args) -> Result<String, Error> {
    let limit = if args.screen { MAX_SCREEN_TEXT } else { MAX_TEXT };
    let too_large = || {
        let cause = format_args!("is larger than the limit of {limit} MiB; give it in parts");
        Error::too_large(cause).in_file(source::STANDARD_INPUT)
    };
    // One byte past the limit is enough to refuse, however much more there is.
    let mut input = io::stdin().take((limit as u64) << 20 | 1);
    let text = source::read_standard(&mut input, args.words.dict.encoding.encoding);
    if input.limit() == 0 {
        return Err(too_large());
    }
    let mut text = text?;
    if text.len() > limit << 20 {
        return Err(too_large());
    }
    text.truncate(text.strip_suffix('\n').unwrap_or(&text).len());
    Ok(text)
}
