//! What Smart does with a scorer's answers.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::{Slot, Smart};
use crate::dictionary::Dictionary;
use crate::engine::explain::SmartOdds;
use crate::engine::scorer::{NextWords, Readings, Scorer};
use crate::engine::{Engine, Outcome};
use crate::keypad::{Key, Language};

/// Expects the word that the text starts with, and hardly any other.
#[derive(Debug, Default)]
struct Echo {
    is_late: AtomicBool,
}

fn first_word(text: &str) -> String {
    text.split([' ', '.']).next().unwrap().to_lowercase()
}

impl Scorer for Echo {
    fn next_words(&self, before: &str) -> Option<Arc<NextWords>> {
        let words = english();
        let id =
            words.find(&first_word(before)).filter(|_| !self.is_late.load(Ordering::SeqCst))?;
        let mut lifts = vec![1e-3; words.all_under(words.root()).count()];
        lifts[id] = words.share(words.weight(id).max(1)).recip() as f32;
        Some(Arc::new(NextWords { words, lifts, likeliest: vec![id] }))
    }

    fn score(&self, readings: &Readings) -> Option<Vec<Vec<f64>>> {
        let of_word =
            |word: &String| if word.trim() == first_word(&readings.before) { 0.9 } else { 1e-9 };
        let scores = readings.words.iter().map(|words| words.iter().map(of_word).collect());
        (!self.is_late.load(Ordering::SeqCst)).then(|| scores.collect())
    }
}

fn english() -> Dictionary {
    Dictionary::builtin(Language::English)
}

fn keys(word: &str) -> Vec<Key> {
    Language::English.layout().keys_of(word).unwrap()
}

fn typing(dictionary: Dictionary, before: &str, letters: &str) -> Smart {
    let mut smart = Smart::new(dictionary);
    smart.set_scorer(Arc::new(Echo::default()));
    smart.set_context(before);
    smart.set_pending(&keys(letters));
    smart
}

fn revisions(smart: &Smart, before: &str, words: [&str; 2]) -> Vec<String> {
    let slot = |word: &str| Slot {
        keys: keys(word),
        word: word.into(),
        after: " ".into(),
        is_fixed: false,
    };
    smart.revise(before, &words.map(slot), false).into_iter().map(|change| change.word).collect()
}

#[test]
fn it_ranks_suggests_and_revises_by_an_earlier_sentence() {
    let smart = typing(english(), "Hood. It is very ", "good");
    assert_eq!(smart.shown().unwrap().text, "hood");
    assert_eq!(SmartOdds::of(&smart).reason(), "The language model lifts \"hood\" over \"good\".");
    assert_eq!(typing(english(), "Walrus. I saw a ", "").suggestion().unwrap(), "walrus");
    assert_eq!(revisions(&smart, "Hood. I like the ", ["good", "now"]), ["hood"]);
}

#[test]
fn a_late_answer_counts_from_the_next_letter_key() {
    let (scorer, mut smart) = (Arc::new(Echo { is_late: true.into() }), Smart::new(english()));
    smart.set_scorer(scorer.clone());
    smart.set_context("Hoods. They are very ");
    smart.set_pending(&keys("good"));
    let seen = |smart: &Smart| (smart.candidates(0..9), smart.suggestion());
    let before = seen(&smart);
    scorer.is_late.store(false, Ordering::SeqCst);
    smart.set_context("Hoods. They are very ");
    smart.learn(|_| ());
    assert_eq!(seen(&smart), before);
    smart.press(keys("s")[0]);
    assert_eq!(smart.press(Key::SPACE), Outcome::Entered("hoods".into()));
}

#[test]
fn hidden_and_blocked_words_stay_away() {
    let hiding = english().with_personal([], ["walrus"]);
    assert_ne!(typing(hiding, "Walrus. I saw a ", "").suggestion().unwrap(), "walrus");
    assert_ne!(typing(english(), "Fag. I saw a ", "").suggestion().unwrap(), "fag");
    assert_ne!(typing(english(), "Fag. I saw a ", "fag").shown().unwrap().text, "fag");
}

#[test]
fn an_own_word_is_not_marked_down_for_being_unknown_to_it() {
    let smart =
        typing(english().with_personal(["hoof", "gnod"], []), "Walrus. I like the ", "gnod");
    assert_eq!(smart.shown().unwrap().text, "gnod");
    assert!(revisions(&smart, "Walrus. I like the ", ["gnod", "now"]).is_empty());
}

#[test]
fn a_word_that_the_writer_keeps_choosing_still_leads() {
    let mut smart = typing(english(), "Hood. It is very ", "good");
    let before = ["is".to_owned(), "very".to_owned()];
    smart.learn(|learned| (0..5).for_each(|_| learned.add(&before, "gone")));
    assert_eq!(smart.shown().unwrap().text, "gone");
    assert!(revisions(&smart, "Hood. It is very ", ["gone", "now"]).is_empty());
}

#[test]
fn it_has_no_say_in_another_language_or_over_a_file_alone() {
    let file = Dictionary::from_words(Language::English.layout(), [("good", 9), ("hood", 1)]);
    assert_eq!(typing(file, "Hood. It is very ", "good").shown().unwrap().text, "good");
    let russian = typing(Dictionary::builtin(Language::Russian), "Hood. Это ", "da");
    assert!(russian.odds().next_words.is_none());
}
