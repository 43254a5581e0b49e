//! Makes a dictionary of a pack.

use std::sync::Arc;

use super::dictionary::Dictionary;
use super::index::Index;
use super::model::Model;
use super::model::tables::Tables;
use super::pack::Pack;
use super::pack::archive::Section;
use super::pack::expand::expand;
use super::word_set::WordSet;
use crate::input::Error;
use crate::keypad::Language;

macro_rules! expanded {
    ($code:literal) => {
        [
            include_bytes!(concat!(env!("OUT_DIR"), "/", $code, ".index")),
            include_bytes!(concat!(env!("OUT_DIR"), "/", $code, ".model")),
        ]
    };
}

/// The index and the model's tables of each [`Language`].
static EXPANDED: [[&[u8]; 2]; Language::ALL.len()] = [expanded!("en"), expanded!("ru")];

impl Dictionary {
    /// A language's built-in words. They are used in place, so this takes microseconds.
    pub fn builtin(language: Language) -> Dictionary {
        let ([index, tables], pack) = (EXPANDED[language as usize], Pack::of(language));
        let words = WordSet::of_pack(pack.layout().clone(), Index::from_static(index));
        let model = Model::new(words.clone(), Tables::from_static(tables));
        Dictionary {
            words,
            model: Some(Arc::new(model)),
            pack: Some(pack),
            #[cfg(feature = "cli")]
            is_edited: false,
        }
    }
}

impl Pack {
    /// Indexes the words and opens the model, which takes some hundredths of a second.
    ///
    /// # Errors
    /// The words or the model are damaged in a way that the checksum did not show.
    pub fn open(&self) -> Result<Dictionary, Error> {
        match self.0.expanded {
            Some(language) => Ok(Dictionary::builtin(language)),
            None => self
                .expand()
                .map_err(|cause| Error::invalid(cause).in_any_file(self.0.file.as_ref())),
        }
    }

    fn expand(&self) -> Result<Dictionary, String> {
        let archive = &self.0.archive;
        let (index, tables) = expand(archive, self.layout())?;
        let words = WordSet::of_pack(self.layout().clone(), index);
        let model = match tables {
            Some(tables) => Some(Model::new(words.clone(), tables)),
            None if archive.has(Section::COUNTED) => {
                let model = Model::counted(words.clone(), &archive.unpack(Section::COUNTED)?);
                Some(model.map_err(|cause| Section::COUNTED.fault(cause))?)
            }
            None => None,
        };
        let (model, pack) = (model.map(Arc::new), Some(self.clone()));
        Ok(Dictionary {
            words,
            model,
            pack,
            #[cfg(feature = "cli")]
            is_edited: false,
        })
    }
}
