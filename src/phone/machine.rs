//! The phone's state machine: what each press does, in every mode.

use std::time::Duration;

use super::buffer::Motion;
use super::case::{CaseChoice, case_of};
use super::document::{Checkpoint, Document, Lifted};
use super::history::Cause;
use super::learner::Capitals;
use super::mode::Mode;
use super::pending::{PendingWord, Stage};
use super::press::Press;
use super::spacing::{self, MARKS, MarkSource, Style};
use super::words::{EnteredWord, Source};
use crate::dictionary::{Dictionary, MAX_LETTERS};
use crate::engine::{CandidateKind, Engine, Outcome, PAUSE, UNSETTLED_WORDS};
use crate::keypad::{Case, Key, Layout, is_joiner, smiley_start, tidy_spelling, word_ending};

/// How long a revised word stays marked.
const MARKED_FOR: Duration = Duration::from_secs(3);

/// How far down the candidates a given word is looked for.
const MAX_SEARCHED: usize = 2000;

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
    pub(super) settings: Settings,
    pub(super) last: LastAction,
    /// Where the pending word came from, if it was in the text before.
    pub(super) reopened: Option<Reopened>,
    /// The offset at which the next word is the second half of a compound.
    pub(super) joint: Option<usize>,
    /// Where a colon or semicolon last took the place of a space.
    pub(super) lost_space: Option<usize>,
    /// The writer is on a keyboard's letters, so marks and spaces stay as they are typed.
    pub(super) is_on_keyboard: bool,
    /// Where the words start that the last action revised.
    pub(super) just_revised: Vec<usize>,
    /// When the latest revision stops being marked.
    pub(super) marked_until: Duration,
    pub(super) now: Duration,
}

#[derive(Clone, Debug)]
pub(super) struct Settings {
    /// What `/` steps through.
    pub(super) modes: Vec<Mode>,
    pub(super) pause: Duration,
    pub(super) style: Style,
    pub(super) is_revising: bool,
    pub(super) keeps_history: bool,
    pub(super) keeps_score: bool,
}

/// What the last action left for the next one.
#[derive(Clone, Debug, Default)]
pub(super) enum LastAction {
    #[default]
    Other,
    /// It made a word complete itself.
    Completed,
    /// It wrote a mark that the same key would still change.
    Mark(OpenMark),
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

#[derive(Clone, Debug)]
pub(super) struct Reopened {
    lifted: Lifted,
    /// It was picked from the cursor, and returns if nothing replaces it.
    pub(super) is_picked: bool,
}

impl Phone {
    /// An empty phone in T9 mode.
    pub fn new(dictionary: Dictionary) -> Phone {
        Phone {
            word: PendingWord::new(&dictionary),
            case: CaseChoice::default(),
            document: Document::new(dictionary),
            settings: Settings {
                modes: Mode::ALL.into(),
                pause: PAUSE,
                style: Style::PROSE,
                is_revising: false,
                keeps_history: false,
                keeps_score: false,
            },
            last: LastAction::Other,
            reopened: None,
            joint: None,
            lost_space: None,
            is_on_keyboard: false,
            just_revised: Vec::new(),
            marked_until: Duration::ZERO,
            now: Duration::ZERO,
        }
    }

    /// Handles one press, and says whether it had any effect.
    pub fn press(&mut self, press: Press) -> bool {
        let repeats = |last: &mut LastAction| matches!(last, LastAction::Mark(open) if press == Press::Mark(open.key));
        let repeated = repeats(&mut self.last).then(|| std::mem::take(&mut self.last));
        let has_open_mark = matches!(self.last, LastAction::Mark(_));
        self.is_on_keyboard &=
            matches!(press, Press::Space | Press::Mark(_) | Press::Back | Press::Enter);
        self.act(|phone| match (press, repeated) {
            (_, Some(LastAction::Mark(open))) => phone.step_mark(open),
            (Press::Digit(key), _) => phone.press_digit(key),
            (Press::Space, _) => phone.press_space(),
            (Press::Next, _) => phone.press_next(),
            (Press::Previous, _) => phone.press_previous(),
            (Press::Advance, _) if has_open_mark && phone.word.mode() != Mode::Digits => true,
            (Press::Advance, _) => phone.press_advance(),
            (Press::Back, _) => phone.press_back(),
            (Press::Mark(mark), _) => phone.press_mark(mark),
            (Press::NextMode, _) => {
                phone.switch_to(phone.word.mode().next_in(phone.settings.modes.iter()))
            }
            (Press::PreviousMode, _) => {
                phone.switch_to(phone.word.mode().next_in(phone.settings.modes.iter().rev()))
            }
            (Press::Enter, _) => phone.press_enter(),
            (Press::Escape, _) => phone.drop_word(),
        })
    }

