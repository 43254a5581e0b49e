//! The languages that the user has chosen, which the language key steps through.

use std::collections::BTreeMap;

use crate::dictionary::{Catalog, Dictionary, WordSources};
use crate::input::{Error, Progress, excerpt};
use crate::keypad::Language;

/// A dictionary, and what it was made of.
#[derive(Clone, Debug)]
pub(crate) struct Words {
    pub(crate) sources: WordSources,
    pub(crate) dictionary: Dictionary,
}

impl Words {
    pub(super) fn code(&self) -> String {
        self.sources.layout.name().to_lowercase()
    }

    /// Whether files stand in place of the language's own words.
    pub(super) fn replace_builtin(&self) -> bool {
        let WordSources { pack, builtin, files, .. } = &self.sources;
        pack.is_some() && builtin.is_none() && !files.is_empty()
    }
}

/// A language's words are opened when it is first used, and are then kept.
#[derive(Clone, Debug)]
pub(crate) struct Languages {
    pub(super) catalog: Catalog,
    /// The codes that the language key steps through: the chosen ones, and those in use in this
    /// run because an option or a file named them.
    pub(super) ring: Vec<String>,
    /// What is saved. `None` until the user has chosen.
    pub(super) chosen: Option<Vec<String>>,
    /// For each language that has one, its second language.
    pub(crate) seconds: BTreeMap<String, String>,
    pub(super) loaded: Vec<Words>,
    /// A position in `loaded`.
    current: usize,
}

impl Languages {
    /// Starts with the languages of every build as the chosen ones.
    pub(crate) fn new(words: Words, catalog: Catalog) -> Languages {
        let (mut ring, seconds) = (usual_choice(), BTreeMap::new());
        add(&mut ring, &words.code());
        Languages { catalog, ring, chosen: None, seconds, loaded: vec![words], current: 0 }
    }

    pub(super) fn words(&self) -> &Words {
        &self.loaded[self.current]
    }

    /// Replaces the words of the same layout name, or adds a language, and makes it the current
    /// one if `switch` is set. Says whether it is the current one.
    pub(crate) fn put(&mut self, words: Words, switch: bool) -> bool {
        let code = words.code();
        let known = self.position_of(&code);
        match known {
            Some(position) => self.loaded[position] = words,
            None => self.loaded.push(words),
        }
        let position = known.unwrap_or(self.loaded.len() - 1);
        if switch {
            self.current = position;
            add(&mut self.ring, &code);
        }
        position == self.current
    }

    pub(super) fn switch_to(&mut self, code: &str) -> Result<(), Error> {
        match self.position_of(code) {
            Some(position) => self.current = position,
            None => {
                let sources = self.catalog.with_second(self.find(code)?, &self.seconds);
                let (dictionary, _) = sources.load(&Progress::default())?;
                self.put(Words { sources, dictionary }, true);
            }
        }
        Ok(())
    }

    /// Types in a language, and counts it among the chosen.
    pub(super) fn adopt(&mut self, code: &str) -> Result<(), Error> {
        self.switch_to(code).map(|()| self.choose(code))
    }

    pub(super) fn choose(&mut self, code: &str) {
        add(&mut self.ring, code);
        if self.find(code).is_ok_and(|sources| sources.layout_file.is_none()) {
            add(self.chosen.get_or_insert_with(usual_choice), code);
        }
    }

    /// A language that is in use, or else one that has a pack.
    pub(super) fn find(&self, code: &str) -> Result<WordSources, Error> {
        if let Some(position) = self.position_of(code) {
            return Ok(self.loaded[position].sources.clone());
        }
        match self.catalog.language(code)? {
            Some(sources) if sources.has_words() => Ok(sources),
            Some(sources) => Err(sources.no_builtin_words()),
            None => Err(Error::invalid(format_args!("there is no pack for {}", excerpt(code)))),
        }
    }

    fn position_of(&self, code: &str) -> Option<usize> {
        self.loaded.iter().position(|words| words.code() == code)
    }
}

pub(super) fn usual_choice() -> Vec<String> {
    Language::ALL.map(|language| language.code().to_owned()).into()
}

pub(super) fn add(codes: &mut Vec<String>, code: &str) {
    if !codes.iter().any(|known| known == code) {
        codes.push(code.to_owned());
    }
}
