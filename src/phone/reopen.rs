//! Taking a word of the text up again: by erasing the space after it, or from the cursor.

use std::ops::Range;

use super::composition::{EnteredWord, Source};
use super::history::Cause;
use super::{Mode, Motion, Phone, Stage};
use crate::dictionary::MAX_LETTERS;
use crate::engine::word_ending;
use crate::keypad::{Case, Key, is_in_word, is_joiner, tidy_spelling};

/// How far down the candidates a reopened word is looked for.
const REOPEN_REACH: usize = 2000;

/// How many spaces and marks may lie between the cursor and the word that it picks.
const PICK_REACH: usize = 8;

/// A word that is being picked again, and returns if nothing replaces it.
#[derive(Clone, Debug)]
pub(super) struct Picking {
    checkpoint: usize,
    known: Option<EnteredWord>,
}

impl Phone {
    /// Makes the word at or before the cursor pending again, with its candidates, and takes back
    /// what was learned from it. A correction goes straight to spelling. Says whether there is a
    /// word that the keypad can type.
    pub(crate) fn pick_again(&mut self) -> bool {
        self.edit(|phone| {
            let Some(range) = phone.word_at_cursor().filter(|_| phone.mode != Mode::Digits) else {
                return false;
            };
            phone.text.go_to(range.end);
            let text = phone.text.before()[range.clone()].to_owned();
            let keys = phone.dictionary.layout().keys_of(&text);
            let Some(keys) = keys.filter(|keys| (1..=MAX_LETTERS).contains(&keys.len())) else {
                return false;
            };
            phone.recall(range.clone(), &text);
            phone.history.close_step();
            let checkpoint = phone.history.checkpoint();
            let known = phone.lift(range);
            let word = known.clone().unwrap_or_default();
            if !phone.show_again(&word, &text) {
                phone.word_case = Some(case_of(&text)).filter(|&case| case != phone.usual_case());
                phone.stage = if phone.mode.is_predictive() {
                    phone.engines.get_mut(phone.mode).set_pending(&keys);
                    Stage::OnSpellIt
                } else {
                    phone.sync_engines();
                    phone.engines.multitap.reopen(&text);
                    Stage::Spelling
                };
            } else if phone.mode.is_predictive() && !phone.is_spelling() {
                phone.stage = if word.is_correction { Stage::OnSpellIt } else { Stage::Choosing };
            }
            phone.picking = Some(Picking { checkpoint, known });
            true
        })
    }

    /// Whether nothing is pending, and at most a space or a line break follows a correction.
    pub(super) fn follows_correction(&self) -> bool {
        let before = self.text.before();
        let end = ["\r\n", "\n", " "].iter().find_map(|gap| before.strip_suffix(gap));
        let word = self.composition.ending_at(end.unwrap_or(before).len());
        self.mode.is_predictive()
            && self.pending().is_empty()
            && word.is_some_and(|word| word.is_correction)
    }

    /// Removes the correction before the cursor, to spell what was meant in its place.
    pub(super) fn spell_instead(&mut self) {
        if self.text.before().ends_with(char::is_whitespace) {
            self.edit(Phone::erase);
        }
        self.pick_again();
    }

    pub(super) fn put_back_picked(&mut self) -> bool {
        let Some(Picking { checkpoint, known }) = self.picking.take() else { return false };
        self.rewind(checkpoint);
        self.word_case = None;
        if let Some(mut word) = known {
            if word.source == Source::Spelled {
                self.adopt(&mut word);
            }
            self.settle_word(word);
        }
        true
    }

    pub(super) fn press_back(&mut self) -> bool {
        if let Some((_, rest)) = self.pending().split_last() {
            let rest = rest.to_vec();
            self.engine_mut().set_pending(&rest);
            let has_list = !self.engines.get(self.mode).pending().is_empty();
            self.stage = match self.stage {
                Stage::Spelling if !rest.is_empty() => Stage::Spelling,
                // Spelling that began at "spell it" goes back there.
                Stage::Spelling if has_list => Stage::OnSpellIt,
                _ if !has_list => Stage::Between,
                _ if self.engine().selection() > 0 => Stage::Choosing,
                _ => Stage::Predicting,
            };
            if matches!(self.stage, Stage::Between) {
                self.picking = None;
            }
            return true;
        }
        // An elided word has no space to erase, so it reopens at once.
        if self.mode.is_predictive() && self.follows_elision() {
            self.reopen();
            if !self.pending().is_empty() {
                return true;
            }
        }
        let is_space = &self.text.before()[self.text.target(Motion::Left)..] == " ";
        let has_erased = self.erase();
        if is_space && self.mode != Mode::Digits {
            self.reopen();
        }
        has_erased
    }

