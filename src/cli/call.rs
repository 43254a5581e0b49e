//! Reads the arguments more kindly than clap alone does.

use std::ffi::OsString;

use clap::{Parser, Subcommand};

use super::{Cli, Command, FAILED, warn};
use crate::input::printable;
use crate::phone::Press;

#[derive(Parser)]
struct WithoutCommand {
    #[command(flatten)]
    phone: super::phone::Args,
}

/// Ends the process on a wrong call, `--help` and `--version`.
pub(super) fn parse(args: Vec<OsString>) -> Cli {
    // Declaring every command would take a good part of the time to the first frame.
    if args.get(1).is_none_or(|first| first.as_encoded_bytes().starts_with(b"-"))
        && let Ok(WithoutCommand { phone }) = WithoutCommand::try_parse_from(&args)
    {
        return Cli { command: None, phone };
    }
    let mut args = command_first(args);
    if args.get(1).is_some_and(|command| command == "type") {
        args.iter_mut().skip(2).for_each(shield_presses);
    }
    Cli::try_parse_from(&args).unwrap_or_else(|error| match file_to_edit(args) {
        Some(file) => {
            warn(format_args!(
                "{file} is not a command; to write in that file, use `ninekey edit {file}`"
            ));
            std::process::exit(FAILED.into())
        }
        None => error.exit(),
    })
}

/// The file in `ninekey FILE`. A bare word that names no file is more likely a mistyped command.
fn file_to_edit(mut args: Vec<OsString>) -> Option<String> {
    args.insert(args.len().min(1), "edit".into());
    let Some(Command::Edit(edit)) = Cli::try_parse_from(args).ok()?.command else { return None };
    let [file] = edit.file.as_slice() else { return None };
    let name = file.to_string_lossy();
    let is_file = file.is_file() && !Command::has_subcommand(&name) || name.contains(['.', '/']);
    is_file.then(|| printable(&name).into_owned())
}

/// Reads `ninekey --lang ru type` as `ninekey type --lang ru`, since the options are the same.
fn command_first(mut args: Vec<OsString>) -> Vec<OsString> {
    let names_command = |at: &usize| args[*at].to_str().is_some_and(Command::has_subcommand);
    // In `--dict words` the name is a value, and what stands before it is no whole call.
    let follows_options =
        |at: &usize| Cli::try_parse_from(&args[..*at]).is_ok_and(|cli| cli.command.is_none());
    if let Some(at) = (2..args.len()).filter(names_command).find(follows_options) {
        args[1..=at].rotate_right(1);
    }
    args
}

/// Presses may start with `-`. A space before them, which `type` ignores, keeps clap from taking
/// them for an option; letting the argument start with `-` would hide mistyped options instead.
fn shield_presses(arg: &mut OsString) {
    let is_press = |c: char| c.is_whitespace() || Press::from_char(c).is_some();
    if let Some(text) = arg.to_str()
        && text.starts_with('-')
        && text != "--"
        && text.chars().all(is_press)
    {
        *arg = format!(" {text}").into();
    }
}
