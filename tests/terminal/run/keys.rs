//! What the program gets for each key.

use std::fs;

use tempfile::tempdir;

use super::{Recorder, TOGGLE, has_written};
use crate::pty::{NINEKEY, Pty};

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
    // A space from the space bar is the user's own.
    run.gives("\r43556 .\r", "\rhello .\r");
}

#[test]
fn what_was_sent_is_never_revised() {
    let mut run = Recorder::start(&["--mode", "smart"], "");
    run.gives("435561", "hello ").gives("-", "\x7f").gives("-", "\x7f").gives("x", "x");
}

#[test]
fn smart_is_the_default_and_puts_no_capital_at_the_start_of_a_line() {
    let home = tempdir().unwrap();
    let mut pty = Pty::script(home.path(), "exec $0 run cat");
    pty.wait_for("Smart").send("43556.143556\r435561").wait_for("hello. Hello\nhello");
}

#[test]
fn the_keypad_steps_aside_for_a_keyboard_until_the_toggle() {
    let mut run = Recorder::start(&[], "");
    let line = "ls -la /tmp/a.b,c 4663 *+#\r12\r";
    run.gives(&format!("435561{line}"), &format!("hello {line}")).pty.wait_for("stepped aside");
    // The keypad's own codes can only be presses.
    run.gives("\x1bOt\x1bOv\x1bOv\x1bOs\x1bOq7", "good 7");
    run.gives(&format!("\r{TOGGLE}46631"), "\rgood ");
}

#[test]
fn a_path_keeps_the_signs_that_it_starts_with() {
    // Two points are a comma, until the letter shows that they came from a keyboard.
    for (path, taken_back) in [("/usr/bin", ""), ("./a.out", ""), ("../up", ",\x7f")] {
        Recorder::start(&[], "").gives(path, &format!("{taken_back}{path}"));
    }
}

#[test]
fn at_a_shells_prompt_commands_are_words_and_nothing_is_corrected() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("zqxwy"), "").unwrap();
    let path = format!("PATH={}:/usr/bin:/bin", home.path().display());
    // One is known by its process, and one by its prompt, as behind ssh.
    for program in [&["sh"][..], &["sh", "-c", "printf 'far$ '; read line"]] {
        let start = ["env", &path, "PS1=far> ", NINEKEY, "run", "--"];
        let mut pty = Pty::spawn(home.path(), &[&start, program].concat());
        pty.wait_for("far").send("571").wait_for(" ls ").send("979991").wait_for("ls zqxwy ");
        pty.send("43556.1435561").wait_for("hello. hello ");
    }
}

#[test]
fn all_else_passes_untouched_after_the_pending_word() {
    let mut run = Recorder::start(&[], r"\033[?2004h");
    for other in [
        "\x1b[1;5A",
        "\x1bOP",
        "\x1b[15~",
        "\x1b4",
        "\x1b.",
        "\x1b_",
        "\x1b_Gi=1;OK\x1b\\",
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
    run.gives("\r46631", "\rgood ").gives("4663abc é", "goodabc é");
}

#[test]
fn alt_with_a_character_leaves_the_next_presses_alone() {
    let mut run = Recorder::start(&[], "");
    for alt in ["\x1b_", "\x1b]", "\x1bP"] {
        run.gives(&format!("{alt}46631"), &format!("{alt}good "));
    }
}

#[test]
fn the_program_is_told_its_own_size() {
    Recorder::start(&[], "").gives("\x1b[8;24;80t\x1b[4;480;800t", "\x1b[8;21;80t\x1b[4;420;800t");
}

#[test]
fn the_keys_that_the_config_gives_the_phone_apply() {
    let home = tempdir().unwrap();
    let config = "[keys.phone]\nnext = \"f2\"\nkey-4 = \"q\"\nundo = \"f9\"\n";
    fs::write(home.path().join("config.toml"), config).unwrap();
    let mut run = Recorder::start_in(home, &[], "");
    run.pty.wait_for("F2 case");
    run.gives("q663\x1bOQ1", "home ").gives("*\x1b[20~\x17", "*\x1b[20~\x17");
    run.gives("\r46631", "\rgood ").gives("seq", "seq");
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
    run.pty.wait_for("Ctrl-] keypad off");
    run.gives(&format!("4663{TOGGLE}12.5-"), "good12.5-").pty.wait_for("Ctrl-] keypad on");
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
fn with_the_kitty_protocol_keypad_and_keyboard_work_at_once() {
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
    run.gives(&keypad("46631"), "good ");
    run.gives(&format!("\x1b[93;133u{}", keypad("7")), "7");
    run.pty.wait_until("our flags lifted", |pty| has_written(pty, "\x1b[<u"));
}

#[test]
fn a_program_that_speaks_the_kitty_protocol_gets_what_it_asked_for() {
    let mut run = Recorder::start(&[], r"\033[>1u");
    run.pty.send("\x1b[?0u").wait_until("our flags", |pty| has_written(pty, "\x1b[>29u"));
    run.gives("\x1b[97;;97u\x1b[13u\x1b[27u\x1b[1089::99;5u", "a\r\x1b[27u\x1b[1089;5u");
}
