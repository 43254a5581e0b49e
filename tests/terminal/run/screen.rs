//! What the terminal shows.

use tempfile::tempdir;

use super::{has_written, rows, script};

#[test]
fn the_program_gets_all_but_the_strip_at_every_size() {
    let home = tempdir().unwrap();
    let sizes = "echo ready; while :; do echo \"size $(stty size)\"; read line; done";
    let mut pty = script(home.path(), &[], sizes);
    pty.wait_for("size 21 80");
    for (columns, height, left) in [(100, 30, 27), (40, 8, 7), (80, 24, 21)] {
        pty.resize(columns, height).wait_until("the strip", |pty| rows(pty)[left].contains("T9"));
        pty.send("\r").wait_for(&format!("size {left} {columns}"));
        assert_eq!(pty.screen().contents().matches("T9").count(), 1);
    }
}

#[test]
fn output_scrolls_above_the_strip_and_reaches_the_terminal_as_it_is() {
    let home = tempdir().unwrap();
    let lines = r"i=0; while [ $i -lt 99 ]; do i=$((i+1)); echo line $i; done";
    let fancy = r"printf '\033[38;2;1;2;3m日本\033[m\033[5 q\033]0;title\007ready'";
    let mut pty = script(home.path(), &[], &format!("{lines}; {fancy}; read line"));
    assert_eq!(rows(&pty)[19..21], ["line 99", "日本ready"]);
    assert!(rows(&pty)[21].contains("T9") && !pty.screen().alternate_screen());
    assert!(has_written(&pty, "\x1b[38;2;1;2;3m日本\x1b[m\x1b[5 q\x1b]0;title\x07"));
    assert_eq!(pty.send("\r").status(), 0);
    assert!(has_written(&pty, "\x1b[0 q") && !pty.screen().contents().contains("T9"));
}

#[test]
fn the_strip_outlives_whatever_clears_the_screen() {
    for clear in [r"\033[2J", r"\033[H\033[J", r"\033c", r"\033[?1049h", r"\033[r\033[99;1H\n\n\n"]
    {
        let home = tempdir().unwrap();
        let program = format!(r"printf '{clear}\033[999;1Hready'; read line");
        let mut pty = script(home.path(), &[], &program);
        pty.wait_until("the strip", |pty| rows(pty)[21].contains("T9"));
        assert_eq!(rows(&pty)[20], "ready", "{clear}");
    }
}

#[test]
fn a_cursor_that_the_program_saved_survives_the_strip() {
    let home = tempdir().unwrap();
    let program = r"printf 'at\0337\033[9;9Hready '; read line; printf '\0338X'; read line";
    let mut pty = script(home.path(), &[], program);
    pty.send("4663").wait_for("home").send("\r").wait_for("atX");
    assert_eq!(rows(&pty)[8].trim(), "ready good");
}

#[test]
fn a_string_that_never_ends_stops_neither_the_strip_nor_the_echo() {
    for length in [5, 9000] {
        let home = tempdir().unwrap();
        let stray = format!(r"printf 'ready\033]0;%0{length}d' 0; : > written; cat");
        let mut pty = script(home.path(), &[], &stray);
        pty.wait_until("the string", |_| home.path().join("written").exists());
        pty.send("4663").wait_for("home");
        // What is echoed before the string is given up is lost in it.
        pty.wait_until("an echo", |pty| {
            pty.send("-2\r").screen().contents().lines().any(|line| line == "a")
        });
    }
}
