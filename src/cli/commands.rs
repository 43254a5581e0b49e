//! The commands and their options, read more kindly than clap alone does.

use std::ffi::OsString;

use clap::{Parser, Subcommand};

use super::{
    FAILED, check, clean, credits, desktop, edit, explain, judge, keys, languages, model, numbers,
    phone, practice, run, typing, warn, words,
};
use crate::input::printable;
use crate::phone::Press;

const NOTES: &str = "\
Without a command, ninekey opens the phone. Type on the numeric keypad: 2-9 are
letters, 1 ends a word, * picks another, / changes the mode, 0 0 opens the menu.
Ctrl-G lists all the keys, and Ctrl-D quits and prints the text.

Exit status: 0 done; 1 a number was invalid, none was found, or lines were
skipped; 2 a wrong call or an unusable input; 130 Ctrl-C.

NINEKEY_HOME names the folder for saved data. NO_COLOR turns colours off.";

#[derive(Parser)]
#[command(version, about, after_help = NOTES, args_conflicts_with_subcommands = true)]
pub(super) struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub phone: phone::Args,
}

#[derive(Subcommand)]
pub(super) enum Command {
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

#[derive(Parser)]
struct WithoutCommand {
    #[command(flatten)]
    phone: phone::Args,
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
