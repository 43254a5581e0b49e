//! What a host and the keypad's menu ask of the phone beyond presses: settings, edits and undo.

use std::time::Duration;

use super::buffer::Motion;
use super::case::case_of;
use super::history::Cause;
use super::machine::{LastAction, Phone};
use super::memory::{Change, PersonalWords};
use super::mode::Mode;
use super::press::Press;
use super::spacing::{MarkSource, Style};
use super::words::{EnteredWord, Source};
use crate::dictionary::{Dictionary, Learned, MAX_LETTERS};
use crate::keypad::{Case, Key, is_in_word};

/// No press looks further back in the text than this many bytes.
const MAX_LOOKBACK: usize = 4096;

/// Settings.
impl Phone {
    /// Switches mode. Pending keys carry over among T9, T2005 and Smart; any other switch enters
    /// what is shown, without a space.
    pub fn set_mode(&mut self, mode: Mode) {
        self.act(|phone| phone.switch_to(mode));
    }

    /// Reads the pending keys again with other words. A new layout first enters what is shown.
    pub fn set_dictionary(&mut self, dictionary: Dictionary) {
        self.act(|phone| {
            let is_new_layout = dictionary.layout() != phone.layout();
            if is_new_layout {
                phone.end_word();
                phone.forget_words();
                phone.word.set_layout(dictionary.layout());
            }
            phone.settle_all_but(0);
            phone.document.learner_mut().set_dictionary(dictionary);
        });
    }

    /// Lets Smart change its last few words when a later word or the end of the sentence speaks
    /// for another reading. It is off at first, since [`Phone::line`] is then no longer final.
    /// A word that was chosen or spelled is never changed, and the other modes never revise.
    pub fn set_revising(&mut self, is_revising: bool) {
        if is_revising != self.settings.is_revising {
            self.settings.is_revising = is_revising;
            self.act(|phone| phone.settle_all_but(0));
        }
    }

    pub(crate) fn set_modes(&mut self, modes: Vec<Mode>) {
        self.settings.modes = modes;
    }

    /// Sets how long a letter or mark stays open. With `None` only another key moves on.
    pub(crate) fn set_pause(&mut self, pause: Option<Duration>) {
        self.settings.pause = pause.unwrap_or(Duration::MAX);
        self.sync_engines();
    }

    pub(crate) fn set_style(&mut self, style: Style) {
        if std::mem::replace(&mut self.settings.style, style) != style {
            self.word.smart_mut().set_correcting(style.is_prose);
            self.sync_engines();
        }
    }

    /// Gives Smart a language model.
    #[cfg(feature = "model")]
    pub(crate) fn set_scorer(&mut self, scorer: std::sync::Arc<dyn crate::engine::Scorer>) {
        self.word.smart_mut().set_scorer(scorer);
        self.sync_engines();
    }

    /// Undo's log grows with the text, so it is off at first.
    pub(crate) fn set_undoable(&mut self, keeps_history: bool) {
        self.settings.keeps_history = keeps_history;
    }

    /// Counting what each mode would cost replays each word on each engine, so it is off at first.
    pub(crate) fn set_scoring(&mut self, keeps_score: bool) {
        self.settings.keeps_score = keeps_score;
    }
}

/// Learning.
impl Phone {
    /// Whether spelled words and choices are remembered. They are not at first.
    pub(crate) fn set_learning(&mut self, is_learning: bool) {
        if is_learning && !self.is_learning() {
            // What was written so far may not be saved, even as the context of later words.
            self.document.disown(0..self.document.text().len());
        }
        self.document.learner_mut().set_learning(is_learning);
    }

    pub(crate) fn set_personal_words(&mut self, words: PersonalWords) {
        self.document.learner_mut().set_personal(words);
        self.sync_engines();
    }

    /// Whether own words are offered, or only those that are added from now on.
    pub(crate) fn use_saved_words(&mut self, is_using: bool) {
        self.document.learner_mut().use_saved_words(is_using);
        self.sync_engines();
    }

    /// Smart lists these first on their keys, the earlier before the later.
    pub(crate) fn set_extra_words(&mut self, words: Vec<String>) {
        self.document.learner_mut().set_extra(words);
        self.sync_engines();
    }

    /// Gives Smart the counts for the current layout, and returns those that it had.
    pub(crate) fn swap_learned(&mut self, mut learned: Learned) -> Learned {
        self.word.smart_mut().learn(|counts| std::mem::swap(counts, &mut learned));
        learned
    }

    /// Makes a change at once, and keeps it for [`Phone::take_changes`].
    pub(crate) fn apply(&mut self, change: Change) {
        self.document.learner_mut().apply(change);
        self.sync_engines();
    }

    /// The changes made since the last call, for saving.
    pub(crate) fn take_changes(&mut self) -> Vec<Change> {
        self.document.learner_mut().take_changes()
    }

    /// Settles the words and forgets how they were written, so that nothing unlearns them.
    pub(crate) fn forget_words(&mut self) {
        self.act(|phone| phone.settle_all_but(0));
        self.document.forget_words();
    }

