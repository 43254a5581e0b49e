//! Draws the phrases of the lessons, in any language.

use std::ops::Range;

use fastrand::Rng;

use crate::dictionary::Dictionary;
use crate::engine::{Engine, Smart, T9, T2005, WordOdds};
use crate::keypad::{Case, Key, is_letter};
use crate::phone::Mode;

/// Lines of a language's code, a tab and a sentence.
const SENTENCES: &str = include_str!("../../assets/practice/sentences.txt");
/// The starts of coarse words, which are common in speech but have no place in a drill.
const AVOIDED: &str = include_str!("../../assets/practice/avoided.txt");

/// Drills draw on this many of the heaviest words. Words that need `*` are rarer.
const COMMON_WORDS: usize = 250;
const KNOWN_WORDS: usize = 1500;
const MAX_STARS: usize = 3;

const WORDS_A_PHRASE: usize = 6;
/// The length of a sentence from the model, and the likely words that each is drawn from.
const MODELLED_WORDS: Range<usize> = 4..9;
const FOLLOWERS: usize = 12;
const LETTERS_A_GROUP: usize = 3;

/// Each choice is the best of this many for the slow keys.
const DRAWS: usize = 3;

pub(super) struct PhraseMaker<'a> {
    pub(super) dictionary: &'a Dictionary,
    pub(super) random: &'a mut Rng,
    /// The keys that drills favour.
    pub(super) slow_keys: Vec<Key>,
}

