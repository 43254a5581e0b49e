//! What can be practised.

/// The lessons, from the easiest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Lesson {
    /// Where the letters lie, a few keys at first
    Letters,
    /// Common words that come up first
    Words,
    /// Words that share their keys, and need *
    Stars,
    /// Whole sentences, with capitals and marks
    Sentences,
    /// One phrase by multi-tap, T9, T2005 and Smart, against your best runs
    Race,
    /// The lines of the --text file
    #[value(skip)]
    Text,
}

impl Lesson {
    pub(super) const ALL: [Lesson; 6] = [
        Lesson::Letters,
        Lesson::Words,
        Lesson::Stars,
        Lesson::Sentences,
        Lesson::Race,
        Lesson::Text,
    ];

    /// The name in `--lesson`, on the screen and in saved data.
    pub(crate) fn name(self) -> &'static str {
        ["letters", "words", "stars", "sentences", "race", "text"][self as usize]
    }
}
