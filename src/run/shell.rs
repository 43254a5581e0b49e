//! The words that are worth offering at a shell's prompt.

use std::collections::BTreeSet;
use std::{env, fs};

const SHELLS: [&str; 14] = [
    "sh", "bash", "zsh", "fish", "dash", "ash", "ksh", "mksh", "csh", "tcsh", "nu", "elvish",
    "xonsh", "pwsh",
];

/// What shells do themselves.
const BUILTINS: &str = "cd exit echo pwd export alias source history jobs fg bg kill type unset";

/// Where several commands share their keys, these come first.
const COMMON: &str = "ls git cat cp mv rm grep less man make mkdir find ps top df du vi vim nano \
    ssh sudo tar head tail sort sed diff date clear";

/// These take another command as their argument.
const WRAPPERS: [&str; 10] =
    ["sudo", "doas", "man", "which", "type", "time", "watch", "xargs", "exec", "nohup"];

/// Among the arguments, shorter commands would get in the way of ordinary words.
const MIN_ARGUMENT_LENGTH: usize = 5;

/// A place on a shell's line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Place {
    Command,
    Argument,
}

impl Place {
    /// The place of the word that `line` ends with, or of the next one after a space.
    pub fn after(line: &str) -> Place {
        let command = line.rsplit(['|', ';', '&', '(', '`']).next().unwrap_or_default();
        let mut earlier = command.split(' ').rev().skip(1).filter(|word| !word.is_empty());
        if earlier.all(|word| WRAPPERS.contains(&word)) { Place::Command } else { Place::Argument }
    }

    pub fn offers(self, command: &str) -> bool {
        self == Place::Command || command.len() >= MIN_ARGUMENT_LENGTH
    }
}

/// Whether a process is a shell that reads commands, and not one that runs a script. Only systems
/// with `/proc` tell.
pub(super) fn is_interactive(process: i32) -> bool {
    let line = fs::read_to_string(format!("/proc/{process}/cmdline")).unwrap_or_default();
    let mut words = line.split_terminator('\0');
    // A login shell has a hyphen before its name.
    let name = words.next().and_then(|path| path.rsplit(['/', '-']).next());
    let mut has_script = false;
    while let Some(word) = words.next() {
        has_script |= !word.starts_with('-');
        if ["--rcfile", "--init-file", "-o", "-O"].contains(&word) {
            words.next();
        }
    }
    name.is_some_and(|name| SHELLS.contains(&name)) && !has_script
}

/// The shell's own commands and those on `PATH`, the likeliest first.
pub(super) fn commands() -> Vec<String> {
    let mut rest: BTreeSet<_> = BUILTINS.split(' ').map(String::from).collect();
    for folder in env::split_paths(&env::var_os("PATH").unwrap_or_default()) {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            // Asking each file whether it can be run would take seconds on a slow disk.
            if entry.file_type().is_ok_and(|kind| !kind.is_dir()) {
                rest.extend(
                    entry.file_name().into_string().ok().filter(|name| !name.starts_with('.')),
                );
            }
        }
    }
    let likely = BUILTINS.split(' ').chain(COMMON.split(' '));
    let mut commands: Vec<_> = likely.filter_map(|name| rest.take(name)).collect();
    commands.extend(rest);
    commands
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_stands_first_or_after_a_pipe_or_a_wrapper() {
        for line in ["", "gi", "ls | ", "make && ", "sudo ", "echo $("] {
            assert_eq!(Place::after(line), Place::Command, "{line:?}");
        }
        for line in ["git ", "echo sudo ", "ls | grep a"] {
            assert_eq!(Place::after(line), Place::Argument, "{line:?}");
        }
    }
}
