//! What only ninekey's own front ends and saver need of a session and its languages.

use std::time::Duration;

use super::languages::{Languages, Words, add, usual_choice};
use super::options::{Host, Scheme};
use super::typing::Session;
use crate::dictionary::{Catalog, Dictionary, WordSources};
use crate::input::Error;
use crate::keypad::{Language, Orientation};
use crate::phone::{Mode, Phone};

/// Each names a language by its code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum LanguageRequest {
    Next,
    /// Type in this language, and count it among the chosen.
    Use(String),
    /// Put it among the chosen, or take it out.
    Toggle(String),
}

impl Scheme {
    pub(crate) const ALL: [Scheme; 2] = [Scheme::Standard, Scheme::Handset];

    pub(crate) fn name(self) -> &'static str {
        ["standard", "handset"][self as usize]
    }

    pub(crate) fn from_name(name: &str) -> Option<Scheme> {
        Scheme::ALL.into_iter().find(|scheme| scheme.name().eq_ignore_ascii_case(name))
    }
}

impl Session {
    pub(crate) fn phone_mut(&mut self) -> &mut Phone {
        &mut self.phone
    }

    pub(crate) fn host(&self) -> Host {
        self.options.host
    }

    pub(crate) fn modes(&self) -> &[Mode] {
        &self.phone.modes
    }

    pub(crate) fn scheme(&self) -> Scheme {
        self.options.scheme
    }

    pub(crate) fn pause(&self) -> Option<Duration> {
        self.options.pause
    }

    pub(crate) fn orientation(&self) -> Orientation {
        self.options.orientation
    }

    pub(crate) fn set_orientation(&mut self, orientation: Orientation) {
        self.options.orientation = orientation;
    }

    /// The user's choice, which holds wherever the host allows revising.
    pub(crate) fn is_revising(&self) -> bool {
        self.options.is_revising
    }

    #[cfg(any(test, unix))]
    pub(crate) fn notice(&self) -> Option<&str> {
        self.notice.as_deref()
    }

    pub(crate) fn languages(&self) -> &Languages {
        &self.languages
    }

    pub(crate) fn request_language(&mut self, request: &LanguageRequest) -> Result<(), Error> {
        self.change_languages(|languages| match request {
            LanguageRequest::Next => languages.step(),
            LanguageRequest::Use(code) => languages.adopt(code),
            LanguageRequest::Toggle(code) => languages.toggle(code),
        })
    }

    /// Replaces a language's words or adds a language, and switches to it if `switch` is set.
    /// Says whether it is the current one.
    pub(crate) fn use_words(&mut self, words: Words, switch: bool) -> bool {
        let language = self.language().to_owned();
        let is_current = self.change_languages(|languages| languages.put(words, switch));
        if is_current && language == self.language() {
            self.use_current_language();
        }
        is_current
    }

    /// See [`Languages::offer`].
    pub(crate) fn offer_language(&mut self, codes: &[String]) -> Option<WordSources> {
        self.change_languages(|languages| languages.offer(codes))
    }

    pub(crate) fn set_chosen_languages(&mut self, codes: Vec<String>) {
        self.change_languages(|languages| languages.set_chosen(codes));
    }
}

impl Languages {
    /// Takes a saved choice of languages. The current one stays among those of the language key.
    pub(crate) fn set_chosen(&mut self, codes: Vec<String>) {
        self.ring.clone_from(&codes);
        let current = self.words().code();
        add(&mut self.ring, &current);
        self.chosen = Some(codes);
    }

    pub(crate) fn catalog(&self) -> &Catalog {
        &self.catalog
    }

    pub(crate) fn current(&self) -> &WordSources {
        &self.words().sources
    }

    pub(crate) fn dictionary(&self) -> &Dictionary {
        &self.words().dictionary
    }

    /// Of the languages that have been used in this run.
    pub(crate) fn sources(&self) -> impl Iterator<Item = &WordSources> {
        self.loaded.iter().map(|words| &words.sources)
    }

    /// The codes that the language key steps through, in that order.
    pub(crate) fn ring(&self) -> &[String] {
        &self.ring
    }

    /// The chosen languages as they are saved.
    pub(crate) fn chosen_setting(&self) -> Option<String> {
        self.chosen.as_ref().map(|codes| codes.join(","))
    }

    /// The current language, unless it needs a file that the next start would not be given.
    pub(crate) fn current_setting(&self) -> Option<String> {
        let (sources, code) = (self.current(), self.words().code());
        let is_known = sources.layout_file.is_none() && sources.pack.is_some();
        (is_known || Language::from_code(&code).is_some()).then_some(code)
    }

    /// In the default language, and until the user has chosen, makes the first of these codes that
    /// has a pack the next language, and returns it. The choice is saved, so it is offered once.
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
    fn step(&mut self) -> Result<(), Error> {
        let current = self.words().code();
        let after = self.ring.iter().skip_while(|code| **code != current).nth(1);
        let Some(next) = after.or(self.ring.first()).cloned() else { return Ok(()) };
        self.switch_to(&next).inspect_err(|_| self.ring.retain(|code| *code != next))
    }

    fn toggle(&mut self, code: &String) -> Result<(), Error> {
        if !self.ring.contains(code) {
            return self.find(code).map(|_| self.choose(code));
        }
        self.ring.retain(|other| other != code);
        self.chosen.get_or_insert_with(usual_choice).retain(|other| other != code);
        Ok(())
    }
}
