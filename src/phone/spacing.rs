//! Every question that the phone asks a language about spaces and capitals.

use crate::keypad::{
    self, Layout, MarkEdit, Punctuation, WordStart, is_in_word, tail, word_ending,
};

/// What repeats of `.` or `,` step through.
pub(crate) const MARKS: [char; 12] = ['.', ',', '?', '!', '\'', '-', ':', ';', '(', ')', '@', '/'];

/// Marks that Smart reads across. Any other, such as `@`, settles the words before it.
const WITHIN_SENTENCE: &str = ",:;()\"«»“”„—–";

/// How the writer asked for a mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MarkSource {
    /// By repeating the `.` key.
    Cycle,
    /// From the menu, or by its own key after a word of the keypad.
    Menu,
    /// As this very character, whatever the language would put in its place.
    Exact,
    /// Among a keyboard's letters, where even a space before it stays.
    Typed,
}

/// How far the phone tidies what is typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Style {
    /// A line starts with a capital, as any sentence does.
    pub(crate) has_line_capitals: bool,
    /// Marks take the language's forms and spaces.
    pub(crate) has_local_marks: bool,
    /// In a command line no slip is corrected, and nothing gets a capital or an apostrophe unasked.
    pub(crate) is_prose: bool,
    /// Text that is already written may be tidied when what follows shows what it is.
    pub(crate) may_rewrite: bool,
}

impl Style {
    pub(crate) const PROSE: Style =
        Style { has_line_capitals: true, has_local_marks: true, is_prose: true, may_rewrite: true };

    /// Whether Smart starts the word after this text with a capital.
    pub(super) fn wants_capital(self, before: &str, layout: &Layout) -> bool {
        let line = || tail(before).rsplit('\n').next().unwrap_or_default();
        self.is_prose
            && layout.word_start(before).takes_capital()
            && (self.has_line_capitals || line().contains(is_in_word))
    }

    pub(super) fn place_mark(
        self,
        before: &str,
        mark: char,
        source: MarkSource,
        layout: &Layout,
    ) -> MarkEdit {
        let is_local = self.has_local_marks && source != MarkSource::Exact;
        let punctuation = if is_local { layout.punctuation() } else { Punctuation::PLAIN };
        match source {
            MarkSource::Typed => MarkEdit { remove: 0, insert: mark.to_string() },
            MarkSource::Cycle => punctuation.place_mark(before, mark, keypad::MarkSource::Cycle),
            _ => punctuation.place_mark(before, mark, keypad::MarkSource::Menu),
        }
    }
}

/// Whether the word after this text is part of an address or a file name, and so has no capital.
pub(super) fn is_in_address(before: &str, layout: &Layout) -> bool {
    !before.ends_with(' ') && layout.word_start(before) == WordStart::Address
}

/// Whether the words before a mark stay unsettled.
pub(super) fn is_within_sentence(mark: char) -> bool {
    WITHIN_SENTENCE.contains(mark)
}

/// The word and apostrophe that a text ends with, if the next letters end that word: `it'`, but
/// not the elided `l'`, which a whole word follows.
pub(super) fn word_to_end<'a>(before: &'a str, layout: &Layout) -> Option<&'a str> {
    let stem = before.strip_suffix(['\'', '’'])?;
    let word = &before[stem.len() - word_ending(stem).len()..];
    (stem.ends_with(is_in_word) && !layout.is_elided(&layout.lowercase(word))).then_some(word)
}
