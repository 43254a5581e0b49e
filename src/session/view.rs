//! What a session shows.

use std::time::Duration;

use super::menu::Page;
use super::typing::{KeypadState, Session};
use crate::engine::Candidate;
use crate::keypad::{Case, Key};
use crate::phone::{Mode, Phone, State};

/// How many candidates a [`View`] lists.
const LISTED: usize = 9;

/// All that a front end draws beside the finished text.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct View {
    /// The text at the cursor that is not committed yet.
    pub pending: String,
    /// The keys of the unfinished word.
    pub keys: Vec<Key>,
    /// What is going on with that word.
    pub state: State,
    /// Up to nine candidates, the selected one among them.
    pub candidates: Vec<Candidate>,
    /// The position of the first of these among all candidates.
    pub first_candidate: usize,
    /// The position of the selected one among all; on "spell it", the one after the last.
    pub selection: usize,
    /// The word that `+` would enter.
    pub suggestion: Option<String>,
    /// The menu's open page.
    pub page: Option<Page>,
    /// The keys that mean something unusual just now, while the menu is closed.
    pub hints: Vec<(char, &'static str)>,
    /// What the last press had to say.
    pub notice: Option<String>,
    /// How the digit keys are read now.
    pub mode: Mode,
    /// The case of the pending or next word.
    pub case: Case,
    /// The language's code.
    pub language: String,
    /// Whether the keypad takes its keys.
    pub keypad: KeypadState,
    /// When the view next changes by itself. Call [`set_time`](Session::set_time) then.
    pub wake: Option<Duration>,
}

impl Session {
    /// What to draw.
    pub fn view(&self) -> View {
        let phone = &self.phone;
        let listed = phone.selection().min(phone.candidate_count().saturating_sub(1));
        let first_candidate = listed / LISTED * LISTED;
        let unsent = self.field.as_ref().map_or("", |field| field.unsent(phone));
        let is_typing = matches!(self.keypad_state(), KeypadState::On | KeypadState::Aside)
            && !self.is_menu_open()
            && self.mode() != Mode::Digits;
        View {
            pending: [unsent, &phone.pending_text()].concat(),
            keys: phone.pending().to_vec(),
            state: phone.state(),
            candidates: phone.candidates(first_candidate..first_candidate + LISTED),
            first_candidate,
            selection: phone.selection(),
            suggestion: is_typing.then(|| phone.suggestion()).flatten(),
            page: self.page(),
            hints: self.hint().unwrap_or_default(),
            notice: self.notice.clone(),
            mode: self.mode(),
            case: phone.case(),
            language: self.language().to_owned(),
            keypad: self.keypad_state(),
            wake: self.next_wake(),
        }
    }

    /// The text and the pending word in detail.
    pub fn phone(&self) -> &Phone {
        &self.phone
    }

    pub(crate) fn page(&self) -> Option<Page> {
        self.menu.page(&self.phone)
    }

    pub(crate) fn hint(&self) -> Option<Vec<(char, &'static str)>> {
        self.menu.hint(&self.phone)
    }

    /// How the digit keys are read now: the phone's mode, or 123 during a run of digits.
    pub(crate) fn mode(&self) -> Mode {
        self.menu.mode(&self.phone)
    }

    pub(crate) fn is_menu_open(&self) -> bool {
        self.menu.is_open()
    }

    /// Whether no word is pending and the menu is closed.
    pub(crate) fn is_idle(&self) -> bool {
        self.phone.pending().is_empty() && !self.menu.is_open()
    }

    pub(crate) fn next_wake(&self) -> Option<Duration> {
        self.phone.open_until()
    }

    pub(crate) fn keypad_state(&self) -> KeypadState {
        if self.is_at_password { KeypadState::Password } else { self.keypad }
    }

    /// The current layout's name, under which its words are saved.
    pub(crate) fn language(&self) -> &str {
        self.phone.dictionary().layout().name()
    }
}
