//! How often and how lately the user entered each word, alone and after others.

use std::collections::HashSet;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::tallies::{DECIDING_USES, HALF_LIFE, Tallies, Tally};

/// The most single words that are kept.
const MAX_WORDS: usize = 8_000;
/// The most pairs and triples that are kept.
const MAX_PHRASES: usize = 16_000;

/// Stands for the start of a sentence among the words before.
const SENTENCE_START: &str = "^";

/// Counts of words, pairs and triples. Time is the number of words entered, never the clock.
///
/// As JSON: `{"entered": 2, "words": {"you": {"uses": 1, "last": [2]}, …},
/// "phrases": {"see > you": …, "^ see > you": …}}`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Learned {
    entered: u32,
    words: Tallies,
    phrases: Tallies,
}

/// Where the phrases with one context lie, until the counts change.
#[derive(Clone)]
pub(crate) struct Followers {
    rows: Range<usize>,
    word_start: usize,
}

/// Key prefixes for bigram and trigram counts, such as `at > `.
pub(crate) struct ContextKeys(Vec<String>);

impl ContextKeys {
    /// `before` is the last two words of the sentence in lower case, or all if it has fewer.
    pub(crate) fn of(before: &[String]) -> ContextKeys {
        ContextKeys(match before {
            [] => vec![format!("{SENTENCE_START} > ")],
            [last] => vec![format!("{last} > "), format!("{SENTENCE_START} {last} > ")],
            [.., earlier, last] => vec![format!("{last} > "), format!("{earlier} {last} > ")],
        })
    }

    /// The bigram's first.
    pub(crate) fn iter(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }
}

impl Learned {
    pub(crate) fn is_empty(&self) -> bool {
        self.words.0.is_empty() && self.phrases.0.is_empty()
    }

    /// Counts one use of a spelling after the words `before`: see [`ContextKeys::of`].
    pub(crate) fn add(&mut self, before: &[String], word: &str) {
        self.entered = self.entered.saturating_add(1);
        self.words.add(word, self.entered, MAX_WORDS);
        for context in ContextKeys::of(before).iter() {
            self.phrases.add(&[context, word].concat(), self.entered, MAX_PHRASES);
        }
    }

    /// Undoes [`Learned::add`].
    pub(crate) fn take_back(&mut self, before: &[String], word: &str) {
        for context in ContextKeys::of(before).iter() {
            self.phrases.take_back(&[context, word].concat());
        }
        if self.words.take_back(word) == Some(self.entered) {
            self.entered = self.entered.saturating_sub(1);
        }
    }

