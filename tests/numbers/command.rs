//! `ninekey numbers`: formats, messages, exit status and streaming.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use crate::{run, run_with};

const LIST: &str = "+7 903 123 45 67 x12\n\n  \n+7 812 123-45-67\n=cmd|\"x\"\x1b[2J\n";

#[test]
fn text_formats_keep_lines_aligned() {
    let done = run("numbers", LIST);
    assert_eq!(
        done.out,
        "+7 (903) 1234567 ext. 12 - Russia Beeline\n+7 812 123-45-67 - Russia\n? =cmd|\"x\"�[2J\n"
    );
    assert_eq!((done.status, done.err.lines().count()), (1, 1));
    assert!(done.err.starts_with("ninekey: line 5: "), "{}", done.err);
    assert_eq!(
        run("numbers --format e164", LIST).out,
        "+79031234567\n+78121234567\n? =cmd|\"x\"�[2J\n"
    );
}

#[test]
fn json_has_every_field() {
    let done = run("numbers --format json", LIST);
    let first = concat!(
        r#"{"input":"+7 903 123 45 67 x12","status":"matched","e164":"+79031234567","#,
        r#""formatted":"+7 (903) 1234567","country":"Russia","operator":"Beeline","#,
        r#""extension":"12","name":null,"reason":null,"type":"mobile","region":"RU","#,
        r#""national":"8 (903) 123-45-67","international":"+7 903 123-45-67","#,
        r#""guessed":false,"line":1,"column":null}"#
    );
    assert_eq!(done.out.lines().next(), Some(first));
    assert_eq!(done.column("status"), ["matched", "unlisted", "invalid"]);
    assert_eq!(done.column("input")[2], "=cmd|\"x\"\x1b[2J");
    assert_eq!((done.status, &*done.err), (1, ""));
}

#[test]
fn csv_is_safe_in_a_spreadsheet_and_reads_back() {
    let done =
        run("numbers --format csv", "Name,Phone\n\"=SUM(1,2)\",79031234567 x12\n@Bo,7.9E+10\n");
    let lines: Vec<_> = done.out.lines().collect();
    assert_eq!(
        lines[0],
        "\u{feff}input,status,e164,formatted,country,operator,extension,name,reason"
    );
    assert_eq!(
        lines[1],
        "79031234567 x12,matched,'+79031234567,'+7 (903) 1234567,Russia,Beeline,'12,\"'=SUM(1,2)\","
    );
    assert!(
        lines[2].starts_with("'7.9E+10,invalid,,,,,,'@Bo,\"a spreadsheet lost"),
        "{}",
        lines[2]
    );
    assert_eq!(run("numbers --format json", done.out).column("e164"), ["+79031234567", "-"]);
}

#[test]
fn a_number_does_not_turn_foreign_unnoticed() {
    let done =
        run("numbers --format e164", "+79031234567\n6462846699\n79031234567\n903 123 45 67\n");
    let messages: Vec<_> = done.err.lines().collect();
    assert_eq!(messages.len(), 3, "two guesses and one failure: {messages:?}");
    assert!(messages[0].contains("line 2") && messages[0].contains("New Zealand"));
    assert!(messages.iter().all(|message| message.contains("--region")));
    assert_eq!(run("numbers --region RU", "79031234567\n8 903 123 45 67\n").err, "");
    assert!(run("numbers --region RU", "44 20 7946 0123").err.contains("United Kingdom"));
}

#[test]
fn files_are_read_in_order_and_named_in_messages() {
    let files = [("a", "+79031234567".as_bytes()), ("b", b"\n+7 903\n")];
    let done = run_with(&files, "numbers --format e164 a - b", "+79161234567\n");
    assert_eq!(done.out, "+79031234567\n+79161234567\n? +7 903\n");
    assert_eq!(done.err, "ninekey: b: line 2: 7 digits short of +7 (903) XXXXXXX\n");
}

#[test]
fn a_wrong_call_has_status_2() {
    for (args, message) in [
        ("numbers --format csv missing.txt", "missing.txt: no such file"),
        ("numbers --format csv .", "is a folder"),
        ("numbers --patterns missing.txt", "missing.txt: no such file"),
        ("numbers --region XX", "no region is called \"XX\""),
    ] {
        let done = run(args, "");
        assert_eq!((done.status, &*done.out), (2, ""), "{args}");
        assert!(done.err.contains(message), "{}", done.err);
    }
}

#[test]
fn a_line_over_the_limit_ends_the_run_after_the_lines_before_it() {
    let done = run("numbers --format e164", format!("+79031234567\n{}\n", "7".repeat(70_000)));
    assert_eq!((done.status, &*done.out), (2, "+79031234567\n"));
    assert!(done.err.contains("line 2: is longer than the limit of 64 KiB"), "{}", done.err);
}

fn piped() -> Child {
    let mut command = Command::new(crate::common::NINEKEY);
    command.args(["numbers", "--format", "e164"]);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

#[test]
fn each_line_is_answered_before_the_next_is_sent() {
    let mut child = piped();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (line, answer) in [("+7 903 123 45 67", "+79031234567"), ("hello", "? hello")] {
        writeln!(child.stdin.as_ref().unwrap(), "{line}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = piped();
    drop(child.stdout.take());
    while writeln!(child.stdin.as_ref().unwrap(), "+79031234567").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn a_list_shared_among_threads_keeps_its_order() {
    // Every thousandth line is cut short.
    let line = |n: usize| match n {
        _ if n.is_multiple_of(1000) => "+7903\n".to_owned(),
        _ => format!("+7903{n:07}\n"),
    };
    let list: String = (1..=12_000).map(line).collect();
    let run = crate::run_with(&[("list", list.as_bytes())], "numbers --format e164 list", "");
    let expected = |line: &str| match line {
        "+7903" => "? +7903\n".to_owned(),
        _ => format!("{line}\n"),
    };
    assert_eq!(run.out, list.lines().map(expected).collect::<String>());
    let named = run.err.lines().map(|line| line.split([' ', ':']).nth(5).unwrap().parse().unwrap());
    let lines = (1..=12).map(|thousands| thousands * 1000);
    assert_eq!(named.collect::<Vec<usize>>(), lines.collect::<Vec<_>>(), "{}", run.err);
}
