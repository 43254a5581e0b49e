//! `ninekey keys`: the presses that type a text, or what each mode makes it cost.

mod blind;
mod pieces;
mod stats;

use std::io::{self, Read, Write};
use std::path::Path;

use super::learn_args::LearnArgs;
use super::model_args::Waiting;
use super::typing_args::{Started, TypingArgs};
use super::{Status, source, warn};
use crate::input::{Error, excerpt};
use crate::keypad::Key;
use crate::phone::Mode;
use crate::session::{Host, Session, presses_for};
use crate::store::Learning;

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
        (true, _) => screen_presses(
            args.typing.start_waiting(Host::Screen, Learning::Off, Waiting::Always)?,
            &text,
        ),
        (_, true) => stats::compare(session(args)?.phone().clone(), &text),
        _ => presses_for(&session(args)?, &text),
    };
    writeln!(io::stdout(), "{}", output.map_err(|error| error.in_file(name))?)?;
    Ok(Status::Done)
}

/// The session that `type` would start with the same options. Its saver is dropped, or
/// `type --learn` would no longer start where these presses do.
fn session(args: &Args) -> anyhow::Result<Session> {
    let mode = if args.stats { Mode::Smart } else { args.typing.mode.mode.unwrap_or_default() };
    Ok(args
        .learn
        .start_session(&args.typing.words, &args.typing.model, mode, args.revise && !args.stats)?
        .0)
}

/// The screen starts from the saved settings and own words, so these presses must too.
fn screen_presses(started: Started, text: &str) -> Result<String, Error> {
    let Started { mut session, mut autosave, warnings, .. } = started;
    warnings.into_iter().for_each(warn);
    autosave.sync(&mut session);
    let on_pc =
        |c| Key::from_char(c).map_or(c, |key| session.orientation().translate(key).to_char());
    Ok(presses_for(&session, text)?.chars().map(on_pc).collect())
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
