//! `ninekey keys`: the presses that type a text, or what each mode makes it cost.

mod blind;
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
use crate::session::{Host, presses_for};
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
        let name = excerpt(&text);
        warn(format_args!("{name} is taken as the text; put < before it to read the file"));
    }
    let output = if args.screen {
        // The screen starts from the saved settings and own words, so these presses must too.
        let Started { mut session, mut autosave, warnings, .. } =
            args.typing.start_waiting(Host::Screen, Learning::Off, Waiting::Always)?;
        warnings.into_iter().for_each(warn);
        autosave.sync(&mut session);
        let on_pc = |key| session.orientation().translate(key).to_char();
        let on_pc = |c| Key::from_char(c).map_or(c, on_pc);
        presses_for(&session, &text).map(|presses| presses.chars().map(on_pc).collect())
    } else {
        // The saver is dropped, or `type --learn` would no longer start where these presses do.
        let TypingArgs { mode, words, model, .. } = &args.typing;
        let mode = if args.stats { Mode::Smart } else { mode.mode.unwrap_or_default() };
        let session = args.learn.start_session(words, model, mode, args.revise && !args.stats)?.0;
        match args.stats {
            true => stats::compare(session.phone().clone(), &text),
            false => presses_for(&session, &text),
        }
    };
    writeln!(io::stdout(), "{}", output.map_err(|error| error.in_file(name))?)?;
    Ok(Status::Done)
}

/// Without the line break at its very end, which `type` prints by itself.
fn standard_input(args: &Args) -> Result<String, Error> {
    let limit = if args.screen { MAX_SCREEN_TEXT } else { MAX_TEXT };
    // One byte past the limit is enough to refuse, however much more there is.
    let mut input = io::stdin().take((limit as u64) << 20 | 1);
    let text = source::read_standard(&mut input, args.typing.words.dict.encoding.encoding);
    if input.limit() == 0 || text.as_ref().is_ok_and(|text| text.len() > limit << 20) {
        let cause = format_args!("is larger than the limit of {limit} MiB; give it in parts");
        return Err(Error::too_large(cause).in_file(source::STANDARD_INPUT));
    }
    let mut text = text?;
    text.truncate(text.strip_suffix('\n').unwrap_or(&text).len());
    Ok(text)
}
