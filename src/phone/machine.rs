//! The phone's state machine: what each press and each command does, in every mode.

use std::ops::Range;
use std::time::Duration;

use super::case::{CaseChoice, case_of};
use super::document::{Checkpoint, Document, Lifted};
use super::history::{Cause, History};
use super::mode::Mode;
use super::pending::{PendingWord, Stage};
use super::press::Press;
use super::text::Motion;
use super::words::{EnteredWord, Source};
use crate::dictionary::{Dictionary, MAX_LETTERS};
use crate::engine::{Engine, Outcome, PAUSE, UNSETTLED_WORDS};
use crate::keypad::{
    Case, Key, MarkSource, common_end_length, common_length, is_in_word, is_joiner, word_ending,
};

/// What repeats of `.` or `,` step through.
pub(crate) const MARKS: [char; 12] = ['.', ',', '?', '!', '\'', '-', ':', ';', '(', ')', '@', '/'];

/// Marks that Smart reads across. Any other, such as `@`, settles the words before it.
const WITHIN_SENTENCE: &str = ",:;()\"«»“”„—–";

/// How long a revised word stays marked.
const MARKED_FOR: Duration = Duration::from_secs(3);

/// A whole keypad phone without its screen: five modes, punctuation, case and the text.
/// [`Session`](crate::Session) puts the keypad's menu in front of one.
///
/// ```
/// use ninekey::{Dictionary, Language, Phone, Press};
///
/// let mut phone = Phone::new(Dictionary::builtin(Language::English));
/// for press in "*43556,1 96753....".chars().filter_map(Press::from_char) {
///     phone.press(press);
/// }
/// assert_eq!(phone.text(), "Hello, world!");
/// ```
#[derive(Clone, Debug)]
pub struct Phone {
    pub(super) word: PendingWord,
    pub(super) case: CaseChoice,
    pub(super) document: Document,
    /// What `/` steps through.
    pub(crate) modes: Vec<Mode>,
    /// How long a letter or mark stays open.
    pub(crate) pause: Duration,
    /// Undo's log grows with the text, so it is off at first.
    pub(crate) keeps_history: bool,
    /// Counting what each mode would cost replays each word on each engine, so it is off at first.
    pub(crate) keeps_score: bool,
    pub(super) is_revising: bool,
    /// The last action wrote a mark that the same key would still change.
    pub(super) mark: Option<OpenMark>,
    pub(super) last: LastAction,
    /// Where the pending word came from, if it was in the text before.
    pub(super) reopened: Option<Lifted>,
    /// The writer is on a keyboard's letters, so marks and spaces stay as they are typed.
    is_on_keyboard: bool,
    /// Where the words start that the last action revised.
    pub(super) just_revised: Vec<usize>,
    /// When the latest revision stops being marked.
    pub(super) marked_until: Duration,
    pub(super) now: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LastAction {
    Other,
    /// It made a word complete itself.
    Completed,
    /// It moved the cursor.
    Moved,
}

#[derive(Clone, Debug)]
pub(super) struct OpenMark {
    key: char,
    /// In [`MARKS`].
    pub(super) position: usize,
    /// Where it starts in the text, with any space that it brought.
    pub(super) start: usize,
    pub(super) until: Duration,
    before: Checkpoint,
}

impl Phone {
    /// An empty phone in T9 mode.
    pub fn new(dictionary: Dictionary) -> Phone {
        Phone {
            word: PendingWord::new(&dictionary),
            case: CaseChoice::default(),
            document: Document::new(dictionary),
            modes: Mode::ALL.into(),
            pause: PAUSE,
            keeps_history: false,
            keeps_score: false,
            is_revising: false,
            mark: None,
            last: LastAction::Other,
            reopened: None,
            is_on_keyboard: false,
            just_revised: Vec::new(),
            marked_until: Duration::ZERO,
            now: Duration::ZERO,
        }
    }

