//! Every way out gives the right status, restores the terminal and leaves no process.

use std::fs;
use std::path::Path;

use rustix::process::Signal;
use tempfile::tempdir;

use super::{has_written, script};
use crate::pty::{NINEKEY, Pty};

/// Turns on what an editor does, and never turns it off.
const UNTIDY: &str = r"printf '\033[?1049h\033[?1000h\033[?25l\033=\033[2;9r'";

fn wait_until_gone(pty: &mut Pty, pid_file: &Path) {
    let pid = fs::read_to_string(pid_file).unwrap();
    let pid = rustix::process::Pid::from_raw(pid.trim().parse().unwrap()).unwrap();
    // Where nothing collects the status of orphans, one stays listed after its end.
    let stat = format!("/proc/{}/stat", pid.as_raw_nonzero());
    let has_ended = || fs::read_to_string(&stat).is_ok_and(|stat| stat.contains(") Z "));
    pty.wait_until("its end", |_| rustix::process::test_kill_process(pid).is_err() || has_ended());
}

#[test]
fn the_status_is_that_of_the_program() {
    for (end, status) in [("exit 0", 0), ("exit 42", 42), ("kill -KILL $$", 137)] {
        let home = tempdir().unwrap();
        let mut pty = script(home.path(), &[], &format!("{UNTIDY}; echo ready; read line; {end}"));
        assert_eq!(pty.send("\r").status(), status);
        assert!(pty.is_restored() && !pty.screen().application_keypad(), "{end}");
        assert!(has_written(&pty, "\x1b[r"));
    }
}

#[test]
fn what_a_dying_program_leaves_on_is_undone() {
    let settings = [
        (r"\033[?69h\033[5;20s", "\x1b[?69l"),
        (r"\033[4;20h", "\x1b[20l"),
        (r"\033[?1000;1006h", "\x1b[?1006l"),
        (r"\033[?1004h\033[?1004s\033[?1004l\033[?1004r", "\x1b[?1004l"),
        (r"\033]8;;https://example.org\033\\", "\x1b]8;;\x1b\\"),
        (r"\033]11;#102030\007", "\x1b]111\x1b\\"),
        (r"\033]4;1;red;2;?\007", "\x1b]104;1\x1b\\"),
        (r"\033[>4;2m", "\x1b[>4m"),
        (r"\033(A", "\x1b(B"),
    ];
    let home = tempdir().unwrap();
    let all: String = settings.iter().map(|setting| setting.0).collect();
    let program = format!(r"printf '{all}\033]10;?\007ready'; read line; kill -KILL $$");
    let mut pty = script(home.path(), &[], &program);
    assert_eq!(pty.send("\r").status(), 137);
    // The strip sets some of them aside for a moment, so only the last word counts.
    let written = String::from_utf8_lossy(&pty.written);
    let end = &written[written.rfind("\x1b[?69h").unwrap()..];
    for (setting, undo) in settings {
        assert!(end.contains(undo), "{setting}: {end:?}");
    }
    assert!(!end.contains("]110") && !end.contains("]104;2"), "{end:?}");
}

#[test]
fn ctrl_c_goes_to_the_program() {
    let home = tempdir().unwrap();
    let mut pty =
        script(home.path(), &[], "trap 'exit 7' INT; echo ready; while :; do read line; done");
    assert_eq!(pty.ctrl('c').status(), 7);
}

#[test]
fn a_command_that_cannot_start_gives_127() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("plain"), "").unwrap();
    for (command, cause) in
        [("no-such-thing", "command not found"), ("./plain", "permission denied")]
    {
        let mut pty = Pty::spawn(home.path(), &[NINEKEY, "run", "--", command]);
        assert_eq!(pty.status(), 127);
        assert_eq!(
            pty.screen().contents().trim(),
            format!("ninekey: cannot run {command}: {cause}")
        );
        assert!(pty.is_restored());
    }
}

#[test]
fn a_signal_ends_even_a_program_that_ignores_it() {
    for signal in [Signal::TERM, Signal::HUP, Signal::KILL] {
        let home = tempdir().unwrap();
        let stubborn =
            format!("{UNTIDY}; trap '' HUP TERM; sleep 600 & echo $! > pid; echo ready; wait");
        let mut pty = script(home.path(), &[], &stubborn);
        pty.signal(signal);
        if signal != Signal::KILL {
            assert_eq!(pty.status(), 128 + signal.as_raw() as u32);
            assert!(pty.is_restored());
        }
        wait_until_gone(&mut pty, &home.path().join("pid"));
    }
}

#[test]
fn a_job_in_the_background_neither_delays_the_end_nor_outlives_it() {
    let home = tempdir().unwrap();
    let mut pty = script(home.path(), &[], "sleep 600 & echo $! > pid; echo ready");
    assert_eq!(pty.status(), 0);
    wait_until_gone(&mut pty, &home.path().join("pid"));
}

#[test]
fn ctrl_z_returns_to_the_shell_and_fg_to_the_program() {
    let home = tempdir().unwrap();
    let job = r#"set -m; "$0" run --mode t9 -- sh -c 'echo ready; read line; echo "got $line"'
        echo stopped; read line; fg > /dev/null"#;
    let mut pty = Pty::script(home.path(), job);
    pty.wait_for("ready").ctrl('z').wait_for("stopped");
    assert!(pty.is_restored() && !pty.screen().contents().contains("T9"));
    pty.send("\r").wait_for("T9").send("4663\r").wait_for("got good");
    assert_eq!(pty.status(), 0);
}

#[test]
fn ctrl_z_does_nothing_where_no_shell_could_continue_the_job() {
    let home = tempdir().unwrap();
    let mut pty =
        script(home.path(), &[], "trap 'exit 5' CONT; echo ready; while :; do read line; done");
    assert_eq!(pty.ctrl('z').status(), 5);
}

#[test]
fn the_default_is_the_shell_and_redirected_output_stays_redirected() {
    let home = tempdir().unwrap();
    let mut pty =
        Pty::script(home.path(), r#"said=$(SHELL=sh "$0" run --mode t9); echo "[$said]""#);
    pty.wait_for("T9").send("3246143556\rexit\r").wait_for("[hello]");
}

#[test]
fn without_a_terminal_it_says_so() {
    crate::common::run("run true", "").refuses("needs a terminal");
}
