//! What a session shows.

use std::time::Duration;

use super::menu::Page;
use crate::engine::Candidate;
use crate::keypad::{Case, Key};
use crate::phone::{Mode, State};

/// Whether the keypad takes its keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeypadState {
    /// It does.
    On,
    /// A key of a full keyboard was typed. Only keys that surely are the keypad's still press it.
    Aside,
    /// The user has turned it off.
    Off,
    /// A password is asked for, so every key passes through.
    Password,
}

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
    /// When the view next changes by itself. Call [`set_time`](crate::Session::set_time) then.
    pub wake: Option<Duration>,
}
