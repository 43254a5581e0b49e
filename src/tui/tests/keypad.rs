//! The menu, the write view and the pop-ups, worked with the sixteen keys of a keypad.

use crossterm::event::KeyCode;
use insta::assert_snapshot;

use super::Screen;
use crate::session::{Options, Scheme};
use crate::tui::View;

fn writing() -> Screen {
    Screen::with(80, 16, |setup| setup.view = View::Write)
}

#[test]
fn the_menu_is_drawn_on_the_keypad() {
    assert_snapshot!("menu", Screen::new(80, 24).keys("73310").text());
    assert_snapshot!("write", writing().keys("733196812814663").text());
    assert_snapshot!("write_menu", writing().keys("73310").text());
    Screen::new(40, 10).keys("0").shows("5 123");
    writing().keys("733003").click("@").shows("see@▏");
}

#[test]
fn the_numbers_panel_is_reached_and_left() {
    let mut screen = writing();
    screen
        .keys("097")
        .shows("/ phone")
        .keys("+790312345678-\n")
        .shows("Beeline")
        .shows("1 matched");
    screen
        .keys("/733")
        .shows("see▏")
        .keys("1097*")
        .shows("Numbers: page 1 of")
        .keys("1968")
        .shows("see you▏");
}

#[test]
fn a_pop_up_takes_tapped_letters_and_has_its_own_menu() {
    let mut screen = Screen::new(80, 24);
    screen
        .keys("094")
        .shows("tap letters")
        .keys("99997722-2")
        .shows("> zqa▏")
        .keys("\n")
        .shows("\"zqa\" is offered");
    screen
        .keys("+*")
        .shows("2 hide")
        .keys("2")
        .shows("no longer offered")
        .keys("-")
        .lacks("My words");
    screen
        .keys("094-")
        .lacks("My words")
        .keys("098")
        .shows("Letter keys")
        .keys("+-")
        .lacks("Letter keys");
    // A letter shows that there is a full keyboard, where digits are digits.
    screen.keys("094a2").shows("> a2▏");
}

#[test]
fn the_cursor_keeps_its_column_through_a_short_line() {
    let mut screen = writing();
    screen.paste("first line\nab\n\tthird line");
    (0..5).for_each(|_| _ = screen.key(KeyCode::Left));
    screen
        .shows("    third▏ line")
        .key(KeyCode::Up)
        .shows("ab▏")
        .key(KeyCode::Up)
        .shows("first lin▏e");
    screen.keys("00828").shows("ab▏").keys("8").shows("    third▏ line");
}

#[test]
fn ghost_text_is_in_brackets_and_never_inside_a_line() {
    let mut screen = writing();
    screen.keys("//*43").shows("▏‹").key(KeyCode::Esc).paste("see you").key(KeyCode::Home);
    screen.keys("43").lacks("‹").shows("▏see you").shows("+ ");
}

#[test]
fn a_correction_stays_marked_and_one_press_spells_instead() {
    let mut screen = writing();
    screen.keys("//43566").shows("~▏").keys("1").shows("Hello~ ▏").shows("- spell it instead");
    screen.keys("-4").lacks("Hello").shows("G▏");
}

#[test]
fn the_handset_scheme_names_its_own_keys() {
    let options = Options { scheme: Scheme::Handset, ..Options::default() };
    let mut screen = Screen::start(80, 24, options, None, |_| ());
    screen.shows("0 ends the").shows("/ case").keys("#73309681").shows("See you.▏");
}

#[test]
fn a_list_of_numbers_brings_a_question_first() {
    let list: String = (0..30).map(|n| format!("+7 903 {n:07}\r")).collect();
    let asked = || {
        let mut screen = Screen::new(80, 24);
        screen.paste(&list).shows("30 lines looks like a list of numbers");
        screen
    };
    assert_eq!(asked().keys("\n").shows("30 matched").app.phone().text(), "");
    assert_eq!(asked().keys("2").app.phone().text(), list.replace('\r', "\n"));
    assert_eq!(asked().key(KeyCode::Esc).lacks("matched").app.phone().text(), "");
}

#[test]
fn a_paste_that_arrives_as_keys_can_be_taken_as_text() {
    let mut screen = Screen::new(80, 24);
    screen.ctrl('q').keys("Call +44 20\n*").ctrl('q').keys("1733");
    assert_eq!(screen.app.phone().text(), "Call +44 20\n* see");
}
