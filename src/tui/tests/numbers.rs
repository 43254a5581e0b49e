//! The numbers panel.

use crossterm::event::KeyCode;

use super::Screen;
use crate::input::ReadOptions;
use crate::numbers::{PatternSources, Patterns};
use crate::tui::effect::Effect;
use crate::tui::numbers::NumbersRequest;

const LIST: &str = "+7 903 123 45 67\r+7 812 123-45-67\r\n+7 903 12345\n+7 (903) 123-45-67\n\
                    +44 20 7946 0123 x12\n+7 916 123 45 67\n(646) 284-6699\n";

/// Alone on the screen, at the size that it has at 80×24.
fn panel() -> Screen {
    let mut screen = Screen::new(43, 19);
    screen.key(KeyCode::Tab);
    screen
}

fn listed() -> Screen {
    let mut screen = panel();
    screen.paste(LIST);
    screen
}

#[test]
fn looks() {
    insta::assert_snapshot!("list", listed().keys("+792612").text());
    insta::assert_snapshot!("selected", listed().key(KeyCode::End).text());
    insta::assert_snapshot!("totals", listed().ctrl('t').text());
    insta::assert_snapshot!("region", listed().ctrl('l').keys("uni").text());
    let contacts = "Name,Phone\nAnn Lee,+79031234567\nBo,+7 903\n";
    insta::assert_snapshot!("names", panel().resize(70, 12).paste(contacts).text());
}

#[test]
fn names_appear_as_soon_as_they_are_certain() {
    let mut screen = panel();
    screen.keys("+7").shows("+7 (___) _______").lacks("Russia");
    screen.keys("9").shows("+7 (9__) _______  Russia ").lacks("MegaFon");
    screen.keys("16").shows("+7 (916) _______  Russia MTS");
    screen.keys("1234567").shows("✓ +7 (916) 1234567  Russia MTS");
    screen.keys("8").shows("✗ 1 digit too many");
    screen.ctrl('u').keys("+7 812 12").shows("+7 812 12_-__-__  Russia");
    // Most of 983 is one operator's, but 983 888 is another's.
    screen.ctrl('u').keys("+7 983 8").lacks("MTS").keys("1").shows("MTS");
    // The only pattern under +1 9 is Puerto Rico's, but the number may be unlisted.
    screen.ctrl('u').keys("+1 9").lacks("Puerto Rico");
}

#[test]
fn a_region_reads_the_list_again() {
    let mut screen = listed();
    screen.shows("2 invalid").ctrl('l').keys("us\n");
    screen.shows("─ US ─").shows("+1 646-284-6699").shows("1 invalid");
    screen.ctrl('l').keys("russia\n").keys("8903").shows("+7 (903) _______  Russia Beeline");
    screen.ctrl('l').keys("\n").lacks("─ RU ─");
}

#[test]
fn the_first_number_without_a_plus_brings_one_notice() {
    panel()
        .resize(120, 19)
        .keys("79031234567\n")
        .shows("^L sets the region")
        .keys("79161234567\n")
        .lacks("^L sets the region");
}

#[test]
fn invalid_lines_are_corrected_or_deleted_one_after_another() {
    let mut screen = listed();
    screen.ctrl('f').lacks("Beeline").key(KeyCode::Down).keys("\n").shows("Correct: +7 903 12345");
    screen.keys("99\n").shows("1/1").key(KeyCode::Delete).shows("No invalid numbers");
    screen.key(KeyCode::Esc).shows("+7 (903) 1234599").shows("4 matched, 2 unlisted ");
    screen.ctrl('y').shows("(646) 284-6699");
    screen.key(KeyCode::Home).keys("\n9").key(KeyCode::Esc).lacks("Correct").shows("1 duplicate");
}

#[test]
fn duplicates_follow_every_change() {
    let mut screen = listed();
    screen.shows("= +7 (903) 1234567").click("✓ +7 (903)").key(KeyCode::Delete).lacks("duplicate");
    screen.ctrl('y').key(KeyCode::Esc).shows("1 duplicate");
    screen.ctrl('k').shows("Removed 1 duplicate").key(KeyCode::Esc).lacks("duplicate");
    screen
        .ctrl('u')
        .shows("Removed 6 lines")
        .ctrl('y')
        .ctrl('y')
        .key(KeyCode::Esc)
        .shows("1 duplicate");
}

#[test]
fn a_part_of_a_number_is_pasted_into_the_input() {
    panel().paste("\u{202a}+7 903").paste(" 123 45 67\n").shows("> +7 903 123 45 67▏");
    panel().paste("+79031234567").paste("+79161234567").shows("2 matched");
}

#[test]
fn a_long_list_is_read_between_keys() {
    let list: String = (0..10_000).map(|n| format!("+7903{n:07}\n")).collect();
    let mut screen = panel();
    screen.paste(&list).shows("Reading…").shows("+7 (903) 0000000");
    screen.key(KeyCode::End).shows("+7 (903) 0009999").key(KeyCode::Delete);
    screen.wait_for("9,999 matched").key(KeyCode::PageUp).shows("/9,999");
}

#[test]
fn new_patterns_read_the_list_again() {
    let file = b"+7 (903) XXXXX - Russia Short";
    let (patterns, _) = Patterns::from_bytes(file, &ReadOptions::default()).unwrap();
    let mut screen = listed();
    let sources = PatternSources { files: vec!["mine.txt".into()], encoding: None };
    screen.app.apply(vec![Effect::Numbers(NumbersRequest::UsePatterns(sources, patterns))]);
    screen.draw().shows("mine.txt, 1 pattern").shows("Russia Short").shows("1 matched, 5 unlisted");
}

#[test]
fn copying_and_saving_take_what_passes_the_filter() {
    let mut screen = listed();
    screen.ctrl('f').ctrl('x');
    assert_eq!(screen.app.take_clipboard().unwrap(), "? +7 903 12345\n? (646) 284-6699\n");

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.json");
    std::fs::write(&path, "old").unwrap();
    screen.ctrl('f').ctrl('s').paste(path.to_str().unwrap()).keys("\n").shows("exists");
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "old");
    screen.keys("\n").shows("Saved 7 results");
    assert!(std::fs::read_to_string(&path).unwrap().starts_with("{\"input\":\"+7 903 123 45 67\""));
    screen.ctrl('s').paste(path.join("x").to_str().unwrap()).keys("\n").shows("Not saved");
}

#[test]
fn no_size_is_too_small() {
    for keys in ["", "f", "t", "l", "s"] {
        let mut screen = listed();
        screen.keys("+7 9").key(KeyCode::Down);
        keys.chars().for_each(|key| _ = screen.ctrl(key));
        for (width, height) in (1..12).flat_map(|width| (1..16).map(move |height| (width, height)))
        {
            screen.resize(width, height);
        }
        screen.resize(80, 24).key(KeyCode::Esc).shows("2 invalid");
    }
}
