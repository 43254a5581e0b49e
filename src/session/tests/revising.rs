use super::Typist;
use crate::dictionary::Dictionary;
use crate::engine::{Context, UNSETTLED_WORDS};
use crate::keypad::Language;
use crate::phone::{Change, Mark, Mode, Motion, Phone};

/// `4663` alone is "home", but the typist has often written "good morning".
fn typist() -> Typist {
    let words = [("home", 90), ("good", 30), ("morning", 1), ("a", 90_000), ("see", 90_000)];
    let dictionary = Dictionary::from_words(Language::English.layout(), words);
    let mut typist = Typist::with(dictionary, Mode::Smart);
    let used = Change::Use(Context::new("good ", &Language::English.layout()), "morning".into());
    typist.session.load_changes(vec![used; 30]);
    typist
}

#[test]
fn the_next_word_revises_when_it_ends_and_only_settled_words_are_learned() {
    let mut typist = typist();
    typist.keys("4663 1 6676464").has("Home morning").keys("1").has("Good morning ");
    assert_eq!(typist.phone().marks(0..13), [(0..4, Mark::Revised), (5..12, Mark::Unsettled)]);
    assert_eq!((typist.phone().just_revised().pop(), typist.learned().len()), (Some(0..4), 0));
    typist.keys("~~");
    assert_eq!(typist.phone().marks(0..4), [(0..4, Mark::Unsettled)]);
    typist.keys(".");
    assert!(typist.phone().unsettled().is_empty());
    assert_eq!(typist.keys("1").learned(), [" > good", "good > morning"]);
}

#[test]
fn only_the_last_few_words_stay_unsettled() {
    let mut typist = typist();
    typist.keys(&"2 1".repeat(UNSETTLED_WORDS + 3));
    assert_eq!((typist.phone().unsettled().len(), typist.learned().len()), (UNSETTLED_WORDS, 3));
}

#[test]
fn a_comma_on_the_full_stops_key_settles_nothing() {
    typist().keys("4663 .. 1 6676464 1").has("Good, morning ");
}

#[test]
fn a_chosen_spelled_or_settled_word_never_changes() {
    for keys in ["4663 *** 1", "4 +", "0/ 44 666+6 33 1", "4663 1 /#", "4663 1 05/"] {
        typist().keys(keys).keys("6676464 1").has("Home morning ");
    }
    typist().keys("4663 1").moves(Motion::Left).keys("1 6676464 1").has("Home morning | ");
}

#[test]
fn undo_puts_a_revised_word_back_and_pins_it() {
    let mut typist = typist();
    typist.keys("4663 1 6676464 1 2 1 73").edits(Phone::undo).has("Home morning a se");
    typist.clone().edits(Phone::redo).has("Good morning a ");
    typist.keys("3 \n").has("Home morning a see\n");
    assert!(typist.learned().contains(&"home > morning".to_owned()));
}

#[test]
fn the_other_modes_and_a_new_phone_never_revise() {
    typist().edits(|phone| phone.set_revising(false)).keys("4663 1 6676464 1").has("Home morning ");
    typist().keys("## 4663 1 6676464 1").has("home morning ");
}
