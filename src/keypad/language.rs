//! The languages whose packs are in every build.

use super::Layout;
use super::rules::WritingRules;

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
        match self {
            Language::English => "en",
            Language::Russian => "ru",
        }
    }

    /// The language's usual phone layout.
    pub fn layout(self) -> Layout {
        let (keys, title, english_title, alike) = match self {
            Language::English => {
                let keys = ["abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"];
                (keys, "English", "English", vec![])
            }
            Language::Russian => {
                let keys = ["абвг", "деёжз", "ийкл", "мноп", "рсту", "фхцч", "шщъы", "ьэюя"];
                (keys, "Русский", "Russian", vec![('ё', 'е')])
            }
        };
        let (title, english_title) = (title.into(), english_title.into());
        let rules = WritingRules { title, english_title, alike, ..WritingRules::default() };
        Layout::from_checked(self.code(), keys).with_rules(rules)
    }
}
