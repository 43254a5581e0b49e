//! Letter case.

/// How a word is capitalised.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Case {
    /// As the dictionary spells it: `hello`, `London`.
    #[default]
    Lower,
    /// With a capital first letter.
    Title,
    /// All in capitals.
    Upper,
}

impl Case {
    pub(crate) const ALL: [Case; 3] = [Case::Lower, Case::Title, Case::Upper];

    #[cfg(feature = "cli")]
    pub(crate) fn label(self) -> &'static str {
        match self {
            Case::Lower => "abc",
            Case::Title => "Abc",
            Case::Upper => "ABC",
        }
    }
}
