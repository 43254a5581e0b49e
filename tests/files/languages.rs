//! `ninekey languages`, and packs given to `--lang`.

use std::fs;

use serde_json::Value;

use crate::Sandbox;

const LAYOUT: &str = r#"{"name": "eo", "title": "Esperanto", "keys": {"2": "abcĉ", "3": "def",
    "4": "gĝhĥi", "5": "jĵkl", "6": "mno", "7": "prsŝ", "8": "tuŭv", "9": "z"}}"#;

/// A sandbox with `eo.pack` on it.
fn built() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("eo/layout.json", LAYOUT).write("eo/credits.txt", "From a primer.\n");
    sandbox.write("eo/words.txt", "mi 90\nni 80\nĉu 70\nvi 60\namas 30\nkaj 50\n");
    sandbox.run(&["languages", "build", "eo"]).says(0, "eo.pack: eo, 6 words");
    sandbox
}

fn listed(sandbox: &Sandbox, code: &str) -> Option<Value> {
    let lines = sandbox.out(&["languages", "--json"]);
    lines
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap())
        .find(|row| row["code"] == code)
}

#[test]
fn the_list_gives_each_language_with_its_keys_and_words() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.out(&["languages", "--json"]).lines().count(), 29);
    let russian = listed(&sandbox, "ru").unwrap();
    assert_eq!((&russian["name"], &russian["keys"]["3"]), (&"Русский".into(), &"деёжз".into()));
    assert!(russian["words"].as_u64().unwrap() > 100_000);
    assert!(sandbox.out(&["languages"]).lines().any(|line| line.starts_with("de    Deutsch")));
}

#[test]
fn a_pack_is_built_tried_added_and_removed() {
    let sandbox = built();
    assert_eq!(sandbox.out(&["type", "--lang", "eo.pack", "28 1 84 1 2627"]), "ĉu vi amas\n");
    assert!(sandbox.out(&["check", "eo.pack"]).starts_with("eo.pack: language pack"));
    sandbox.run(&["type", "--dict", "eo.pack", "28"]).says(2, "is a language pack");
    sandbox.run(&["type", "--lang", "eo", "28"]).says(2, "unknown language");

    assert_eq!(sandbox.out(&["languages", "add", "eo.pack"]), "Added eo (Esperanto, 6 words).\n");
    assert_eq!(sandbox.out(&["type", "--lang", "EO", "28"]), "ĉu\n");
    assert_eq!(listed(&sandbox, "eo").unwrap()["words"], 6);
    assert!(sandbox.out(&["credits"]).contains("# Esperanto (eo)\n\nFrom a primer."));

    sandbox.out(&["languages", "remove", "eo"]);
    assert_eq!(listed(&sandbox, "eo"), None);
    sandbox.run(&["languages", "remove", "eo"]).says(2, "you have added no pack");
    sandbox.run(&["languages", "remove", "en"]).says(2, "en is built in");
}

#[test]
fn an_added_pack_wins_over_the_built_in_one() {
    let sandbox = Sandbox::new();
    sandbox.write("few.txt", "hood 5\n");
    sandbox.run(&["languages", "build", "--layout", "en", "--words", "few.txt"]).says(0, "1 word");
    assert!(sandbox.out(&["languages", "add", "en.pack"]).contains("in place of the built-in one"));
    assert_eq!(sandbox.out(&["type", "4663"]), "hood\n");
    sandbox.out(&["languages", "remove", "en"]);
    assert_eq!(sandbox.out(&["type", "4663"]), "good\n");
}

#[test]
fn own_words_stay_with_their_language() {
    let sandbox = built();
    sandbox.run(&["words", "add", "--lang", "eo.pack", "ŝipo"]).says(0, "");
    assert!(sandbox.read("home/words-eo.json").contains("ŝipo"));
    assert_eq!(sandbox.out(&["words", "list"]), "");
}

#[test]
fn a_damaged_pack_is_named_and_changes_nothing() {
    let sandbox = built();
    let bytes = fs::read(sandbox.path("eo.pack")).unwrap();
    sandbox.write("cut", &bytes[..50]);
    let message = format!("cut: the pack is truncated: expected {} bytes, found 50", bytes.len());
    sandbox.run(&["type", "--lang", "cut", "2"]).says(2, &message);
    sandbox.run(&["languages", "add", "eo.pack", "cut"]).says(2, &message);
    assert_eq!(listed(&sandbox, "eo"), None);

    sandbox.write("home/languages/eo.pack", &bytes[..50]);
    let list = sandbox.run(&["languages"]);
    assert!(list.says(1, "languages remove eo").out.contains("English"));
}

#[test]
fn the_writer_names_a_bad_input_and_overwrites_none() {
    let sandbox = built();
    sandbox
        .run(&["languages", "build", "eo", "-o", "eo/words.txt"])
        .says(2, "is one of the inputs");
    sandbox.write("eo/emoji.txt", "🏠\tdomo\n🐕\n");
    sandbox.run(&["languages", "build", "eo"]).says(2, "emoji.txt: line 2: expected an emoji");
}