    /// Enters the pending word if it is text, and makes every word final.
    pub fn settle(&mut self) {
        self.act(|phone| {
            if phone.pending_text().is_empty() {
                phone.drop_word();
            }
            phone.end_word();
            phone.settle_all_but(0);
        });
    }

    /// Enters the pending word if it is text, and makes all that was learned final.
    pub(crate) fn finish(&mut self) {
        self.settle();
        self.forget_words();
    }
}

/// The whole text.
impl Phone {
    /// Puts another text before the pending word. This cannot be undone.
    pub(crate) fn set_text(&mut self, text: &str) {
        self.act(|phone| {
            phone.settle_all_but(0);
            phone.document.reset(text);
            (phone.joint, phone.lost_space, phone.reopened) = (None, None, None);
        });
    }

    /// Drops what no further press at the end of the text can depend on, so that a copy costs the
    /// same however long the text grows. Returns how many bytes of text went.
    pub(crate) fn forget_start(&mut self) -> usize {
        let text = self.document.text();
        let is_long =
            text.cursor() >= 2 * MAX_LOOKBACK && !matches!(self.last, LastAction::Mark(_));
        let length =
            if is_long { text.target(Motion::To(text.cursor() - MAX_LOOKBACK)) } else { 0 };
        self.document.forget_start(length);
        for offset in [&mut self.joint, &mut self.lost_space] {
            *offset = offset.and_then(|at| at.checked_sub(length));
        }
        length
    }

    /// Empties the text. All but its last word stay learned: clearing a message is no regret.
    pub(crate) fn clear(&mut self) {
        self.edit(|phone| {
            let text = phone.document.text();
            let (last_word, cursor, end) =
                (text.target(Motion::WordLeft), text.cursor(), text.len());
            phone.document.keep_learned(0..last_word);
            phone.document.keep_learned(cursor..end);
            phone.document.replace(0..end, "", Cause::Command);
        });
    }

    /// Takes back the last word, paste or deletion, and says whether there was one. While a
    /// revised word is marked, it puts that word back and touches nothing else.
    pub(crate) fn undo(&mut self) -> bool {
        self.act(|phone| {
            if !phone.document.raise_revision(phone.now) {
                // Keys that are not text yet are simply dropped. A word is entered first, so that
                // redo can bring it back.
                let is_text = !phone.is_picking() && !phone.pending_text().is_empty();
                if !is_text && phone.drop_word() {
                    return true;
                }
                phone.end_word();
                phone.document.take_new_word();
            }
            phone.joint = None;
            phone.document.undo()
        })
    }

    /// Makes the last undone step again, and says whether there was one.
    pub(crate) fn redo(&mut self) -> bool {
        self.act(|phone| {
            if phone.document.can_redo() {
                phone.drop_word();
                phone.joint = None;
            }
            phone.document.redo()
        })
    }
}

/// At the cursor.
impl Phone {
    /// Says whether anything changed.
    pub(crate) fn move_cursor(&mut self, motion: Motion) -> bool {
        // Stray navigation keys must not end a word that has nowhere to go.
        let goes_left =
            matches!(motion, Motion::Left | Motion::WordLeft | Motion::LineStart | Motion::Start);
        let (text, shown) = (self.document.text(), self.pending_text().len());
        let can_move = match motion {
            Motion::To(offset) => offset != text.cursor() + shown,
            _ => text.target(motion) != text.cursor() || goes_left && shown > 0,
        };
        if can_move {
            self.edit(|phone| phone.document.move_cursor(motion));
            self.last = LastAction::Moved;
        }
        can_move
    }

    /// Pastes text. Its lines end as the text's do, and of the other control characters only tabs
    /// stay, since the rest could command a terminal.
    pub(crate) fn insert(&mut self, text: &str) {
        // Terminals paste a line break as CR, LF or both.
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let mut text = text.replace('\n', self.document.text().line_break());
        text.retain(|c| matches!(c, '\n' | '\r' | '\t') || !c.is_control());
        self.edit(|phone| phone.document.paste(&text));
    }

    /// Types a text as it is, after the pending word.
    pub(crate) fn type_text(&mut self, text: &str) {
        let text = text.replace('\n', self.document.text().line_break());
        self.edit(|phone| phone.document.put(&text));
    }

    /// Types a space even after another, in place of keys that spell nothing.
    pub(crate) fn type_space(&mut self) {
        self.act(|phone| {
            phone.drop_word();
            phone.document.put(" ");
        });
    }

    /// Types a digit, whatever the mode.
    pub(crate) fn type_digit(&mut self, key: Key) {
        self.act(|phone| phone.write_literal(key.to_char()));
    }

    /// Writes a mark from the menu, spaced as its kind asks.
    pub(crate) fn put_mark(&mut self, mark: char, source: MarkSource) {
        self.act(|phone| phone.write_final_mark(mark, source));
    }

    /// Enters the pending word without a space.
    pub(crate) fn enter_word(&mut self) {
        self.act(Phone::end_word);
    }

    /// Enters a candidate with its space; past the last, selects "spell it".
    pub(crate) fn choose(&mut self, position: usize) {
        if !self.word.keys().is_empty() && !self.word.is_literal() {
            self.act(|phone| phone.word.select(position));
        }
        if self.word.shown().is_some() {
            self.press(Press::Space);
        }
    }

