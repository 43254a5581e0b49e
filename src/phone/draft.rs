//! Opening a file's text, and a draft that comes back as it was left.

use std::ops::Range;

use super::buffer::Motion;
use super::case::case_of;
use super::machine::Phone;
use super::mode::Mode;
use super::words::EnteredWord;
use crate::keypad::Key;

/// A text that is to come back as it was left.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Draft {
    /// With the pending word as it was shown.
    pub(crate) text: String,
    pub(crate) pending: Option<DraftWord>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DraftWord {
    /// Where it is shown in the text.
    pub(crate) range: Range<usize>,
    /// None for a word that was spelled or typed letter by letter.
    pub(crate) keys: Vec<Key>,
}

impl Phone {
    /// Starts afresh on a text, exactly as it is, with the cursor at its top. New lines will end
    /// as its first line does. This cannot be undone.
    pub(crate) fn open(&mut self, text: &str) {
        self.act(Phone::drop_word);
        self.set_text(text);
        self.act(|phone| phone.document.move_cursor(Motion::Start));
    }

    pub(crate) fn draft(&self) -> Draft {
        let start = self.document.text().cursor();
        let range = start..start + self.pending_text().len();
        let keys = if self.word.is_literal() { Vec::new() } else { self.word.word_keys() };
        let pending = (!range.is_empty() || !keys.is_empty()).then_some(DraftWord { range, keys });
        Draft { text: self.text(), pending }
    }

    /// Opens a draft. The cursor goes to its pending word, or else to its end.
    pub(crate) fn restore(&mut self, Draft { text, pending }: &Draft) {
        self.act(Phone::drop_word);
        self.set_text(text);
        let Some(DraftWord { range, keys }) = pending else { return };
        let Some(shown) = text.get(range.clone()) else { return };
        self.act(|phone| {
            let lifted = phone.lift(range.clone());
            let is_open = if keys.is_empty() {
                phone.case.choose(case_of(shown), phone.automatic_case());
                phone.sync_engines();
                phone.word.mode() != Mode::Digits && phone.word.set_spelled(shown)
            } else if shown.is_empty() && phone.word.mode().is_predictive() {
                phone.word.set_keys(keys);
                true
            } else {
                let word = EnteredWord { keys: keys.clone(), ..EnteredWord::default() };
                phone.show_again(Some(&word), shown)
            };
            if !is_open {
                phone.word.clear();
                phone.case.replace(None);
                phone.document.put_back(&lifted);
            }
            phone.document.clear_history();
        });
    }
}
