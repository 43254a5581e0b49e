//! `ninekey model`: shows, adds and removes Smart's language model.

use std::path::PathBuf;

use super::Status;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Download a model, or take it from a folder, and store it quantised
    Add {
        /// A name on Hugging Face, or a folder [default: HuggingFaceTB/SmolLM2-135M]
        #[arg(value_name = "NAME|FOLDER")]
        source: Option<PathBuf>,
    },
    /// Remove the model
    Remove,
}

#[cfg(feature = "model")]
pub(super) fn run(args: &Args) -> anyhow::Result<Status> {
    let path = crate::store::Store::locate()?.model_file();
    match &args.command {
        None => crate::model::show(&path)?,
        Some(Command::Add { source }) => crate::model::add(source.as_deref(), &path)?,
        Some(Command::Remove) => crate::model::remove(&path)?,
    }
    Ok(Status::Done)
}

#[cfg(not(feature = "model"))]
pub(super) fn run(_: &Args) -> anyhow::Result<Status> {
    anyhow::bail!(
        "this build has no language model; install one that has, with \
         `cargo install --locked --path . --features full` in ninekey's folder, or with \
         `--features model` for the model alone"
    )
}