    /// Takes a letter from a keyboard. In T9, T2005 and 123 it presses the key that carries it.
    /// Anywhere else it stays as it is. Returns false if it needs a key and has none.
    pub(crate) fn type_letter(&mut self, letter: char) -> bool {
        let key = self.layout().key_for(letter);
        let is_literal = matches!(self.word.mode(), Mode::Smart | Mode::Abc)
            || matches!(self.word.stage(), Stage::OnSpellIt | Stage::Spelling | Stage::Typed(_));
        if is_literal {
            self.act(|phone| phone.add_typed(letter));
            self.is_on_keyboard = true;
        } else if let Some(key) = key {
            let starts_word = self.word.keys().is_empty() && self.word.mode() != Mode::Digits;
            if letter.is_uppercase() && starts_word && self.case() == Case::Lower {
                self.case.replace(Some(Case::Title));
            }
            self.press(Press::Digit(key));
        }
        is_literal || key.is_some()
    }

    /// Tells the time, counted from any fixed moment. One second after a press, the same key
    /// starts a new letter or mark. Without this call no time passes.
    pub fn set_time(&mut self, now: Duration) {
        self.now = now;
        self.word.set_time(now, self.settings.pause);
        if matches!(&self.last, LastAction::Mark(mark) if now >= mark.until) {
            self.close_mark();
            self.sync_engines();
        }
    }

    /// The case of the pending or next word.
    pub fn case(&self) -> Case {
        self.case.get(|| self.automatic_case())
    }

    // The presses

    fn press_digit(&mut self, key: Key) -> bool {
        let writer = match self.word.stage() {
            Stage::OnSpellIt => Mode::Abc,
            _ => self.word.writer(),
        };
        if !key.has_letters() && writer != Mode::Digits {
            self.press_space()
        } else if matches!(self.word.stage(), Stage::Typed(_)) {
            // Among a keyboard's letters it is the digit of `mp3`.
            self.is_on_keyboard = true;
            self.add_typed(key.to_char())
        } else {
            self.feed(writer, |engine| engine.press(key))
        }
    }

    pub(super) fn press_space(&mut self) -> bool {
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
            _ if self.word.keys().is_empty() => self.case.step(self.automatic_case()),
            Stage::Typed(_) if !self.word.mode().is_predictive() => return false,
            // The writer asks for the other words on the same keys.
            Stage::Typed(typed) => {
                self.word.set_keys(&self.word.word_keys());
                self.case.choose(case_of(&typed), self.automatic_case());
                let first = self.word.shown().map(|first| self.cased(&first.text));
                self.word.select(usize::from(first == Some(typed)));
            }
            Stage::OnSpellIt => self.word.select(0),
            _ => self.word.select(self.word.selection() + 1),
        }
        true
    }

    fn press_previous(&mut self) -> bool {
        let has_list = !self.word.keys().is_empty() && !self.word.is_literal();
        if has_list {
            self.word.select(self.word.selection().checked_sub(1).unwrap_or(usize::MAX));
        }
        has_list
    }

    fn press_advance(&mut self) -> bool {
        if matches!(self.word.stage(), Stage::Typed(_)) {
            let word = self.word.suggestion().map(|word| EnteredWord::new(word, Source::Typed));
            return word.map(|word| self.write_spaced(word)).is_some();
        }
        (self.word.writer() != Mode::Smart || self.offers_suggestion())
            && self.feed(self.word.writer(), |engine| engine.advance())
    }

