//! The trait that every engine implements, and what it gives back.

use std::ops::Range;
use std::time::Duration;

use crate::keypad::Key;

/// A way to read presses. A press costs the same whatever the size of the dictionary.
///
/// ```
/// use ninekey::{Dictionary, Engine, Key, Language, Outcome, T9};
///
/// let mut t9 = T9::new(Dictionary::builtin(Language::English));
/// for key in "43556".chars().filter_map(Key::from_char) {
///     t9.press(key);
/// }
/// assert_eq!(t9.press(Key::SPACE), Outcome::Entered("hello".into()));
/// ```
pub trait Engine {
    /// Presses a digit key. Where keys carry letters, `1` and `0` end the word.
    fn press(&mut self, key: Key) -> Outcome;

    /// Presses `+`: takes the suggestion, or moves on to the next letter.
    fn advance(&mut self) -> Outcome {
        Outcome::Ignored
    }

    /// The keys of the unfinished word.
    fn pending(&self) -> &[Key];

    /// Makes these the pending keys without ever completing a word. Fewer keys take presses
    /// back, and none start afresh.
    fn set_pending(&mut self, keys: &[Key]);

    /// How many readings the pending keys have.
    fn candidate_count(&self) -> usize;

    /// The readings at these positions, best first. Positions past the last are left out.
    fn candidates(&self, positions: Range<usize>) -> Vec<Candidate>;

    /// The position of the selected candidate.
    fn selection(&self) -> usize {
        0
    }

    /// Selects a candidate. A position past the last changes nothing.
    fn select(&mut self, _position: usize) {}

    /// The selected candidate, which `1` would enter.
    fn shown(&self) -> Option<Candidate> {
        self.candidates(self.selection()..self.selection() + 1).pop()
    }

    /// The word that [`Engine::advance`] would enter.
    fn suggestion(&self) -> Option<String> {
        None
    }

    /// Tells the engine the text before the pending word. Only its end is looked at.
    fn set_context(&mut self, _before: &str) {}

    /// Tells the engine the time, counted from any fixed moment.
    fn set_time(&mut self, _now: Duration) {}
}

/// What a press did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// Nothing.
    Ignored,
    /// The word is still open.
    Pending,
    /// The press ended the word. It goes into the text with a space.
    Entered(String),
    /// The word completed itself. It goes into the text with a space.
    Completed(String),
    /// The press ended keys that spell nothing.
    Dropped,
    /// This character goes into the text as it is.
    Typed(char),
}

/// One reading of the pending keys.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Candidate {
    /// The text that it would enter.
    pub text: String,
    /// How it relates to the keys.
    pub kind: CandidateKind,
    /// Its part of the weight of all readings, from 0 to 1, where weights play a part.
    pub share: Option<f32>,
}

impl Candidate {
    pub(super) fn new(text: String, is_whole: bool, share: Option<f32>) -> Candidate {
        let kind = if is_whole { CandidateKind::Word } else { CandidateKind::Prefix };
        Candidate { text, kind, share }
    }
}

/// How a candidate relates to the pending keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CandidateKind {
    /// A whole word on exactly these keys.
    Word,
    /// Only the start of a word.
    Prefix,
    /// A word one slipped key away.
    Correction,
}

/// Presses `1` on an engine that enters what it shows.
pub(super) fn enter_shown(engine: &mut impl Engine) -> Outcome {
    let shown = engine.shown().map(|candidate| candidate.text);
    enter(engine, shown)
}

pub(super) fn enter(engine: &mut impl Engine, shown: Option<String>) -> Outcome {
    if engine.pending().is_empty() {
        return Outcome::Ignored;
    }
    engine.set_pending(&[]);
    shown.map_or(Outcome::Dropped, Outcome::Entered)
}
