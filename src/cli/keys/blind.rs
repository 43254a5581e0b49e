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
    /// The end of the settled text, as it came out.
    settled: String,
    /// The words after it, which Smart may still revise.
    window: Vec<Slot>,
    pub(super) results: Results,
}

impl BlindTypist {
    pub(super) fn new(slip_percent: u32) -> BlindTypist {
        let (settled, window, results) = Default::default();
        let random = fastrand::Rng::with_seed(SEED);
        BlindTypist { slip_percent, random, settled, window, results }
    }

    /// Types a sentence, and leaves the engine with no keys pending.
    pub(super) fn type_sentence(&mut self, smart: &mut Smart, layout: &Layout, words: &[&str]) {
        let (mut typed, mut finals) = (Vec::new(), Vec::new());
        for word in words {
            let meant = layout.keys_of(word).unwrap_or_default();
            let keys: Vec<_> = meant.iter().map(|&key| self.aim_at(key)).collect();
            typed.push((word, keys != meant, self.enter(smart, layout, keys)));
            finals.extend(self.settle_all_but(UNSETTLED_WORDS));
        }
        self.revise(smart, layout, true);
        finals.extend(self.settle_all_but(0));
        if !finals.is_empty() {
            self.settled = [last_bytes(self.settled.trim_end(), MAX_CONTEXT_BYTES), ". "].concat();
        }

        let (mut finals, results) = (finals.iter(), &mut self.results);
        for (word, has_slip, first) in typed {
            let is_right = |text: &String| layout.folded(text) == layout.folded(word);
            let was_right = first.as_ref().is_some_and(is_right);
            let ends_right = first.and_then(|_| finals.next()).is_some_and(is_right);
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

    /// Returns the word as it was first entered, or `None` if the keys gave nothing.
    fn enter(&mut self, smart: &mut Smart, layout: &Layout, keys: Vec<Key>) -> Option<String> {
        let mut before = last_bytes(&self.settled, MAX_CONTEXT_BYTES).to_owned();
        self.window.iter().for_each(|slot| before.extend([&slot.word, " "]));
        smart.set_context(&before);
        smart.set_pending(&keys);
        let Outcome::Entered(word) = smart.press(Key::SPACE) else { return None };
        let word = cased_after(layout, &before, &word);
        self.window.push(Slot { keys, word: word.clone(), after: " ".into(), is_fixed: false });
        self.revise(smart, layout, false);
        Some(word)
    }

    fn revise(&mut self, smart: &Smart, layout: &Layout, has_ended: bool) {
        for revision in smart.revise(&self.settled, &self.window, has_ended) {
            let earlier = self.window[..revision.position].last();
            let before = earlier.map_or(&self.settled, |slot| &slot.word);
            self.window[revision.position].word = cased_after(layout, before, &revision.word);
        }
    }

    /// Returns the words that settle.
    fn settle_all_but(&mut self, kept: usize) -> Vec<String> {
        let slots = self.window.drain(..self.window.len().saturating_sub(kept));
        slots.map(|slot| slot.word).inspect(|word| self.settled.extend([word, " "])).collect()
    }
}
