//! `ninekey keys`.

use proptest::prelude::*;

use crate::common::Sandbox;

fn assert_round_trip(options: &str, text: &str) {
    let (sandbox, text) = (Sandbox::new(), format!("{text}\n"));
    for mode in ["t9", "t2005", "smart", "abc", "123"] {
        let keys = sandbox.feed(&format!("keys --mode {mode} {options}"), text.as_str()).ok();
        let typed = sandbox.feed(&format!("type --mode {mode} {options}"), keys.as_str()).ok();
        assert_eq!(typed, text, "{mode}: {keys}");
    }
}

#[test]
fn plain_words_take_the_presses_that_a_person_would_make() {
    let sandbox = Sandbox::with("words.txt", "home 9\ngood 5\nsunshine 1\n");
    for (options, text, keys) in [
        ("--mode t9", "hello world", "43556 1 96753"),
        ("--mode abc", "hello", "44 33 555+555 666"),
        ("--mode 123", "10 20", "10 + 20"),
        ("--dict words.txt", "Good home, 42", "*4663* 1 4663 , 1 #42"),
        ("--dict words.txt", "my home", "##6 999 1 //4663"),
        ("--dict words.txt --mode t2005", "sunshine home.", "7 4663* ."),
        ("--dict words.txt --mode smart", "Sunshine home.", "7+ + ."),
    ] {
        assert_eq!(
            sandbox.feed(&format!("keys {options}"), text).ok(),
            format!("{keys}\n"),
            "{text}"
        );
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
        Sandbox::new().feed("keys", text).refuses(message);
    }
}

proptest! {
    #![proptest_config(crate::common::seeded(40))]

    #[test]
    fn typing_the_presses_gives_the_text_back(
        text in "(the|good|Home|I|don't|London|NASA|e-mail|unbelievable|[a-eA-C]{1,3}|[0-2]| | | |\n|[.,?!':;()@/-]){1,60}",
    ) {
        assert_round_trip("--lang en", &text);
    }
}
