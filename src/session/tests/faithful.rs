//! What the writer gave without ambiguity stays.

use proptest::prelude::*;

use super::Typist;
use crate::phone::{Mode, Motion, Press, State};
use crate::session::{Host, MenuAction, Session};

const ENGLISH: &str = include_str!("../../../assets/practice/sentences.txt");
const MORE: &str = "it's John's\nteh recieve, i THINK iPhone's well-known mp3 users' id is... ok ?\n\
    Grüße aus Köln: l'été, naïve Ærø привет (\"quoted\") me@example.com  of me go";

#[test]
fn a_keyboard_s_letters_come_out_as_typed() {
    for line in MORE.lines().chain(ENGLISH.lines().filter(|line| !line.contains(char::is_numeric)))
    {
        Typist::new(Host::Plain, Mode::Smart)
            .types(line)
            .has(line)
            .types("\n")
            .has(&format!("{line}\n"));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60,
        rng_seed: proptest::test_runner::RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// Real words in an order that Smart would love to revise, with slips and any case.
    #[test]
    fn any_words_typed_in_smart_stay_as_typed(
        picks in prop::collection::vec((any::<prop::sample::Index>(), 0..8, "[a-zA-Z]"), 1..25),
    ) {
        let is_word = |word: &&str| word.starts_with(char::is_alphabetic) && !word.contains(['0', '1']);
        let words: Vec<_> = [ENGLISH, MORE].into_iter().flat_map(str::split_whitespace).filter(is_word).collect();
        let vary = |(index, kind, letter): &(prop::sample::Index, i32, String)| {
            let word = *index.get(&words);
            match kind {
                0 => word.to_uppercase(),
                1 => word.to_lowercase(),
                2 => format!("{letter}{word}"),
                3 => word.replacen(char::is_alphabetic, letter, 1),
                _ => word.to_owned(),
            }
        };
        let text = picks.iter().map(vary).collect::<Vec<_>>().join(" ");
        let mut typist = Typist::new(Host::Plain, Mode::Smart);
        typist.types(&text).does(Session::finish);
        prop_assert_eq!(typist.text(), text);
    }
}

#[test]
fn typed_letters_can_be_erased_completed_and_exchanged() {
    let back = |session: &mut Session| session.press(Press::Back, Default::default());
    Typist::smart()
        .types("goox ")
        .does(back)
        .does(back)
        .types("d")
        .has("good")
        .keys("*")
        .has("home");
    Typist::smart().types("Tomorr").keys("+").has("Tomorrow ");
    Typist::smart().keys("4663* 1 -").types("s").keys("1").has("Homes ");
    Typist::smart().types("good").keys("/").has("good").types("bye").has("goodbye");
    Typist::new(Host::Screen, Mode::T9).types("gone").has("good");
}

#[test]
fn an_apostrophe_leads_to_the_word_s_ending() {
    for (keys, text) in [
        ("48 0015 7 1", "It's "),
        ("48 0015 7 1 6468 1 .", "It's mint."),
        ("5646 0015 7 1", "John's "),
        ("93 0015 55 1", "We'll "),
        ("968 ..... 73 1", "You're "),
    ] {
        let typed = Typist::smart().keys(keys).text();
        assert_eq!(typed.split(' ').next(), text.split(' ').next(), "{keys}");
    }
}

#[test]
fn one_press_gives_a_letter_of_its_key() {
    let typed = Typist::smart().keys("8482646 1 3 1 . \n").text();
    assert!(
        ["d.", "e.", "f."].contains(&typed.to_lowercase().trim_start_matches("vitamin ").trim()),
        "{typed}"
    );
}

#[test]
fn a_draft_s_pending_word_comes_back_pending() {
    for (mode, before, after, text) in [
        (Mode::Smart, "843 1 737828", "7268", "The restaurant"),
        (Mode::Smart, "843 1 0/ 9999 66", "777", "The znr"),
        (Mode::T9, "843 1 4663*", "1", "the home "),
        (Mode::T9, "843 1 466399", "--", "the good"),
        (Mode::T2005, "4663", "1", "gone "),
    ] {
        let draft = Typist::new(Host::Screen, mode).keys(before).session.phone().draft();
        let mut typist = Typist::new(Host::Screen, mode);
        typist.does(|session| session.phone_mut().restore(&draft)).has(&draft.text);
        typist.keys(after).has(text);
    }
}

#[test]
fn the_end_of_a_sentence_ends_a_run_of_digits() {
    for (keys, text) in [
        ("05 10 *17 30 ... ~ 1 937", "10:30? Yes"),
        ("05 10 .... 1 937", "10! Yes"),
        ("05 10 ... - 5", "105"),
        ("05 3 . ~ 14", "3.14"),
        ("05 10 ....... 30", "10:30"),
    ] {
        Typist::smart().keys(keys).has(text);
    }
    assert_eq!(Typist::smart().keys("05 1 ... ~").session.view().mode, Mode::Smart);
}

#[test]
fn a_dropped_word_is_told_of_and_can_be_spelled() {
    for keys in ["99999 1", "99999 0"] {
        let mut typist = Typist::new(Host::Screen, Mode::T9);
        let view = typist.keys("2 1").keys(keys).session.view();
        assert!(view.notice.unwrap().contains("Press - to spell it"));
        assert_eq!(typist.keys("-").session.view().state, State::Spelling);
        typist.keys("9999+99 1").has("a zx ");
    }
    let mut typist = Typist::new(Host::Screen, Mode::T9);
    assert!(typist.keys("99999 .").session.notice().unwrap().contains("dropped"));
    assert_eq!(typist.keys("1 4663 1").session.notice(), None);
}

#[test]
fn a_paste_that_may_be_a_number_is_text_and_in_an_editor_every_paste_is() {
    let pasted =
        |host, text| Typist::new(host, Mode::T9).does(|session| session.paste(text)).text();
    assert_eq!(pasted(Host::Screen, "020 7946 0958"), "020 7946 0958");
    assert_eq!(pasted(Host::Screen, "43556 1 96753"), "hello world");
    assert_eq!(pasted(Host::Editor, "43556 1 96753"), "43556 1 96753");
}

#[test]
fn words_of_a_file_or_a_paste_are_never_saved() {
    let ways: [fn(&mut Typist) -> &mut Typist; 7] = [
        |typist| typist.keys("1 4663 1"),
        |typist| typist.does(|session| session.perform(MenuAction::PickAgain)).keys("1 4663 1"),
        |typist| typist.keys("1 - 1 4663"),
        |typist| typist.keys("00/ 7777 1"),
        |typist| typist.keys("00+ 4663 1"),
        |typist| typist.keys("0061 1 1 4663"),
        |typist| typist.keys("008* * 0 1 4663"),
    ];
    for (mode, text) in [
        (Mode::Smart, "giraffe zorbelte"),
        (Mode::T9, "zorbelte giraffe"),
        (Mode::Abc, "giraffe zorbelte"),
    ] {
        for (at, way) in ways.iter().enumerate() {
            let [mut opened, mut pasted] = [(); 2].map(|()| Typist::new(Host::Editor, mode));
            opened.session.phone_mut().open(text);
            opened.session.perform(MenuAction::Move(Motion::End));
            pasted.session.paste(text);
            for typist in [&mut opened, &mut pasted] {
                let saved = way(typist).keys("1 0/ 99+999 1").saved();
                assert!(saved.contains("xy"), "{mode:?} {at}: {saved}");
                assert!(
                    !saved.contains("zorbel") && !saved.contains("giraf"),
                    "{mode:?} {at}: {saved}"
                );
            }
        }
    }
}
