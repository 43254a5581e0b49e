//! `ninekey keys`.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::program::Program;

fn assert_round_trip(options: &str, text: &str) {
    let (program, text) = (Program::new(), format!("{text}\n"));
    for mode in ["t9", "t2005", "smart", "abc", "123"] {
        let keys = program.prints(&format!("keys --mode {mode} {options}"), &text);
        let typed = program.prints(&format!("type --mode {mode} {options}"), &keys);
        assert_eq!(typed, text, "{mode}: {keys}");
    }
}

#[test]
fn plain_words_take_the_presses_that_a_person_would_make() {
    let program = Program::new().with_file("words.txt", "home 9\ngood 5\nsunshine 1\n");
    for (options, text, keys) in [
        ("--mode t9", "hello world", "43556 1 96753"),
        ("--mode abc", "hello", "44 33 555+555 666"),
        ("--mode 123", "10 20", "10 + 20"),
        ("--dict words.txt", "Good home, 42", "*4663* 1 4663 , 1 #42"),
        ("--dict words.txt", "my home", "##6 999 1 //4663"),
        ("--dict words.txt --mode t2005", "sunshine home.", "7 4663* ."),
        ("--dict words.txt --mode smart", "Sunshine home.", "7+ + ."),
    ] {
        assert_eq!(program.prints(&format!("keys {options}"), text), format!("{keys}\n"), "{text}");
    }
}

#[test]
fn awkward_texts_come_back_exactly() {
    let text =
        " Hello,  McDonald's café (at 2:30)... OK?!\n\nme@example.com - iPhone/NASA 'x' , \n";
    assert_round_trip("--lang en", text);
    assert_round_trip("--lang ru", "Всё ещё еще кое-что, ЁЖ из-за 7-го!");
    assert_round_trip("--lang en", "");
}

#[test]
fn a_character_without_a_key_is_named_with_its_place() {
    for (text, message) in [
        ("ok\nso 5%", "line 2: \"%\" in column 5 cannot be typed"),
        ("naïvx", "line 1: \"ï\" in column 3 cannot be typed"),
        ("да", "see --lang"),
    ] {
        let output = Program::new().run("keys", text);
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(said.contains(message), "{said}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 40,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..ProptestConfig::default()
    })]

    #[test]
    fn typing_the_presses_gives_the_text_back(
        text in "(the|good|Home|I|don't|London|NASA|e-mail|unbelievable|[a-eA-C]{1,3}|[0-2]| | | |\n|[.,?!':;()@/-]){1,60}",
    ) {
        assert_round_trip("--lang en", &text);
    }
}
