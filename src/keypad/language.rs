//! The languages whose layout and dictionary are built in.

use super::Layout;

/// A language with a built-in layout and dictionary.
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
        let keys = match self {
            Language::English => ["abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"],
            Language::Russian => ["абвг", "деёжз", "ийкл", "мноп", "рсту", "фхцч", "шщъы", "ьэюя"],
        };
        Layout::from_checked(self.code(), keys)
    }
}
