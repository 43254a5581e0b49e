//! Keeps what the network has computed for recent texts, so that it reads only what is new.
//!
//! The texts form a tree of tokens: readings of one sentence share their start. The tree has a
//! fixed size, and what it holds changes only the time that an answer takes.

use std::io;

use rustc_hash::FxHashMap;

use super::math::softmax;
use super::network::{Network, States, Step};

/// The most tokens that are kept, and so the most that one question may hold.
pub(super) const MAX_TOKENS: usize = 1024;
/// More tokens in a pass gain no speed, and take memory.
const MAX_BATCH: usize = 16;

pub(super) struct Prefixes {
    network: Network,
    states: States,
    /// The slot of a token after the text that ends in another slot, or at the start.
    slots: FxHashMap<(Option<usize>, u32), usize>,
    nodes: Vec<Node>,
    free: Vec<usize>,
    /// Counts the calls of [`Prefixes::read`].
    clock: u64,
}

#[derive(Clone, Copy, Default)]
struct Node {
    last_used: u64,
    /// What turns the next token's logit into the logarithm of its probability.
    log_total: Option<f32>,
}

impl Prefixes {
    pub(super) fn new(network: Network) -> io::Result<Prefixes> {
        Ok(Prefixes {
            states: States::new(&network.shape, MAX_TOKENS)?,
            network,
            slots: FxHashMap::default(),
            nodes: vec![Node::default(); MAX_TOKENS],
            free: (0..MAX_TOKENS).rev().collect(),
            clock: 0,
        })
    }

    /// Reads a text with each of some continuations, and gives the slots of each whole. They hold
    /// until the next call. `None` if there are more than [`MAX_TOKENS`] tokens.
    pub(super) fn read(
        &mut self,
        start: &[u32],
        continuations: &[&[u32]],
    ) -> Option<Vec<Vec<usize>>> {
        if start.len() + continuations.iter().map(|tokens| tokens.len()).sum::<usize>() > MAX_TOKENS
        {
            return None;
        }
        self.clock += 1;
        let (mut paths, mut new) = (Vec::new(), Vec::new());
        for continuation in continuations {
            let mut path = Vec::new();
            for &token in start.iter().chain(*continuation) {
                let key = (path.last().copied(), token);
                let slot = self.slots.get(&key).copied().unwrap_or_else(|| {
                    new.push((token, paths.len(), path.len()));
                    self.add(key)
                });
                self.nodes[slot].last_used = self.clock;
                path.push(slot);
            }
            paths.push(path);
        }
        let steps =
            new.into_iter().map(|(token, text, at)| Step { token, path: &paths[text][..=at] });
        for batch in steps.collect::<Vec<_>>().chunks(MAX_BATCH) {
            self.network.pass(batch, &mut self.states);
        }
        Some(paths)
    }

    /// The probability of each token after a slot.
    pub(super) fn next_tokens(&mut self, slot: usize) -> Vec<f32> {
        let mut probabilities = self.network.logits(&[slot], &self.states);
        self.nodes[slot].log_total = Some(softmax(&mut probabilities));
        probabilities
    }

    /// The probability of each of some tokens after its slot.
    pub(super) fn probabilities(&mut self, questions: &[(usize, u32)]) -> Vec<f64> {
        let mut slots: Vec<_> = questions.iter().map(|&(slot, _)| slot).collect();
        slots.retain(|&slot| self.nodes[slot].log_total.is_none());
        slots.sort_unstable();
        slots.dedup();
        for batch in slots.chunks(MAX_BATCH) {
            let mut logits = self.network.logits(batch, &self.states);
            for (&slot, logits) in
                batch.iter().zip(logits.chunks_mut(self.network.shape.vocab_size))
            {
                self.nodes[slot].log_total = Some(softmax(logits));
            }
        }
        let probability = |&(slot, token): &(usize, u32)| {
            let log_total = self.nodes[slot].log_total.unwrap_or_default();
            f64::from(self.network.logit(slot, token, &self.states) - log_total).exp()
        };
        questions.iter().map(probability).collect()
    }

    fn add(&mut self, key: (Option<usize>, u32)) -> usize {
        if self.free.is_empty() {
            // A token is used whenever one after it is, so none outlives the text before it.
            let oldest = self.nodes.iter().map(|node| node.last_used).min();
            let is_oldest = |slot: &mut usize| Some(self.nodes[*slot].last_used) == oldest;
            self.free
                .extend(self.slots.extract_if(|_, slot| is_oldest(slot)).map(|(_, slot)| slot));
        }
        let slot = self.free.pop().unwrap_or_default();
        self.nodes[slot].log_total = None;
        self.slots.insert(key, slot);
        slot
    }
}
