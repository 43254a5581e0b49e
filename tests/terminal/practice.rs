//! The trainer as a command, and what it leaves on disk.

use std::fs;

use tempfile::tempdir;

use super::pty::{NINEKEY, Pty};

#[test]
fn results_are_kept_and_nothing_else_is_touched() {
    let home = tempdir().unwrap();
    let (home, text) = (home.path(), home.path().join("phrases.txt"));
    let draft = r#"{"version":1,"text":"my draft"}"#;
    fs::write(home.join("draft-1.json"), draft).unwrap();
    fs::write(&text, "\u{feff}hello\r\n").unwrap();
    let command = [NINEKEY, "practice", "--mode", "smart", "--text", text.to_str().unwrap()];

    let mut trainer = Pty::spawn(home, &command);
    trainer.wait_for("None yet").send("43556").wait_for("100% accuracy");
    assert_eq!(trainer.ctrl('d').status(), 0);
    assert_eq!(fs::read_to_string(home.join("draft-1.json")).unwrap(), draft);
    assert!(!home.join("learned-en.json").exists());
    assert!(!fs::read_to_string(home.join("practice.json")).unwrap().contains("ello"));

    Pty::spawn(home, &command).wait_for("wpm").ctrl('d').status();
    fs::write(home.join("practice.json"), "{\"version\":1,\"runs\":[{").unwrap();
    Pty::spawn(home, &command).wait_for("set aside").wait_for("None yet");
}