    /// Handles one press, and says whether it had any effect.
    pub fn press(&mut self, press: Press) -> bool {
        self.is_on_keyboard &=
            matches!(press, Press::Space | Press::Mark(_) | Press::Back | Press::Enter);
        if let Some(open) = self.mark.take_if(|open| press == Press::Mark(open.key)) {
            self.act(|phone| phone.step_mark(open));
            return true;
        }
        let ends_mark = self.mark.is_some() && self.mode() != Mode::Digits;
        self.act(|phone| match press {
            Press::Digit(key) => phone.press_digit(key),
            Press::Space => phone.press_space(),
            Press::Next => phone.press_next(),
            Press::Previous => phone.press_previous(),
            Press::Advance => ends_mark || phone.press_advance(),
            Press::Back => phone.press_back(),
            Press::Mark(mark) => phone.press_mark(mark),
            Press::NextMode => phone.switch_to(phone.mode().next_in(phone.modes.iter())),
            Press::PreviousMode => phone.switch_to(phone.mode().next_in(phone.modes.iter().rev())),
            Press::Enter => phone.press_enter(),
            Press::Escape => phone.drop_word(),
        })
    }

    /// Takes a letter from a keyboard. In T9, T2005 and 123 it presses the key that carries it.
    /// Anywhere else it stays as it is. Returns false if it needs a key and has none.
    pub(crate) fn type_letter(&mut self, letter: char) -> bool {
        let key = self.document.layout().key_for(letter);
        let is_literal = matches!(self.mode(), Mode::Smart | Mode::Abc)
            || matches!(self.word.stage(), Stage::OnSpellIt | Stage::Spelling | Stage::Typed(_));
        if is_literal {
            self.act(|phone| phone.add_typed(letter));
            self.is_on_keyboard = true;
        } else if let Some(key) = key {
            let starts_word = self.pending().is_empty() && self.mode() != Mode::Digits;
            if letter.is_uppercase() && starts_word && self.case() == Case::Lower {
                self.case.chosen = Some(Case::Title);
            }
            self.press(Press::Digit(key));
        }
        is_literal || key.is_some()
    }

    /// Tells the time, counted from any fixed moment. One second after a press, the same key
    /// starts a new letter or mark. Without this call no time passes.
    pub fn set_time(&mut self, now: Duration) {
        self.now = now;
        self.word.set_time(now, self.pause);
        if let Some(open) = self.mark.take_if(|open| now >= open.until) {
            self.settle_after(MARKS[open.position]);
            self.sync_engines();
        }
    }

    // The presses

    fn press_digit(&mut self, key: Key) -> bool {
        let writer = match self.word.stage() {
            Stage::OnSpellIt => Mode::Abc,
            _ => self.word.writer(),
        };
        if !key.has_letters() && writer != Mode::Digits {
            self.press_space()
        } else if self.has_typed_word() {
            // Among a keyboard's letters it is the digit of `mp3`.
            self.is_on_keyboard = true;
            self.add_typed(key.to_char());
            true
        } else {
            self.feed(writer, &|engine| engine.press(key))
        }
    }

    fn press_space(&mut self) -> bool {
        if let Some(word) = self.word.to_word() {
            self.write_spaced(word);
        } else if !self.drop_word() {
            if self.is_at_word_start() && !self.is_on_keyboard {
                return false;
            }
            self.document.put(" ");
        }
        true
    }

    fn press_next(&mut self) -> bool {
        match self.word.stage().clone() {
            Stage::Spelling => self.word.flip_last_letter(),
            _ if self.pending().is_empty() => self.case.step(self.automatic_case()),
            Stage::Typed(_) if !self.mode().is_predictive() => return false,
            // The writer asks for the other words on the same keys.
            Stage::Typed(typed) => {
                self.word.set_keys(&self.word.word_keys());
                self.case.choose(case_of(&typed), self.automatic_case());
                let is_first = self.shown().is_some_and(|first| first.text == typed);
                self.word.select(usize::from(is_first));
            }
            Stage::OnSpellIt => self.word.select(0),
            _ => self.word.select(self.selection() + 1),
        }
        true
    }

    fn press_previous(&mut self) -> bool {
        let has_list = self.word.has_list();
        if has_list {
            self.word.select(self.selection().checked_sub(1).unwrap_or(usize::MAX));
        }
        has_list
    }

    fn press_advance(&mut self) -> bool {
        if self.has_typed_word() {
            let word = self.word.suggestion().map(|word| EnteredWord::new(word, Source::Typed));
            return word.map(|word| self.write_spaced(word)).is_some();
        }
        (self.word.writer() != Mode::Smart || self.offers_suggestion())
            && self.feed(self.word.writer(), &|engine| engine.advance())
    }

