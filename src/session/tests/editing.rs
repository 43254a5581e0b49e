use super::Typist;
use crate::dictionary::Dictionary;
use crate::keypad::Layout;
use crate::phone::{Mark, Mode, Motion, Phone, Press, State};
use crate::session::{Host, Session};

#[test]
fn picking_again_takes_back_what_the_wrong_word_taught() {
    let mut typist = Typist::small();
    typist.keys("27464 1 2 1 2628 1 86329 1 082 1 4 4 5").has("bring a boat| today ");
    typist.keys("* 1").has("bring a coat| today ");
    assert_eq!(typist.learned(), [" > bring", "a coat > today", "bring > a", "bring a > coat"]);
    typist.edits(Phone::undo).has("bring a boat| today ");
}

#[test]
fn a_word_that_is_retyped_by_hand_is_unlearned_too() {
    let mut typist = Typist::small();
    typist.keys("2 1 2628 1 86329 1 082 1 4 //// 0 2628* 00-").has("a coat| today ");
    assert_eq!(typist.learned(), [" > a", "a > coat", "a coat > today"]);
}

#[test]
fn a_pasted_word_is_picked_again_in_its_case_or_left_as_it_was() {
    let mut typist = Typist::small();
    typist.edits(|phone| phone.insert("Boat, Zorb!")).moves(Motion::To(1));
    typist.keys("* * 1").has("Coat|, Zorb!").moves(Motion::End);
    typist.edits(Phone::pick_again);
    assert_eq!(typist.phone().state(), State::Spelling);
    typist.edits(|phone| phone.press(Press::Escape)).has("Coat, Zorb|!");
    typist.edits(Phone::pick_again).keys("2 1").has("Coat, A|!");
}

#[test]
fn undo_and_redo_go_a_word_at_a_time_without_limit() {
    let mut typist = Typist::small();
    typist.keys(&"733 1 2 .. 1".repeat(300)).keys("2628");
    let whole = typist.phone().text();
    typist.edits(Phone::undo).has(&"see a, ".repeat(300));
    assert_eq!((0..).take_while(|_| typist.session.phone_mut().undo()).count(), 600);
    assert!(typist.keys(" ").has("").learned().is_empty());
    assert_eq!((0..).take_while(|_| typist.session.phone_mut().redo()).count(), 601);
    typist.has(&whole);
}

#[test]
fn undo_covers_pastes_erasing_and_clearing() {
    let mut typist = Typist::small();
    typist.edits(|phone| phone.insert("x1 y2")).keys("--").edits(Phone::clear).has("");
    typist.edits(Phone::undo).has("x1 ").edits(Phone::undo).has("x1 y2").edits(Phone::undo).has("");
    typist.edits(Phone::redo).keys("2 1").has("x1 y2a ");
    assert!(!typist.session.phone_mut().redo());
}

#[test]
fn any_edits_are_undone_to_the_opened_text_and_redone_to_the_last() {
    const OPENED: &str = "Très\tgood 👍🏽 \r\nsee a boat\r\n";
    let motions = [Motion::Left, Motion::WordRight, Motion::LineStart, Motion::End, Motion::To(3)];
    let phrases = ["4663 1 6676464 1", "63 1 968 1", "4 1 4663 .", "732363 1", "843 1 4663 .."];
    for seed in 0..60 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut typist =
            Typist::new(Host::Plain, if seed % 4 == 0 { Mode::T2005 } else { Mode::Smart });
        typist.session.phone_mut().open(OPENED);
        for _ in 0..150 {
            let phone = typist.session.phone_mut();
            match random.u8(..24) {
                0 => _ = phone.move_cursor(random.choice(motions).unwrap()),
                1 => _ = phone.pick_again(),
                2 => _ = phone.undo(),
                3 => _ = phone.redo(),
                4 => phone.delete_word(),
                5 => _ = phone.press(Press::Escape),
                6..=8 => _ = typist.keys(random.choice(phrases).unwrap()),
                _ => _ = typist.any_key(&mut random, b"00112346678*+-./\n"),
            }
            let (before, after) = typist.phone().around_cursor();
            let text = [before, after].concat();
            let marks = typist.phone().marks(0..text.len());
            assert!(marks.into_iter().all(|(at, _)| text.get(at).is_some()));
        }
        typist.session.phone_mut().settle();
        let last = typist.phone().text();
        let steps = (0..).take_while(|_| typist.session.phone_mut().undo()).count();
        assert_eq!(typist.phone().text(), OPENED, "{seed}");
        assert!((0..steps).all(|_| typist.session.phone_mut().redo()));
        assert_eq!(typist.phone().text(), last, "{seed}");
    }
}

#[test]
fn a_paste_keeps_its_tabs_and_takes_the_texts_line_ends() {
    let mut typist = Typist::small();
    typist.edits(|phone| phone.open("one \r\ntwo")).moves(Motion::LineEnd);
    typist.edits(|phone| phone.insert("\ta\rb\x1b")).keys("\n").has("one \ta\r\nb\r\n|\r\ntwo");
    typist.keys("-").edits(Phone::delete_forward).has("one \ta\r\nb|two");
}

#[test]
fn a_correction_stays_marked_and_one_press_spells_instead() {
    let mut typist = Typist::small();
    typist.keys("// 732363");
    assert_eq!(typist.phone().state(), State::Correction);
    typist.clone().keys("+ 777 33 2 3 6 33 1").has("Readme ");
    typist.keys("\n");
    assert_eq!(typist.clone().keys("2 1 2 . 1").phone().marks(0..7), [(0..6, Mark::Correction)]);
    typist.keys("- 777 33 2 3 6 33 1").has("Readme ");
    assert_eq!(typist.learned(), [" > readme"]);
}

#[test]
fn a_word_of_an_earlier_draft_is_unlearned_but_a_pasted_one_was_never_learned() {
    let mut typist = Typist::small();
    typist.keys("2 1 2628 1").does(Session::finish);
    let mut pasting = typist.clone();
    typist.edits(|phone| phone.open("a boat")).moves(Motion::End);
    assert_eq!(typist.keys("* * 1").has("a coat ").learned(), [" > a", "ʔ > coat"]);
    pasting.edits(|phone| phone.insert("\na boat")).edits(Phone::pick_again).keys("* 1");
    assert_eq!(pasting.learned(), [" > a", "a > boat", "ʔ > coat"]);
}

#[test]
fn an_elided_word_takes_no_space_and_is_reopened_at_once() {
    let french = Layout::from_json(include_str!("../../../assets/layouts/fr.json")).unwrap();
    let words = Dictionary::from_words(french, [("l'", 9), ("j'", 5), ("ami", 1)]);
    let mut typist = Typist::with(words, Mode::T9);
    typist.keys("5 1").has("l'").keys("- * 1").has("j'").keys("- ** 1 264 1").has("l'ami ");
}
