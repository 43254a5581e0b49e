//! The arguments of `ninekey model`.

use std::path::PathBuf;

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    #[command(subcommand)]
    pub(super) command: Option<Command>,
}

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Download a model, or take it from a folder, and store it quantised
    Add {
        /// A name on Hugging Face, or a folder [default: HuggingFaceTB/SmolLM2-135M]
        #[arg(value_name = "NAME|FOLDER")]
        source: Option<PathBuf>,
    },
    /// Remove the model
    Remove,
}
