//! The layouts that come with the program, whether or not their packs do.

use std::sync::OnceLock;

use super::language::Language;
use super::layout::Layout;
use super::punctuation::Punctuation;
use super::rules::WritingRules;

/// Each file of `assets/layouts` with its code, in the order of the codes.
static FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/layouts.rs"));

impl Layout {
    /// Every shipped layout, in the order of the codes.
    pub(crate) fn shipped() -> impl Iterator<Item = Layout> {
        FILES.iter().filter_map(|(_, json)| Layout::from_json(json).ok())
    }

    pub(crate) fn shipped_codes() -> impl Iterator<Item = &'static str> {
        FILES.iter().map(|&(code, _)| code)
    }

    /// The shipped layout with this code, in either case.
    pub(crate) fn shipped_as(code: &str) -> Option<Layout> {
        let (_, json) = FILES.iter().find(|(known, _)| known.eq_ignore_ascii_case(code))?;
        Layout::from_json(json).ok()
    }

    /// A layout that says nothing of punctuation takes that of the shipped one with its name. So
    /// a pack gains it without being built again.
    pub(crate) fn with_usual_punctuation(self) -> Layout {
        let is_silent = self.punctuation() == Punctuation::PLAIN;
        let Some(shipped) = is_silent.then(|| Layout::shipped_as(self.name())).flatten() else {
            return self;
        };
        let punctuation = shipped.punctuation().clone();
        let rules = WritingRules { punctuation, ..self.rules().clone() };
        self.with_rules(rules)
    }
}

impl Language {
    /// The language's usual phone layout.
    pub fn layout(self) -> Layout {
        static LAYOUTS: [OnceLock<Layout>; Language::ALL.len()] = [const { OnceLock::new() }; _];
        #[expect(clippy::expect_used, reason = "the file is part of the program, and tested")]
        let read = || Layout::shipped_as(self.code()).expect("a shipped layout is sound");
        LAYOUTS[self as usize].get_or_init(read).clone()
    }
}
