//! `ninekey judge`: the three contest formats, byte for byte.

mod lines;
mod numbers;
mod t2005;
mod t9;

use std::io::{self, Write};
use std::path::PathBuf;

use super::Status;
use crate::input::{ReadOptions, Text};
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
    let file = args.file.as_deref().filter(|file| file.as_os_str() != "-");
    let text = match file {
        Some(file) => Text::from_file(file, &ReadOptions::default()),
        None => Text::from_reader(io::stdin(), &ReadOptions::default()),
    };
    // Nothing is printed until all of the input has proved sound.
    let answer = text.and_then(|text| {
        let mut lines = Lines::new(&text.content);
        let answer = match args.task {
            Task::T9 => t9::answer(&mut lines),
            Task::T2005 => t2005::answer(&mut lines),
            Task::Numbers => numbers::answer(&mut lines),
        }?;
        lines.finish().map(|()| answer)
    });
    let answer =
        answer.map_err(|error| error.in_file(file.unwrap_or("standard input".as_ref())))?;
    io::stdout().write_all(answer.as_bytes())?;
    Ok(Status::Done)
}
