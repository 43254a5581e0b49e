//! What choices change, through `type --learn`.

use crate::common::Sandbox;

/// Types a line with learning on.
fn write(sandbox: &Sandbox, options: &str, text: &str) {
    let keys = sandbox.feed(&format!("keys --mode smart --learn{options}"), text).ok();
    let typed = sandbox.feed(&format!("type --mode smart --learn{options}"), keys.as_str()).ok();
    assert_eq!(typed.trim_end(), text);
}

#[test]
fn five_choices_beat_the_model_in_their_context_only() {
    let sandbox = Sandbox::new();
    for _ in 0..5 {
        write(&sandbox, "", "Let's go hoof");
    }
    let typed = sandbox.feed("type --mode smart --learn", "53871 461 4663\n82531 631 4663").ok();
    assert_eq!(typed, "Let's go hoof\nTake me home\n");
    assert_eq!(sandbox.feed("type --mode smart", "53871 461 4663").ok(), "Let's go home\n");
}

#[test]
fn five_choices_beat_any_weight_and_any_older_habit() {
    let sandbox = Sandbox::with("words.txt", "at 9\nhome 1000000000000\ngood 1\n");
    let first = || sandbox.feed("type --mode smart --learn --dict words.txt", "281 4663").ok();
    write(&sandbox, " --dict words.txt", &["At home."; 50].join("\n"));
    assert_eq!(first(), "At home\n");
    write(&sandbox, " --dict words.txt", &["At good."; 5].join("\n"));
    assert_eq!(first(), "At good\n");
}

#[test]
fn a_spelled_word_is_suggested_after_its_words() {
    let sandbox = Sandbox::new();
    write(&sandbox, "", &["We met at Zorblat."; 3].join("\n"));
    assert_eq!(
        sandbox.feed("type --mode smart --learn", "931 6381 281 +").ok(),
        "We met at Zorblat \n"
    );
}

#[test]
fn a_hidden_word_is_neither_offered_nor_suggested() {
    let sandbox = Sandbox::new();
    write(&sandbox, "", "Thank you.");
    sandbox.feed("words hide you", "").ok();
    let answers = sandbox.feed("type --mode smart --learn --json", "842651 9").ok();
    assert!(!answers.contains("\"you\""), "{answers}");
}

#[test]
fn the_model_still_ranks_when_a_file_is_added_to_the_builtin_words() {
    let sandbox = Sandbox::with("words.txt", "zorblat 5\n");
    let keys = "53871 461 4663\n83791 4663\n842651 +9672+";
    let typed = sandbox.feed("type --mode smart --dict builtin --dict words.txt", keys).ok();
    assert!(typed.starts_with("Let's go home\nVery good\nThank you "), "{typed}");
    let answers =
        sandbox.feed("type --mode smart --json --dict builtin --dict words.txt", "96725").ok();
    assert!(answers.contains(r#""suggestion":"Zorblat""#), "{answers}");
}
