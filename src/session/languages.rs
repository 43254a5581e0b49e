//! The languages that the user has chosen, which the language key steps through.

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
    fn code(&self) -> String {
        self.sources.layout.name().to_lowercase()
    }
}

/// Each names a language by its code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum LanguageRequest {
    #[cfg(feature = "cli")]
    Next,
    /// Type in this language, and count it among the chosen.
    Use(String),
    /// Put it among the chosen, or take it out.
    #[cfg(feature = "cli")]
    Toggle(String),
}

/// A language's words are opened when it is first used, and are then kept.
#[derive(Clone, Debug)]
pub(crate) struct Languages {
    catalog: Catalog,
    /// The codes that the language key steps through: the chosen ones, and those in use in this
    /// run because an option or a file named them.
    ring: Vec<String>,
    /// What is saved. `None` until the user has chosen.
    chosen: Option<Vec<String>>,
    /// For each language that has one, its second language.
    #[cfg(feature = "cli")]
    pub(crate) seconds: std::collections::BTreeMap<String, String>,
    loaded: Vec<Words>,
    /// A position in `loaded`.
    current: usize,
}

impl Languages {
    /// Starts with the languages of every build as the chosen ones.
    pub(crate) fn new(words: Words, catalog: Catalog) -> Languages {
        let (ring, loaded) = (usual_choice(), Vec::new());
        let mut languages = Languages {
            catalog,
            ring,
            chosen: None,
            #[cfg(feature = "cli")]
            seconds: std::collections::BTreeMap::new(),
            loaded,
            current: 0,
        };
        languages.put(words, true);
        languages
    }

    /// Takes a saved choice of languages. The current one stays among those of the language key.
    #[cfg(feature = "cli")]
    pub(crate) fn set_chosen(&mut self, codes: Vec<String>) {
        self.ring.clone_from(&codes);
        add(&mut self.ring, &self.loaded[self.current].code());
        self.chosen = Some(codes);
    }

    #[cfg(feature = "cli")]
    pub(crate) fn catalog(&self) -> &Catalog {
        &self.catalog
    }

    pub(crate) fn current(&self) -> &WordSources {
        &self.loaded[self.current].sources
    }

    pub(crate) fn dictionary(&self) -> &Dictionary {
        &self.loaded[self.current].dictionary
    }

    /// Whether files stand in place of the current language's own words.
    pub(crate) fn replaces_builtin(&self) -> bool {
        let WordSources { pack, builtin, files, .. } = self.current();
        pack.is_some() && builtin.is_none() && !files.is_empty()
    }

    /// Of the languages that have been used in this run.
    #[cfg(feature = "cli")]
    pub(crate) fn sources(&self) -> impl Iterator<Item = &WordSources> {
        self.loaded.iter().map(|words| &words.sources)
    }

    /// The codes that the language key steps through, in that order.
    pub(crate) fn ring(&self) -> &[String] {
        &self.ring
    }

    /// The chosen languages as they are saved.
    #[cfg(feature = "cli")]
    pub(crate) fn chosen_setting(&self) -> Option<String> {
        self.chosen.as_ref().map(|codes| codes.join(","))
    }

    /// The current language, unless it needs a file that the next start would not be given.
    #[cfg(feature = "cli")]
    pub(crate) fn current_setting(&self) -> Option<String> {
        let (sources, code) = (self.current(), self.loaded[self.current].code());
        let is_known = sources.layout_file.is_none() && sources.pack.is_some();
        (is_known || Language::from_code(&code).is_some()).then_some(code)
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

    pub(crate) fn serve(&mut self, request: &LanguageRequest) -> Result<(), Error> {
        match request {
            #[cfg(feature = "cli")]
            LanguageRequest::Next => self.step(),
            LanguageRequest::Use(code) => self.switch_to(code).map(|()| self.choose(code)),
            #[cfg(feature = "cli")]
            LanguageRequest::Toggle(code) if self.ring.contains(code) => {
                self.ring.retain(|other| other != code);
                self.chosen.get_or_insert_with(usual_choice).retain(|other| other != code);
                Ok(())
            }
            #[cfg(feature = "cli")]
            LanguageRequest::Toggle(code) => self.find(code).map(|_| self.choose(code)),
        }
    }

    /// In the default language, and until the user has chosen, makes the first of these codes that has a pack
    /// the next language, and returns it. The choice is saved, so it is offered once.
    #[cfg(feature = "cli")]
    pub(crate) fn offer(&mut self, codes: &[String]) -> Option<WordSources> {
        let usual = Language::default().code();
        if self.chosen.is_some() || self.current_setting().as_deref() != Some(usual) {
            return None;
        }
        let (code, sources) = codes.iter().find_map(|code| Some((code, self.find(code).ok()?)))?;
        if code == usual {
            return None;
        }
        self.ring = vec![usual.to_owned(), code.clone()];
        self.chosen = Some(self.ring.clone());
        Some(sources)
    }

    /// A language that cannot be opened leaves the ring for this run, so that the key goes on.
    #[cfg(feature = "cli")]
    fn step(&mut self) -> Result<(), Error> {
        let current = self.loaded[self.current].code();
        let after = self.ring.iter().skip_while(|code| **code != current).nth(1);
        let Some(next) = after.or(self.ring.first()).cloned() else { return Ok(()) };
        self.switch_to(&next).inspect_err(|_| self.ring.retain(|code| *code != next))
    }

    fn switch_to(&mut self, code: &str) -> Result<(), Error> {
        match self.position_of(code) {
            Some(position) => self.current = position,
            None => {
                let sources = self.find(code)?;
                #[cfg(feature = "cli")]
                let sources = self.catalog.with_second(sources, &self.seconds);
                let (dictionary, _) = sources.load(&Progress::default())?;
                self.put(Words { sources, dictionary }, true);
            }
        }
        Ok(())
    }

    fn choose(&mut self, code: &str) {
        add(&mut self.ring, code);
        if self.find(code).is_ok_and(|sources| sources.layout_file.is_none()) {
            add(self.chosen.get_or_insert_with(usual_choice), code);
        }
    }

    /// A language that is in use, or else one that has a pack.
    fn find(&self, code: &str) -> Result<WordSources, Error> {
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

fn usual_choice() -> Vec<String> {
    Language::ALL.map(|language| language.code().to_owned()).into()
}

fn add(codes: &mut Vec<String>, code: &str) {
    if !codes.iter().any(|known| known == code) {
        codes.push(code.to_owned());
    }
}
