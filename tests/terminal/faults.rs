//! The ways in which real terminals, shells and pastes misbehave.

use rustix::process::Signal;
use tempfile::tempdir;

use crate::pty::Pty;

#[test]
fn esc_and_a_digit_that_arrive_together_are_both_kept() {
    let mut phone = Pty::new_phone(&[]);
    assert_eq!(phone.send("4663\x1b2").ctrl('d').status(), 0);
    assert_eq!(phone.screen().contents(), "a");
}

#[test]
fn a_keypad_left_in_application_mode_types() {
    let home = tempdir().unwrap();
    let mut phone = Pty::script(home.path(), "printf '\\033='; exec $0");
    assert!(!phone.wait_for("wxyz").screen().application_keypad());
    phone.send("\x1bOt\x1bOs\x1bOu\x1bOu\x1bOv").wait_for("hello▏");
}

#[test]
fn ctrl_z_without_a_shell_goes_on() {
    let mut phone = Pty::new_phone(&[]);
    phone
        .send("435")
        .ctrl('z')
        .wait_until("a second start", |phone| phone.count("\x1b[?1049h") > 1);
    phone.wait_for("hel▏").send("56").wait_for("hello▏");
}

#[test]
fn a_suspended_phone_resumes_by_fg() {
    let home = tempdir().unwrap();
    // The subshell waits for the phone in the same job, as git does.
    let script = "set -m; ($0; exit); echo stopped $?; read go; fg; echo ended $?";
    let mut shell = Pty::script(home.path(), script);
    shell.wait_for("wxyz").send("435").wait_for("hel▏").ctrl('z');
    assert!(shell.wait_for(&format!("stopped {}", 128 + Signal::TSTP.as_raw())).is_restored());
    shell.send("\r").wait_for("hel▏").send("56").wait_for("hello▏");
    assert!(shell.screen().bracketed_paste());
    shell.ctrl('d').wait_for("ended 0");
}

#[test]
fn a_suspended_phone_ends_by_kill() {
    let home = tempdir().unwrap();
    // An interactive shell sends both signals for `kill %1`.
    let script =
        "set -m; $0; kill %1; kill -CONT %1; while kill -0 %1 2>&-; do sleep 0.05; done; echo gone";
    let mut shell = Pty::script(home.path(), script);
    shell.wait_for("wxyz").send("43556").wait_for("hello▏").ctrl('z');
    assert!(shell.wait_for("gone").is_restored());
    assert!(std::fs::read_to_string(home.path().join("draft-1.json")).unwrap().contains("hello"));
}

/// The test's terminal gives each code point its own width, as tmux does, and so disagrees with us.
#[test]
fn joined_characters_leave_no_fragments() {
    for joined in ["น้ำ", "क्षि", "🇩🇪", "👍🏽", "👨‍👩‍👧", "❤️"]
    {
        let mut phone = Pty::new_phone(&["--view", "write"]);
        let text_rows = |phone: &Pty| phone.screen().rows(0, 80).take(15).collect::<Vec<_>>();
        let empty = text_rows(phone.wait_for("finish"));
        phone.paste(&format!("{joined}{joined} ").repeat(60)).send("2").wait_for("a▏");
        phone.send("\x1b[D\x1b[D\x1b[D\x1b[A\x1b[D4").wait_for("I▏").ctrl('u');
        phone.wait_until("an empty text", |phone| text_rows(phone) == empty);
    }
}

#[test]
fn a_key_draws_the_screen_afresh() {
    let mut phone = Pty::new_phone(&[]);
    for (drawn, key) in (1..).zip(["\x1b[15~", "\x1c", "0938"]) {
        phone.send(key).wait_until("a new screen", |phone| {
            phone.count("wxyz") > drawn && phone.count("\x1b[2J") > drawn
        });
    }
}

#[test]
fn ctrl_keys_work_under_caps_lock_and_other_layouts() {
    // As a terminal that reports the character sends Ctrl with D, в, С and δ.
    for (character, status) in [('D', 0), ('в', 0), ('С', 130), ('δ', 0)] {
        let key = format!("\x1b[{};5u", u32::from(character));
        assert_eq!(Pty::new_phone(&[]).send(&key).status(), status);
    }
}

#[test]
fn a_paste_that_arrives_as_keys_can_be_taken_as_text() {
    let mut phone = Pty::new_phone(&[]);
    phone.ctrl('q').send("Call +44 20 7946\t0123").ctrl('q').send("143556").ctrl('d').status();
    assert_eq!(phone.count("Call +44 20 7946\t0123 hello"), 1);
}

#[test]
fn a_copy_is_refused_by_the_size_of_its_base64() {
    let mut phone = Pty::new_phone(&["--no-learn"]);
    phone.paste(&"word ".repeat(160_000)).ctrl('x').wait_for("too much for a terminal to copy");
    assert_eq!(phone.count("\x1b]52"), 0);
}

#[test]
fn a_dumb_terminal_is_refused() {
    let home = tempdir().unwrap();
    let mut phone = Pty::script(home.path(), "TERM=dumb exec $0");
    assert_eq!((phone.status(), phone.count("\x1b")), (2, 0));
    assert!(phone.screen().contents().contains("TERM=dumb"));
}

#[test]
fn a_megabyte_of_numbers_is_asked_about_and_then_taken_whole() {
    let home = tempdir().unwrap();
    let list: String = (0..100_000).map(|n| format!("8903{n:07}\n")).collect();
    let mut phone = Pty::phone(home.path(), &[]);
    phone.paste(&list).wait_for("100,000 lines looks like").send("2").wait_for("89030099999");
    assert_eq!(phone.signal(Signal::TERM).status(), 143);
    let draft = std::fs::read_to_string(home.path().join("draft-1.json")).unwrap();
    assert!(phone.is_restored() && draft.contains(&list.replace('\n', "\\n")));
}

#[test]
fn a_paste_that_never_ends_is_bounded_and_can_be_interrupted() {
    let unfinished = |home: &tempfile::TempDir, text: &str| {
        let mut phone = Pty::phone(home.path(), &[]);
        phone.send("\x1b[200~").send(text);
        phone
    };
    let home = tempdir().unwrap();
    assert_eq!(unfinished(&home, "some text").ctrl('c').status(), 130);
    unfinished(&home, " and more")
        .wait_for("some text and more▏")
        .send("143556")
        .wait_for("more hello");

    let mut phone = unfinished(&home, &"x".repeat(9 << 20));
    assert_eq!(phone.wait_for("over 8 MiB").send("xx\x03xx").status(), 130);
    let mut phone = unfinished(&home, "cut short");
    assert_eq!(phone.signal(Signal::TERM).status(), 143);
    assert!(phone.is_restored());
}

#[test]
fn a_running_phone_sees_the_words_that_another_process_changes() {
    let home = tempdir().unwrap();
    let words = |args: &str| crate::common::run_in(home.path(), args, "").ok();
    let mut phone = Pty::phone(home.path(), &[]);
    phone.send("46631").wait_for("good ▏");
    words("words add zqzq");
    phone.send("97971").wait_for("good zqzq ▏");
    words("words hide good");
    phone.send("46631").wait_for("zqzq home ▏");
}
