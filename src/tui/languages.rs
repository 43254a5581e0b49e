//! The dictionaries that the language key steps through.

use crate::dictionary::Dictionary;
use crate::keypad::Language;

/// One dictionary for each layout, so that a loaded one is still there after a round.
pub(super) struct Languages(Vec<Dictionary>);

impl Languages {
    pub(super) fn starting_with(dictionary: &Dictionary) -> Languages {
        let mut languages = Languages(Language::ALL.map(Dictionary::builtin).into());
        languages.put(dictionary);
        languages
    }

    /// Replaces the dictionary of the same layout name, or adds a language.
    pub(super) fn put(&mut self, dictionary: &Dictionary) {
        match self.position(dictionary) {
            Some(position) => self.0[position] = dictionary.clone(),
            None => self.0.push(dictionary.clone()),
        }
    }

    pub(super) fn after(&self, dictionary: &Dictionary) -> Dictionary {
        self.0[self.position(dictionary).map_or(0, |position| position + 1) % self.0.len()].clone()
    }

    fn position(&self, dictionary: &Dictionary) -> Option<usize> {
        self.0.iter().position(|known| known.layout().name() == dictionary.layout().name())
    }
}
