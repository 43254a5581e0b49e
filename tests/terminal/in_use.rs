//! The dictionaries that come back at the next start.

use std::fs;

use tempfile::tempdir;

use super::pty::{NINEKEY, Pty};

#[test]
fn an_opened_dictionary_comes_back_until_it_is_missing_or_put_away() {
    let home = tempdir().unwrap();
    let (home, file) = (home.path(), home.path().join("small.txt"));
    let start = || Pty::spawn(home, &[NINEKEY]);
    fs::write(&file, "hell 3\nhello 4\nidea 8\n").unwrap();
    let mut phone = Pty::phone(home, &[]);
    phone.ctrl('o').paste(file.to_str().unwrap()).send("\r").wait_for("small.txt, 3 words");
    assert_eq!(phone.ctrl('d').status(), 0);

    start().wait_for("small.txt, 3 words").send("43").wait_for("id▏").ctrl('d').status();
    // An option holds for one run.
    Pty::phone(home, &["--dict", "builtin"]).send("96753").wait_for("world").ctrl('d').status();
    start().wait_for("small.txt, 3 words").ctrl('d').status();

    fs::remove_file(&file).unwrap();
    let mut phone = start();
    phone.wait_for("small.txt, which was in use, is missing").send("96753").wait_for("world");
    phone.ctrl('b').wait_for("Loaded").ctrl('d').status();
    assert!(fs::read_to_string(home.join("settings.json")).unwrap().contains(r#""en":[]"#));
}
