//! The layouts that come with the program, whether or not their packs do.

use std::sync::{Arc, OnceLock};

use super::layout::Layout;
use super::rules::Punctuation;

/// Each file of `assets/layouts` with its code, in the order of the codes.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/layouts.rs"));

/// A language whose pack is in every build, and ready at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// `en`
    #[default]
    English,
    /// `ru`
    Russian,
}

impl Language {
    pub(crate) const ALL: [Language; 2] = [Language::English, Language::Russian];

    pub(crate) fn from_code(code: &str) -> Option<Language> {
        Language::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    pub(crate) fn code(self) -> &'static str {
        ["en", "ru"][self as usize]
    }

    /// The language's usual phone layout.
    #[expect(clippy::expect_used, reason = "the file is part of the program, and tested")]
    pub fn layout(self) -> Layout {
        Layout::shipped_as(self.code()).expect("a shipped layout is sound")
    }
}

impl Layout {
    /// Every shipped layout, in the order of the codes.
    pub(crate) fn shipped() -> impl Iterator<Item = Layout> {
        Layout::shipped_codes().filter_map(Layout::shipped_as)
    }

    pub(crate) fn shipped_codes() -> impl Iterator<Item = &'static str> {
        FILES.iter().map(|&(code, _)| code)
    }

    /// The shipped layout with this code, in either case.
    pub(crate) fn shipped_as(code: &str) -> Option<Layout> {
        static READ: [OnceLock<Option<Layout>>; FILES.len()] = [const { OnceLock::new() }; _];
        let at = Layout::shipped_codes().position(|known| known.eq_ignore_ascii_case(code))?;
        READ[at].get_or_init(|| Layout::from_json(FILES[at].1).ok()).clone()
    }

    /// A layout that says nothing of punctuation takes it from the shipped one with its name.
    pub(crate) fn with_usual_punctuation(mut self) -> Layout {
        if *self.punctuation() == Punctuation::default()
            && let Some(shipped) = Layout::shipped_as(self.name())
        {
            Arc::make_mut(&mut self.rules).punctuation = shipped.punctuation().clone();
        }
        self
    }
}
