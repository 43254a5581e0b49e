//! The command line: one file a command.

mod call;
mod check;
mod clean;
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
mod mode_args;
mod model;
mod model_args;
mod numbers;
mod patterns_args;
mod phone;
mod practice;
mod presses;
mod run;
mod scheme_args;
mod source;
mod theme_args;
mod typing;
mod typing_args;
mod words;
mod words_args;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

const NOTES: &str = "\
Without a command, ninekey opens the phone. Type on the numeric keypad: 2-9 are
letters, 1 ends a word, * picks another, / changes the mode, 0 0 opens the menu.
Ctrl-G lists all the keys, and Ctrl-D quits and prints the text.

Exit status: 0 done; 1 a number was invalid, none was found, or lines were
skipped; 2 a wrong call or an unusable input; 130 Ctrl-C.

NINEKEY_HOME names the folder for saved data. NO_COLOR turns colours off.";

#[derive(Parser)]
#[command(version, about, after_help = NOTES, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    phone: phone::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Write in a file from the keypad; works as EDITOR
    Edit(edit::Args),
    /// Practise typing on the keypad
    Practice(practice::Args),
    /// Type into another program, by default your shell
    Run(run::Args),
    /// Type into any app of a Linux desktop, as an input method
    Desktop(desktop::Args),
    /// Replay presses and print the text
    Type(typing::Args),
    /// Print the presses that type a text, or compare the modes on it
    Keys(keys::Args),
    /// Say, key by key, why each engine reads one word's keys as it does
    Explain(explain::Args),
    /// Clean phone numbers, and name their country and operator
    Numbers(numbers::Args),
    /// Write a contact file again, with only its phone numbers changed
    Clean(clean::Args),
    /// Answer one of the contest tasks
    Judge(judge::Args),
    /// Say how a dictionary, layout, pattern file or contact file is read
    Check(check::Args),
    /// List and change your own and hidden words
    Words(words::Args),
    /// List, add, remove and build language packs
    Languages(languages::Args),
    /// Show, add or remove Smart's language model
    Model(model::Args),
    /// Print the place of config.toml and a full example, and check the file
    Config,
    /// Print the sources and licences of the built-in data
    Credits(credits::Args),
    /// Print a shell's completion script
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    Man,
}

/// How a command that could do its work ended.
enum Status {
    Done,
    /// A number was invalid, nothing was found, or lines were skipped.
    Flawed,
    /// The status that a shell would report: of Ctrl-C, a signal, or the program behind `run`.
    Interrupted(u8),
}

/// A wrong call or an unusable input.
const FAILED: u8 = 2;

/// Runs the `ninekey` program with the arguments of this process.
pub fn run() -> ExitCode {
    let cli = call::parse(std::env::args_os().collect());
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

/// Writes a diagnostic. Unlike `eprintln!`, it does not panic when standard error is closed.
fn warn(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "ninekey: {message}");
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut io_errors = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    io_errors.any(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
