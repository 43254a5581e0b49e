//! What may be a secret is neither shown nor saved.

use std::fs;

use tempfile::tempdir;

use super::{Recorder, TOGGLE, has_written, script};
use crate::pty::saved_data;

#[test]
fn a_password_passes_through_unseen() {
    let home = tempdir().unwrap();
    let ask = "stty -echo; echo ready; read secret; stty echo; echo \"$secret\" > got; echo thanks; read more";
    let mut pty = script(home.path(), &["--learn"], ask);
    pty.wait_for("hidden input").send("4663*0.-\r").wait_for("thanks");
    assert_eq!(fs::read_to_string(home.path().join("got")).unwrap(), "4663*0.-\n");
    assert!(!has_written(&pty, "4663") && !has_written(&pty, "good"));
    assert_eq!(pty.send("435561\r").status(), 0);
    let saved = saved_data(home.path());
    assert!(
        saved.contains("hello") && !saved.contains("good") && !saved.contains("home"),
        "{saved}"
    );
}

#[test]
fn a_prompt_that_reads_raw_keys_is_known_by_its_text() {
    for prompt in ["PIN: ", r"me@far'\''s password: ", r"\033[1mПароль\033[m:\033[K "] {
        let mut run = Recorder::start(&["--learn"], "");
        // The recorder has no output of its own, so the prompt comes from beside it.
        let tty = fs::read_to_string(run.home.path().join("tty")).unwrap();
        let ask = format!("printf '\\r\\n{prompt}' > {tty}");
        assert!(std::process::Command::new("sh").args(["-c", &ask]).status().unwrap().success());
        run.pty.wait_for("hidden input");
        run.gives("4663*0.-x", "4663*0.-x").gives("\r", "\r").pty.wait_for("T9");
        run.gives("435561", "hello ");
        assert!(!has_written(&run.pty, "4663") && !has_written(&run.pty, "good"), "{prompt}");
    }
}

#[test]
fn any_label_is_secret_where_keys_are_read_unseen_without_a_line_editor() {
    // As `read -s -n`, readline, libedit and `less -X` set the terminal.
    let cases = [
        ("icrnl", "", "4663"),
        ("-icrnl", "", "good"),
        ("icrnl inlcr", "", "good"),
        ("icrnl", r"\033[?1h", "good"),
    ];
    for (enter, modes, got) in cases {
        let home = tempdir().unwrap();
        let ask = format!(
            "stty -icanon -echo {enter}; printf '{modes}ready, code: '; echo \"[$(head -c 4)]\""
        );
        let mut pty = script(home.path(), &[], &ask);
        pty.send("4663\r").wait_for(&format!("[{got}]"));
        assert_eq!(has_written(&pty, "hidden input"), got == "4663", "{enter} {modes}");
    }
}

#[test]
fn the_toggle_overrules_a_prompt_that_only_seems_secret() {
    let home = tempdir().unwrap();
    let mut pty = script(home.path(), &[], "echo ready; printf 'Password hint: '; read hint");
    pty.wait_for("hidden input").send(&format!("{TOGGLE}46631")).wait_for("hint: good");
}

#[test]
fn nothing_that_is_typed_is_saved_without_learn() {
    for options in [&["--mode", "abc"][..], &["--mode", "abc", "--learn"]] {
        let home = tempdir().unwrap();
        let mut pty = script(home.path(), options, "echo ready; read line; read line");
        // `wjg` is spelled, and `hello` is a word of the dictionary.
        pty.send("9541//\r435561sesame\r").wait_for("wjg \nhello sesame");
        assert_eq!(pty.status(), 0);
        let (saved, learns) = (saved_data(home.path()), options.contains(&"--learn"));
        assert_eq!([saved.contains("wjg"), saved.contains("hello")], [learns; 2], "{saved}");
        assert!(!saved.contains("sesame") && (learns || saved.is_empty()), "{saved}");
    }
}
