//! `type` and `judge` as a user runs them.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::common::{NINEKEY, case, run};

const PLAIN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/dictionaries/plain.txt");

#[test]
fn the_built_in_words_type_a_greeting() {
    assert_eq!(run(&["type", "43556 1 96753"], "").ok(), "hello world\n");
    assert_eq!(run(&["type", "--lang", "ru", "564236"], "").ok(), "привет\n");
    assert_eq!(run(&["type", "4 1 3668 1 566366"], "").ok(), "I don't London\n");
}

#[test]
fn options_may_stand_before_the_command() {
    assert_eq!(run(&["--lang", "ru", "type", "564236"], "").ok(), "привет\n");
    assert_eq!(run(&["--mode=abc", "keys", "type"], "").ok(), "8 999 7 33\n");
    run(&["--dict", "words", "type", "2"], "").refuses("words: no such file");
    run(&["--region", "RU", "type", "2"], "").refuses("--region");
}

#[test]
fn standard_input_is_named_in_every_command() {
    for command in [&["judge", "t9"][..], &["keys"], &["numbers"]] {
        run(command, "%PDF-1.7\n").refuses("standard input: is a PDF");
    }
}

#[test]
fn the_typing_cases() {
    for line in include_str!("../cases/typing.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let [mode, keys, text] =
            ["mode", "keys", "text"].map(|field| case[field].as_str().unwrap());
        assert_eq!(
            run(&["type", "--dict", PLAIN, "--mode", mode, keys], "").ok(),
            format!("{text}\n")
        );
    }
}

#[test]
fn the_judge_cases() {
    let files = fs::read_dir(case("judge")).unwrap().map(|entry| entry.unwrap().path());
    let inputs: Vec<_> = files.filter(|file| file.extension().unwrap() == "in").collect();
    assert_eq!(inputs.len(), 10);
    for input in inputs {
        let task = input.file_name().unwrap().to_str().unwrap().split('-').next().unwrap();
        let expected = fs::read_to_string(input.with_extension("out")).unwrap();
        assert_eq!(run(&["judge", task, input.to_str().unwrap()], "").ok(), expected);
        let from_windows = fs::read_to_string(&input).unwrap().replace('\n', "\r\n");
        assert_eq!(run(&["judge", task], from_windows).ok(), expected);
    }
}

#[test]
fn a_broken_judge_input_is_refused_with_its_line() {
    for (task, input, message) in [
        ("t9", "", "line 1: the input ends where the number of words should be"),
        ("t9", "1\nhello\n0\n", "line 2: expected a word and a whole weight"),
        ("t9", "1\nhe11o 2\n0\n", "line 2: \"he11o\": '1' is on no key"),
        ("t9", "0\n2\n21\n23\n", "line 4: expected keys 2 to 9 ending in 1"),
        ("t9", "0\n1\n2121\n", "line 3: expected keys"),
        ("t9", "0\n1\n21\n31\n", "line 4: \"31\" is more than the counts announce"),
        ("t9", "99999999999999\n", "line 2: the input ends"),
        ("t2005", "1\ntea\n2\n80\n", "line 4: '0' is not a press"),
        ("t2005", "1\ntea\n3\n8\n8\n", "line 6: the input ends where press 3 of 3"),
        ("t2005", "1\ntea\n1\n88\n", "line 4: 2 presses"),
    ] {
        run(&["judge", task], input).refuses(message);
    }
    run(&["judge", "t9", "missing.in"], "").refuses("missing.in: no such file");
}

#[test]
fn only_the_very_last_line_break_is_dropped() {
    for (input, text) in [("4663\n", "home\n"), ("4663\r\n4663\n\n", "home\nhome\n\n"), ("", "\n")]
    {
        assert_eq!(run(&["type", "--dict", PLAIN], input).ok(), text);
    }
    assert_eq!(run(&["type", "--dict", PLAIN, "--4663"], "").ok(), "home\n");
}

#[test]
fn a_stray_character_is_named() {
    run(&["type"], "43\n5é").refuses("standard input: line 2: 'é' in column 2");
    run(&["type", "--jsno"], "").refuses("--jsno");
    run(&["type", "--modes", "smart", "-2"], "").refuses("a similar argument exists: '--mode'");
}

#[test]
fn json_answers_each_press_before_the_next_is_sent() {
    let mut command = Command::new(NINEKEY);
    command.args(["type", "--json", "--dict", PLAIN]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let (mut keys, mut answers) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    let mut press = |presses: &str| {
        let answers = presses.chars().map(|key| {
            write!(keys, "{key}").unwrap();
            serde_json::from_str::<Value>(&answers.next().unwrap().unwrap()).unwrap()
        });
        answers.fold(Value::Null, |_, answer| answer)
    };
    assert_eq!(
        press("36681466*"),
        json!({"key": "*", "mode": "t9", "state": "word", "line": "don't ", "pending": "466",
               "shown": "goo", "candidates": ["hom", "goo", "gon", "hoo"], "suggestion": null})
    );
    let summary = |answer: Value| json!([answer["state"], answer["line"], answer["shown"]]);
    assert_eq!(summary(press("9")), json!(["manually", "don't ", null]));
    assert_eq!(summary(press("*22")), json!(["spelling", "don't ", "b"]));
    assert_eq!(summary(press("\n")), json!(["idle", "", null]));
    assert_eq!(summary(press("/466")), json!(["word", "", null]));
    assert_eq!(summary(press("3")), json!(["word", "", "gone"]));
    drop(keys);
    assert!(answers.next().is_none() && child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output =
        Command::new(NINEKEY).args(["type", "--json", "43556"]).stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
}

fn last_answer(args: &[&str]) -> Value {
    run(args, "").says(0, "").json().pop().unwrap()
}

#[test]
fn json_can_leave_the_line_out() {
    let answer = last_answer(&["type", "--json", "--no-line", "--dict", PLAIN, "4663 1 4663"]);
    assert_eq!((answer.get("line"), &answer["shown"]), (None, &json!("home")));
}

#[test]
fn type_revises_only_when_asked_and_keys_follows() {
    // On their own these keys are "Me", which "course" speaks against.
    let keys = "63 1 268773 1";
    let plain = last_answer(&["type", "--mode", "smart", "--json", keys]);
    assert!(plain["line"].as_str().unwrap().starts_with("Me ") && plain.get("revised").is_none());
    let answer = last_answer(&["type", "--mode", "smart", "--revise", "--json", keys]);
    let fields = json!([answer["line"], answer["unsettled"], answer["revised"][0]]);
    assert_eq!(fields, json!(["Of course ", ["Of", "course"], "Of"]));

    let text = "Good alone, of me of go. In of am good of hope (of) me\n";
    let presses = run("keys --mode smart --revise", text).ok();
    assert_eq!(run("type --mode smart --revise", presses).ok(), text);
}

#[test]
fn keys_refuses_a_text_past_its_limit() {
    run(&["keys"], "a".repeat((16 << 20) + 1)).refuses("larger than the limit of 16 MiB");
}
