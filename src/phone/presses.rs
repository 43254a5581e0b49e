//! What each press does, in every mode.

use super::{Mode, Phone, Press, Stage};
use crate::keypad::{Case, Key};

impl Phone {
    /// Handles one press, and says whether it had any effect.
    pub fn press(&mut self, press: Press) -> bool {
        match (std::mem::take(&mut self.stage), press) {
            (Stage::Marking(open), Press::Mark(key)) if key == open.key => {
                self.act(|phone| phone.step_mark(open));
                return true;
            }
            (stage, _) => self.stage = stage,
        }
        let has_open_mark = matches!(self.stage, Stage::Marking(_));
        self.act(|phone| match press {
            Press::Digit(key) => phone.press_digit(key),
            Press::Space => phone.press_space(),
            Press::Next => phone.press_next(),
            Press::Previous => phone.press_previous(),
            Press::Advance if has_open_mark && phone.mode != Mode::Digits => true,
            Press::Advance => phone.press_advance(),
            Press::Back => phone.press_back(),
            Press::Mark(mark) => phone.press_mark(mark),
            Press::NextMode => phone.switch_to(phone.mode.next_in(phone.modes.iter())),
            Press::PreviousMode => phone.switch_to(phone.mode.next_in(phone.modes.iter().rev())),
            Press::Enter => phone.press_enter(),
            Press::Escape => phone.drop_word(),
        })
    }

    /// A next word is not offered where it would stick to the text before it.
    pub(super) fn offers_suggestion(&self) -> bool {
        !self.is_on_spell_it()
            && (!self.pending().is_empty() || self.is_at_word_start() || self.follows_elision())
    }

    /// The cursor stands right after an entered word such as `l'`.
    pub(super) fn follows_elision(&self) -> bool {
        let word = self.composition.ending_at(self.text.cursor());
        word.is_some_and(|word| self.dictionary.layout().is_elided(&word.spelling))
    }

    /// Selects a candidate, or "spell it" for any position past the last.
    pub(super) fn select_entry(&mut self, position: usize) {
        let is_candidate = position < self.candidate_count();
        self.stage = if is_candidate { Stage::Choosing } else { Stage::OnSpellIt };
        self.engine_mut().select(position);
    }

    pub(super) fn next_case(&mut self) {
        let next = Case::ALL[(self.case() as usize + 1) % Case::ALL.len()];
        self.has_caps_lock = next == Case::Upper;
        self.word_case = Some(next).filter(|&case| case != self.usual_case());
    }

    fn press_digit(&mut self, key: Key) -> bool {
        let writer = if self.is_on_spell_it() { Mode::Abc } else { self.writer() };
        if !key.has_letters() && writer != Mode::Digits {
            return self.press_space();
        }
        self.feed(writer, |engine| engine.press(key))
    }

    fn press_advance(&mut self) -> bool {
        (self.writer() != Mode::Smart || self.offers_suggestion())
            && self.feed(self.writer(), |engine| engine.advance())
    }

    fn press_next(&mut self) -> bool {
        if self.is_spelling() {
            self.engines.multitap.flip_case();
        } else if self.pending().is_empty() {
            self.next_case();
        } else {
            self.select_entry(if self.is_on_spell_it() { 0 } else { self.selection() + 1 });
        }
        true
    }

    fn press_previous(&mut self) -> bool {
        let has_list = !self.pending().is_empty() && !self.is_spelling();
        if has_list {
            self.select_entry(self.selection().checked_sub(1).unwrap_or(usize::MAX));
        }
        has_list
    }

    fn press_enter(&mut self) -> bool {
        self.end_word();
        self.put(self.line_break);
        self.revise(true);
        self.settle_all_but(0);
        true
    }
}
