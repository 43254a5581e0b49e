//! A typist who never looks: each word's keys and `1`, and a full stop after the sentence.

use crate::engine::{
    Engine, MAX_CONTEXT_BYTES, Outcome, Slot, Smart, UNSETTLED_WORDS, are_neighbours, cased_after,
};
use crate::keypad::{Key, Layout, last_bytes};

/// The same slips fall on the same text in every run.
const SEED: u64 = 9;

/// What became of the words. Case makes no difference.
#[derive(Default)]
pub(super) struct Results {
    pub(super) wrong_at_first: usize,
    pub(super) wrong_at_end: usize,
    pub(super) put_right: usize,
    pub(super) turned_wrong: usize,
    pub(super) with_slip: usize,
    pub(super) right_despite_slip: usize,
}

pub(super) struct BlindTypist {
    /// How many keys in a hundred are missed for a neighbour.
    slip_percent: u32,
    random: fastrand::Rng,
    /// The end of the earlier sentences, as they came out.
    pub(super) text: String,
    pub(super) results: Results,
}

/// A sentence as the phone holds it while it revises.
struct Sentence<'a> {
    layout: &'a Layout,
    settled: String,
    window: Vec<Slot>,
    /// Every word that was entered, as it now stands.
    words: Vec<String>,
}

impl BlindTypist {
    pub(super) fn new(slip_percent: u32) -> BlindTypist {
        let random = fastrand::Rng::with_seed(SEED);
        BlindTypist { slip_percent, random, text: String::new(), results: Results::default() }
    }

    /// Types a sentence, and leaves the engine with no keys pending.
    pub(super) fn type_sentence(&mut self, smart: &mut Smart, layout: &Layout, words: &[&str]) {
        let settled = self.text.clone();
        let mut sentence = Sentence { layout, settled, window: Vec::new(), words: Vec::new() };
        let mut typed = Vec::new();
        for word in words {
            let meant = layout.keys_of(word).unwrap_or_default();
            let keys: Vec<_> = meant.iter().map(|&key| self.aim_at(key)).collect();
            typed.push((word, keys != meant, sentence.enter(smart, keys)));
        }
        sentence.revise(smart, true);
        if !sentence.words.is_empty() {
            self.text = [last_bytes(sentence.text().trim_end(), MAX_CONTEXT_BYTES), ". "].concat();
        }

        let mut finals = sentence.words.iter();
        for (word, has_slip, first) in typed {
            let is_right = |text: &String| layout.folded(text) == layout.folded(word);
            let was_right = first.as_ref().is_some_and(is_right);
            let ends_right = first.and_then(|_| finals.next()).is_some_and(is_right);
            let results = &mut self.results;
            results.wrong_at_first += usize::from(!was_right);
            results.wrong_at_end += usize::from(!ends_right);
            results.put_right += usize::from(!was_right && ends_right);
            results.turned_wrong += usize::from(was_right && !ends_right);
            results.with_slip += usize::from(has_slip);
            results.right_despite_slip += usize::from(has_slip && ends_right);
        }
    }

    fn aim_at(&mut self, key: Key) -> Key {
        if self.random.u32(0..100) >= self.slip_percent {
            return key;
        }
        let near: Vec<_> = Key::LETTERS.into_iter().filter(|&k| are_neighbours(k, key)).collect();
        near.get(self.random.u32(0..near.len().max(1) as u32) as usize).copied().unwrap_or(key)
    }
}

impl Sentence<'_> {
    /// Returns the word as it was first entered, or `None` if the keys gave nothing.
    fn enter(&mut self, smart: &mut Smart, keys: Vec<Key>) -> Option<String> {
        let before = self.text();
        smart.set_context(&before);
        smart.set_pending(&keys);
        let Outcome::Entered(word) = smart.press(Key::SPACE) else { return None };
        let word = cased_after(self.layout, &before, &word);
        self.words.push(word.clone());
        self.window.push(Slot { keys, word: word.clone(), after: " ".into(), is_fixed: false });
        self.revise(smart, false);
        if self.window.len() > UNSETTLED_WORDS {
            self.settled.extend([&self.window.remove(0).word, " "]);
        }
        Some(word)
    }

    fn text(&self) -> String {
        let unsettled = self.window.iter().flat_map(|slot| [&slot.word, &slot.after]);
        [&self.settled].into_iter().chain(unsettled).map(String::as_str).collect()
    }

    fn revise(&mut self, smart: &Smart, has_ended: bool) {
        let first = self.words.len() - self.window.len();
        for revision in smart.revise(&self.settled, &self.window, has_ended) {
            let earlier = self.window[..revision.position].last();
            let before = earlier.map_or(&self.settled, |slot| &slot.word);
            let word = cased_after(self.layout, before, &revision.word);
            self.words[first + revision.position].clone_from(&word);
            self.window[revision.position].word = word;
        }
    }
}
