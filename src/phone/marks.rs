//! Punctuation.

use std::time::Duration;

use super::{Phone, Stage};
use crate::engine::PAUSE;

/// What repeats of `.` or `,` step through.
pub(crate) const MARKS: [char; 12] = ['.', ',', '?', '!', '\'', '-', ':', ';', '(', ')', '@', '/'];

/// Marks that stand right after their word, so they replace a space before them.
const CLOSING: [char; 8] = ['.', ',', '?', '!', ':', ';', ')', '…'];

/// A mark that the same key would still change.
#[derive(Clone, Copy, Debug)]
pub(super) struct OpenMark {
    key: char,
    pub(super) position: usize,
    pub(super) until: Duration,
}

impl Phone {
    pub(super) fn press_mark(&mut self, key: char, open: Option<OpenMark>) -> bool {
        if key.is_control() {
            return false;
        }
        let until = self.now.saturating_add(PAUSE);
        if let Some(open) = open.filter(|open| open.key == key) {
            let position = (open.position + 1) % MARKS.len();
            self.replace_last_byte(MARKS[position]);
            self.stage = Stage::Marking(OpenMark { key, position, until });
            return true;
        }
        self.end_word();
        if CLOSING.contains(&key) && self.text.before().ends_with(' ') {
            self.replace_last_byte(key);
        } else {
            self.text.insert(key.encode_utf8(&mut [0; 4]));
        }
        if let Some(position) = MARKS[..2].iter().position(|&mark| mark == key) {
            self.stage = Stage::Marking(OpenMark { key, position, until });
        }
        true
    }

    fn replace_last_byte(&mut self, mark: char) {
        let cursor = self.text.cursor();
        self.text.replace(cursor - 1..cursor, mark.encode_utf8(&mut [0; 4]));
    }
}
