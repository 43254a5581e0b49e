//! The kinds of context model that a pack can hold.

use std::sync::Arc;

use super::ModelSource;
use super::archive::{Archive, Section};
use crate::dictionary::Dictionary;
use crate::dictionary::model::tables::Tables;
use crate::dictionary::model::{Model, counted};

/// The section that holds the model. `words` are the pack's, as they will be opened.
pub(super) fn section(source: ModelSource, words: &Dictionary) -> (Section, Vec<u8>) {
    match source {
        ModelSource::Trained(bytes) => (Section::TRAINED, bytes),
        ModelSource::Text(text) => (Section::COUNTED, counted::train(words, &text)),
    }
}

/// Gives a pack's words their model, if the pack has one.
pub(super) fn attach(
    words: Dictionary,
    tables: Option<Tables>,
    archive: &Archive,
) -> Result<Dictionary, String> {
    match tables {
        Some(tables) => Ok(words.with_tables(tables)),
        None if archive.has(Section::COUNTED) => {
            let model = Model::counted(words.clone(), &archive.unpack(Section::COUNTED)?);
            let model = model.map_err(|cause| Section::COUNTED.fault(cause))?;
            Ok(Dictionary { model: Some(Arc::new(model)), ..words })
        }
        None => Ok(words),
    }
}

impl Dictionary {
    pub(super) fn with_tables(self, tables: Tables) -> Dictionary {
        Dictionary { model: Some(Arc::new(Model::new(self.clone(), tables))), ..self }
    }
}
