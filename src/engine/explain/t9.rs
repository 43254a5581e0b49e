//! T9's side: the competing prefixes, and the sum behind each.

use std::cmp::Reverse;

use super::lists::{MAX_LISTED, listed};
use crate::dictionary::{Dictionary, ExactWeight};
use crate::input::{grouped, plural};
use crate::keypad::Key;

/// Of many prefixes that tie, this many are named.
const MAX_NAMED: usize = 3;

/// The prefixes that some keys spell.
#[derive(Clone, Debug, Default)]
pub(crate) struct PrefixSums {
    /// The first few. The one that T9 shows leads in either order.
    pub(crate) prefixes: Vec<PrefixSum>,
    pub(crate) prefix_count: usize,
    /// The weight of all words that start with the keys, in the unit of [`ExactWeight::units`].
    pub(crate) total: u128,
    /// The first few other prefixes that weigh as much as the one shown.
    pub(crate) tied: Vec<String>,
    tied_count: usize,
    runner_up: Option<(String, ExactWeight)>,
}

/// One prefix and the words that start with it.
#[derive(Clone, Debug)]
pub(crate) struct PrefixSum {
    pub(crate) text: String,
    pub(crate) weight: ExactWeight,
    /// The first few, heaviest first.
    pub(crate) words: Vec<(String, ExactWeight)>,
    pub(crate) word_count: usize,
}

impl PrefixSums {
    /// In the order of T9's candidates, in which whole words come before other prefixes.
    pub(crate) fn of(dictionary: &Dictionary, keys: &[Key]) -> PrefixSums {
        PrefixSums::ordered(dictionary, keys, false)
    }

    pub(crate) fn heaviest_first(dictionary: &Dictionary, keys: &[Key]) -> PrefixSums {
        PrefixSums::ordered(dictionary, keys, true)
    }

    fn ordered(dictionary: &Dictionary, keys: &[Key], by_weight: bool) -> PrefixSums {
        let place = dictionary.place(keys);
        let candidates = dictionary.prefixes(place);
        let letters = |word| dictionary.start_of(word, keys.len());
        // T9 offers `well` and `we'll` one after the other, but weighs them as one prefix.
        let all: Vec<_> = (0..candidates.len()).filter_map(|at| candidates.get(at)).collect();
        let mut groups: Vec<_> = all
            .chunk_by(|a, b| letters(a.word) == letters(b.word))
            .map(|same| (same[0], same.iter().map(|prefix| prefix.weight).sum::<u128>()))
            .collect();
        if by_weight {
            groups.sort_by_key(|&(_, weight)| Reverse(weight));
        }
        let Some((&(_, heaviest), others)) = groups.split_first() else {
            return PrefixSums::default();
        };

        let starts: Vec<_> = groups.iter().take(MAX_LISTED).map(|(p, _)| letters(p.word)).collect();
        let term = |id| (dictionary.text(id), dictionary.amount(dictionary.weight(id)));
        let prefixes = groups.iter().zip(dictionary.terms(place, &starts));
        let prefixes = prefixes.map(|(&(prefix, weight), terms)| PrefixSum {
            text: candidates.text(prefix),
            weight: dictionary.amount(weight),
            words: terms.heaviest.into_iter().take(MAX_LISTED).map(term).collect(),
            word_count: terms.count,
        });
        let mut tied: Vec<_> = others.iter().filter(|(_, weight)| *weight == heaviest).collect();
        tied.sort_by_key(|(prefix, _)| letters(prefix.word));
        let runner_up = others.iter().rev().max_by_key(|(_, weight)| weight);
        PrefixSums {
            prefixes: prefixes.collect(),
            prefix_count: groups.len(),
            total: dictionary.total_weight(place),
            tied: tied
                .iter()
                .take(MAX_LISTED)
                .map(|(prefix, _)| candidates.text(*prefix))
                .collect(),
            tied_count: tied.len(),
            runner_up: runner_up
                .map(|&(p, weight)| (candidates.text(p), dictionary.amount(weight))),
        }
    }

    /// Why T9 shows what it shows, as a sentence.
    pub(crate) fn reason(&self) -> String {
        let Some(PrefixSum { text, weight, .. }) = self.prefixes.first() else {
            return "No word starts with these keys, so T9 shows MANUALLY.".into();
        };
        let mut rivals: Vec<_> = self.tied.iter().take(MAX_NAMED).map(quoted).collect();
        if self.tied_count > rivals.len() {
            rivals.push(plural(self.tied_count - rivals.len(), "other"));
        }
        let text = quoted(text);
        match &self.runner_up {
            None => format!("{text} is the only prefix that these keys spell."),
            Some(_) if !rivals.is_empty() => format!(
                "{text} ties with {} at {}, and wins by coming first in the alphabet.",
                listed(&rivals),
                short(*weight)
            ),
            Some((second, lighter)) => {
                // Rounding must not make a narrow lead look like a tie.
                let is_close = short(*weight) == short(*lighter);
                let [weight, lighter] =
                    [*weight, *lighter].map(|w| if is_close { w.to_string() } else { short(w) });
                format!("{text} is heaviest: {weight} against {lighter} for {}.", quoted(second))
            }
        }
    }
}

impl PrefixSum {
    /// The weight for a narrow column.
    pub(crate) fn short_weight(&self) -> String {
        short(self.weight)
    }

    /// `hello 4 + hell 3`, with at most this many terms and then `and 212 more`.
    pub(crate) fn spelled_out(&self, terms: usize) -> String {
        let words = &self.words[..terms.min(self.words.len())];
        let sum: Vec<_> =
            words.iter().map(|(word, weight)| format!("{word} {}", short(*weight))).collect();
        match self.word_count.saturating_sub(words.len()) {
            0 => sum.join(" + "),
            more if words.is_empty() => plural(more, "word"),
            more => format!("{} and {} more", sum.join(" + "), grouped(more)),
        }
    }
}

/// A weight as the file wrote it, or to three digits if it is too long to take in.
pub(crate) fn short(amount: ExactWeight) -> String {
    const MAX_EXACT_DIGITS: usize = 5;
    let exact = amount.to_string();
    let Some(value) = exact.parse::<f64>().ok().filter(|_| exact.len() > MAX_EXACT_DIGITS) else {
        return exact;
    };
    let scales = [(1e12, "T"), (1e9, "G"), (1e6, "M"), (1e3, "k"), (1.0, ""), (1e-3, "")];
    match scales.into_iter().find(|&(scale, _)| (scale..scale * 1e3).contains(&value)) {
        Some((scale, suffix)) => {
            let value = value / scale.max(1.0);
            let decimals = (2.0 - value.log10().floor()) as usize;
            format!("{value:.decimals$}{suffix}")
        }
        None => format!("{value:.2e}"),
    }
}

fn quoted(text: impl AsRef<str>) -> String {
    format!("\"{}\"", text.as_ref())
}
