//! The text being written: what each press does to it, in every mode.

mod editing;
mod engines;
mod marks;
mod memory;
mod mode;
mod press;
mod score;
mod stage;
mod text;
mod view;
mod words;

use std::time::Duration;

use engines::Engines;
pub(crate) use marks::MARKS;
pub(crate) use memory::{Change, PersonalWords};
pub use mode::Mode;
pub use press::Press;
use score::Score;
use stage::Stage;
pub(crate) use text::Motion;
use text::Text;
pub use view::State;
use words::Written;

use crate::dictionary::Dictionary;
use crate::engine::{Engine, MultiTap};
use crate::keypad::{Case, Key};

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
    text: Text,
    stage: Stage,
    has_caps_lock: bool,
    /// A case chosen for one word.
    word_case: Option<Case>,
    /// The latest words since the cursor last jumped, so that they can be taken back.
    written: Vec<Written>,
    score: Option<Score>,
    personal: PersonalWords,
    is_learning: bool,
    changes: Vec<Change>,
    now: Duration,
}

impl Phone {
    /// An empty phone in T9 mode.
    pub fn new(dictionary: Dictionary) -> Phone {
        Phone {
            engines: Engines::new(&dictionary),
            dictionary,
            mode: Mode::default(),
            text: Text::default(),
            stage: Stage::Between,
            has_caps_lock: false,
            word_case: None,
            written: Vec::new(),
            score: None,
            personal: PersonalWords::default(),
            is_learning: false,
            changes: Vec::new(),
            now: Duration::ZERO,
        }
    }

    /// Handles one press, and says whether it had any effect.
    pub fn press(&mut self, press: Press) -> bool {
        let open_mark = match self.stage {
            Stage::Marking(mark) => Some(mark),
            _ => None,
        };
        self.act(|phone| match press {
            Press::Digit(key) => phone.press_digit(key),
            Press::Space => phone.press_space(),
            Press::Next => phone.press_next(),
            Press::Previous => phone.press_previous(),
            Press::Advance if open_mark.is_some() && phone.mode != Mode::Digits => true,
            Press::Advance => phone.press_advance(),
            Press::Back => phone.press_back(),
            Press::Mark(mark) => phone.press_mark(mark, open_mark),
            Press::NextMode => phone.switch_to(phone.mode.next()),
            Press::PreviousMode => phone.switch_to(phone.mode.previous()),
            Press::Enter => {
                phone.end_word();
                phone.text.insert("\n");
                true
            }
            Press::Escape => phone.drop_word(),
        })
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
                phone.settle(0);
                phone.engines.multitap = MultiTap::new(dictionary.layout().clone());
            }
            phone.dictionary = dictionary;
            phone.lay_personal_words();
        });
    }

    /// Tells the time, counted from any fixed moment. One second after a press, the same key
    /// starts a new letter or mark. Without this call no time passes.
    pub fn set_time(&mut self, now: Duration) {
        self.now = now;
        self.engines.multitap.set_time(now);
        if matches!(self.stage, Stage::Marking(mark) if now >= mark.until) {
            self.stage = Stage::Between;
        }
    }

    /// Wraps everything that may change the text, to keep the engines in step with it.
    fn act<T>(&mut self, action: impl FnOnce(&mut Phone) -> T) -> T {
        if matches!(self.stage, Stage::Completed | Stage::Marking(_)) {
            self.stage = Stage::Between;
        }
        let result = action(self);
        self.brief_engines();
        result
    }

    fn brief_engines(&mut self) {
        self.engines.get_mut(self.mode).set_context(self.text.before());
        self.engines.multitap.set_case(self.case());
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

    fn press_digit(&mut self, key: Key) -> bool {
        if !key.has_letters() && self.mode != Mode::Digits {
            return self.press_space();
        }
        let writer = if self.is_on_spell_it() { Mode::Abc } else { self.writer() };
        self.feed(writer, |engine| engine.press(key))
    }

    fn press_space(&mut self) -> bool {
        if !self.pending().is_empty() {
            if self.end_word() {
                self.text.insert(" ");
            }
            return true;
        }
        let needs_space = !self.is_at_word_start();
        if needs_space {
            self.text.insert(" ");
        }
        needs_space
    }

    fn is_at_word_start(&self) -> bool {
        self.text.before().chars().next_back().is_none_or(|c| c == ' ' || c == '\n')
    }

    fn press_advance(&mut self) -> bool {
        (self.writer() != Mode::Smart || self.offers_suggestion())
            && self.feed(self.writer(), |engine| engine.advance())
    }

    /// A next word is not offered where it would stick to the text before it.
    fn offers_suggestion(&self) -> bool {
        !self.is_on_spell_it() && (!self.pending().is_empty() || self.is_at_word_start())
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

    /// Selects a candidate, or "spell it" for any position past the last.
    fn select_entry(&mut self, position: usize) {
        self.stage =
            if position < self.candidate_count() { Stage::Predicting } else { Stage::OnSpellIt };
        self.engine_mut().select(position);
    }

    fn next_case(&mut self) {
        let next = Case::ALL[(self.case() as usize + 1) % Case::ALL.len()];
        self.has_caps_lock = next == Case::Upper;
        self.word_case = Some(next).filter(|&case| case != self.usual_case());
    }
}
