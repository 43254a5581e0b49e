//! What would help with an input. A message holds only the fact, and each front end words the hint.

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Hint {
    /// Read the words in this language, or else with a layout file.
    Language(Option<String>),
    /// Add a dictionary.
    Dictionary,
    /// Read it in another encoding.
    OtherEncoding,
    /// Read it as UTF-16, which it has no mark of.
    Utf16,
    /// Say which columns of a table hold the phone numbers.
    #[cfg(feature = "cli")]
    Column,
    /// Read another sheet of a workbook.
    #[cfg(feature = "cli")]
    Sheet,
    /// Say where a number without `+` is dialled.
    Region,
    /// Read the letters of a number as their keys.
    Letters,
    /// Look for several numbers in a line.
    Find,
    /// Allow a guess.
    NotStrict,
}

impl Hint {
    /// The hint as the command line words it. The screen's words are in its keymap.
    pub fn with_flags(&self) -> String {
        match self {
            Hint::Language(Some(name)) => return format!("try --lang {name}"),
            Hint::Language(None) => "give --lang a layout file for it",
            Hint::Dictionary => "give it a --dict FILE",
            Hint::OtherEncoding => "--encoding names another",
            Hint::Utf16 => "that needs --encoding utf-16le or utf-16be",
            #[cfg(feature = "cli")]
            Hint::Column => "--column chooses the columns",
            #[cfg(feature = "cli")]
            Hint::Sheet => "--sheet chooses it",
            Hint::Region => "give --region, or add the number's country code",
            Hint::Letters => "--letters reads letters as keys",
            Hint::Find => "with --find, a line may hold several",
            Hint::NotStrict => "--strict allows no guess",
        }
        .into()
    }
}

/// A fact, and after it the words for its hint, if there are any.
pub(crate) fn with_advice(fact: impl std::fmt::Display, advice: Option<String>) -> String {
    advice.map_or_else(|| fact.to_string(), |advice| format!("{fact}; {advice}"))
}
