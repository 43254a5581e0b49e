use super::*;

/// A desk with `w.txt`, whose words all lie on 4663 but `at`.
fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("w.txt", "home 900\ngood 700\ngone 300\nhood 20\nat 500\n");
    desk
}

fn typed(desk: &Desk, mode: &str, keys: &str) -> String {
    desk.out(&["type", "--learn", "--dict", "w.txt", "--mode", mode, keys]).trim_end().to_owned()
}

#[test]
fn added_words_are_listed_and_offered_until_they_are_forgotten() {
    let desk = desk();
    desk.out(&["words", "add", "Zork", "quux"]);
    assert_eq!(desk.out(&["words", "list"]), "quux\nZork\n");
    assert_eq!([typed(&desk, "t9", "9675"), typed(&desk, "t2005", "7")], ["Zork", "quux"]);
    desk.out(&["words", "forget", "zork"]);
    assert_eq!(typed(&desk, "t9", "9675"), "");
}

#[test]
fn a_built_in_word_can_be_hidden_and_brought_back() {
    let desk = Desk::new();
    desk.out(&["words", "hide", "because"]);
    assert_eq!(desk.out(&["words", "list", "--hidden"]), "because\n");
    assert!(!desk.out(&["type", "--learn", "--json", "2322873"]).contains("because"));
    desk.out(&["words", "forget", "because"]);
    assert_eq!(desk.out(&["type", "--learn", "2322873"]), "because\n");
}

#[test]
fn each_language_has_its_own_words() {
    let desk = Desk::new();
    desk.run(&["words", "add", "fine", "ёжик"]).says(2, "try --lang ru");
    desk.out(&["words", "add", "--lang", "ru", "ёжик"]);
    assert_eq!(
        [desk.out(&["words", "list"]), desk.out(&["words", "--lang", "ru", "list"])],
        ["", "ёжик\n"]
    );
}

#[test]
fn a_spelled_word_is_offered_next_time_unless_it_was_erased_at_once() {
    let desk = desk();
    assert_eq!(typed(&desk, "t9", "9*9999 666 777 55 1"), "zork");
    assert_eq!(typed(&desk, "t9", "9*99 999 1-----"), "");
    assert_eq!(desk.out(&["words", "list"]), "zork\n");
    assert_eq!(typed(&desk, "t9", "9675"), "zork");
}

#[test]
fn without_learn_type_touches_no_saved_data() {
    let desk = desk();
    desk.out(&["type", "--mode", "abc", "9999 666 777 55 1"]);
    assert!(!desk.path("home").exists());
    desk.out(&["words", "hide", "home"]);
    assert_eq!(desk.out(&["type", "--dict", "w.txt", "4663"]), "home\n");
}

#[test]
fn a_text_teaches_its_words_and_their_order_to_smart_alone() {
    let desk = desk();
    desk.write("mine.txt", "At hood. ".repeat(5) + "Zork at teh home, Zork! www://zqq zqq@a.b");
    desk.run(&["words", "learn", "--dict", "w.txt", "mine.txt"]).says(0, "1 new word");
    assert_eq!(desk.out(&["words", "list"]), "Zork\n");
    assert_eq!(typed(&desk, "smart", "28 1 4663"), "At hood");
    assert_eq!(typed(&desk, "t9", "28 1 4663"), "at home");
    desk.out(&["words", "forget", "hood"]);
    assert!(!desk.read("home/learned-en.json").contains("hood"));
}
