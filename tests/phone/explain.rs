//! `explain` as a user runs it.

use serde_json::{Value, json};

use crate::common::run;

const SAMPLE: &str = "sample:t9.txt";

fn lines(args: &[&str]) -> Vec<Value> {
    run(&[&["explain", "--json"], args].concat(), "").says(0, "").json()
}

#[test]
fn json_has_a_line_for_each_key_and_never_completes() {
    let lines = lines(&["4332 2", "--dict", SAMPLE]);
    assert_eq!(lines[1]["keys"], "43");
    assert_eq!(
        lines[1]["t9"],
        json!([
            {"prefix": "id", "weight": 8, "words": ["idea"], "weights": [8], "more": 0},
            {"prefix": "he", "weight": 7, "words": ["hello", "hell"], "weights": [4, 3], "more": 0},
        ])
    );
    assert_eq!(lines[1]["t2005"]["words"], json!(["hell", "hello", "idea"]));
    let left: Vec<_> = lines.iter().map(|line| line["t2005"]["left"].clone()).collect();
    assert_eq!(left, [3, 3, 1, 1, 0]);
    assert_eq!(lines[4]["t9"], json!([]));
}

#[test]
fn weights_are_those_of_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("shares.txt");
    std::fs::write(&file, "ant 0.1\nape 0.2\nbee 0.3\ncow 0.25\n").unwrap();
    let line = &lines(&["2", "--dict", file.to_str().unwrap()])[0];
    assert_eq!(line["t9"][0]["weight"], 0.3);
    assert_eq!(line["t9"][2]["weight"], 0.25);
    assert_eq!(line["tied"], json!(["b"]));
}

#[test]
fn a_large_dictionary_gives_ten_of_each_list() {
    for line in lines(&["726"]).iter().chain(&lines(&["56", "--lang", "ru"])) {
        assert_eq!(line["t2005"]["words"].as_array().unwrap().len(), 10);
        assert_eq!(line["t9"][0]["words"].as_array().unwrap().len(), 10);
        assert!(line["t9"].as_array().unwrap().len() <= 10);
        assert!(line["t9"][0]["more"].as_u64().unwrap() > 10);
    }
}

#[test]
fn smart_is_explained_in_its_context() {
    let line = &lines(&["4663", "--after", "let us go"])[3];
    let home = &line["smart"][0];
    assert_eq!(home["word"], "home");
    assert!(home["in_context"].as_f64().unwrap() > 2.0 * home["by_weight"].as_f64().unwrap());
    assert_eq!(line["why"]["smart"], "The context lifts \"home\" over \"good\".");
}

#[test]
fn anything_but_one_words_keys_is_refused() {
    let long = "2".repeat(101);
    for (keys, message) in [
        ("hello", "the keys of \"hello\" are 43556"),
        ("43 1 96", "'1' in column 4"),
        ("", "no keys"),
        (&long, "more than 100"),
    ] {
        run(&["explain", keys], "").refuses(message);
    }
}
