//! What the user's learned counts say about the next word.

use std::sync::OnceLock;

use crate::dictionary::{ContextKeys, Followers, Learned, keep_least};
use crate::keypad::{Key, Layout, is_joiner};

/// The dictionary's weights count as much as this many of the user's own words.
const WEIGHT_EVIDENCE: f64 = 3000.0;
/// How fully a word that the user uses more than others do is raised, from 0 to 1.
const ADAPTATION: f64 = 0.7;

/// How many uses of a context it takes to outweigh what was expected there: some in any case, and
/// more for each different word that has followed it. After `the`, a word seen once says little.
#[derive(Clone, Copy)]
pub(super) struct Smoothing {
    base: f64,
    per_follower: f64,
}

impl Smoothing {
    pub(super) const USUAL: Smoothing = Smoothing { base: 10.0, per_follower: 12.0 };
    /// For a sentence with no tables to read it, where the counts are all that ties words together.
    pub(super) const SLIGHT: Smoothing = Smoothing { base: 0.0, per_follower: 1.0 };
}

/// The most followers of a context that are kept at hand for suggestions.
const MAX_MOST_USED: usize = 48;

/// The counts for one place in a sentence.
#[derive(Clone)]
pub(super) struct UserCounts {
    /// For the last word, then for the last two.
    contexts: Vec<ContextCounts>,
    total_weight: f64,
}

#[derive(Clone)]
struct ContextCounts {
    followers: Followers,
    weight: f64,
    smoothing: f64,
    /// Heaviest first. Only a suggestion needs them.
    most_used: OnceLock<Vec<String>>,
}

impl UserCounts {
    pub(super) fn new(learned: &Learned, before: &[String], smoothing: Smoothing) -> UserCounts {
        let context = |lead: &str| {
            let (mut weight, mut total) = (0.0, smoothing.base);
            let followers = learned.followers(lead);
            for (_, uses) in learned.words_among(&followers) {
                (weight, total) = (weight + f64::from(uses), total + smoothing.per_follower);
            }
            ContextCounts { followers, weight, smoothing: total, most_used: OnceLock::new() }
        };
        let contexts = ContextKeys::of(before).iter().map(context).collect();
        UserCounts { contexts, total_weight: learned.total_weight().into() }
    }

    /// Corrects the probability that was `expected` here of a word whose `usual` share is known.
    pub(super) fn adjust(&self, learned: &Learned, word: &str, usual: f64, expected: f64) -> f64 {
        let uses = f64::from(learned.weight(word));
        let own = (uses + WEIGHT_EVIDENCE * usual) / (self.total_weight + WEIGHT_EVIDENCE);
        let mut odds = match usual {
            0.0 => own,
            _ => expected * (own / usual).max(1.0).powf(ADAPTATION),
        };
        for context in self.contexts.iter().filter(|context| context.weight > 0.0) {
            let uses = f64::from(learned.weight_among(&context.followers, word));
            odds = (uses + context.smoothing * odds) / (context.weight + context.smoothing);
        }
        odds
    }

    pub(super) fn chosen_since(&self, learned: &Learned, word: &str) -> Option<u32> {
        learned.chosen_since(&self.contexts.last()?.followers, word)
    }

    /// Spellings that start with the keys: up to `count` for each context, and for none.
    pub(super) fn most_used<'a>(
        &'a self,
        learned: &'a Learned,
        layout: &Layout,
        keys: &[Key],
        count: usize,
    ) -> Vec<&'a str> {
        let has_keys = |word: &str, keys: &[Key]| {
            let mut own_keys = word.chars().filter(|&c| !is_joiner(c)).map(|c| layout.key_for(c));
            keys.iter().all(|&key| own_keys.next() == Some(Some(key)))
        };
        let fits = |word: &str| has_keys(word, keys);
        let mut words = Vec::new();
        for ContextCounts { followers, most_used, .. } in &self.contexts {
            let most_used = most_used.get_or_init(|| {
                heaviest(learned.words_among(followers), MAX_MOST_USED).map(str::to_owned).collect()
            });
            words
                .extend(most_used.iter().map(String::as_str).filter(|word| fits(word)).take(count));
        }
        // Before the second key too many words fit for this to be quick, or worth it.
        let mut anywhere = Vec::new();
        if let [first, second, ref rest @ ..] = *keys {
            let fits = |end: &str| has_keys(end, rest);
            for first in
                layout.letters_on(first).iter().flat_map(|&c| c.to_uppercase().take(1).chain([c]))
            {
                for &second in layout.letters_on(second) {
                    let start = String::from_iter([first, second]);
                    anywhere.extend(learned.words_from(&start, &fits));
                }
            }
        }
        words.extend(heaviest(anywhere.into_iter(), count));
        words
    }
}

fn heaviest<'a>(
    words: impl Iterator<Item = (&'a str, f32)>,
    count: usize,
) -> impl Iterator<Item = &'a str> {
    let mut best = Vec::new();
    // The bits of positive floats are in the same order as their values.
    words.for_each(|(word, uses)| keep_least(&mut best, (!uses.to_bits(), word), count));
    best.into_iter().map(|(_, word)| word)
}
