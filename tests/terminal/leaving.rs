//! Every way out, and every place for the text to go.

use std::fs;

use rustix::process::Signal;
use tempfile::tempdir;

use crate::pty::{NINEKEY, Pty};

#[test]
fn ctrl_d_prints_the_text_and_ctrl_c_does_not() {
    for (key, status, printed) in [('d', 0, "hello"), ('c', 130, "")] {
        let mut phone = Pty::new_phone(&[]);
        assert!(!phone.is_restored());
        assert_eq!(phone.send("43556").ctrl(key).status(), status);
        assert!(phone.is_restored());
        assert_eq!(phone.screen().contents(), printed);
    }
}

#[test]
fn signals_restore_the_terminal() {
    for signal in [Signal::TERM, Signal::HUP, Signal::INT, Signal::QUIT] {
        let mut phone = Pty::new_phone(&[]);
        let status = phone.send("43556").wait_for("hello▏").signal(signal).status();
        assert_eq!(status, 128 + signal.as_raw() as u32);
        assert!(phone.is_restored());
    }
}

#[test]
fn a_file_a_pipe_or_a_substitution_gets_the_text_alone() {
    for script in ["$0 > out", "$0 | cat > out", "echo \"$($0)\" > out"] {
        let home = tempdir().unwrap();
        let mut phone = Pty::script(home.path(), script);
        phone.wait_for("wxyz").send("43556").wait_for("hello▏").ctrl('d');
        assert_eq!(phone.status(), 0);
        assert_eq!(fs::read_to_string(home.path().join("out")).unwrap(), "hello\n", "{script}");
    }
}

#[test]
fn it_does_not_suspend_under_a_shell_that_waits_for_the_text() {
    let home = tempdir().unwrap();
    let mut phone = Pty::script(home.path(), "text=$($0)");
    phone.wait_for("wxyz").ctrl('z').wait_for("Cannot suspend");
}

#[test]
fn a_closed_terminal_ends_it() {
    use std::io::Read;
    // With and without the SIGHUP that only a controlling terminal sends.
    for is_controlling in [true, false] {
        let home = tempdir().unwrap();
        let size = portable_pty::PtySize::default();
        let pair = portable_pty::native_pty_system().openpty(size).unwrap();
        let mut command = portable_pty::CommandBuilder::new(NINEKEY);
        command.env("NINEKEY_HOME", home.path());
        command.env("TERM", "xterm");
        command.set_controlling_tty(is_controlling);
        let mut child = pair.slave.spawn_command(command).unwrap();
        pair.master.try_clone_reader().unwrap().read_exact(&mut [0; 100]).unwrap();
        drop(pair);
        assert_eq!(child.wait().unwrap().exit_code(), 129);
    }
}

#[test]
fn without_a_terminal_it_points_to_type() {
    crate::common::run(&[""; 0], "").refuses("ninekey type");
}
