//! The text being written: what each press does to it, in every mode.

mod composition;
mod editing;
mod engines;
mod highlights;
mod history;
mod learning;
mod marks;
mod memory;
mod menu;
mod mode;
mod planner;
mod press;
mod presses;
mod reopen;
mod score;
mod settling;
mod stage;
#[cfg(test)]
mod tests;
mod text;
mod undo;
mod view;
mod words;

use std::time::Duration;

use composition::Composition;
use engines::Engines;
pub(crate) use highlights::Mark;
use history::History;
pub(crate) use marks::MARKS;
pub(crate) use memory::{Change, Memory, PersonalWords};
pub use menu::{Command, Host, Page, ProgramKey, Reply, Scheme};
pub(crate) use menu::{KeypadMenu, KeypadMenu as Controls, MenuAction};
pub use mode::Mode;
pub(crate) use planner::{leading_word, next_word, offers, presses_for, spell, untypable};
pub use press::Press;
use reopen::Picking;
use score::Score;
use stage::Stage;
use text::Buffer;
pub(crate) use text::Motion;
pub use view::State;

use crate::dictionary::Dictionary;
use crate::engine::{Engine, MultiTap, PAUSE};
use crate::keypad::Case;

/// A whole keypad phone without its screen: five modes, punctuation, case and the text.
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
    /// The loaded words, with the user's own and hidden ones laid over them.
    dictionary: Dictionary,
    engines: Engines,
    mode: Mode,
    /// What `/` steps through.
    modes: Vec<Mode>,

    stage: Stage,
    picking: Option<Picking>,
    has_caps_lock: bool,
    has_line_capitals: bool,
    /// A case chosen for one word.
    word_case: Option<Case>,
    /// The offset at which the next word is the second half of a compound.
    joint: Option<usize>,

    text: Buffer,
    line_break: &'static str,
    /// Some of the text was pasted, so nothing was learned from that part.
    has_pasted: bool,
    /// The text's version when the cursor was last moved.
    moved_at: Option<u64>,
    history: History,
    keeps_history: bool,

    composition: Composition,
    is_revising: bool,
    /// Where the words start that the last press revised.
    just_revised: Vec<usize>,
    /// When the latest revision stops being marked.
    marked_until: Duration,
    score: Option<Score>,

    personal: PersonalWords,
    extra_words: Vec<String>,
    is_learning: bool,
    is_learning_spelled: bool,
    changes: Vec<Change>,

    now: Duration,
    pause: Duration,
}

impl Phone {
    /// An empty phone in T9 mode.
    pub fn new(dictionary: Dictionary) -> Phone {
        Phone {
            engines: Engines::new(&dictionary),
            dictionary,
            mode: Mode::default(),
            modes: Mode::ALL.into(),
            stage: Stage::Between,
            picking: None,
            has_caps_lock: false,
            word_case: None,
            joint: None,
            text: Buffer::default(),
            line_break: "\n",
            has_pasted: false,
            moved_at: None,
            history: History::default(),
            keeps_history: false,
            composition: Composition::default(),
            is_revising: false,
            just_revised: Vec::new(),
            marked_until: Duration::ZERO,
            score: None,
            personal: PersonalWords::default(),
            extra_words: Vec::new(),
            has_line_capitals: true,
            is_learning: false,
            is_learning_spelled: true,
            changes: Vec::new(),
            now: Duration::ZERO,
            pause: PAUSE,
        }
    }

    /// Switches mode. Pending keys carry over among T9, T2005 and Smart; any other switch enters
    /// what is shown, without a space.
    pub fn set_mode(&mut self, mode: Mode) {
        self.act(|phone| phone.switch_to(mode));
    }

    /// Reads the pending keys again with other words. A new layout first enters what is shown.
    pub fn set_dictionary(&mut self, dictionary: Dictionary) {
        self.act(|phone| {
            if dictionary.layout() != phone.dictionary.layout() {
                phone.end_word();
                phone.forget_words();
                phone.engines.multitap = MultiTap::new(dictionary.layout().clone());
            }
            phone.settle_all_but(0);
            phone.dictionary = dictionary;
            phone.lay_personal_words();
        });
    }

    /// Tells the time, counted from any fixed moment. One second after a press, the same key
    /// starts a new letter or mark. Without this call no time passes.
    pub fn set_time(&mut self, now: Duration) {
        self.now = now;
        self.engines.multitap.set_time(now);
        if matches!(&self.stage, Stage::Marking(mark) if now >= mark.until) {
            self.close_mark();
        }
    }

