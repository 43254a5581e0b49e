//! Small inputs of the kinds that other programs have got wrong, each with its right result.

use serde_json::Value;

use crate::case;

#[test]
fn every_case_gives_its_result() {
    let (folder, home) = (case("numbers"), tempfile::tempdir().unwrap());
    let cases = std::fs::read_to_string(folder.join("cases.jsonl")).unwrap();
    assert_eq!(cases.lines().count(), 22);
    for line in cases.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_ninekey"));
        command.args(case["args"].as_array().unwrap().iter().map(|arg| arg.as_str().unwrap()));
        command.current_dir(&folder).env("NINEKEY_HOME", home.path());
        let output = command.write_stdin(case["stdin"].as_str().unwrap_or("")).output().unwrap();
        let printed = String::from_utf8(output.stdout).unwrap();
        match case["has"].as_str() {
            Some(part) => assert!(printed.contains(part), "{line}\n{printed}"),
            None => assert_eq!(printed, case["stdout"].as_str().unwrap(), "{line}"),
        }
    }
}
