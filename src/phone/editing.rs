//! What a full keyboard and a mouse add to the keypad: letters, pastes, the cursor, undo.

use super::{Mode, Motion, Phone, Press};
use crate::keypad::{Case, Key};

impl Phone {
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

    /// Digits, with any white space, are presses as `ninekey type` reads them. Anything else is
    /// text.
    pub(crate) fn paste(&mut self, pasted: &str) {
        let pasted = pasted.replace("\r\n", "\n").replace('\r', "\n");
        let is_presses = pasted.contains(|c: char| c.is_ascii_digit())
            && pasted.chars().all(|c| c.is_ascii_digit() || c.is_ascii_whitespace());
        if is_presses && self.mode != Mode::Digits {
            for press in pasted.trim().chars().filter_map(Press::from_char) {
                self.press(press);
            }
        } else {
            self.insert(&pasted);
        }
    }

    /// Puts text at the cursor, without its control characters.
    pub(crate) fn insert(&mut self, text: &str) {
        let is_safe = |c: &char| *c == '\n' || !c.is_control();
        let text: String = text.replace('\t', " ").chars().filter(is_safe).collect();
        self.edit(|phone| phone.text.insert(&text));
    }

    /// Says whether anything changed.
    pub(crate) fn move_cursor(&mut self, motion: Motion) -> bool {
        // Stray navigation keys must not end a word that has nowhere to go.
        let goes_left = matches!(motion, Motion::Left | Motion::WordLeft | Motion::LineStart);
        let shown = self.pending_text().len();
        let can_move = match motion {
            Motion::To(offset) => offset != self.text.cursor() + shown,
            _ => self.text.target(motion) != self.text.cursor() || goes_left && shown > 0,
        };
        if can_move {
            self.edit(|phone| phone.text.go(motion));
        }
        can_move
    }

    /// Removes the character after the cursor, if there is one.
    pub(crate) fn delete_forward(&mut self) -> bool {
        let has_next = !self.text.after().is_empty();
        if has_next {
            self.edit(|phone| {
                phone.text.replace(phone.text.cursor()..phone.text.target(Motion::Right), "");
            });
        }
        has_next
    }

    pub(crate) fn delete_word(&mut self) {
        self.act(|phone| {
            let had_keys = !phone.pending().is_empty();
            if phone.end_word() || !had_keys {
                let start = phone.text.target(Motion::WordLeft);
                phone.unwrite(start);
                phone.text.cut(start..phone.text.cursor());
            }
        });
    }

    /// Empties the text. All but its last word stay learned: clearing a message is no regret.
    pub(crate) fn clear(&mut self) {
        self.act(|phone| {
            phone.end_word();
            phone.unwrite(phone.text.target(Motion::WordLeft));
            phone.settle(0);
            phone.text.cut(0..phone.text.len());
        });
    }

    /// Brings back what [`Phone::delete_word`] or [`Phone::clear`] removed last.
    pub(crate) fn undo(&mut self) -> bool {
        self.edit(|phone| phone.text.undo())
    }

    /// After this, erasing the text no longer takes back what was learned from it.
    pub(crate) fn keep_what_was_learned(&mut self) {
        self.written.iter_mut().for_each(|written| written.unlearn.clear());
    }

    /// Enters the pending word if it is text, and makes all that was learned final.
    pub(crate) fn finish(&mut self) {
        if self.pending_text().is_empty() {
            self.drop_word();
        }
        self.edit(|_| ());
    }

    /// After an edit the offsets of written words no longer hold.
    fn edit<T>(&mut self, action: impl FnOnce(&mut Phone) -> T) -> T {
        self.act(|phone| {
            phone.end_word();
            phone.settle(0);
            action(phone)
        })
    }
}