    fn press_back(&mut self) -> bool {
        if !self.pending().is_empty() {
            self.word.pop(self.document.layout());
            if *self.word.stage() == Stage::Between {
                self.reopened = None;
            }
            self.word.promote_expected(&self.document);
            return true;
        }
        // An elided word has no space to erase, so it reopens at once.
        if self.mode().is_predictive() && self.document.follows_elision() && self.reopen() {
            return true;
        }
        let is_space = &self.before()[self.document.text().target(Motion::Left)..] == " ";
        let has_erased = self.erase_last();
        if is_space && self.mode() != Mode::Digits {
            self.reopen();
        }
        has_erased
    }

    fn press_mark(&mut self, key: char) -> bool {
        let is_in_word =
            matches!(self.word.stage(), Stage::Typed(text) if !text.ends_with(is_joiner));
        match MARKS[..2].iter().position(|&mark| mark == key) {
            _ if key.is_control() => return false,
            _ if is_in_word && is_joiner(key) => self.add_typed(key),
            _ if self.is_on_keyboard => self.write_final_mark(key, MarkSource::Typed),
            None => self.write_final_mark(key, MarkSource::Menu),
            Some(position) => {
                self.end_word();
                self.write_open_mark(key, position, self.document.checkpoint());
            }
        }
        true
    }

    fn press_enter(&mut self) -> bool {
        self.end_word();
        self.document.put(self.document.text().line_break());
        self.revise(true);
        self.settle_all_but(0);
        true
    }

    /// Pending keys carry over among the predictive modes. Any other word is entered.
    pub(super) fn switch_to(&mut self, mode: Mode) -> bool {
        if mode == self.mode() {
            return false;
        }
        if !(self.mode().is_predictive() && mode.is_predictive()) || self.has_typed_word() {
            self.end_word();
        }
        self.settle_all_but(0);
        self.word.set_mode(mode, self.document.text().before());
        self.document.lost_space = None;
        true
    }

    // The commands of the menu and of a host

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

    /// Enters the pending word without a space.
    pub(crate) fn enter_word(&mut self) {
        self.act(Phone::end_word);
    }

    /// Enters a candidate with its space; past the last, selects "spell it".
    pub(crate) fn choose(&mut self, position: usize) {
        if self.word.has_list() {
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
            if phone.mode() != Mode::Abc {
                phone.word.select(usize::MAX);
            }
        });
    }

    /// Makes the next word the second half of a compound. Says whether a word is there to join.
    pub(crate) fn join(&mut self) -> bool {
        self.enter_word();
        let before = self.before();
        let has_head = before.strip_suffix(' ').unwrap_or(before).ends_with(is_in_word);
        if has_head {
            self.settle();
            self.remove_space();
            self.document.joint = Some(self.before().len());
        }
        has_head
    }

    /// Puts another letter in place of the last `length` bytes. The word is then a spelled one,
    /// and spelling goes on if it has more letters.
    pub(crate) fn respell(&mut self, length: usize, letter: char) {
        self.act(|phone| {
            phone.document.history.close_step();
            phone.document.replace_end(length, "", Cause::Lifting);
            phone.write(EnteredWord::new(letter.to_string(), Source::Spelled));
        });
        if self.mode().is_predictive() {
            self.start_spelling();
        }
    }

    pub(crate) fn change_case(&mut self) -> bool {
        self.edit(|phone| phone.document.change_case(phone.word.mode()))
    }

    /// Makes the word at or before the cursor pending again, with its candidates, and takes back
    /// what was learned from it. Says whether there is a word that the keypad can type.
    pub(crate) fn pick_again(&mut self) -> bool {
        self.edit(Phone::pick).is_some()
    }

    /// Removes the correction before the cursor, to spell what was meant in its place.
    pub(crate) fn spell_instead(&mut self) {
        if self.before().ends_with(char::is_whitespace) {
            self.edit(Phone::erase_last);
        }
        self.pick_again();
    }

    /// Types a text as it is, after the pending word.
    pub(crate) fn type_text(&mut self, text: &str) {
        let text = text.replace('\n', self.document.text().line_break());
        self.edit(|phone| phone.document.put(&text));
    }

    /// Puts `text` in place of all between `start` and the last `rest` bytes. What is the same at
    /// either end is left alone.
    pub(crate) fn rewrite(&mut self, start: usize, rest: usize, text: &str) {
        self.edit(|phone| {
            let end = phone.document.text().len().saturating_sub(rest);
            phone.document.move_cursor(Motion::To(end));
            let Some(old) = phone.before().get(start..) else { return };
            let head = common_length(old, text);
            let tail = common_end_length(&old[head..], &text[head..]);
            let length = old.len() - head - tail;
            phone.document.move_cursor(Motion::To(end - tail));
            phone.document.replace_end(length, &text[head..text.len() - tail], Cause::Command);
        });
    }

