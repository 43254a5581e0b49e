//! The case that the writer has asked for.

use crate::keypad::Case;

/// Each method takes the `automatic` case: the one that the place in the text calls for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct CaseChoice {
    pub(super) has_caps_lock: bool,
    /// For the pending or next word only.
    pub(super) chosen: Option<Case>,
}

impl CaseChoice {
    pub(super) fn get(self, automatic: impl FnOnce() -> Case) -> Case {
        self.chosen.or(self.has_caps_lock.then_some(Case::Upper)).unwrap_or_else(automatic)
    }

    /// Goes to the next case. Capitals throughout last until the next step.
    pub(super) fn step(&mut self, automatic: Case) {
        let next = Case::ALL[(self.get(|| automatic) as usize + 1) % Case::ALL.len()];
        self.has_caps_lock = next == Case::Upper;
        self.choose(next, automatic);
    }

    /// Gives one word this case.
    pub(super) fn choose(&mut self, case: Case, automatic: Case) {
        self.chosen = None;
        self.chosen = Some(case).filter(|&case| case != self.get(|| automatic));
    }
}

/// The case that a word is written in.
pub(super) fn case_of(word: &str) -> Case {
    match (word.starts_with(char::is_uppercase), word.chars().filter(|c| c.is_uppercase()).count())
    {
        (false, _) => Case::Lower,
        (true, 2..) if !word.contains(char::is_lowercase) => Case::Upper,
        (true, _) => Case::Title,
    }
}
