//! Every question that the phone asks about spaces, capitals and sentences.

use crate::engine::{Context, word_ending};
use crate::keypad::{Layout, is_in_word};

/// What repeats of `.` or `,` step through.
pub(crate) const MARKS: [char; 12] = ['.', ',', '?', '!', '\'', '-', ':', ';', '(', ')', '@', '/'];

/// Marks that stand right after their word, so they replace a space before them.
const CLOSING: &str = ".,?!:;)…]}%‰°²³™®";

/// Which of these opens and which closes differs between languages, so their count decides.
const QUOTES: &str = "\"«»“”„";

/// How far back in the line an opening quote is looked for, in characters.
const MAX_QUOTE_CHARS: usize = 1000;

/// Marks that Smart reads across. Any other, such as `@`, settles the words before it.
const WITHIN_SENTENCE: &str = ",:;()\"«»“”„—–";

/// How the writer asked for a mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum MarkSource {
    /// By repeating the `.` key, where every mark but `(` joins the word before it.
    Cycle,
    /// From the menu, or by its own key after a word of the keypad.
    Menu,
    /// Among a keyboard's letters, where it stays as it was typed.
    Typed,
}

/// How far the phone tidies what is typed.
#[derive(Clone, Copy, Debug)]
pub(super) struct Style {
    /// A line starts with a capital, as any sentence does.
    pub(super) has_line_capitals: bool,
    /// The text is prose. In a command line, nothing gets a capital or an apostrophe unasked.
    pub(super) is_prose: bool,
}

impl Style {
    pub(super) const PROSE: Style = Style { has_line_capitals: true, is_prose: true };

    /// Whether Smart starts the word after this text with a capital.
    pub(super) fn wants_capital(self, before: &str, layout: &Layout) -> bool {
        let line = || before.rsplit('\n').next().unwrap_or_default();
        self.is_prose
            && opens_sentence(before, layout)
            && (self.has_line_capitals || line().contains(is_in_word))
    }

    /// What to write for a word of the dictionary, where that is not its spelling.
    pub(super) fn plain_form(self, word: &str, _before: &str, layout: &Layout) -> Option<String> {
        (!self.is_prose).then(|| layout.lowercase(word).replace(['\'', '’'], ""))
    }

    /// How to write a mark: how many bytes before the cursor go, and the text that comes.
    pub(super) fn place_mark(
        self,
        before: &str,
        mark: char,
        source: MarkSource,
        _layout: &Layout,
    ) -> (usize, String) {
        let joins_word = match source {
            MarkSource::Cycle => mark != '(',
            MarkSource::Menu if QUOTES.contains(mark) => {
                let line = before.chars().rev().take(MAX_QUOTE_CHARS).take_while(|&c| c != '\n');
                line.filter(|&c| QUOTES.contains(c)).count() % 2 == 1
            }
            MarkSource::Menu => CLOSING.contains(mark),
            MarkSource::Typed => false,
        };
        (usize::from(joins_word && before.ends_with(' ')), mark.to_string())
    }
}

pub(super) fn opens_sentence(before: &str, _layout: &Layout) -> bool {
    Context::of(before).opens_sentence
}

/// Whether the mark that a text ends with ends its sentence.
pub(super) fn ends_sentence(text: &str, _layout: &Layout) -> bool {
    text.ends_with(['.', '?', '!', '…'])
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
