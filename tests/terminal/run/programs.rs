//! Real programs. They are not on every machine, so these run with `-- --ignored`, as in `.ci/run`.

use std::fs;
use std::path::Path;

use tempfile::tempdir;

use super::{TOGGLE, rows};
use crate::pty::{NINEKEY, Pty};

/// Presses that open the menu and pick a key for the program.
const ESC: &str = "081";
const TAB: &str = "083";
const CTRL: &str = "085";

/// Fails at once, naming the program, if that is missing.
fn start(home: &Path, command: &[&str], first_sight: &str) -> Pty {
    let plain = ["env", "PS1=prompt> ", "HOME=.", "LC_ALL=C.UTF-8", "LESS=", NINEKEY, "run"];
    let mut pty = Pty::spawn(home, &[&plain[..], &["--mode", "t9", "--"], command].concat());
    pty.wait_until(first_sight, |pty| {
        let screen = pty.screen().contents();
        assert!(!screen.contains("cannot run"), "{screen}");
        screen.contains(first_sight)
    });
    pty
}

/// A command's output shows before bash reads again, and keys sent in between miss its line editor.
fn at_prompt(pty: &mut Pty) -> &mut Pty {
    pty.wait_until("an empty prompt", |pty| {
        rows(pty).iter().rfind(|row| row.contains("prompt>")).is_some_and(|row| row == "prompt>")
    })
}

#[test]
#[ignore = "needs bash"]
fn bash_completes_recalls_suspends_and_asks_for_a_password() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("hello-there"), "in the file\n").unwrap();
    let mut pty = start(home.path(), &["bash", "--norc"], "prompt>");
    pty.send(&format!("cat {TOGGLE}435560{TAB}"))
        .wait_for("cat hello-there")
        .send("\r")
        .wait_for("in the file");
    at_prompt(&mut pty)
        .send("08220")
        .wait_until("the line again", |pty| rows(pty)[2] == "prompt> cat hello-there");
    pty.ctrl('u').send("32461435561,196753.\r").wait_for("\nhello, world.\n");

    at_prompt(&mut pty)
        .send("(echo up$UP; exec cat)\r")
        .wait_for("\nup\n")
        .ctrl('z')
        .wait_for("Stopped");
    at_prompt(&mut pty)
        .send(TOGGLE)
        .paste("read -s -p Secret: secret; echo \"[$secret]\"")
        .send("\r")
        .wait_for("\nSecret:")
        .wait_for("hidden input");
    pty.send("4663\r").wait_for("[4663]").wait_for("T9");
    at_prompt(&mut pty).send("exit 3\r").wait_for("There are stopped jobs");
    assert_eq!(at_prompt(&mut pty).send("exit 3\r").status(), 3);
    assert!(pty.is_restored());
}

#[test]
#[ignore = "needs less"]
fn less_pages_searches_and_follows_a_resize() {
    let home = tempdir().unwrap();
    let lines: String = (1..200).map(|number| format!("line {number}\n")).collect();
    fs::write(home.path().join("text"), lines + "hello 日本\n").unwrap();
    let mut pty = start(home.path(), &["less", "text"], "line 20");
    assert!(pty.screen().alternate_screen());
    pty.send("1").wait_until("a page on", |pty| rows(pty)[0] == "line 21");
    pty.resize(60, 30).wait_until("the strip lower down", |pty| rows(pty)[27].contains("T9"));
    // A resize that reaches less while it draws takes effect only at its next key.
    pty.ctrl('l').wait_until("more lines", |pty| rows(pty)[25] == "line 46");
    pty.send("103243556\r").wait_for("hello 日本");
    assert_eq!(pty.send("q").status(), 0);
    assert!(pty.is_restored());
}

#[test]
#[ignore = "needs vi"]
fn vi_takes_a_sentence_and_esc_from_the_menu() {
    let home = tempdir().unwrap();
    let mut pty = start(home.path(), &["vi", "note"], "~");
    pty.send(&format!("i{TOGGLE}435561,196753....1"))
        .wait_for("hello, world!")
        .send(&format!("-0{ESC}"));
    assert_eq!(pty.send(":wq\r").status(), 0);
    assert_eq!(fs::read_to_string(home.path().join("note")).unwrap(), "hello, world!\n");
    assert!(pty.is_restored());
}

#[test]
#[ignore = "needs nano"]
fn nano_is_used_from_the_keypad_alone() {
    let home = tempdir().unwrap();
    let mut pty = start(home.path(), &["nano", "note"], "Exit");
    assert!(rows(&pty)[20].contains("Exit") && rows(&pty)[21].contains("T9"));
    pty.send("46631...\r967530").wait_for("world");
    pty.send(&format!("{CTRL}63")).wait_for("File Name to Write").send("\r").wait_for("Wrote");
    assert_eq!(pty.send(&format!("{CTRL}92")).status(), 0);
    assert_eq!(fs::read_to_string(home.path().join("note")).unwrap(), "good?\nworld\n");
}