    fn press_back(&mut self) -> bool {
        if !self.word.keys().is_empty() {
            self.word.pop(self.document.learner().dictionary().layout());
            if *self.word.stage() == Stage::Between {
                self.reopened = None;
            }
            self.promote_expected();
            return true;
        }
        // An elided word has no space to erase, so it reopens at once.
        if self.word.mode().is_predictive() && self.follows_elision() && self.reopen() {
            return true;
        }
        let text = self.document.text();
        let is_space = &text.before()[text.target(Motion::Left)..] == " ";
        let has_erased = self.erase_last();
        if is_space && self.word.mode() != Mode::Digits {
            self.reopen();
        }
        has_erased
    }

    fn press_mark(&mut self, key: char) -> bool {
        let is_in_word =
            matches!(self.word.stage(), Stage::Typed(text) if !text.ends_with(is_joiner));
        match MARKS[..2].iter().position(|&mark| mark == key) {
            _ if key.is_control() => return false,
            _ if is_in_word && is_joiner(key) => return self.add_typed(key),
            _ if self.is_on_keyboard => self.write_final_mark(key, MarkSource::Typed),
            None => self.write_final_mark(key, MarkSource::Menu),
            Some(position) => {
                self.end_word();
                self.open_mark_at(key, position, self.document.checkpoint());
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
        if mode == self.word.mode() {
            return false;
        }
        let carries_over = self.word.mode().is_predictive() && mode.is_predictive();
        if !carries_over || matches!(self.word.stage(), Stage::Typed(_)) {
            self.end_word();
        }
        self.settle_all_but(0);
        self.word.set_mode(mode, self.document.text().before());
        self.lost_space = None;
        true
    }

    // Around every action

    /// Wraps everything that may change the text, to keep the rest in step with it.
    pub(super) fn act<T>(&mut self, action: impl FnOnce(&mut Phone) -> T) -> T {
        self.close_mark();
        self.last = LastAction::Other;
        self.just_revised.clear();
        let result = action(self);
        // An open mark may still be taken back, so nothing before it can be made final yet.
        if !matches!(self.last, LastAction::Mark(_)) {
            self.settle_all_but(self.window());
            if !self.settings.keeps_history && !self.is_picking() {
                self.document.clear_history();
            }
        }
        self.sync_engines();
        result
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

    /// Tells the engines what was learned, and what now stands before the word.
    pub(super) fn sync_engines(&mut self) {
        let (changes, dictionary) = self.document.learner_mut().take_news();
        self.word.learn(changes);
        dictionary.into_iter().for_each(|dictionary| self.word.set_dictionary(dictionary));
        self.word.set_context(self.document.text().before(), self.case());
        self.word.set_time(self.now, self.settings.pause);
        if self.word.mode() == Mode::Smart {
            self.word.smart().look_ahead(|| (self.window() > 0).then(|| self.document.window()));
        }
    }

    // Entering a word

    /// Gives an engine a press and writes what comes of it.
    pub(super) fn feed(&mut self, mode: Mode, press: impl Fn(&mut dyn Engine) -> Outcome) -> bool {
        let keys = self.word.word_keys();
        match self.word.feed(mode, press) {
            Outcome::Ignored => return false,
            Outcome::Pending => self.promote_expected(),
            Outcome::Dropped => drop(self.drop_word()),
            Outcome::Typed(c) => self.write_literal(c),
            Outcome::Entered(word) => self.write_spaced(EnteredWord::new(word, Source::Chosen)),
            Outcome::Completed(word) => {
                self.write_spaced(EnteredWord {
                    keys,
                    ..EnteredWord::new(word, Source::Completed)
                });
                self.last = LastAction::Completed;
            }
        }
        true
    }

    /// In Smart, lists first what the place calls for: the ending of `it'`, or a host's extra word.
    fn promote_expected(&mut self) {
        if self.word.mode() != Mode::Smart || !matches!(self.word.stage(), Stage::Keys(_)) {
            return;
        }
        let (learner, before) = (self.document.learner(), self.document.text().before());
        let head = spacing::word_to_end(before, self.layout()).filter(|_| !self.is_joining());
        if head.is_none() && !learner.has_extra() {
            return;
        }
        let rank = |text: &str| match head {
            Some(head)
                if learner.dictionary().spelling_of(&[head, text].concat(), true).is_some() =>
            {
                Some(0)
            }
            Some(_) => (text == "s").then_some(1),
            None => learner.extra_rank(text),
        };
        let candidates = self.word.candidates(0..MAX_SEARCHED).into_iter().zip(0..);
        let on_keys =
            candidates.filter(|(candidate, _)| candidate.kind != CandidateKind::Correction);
        let best = on_keys.filter_map(|(candidate, at)| Some((rank(&candidate.text)?, at))).min();
        if let Some((_, position)) = best {
            self.word
                .promote(position, if head.is_some() { Source::Ending } else { Source::Chosen });
        }
    }

    /// Adds a keyboard's character to the word as it is shown.
    fn add_typed(&mut self, c: char) -> bool {
        let shown = self.word.shown().map(|shown| self.as_written(shown.text));
        let mut text = shown.unwrap_or_default();
        if text.len() > 4 * MAX_LETTERS {
            self.end_word();
            text.clear();
        }
        text.push(c);
        if !self.word.set_typed(text, self.document.learner().dictionary().layout()) {
            self.drop_word();
            self.write_literal(c);
        }
        true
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
        let had_keys = !self.word.keys().is_empty();
        self.word.clear();
        let picked = self.reopened.take().filter(|reopened| reopened.is_picked);
        picked.map(|picked| self.put_back(picked.lifted)).is_some() || had_keys
    }

    fn write_spaced(&mut self, word: EnteredWord) {
        // A word that is picked again in the middle of the text already has what follows it.
        let keeps_spacing = self.is_picking() && !self.document.text().after().is_empty();
        let is_elided = word.source != Source::Typed && self.layout().is_elided(&word.spelling);
        self.write(word);
        if !keeps_spacing && !is_elided {
            self.document.put(" ");
        }
    }

    pub(super) fn write(&mut self, mut word: EnteredWord) {
        let (is_literal, is_joined) = (word.source.is_literal(), self.is_joining());
        let text = if is_literal { word.spelling.clone() } else { self.cased(&word.spelling) };
        let reopened = self.reopened.take();
        (word.case, word.chosen_case, self.joint) = (self.case(), self.case.replace(None), None);
        self.word.clear();
        if self.settings.keeps_score {
            let (before, words) =
                (self.document.text().before(), self.document.learner().dictionary());
            word.score = self.word.score_of(&word.spelling, before, words.layout());
        }
        if is_joined && !is_literal {
            self.recase_head(&word.spelling);
        }
        let is_in_address = spacing::is_in_address(self.document.text().before(), self.layout());
        self.document.put(&text);
        self.space_smiley();
        let end = self.document.text().cursor();
        word.range = end - text.len()..end;
        // Taking up a word of a file does not make it the writer's own.
        let foreign = reopened.as_ref().map(|word| &word.lifted).filter(|word| word.is_foreign);
        if foreign.is_some_and(|old| is_literal || old.text.to_lowercase() == text.to_lowercase()) {
            return self.document.disown(word.range);
        }
        let is_letter = word.source == Source::Chosen && word.spelling.chars().count() == 1;
        if is_literal
            || is_joined
            || is_letter && word_ending(self.document.text().before()) == text
        {
            self.adopt(&mut word);
        }
        if is_joined || is_in_address || reopened.is_some_and(|word| word.is_picked) {
            self.document.settle_word(word);
        } else {
            self.document.add_word(word);
        }
    }

    /// Writes a digit or any other character that is no word of the keypad.
    pub(super) fn write_literal(&mut self, c: char) {
        self.settle_all_but(0);
        self.document.put(c.encode_utf8(&mut [0; 4]));
    }

    pub(super) fn adopt(&mut self, word: &mut EnteredWord) {
        let (layout, mode, style) = (self.layout().clone(), self.word.mode(), self.settings.style);
        let (source, has_caps_lock) = (word.source, self.case.has_caps_lock());
        let is_automatic =
            mode == Mode::Smart && source != Source::Typed && word.chosen_case.is_none();
        self.document.adopt(word, |before| match source {
            Source::Chosen | Source::Predicted if !is_automatic => Capitals::Incidental,
            _ if is_automatic && !has_caps_lock && style.wants_capital(before, &layout) => {
                Capitals::Automatic
            }
            Source::Spelled if mode.is_predictive() && !layout.opens_sentence(before) => {
                Capitals::Deliberate
            }
            _ => Capitals::Incidental,
        });
    }

    /// In some languages the second half decides whether a compound has a capital.
    fn recase_head(&mut self, tail: &str) {
        let head = word_ending(self.document.text().before());
        let joined = self.layout().joined(head, tail);
        let recased: String = joined.chars().take(head.chars().count()).collect();
        if recased != head {
            let (length, end) = (head.len(), self.document.text().cursor());
            let is_typed = self.document.text().is_typed(end - length..end);
            self.document.replace_end(length, &recased);
            if !is_typed {
                self.document.disown(end - length..end - length + recased.len());
            }
        }
    }

    // Marks

    /// Puts the next mark in place of an open one. A full stop on the way to a comma must leave
    /// no trace, so the space that it replaced and the words that it revised come back first.
    fn step_mark(&mut self, open: OpenMark) -> bool {
        self.document.rewind(&open.before);
        self.open_mark_at(open.key, (open.position + 1) % MARKS.len(), open.before);
        true
    }

    fn open_mark_at(&mut self, key: char, position: usize, before: Checkpoint) {
        let length = self.write_mark(MARKS[position], MarkSource::Cycle);
        let start = self.document.text().cursor() - length;
        let until = self.now.saturating_add(self.settings.pause);
        self.last = LastAction::Mark(OpenMark { key, position, start, until, before });
    }

    /// Makes an open mark final, and settles the words that it ends.
    fn close_mark(&mut self) {
        if let LastAction::Mark(open) = &self.last {
            let mark = MARKS[open.position];
            self.last = LastAction::Other;
            self.settle_after(mark);
        }
    }

    pub(super) fn write_final_mark(&mut self, mark: char, source: MarkSource) {
        self.end_word();
        self.write_mark(mark, source);
        self.settle_after(mark);
    }

    /// Returns how many bytes it wrote.
    fn write_mark(&mut self, mark: char, source: MarkSource) -> usize {
        let before = self.document.text().before();
        let mut style = self.settings.style;
        style.has_local_marks &= self.word.mode() != Mode::Digits;
        let edit = style.place_mark(before, mark, source, self.layout());
        if edit.remove > 0 && matches!(mark, ':' | ';') {
            self.lost_space = Some(before.len() - edit.remove);
        }
        self.document.replace_end(edit.remove, &edit.insert);
        self.space_smiley();
        self.revise(self.layout().ends_sentence(self.document.text().before()));
        edit.insert.len()
    }

    /// Gives a smiley back the space that its eyes took away.
    fn space_smiley(&mut self) {
        let start = self.lost_space.filter(|_| self.settings.style.may_rewrite);
        if let Some(start) =
            start.filter(|&at| smiley_start(self.document.text().before()) == Some(at))
        {
            self.document.tidy(start..start, " ");
        }
    }

    /// Settles the words that a mark ends. Those before `@` lose the capitals that nobody chose.
    fn settle_after(&mut self, mark: char) {
        self.settle_all_but(self.kept_after(mark));
        if mark == '@' && self.settings.style.may_rewrite {
            self.document.lowercase_address();
        }
    }

    /// How many words stay unsettled after a mark.
    pub(super) fn kept_after(&self, mark: char) -> usize {
        if spacing::is_within_sentence(mark) { self.window() } else { 0 }
    }

    // Revising and settling

    /// How many of the latest words stay unsettled.
    fn window(&self) -> usize {
        let revises = self.settings.is_revising && self.word.mode() == Mode::Smart;
        if revises { UNSETTLED_WORDS } else { 0 }
    }

    pub(super) fn settle_all_but(&mut self, kept: usize) {
        self.revise(false);
        self.document.settle_all_but(kept);
    }

    /// Asks Smart about the unsettled words, if there is new evidence.
    fn revise(&mut self, has_ended: bool) {
        let has_evidence = self.document.take_new_word() || has_ended;
        if !has_evidence || self.window() == 0 {
            return;
        }
        let (before, slots) = self.document.window();
        let revisions = self.word.smart().revise(&before, &slots, has_ended);
        let until = self.now.saturating_add(MARKED_FOR);
        let revised = self.document.revise(revisions, until);
        if !revised.is_empty() {
            (self.just_revised, self.marked_until) = (revised, until);
        }
    }

    // Taking a word up again

    /// Removes the character before the cursor, if there is one.
    pub(super) fn erase_last(&mut self) -> bool {
        let text = self.document.text();
        let range = text.target(Motion::Left)..text.cursor();
        self.word.clear();
        self.case.replace(None);
        self.joint = None;
        self.document.replace(range.clone(), "", Cause::Erasing);
        !range.is_empty()
    }

    /// Makes the word before the cursor pending again, if an engine can show it as it stands.
    fn reopen(&mut self) -> bool {
        let (end, before) = (self.document.text().cursor(), self.document.text().before());
        let range = match self.document.words().ending_at(end) {
            Some(word) => word.range.clone(),
            None => end - word_ending(before).len()..end,
        };
        let lifted = self.lift(range);
        let completed = lifted.record.as_ref().filter(|word| word.source == Source::Completed);
        match completed.filter(|_| self.word.mode().is_predictive()) {
            Some(word) => self.word.set_keys(&word.keys),
            None if self.show_again(lifted.record.as_ref(), &lifted.text) => {}
            None => {
                self.word.clear();
                self.case.replace(None);
                self.document.put_back(&lifted);
                return false;
            }
        }
        let is_open = !self.word.keys().is_empty();
        self.reopened = is_open.then_some(Reopened { lifted, is_picked: false });
        is_open
    }

    /// Makes a word pending, in such a way that it returns if nothing replaces it. A correction,
    /// and a word that no engine shows, go straight to spelling.
    pub(super) fn pick(&mut self, range: std::ops::Range<usize>, keys: &[Key]) {
        self.document.close_step();
        let lifted = self.lift(range);
        let is_predictive = self.word.mode().is_predictive();
        let is_correction = lifted.record.as_ref().is_some_and(|word| word.is_correction);
        if !self.show_again(lifted.record.as_ref(), &lifted.text) {
            self.case.choose(case_of(&lifted.text), self.automatic_case());
            self.sync_engines();
            if is_predictive {
                self.word.set_keys(keys);
                self.word.select(usize::MAX);
            } else {
                self.word.set_spelled(&lifted.text);
            }
        } else if is_predictive && !self.word.is_literal() {
            self.word.select(if is_correction { usize::MAX } else { self.word.selection() });
        }
        self.reopened = Some(Reopened { lifted, is_picked: true });
    }

    pub(super) fn lift(&mut self, range: std::ops::Range<usize>) -> Lifted {
        let lifted = self.document.lift(range);
        self.case.replace(lifted.record.as_ref().and_then(|word| word.chosen_case));
        self.sync_engines();
        lifted
    }

    fn put_back(&mut self, lifted: Lifted) {
        self.document.put_back(&lifted);
        self.case.replace(None);
        if let Some(mut word) = lifted.record {
            if word.source.is_literal() {
                self.adopt(&mut word);
            }
            self.document.settle_word(word);
        }
    }

    /// Makes a word pending so that it shows as `text`, if an engine can.
    pub(super) fn show_again(&mut self, record: Option<&EnteredWord>, text: &str) -> bool {
        let layout = self.layout().clone();
        let (source, keys) =
            record.map_or((Source::Predicted, &[][..]), |word| (word.source, &word.keys));
        match source {
            Source::Spelled => self.word.set_spelled(text),
            Source::Typed => self.word.set_typed(text.to_owned(), &layout),
            _ => {
                self.word.mode().is_predictive()
                    && (self.select_again(keys, text, source)
                        || self.select_again(&layout.own_keys(text), text, source))
            }
        }
    }

    fn select_again(&mut self, keys: &[Key], text: &str, source: Source) -> bool {
        self.word.set_keys(keys);
        let (candidates, text) = (self.word.candidates(0..MAX_SEARCHED), tidy_spelling(text));
        for case in std::iter::once(self.case()).chain(Case::ALL) {
            let position =
                candidates.iter().position(|c| self.layout().cased(case, &c.text) == text);
            if let Some(position) = position {
                if position > 0 || source.is_fixed() {
                    self.word.select(position);
                }
                self.case.choose(case, self.automatic_case());
                return true;
            }
        }
        false
    }

    // What the text before the cursor means

    pub(super) fn layout(&self) -> &Layout {
        self.document.learner().dictionary().layout()
    }

    pub(super) fn automatic_case(&self) -> Case {
        let wants_capital = self.word.mode() == Mode::Smart
            && self.settings.style.wants_capital(self.document.text().before(), self.layout());
        if wants_capital { Case::Title } else { Case::Lower }
    }

    /// A word of the dictionary as it would be written at the cursor.
    pub(crate) fn cased(&self, word: &str) -> String {
        let (layout, before, case) = (self.layout(), self.document.text().before(), self.case());
        if self.is_joining() && case == Case::Lower {
            let head = word_ending(before);
            return layout.joined(head, word).chars().skip(head.chars().count()).collect();
        }
        let learner = self.document.learner();
        let is_given =
            || learner.extra_rank(word).is_some() || learner.personal().own.contains(word);
        if !self.settings.style.is_prose && !is_given() {
            layout.cased(case, &layout.lowercase(word).replace(['\'', '’'], ""))
        } else if word.contains(char::is_uppercase) && spacing::is_in_address(before, layout) {
            layout.cased(case, &layout.lowercase(word))
        } else {
            layout.cased(case, word)
        }
    }

    /// What the pending word adds to the text. T2005's keys add nothing.
    pub(crate) fn pending_text(&self) -> String {
        let is_text = self.word.writer() != Mode::T2005 || self.word.is_literal();
        let shown = is_text.then(|| self.word.shown()).flatten();
        shown.map(|candidate| self.as_written(candidate.text)).unwrap_or_default()
    }

    /// A candidate of the pending word as it would be written.
    pub(super) fn as_written(&self, text: String) -> String {
        if self.word.is_literal() { text } else { self.cased(&text) }
    }

    pub(crate) fn is_at_word_start(&self) -> bool {
        self.document.text().before().chars().next_back().is_none_or(|c| c == ' ' || c == '\n')
    }

    /// A next word is not offered where it would stick to the text before it.
    pub(crate) fn offers_suggestion(&self) -> bool {
        *self.word.stage() != Stage::OnSpellIt
            && (!self.word.keys().is_empty() || self.is_at_word_start() || self.follows_elision())
    }

    /// The cursor stands right after an entered word such as `l'`.
    fn follows_elision(&self) -> bool {
        let word = self.document.words().ending_at(self.document.text().cursor());
        word.is_some_and(|word| self.layout().is_elided(&word.spelling))
    }

    fn is_joining(&self) -> bool {
        self.joint == Some(self.document.text().cursor())
    }

    pub(super) fn is_picking(&self) -> bool {
        self.reopened.as_ref().is_some_and(|word| word.is_picked)
    }
}
