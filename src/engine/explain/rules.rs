//! T9's side: the competing prefixes, and the sum behind each. T2005's side: the words that are
//! left, and what would single each one out.

use std::cmp::Reverse;

use crate::dictionary::{Dictionary, ExactWeight, Place, WordId, keep_least};
use crate::engine::t2005::only_word;
use crate::input::{grouped, plural};
use crate::keypad::Key;

/// No list in an explanation is longer.
pub(super) const MAX_LISTED: usize = 10;
/// A reason names this many of the prefixes that tie, and of the words on the same keys.
const MAX_NAMED_TIES: usize = 3;
const MAX_NAMED_WORDS: usize = 2;

/// The prefixes that some keys spell.
#[derive(Default)]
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
        let letters = |word| dictionary.start_of(word, keys.len());
        // T9 offers `well` and `we'll` one after the other, but weighs them as one prefix.
        let mut groups: Vec<_> = dictionary.prefixes(place).collect();
        groups.dedup_by(|next, first| {
            let is_same = letters(next.word) == letters(first.word);
            first.weight += if is_same { next.weight } else { 0 };
            is_same
        });
        if by_weight {
            groups.sort_by_key(|prefix| Reverse(prefix.weight));
        }
        let Some((leader, others)) = groups.split_first() else { return PrefixSums::default() };

        let text = |&prefix: &_| dictionary.prefix_text(prefix, place);
        let starts: Vec<_> = groups.iter().take(MAX_LISTED).map(|p| letters(p.word)).collect();
        let term = |id| (dictionary.text(id), dictionary.amount(dictionary.weight(id)));
        let sums = groups.iter().zip(dictionary.terms(place, &starts));
        let sums = sums.map(|(prefix, (word_count, heaviest))| PrefixSum {
            text: text(prefix),
            weight: dictionary.amount(prefix.weight),
            words: heaviest.into_iter().take(MAX_LISTED).map(term).collect(),
            word_count,
        });
        let (mut tied, ties) = (Vec::new(), others.iter().filter(|p| p.weight == leader.weight));
        ties.clone().for_each(|p| keep_least(&mut tied, (letters(p.word), text(p)), MAX_LISTED));
        let runner_up = others.iter().rev().max_by_key(|prefix| prefix.weight);
        PrefixSums {
            prefixes: sums.collect(),
            prefix_count: groups.len(),
            total: dictionary.total_weight(place),
            tied: tied.into_iter().map(|(_, text)| text).collect(),
            tied_count: ties.count(),
            runner_up: runner_up.map(|prefix| (text(prefix), dictionary.amount(prefix.weight))),
        }
    }

    /// Why T9 shows what it shows, as a sentence.
    pub(crate) fn reason(&self) -> String {
        let Some(PrefixSum { text, weight, .. }) = self.prefixes.first() else {
            return "No word starts with these keys, so T9 shows MANUALLY.".into();
        };
        match &self.runner_up {
            None => format!("\"{text}\" is the only prefix that these keys spell."),
            Some(_) if self.tied_count > 0 => format!(
                "\"{text}\" ties with {} at {}, and wins by coming first in the alphabet.",
                named(&self.tied, self.tied_count, MAX_NAMED_TIES, |rest| plural(rest, "other")),
                short(*weight)
            ),
            Some((second, lighter)) => {
                // Rounding must not make a narrow lead look like a tie.
                let is_close = short(*weight) == short(*lighter);
                let [weight, lighter] =
                    [*weight, *lighter].map(|w| if is_close { w.to_string() } else { short(w) });
                format!("\"{text}\" is heaviest: {weight} against {lighter} for \"{second}\".")
            }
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

/// The words that start with some keys.
#[derive(Default)]
pub(crate) struct WordsLeft {
    pub(crate) left: usize,
    /// How many were left after each key; the last is `left`.
    pub(crate) narrowing: Vec<usize>,
    /// The first few, in alphabetical order.
    pub(crate) words: Vec<WordLeft>,
    /// The first few words on exactly the keys. `1` would enter the first.
    pub(crate) exact: Vec<String>,
    exact_count: usize,
    /// The number of keys after which T2005, left to itself, has entered a word, and that word.
    pub(crate) completed: Option<(usize, String)>,
}

#[derive(Debug)]
pub(crate) struct WordLeft {
    pub(crate) text: String,
    /// The further presses that enter it: letter keys, and `*` and `1` if it never stands alone.
    pub(crate) needs: String,
}

impl WordsLeft {
    pub(crate) fn of(dictionary: &Dictionary, keys: &[Key]) -> WordsLeft {
        let (mut place, mut narrowing, mut completed) = (dictionary.root(), Vec::new(), None);
        for &key in keys {
            place = dictionary.step(place, key);
            narrowing.push(dictionary.words_left(place));
            completed = completed
                .or_else(|| Some((place.depth(), dictionary.text(only_word(dictionary, place)?))));
        }
        let word_left =
            |id| WordLeft { text: dictionary.text(id), needs: needs(dictionary, place, id) };
        let (first, mut exact) =
            (dictionary.first_words(place), Vec::from_iter(dictionary.exact(place)));
        exact.dedup_by_key(|id| dictionary.start_of(*id, keys.len()));
        WordsLeft {
            left: dictionary.words_left(place),
            narrowing,
            words: first.into_iter().take(MAX_LISTED).map(word_left).collect(),
            exact: exact.iter().take(MAX_LISTED).map(|&id| dictionary.text(id)).collect(),
            exact_count: exact.len(),
            completed,
        }
    }

    /// Why a word completed, or why none can and what `end_key` would do, in a sentence or two.
    pub(crate) fn reason(&self, end_key: &str) -> String {
        let left = plural(self.left, "word");
        let longer = self.left.saturating_sub(self.exact_count);
        match (&self.completed, &self.exact[..]) {
            (Some((keys, word)), _) if *keys == self.narrowing.len() => {
                format!("\"{word}\" is the only word left, so it enters itself.")
            }
            (Some((keys, word)), _) => format!(
                "\"{word}\" was the only word left after {}, and entered itself then.",
                plural(*keys, "key")
            ),
            _ if self.left == 0 => format!("No word starts with these keys. {end_key} drops them."),
            (_, []) if self.left == 1 => {
                "The one word left is a slur, which never enters itself.".into()
            }
            (_, []) => format!(
                "{left} are left, so none enters itself. {end_key} would drop the keys: no word ends here."
            ),
            (_, [word]) if longer == 0 => {
                format!("A slur never enters itself. {end_key} would enter \"{word}\".")
            }
            (_, [word]) => format!(
                "\"{word}\" cannot enter itself: its keys also begin {}. {end_key} would enter it.",
                plural(longer, "longer word")
            ),
            (_, same) => format!(
                "{} share these keys, so none enters itself. {end_key} would enter \"{}\", alphabetically first.",
                named(same, self.exact_count, MAX_NAMED_WORDS, |n| format!("{} more", grouped(n))),
                same[0]
            ),
        }
    }
}

fn needs(dictionary: &Dictionary, mut place: Place, word: WordId) -> String {
    let mut presses = String::new();
    let mut keys = dictionary.keys_of(word).into_iter().skip(place.depth());
    while place.depth() == 0 || only_word(dictionary, place).is_none() {
        let Some(key) = keys.next() else {
            let stars = dictionary.exact(place).position(|id| id == word).unwrap_or(0);
            return format!("{presses}{}{}", "*".repeat(stars), Key::SPACE);
        };
        presses.push(key.to_char());
        place = dictionary.step(place, key);
    }
    presses
}

/// `"a"`, `"a" and "b"` or `"a", "b" and 3 more`: the first few words, and `rest` if there are more.
fn named(words: &[String], count: usize, max: usize, rest: fn(usize) -> String) -> String {
    let mut names: Vec<_> = words.iter().take(max).map(|word| format!("\"{word}\"")).collect();
    names.extend((count > max).then(|| rest(count - max)));
    let last = names.pop().unwrap_or_default();
    if names.is_empty() { last } else { format!("{} and {last}", names.join(", ")) }
}
