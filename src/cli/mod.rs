//! The command line: one file a command.

mod judge;
mod mode_args;
mod typing;
mod words_args;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

#[derive(Parser)]
#[command(version, about, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Replay presses and print the text
    Type(typing::Args),
    /// Answer one of the contest tasks
    Judge(judge::Args),
}

/// How a command that could do its work ended.
enum Status {
    Done = 0,
    /// A number was invalid, nothing was found, or lines were skipped.
    Flawed = 1,
}

/// A wrong call or an unusable input.
const FAILED: u8 = 2;

/// Runs the `ninekey` program with the arguments of this process.
pub fn run() -> ExitCode {
    let outcome: anyhow::Result<Status> = match Cli::parse().command {
        None => Ok(Status::Done),
        Some(Command::Type(args)) => typing::run(&args),
        Some(Command::Judge(args)) => judge::run(&args),
    };
    match outcome {
        Ok(status) => ExitCode::from(status as u8),
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            warn(format_args!("{error:#}"));
            ExitCode::from(FAILED)
        }
    }
}

/// Writes a diagnostic. Unlike `eprintln!`, it does not panic when standard error is closed.
fn warn(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "ninekey: {message}");
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut io_errors = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    io_errors.any(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
