//! Own words, case, modes and languages.

use super::Typist;
use crate::dictionary::{Catalog, Dictionary, Pack, WordSources};
use crate::keypad::Language;
use crate::phone::{Memory, Mode, PersonalWords};
use crate::session::{Host, Languages, MenuAction, Options, Session, Words};

#[test]
fn a_spelled_word_keeps_its_capitals_and_digits() {
    for (keys, word) in [
        ("2 1 0/ * 7+777 444 999 2+2 1", "Priyaa"),
        ("2 1 0/ * 555 2 8* 33 99* 1", "LaTeX"),
        ("2 1 0/ * 8 777 33+33 1", "Tree"),
        ("0/ 9999+99+9 1", "zxw"),
    ] {
        assert_eq!(Typist::smart().keys(keys).own_words(), [word], "{keys}");
    }
    let mut typist = Typist::new(Host::Screen, Mode::T9);
    assert_eq!(typist.keys("0/ * 777 2222 3 2222 1").has("R2d2 ").own_words(), ["R2d2"]);
    assert_eq!(Typist::smart().types("The Big TREE of Zob's ").own_words(), ["Zob's"]);
}

#[test]
fn a_single_letter_is_learned_like_any_word() {
    let mut typist = Typist::smart();
    for _ in 0..3 {
        let listed = typist.keys("733 1 8").session.view().candidates;
        let position = listed.iter().position(|candidate| candidate.text == "u").unwrap();
        typist.keys(&"*".repeat(position)).keys("\n");
    }
    assert!(typist.keys("733 1 8").text().ends_with("See u"));
}

#[test]
fn the_menu_keeps_the_last_word_or_address() {
    let mut typist = Typist::smart();
    typist.does(|session| session.paste("write to <jo.k@example.com>, "));
    assert_eq!(typist.keys("08+").own_words(), ["jo.k@example.com"]);
    assert!(typist.session.notice().unwrap().contains("jo.k@example.com"));
    assert!(Typist::smart().keys("08+").own_words().is_empty());
}

#[test]
fn one_command_changes_a_word_s_case() {
    let mut typist = Typist::new(Host::Screen, Mode::T9);
    typist.keys("2 1 0/ 9999 666 22 , 1 08*").has("a Zob, ");
    assert_eq!(typist.own_words(), ["Zob"]);
    typist.keys("*").has("a ZOB, ").keys("*").has("a zob, ");
    typist.keys("0").does(|session| session.perform(MenuAction::Undo)).has("a ZOB|, ");
    Typist::new(Host::Program, Mode::T9).keys("4663 008* 0 1").has("Good ");
}

#[test]
fn the_mode_key_steps_through_the_chosen_modes() {
    let options = Options { modes: vec![Mode::Smart, Mode::Digits], ..Options::default() };
    let mut typist = Typist::english(options);
    let modes = ["/", "/", "/", "#"].map(|key| typist.keys(key).session.view().mode);
    assert_eq!(modes, [Mode::Smart, Mode::Digits, Mode::Smart, Mode::Digits]);
}

#[test]
fn saved_words_stay_out_of_a_dictionary_that_replaces_the_built_in_one() {
    let layout = Language::English.layout();
    let sources =
        WordSources { builtin: None, files: vec!["a".into()], ..WordSources::of(layout.clone()) };
    let words = Words { sources, dictionary: Dictionary::from_words(layout, [("home", 1)]) };
    let options = Options { is_learning: true, ..Options::default() };
    let mut typist = Typist::of(Session::of(Languages::new(words, Catalog::default()), options));
    let own = PersonalWords { own: ["zob".to_owned()].into(), ..PersonalWords::default() };
    typist.session.set_memory(Memory { words: own, ..Memory::default() });
    typist.keys("962 1").has("").keys("0/ 22 666 9 1 269").has("bow bow");
}

#[test]
fn another_session_goes_on_from_the_saved_changes() {
    let mut first = Typist::new(Host::Plain, Mode::Smart);
    first.keys("2 1 0/ 9999 666 22 1").keys(&"733 1 4663** \n".repeat(3));
    let mut second = Typist::new(Host::Plain, Mode::Smart);
    second.session.load_changes(first.changes.clone());
    assert!(second.session.take_changes().is_empty());
    assert_eq!(second.own_words(), ["zob"]);
    assert_eq!(
        second.keys("733 1 4663").text(),
        first.keys("733 1 4663").text().lines().last().unwrap()
    );
}

#[test]
fn each_language_keeps_its_own_words() {
    let mut typist = Typist::new(Host::Screen, Mode::T9);
    typist.keys("0/ 9999 666 22 1 0922 564236 1").has("zob привет ");
    assert!(typist.own_words().is_empty());
    assert_eq!(typist.keys("0921").own_words(), ["zob"]);
}

#[test]
fn a_smiley_keeps_its_space_and_an_address_has_no_capital() {
    for (keys, text) in [
        ("937 1 .......+..........", "Yes :)"),
        ("937 1 017 0022", "Yes :)"),
        ("937 1 017 00/ * 3 1", "Yes :D "),
        ("937 1 ....... 1 66", "Yes: no"),
        ("5646 0031 566366 . 266", "john@london.com"),
        ("5646 ........... ~", "john@"),
        ("5646 ............ ~", "John/"),
        ("937 1 * 4663 0031", "Yes Good@"),
    ] {
        let typed = Typist::smart().keys(keys).text();
        assert_eq!(typed.replace("Home", "Good"), text, "{keys}");
    }
}

#[test]
fn only_a_name_gets_a_capital_after_a_title() {
    let after_title = |mode, keys| {
        Typist::new(Host::Screen, mode).does(|session| session.paste("Mr. ")).keys(keys).text()
    };
    assert_eq!(after_title(Mode::Smart, "263 1 677 . 1 27696"), "Mr. and Mrs. Brown");
    assert_eq!(after_title(Mode::Smart, "67 1 677"), "Mr. or Mrs");
    assert_eq!(after_title(Mode::T9, "* 263"), "Mr. And");
    Typist::smart().keys("263").has("And");
}

#[test]
fn a_german_sentence_may_end_in_a_number() {
    let Some(pack) = Pack::builtin("de") else { return };
    let mut typist = Typist::with(pack.open().unwrap(), Mode::Smart);
    typist.clone().types("Um").keys("1 05 8 . + 3266").has("Um 8. Dann");
    typist.types("Am").keys("1 05 8 . + 3266").has("Am 8. dann");
}
