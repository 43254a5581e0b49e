//! The dictionaries that the language key steps through.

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
        languages.put(words, true);
        languages
    }

    pub(super) fn current(&self) -> &WordSources {
        &self.all[self.current].sources
    }

    pub(super) fn sources(&self) -> impl Iterator<Item = &WordSources> {
        self.all.iter().map(|words| &words.sources)
    }

    pub(super) fn dictionary(&self) -> &Dictionary {
        &self.all[self.current].dictionary
    }

    pub(super) fn step(&mut self) {
        self.current = (self.current + 1) % self.all.len();
    }

    /// Replaces the words of the same layout name, or adds a language, and makes it the current
    /// one if `switch` is set. Says whether it is the current one.
    pub(super) fn put(&mut self, words: Words, switch: bool) -> bool {
        let known = self.all.iter().position(|known| known.name() == words.name());
        match known {
            Some(position) => self.all[position] = words,
            None => self.all.push(words),
        }
        let position = known.unwrap_or(self.all.len() - 1);
        if switch {
            self.current = position;
        }
        position == self.current
    }
}
