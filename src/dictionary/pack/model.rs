//! The kinds of context model that a pack can hold.

use std::sync::Arc;

use super::ModelSource;
use super::archive::{Archive, Section};
use crate::dictionary::Dictionary;
use crate::dictionary::model::Model;
use crate::dictionary::model::tables::Tables;

/// The section that holds the model. `words` are the pack's, as they will be opened.
pub(super) fn section(source: ModelSource, _words: &Dictionary) -> (Section, Vec<u8>) {
    match source {
        ModelSource::Trained(bytes) => (Section::TRAINED, bytes),
        ModelSource::Text(_text) => (Section::COUNTED, Vec::new()),
    }
}

/// Gives a pack's words their model, if the pack has one.
pub(super) fn attach(
    words: Dictionary,
    tables: Option<Tables>,
    _archive: &Archive,
) -> Result<Dictionary, String> {
    match tables {
        Some(tables) => Ok(words.with_tables(tables)),
        None => Ok(words),
    }
}

impl Dictionary {
    pub(super) fn with_tables(self, tables: Tables) -> Dictionary {
        Dictionary { model: Some(Arc::new(Model::new(self.clone(), tables))), ..self }
    }
}
