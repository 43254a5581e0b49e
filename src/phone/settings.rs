//! What a host gives the phone: its mode, its words, what it has learned and its text.

use super::document::Style;
use super::machine::Phone;
use super::memory::{Change, PersonalWords};
use super::mode::Mode;
use super::text::Motion;
use crate::dictionary::{Dictionary, Learned};

/// No press looks further back in the text than this many bytes.
const MAX_LOOKBACK: usize = 4096;

impl Phone {
    /// Switches mode. Pending keys carry over among T9, T2005 and Smart; any other switch enters
    /// what is shown, without a space.
    pub fn set_mode(&mut self, mode: Mode) {
        self.act(|phone| phone.switch_to(mode));
    }

    /// Reads the pending keys again with other words. A new layout first enters what is shown.
    pub fn set_dictionary(&mut self, dictionary: Dictionary) {
        self.act(|phone| {
            if dictionary.layout() != phone.document.layout() {
                phone.end_word();
                phone.forget_words();
                phone.word.set_layout(dictionary.layout());
            }
            phone.settle_all_but(0);
            phone.document.learner.set_dictionary(dictionary);
        });
    }

    /// Lets Smart change its last few words when a later word or the end of the sentence speaks
    /// for another reading. It is off at first, since [`Phone::line`] is then no longer final.
    /// A word that was chosen or spelled is never changed, and the other modes never revise.
    pub fn set_revising(&mut self, is_revising: bool) {
        if std::mem::replace(&mut self.is_revising, is_revising) != is_revising {
            self.act(|phone| phone.settle_all_but(0));
        }
    }

    pub(crate) fn set_style(&mut self, style: Style) {
        if std::mem::replace(&mut self.document.style, style) != style {
            self.word.smart.set_correcting(style.is_prose);
            self.sync_engines();
        }
    }

    /// Gives Smart a language model.
    #[cfg(feature = "model")]
    pub(crate) fn set_scorer(&mut self, scorer: std::sync::Arc<dyn crate::engine::Scorer>) {
        self.word.smart.set_scorer(scorer);
        self.sync_engines();
    }

    /// Whether spelled words and choices are remembered. They are not at first.
    pub(crate) fn set_learning(&mut self, is_learning: bool) {
        let was_learning = std::mem::replace(&mut self.document.learner.is_learning, is_learning);
        if is_learning && !was_learning {
            // What was written so far may not be saved, even as the context of later words.
            self.document.disown(0..self.document.text().len());
        }
    }

    pub(crate) fn set_personal_words(&mut self, words: PersonalWords) {
        self.document.learner.set_personal(words);
        self.sync_engines();
    }

    /// Whether own words are offered, or only those that are added from now on.
    pub(crate) fn use_saved_words(&mut self, is_using: bool) {
        self.document.learner.use_saved_words(is_using);
        self.sync_engines();
    }

    /// Smart lists these first on their keys, the earlier before the later.
    pub(crate) fn set_extra_words(&mut self, words: Vec<String>) {
        self.document.learner.set_extra(words);
        self.sync_engines();
    }

    /// Gives Smart the counts for the current layout, and returns those that it had.
    pub(crate) fn swap_learned(&mut self, mut learned: Learned) -> Learned {
        self.word.smart.learn(|counts| std::mem::swap(counts, &mut learned));
        learned
    }

    /// Makes a change at once, and keeps it for [`Phone::take_changes`].
    pub(crate) fn apply(&mut self, change: Change) {
        self.document.learner.apply(change);
        self.sync_engines();
    }

    /// The changes made since the last call, for saving.
    pub(crate) fn take_changes(&mut self) -> Vec<Change> {
        self.document.learner.take_changes()
    }

    /// Settles the words and forgets how they were written, so that nothing unlearns them.
    pub(crate) fn forget_words(&mut self) {
        self.act(|phone| phone.settle_all_but(0));
        self.document.forget_words();
    }

    /// Puts another text before the pending word. This cannot be undone.
    pub(crate) fn set_text(&mut self, text: &str) {
        self.act(|phone| {
            phone.settle_all_but(0);
            phone.document.reset(text);
            phone.reopened = None;
        });
    }

    /// Drops what no further press at the end of the text can depend on, so that a copy costs the
    /// same however long the text grows. Returns how many bytes of text went.
    pub(crate) fn forget_start(&mut self) -> usize {
        let text = self.document.text();
        let is_long = text.cursor() >= 2 * MAX_LOOKBACK && self.mark.is_none();
        let length =
            if is_long { text.target(Motion::To(text.cursor() - MAX_LOOKBACK)) } else { 0 };
        self.document.forget_start(length);
        length
    }
}