    /// Sets how long a letter or mark stays open. With `None` only another key moves on.
    pub(crate) fn set_pause(&mut self, pause: Option<Duration>) {
        self.pause = pause.unwrap_or(Duration::MAX);
        self.sync_engines();
    }

    pub(crate) fn set_modes(&mut self, modes: Vec<Mode>) {
        self.modes = modes;
    }

    pub(crate) fn modes(&self) -> &[Mode] {
        &self.modes
    }

    pub(crate) fn set_line_capitals(&mut self, has_line_capitals: bool) {
        self.has_line_capitals = has_line_capitals;
        self.sync_engines();
    }

    pub(crate) fn set_extra_words(&mut self, words: Vec<String>) {
        self.extra_words = words;
        self.lay_personal_words();
    }

    /// Puts another text before the pending word. This cannot be undone.
    pub(crate) fn set_text(&mut self, text: &str) {
        self.act(|phone| {
            phone.forget_words();
            phone.text.replace(0..phone.text.len(), text);
            phone.history.clear();
            (phone.joint, phone.picking, phone.has_pasted) = (None, None, true);
        });
    }

    /// Writes one character as it is, after the pending word.
    pub(crate) fn type_literal(&mut self, c: char) {
        self.edit(|phone| match c {
            '\n' => phone.put(phone.line_break),
            _ => phone.put(c.encode_utf8(&mut [0; 4])),
        });
    }

    pub(crate) fn change_case(&mut self) -> bool {
        self.edit(|phone| {
            let Some(range) = phone.word_at_cursor() else { return false };
            let (cursor, text) = (phone.text.cursor(), phone.text()[range.clone()].to_owned());
            let layout = phone.dictionary.layout();
            let forms = Case::ALL.map(|case| layout.cased(case, &layout.lowercase(&text)));
            let next =
                &forms[forms.iter().rposition(|form| *form == text).map_or(0, |at| (at + 1) % 3)];
            phone.replace(range.clone(), next, history::Cause::Command);
            phone.text.go_to((cursor + next.len() - range.len()).max(phone.text.cursor()));
            true
        })
    }

    pub(crate) fn pause(&self) -> Option<Duration> {
        Some(self.pause).filter(|&pause| pause != Duration::MAX)
    }

    /// Wraps everything that may change the text, to keep the rest in step with it.
    fn act<T>(&mut self, action: impl FnOnce(&mut Phone) -> T) -> T {
        self.close_mark();
        self.just_revised.clear();
        if matches!(self.stage, Stage::Completed) {
            self.stage = Stage::Between;
        }
        let result = action(self);
        // An open mark may still be taken back, so nothing before it can be made final yet.
        if !matches!(self.stage, Stage::Marking(_)) {
            self.settle_all_but(self.window());
            if !self.keeps_history && self.picking.is_none() {
                self.history.clear();
            }
        }
        self.sync_engines();
        result
    }

    fn sync_engines(&mut self) {
        self.engines.get_mut(self.mode).set_context(self.text.before());
        self.engines.multitap.set_case(self.case());
        self.engines.multitap.set_pause(self.pause);
        self.engines.multitap.set_time(self.now);
    }

    fn is_spelling(&self) -> bool {
        matches!(self.stage, Stage::Spelling)
    }

    fn is_on_spell_it(&self) -> bool {
        matches!(self.stage, Stage::OnSpellIt)
    }

    /// The mode whose engine has the word: the phone's own, unless the word is being spelled.
    fn writer(&self) -> Mode {
        if self.is_spelling() { Mode::Abc } else { self.mode }
    }

    fn engine(&self) -> &dyn Engine {
        self.engines.get(self.writer())
    }

    fn engine_mut(&mut self) -> &mut dyn Engine {
        self.engines.get_mut(self.writer())
    }

    fn switch_to(&mut self, mode: Mode) -> bool {
        if mode == self.mode {
            return false;
        }
        if self.mode.is_predictive() && mode.is_predictive() {
            self.engines_follow(mode);
        } else {
            self.end_word();
        }
        self.settle_all_but(0);
        self.mode = mode;
        true
    }

    /// Brings an idle engine up to the active one's keys. Done on demand, so that the engines
    /// nobody looks at cost nothing.
    fn engines_follow(&mut self, mode: Mode) {
        let keys =
            if self.mode.is_predictive() { self.engines.get(self.mode).pending() } else { &[] };
        let keys = keys.to_vec();
        let engine = self.engines.get_mut(mode);
        engine.set_context(self.text.before());
        engine.set_pending(&keys);
    }
}
