//! The commands and their options, as the parser sees them.

use clap::{Parser, Subcommand};

use super::{
    check, clean, credits, desktop, edit, explain, judge, keys, languages, model, numbers, phone,
    practice, run, typing, words,
};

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