    /// Drops every count that names one of the words, in any case and in any position. It goes
    /// through all the counts once, however many words there are.
    pub(crate) fn forget<'a>(&mut self, words: impl IntoIterator<Item = &'a str>) {
        let small = |word: &str| word.chars().flat_map(char::to_lowercase).collect::<String>();
        let words: HashSet<_> = words.into_iter().map(small).collect();
        let is_word = |part: &str| words.contains(&small(part));
        for tallies in [&mut self.words, &mut self.phrases] {
            // A word may hold spaces, and is then the whole name or the part after its context.
            tallies.0.retain(|(name, _)| {
                let after_context = name.split_once(" > ").map(|(_, word)| word);
                !name.split(' ').chain([name.as_str()]).chain(after_context).any(is_word)
            });
        }
    }

    /// What all the words entered so far weigh together.
    pub(crate) fn total_weight(&self) -> f32 {
        HALF_LIFE * (self.entered as f32 / HALF_LIFE).ln_1p()
    }

    /// A spelling's uses, the older ones counting less.
    pub(crate) fn weight(&self, word: &str) -> f32 {
        self.words.get(word).map_or(0.0, |tally| tally.weight(self.entered))
    }

    pub(crate) fn weight_after(&self, context: &str, word: &str) -> f32 {
        self.weight_among(&self.followers(context), word)
    }

    pub(crate) fn weight_among(&self, followers: &Followers, word: &str) -> f32 {
        self.follower(followers, word).map_or(0.0, |tally| tally.weight(self.entered))
    }

    /// The time of the fifth last use of a word among some followers, if it has had five. Of two
    /// words, the one that was lately chosen more often has the later time.
    pub(crate) fn chosen_since(&self, followers: &Followers, word: &str) -> Option<u32> {
        self.follower(followers, word)?.times().nth(DECIDING_USES - 1)
    }

    /// The spellings that start with these letters and whose rest passes a test, with their weights.
    pub(crate) fn words_from(
        &self,
        start: &str,
        fits: &dyn Fn(&str) -> bool,
    ) -> impl Iterator<Item = (&str, f32)> {
        let (words, skipped) = (self.words.0[self.words.starting_with(start)].iter(), start.len());
        let words = words.filter(move |word| fits(&word.0[skipped..]));
        words.map(|(word, tally)| (word.as_str(), tally.weight(self.entered)))
    }

    pub(crate) fn followers(&self, context: &str) -> Followers {
        Followers { rows: self.phrases.starting_with(context), word_start: context.len() }
    }

    /// The spellings that followed a context, with their weights there.
    pub(crate) fn words_among(&self, followers: &Followers) -> impl Iterator<Item = (&str, f32)> {
        let phrases = self.phrases.0[followers.rows.clone()].iter();
        phrases.map(|(name, tally)| (&name[followers.word_start..], tally.weight(self.entered)))
    }

    fn follower(&self, Followers { rows, word_start }: &Followers, word: &str) -> Option<&Tally> {
        let phrases = &self.phrases.0[rows.clone()];
        let at = phrases
            .binary_search_by(|(name, _)| name.as_bytes()[*word_start..].cmp(word.as_bytes()));
        at.ok().map(|at| &phrases[at].1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn learn(learned: &mut Learned, sentence: &str) {
        let words: Vec<String> = sentence.split(' ').map(str::to_lowercase).collect();
        for (position, word) in sentence.split(' ').enumerate() {
            learned.add(&words[..position], word);
        }
    }

    #[test]
    fn json_is_readable_and_reads_back() {
        let mut learned = Learned::default();
        learn(&mut learned, "see Bill");
        let json = serde_json::to_string(&learned).unwrap();
        let expected = r#"{"entered":2,
            "words":{"Bill":{"uses":1,"last":[2]},"see":{"uses":1,"last":[1]}},
            "phrases":{"^ > see":{"uses":1,"last":[1]},
            "^ see > Bill":{"uses":1,"last":[2]},"see > Bill":{"uses":1,"last":[2]}}}"#;
        assert_eq!(json, expected.lines().map(str::trim).collect::<String>());
        assert_eq!(serde_json::from_str::<Learned>(&json).unwrap(), learned);
    }

    #[test]
    fn a_file_may_list_its_counts_in_any_order() {
        let json = r#"{"entered":2,"words":{"z":{"uses":1,"last":[2]},"a":{"uses":1,"last":[2]}}}"#;
        let learned: Learned = serde_json::from_str(json).unwrap();
        assert_eq!([learned.weight("a"), learned.weight("z")], [1.0; 2]);
    }

    #[test]
    fn taking_a_use_back_leaves_no_trace() {
        let mut learned = Learned::default();
        for _ in 0..=DECIDING_USES {
            let earlier = learned.clone();
            learned.add(&["at".into()], "home");
            learned.take_back(&["at".into()], "home");
            assert_eq!(learned, earlier);
            learn(&mut learned, "at home");
        }
    }

    #[test]
    fn forgetting_removes_the_word_from_every_position() {
        let mut learned = Learned::default();
        learn(&mut learned, "ask Bill about billing");
        learned.forget(["BILL"]);
        let counts = learned.words.0.iter().chain(&learned.phrases.0);
        let names: Vec<_> = counts.map(|(name, _)| name.as_str()).collect();
        assert_eq!(names, ["about", "ask", "billing", "^ > ask", "about > billing"]);
    }

    #[test]
    fn forgetting_removes_an_entry_with_spaces() {
        let mut learned = Learned::default();
        learned.add(&["at".into()], "12 Elm Street");
        learned.forget(["12 elm street"]);
        assert!(learned.is_empty());
    }

    #[test]
    fn a_flood_of_new_words_keeps_the_bound_and_the_habits() {
        let mut learned = Learned::default();
        for number in 0..20_000 {
            let sentence = if number % 500 == 0 { "w5 home".into() } else { format!("w{number}") };
            learn(&mut learned, &sentence);
        }
        assert_eq!((learned.words.0.len(), learned.phrases.0.len()), (MAX_WORDS, MAX_PHRASES));
        assert!(learned.phrases.0.iter().map(|(name, _)| name).is_sorted());
        assert!(learned.weight("home") > 20.0);
        assert!(learned.chosen_since(&learned.followers("w5 > "), "home").is_some());
    }

    #[test]
    fn old_uses_count_less() {
        let mut learned = Learned::default();
        learn(&mut learned, "home");
        learned.entered += HALF_LIFE as u32;
        assert_eq!(learned.weight("home"), 0.5);
    }
}
