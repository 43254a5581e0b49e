//! The explain view and the dictionary browser.

use super::open::Folder;
use super::*;

fn explaining() -> Screen {
    let mut screen = Screen::new(80, 24);
    screen.open("sample:t9.txt").wait_for("Loaded").key(KeyCode::F(6));
    screen
}

#[test]
fn each_press_is_explained() {
    let mut screen = explaining();
    screen.keys("43").shows("he 7 = hello 4 + hell 3");
    screen.shows("hello (press 556)").shows("3 words left");
    insta::assert_snapshot!("view", screen.text());
    screen.keys("55").shows("\"hell\" cannot enter itself");
    // T2005 has entered the word and holds no keys, and still says why.
    screen.key(KeyCode::Esc).keys("/433").shows("\"idea\" is the only word left");
}

#[test]
fn presses_made_in_another_view_are_compared() {
    let mut screen = Screen::new(80, 24);
    screen.keys("733 4663").paste("!").keys(" 968").key(KeyCode::F(6));
    screen.shows("▸ T9    see good! you").shows("T2005 see");
    screen.ctrl('u').lacks("see good");
}

#[test]
fn a_changed_weight_changes_the_text_and_is_saved_to_a_new_file() {
    let folder = Folder::with(&[]);
    let mut screen = explaining();
    screen.keys("43 43").shows("T9    id id").key(KeyCode::F(7)).click("hell ").keys("+");
    screen.shows("\"he\" ties with \"id\" at 8").shows("T9    he he").shows("(changed)");
    screen.ctrl('a').paste("hex x").keys("\n").shows("is no weight").key(KeyCode::Backspace);
    screen.keys("2\n").shows("6 words").key(KeyCode::Delete).shows("5 words");

    let file = folder.path("mine.txt");
    screen.ctrl('s').ctrl('u').paste(&file).keys("\n").wait_for("mine.txt, 5 words");
    let saved = folder.read("mine.txt");
    assert!(saved.contains("hell\t4\n") && !saved.contains("hex"), "{saved}");
    screen.keys("+").ctrl('s').ctrl('u').paste(&file).keys("\n").shows("new file");
    assert_eq!(folder.read("mine.txt"), saved);
}

#[test]
fn the_heaviest_prefixes_are_listed_even_behind_many_whole_words() {
    let mut screen = Screen::new(120, 40);
    let words = "aaa aab aac aba abb abc aca acb acc baa bab bac".split(' ').map(|word| (word, 1));
    let words = words.chain([("cabin", 90), ("cacao", 70)]);
    let dictionary = Dictionary::from_words(Language::English.layout(), words);
    screen.app.context.session.phone_mut().set_dictionary(dictionary);
    screen.key(KeyCode::F(6)).keys("222").shows("cac 70 = cacao 70").shows("14 prefixes");
}

#[test]
fn the_built_in_words_can_be_browsed_but_not_changed() {
    let mut screen = explaining();
    screen.ctrl('b').wait_for("Loaded").key(KeyCode::F(7)).keys("4663").shows("gone").shows("more");
    screen.keys("+").shows("Only a dictionary of up to 5,000 words");
}