    /// Removes the character before the cursor, if there is one.
    pub(super) fn erase(&mut self) -> bool {
        let range = self.text.target(Motion::Left)..self.text.cursor();
        (self.word_case, self.joint, self.stage) = (None, None, Stage::Between);
        self.replace(range.clone(), "", Cause::Erasing);
        !range.is_empty()
    }

    /// The word that the cursor touches, or else the last one before it on the line.
    pub(super) fn word_at_cursor(&self) -> Option<Range<usize>> {
        let (before, after) = self.around_cursor();
        let is_within = after.starts_with(is_in_word) || before.ends_with(is_in_word);
        let end = if is_within {
            let rest = after.chars().take(2 * MAX_LETTERS);
            let rest: String = rest.take_while(|&c| is_in_word(c) || is_joiner(c)).collect();
            before.len() + rest.trim_end_matches(is_joiner).len()
        } else {
            let line = before.char_indices().rev().take(PICK_REACH).take_while(|&(_, c)| c != '\n');
            line.filter(|&(_, c)| is_in_word(c)).map(|(at, c)| at + c.len_utf8()).next()?
        };
        // Where the phone wrote the word in parts, the part at the cursor is the one to pick.
        let cursor = before.len().min(end - 1);
        let known = self.composition.within(cursor..cursor + 1).next();
        let known = known.filter(|(word, _)| word.source != Source::Spelled);
        let start = end - word_ending(&self.text.ending_at(end)).len();
        Some(known.map_or(start..end, |(word, _)| word.range.clone()))
    }

    /// Makes the word before the cursor pending again, if the engine can show it as it stands.
    fn reopen(&mut self) {
        let end = self.text.cursor();
        let range = match self.composition.ending_at(end) {
            Some(word) => word.range.clone(),
            None => end - word_ending(self.text.before()).len()..end,
        };
        let text = self.text.before()[range.clone()].to_owned();
        let checkpoint = self.history.checkpoint();
        let word = self.lift(range).unwrap_or_default();
        if word.source == Source::Completed && self.mode.is_predictive() {
            self.engine_mut().set_pending(&word.keys);
            self.stage = if word.keys.is_empty() { Stage::Between } else { Stage::Predicting };
        } else if !self.show_again(&word, &text) {
            self.drop_word();
            self.word_case = None;
            self.rewind(checkpoint);
        }
    }

    /// Takes a word out of the text and unlearns it. Returns its record, if it has one.
    fn lift(&mut self, range: Range<usize>) -> Option<EnteredWord> {
        let mut known = None;
        for (mut word, is_settled) in self.composition.follow_edit(&range, range.len()) {
            self.unlearn(&mut word, is_settled);
            known = Some(word).filter(|word| word.range == range);
        }
        self.replace(range, "", Cause::Lifting);
        self.word_case = known.as_ref().and_then(|word| word.word_case);
        self.sync_engines();
        known
    }

    /// Makes a word pending so that it shows as `text`, if an engine can.
    fn show_again(&mut self, word: &EnteredWord, text: &str) -> bool {
        if word.source == Source::Spelled {
            let is_open = self.engines.multitap.reopen(text);
            self.stage = if is_open { Stage::Spelling } else { Stage::Between };
            return is_open;
        }
        let own_keys = self.dictionary.layout().keys_of(text).unwrap_or_default();
        let is_open = self.mode.is_predictive()
            && (self.select_again(&word.keys, text) || self.select_again(&own_keys, text));
        if is_open {
            let is_chosen = word.source == Source::Chosen || self.selection() > 0;
            self.stage = if is_chosen { Stage::Choosing } else { Stage::Predicting };
        }
        is_open
    }

    fn select_again(&mut self, keys: &[Key], text: &str) -> bool {
        self.engine_mut().set_pending(keys);
        let (candidates, text) = (self.engine().candidates(0..REOPEN_REACH), tidy_spelling(text));
        for case in std::iter::once(self.case()).chain(Case::ALL) {
            let layout = self.dictionary.layout();
            let position = candidates.iter().position(|c| layout.cased(case, &c.text) == text);
            if let Some(position) = position {
                self.engine_mut().select(position);
                self.word_case = Some(case).filter(|&case| case != self.usual_case());
                return true;
            }
        }
        false
    }
}

fn case_of(word: &str) -> Case {
    match (word.starts_with(char::is_uppercase), word.chars().filter(|c| c.is_uppercase()).count())
    {
        (false, _) => Case::Lower,
        (true, 2..) if !word.contains(char::is_lowercase) => Case::Upper,
        (true, _) => Case::Title,
    }
}
