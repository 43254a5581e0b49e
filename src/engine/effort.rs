//! What words cost to type, for a typist who takes a right suggestion at once.

use std::ops::AddAssign;

use super::interface::{Engine, Outcome};
use crate::keypad::{Key, Layout};

/// A word further down than this counts as unknown: spelling it is about as quick.
const MAX_POSITION: usize = 10;

/// The cost of some words. Case, and letters that the layout takes for each other, make no difference.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Effort {
    pub(crate) words: usize,
    /// Letters, and one space a word.
    pub(crate) characters: usize,
    /// Each letter key, each `*`, and the `1` or `+` that ends a word.
    pub(crate) presses: usize,
    /// Words that were not the first candidate after their last key, unknown ones included.
    pub(crate) wrong: usize,
    /// Words that had to be spelled, and cost their multi-tap.
    pub(crate) unknown: usize,
}

impl Effort {
    /// Types a word on a predictive engine that has been told its context, and leaves the engine
    /// with no keys pending. `None` if the layout cannot type the word.
    pub(crate) fn predicted(
        engine: &mut dyn Engine,
        layout: &Layout,
        word: &str,
    ) -> Option<Effort> {
        Effort::looking_after(0, engine, layout, word)
    }

    /// The same for a typist who sees no suggestion until `unseen` keys of the word are pressed.
    pub(crate) fn looking_after(
        unseen: usize,
        engine: &mut dyn Engine,
        layout: &Layout,
        word: &str,
    ) -> Option<Effort> {
        let spelled = Effort::spelled(layout, word)?;
        let folded = layout.folded(word);
        let is_word = |text: &str| layout.folded(text) == folded;
        let keys = layout.keys_of(word)?;
        let (mut suggested, mut completed) = (None, None);
        engine.set_pending(&[]);
        for (pressed, &key) in keys.iter().enumerate() {
            let is_looking = pressed >= unseen && suggested.is_none();
            if is_looking && engine.suggestion().is_some_and(|text| is_word(&text)) {
                suggested = Some(pressed + 1);
            }
            if let Outcome::Completed(text) = engine.press(key) {
                completed = Some(is_word(&text).then_some(pressed + 1));
                break;
            }
        }
        let position = engine.candidates(0..MAX_POSITION).iter().position(|c| is_word(&c.text));
        let chosen = position.map(|position| keys.len() + position + 1);
        let last_suggested =
            engine.suggestion().filter(|text| is_word(text)).map(|_| keys.len() + 1);
        engine.set_pending(&[]);

        let presses = completed.unwrap_or(suggested.or(last_suggested).or(chosen));
        let is_first = completed.map_or(position == Some(0), |presses| presses.is_some());
        Some(Effort {
            presses: presses.unwrap_or(spelled.presses),
            wrong: usize::from(!is_first),
            unknown: usize::from(presses.is_none()),
            ..spelled
        })
    }

    /// Spells a word by multi-tap, with a `+` between two letters on one key.
    pub(crate) fn spelled(layout: &Layout, word: &str) -> Option<Effort> {
        let mut letters = Vec::new();
        layout.encode(&layout.folded(word), &mut letters).ok()?;
        let keys: Vec<Key> = letters.iter().map(|&letter| layout.key(letter)).collect();
        let taps = |(&letter, &key)| usize::from(letter) - layout.letter_range(key).start + 1;
        let taps: usize = letters.iter().zip(&keys).map(taps).sum();
        let moves = keys.windows(2).filter(|pair| pair[0] == pair[1]).count();
        let (characters, presses) = (keys.len() + 1, taps + moves + 1);
        (taps > 0).then_some(Effort { words: 1, characters, presses, wrong: 0, unknown: 0 })
    }

    /// `None` before the first word.
    #[cfg(feature = "cli")]
    pub(crate) fn presses_per_character(&self) -> Option<f64> {
        (self.characters > 0).then(|| self.presses as f64 / self.characters as f64)
    }
}

impl AddAssign for Effort {
    fn add_assign(&mut self, other: Effort) {
        self.words += other.words;
        self.characters += other.characters;
        self.presses += other.presses;
        self.wrong += other.wrong;
        self.unknown += other.unknown;
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Smart, T9, T2005};
    use super::*;
    use crate::dictionary::Dictionary;
    use crate::keypad::Language;

    #[test]
    fn each_engine_pays_by_its_own_rule() {
        let layout = Language::English.layout();
        let words = [("home", 9), ("good", 5), ("sunshine", 7), ("the", 20)];
        let dictionary = Dictionary::from_words(layout.clone(), words);
        let mut engines: [Box<dyn Engine>; 3] = [
            Box::new(T9::new(dictionary.clone())),
            Box::new(T2005::new(dictionary.clone())),
            Box::new(Smart::new(dictionary)),
        ];
        // Presses and wrong first choices, for T9, T2005 and Smart.
        let cases = [
            ("The", [(4, 0), (1, 0), (2, 0)]),
            ("sunshine", [(9, 0), (1, 0), (2, 0)]),
            ("good", [(6, 1), (5, 0), (3, 1)]),
            ("hello", [(15, 1); 3]),
        ];
        for (word, expected) in cases {
            let found = engines.each_mut().map(|engine| {
                let effort = Effort::predicted(engine.as_mut(), &layout, word).unwrap();
                (effort.presses, effort.wrong)
            });
            assert_eq!(found, expected, "{word}");
        }
    }

    #[test]
    fn only_words_on_the_layout_have_a_cost() {
        let layout = Language::English.layout();
        assert_eq!(Effort::spelled(&layout, "don't").map(|effort| effort.characters), Some(5));
        assert_eq!(Effort::spelled(&layout, "mp3"), None);
        assert_eq!(Effort::spelled(&layout, "-"), None);
    }
}
