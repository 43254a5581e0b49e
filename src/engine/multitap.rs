//! The engines that predict nothing: ABC, which spells by multi-tap, and 123.

use std::ops::Range;
use std::time::Duration;

use super::interface::{Candidate, Engine, Outcome, enter_shown};
use crate::keypad::{Case, Key, Layout};

/// After this long without a press, the same key starts a new letter or mark.
pub(crate) const PAUSE: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug)]
struct Tapped {
    letter: char,
    /// The letter has the other case than the word's case would give it.
    is_flipped: bool,
}

/// Each press of a key steps through its letters. Another key, `+` or a pause of one second
/// moves on, so `hello` is `44 33 555+555 666`. The one candidate is the word so far.
#[derive(Clone, Debug)]
pub struct MultiTap {
    layout: Layout,
    keys: Vec<Key>,
    letters: Vec<Tapped>,
    case: Case,
    /// A key's digit comes after its letters.
    has_digits: bool,
    now: Duration,
    pause: Duration,
    /// Until when the last letter can still change.
    open_until: Option<Duration>,
}

impl MultiTap {
    /// An engine with nothing spelled.
    pub fn new(layout: Layout) -> MultiTap {
        let (keys, letters) = Default::default();
        MultiTap {
            layout,
            keys,
            letters,
            case: Case::Lower,
            has_digits: false,
            now: Duration::ZERO,
            pause: PAUSE,
            open_until: None,
        }
    }

    pub(crate) fn open_until(&self) -> Option<Duration> {
        self.open_until
    }

    pub(crate) fn set_pause(&mut self, pause: Duration) {
        self.pause = pause;
    }

    pub(crate) fn set_digits(&mut self, has_digits: bool) {
        self.has_digits = has_digits;
    }

    pub(crate) fn set_case(&mut self, case: Case) {
        self.case = case;
    }

    /// Flips the case of the last letter, as in `McDonald`.
    pub(crate) fn flip_case(&mut self) {
        if let Some(last) = self.letters.last_mut() {
            last.is_flipped = !last.is_flipped;
        }
    }

    /// Takes up a word that was spelled earlier. Says whether the layout has all its letters.
    pub(crate) fn reopen(&mut self, word: &str) -> bool {
        self.set_pending(&[]);
        let key_of =
            |c| self.layout.key_for(c).or(Key::from_char(c).filter(|key| key.has_letters()));
        let Some(keys) = word.chars().map(key_of).collect() else {
            return false;
        };
        let tapped = |(position, c): (usize, char)| Tapped {
            letter: self.layout.small_letter(c),
            is_flipped: c.is_uppercase() != self.is_capital(position),
        };
        (self.keys, self.letters) = (keys, word.chars().enumerate().map(tapped).collect());
        true
    }

    fn is_capital(&self, position: usize) -> bool {
        self.case == Case::Upper || self.case == Case::Title && position == 0
    }

    fn push(&mut self, key: Key) -> bool {
        let Some(&letter) = self.layout.letters_on(key).first() else { return false };
        self.keys.push(key);
        self.letters.push(Tapped { letter, is_flipped: false });
        true
    }

    fn word(&self) -> String {
        if self.letters.iter().all(|tapped| !tapped.is_flipped && !tapped.letter.is_ascii_digit()) {
            let word: String = self.letters.iter().map(|tapped| tapped.letter).collect();
            return self.layout.cased(self.case, &word);
        }
        let mut word = String::new();
        for (position, tapped) in self.letters.iter().enumerate() {
            if self.is_capital(position) == tapped.is_flipped {
                word.push(tapped.letter);
            } else {
                word.push_str(&self.layout.capital(tapped.letter));
            }
        }
        word
    }
}

impl Engine for MultiTap {
    fn press(&mut self, key: Key) -> Outcome {
        if !key.has_letters() {
            return enter_shown(self);
        }
        let is_repeat = self.open_until.is_some() && self.keys.last() == Some(&key);
        if let Some(last) = self.letters.last_mut().filter(|_| is_repeat) {
            let letters = self.layout.letters_on(key);
            let digit = self.has_digits.then(|| key.to_char());
            let mut later = letters.iter().copied().chain(digit).skip_while(|&c| c != last.letter);
            last.letter = later.nth(1).unwrap_or(letters[0]);
        } else if !self.push(key) {
            return Outcome::Ignored;
        }
        self.open_until = Some(self.now.saturating_add(self.pause));
        Outcome::Pending
    }

    fn advance(&mut self) -> Outcome {
        self.open_until.take().map_or(Outcome::Ignored, |_| Outcome::Pending)
    }

    fn pending(&self) -> &[Key] {
        &self.keys
    }

    fn set_pending(&mut self, keys: &[Key]) {
        let kept = self.keys.iter().zip(keys).take_while(|(old, new)| old == new).count();
        self.keys.truncate(kept);
        self.letters.truncate(kept);
        self.open_until = None;
        for &key in &keys[kept..] {
            self.push(key);
        }
    }

    fn candidate_count(&self) -> usize {
        usize::from(!self.letters.is_empty())
    }

    fn candidates(&self, positions: Range<usize>) -> Vec<Candidate> {
        let word = |_| Candidate::new(self.word(), true, None);
        positions.take_while(|&position| position < self.candidate_count()).map(word).collect()
    }

    fn set_time(&mut self, now: Duration) {
        self.now = now;
        self.open_until = self.open_until.filter(|&until| now < until);
    }
}

/// Enters digits, `1` and `0` too. `+` is its space. Nothing is ever pending.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Digits;

impl Engine for Digits {
    fn press(&mut self, key: Key) -> Outcome {
        Outcome::Typed(key.to_char())
    }

    fn advance(&mut self) -> Outcome {
        Outcome::Typed(' ')
    }

    fn pending(&self) -> &[Key] {
        &[]
    }

    fn set_pending(&mut self, _keys: &[Key]) {}

    fn candidate_count(&self) -> usize {
        0
    }

    fn candidates(&self, _positions: Range<usize>) -> Vec<Candidate> {
        Vec::new()
    }
}
