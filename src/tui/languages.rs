//! The dictionaries that the language key steps through.

use super::app::App;
use crate::dictionary::{Dictionary, WordSources};
use crate::keypad::Language;

/// A dictionary, and what it was made of.
#[derive(Clone)]
pub(super) struct Words {
    pub(super) sources: WordSources,
    pub(super) dictionary: Dictionary,
}

impl Words {
    fn name(&self) -> &str {
        self.sources.layout.name()
    }
}

/// One dictionary for each layout, so that a loaded one is still there after a round.
pub(super) struct Languages {
    all: Vec<Words>,
    current: usize,
}

impl Languages {
    pub(super) fn starting_with(words: Words) -> Languages {
        let builtin = |language: Language| Words {
            sources: WordSources::of(language.layout()),
            dictionary: Dictionary::builtin(language),
        };
        let mut languages = Languages { all: Language::ALL.map(builtin).into(), current: 0 };
        languages.current = languages.put(words);
        languages
    }

    pub(super) fn current(&self) -> &WordSources {
        &self.all[self.current].sources
    }

    pub(super) fn sources(&self) -> impl Iterator<Item = &WordSources> {
        self.all.iter().map(|words| &words.sources)
    }

    /// Replaces the words of the same layout name, or adds a language. Returns its position.
    fn put(&mut self, words: Words) -> usize {
        let known = self.all.iter().position(|known| known.name() == words.name());
        match known {
            Some(position) => self.all[position] = words,
            None => self.all.push(words),
        }
        known.unwrap_or(self.all.len() - 1)
    }
}

impl App {
    pub(super) fn next_language(&mut self) {
        self.use_language((self.languages.current + 1) % self.languages.all.len());
    }

    /// Takes words that were loaded, and types with them if their language is the current one or
    /// `switch` is set.
    pub(super) fn put_words(&mut self, words: Words, switch: bool) {
        let position = self.languages.put(words);
        if switch || position == self.languages.current {
            self.use_language(position);
        }
    }

    fn use_language(&mut self, position: usize) {
        self.languages.current = position;
        self.phone.set_dictionary(self.languages.all[position].dictionary.clone());
        self.swap_memory();
    }
}