impl PhraseMaker<'_> {
    /// Groups of letters from the first `key_count` keys. No two groups have the same keys, so in
    /// a dictionary of them each letter takes one press.
    pub(super) fn letter_groups(&mut self, key_count: usize) -> Vec<String> {
        let layout = self.dictionary.layout();
        let keys = Key::LETTERS.into_iter().filter(|&key| !layout.letters_on(key).is_empty());
        let letters = keys.take(key_count).flat_map(|key| layout.letters_on(key));
        let letters: Vec<_> = letters.map(char::to_string).collect();
        let mut groups: Vec<String> = Vec::new();
        for _ in 0..4 * WORDS_A_PHRASE {
            let group: String = (0..LETTERS_A_GROUP).filter_map(|_| self.pick(&letters)).collect();
            if groups.iter().all(|other| layout.keys_of(other) != layout.keys_of(&group)) {
                groups.push(group);
            }
        }
        groups.truncate(WORDS_A_PHRASE);
        groups
    }

    /// Common words that the mode shows first. With `stars`, every other one needs `*`.
    pub(super) fn words(&mut self, mode: Mode, stars: bool) -> String {
        let mut engine: Box<dyn Engine> = match mode {
            Mode::T2005 => Box::new(T2005::new(self.dictionary.clone())),
            _ => Box::new(T9::new(self.dictionary.clone())),
        };
        let known = self.plain_words(if stars { KNOWN_WORDS } else { COMMON_WORDS });
        let (mut first, mut starred) = (Vec::new(), Vec::new());
        for word in &known {
            engine.set_pending(&self.dictionary.layout().keys_of(word).unwrap_or_default());
            match engine.candidates(0..MAX_STARS + 1).iter().position(|c| c.text == *word) {
                Some(0) if first.len() < COMMON_WORDS => first.push(word.clone()),
                Some(1..) if stars => starred.push(word.clone()),
                _ => {}
            }
        }
        let mut words: Vec<&str> = Vec::new();
        for position in 0..WORDS_A_PHRASE {
            let pools = if position % 2 == 0 { [&starred, &first] } else { [&first, &starred] };
            let pool = pools.into_iter().find(|pool| !pool.is_empty()).unwrap_or(&known);
            let picks: Vec<_> = (0..DRAWS).filter_map(|_| self.pick(pool)).collect();
            words.extend(picks.iter().find(|word| !words.contains(word)).or(picks.first()));
        }
        words.join(" ")
    }

    /// A written sentence of at most `longest` characters whose words the dictionary knows, or
    /// else one from the language's model.
    pub(super) fn sentence(&mut self, longest: usize, recent: &[String]) -> String {
        let is_known = |word: &str| self.dictionary.spellings(word).next().is_some();
        let is_usable = |sentence: &&str| {
            let words = sentence.split(|c| !is_letter(c) && c != '\'');
            sentence.chars().count() <= longest
                && !recent.iter().any(|other| other == sentence)
                && words.filter(|word| !word.is_empty()).all(is_known)
        };
        let code = format!("{}\t", self.dictionary.layout().name());
        let written = SENTENCES.lines().filter_map(|line| line.strip_prefix(&code));
        let mut sentences: Vec<_> = written.filter(is_usable).map(str::to_owned).collect();
        if sentences.is_empty() {
            sentences.resize_with(DRAWS, || self.modelled_sentence(longest));
        }
        self.pick(&sentences).unwrap_or_default().to_owned()
    }

    /// Draws words from those that Smart expects next, and stops where a sentence is likeliest to.
    fn modelled_sentence(&mut self, longest: usize) -> String {
        let mut smart = Smart::new(self.dictionary.clone());
        let known = self.plain_words(COMMON_WORDS);
        let mut words: Vec<String> = Vec::new();
        // The best place to stop so far: how likely an end is there, and the number of words.
        let mut ending = (0.0, 0);
        while words.len() < MODELLED_WORDS.end {
            smart.set_context(&(words.join(" ") + " "));
            if words.len() <= MODELLED_WORDS.start || smart.odds_of_ending() >= ending.0 {
                ending = (smart.odds_of_ending(), words.len());
            }
            let mut offers = smart.odds_of_candidates(FOLLOWERS);
            offers.retain(|offer| is_fit(&offer.text) && !words.contains(&offer.text));
            // A word counts for more the more the context raises it, or little words would win.
            let worth = |offer: &WordOdds| {
                offer.in_context * (offer.in_context / offer.usual.max(1e-9)).sqrt()
            };
            let mut left = self.random.f64() * offers.iter().map(worth).sum::<f64>();
            let drawn = offers.iter().find(|offer| {
                left -= worth(offer);
                left <= 0.0
            });
            let word = drawn.map(|offer| offer.text.as_str()).or_else(|| self.pick(&known));
            let length = words.iter().map(|word| word.chars().count() + 1).sum::<usize>();
            match word.filter(|word| length == 0 || length + word.chars().count() < longest) {
                Some(word) => words.push(word.to_owned()),
                None => break,
            }
        }
        words.truncate(ending.1);
        if let Some(first) = words.first_mut() {
            *first = self.dictionary.layout().cased(Case::Title, first);
        }
        words.join(" ") + if words.is_empty() { "" } else { "." }
    }

    /// Of the heaviest words, those of lower-case letters alone, or all if there are none.
    fn plain_words(&self, count: usize) -> Vec<String> {
        let (dictionary, layout) = (self.dictionary, self.dictionary.layout());
        let ids = dictionary.heaviest(dictionary.root()).take(count);
        let words = ids.filter(|&id| !dictionary.is_blocked(id)).map(|id| dictionary.text(id));
        let is_listed =
            |c| layout.key_for(c).is_some_and(|key| layout.letters_on(key).contains(&c));
        let (plain, others): (Vec<_>, Vec<_>) = words
            .filter(|word| is_fit(word))
            .partition(|word| word.chars().count() > 1 && word.chars().all(is_listed));
        if plain.is_empty() { others } else { plain }
    }

    fn pick<'t>(&mut self, texts: &'t [String]) -> Option<&'t str> {
        let layout = self.dictionary.layout();
        let slow_share = |text: &str| {
            let keys = text.chars().filter_map(|c| layout.key_for(c));
            100 * keys.filter(|key| self.slow_keys.contains(key)).count()
                / text.chars().count().max(1)
        };
        let drawn = (0..DRAWS).filter_map(|_| self.random.choice(texts));
        drawn.map(String::as_str).max_by_key(|text| slow_share(text))
    }
}

fn is_fit(word: &str) -> bool {
    let word = word.to_lowercase();
    !word.ends_with('\'') && !AVOIDED.split_whitespace().any(|start| word.starts_with(start))
}
