//! `ninekey judge`: the three contest formats, byte for byte.

mod lines;
mod numbers;
mod words;

use std::io::{self, Write};
use std::path::PathBuf;

use super::{Status, source};
use lines::Lines;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The contest task
    task: Task,
    /// The task's input; standard input if left out
    file: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Task {
    /// Weighted words, then key sequences: prints what T9 shows after each key
    T9,
    /// Words, then presses: prints the text that T2005 enters
    T2005,
    /// Phone numbers, then patterns: prints each number in its pattern's form
    Numbers,
}

pub(super) fn run(args: &Args) -> anyhow::Result<Status> {
    let file = args.file.as_deref().unwrap_or(source::DASH.as_ref());
    let text = source::read(file, None)?;
    let mut lines = Lines::new(&text);
    let answer = match args.task {
        Task::T9 => words::t9(&mut lines),
        Task::T2005 => words::t2005(&mut lines),
        Task::Numbers => numbers::answer(&mut lines),
    };
    // Nothing is printed until all of the input has proved sound.
    let answer = answer.and_then(|answer| lines.finish().map(|()| answer));
    let answer = answer.map_err(|error| error.in_file(source::name(file)))?;
    io::stdout().write_all(answer.as_bytes())?;
    Ok(Status::Done)
}
