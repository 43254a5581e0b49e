//! `ninekey type`: replays presses on the same phone that the screen shows.

use std::io::{self, BufWriter, Write};
use std::ops::Range;
use std::time::Duration;

use serde::Serialize;

use super::Status;
use super::learn_args::LearnArgs;
use super::model_args::ModelArgs;
use super::presses::Presses;
use super::source::STANDARD_INPUT;
use super::typing_args::ModeArgs;
use super::words_args::WordsArgs;
use crate::phone::{Phone, Press};

/// How many candidates an answer lists.
const LISTED: usize = 10;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Presses: 0-9 * + - . , / # and line breaks; spaces are ignored. Standard input if left out
    keys: Option<String>,
    /// Answer each press at once with one line of JSON
    #[arg(long)]
    json: bool,
    /// Leave `line` out of the answers, which otherwise repeat it at each press
    #[arg(long, requires = "json")]
    no_line: bool,
    /// Let Smart revise its last few words by the ones that follow. `line` may then change
    #[arg(long)]
    revise: bool,
    #[command(flatten)]
    mode: ModeArgs,
    #[command(flatten)]
    words: WordsArgs,
    #[command(flatten)]
    learn: LearnArgs,
    #[command(flatten)]
    model: ModelArgs,
}

#[derive(Serialize)]
struct Answer<'a> {
    key: char,
    mode: &'static str,
    state: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<&'a str>,
    pending: String,
    shown: Option<String>,
    candidates: Vec<String>,
    suggestion: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unsettled: Option<Vec<&'a str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    revised: Option<Vec<&'a str>>,
}

pub(super) fn run(args: &Args) -> anyhow::Result<Status> {
    let mode = args.mode.mode.unwrap_or_default();
    let (mut session, mut autosave) =
        args.learn.start_session(&args.words, &args.model, mode, args.revise)?;
    let presses = match &args.keys {
        Some(keys) => Presses::new(Box::new(keys.as_bytes()), "KEYS"),
        None => Presses::new(Box::new(io::stdin().lock()), STANDARD_INPUT),
    };

    let mut out = BufWriter::new(io::stdout().lock());
    // A line break at the very end is dropped, so each waits to see whether a press follows.
    let mut has_line_break = false;
    for press in presses {
        let (key, press) = press?;
        if std::mem::take(&mut has_line_break) {
            session.press(Press::Enter, Duration::ZERO);
        }
        if press == Press::Enter && !args.json {
            has_line_break = true;
        } else {
            session.press(press, Duration::ZERO);
        }
        autosave.sync(&mut session);
        if args.json {
            answer(session.phone(), key, args, &mut out)?;
        }
    }
    session.finish();
    autosave.sync(&mut session);
    if !args.json {
        writeln!(out, "{}", session.phone().text())?;
    }
    out.flush()?;
    Ok(Status::Done)
}

fn answer(phone: &Phone, key: char, args: &Args, out: &mut impl Write) -> io::Result<()> {
    let words = |ranges: Vec<Range<usize>>| {
        ranges.into_iter().map(|range| &phone.before()[range]).collect()
    };
    let answer = Answer {
        key,
        mode: phone.mode().name(),
        state: phone.state().name(),
        line: (!args.no_line).then(|| phone.line()),
        pending: phone.pending().iter().map(|key| key.to_char()).collect(),
        shown: phone.shown().map(|candidate| candidate.text),
        candidates: phone.candidates(0..LISTED).into_iter().map(|c| c.text).collect(),
        suggestion: phone.suggestion(),
        unsettled: args.revise.then(|| words(phone.unsettled())),
        revised: args.revise.then(|| words(phone.just_revised())),
    };
    serde_json::to_writer(&mut *out, &answer)?;
    out.write_all(b"\n")?;
    out.flush()
}
