//! `ninekey run`: the keypad in front of another program.

use std::ffi::OsString;

use super::Status;
use super::theme_args::ThemeArgs;
use super::typing_args::TypingArgs;

/// The hidden option by which `run` starts the process that leads the program's session.
const LEAD: &str = "lead-session";

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    typing: TypingArgs,
    #[command(flatten)]
    theme: ThemeArgs,
    /// Take the top row's digits even where the terminal can tell them from the keypad's
    #[arg(long)]
    top_row: bool,
    /// Learn from what is typed, as the phone does [default: save nothing but the words you keep]
    #[arg(long, conflicts_with = "no_learn")]
    learn: bool,
    /// Keep the order of candidates fixed, and store nothing at all
    #[arg(long)]
    no_learn: bool,
    #[arg(long = LEAD, hide = true)]
    leads_session: bool,
    /// The program and its arguments [default: your shell]
    #[arg(trailing_var_arg = true, value_hint = clap::ValueHint::CommandWithArguments)]
    command: Vec<OsString>,
}

#[cfg(not(unix))]
pub(super) fn run(_: &Args) -> anyhow::Result<Status> {
    anyhow::bail!("`ninekey run` works only on Unix; on Windows, use it inside WSL")
}

#[cfg(unix)]
pub(super) fn run(args: &Args) -> anyhow::Result<Status> {
    use super::typing_args::Started;
    use crate::run::{self, Typist};
    use crate::session::Host;
    use crate::store::Learning;

    if args.leads_session {
        let shell = std::env::var_os("SHELL").filter(|shell| !shell.is_empty());
        let shell = shell.unwrap_or_else(|| "/bin/sh".into());
        let (name, arguments) = args.command.split_first().unwrap_or((&shell, &[]));
        return Ok(Status::Interrupted(run::lead(name, arguments)?));
    }
    let learning = match (args.learn, args.no_learn) {
        (true, _) => Learning::On,
        (_, true) => Learning::Off,
        _ => Learning::OnRequest,
    };
    let Started { session, autosave, config, saved, warnings } =
        args.typing.start_session(Host::Program, learning)?;
    warnings.into_iter().for_each(super::warn);
    let leader = ["run".into(), format!("--{LEAD}").into(), "--".into()];
    let theme = args.theme.themes(&config, &saved)?.theme();
    let typist = Typist::new(session, autosave, config, theme, args.top_row);
    Ok(Status::Interrupted(run::run(&[&leader, &args.command[..]].concat(), typist)?))
}
