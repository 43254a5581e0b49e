//! The order of the candidates.

use ninekey::{CandidateKind, Dictionary, Engine, Language};

use crate::{english, listed, own, typing};

fn assert_first(dictionary: &Dictionary, phrases: &[&str]) {
    for phrase in phrases {
        let word = phrase.rsplit(' ').next().unwrap();
        let smart = typing(dictionary, phrase.strip_suffix(word).unwrap(), word);
        assert_eq!(listed(&smart)[0], word, "{phrase}");
    }
}

#[test]
fn the_words_before_decide_between_words_on_the_same_keys() {
    let phrases =
        ["go home", "very good", "he has gone", "tell me", "one of", "I think he", "only if"];
    assert_first(&english(), &phrases);
}

#[test]
fn the_word_before_the_last_counts_too() {
    let next = |before| typing(&english(), before, "").suggestion().unwrap();
    assert_eq!([next("I don't "), next("Why don't ")], ["know", "you"]);
}

#[test]
fn russian_words_agree_with_those_before() {
    let phrases = ["я говорю", "честно говоря", "он сделал", "с новым годом", "у нас", "где он"];
    assert_first(&Dictionary::builtin(Language::Russian), &phrases);
}

#[test]
fn a_new_sentence_forgets_the_last() {
    let order = |before| listed(&typing(&english(), before, "home"));
    assert_eq!(order("Let's go. "), order(""));
    assert_ne!(order("Let's go "), order(""));
}

#[test]
fn context_is_read_without_case_or_the_dots_of_yo() {
    let russian = Dictionary::builtin(Language::Russian);
    let offer = |before| typing(&russian, before, "но").candidates(0..5);
    assert_eq!(offer("Он ЕЩЕ "), offer("он ещё "));
}

#[test]
fn whole_words_come_by_weight_and_before_prefixes() {
    let dictionary = own(&[("good", 2), ("home", 5), ("inner", 90)]);
    let candidates = typing(&dictionary, "very ", "good").candidates(0..9);
    let found: Vec<_> = candidates.iter().map(|c| (c.text.as_str(), c.kind, c.share)).collect();
    let expected = [
        ("home", CandidateKind::Word, Some(5.0 / 7.0)),
        ("good", CandidateKind::Word, Some(2.0 / 7.0)),
        ("inne", CandidateKind::Prefix, None),
    ];
    assert_eq!(found, expected);
}

#[test]
fn slurs_come_last_whatever_they_weigh() {
    assert_eq!(listed(&typing(&own(&[("fag", 900), ("ebi", 1)]), "", "fag")), ["ebi", "fag"]);
    let builtin = typing(&english(), "you ", "coon").candidates(0..usize::MAX);
    let last_word = builtin.iter().rfind(|candidate| candidate.kind == CandidateKind::Word);
    assert_eq!(last_word.unwrap().text, "coon");
}
