//! Replays `tests/cases/released.txt`, which the release itself printed.

use serde_json::Value;

use crate::{CASES, Desk};

/// JSON output may gain fields. All other output must be the same.
fn keeps(expected: &Value, found: &Value) -> bool {
    match (expected, found) {
        (Value::Object(old), Value::Object(new)) => {
            old.iter().all(|(name, old)| new.get(name).is_some_and(|new| keeps(old, new)))
        }
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(old, new)| keeps(old, new))
        }
        _ => expected == found,
    }
}

#[test]
fn the_transcript_still_holds() {
    let desk = Desk::new();
    std::os::unix::fs::symlink(CASES, desk.path("cases")).unwrap();
    let transcript = include_str!("../../cases/released.txt");
    let calls: Vec<_> = transcript.split("\n$ ").skip(1).collect();
    assert!(calls.len() > 30);
    for call in calls {
        let (command, expected) = call.split_once('\n').unwrap();
        let run = desk.script(&format!("ninekey() {{ \"$0\" \"$@\"; }}; {command}; echo \"[$?]\""));
        assert_eq!(run.out.lines().count(), expected.lines().count(), "{command}: {run:#?}");
        let value = |line: &str| serde_json::from_str(line).unwrap_or_else(|_| Value::from(line));
        for (old, new) in expected.lines().zip(run.out.lines()) {
            assert!(keeps(&value(old), &value(new)), "{command}\nwas: {old}\nnow: {new}");
        }
    }
}
