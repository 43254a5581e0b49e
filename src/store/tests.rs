use std::fs;

use tempfile::TempDir;

use super::*;
use crate::phone::{Change, Draft, Memory};

fn home() -> (TempDir, Store) {
    let folder = TempDir::new().unwrap();
    let store = Store::at(folder.path().join("home"));
    (folder, store)
}

fn phone_with_draft(store: &Store, text: &str) -> Saver {
    let saver = Saver::new(store.clone());
    saver.save_draft(Draft { text: text.into(), pending: None });
    assert_eq!(saver.flush(), [""; 0]);
    saver
}

#[test]
fn the_first_version_of_the_format_still_opens() {
    let (folder, _) = home();
    let sample = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/saved-v1");
    for file in fs::read_dir(sample).unwrap().flatten() {
        fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
    }
    let store = Store::at(folder.path().into());
    let some = |value: &str| Some(value.to_owned());
    let settings = Settings {
        mode: some("smart"),
        language: some("en"),
        region: some("RU"),
        keypad: some("position"),
        recent: vec!["/home/user/words.csv".into()],
        ..Settings::default()
    };
    assert_eq!(store.settings(), settings);
    assert_eq!(Saver::new(store.clone()).take_draft().text, "See you at\nthe café ");
    let Memory { words, learned } = store.memory("en");
    assert_eq!((words.own, words.hidden), (["Zork".into()].into(), ["gone".into()].into()));
    assert_eq!(learned.chosen_since(&learned.followers("at > "), "hood"), Some(2));
    assert_eq!(store.take_notices(), [""; 0]);
}

#[test]
fn unsaved_typing_of_the_first_version_still_opens() {
    let store = Store::at(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/saved-v1-all").into());
    let edit = store.unsaved_edits("/home/user/letter.txt").remove(0);
    assert_eq!((edit.text(), edit.typed()), ("Dear Ann,\nhello ", "hello "));
    assert!(edit.is_based_on("Dear Ann,\n"));
}

#[test]
fn reading_creates_nothing() {
    let (_folder, store) = home();
    let saver = Saver::new(store.clone());
    let _ = (store.settings(), store.memory("en"), saver.take_draft());
    saver.save_draft(Draft::default());
    saver.flush();
    assert!(!store.data.exists());
}

#[test]
fn two_phones_keep_two_drafts() {
    let (_folder, store) = home();
    let phones = ["one", "two"].map(|text| phone_with_draft(&store, text));
    assert_eq!(Saver::new(store.clone()).take_draft().text, "");
    drop(phones);
    let phones = [(); 3].map(|()| Saver::new(store.clone()));
    let mut drafts = phones.each_ref().map(|saver| saver.take_draft().text);
    drafts.sort();
    assert_eq!(drafts, ["", "one", "two"]);
}

#[test]
fn each_phone_saves_only_the_settings_that_it_changed() {
    let (_folder, store) = home();
    let recent = |files: &[&str]| files.iter().map(|file| file.to_string()).collect();
    for change in [
        Settings { mode: Some("abc".into()), recent: recent(&["b", "a"]), ..Settings::default() },
        Settings { language: Some("ru".into()), recent: recent(&["a"]), ..Settings::default() },
    ] {
        store.change_settings(&change).unwrap();
    }
    let saved = store.settings();
    assert_eq!((saved.mode.unwrap(), saved.language.unwrap()), ("abc".into(), "ru".into()));
    assert_eq!(saved.recent, ["a", "b"]);
}

#[test]
fn a_failed_save_is_told_once_and_made_up_for() {
    let (_folder, store) = home();
    fs::write(&store.data, "a file where the folder should be").unwrap();
    let saver = Saver::new(store.clone());
    for (word, notices) in [("foo", 1), ("bar", 0)] {
        saver.save_changes(vec![("en".into(), Change::Add(word.into()))]);
        assert_eq!((saver.flush().len(), store.take_notices().len()), (1, notices));
    }
    fs::remove_file(&store.data).unwrap();
    assert_eq!(saver.flush(), [""; 0]);
    assert_eq!(store.words("en").unwrap().own.len(), 2);
}

#[test]
fn a_newer_draft_is_left_alone_and_typing_is_still_saved() {
    let (_folder, store) = home();
    drop(phone_with_draft(&store, "old"));
    let (path, newer) = (store.data.join("draft-1.json"), r#"{"version": 2, "text": [1]}"#);
    fs::write(&path, newer).unwrap();
    assert_eq!(Saver::new(store.clone()).take_draft().text, "");
    assert!(store.take_notices()[0].contains("newer"));
    drop(phone_with_draft(&store, "new"));
    assert_eq!(Saver::new(store.clone()).take_draft().text, "new");
    assert_eq!(fs::read_to_string(path).unwrap(), newer);
}

#[test]
fn a_layout_name_cannot_leave_the_folder() {
    let (_folder, store) = home();
    store.change_words("/../x", &[Change::Add("foo".into())]).unwrap();
    assert!(store.data.join("words-%2F%2E%2E%2Fx.json").exists());
}

#[test]
fn at_the_bound_new_words_are_refused_and_old_ones_stay() {
    let (_folder, store) = home();
    let adds: Vec<_> = (0..MAX_PERSONAL_WORDS + 2).map(|n| Change::Add(format!("w{n}"))).collect();
    assert_eq!(store.change_words("en", &adds).unwrap(), 2);
    assert!(store.words("en").unwrap().own.contains("w0"));
    assert!(store.take_notices()[0].starts_with("2 words not saved"));
}

#[cfg(unix)]
#[test]
fn a_saved_file_that_is_a_symlink_stays_one() {
    let (folder, store) = home();
    let (link, real) = (store.data.join("words-en.json"), folder.path().join("dotfile.json"));
    fs::create_dir(&store.data).unwrap();
    fs::write(&real, r#"{"version": 1, "own": ["foo"]}"#).unwrap();
    std::os::unix::fs::symlink("../dotfile.json", &link).unwrap();
    store.change_words("en", &[Change::Add("bar".into())]).unwrap();
    assert!(link.is_symlink());
    assert!(fs::read_to_string(real).unwrap().contains(r#"["bar","foo"]"#));
}

#[test]
fn changes_to_one_word_keep_their_order_among_those_to_others() {
    use Change::{Add, Forget, Hide};
    let (_folder, store) = home();
    let kinds = [Add, Add, Add, Hide, Hide, Add, Forget].into_iter();
    let words = ["Foo", "foo", "bar", "FOO", "baz", "Baz", "BAR"].map(String::from);
    let changes: Vec<_> = kinds.zip(words).map(|(kind, word)| kind(word)).collect();
    store.change_words("en", &changes).unwrap();
    let words = store.words("en").unwrap();
    assert_eq!((words.own, words.hidden), (["Baz".into()].into(), ["FOO".into()].into()));
}
