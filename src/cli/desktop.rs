//! `ninekey desktop`: the keypad in every app, through IBus.

use super::Status;
use super::typing_args::TypingArgs;

#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true)]
pub(super) struct Args {
    #[command(subcommand)]
    action: Option<Action>,
    #[command(flatten)]
    typing: TypingArgs,
    /// Keep the order of candidates fixed, and store nothing that is typed
    #[arg(long)]
    no_learn: bool,
    /// IBus itself starts the program with this option
    #[arg(long, hide = true)]
    ibus: bool,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Offer ninekey among the desktop's input sources at each login
    Install,
    /// Undo what `install` changed
    Uninstall,
}

#[cfg(not(all(feature = "desktop", target_os = "linux")))]
pub(super) fn run(_: &Args) -> anyhow::Result<Status> {
    anyhow::ensure!(cfg!(target_os = "linux"), "`ninekey desktop` works only on Linux, with IBus");
    anyhow::bail!(
        "this build has no input method. To get it, run this in ninekey's folder: \
        cargo install --locked --path . --features desktop"
    )
}

#[cfg(all(feature = "desktop", target_os = "linux"))]
pub(super) fn run(args: &Args) -> anyhow::Result<Status> {
    use crate::desktop;
    use crate::session::Host;
    use crate::store::Learning;

    match args.action {
        Some(Action::Install) => desktop::install()?,
        Some(Action::Uninstall) => desktop::uninstall()?,
        None => {
            let learning = if args.no_learn { Learning::Off } else { Learning::On };
            let started = args.typing.start_session(Host::Desktop, learning)?;
            started.warnings.into_iter().for_each(super::warn);
            desktop::serve(started.session, started.autosave, args.ibus)?;
        }
    }
    Ok(Status::Done)
}