    pub(crate) fn next_case(&mut self) {
        self.act(|phone| phone.case.step(phone.automatic_case()));
    }

    /// The next letter keys spell one word by multi-tap.
    pub(crate) fn start_spelling(&mut self) {
        self.act(|phone| {
            phone.end_word();
            if phone.word.mode() != Mode::Abc {
                phone.word.select(usize::MAX);
            }
        });
    }

    /// Makes the next word the second half of a compound. Says whether a word is there to join.
    pub(crate) fn join(&mut self) -> bool {
        self.enter_word();
        let before = self.document.text().before();
        let has_head = before.strip_suffix(' ').unwrap_or(before).ends_with(is_in_word);
        if has_head {
            self.settle();
            self.remove_space();
            self.joint = Some(self.document.text().cursor());
        }
        has_head
    }

    /// Puts another letter in place of the last `length` bytes. The word is then a spelled one,
    /// and spelling goes on if it has more letters.
    pub(crate) fn respell(&mut self, length: usize, letter: char) {
        self.act(|phone| {
            let cursor = phone.document.text().cursor();
            phone.document.close_step();
            phone.document.replace(cursor - length..cursor, "", Cause::Lifting);
            phone.write(EnteredWord::new(letter.to_string(), Source::Spelled));
        });
        if self.word.mode().is_predictive() {
            self.start_spelling();
        }
    }

    /// Gives the word at the cursor the next of `word`, `Word` and `WORD`. Says whether there is
    /// a word that has them.
    pub(crate) fn change_case(&mut self) -> bool {
        self.edit(|phone| {
            let Some(range) = phone.document.word_at_cursor() else { return false };
            let (text, layout) = (phone.document.text(), phone.layout());
            let (old, cursor) = (text.slice(range.clone()).into_owned(), text.cursor());
            let later = Case::ALL.into_iter().cycle().skip(case_of(&old) as usize + 1).take(3);
            let mut forms = later.map(|case| (case, layout.cased(case, &layout.lowercase(&old))));
            let Some((case, new)) = forms.find(|(_, form)| *form != old) else { return false };
            phone.document.close_step();
            let lifted = phone.document.lift(range.clone());
            phone.document.put(&new);
            let new_range = range.start..range.start + new.len();
            match lifted.record {
                _ if lifted.is_foreign => phone.document.disown(new_range),
                Some(mut word) => {
                    (word.range, word.case, word.chosen_case) = (new_range, case, Some(case));
                    if word.source.is_literal() {
                        phone.adopt(&mut word);
                    }
                    phone.document.settle_word(word);
                }
                None => {}
            }
            let cursor = if cursor < range.end { cursor } else { cursor + new.len() - old.len() };
            phone.document.move_cursor(Motion::To(cursor));
            true
        })
    }

    /// Makes the word at or before the cursor pending again, with its candidates, and takes back
    /// what was learned from it. Says whether there is a word that the keypad can type.
    pub(crate) fn pick_again(&mut self) -> bool {
        self.edit(|phone| {
            let range =
                phone.document.word_at_cursor().filter(|_| phone.word.mode() != Mode::Digits);
            let Some(range) = range else { return false };
            let keys = phone.layout().keys_of(&phone.document.text().slice(range.clone()));
            let Some(keys) = keys.filter(|keys| (1..=MAX_LETTERS).contains(&keys.len())) else {
                return false;
            };
            phone.document.recall(range.clone(), phone.word.smart().learned());
            phone.pick(range, &keys);
            true
        })
    }

    /// Removes the correction before the cursor, to spell what was meant in its place.
    pub(crate) fn spell_instead(&mut self) {
        if self.document.text().before().ends_with(char::is_whitespace) {
            self.edit(Phone::erase_last);
        }
        self.pick_again();
    }

    /// Removes the character before the cursor, if there is one, without reopening a word.
    pub(crate) fn erase(&mut self) -> bool {
        self.act(Phone::erase_last)
    }

    /// Removes a space before the cursor, if there is one.
    pub(crate) fn remove_space(&mut self) {
        self.act(|phone| {
            let length = usize::from(phone.document.text().before().ends_with(' '));
            phone.document.replace_end(length, "");
        });
    }

    /// Removes the character after the cursor, if there is one.
    pub(crate) fn delete_forward(&mut self) -> bool {
        let has_next = !self.document.text().after().is_empty();
        if has_next {
            self.edit(|phone| {
                let text = phone.document.text();
                let range = text.cursor()..text.target(Motion::Right);
                phone.document.replace(range, "", Cause::Erasing);
            });
        }
        has_next
    }

    pub(crate) fn delete_word(&mut self) {
        self.act(|phone| {
            let had_keys = !phone.word.keys().is_empty() && !phone.is_picking();
            if phone.end_word() || !had_keys {
                // A word that is deleted at once is no evidence about the words before it.
                phone.document.take_new_word();
                let text = phone.document.text();
                let range = text.target(Motion::WordLeft)..text.cursor();
                phone.document.replace(range, "", Cause::Command);
            }
        });
    }
}
