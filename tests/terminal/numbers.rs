//! The numbers panel, and `ninekey numbers` when it has a terminal.

use crate::pty::Pty;

#[test]
fn a_long_paste_is_listed_and_saved() {
    let home = tempfile::tempdir().unwrap();
    let list: String = (0..100_000).map(|n| format!("8 903 {n:07}\r")).collect();
    let mut pty = Pty::phone(home.path(), &["--region", "RU"]);
    pty.send("\t").paste(&list).send("8 916 12").wait_for("+7 (916) 12_____");
    pty.wait_for("100,000 matched").ctrl('s').send("\x1b[B\x1b[B\r").wait_for("Saved 100,000");
    let saved = std::fs::read_to_string(home.path().join("numbers.txt")).unwrap();
    assert_eq!(saved.lines().last(), Some("+79030099999"));
}

#[test]
fn the_region_comes_back() {
    let home = tempfile::tempdir().unwrap();
    let mut pty = Pty::phone(home.path(), &[]);
    pty.send("\t").ctrl('l').send("de\r").wait_for("─ DE ─").ctrl('d').status();
    Pty::phone(home.path(), &[]).send("\t030 1234567\r").wait_for("+49 30 1234567");
}

#[test]
fn the_command_shows_progress_and_a_closing_count() {
    let home = tempfile::tempdir().unwrap();
    // The numbers flow until the test has seen the progress line.
    let script =
        "{ until [ -e seen ]; do echo +79031234567; done; echo +7; } | $0 numbers > /dev/null";
    let mut pty = Pty::script(home.path(), script);
    pty.wait_for(" numbers");
    std::fs::write(home.path().join("seen"), "").unwrap();
    assert_eq!(pty.status(), 1);
    let screen = pty.screen().contents();
    assert!(
        screen.contains("matched, 0 unlisted, 1 invalid") && !screen.contains(" numbers"),
        "{screen}"
    );
}
