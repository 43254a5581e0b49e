//! What a full keyboard, a mouse and a file add to the keypad: letters, pastes and the cursor.

use super::history::Cause;
use super::{Mode, Motion, Phone, Press};
use crate::keypad::{Case, Key};

/// A longer paste of digits is a list of numbers rather than presses, and would take seconds.
const MAX_PASTED_PRESSES: usize = 16 << 10;

impl Phone {
    /// Starts afresh on a text, exactly as it is, with the cursor at its top. New lines will end
    /// as its first line does. This cannot be undone.
    pub(crate) fn open(&mut self, text: &str) {
        self.act(|phone| {
            phone.drop_word();
            phone.forget_words();
            phone.text.replace(0..phone.text.len(), text);
            phone.text.go_to(0);
            phone.history.clear();
            (phone.joint, phone.has_pasted) = (None, false);
            let is_crlf = text.split_once('\n').is_some_and(|(line, _)| line.ends_with('\r'));
            phone.line_break = if is_crlf { "\r\n" } else { "\n" };
        });
    }

    /// Presses the key that carries a letter. A capital that starts a word capitalises it.
    pub(crate) fn press_letter(&mut self, letter: char) -> Option<Key> {
        let key = self.dictionary.layout().key_for(letter)?;
        let starts_word = self.pending().is_empty() && self.mode != Mode::Digits;
        if letter.is_uppercase() && starts_word && self.case() == Case::Lower {
            self.act(|phone| phone.word_case = Some(Case::Title));
        }
        self.press(Press::Digit(key));
        Some(key)
    }

    /// Enters a candidate with its space; past the last, selects "spell it".
    pub(crate) fn choose(&mut self, position: usize) {
        self.act(|phone| {
            if !phone.pending().is_empty() && !phone.is_spelling() {
                phone.select_entry(position);
            }
            if phone.shown().is_some() {
                phone.press_space();
            }
        });
    }

    /// Up to 16 KiB of digits and white space are presses, as `ninekey type` reads them. Anything
    /// else is text.
    pub(crate) fn paste(&mut self, pasted: &str) {
        let is_presses = pasted.len() <= MAX_PASTED_PRESSES
            && pasted.contains(|c: char| c.is_ascii_digit())
            && pasted.chars().all(|c| c.is_ascii_digit() || c.is_ascii_whitespace());
        if is_presses && self.mode != Mode::Digits {
            for press in with_line_break(pasted.trim(), "\n").chars().filter_map(Press::from_char) {
                self.press(press);
            }
        } else {
            self.insert(pasted);
        }
    }

    /// Puts text at the cursor. Its lines end as the text's do, and of the other control
    /// characters only tabs stay, since the rest could command a terminal.
    pub(crate) fn insert(&mut self, text: &str) {
        let mut text = with_line_break(text, self.line_break);
        text.retain(|c| matches!(c, '\n' | '\r' | '\t') || !c.is_control());
        self.edit(|phone| {
            let cursor = phone.text.cursor();
            phone.replace(cursor..cursor, &text, Cause::Command);
            phone.has_pasted |= !text.is_empty();
        });
    }

    /// Says whether anything changed.
    pub(crate) fn move_cursor(&mut self, motion: Motion) -> bool {
        // Stray navigation keys must not end a word that has nowhere to go.
        let goes_left =
            matches!(motion, Motion::Left | Motion::WordLeft | Motion::LineStart | Motion::Start);
        let shown = self.pending_text().len();
        let can_move = match motion {
            Motion::To(offset) => offset != self.text.cursor() + shown,
            _ => self.text.target(motion) != self.text.cursor() || goes_left && shown > 0,
        };
        if can_move {
            self.edit(|phone| {
                phone.history.close_step();
                phone.text.go_to(phone.text.target(motion));
                phone.moved_at = Some(phone.text.version());
            });
        }
        can_move
    }

    /// Removes the character after the cursor, if there is one.
    pub(crate) fn delete_forward(&mut self) -> bool {
        let has_next = !self.text.after().is_empty();
        if has_next {
            self.edit(|phone| {
                let range = phone.text.cursor()..phone.text.target(Motion::Right);
                phone.replace(range, "", Cause::Erasing);
            });
        }
        has_next
    }

    pub(crate) fn delete_word(&mut self) {
        self.act(|phone| {
            let had_keys = !phone.pending().is_empty() && phone.picking.is_none();
            if phone.end_word() || !had_keys {
                // A word that is deleted at once is no evidence about the words before it.
                phone.composition.has_new_word = false;
                let range = phone.text.target(Motion::WordLeft)..phone.text.cursor();
                phone.replace(range, "", Cause::Command);
            }
        });
    }

    /// Empties the text. All but its last word stay learned: clearing a message is no regret.
    pub(crate) fn clear(&mut self) {
        self.edit(|phone| {
            let last_word = phone.text.target(Motion::WordLeft)..phone.text.cursor();
            for word in &mut phone.composition.settled {
                word.is_kept |= !last_word.contains(&(word.range.end - 1));
            }
            phone.replace(0..phone.text.len(), "", Cause::Command);
        });
    }

    /// Enters the pending word if it is text, and makes all that was learned final.
    pub(crate) fn finish(&mut self) {
        self.settle();
        self.forget_words();
    }

    /// Settles the words and forgets how they were written, so that nothing unlearns them.
    pub(crate) fn forget_words(&mut self) {
        self.settle_all_but(0);
        self.composition.settled.clear();
    }

    /// Wraps an action that leaves the sentence being written.
    pub(super) fn edit<T>(&mut self, action: impl FnOnce(&mut Phone) -> T) -> T {
        self.act(|phone| {
            phone.end_word();
            phone.settle_all_but(0);
            phone.joint = None;
            action(phone)
        })
    }
}

/// Terminals paste a line break as CR, LF or both.
fn with_line_break(text: &str, line_break: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n").replace('\n', line_break)
}
