//! The option that turns the language model off, and the scorer that a command gets.

use crate::phone::Phone;
use crate::store::Store;

#[derive(clap::Args)]
pub(super) struct ModelArgs {
    /// Do not use the language model that `ninekey model add` installed
    #[arg(long)]
    no_model: bool,
}

/// Whether a press waits for the model.
#[derive(Clone, Copy)]
pub(super) enum Waiting {
    /// For a person at the keys. A failure becomes one of the store's notices.
    Never,
    /// For a command whose results must repeat. A failure is told on standard error.
    Always,
}

impl ModelArgs {
    /// Gives Smart the model, if one is installed. It is not read until Smart is used.
    #[cfg(feature = "model")]
    pub(super) fn attach(&self, phone: &mut Phone, store: Option<&Store>, waiting: Waiting) {
        use std::sync::Arc;

        use crate::model::{BackgroundScorer, WaitingScorer};

        let store = store.filter(|store| !self.no_model && store.model_file().exists());
        let Some(store) = store.cloned() else { return };
        let path = store.model_file();
        match waiting {
            Waiting::Always => phone.set_scorer(Arc::new(WaitingScorer::new(path, super::warn))),
            Waiting::Never => {
                let model = WaitingScorer::new(path, move |message| store.notify(message));
                phone.set_scorer(Arc::new(BackgroundScorer::new(model)));
            }
        }
    }

    #[cfg(not(feature = "model"))]
    pub(super) fn attach(&self, _: &mut Phone, _: Option<&Store>, _: Waiting) {}
}
