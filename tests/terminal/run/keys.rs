//! What the program gets for each key.

use std::fs;

use tempfile::tempdir;

use super::{Recorder, TOGGLE, has_written, script};

#[test]
fn a_word_waits_in_the_strip_until_it_is_entered() {
    let mut run = Recorder::start(&[], "");
    run.pty.send("4663").wait_for("home");
    run.gives("*1", "home ").gives("43556\r", "hello\r").gives("4-", "").gives("-", "\x7f");
}

#[test]
fn a_mark_takes_the_place_of_the_space_and_its_repeats_are_not_sent() {
    let mut run = Recorder::start(&[], "");
    run.gives("435561", "hello ").gives(",1", "\x7f, ").gives("96753....1", "world! ");
    // The mark comes by itself once the pause is over.
    run.gives("4663.", "good.");
    // A space from the space bar is the user's own, as in `ls .`.
    run.gives("\rls .\r", "\rls .\r");
}

#[test]
fn what_was_sent_is_never_revised() {
    let mut run = Recorder::start(&["--mode", "smart"], "");
    run.gives("435561", "Hello ").gives("-", "\x7f").gives("-", "\x7f").gives("x", "x");
}

#[test]
fn smart_starts_a_sentence_only_where_one_starts() {
    let mut run = Recorder::start(&["--mode", "smart"], "");
    run.gives("echo 43556. 43556\r435561", "echo hello. Hello\rHello ");
}

#[test]
fn all_else_passes_untouched_after_the_pending_word() {
    let mut run = Recorder::start(&[], r"\033[?2004h");
    for other in [
        "abc é",
        "\x1b[1;5A",
        "\x1bOP",
        "\x1b[15~",
        "\x1b4",
        "\x1b.",
        "\x03",
        "\x1b[<0;12;3M",
        "\x1b[M 12",
        "\x1b[12;40R",
        "\x1b[?62;4c",
        "\x1b]11;rgb:1234/5678/9abc\x1b\\",
        "\x1bP1+r544e=787465726d\x1b\\",
        "\x1b[200~12 - 3\x1b[4m\x1d\x1b[201~",
        "\x1b",
    ] {
        run.gives("\r", "\r").gives(&format!("43556{other}"), &format!("hello{other}"));
    }
    run.gives("46631", "good ");
}

#[test]
fn a_sequence_that_comes_in_parts_is_not_read_as_presses() {
    Recorder::start(&[], "").gives("\x1b[1", "\x1b[1").gives(";5A", ";5A").gives("46631", "good ");
}

#[test]
fn a_paste_is_text_even_for_a_program_that_knows_no_brackets() {
    let mut run = Recorder::start(&[], "");
    assert!(run.pty.screen().bracketed_paste());
    let long = "4663 1-2.\n".repeat(20_000);
    run.gives(&format!("\x1b[200~{long}\x1b[201~"), &long);
}

#[test]
fn the_keypad_works_in_the_mode_that_editors_put_it_in() {
    Recorder::start(&[], r"\033=").gives("\x1bOt\x1bOv\x1bOv\x1bOs\x1bOj\x1bOq", "home ");
}

#[test]
fn one_key_turns_the_keypad_off_and_on() {
    let mut run = Recorder::start(&[], "");
    run.pty.wait_for("^] keypad off");
    run.gives(&format!("4663{TOGGLE}12.5-"), "good12.5-").pty.wait_for("^] keypad on");
    run.gives(&format!("{TOGGLE}146631"), " good ");
}

#[test]
fn the_config_changes_that_key() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("config.toml"), "[run]\ntoggle = \"f9\"\n").unwrap();
    let mut run = Recorder::start_in(home, &[], "");
    run.pty.wait_for("F9 keypad off");
    run.gives(TOGGLE, TOGGLE).gives("\x1b[20~42", "42");
}

#[test]
fn with_the_kitty_protocol_only_the_keypad_is_taken() {
    let mut run = Recorder::start(&[], r"\033[?1h");
    run.pty.wait_until("the query", |pty| has_written(pty, "\x1b[?u")).send("\x1b[?0u");
    run.pty.wait_until("our flags", |pty| has_written(pty, "\x1b[>29u"));
    let keypad = |digits: &str| -> String {
        digits
            .bytes()
            .map(|digit| format!("\x1b[{};129;{digit}u", 57351 + u32::from(digit)))
            .collect()
    };
    run.gives("\x1b[52;129;52u\x1b[54u", "46");
    // Shift going down does not end the word.
    run.gives(&[keypad("146"), "\x1b[57441;130u".into(), keypad("631")].concat(), " good ");
    run.gives(
        "\x1b[97:65;130;65u\x1b[1089::99;133u\x1b[27;129u\x1b[1;129A\x1b[57414;129u",
        "A\x03\x1b\x1bOA\r",
    );
    run.gives(&format!("\x1b[93;133u{}", keypad("7")), "7");
    run.pty.wait_until("our flags lifted", |pty| has_written(pty, "\x1b[<u"));
}

#[test]
fn a_program_that_speaks_the_kitty_protocol_gets_what_it_asked_for() {
    let mut run = Recorder::start(&[], r"\033[>1u");
    run.pty.send("\x1b[?0u").wait_until("our flags", |pty| has_written(pty, "\x1b[>29u"));
    run.gives("\x1b[97;;97u\x1b[13u\x1b[27u\x1b[1089::99;5u", "a\r\x1b[27u\x1b[1089;5u");
}

fn saved_data(home: &std::path::Path) -> String {
    let files = fs::read_dir(home).unwrap().map(|entry| entry.unwrap().path());
    let saved = files.filter(|file| file.extension().is_some_and(|extension| extension == "json"));
    saved.map(|file| fs::read_to_string(file).unwrap()).collect()
}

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
fn spelled_words_digits_and_letters_are_saved_only_on_request() {
    for (options, is_saved) in
        [(&["--mode", "abc"][..], false), (&["--mode", "abc", "--learn"], true)]
    {
        let home = tempdir().unwrap();
        let mut pty = script(home.path(), options, "echo ready; read line; read line");
        // `wjg` and `mad` are spelled, 8675 is typed in 123, and the rest in T9.
        pty.send("95416231/8675+/8431\r435561sesame 967531\r")
            .wait_for("wjg mad 8675 the \nhello sesame world");
        assert_eq!(pty.status(), 0);
        let saved = saved_data(home.path());
        assert!(saved.contains("hello") && !saved.contains("sesame"), "{saved}");
        assert_eq!([saved.contains("wjg"), saved.contains("mad")], [is_saved; 2], "{saved}");
        assert!(is_saved || !saved.contains("8675"), "{saved}");
    }
}
