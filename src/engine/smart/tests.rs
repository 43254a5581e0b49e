use super::{Slot, Smart};
use crate::dictionary::Dictionary;
use crate::engine::Engine;
use crate::keypad::Language;

fn english() -> Smart {
    Smart::new(Dictionary::builtin(Language::English))
}

/// Each word stands on its own keys, and one that ends in `!` is fixed. A full stop ends the text.
fn revised(smart: &Smart, before: &str, text: &str) -> String {
    let layout = smart.known.dictionary.layout();
    let slot = |word: &str| {
        let (is_fixed, word) = (word.ends_with('!'), word.trim_end_matches('!').to_owned());
        Slot { keys: layout.keys_of(&word).unwrap_or_default(), word, after: " ".into(), is_fixed }
    };
    let mut window: Vec<_> = text.trim_end_matches('.').split(' ').map(slot).collect();
    for revision in smart.revise(before, &window, text.ends_with('.')) {
        let is_on_keys = layout.keys_of(&revision.word).unwrap() == window[revision.position].keys;
        assert_eq!(revision.is_correction, !is_on_keys, "{revision:?}");
        window[revision.position].word = revision.word;
    }
    window.into_iter().map(|slot| slot.word).collect::<Vec<_>>().join(" ")
}

fn teach(smart: &mut Smart, sentence: &str, times: usize) {
    let words: Vec<_> = sentence.split(' ').map(str::to_owned).collect();
    for at in (0..times).flat_map(|_| 0..words.len()) {
        smart.learn(|learned| learned.add(&words[..at], &words[at]));
    }
}

#[test]
fn the_sentence_puts_a_word_right() {
    let smart = english();
    for (before, text, expected) in [
        // A later word is evidence, and so is the end of the sentence.
        ("", "Home morning", "good morning"),
        ("", "If is my brother", "he is my brother"),
        ("My boss appreciates ", "of", "of"),
        ("My boss appreciates ", "of.", "me"),
        ("Who is ", "if.", "he"),
        // A fixed word stays, and is context on both sides.
        ("", "home! morning", "home morning"),
        ("", "home morning!", "good morning"),
        ("Let's ", "go! good.", "go home"),
        ("", "42! Zorblat! home morning", "42 Zorblat good morning"),
        // Two readings that both fit are left as they stand.
        ("I think it's ", "good now", "good now"),
        ("I think it's ", "gone now", "gone now"),
        // A slip may land on a word or a prefix, but a single press is never one.
        ("Thank ", "you very ouch.", "you very much"),
        ("I would like ", "tm go", "to go"),
        ("See you ", "tomorro.", "tomorrow"),
        ("I have a ", "mice day.", "nice day"),
        ("Take ", "vitamin d every day.", "vitamin d every day"),
        ("I want ", "d go.", "d go"),
    ] {
        assert_eq!(revised(&smart, before, text), expected);
    }
    let russian = Smart::new(Dictionary::builtin(Language::Russian));
    assert_eq!(revised(&russian, "", "У новым годом"), "с новым годом");
}

#[test]
fn learned_counts_revise_over_a_list_that_has_no_model() {
    let words = [("home", 9), ("good", 5), ("morning", 3), ("alone", 3)];
    let mut smart = Smart::new(Dictionary::from_words(Language::English.layout(), words));
    assert_eq!(revised(&smart, "", "home morning."), "home morning");
    teach(&mut smart, "good morning", 2);
    teach(&mut smart, "home alone", 4);
    assert_eq!(revised(&smart, "", "home"), "home");
    assert_eq!(revised(&smart, "", "home morning"), "good morning");
    assert_eq!(revised(&smart, "", "home alone."), "home alone");
}

#[test]
fn a_habit_that_leads_the_candidates_is_not_undone_on_entering_it() {
    let mut smart = english();
    teach(&mut smart, "very good", 60);
    teach(&mut smart, "very hood", 5);
    assert_eq!(revised(&smart, "very ", "hood"), "hood");
}

#[test]
fn no_word_is_revised_into_a_slur() {
    let words = [("fag", 900), ("ebi", 1), ("end", 1)];
    let mut smart = Smart::new(Dictionary::from_words(Language::English.layout(), words));
    teach(&mut smart, "fag end", 3);
    assert_eq!(revised(&smart, "", "ebi end."), "ebi end");
}

#[test]
fn words_of_no_weight_and_a_very_long_window_are_read_safely() {
    let mut smart = Smart::new(Dictionary::from_words(Language::English.layout(), [("good", 0)]));
    teach(&mut smart, "unlisted", 1);
    assert_eq!(revised(&smart, "", "good good."), "good good");
    let long = "good morning ".repeat(100);
    assert_eq!(
        revised(&english(), "", &format!("{long}home morning")),
        format!("{long}good morning")
    );
}

#[test]
fn without_correcting_no_word_leaves_its_keys() {
    let mut smart = english();
    smart.set_pending(&Language::English.layout().keys_of("tomrrow").unwrap());
    assert_eq!(smart.shown().unwrap().text, "tomorrow");
    smart.set_correcting(false);
    assert_eq!(smart.shown(), None);
    assert_eq!(revised(&smart, "See you ", "tomorro."), "tomorro");
}

#[test]
fn a_word_is_listed_once_where_its_spellings_would_look_alike() {
    let mut smart = english();
    smart.set_pending(&Language::English.layout().keys_of("hood").unwrap());
    let count = |smart: &Smart| {
        smart
            .candidates(0..20)
            .iter()
            .filter(|c| c.text.ends_with("ood") && c.text != "good")
            .count()
    };
    let with_capital = count(&smart);
    smart.set_case(crate::keypad::Case::Lower);
    assert_eq!(count(&smart), with_capital + 1);
}
