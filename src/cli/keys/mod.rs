//! `ninekey keys`: the presses that type a text, or what each mode makes it cost.

mod blind;
mod pieces;
mod stats;
mod typist;

use std::io::{self, Read, Write};
use std::path::Path;

use super::learn_args::{LearnArgs, tell_notices};
use super::typing_args::{Start, TypingArgs};
use super::{Status, source, warn};
use crate::input::{Error, excerpt};
use crate::keypad::Key;
use crate::phone::{Host, KeypadMenu, Mode, Phone, presses_for};

/// The longest text, in MiB. Time and memory are linear below it.
const MAX_TEXT: usize = 16;

/// The same with `--screen`, which tries each word in several ways.
const MAX_SCREEN_TEXT: usize = 1;

/// The options that mean something only on the screen.
const SCREEN_OPTIONS: [&str; 5] = ["keypad", "scheme", "pause", "no_revise", "no_learn"];

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("screen options").args(SCREEN_OPTIONS).multiple(true).requires("screen"))]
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
    /// Accepted with --screen, which never learns, so that it takes the screen's options as they are
    #[arg(long, hide = true)]
    no_learn: bool,
    #[command(flatten)]
    typing: TypingArgs,
    #[command(flatten)]
    learn: LearnArgs,
}

pub(super) fn run(args: &Args) -> anyhow::Result<Status> {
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
    let output = match (args.screen, args.stats) {
        (true, _) => screen_presses(args.typing.start(false)?, &text),
        (_, true) => stats::compare(phone(args)?, &text),
        _ => typist::presses_for(phone(args)?, &text),
    };
    writeln!(io::stdout(), "{}", output.map_err(|error| error.in_file(name))?)?;
    Ok(Status::Done)
}

/// The phone that `type` would start with the same options.
fn phone(args: &Args) -> anyhow::Result<Phone> {
    let mode = args.typing.mode.mode.unwrap_or_default();
    let words = args.typing.words.load_for(if args.stats { Mode::Smart } else { mode })?;
    let mut phone = Phone::new(words);
    phone.set_mode(mode);
    phone.set_revising(args.revise && !args.stats);
    // Nothing is saved, or `type --learn` would no longer start where these presses do.
    drop(args.learn.start(&mut phone));
    Ok(phone)
}

/// The screen starts from the saved settings and own words, so these presses must too.
fn screen_presses(start: Start, text: &str) -> Result<String, Error> {
    let Start { mut phone, orientation, scheme, store, warnings, .. } = start;
    warnings.into_iter().for_each(warn);
    if let Some(store) = store {
        phone.set_personal_words(store.memory(phone.dictionary().layout().name()).words);
        tell_notices(&store);
    }
    let presses = presses_for(&phone, &KeypadMenu::new(Host::Screen, scheme), text)?;
    let on_pc = |c| Key::from_char(c).map_or(c, |key| orientation.translate(key).to_char());
    Ok(presses.chars().map(on_pc).collect())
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
    let text = source::read_standard(&mut input, args.typing.words.dict.encoding.encoding);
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