    /// Pastes a text.
    pub(crate) fn insert(&mut self, text: &str) {
        self.edit(|phone| phone.document.paste(text));
    }

    /// Types a space even after another, in place of keys that spell nothing.
    pub(crate) fn type_space(&mut self) {
        self.act(|phone| {
            phone.drop_word();
            phone.document.put(" ");
        });
    }

    /// Writes a mark from the menu, spaced as its kind asks.
    pub(crate) fn put_mark(&mut self, mark: char, source: MarkSource) {
        self.act(|phone| phone.write_final_mark(mark, source));
    }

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

    /// Removes the character before the cursor, if there is one, without reopening a word.
    pub(crate) fn erase(&mut self) -> bool {
        self.act(Phone::erase_last)
    }

    /// Removes a space before the cursor, if there is one.
    pub(crate) fn remove_space(&mut self) {
        self.act(|phone| {
            let length = usize::from(phone.before().ends_with(' '));
            phone.document.replace_end(length, "", Cause::Typing);
        });
    }

    /// Removes the character after the cursor, if there is one.
    pub(crate) fn delete_forward(&mut self) -> bool {
        !self.document.text().after().is_empty()
            && self.edit(|phone| phone.document.erase(Motion::Right, Cause::Erasing))
    }

    pub(crate) fn delete_word(&mut self) {
        self.act(|phone| {
            let had_keys = !phone.pending().is_empty() && !phone.is_picking();
            if phone.end_word() || !had_keys {
                // A word that is deleted at once is no evidence about the words before it.
                phone.document.has_new_word = false;
                phone.document.erase(Motion::WordLeft, Cause::Command);
            }
        });
    }

