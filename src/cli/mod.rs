//! The command line: one file a command.

mod check;
mod clean;
mod commands;
mod config;
mod credits;
mod desktop;
mod edit;
mod explain;
mod judge;
mod keys;
mod languages;
mod learn_args;
mod list_args;
mod manual;
mod meter;
mod model;
mod model_args;
mod numbers;
mod patterns_args;
mod phone;
mod practice;
mod presses;
mod run;
mod source;
mod status;
mod theme_args;
mod typing;
mod typing_args;
mod words;
mod words_args;

use std::io;
use std::process::ExitCode;

use commands::{Cli, Command};
use status::{FAILED, Status};

use crate::warning::warn;

/// Runs the `ninekey` program with the arguments of this process.
pub fn run() -> ExitCode {
    let cli = commands::parse(std::env::args_os().collect());
    let outcome = match cli.command {
        None => phone::run(&cli.phone),
        Some(Command::Practice(args)) => practice::run(&args),
        Some(Command::Run(args)) => run::run(&args),
        Some(Command::Desktop(args)) => desktop::run(&args),
        Some(Command::Type(args)) => typing::run(&args),
        Some(Command::Keys(args)) => keys::run(&args),
        Some(Command::Explain(args)) => explain::run(&args),
        Some(Command::Numbers(args)) => numbers::run(&args),
        Some(Command::Clean(args)) => clean::run(&args),
        Some(Command::Judge(args)) => judge::run(&args),
        Some(Command::Check(args)) => check::run(&args),
        Some(Command::Words(args)) => words::run(&args),
        Some(Command::Languages(args)) => languages::run(&args),
        Some(Command::Model(args)) => model::run(&args),
        Some(Command::Credits(args)) => credits::run(&args),
        Some(Command::Edit(args)) => edit::run(&args),
        Some(Command::Config) => config::run(),
        Some(Command::Completions { shell }) => manual::completions(shell),
        Some(Command::Man) => manual::page(),
    };
    match outcome {
        Ok(Status::Done) => ExitCode::SUCCESS,
        Ok(Status::Flawed) => ExitCode::FAILURE,
        Ok(Status::Interrupted(status)) => ExitCode::from(status),
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            warn(format_args!("{error:#}"));
            ExitCode::from(FAILED)
        }
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut io_errors = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    io_errors.any(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
