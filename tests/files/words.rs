use super::*;

/// A sandbox with `w.txt`, whose words all lie on 4663 but `at`, and with those as `en.pack`.
fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("w.txt", "home 900\ngood 700\ngone 300\nhood 20\nat 500\n");
    sandbox.run(&["languages", "build", "--layout", "en", "--words", "w.txt"]).says(0, "en.pack");
    sandbox
}

fn typed(sandbox: &Sandbox, mode: &str, keys: &str) -> String {
    sandbox
        .out(&["type", "--learn", "--lang", "en.pack", "--mode", mode, keys])
        .trim_end()
        .to_owned()
}

#[test]
fn added_words_are_listed_and_offered_until_they_are_forgotten() {
    let sandbox = sandbox();
    sandbox.out(&["words", "add", "Zork", "quux"]);
    assert_eq!(sandbox.out(&["words", "list"]), "quux\nZork\n");
    assert_eq!([typed(&sandbox, "t9", "9675"), typed(&sandbox, "t2005", "7")], ["Zork", "quux"]);
    sandbox.out(&["words", "forget", "zork"]);
    assert_eq!(typed(&sandbox, "t9", "9675"), "");
}

#[test]
fn any_line_of_text_is_kept_whole_and_typed_by_its_keys() {
    let sandbox = sandbox();
    let long = "Dear all, ".repeat(30) + "bye";
    let entries = ["221B Baker’s Street, London", ":-)", &long, "Jo.K@example.com", "mp3"];
    sandbox.feed(&["words", "add"], entries.join("\n")).ok();
    assert_eq!(Vec::from_iter(sandbox.out(&["words", "list"]).lines()), entries);
    for mode in ["t9", "smart"] {
        assert_eq!(typed(&sandbox, mode, "673"), "mp3");
        assert_eq!(typed(&sandbox, mode, "5653926753266"), entries[3]);
    }
    assert_eq!(typed(&sandbox, "t2005", "5"), entries[3]);
    assert_eq!(typed(&sandbox, "smart", "28 1 222+"), format!("At {}", entries[0]));
    assert_eq!(typed(&sandbox, "smart", "332+"), long);
    assert_eq!(typed(&sandbox, "smart", "2"), ":-)");

    assert!(sandbox.read("home/learned-en.json").contains("Baker"));
    sandbox.out(&["words", "forget", "221b baker’s street, london"]);
    assert!(!sandbox.out(&["words", "list"]).contains("Baker"));
    assert!(!sandbox.read("home/learned-en.json").contains("Baker"));
    sandbox.run(&["words", "add", "two\nlines"]).says(2, "cannot stand in a line");
    sandbox.run(&["words", "add", &"a".repeat(1001)]).says(2, "longer than 1000");
}

#[test]
fn an_own_address_is_suggested_before_the_commonest_words_in_any_alphabet() {
    let sandbox = Sandbox::new();
    for lang in ["en", "ru"] {
        sandbox.out(&["words", "add", "--lang", lang, "theo@example.com"]);
        for keys in ["843+", "8436+", "84363+"] {
            let typed = sandbox.out(&["type", "--learn", "--lang", lang, "--mode", "smart", keys]);
            assert_eq!(typed, "theo@example.com \n");
        }
    }
}

#[test]
fn a_built_in_word_can_be_hidden_and_brought_back() {
    let sandbox = Sandbox::new();
    sandbox.out(&["words", "hide", "because"]);
    assert_eq!(sandbox.out(&["words", "list", "--hidden"]), "because\n");
    assert!(!sandbox.out(&["type", "--learn", "--json", "2322873"]).contains("because"));
    sandbox.out(&["words", "forget", "because"]);
    assert_eq!(sandbox.out(&["type", "--learn", "2322873"]), "because\n");
}

#[test]
fn each_language_has_its_own_words() {
    let sandbox = Sandbox::new();
    sandbox.run(&["words", "add", "fine", "ёжик"]).says(2, "try --lang ru");
    sandbox.out(&["words", "add", "--lang", "ru", "ёжик"]);
    assert_eq!(
        [sandbox.out(&["words", "list"]), sandbox.out(&["words", "--lang", "ru", "list"])],
        ["", "ёжик\n"]
    );
}

#[test]
fn a_spelled_word_is_offered_next_time_unless_it_was_erased_at_once() {
    let sandbox = sandbox();
    assert_eq!(typed(&sandbox, "t9", "9*9999 666 777 55 1"), "zork");
    assert_eq!(typed(&sandbox, "t9", "9*99 999 1-----"), "");
    assert_eq!(sandbox.out(&["words", "list"]), "zork\n");
    assert_eq!(typed(&sandbox, "t9", "9675"), "zork");
}

#[test]
fn without_learn_type_touches_no_saved_data() {
    let sandbox = sandbox();
    sandbox.out(&["type", "--mode", "abc", "9999 666 777 55 1"]);
    assert!(!sandbox.path("home").exists());
    sandbox.out(&["words", "hide", "home"]);
    assert_eq!(sandbox.out(&["type", "--dict", "w.txt", "4663"]), "home\n");
}

#[test]
fn a_text_teaches_its_words_and_their_order_to_smart_alone() {
    let sandbox = sandbox();
    sandbox.write("mine.txt", "At hood. ".repeat(5) + "Zork at teh home, Zork! www://zqq zqq@a.b");
    sandbox.run(&["words", "learn", "--dict", "w.txt", "mine.txt"]).says(0, "1 new word");
    assert_eq!(sandbox.out(&["words", "list"]), "Zork\n");
    assert_eq!(typed(&sandbox, "smart", "28 1 4663"), "At hood");
    assert_eq!(typed(&sandbox, "t9", "28 1 4663"), "at home");
    sandbox.out(&["words", "forget", "hood"]);
    assert!(!sandbox.read("home/learned-en.json").contains("hood"));
}