    pub(crate) fn clear(&mut self) {
        self.edit(|phone| phone.document.clear());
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
                phone.document.has_new_word = false;
            }
            phone.document.take_step(History::undo)
        })
    }

    /// Makes the last undone step again, and says whether there was one.
    pub(crate) fn redo(&mut self) -> bool {
        self.act(|phone| {
            if !phone.document.history.can_redo() {
                return false;
            }
            phone.drop_word();
            phone.document.take_step(History::redo)
        })
    }

    // Around every action

    /// Wraps everything that may change the text, to keep the rest in step with it.
    pub(super) fn act<T>(&mut self, action: impl FnOnce(&mut Phone) -> T) -> T {
        self.begin_action();
        let result = action(self);
        self.end_action();
        result
    }

    /// Wraps an action that leaves the sentence being written.
    fn edit<T>(&mut self, action: impl FnOnce(&mut Phone) -> T) -> T {
        self.act(|phone| {
            phone.end_word();
            phone.settle_all_but(0);
            phone.document.joint = None;
            action(phone)
        })
    }

    fn begin_action(&mut self) {
        if let Some(open) = self.mark.take() {
            self.settle_after(MARKS[open.position]);
        }
        self.last = LastAction::Other;
        self.just_revised.clear();
    }

    fn end_action(&mut self) {
        // An open mark may still be taken back, so nothing before it can be made final yet.
        if self.mark.is_none() {
            self.settle_all_but(self.window());
            if !self.keeps_history && !self.is_picking() {
                self.document.history.clear();
            }
        }
        self.sync_engines();
    }

    /// Tells the engines what was learned, and what now stands before the word.
    pub(super) fn sync_engines(&mut self) {
        self.word.learn_from(&mut self.document.learner);
        self.word.set_context(self.document.text().before(), self.case());
        self.word.set_time(self.now, self.pause);
        if self.mode() == Mode::Smart {
            self.word.smart.look_ahead(|| (self.window() > 0).then(|| self.document.window()));
        }
    }

    // Entering a word

    /// Gives an engine a press and writes what comes of it.
    fn feed(&mut self, mode: Mode, press: &dyn Fn(&mut dyn Engine) -> Outcome) -> bool {
        // Only in T2005 does a word complete itself, and the engine then forgets its keys.
        let keys = if mode == Mode::T2005 { self.word.word_keys() } else { Vec::new() };
        match self.word.feed(mode, press) {
            Outcome::Ignored => return false,
            Outcome::Pending => self.word.promote_expected(&self.document),
            Outcome::Dropped => _ = self.drop_word(),
            Outcome::Typed(c) => self.write_literal(c),
            Outcome::Entered(word) => self.write_spaced(EnteredWord::new(word, Source::Chosen)),
            Outcome::Completed(word) => {
                let word = EnteredWord::new(word, Source::Completed);
                self.write_spaced(EnteredWord { keys, ..word });
                self.last = LastAction::Completed;
            }
        }
        true
    }

    /// Adds a keyboard's character to the word as it is shown.
    fn add_typed(&mut self, c: char) {
        let mut text = self.shown().map(|shown| shown.text).unwrap_or_default();
        if text.len() > 4 * MAX_LETTERS {
            self.end_word();
            text.clear();
        }
        text.push(c);
        if !self.word.set_typed(text, self.document.layout()) {
            self.drop_word();
            self.write_literal(c);
        }
    }

    /// Enters what is shown, without a space. Says whether there was anything to enter.
    pub(super) fn end_word(&mut self) -> bool {
        let has_word = self.word.to_word().map(|word| self.write(word)).is_some();
        self.drop_word();
        has_word
    }

    /// Drops the pending keys, and says whether there were any. A word that was being picked
    /// again returns as it was.
    pub(super) fn drop_word(&mut self) -> bool {
        let had_keys = !self.pending().is_empty();
        self.word.clear();
        let picked = self.reopened.take().filter(|word| word.is_picked);
        picked.map(|word| self.put_back(word)).is_some() || had_keys
    }

    fn write_spaced(&mut self, word: EnteredWord) {
        // A word that is picked again in the middle of the text already has what follows it.
        let keeps_spacing = self.is_picking() && !self.document.text().after().is_empty();
        let is_elided =
            word.source != Source::Typed && self.document.layout().is_elided(&word.spelling);
        self.write(word);
        if !keeps_spacing && !is_elided {
            self.document.put(" ");
        }
    }

    fn write(&mut self, mut word: EnteredWord) {
        (word.case, word.chosen_case) = (self.case(), self.case.chosen.take());
        self.word.clear();
        if self.keeps_score {
            word.score = self.word.score_of(&word.spelling, &self.document);
        }
        self.document.write(word, self.reopened.take(), self.word.mode());
    }

    /// Writes a digit or any other character that is no word of the keypad.
    fn write_literal(&mut self, c: char) {
        self.settle_all_but(0);
        self.document.put(c.encode_utf8(&mut [0; 4]));
    }

    // Marks

    /// Puts the next mark in place of an open one. A full stop on the way to a comma must leave
    /// no trace, so the space that it replaced and the words that it revised come back first.
    fn step_mark(&mut self, open: OpenMark) {
        self.document.rewind(&open.before);
        self.write_open_mark(open.key, (open.position + 1) % MARKS.len(), open.before);
    }

    fn write_open_mark(&mut self, key: char, position: usize, before: Checkpoint) {
        let length = self.write_mark(MARKS[position], MarkSource::Cycle);
        let (start, until) = (self.before().len() - length, self.now.saturating_add(self.pause));
        self.mark = Some(OpenMark { key, position, start, until, before });
    }

    fn write_final_mark(&mut self, mark: char, source: MarkSource) {
        self.end_word();
        self.write_mark(mark, source);
        self.settle_after(mark);
    }

    /// Returns how many bytes it wrote.
    fn write_mark(&mut self, mark: char, source: MarkSource) -> usize {
        let length = self.document.write_mark(mark, source, self.word.mode());
        self.revise(self.window() > 0 && self.document.layout().ends_sentence(self.before()));
        length
    }

    /// Settles the words that a mark ends. Those before `@` lose the capitals that nobody chose.
    fn settle_after(&mut self, mark: char) {
        self.settle_all_but(self.kept_after(mark));
        if mark == '@' && self.document.style.may_rewrite {
            self.document.lowercase_address();
        }
    }

    /// How many words stay unsettled after a mark.
    pub(super) fn kept_after(&self, mark: char) -> usize {
        if WITHIN_SENTENCE.contains(mark) { self.window() } else { 0 }
    }

    // Revising and settling

    /// How many of the latest words stay unsettled.
    fn window(&self) -> usize {
        if self.is_revising && self.mode() == Mode::Smart { UNSETTLED_WORDS } else { 0 }
    }

    pub(super) fn settle_all_but(&mut self, kept: usize) {
        self.revise(false);
        self.document.settle_all_but(kept);
    }

    /// Asks Smart about the unsettled words, if there is new evidence.
    fn revise(&mut self, has_ended: bool) {
        let has_evidence = std::mem::take(&mut self.document.has_new_word) || has_ended;
        if has_evidence && self.window() > 0 {
            let until = self.now.saturating_add(MARKED_FOR);
            let revised = self.document.revise(&self.word.smart, has_ended, until);
            if !revised.is_empty() {
                (self.just_revised, self.marked_until) = (revised, until);
            }
        }
    }

    // Taking a word up again

    /// Removes the character before the cursor, if there is one.
    fn erase_last(&mut self) -> bool {
        self.word.clear();
        self.case.chosen = None;
        self.document.erase(Motion::Left, Cause::Erasing)
    }

    /// Makes the word before the cursor pending again, if an engine can show it as it stands.
    fn reopen(&mut self) -> bool {
        let end = self.before().len();
        let lifted = self.lift(match self.document.words().ending_at(end) {
            Some(word) => word.range.clone(),
            None => end - word_ending(self.before()).len()..end,
        });
        match &lifted.record {
            Some(word) if word.source == Source::Completed && self.mode().is_predictive() => {
                self.word.set_keys(&word.keys);
            }
            record if self.show_again(record.as_ref(), &lifted.text) => {}
            _ => {
                self.put_back(lifted);
                return false;
            }
        }
        self.reopened = (!self.pending().is_empty()).then_some(lifted);
        self.reopened.is_some()
    }

    /// Makes the word at the cursor pending, in such a way that it returns if nothing replaces it.
    /// A correction, and a word that no engine shows, go straight to spelling.
    fn pick(&mut self) -> Option<()> {
        let range = self.document.word_at_cursor().filter(|_| self.mode() != Mode::Digits)?;
        let keys = self.document.layout().keys_of(&self.document.text().slice(range.clone()));
        let keys = keys.filter(|keys| (1..=MAX_LETTERS).contains(&keys.len()))?;
        self.document.recall(range.clone(), self.word.smart.learned());
        self.document.history.close_step();
        let mut lifted = self.lift(range);
        let is_correction = lifted.record.as_ref().is_some_and(|word| word.is_correction);
        if !self.show_again(lifted.record.as_ref(), &lifted.text) {
            self.take_case_of(&lifted.text);
            if self.mode().is_predictive() {
                self.word.set_keys(&keys);
                self.word.select(usize::MAX);
            } else {
                self.word.set_spelled(&lifted.text);
            }
        } else if self.mode().is_predictive() && !self.word.is_literal() {
            self.word.select(if is_correction { usize::MAX } else { self.selection() });
        }
        lifted.is_picked = true;
        self.reopened = Some(lifted);
        Some(())
    }

    pub(super) fn lift(&mut self, range: Range<usize>) -> Lifted {
        let lifted = self.document.lift(range);
        self.case.chosen = lifted.record.as_ref().and_then(|word| word.chosen_case);
        self.sync_engines();
        lifted
    }

    pub(super) fn put_back(&mut self, lifted: Lifted) {
        self.word.clear();
        self.case.chosen = None;
        self.document.put_back(lifted, self.word.mode());
    }

    pub(super) fn take_case_of(&mut self, word: &str) {
        self.case.choose(case_of(word), self.automatic_case());
        self.sync_engines();
    }

    /// Makes a word pending so that it shows as `text`, if an engine can.
    pub(super) fn show_again(&mut self, record: Option<&EnteredWord>, text: &str) -> bool {
        let (layout, case) = (self.document.layout(), self.case());
        let (source, keys) =
            record.map_or((Source::Predicted, &[][..]), |word| (word.source, &word.keys));
        let mut find = |keys: &[Key]| self.word.find(keys, text, source, case, layout);
        match source {
            Source::Spelled => self.word.set_spelled(text),
            Source::Typed => self.word.set_typed(text.to_owned(), layout),
            _ => {
                let found = find(keys).or_else(|| find(&layout.own_keys(text)));
                found.map(|case| self.case.choose(case, self.automatic_case())).is_some()
            }
        }
    }

    fn automatic_case(&self) -> Case {
        self.document.automatic_case(self.mode(), self.before())
    }

    /// The case of the pending or next word.
    pub fn case(&self) -> Case {
        self.case.get(|| self.automatic_case())
    }

    fn is_picking(&self) -> bool {
        self.reopened.as_ref().is_some_and(|word| word.is_picked)
    }
}
