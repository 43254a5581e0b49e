//! `ninekey model`: shows, adds and removes Smart's language model.

mod args;
#[cfg(feature = "model")]
mod commands;

pub(super) use args::Args;
#[cfg(feature = "model")]
pub(super) use commands::run;

#[cfg(not(feature = "model"))]
pub(super) fn run(_: &Args) -> anyhow::Result<super::Status> {
    anyhow::bail!(
        "this build has no language model; install one that has, with \
         `cargo install --locked --path . --features full` in ninekey's folder, or with \
         `--features model` for the model alone"
    )
}
