//! Strings of presses and the text that they leave.

use ninekey::{Dictionary, Language, Mode, Phone, Press, State};

const WORDS: [(&str, u64); 13] = [
    ("home", 900),
    ("good", 700),
    ("gone", 300),
    ("inn", 10),
    ("I", 2000),
    ("London", 50),
    ("Essen", 7),
    ("essen", 7),
    ("well", 40),
    ("we'll", 60),
    ("Québec", 5),
    ("e-mail", 9),
    ("Straße", 3),
];

fn after(dictionary: Dictionary, mode: Mode, keys: &str) -> Phone {
    let mut phone = Phone::new(dictionary);
    phone.set_mode(mode);
    for press in keys.chars().filter_map(Press::from_char) {
        phone.press(press);
    }
    phone
}

fn english(mode: Mode, keys: &str) -> Phone {
    after(Dictionary::from_words(Language::English.layout(), WORDS), mode, keys)
}

#[track_caller]
fn check(mode: Mode, cases: &[(&str, &str)]) {
    for (keys, text) in cases {
        assert_eq!(english(mode, keys).text(), *text, "{keys:?}");
    }
}

#[test]
fn words_keep_their_spelling_and_prefixes_have_none() {
    check(
        Mode::T9,
        &[
            ("4", "I"),
            ("566", "lon"),
            ("566366", "London"),
            ("783", "que"),
            ("783232", "Québec"),
            ("787273", "Straße"),
            ("36245", "e-mail"),
            ("37736", "essen"),
            ("37736*", "Essen"),
            ("9355", "we'll"),
            ("9355*", "well"),
        ],
    );
    check(Mode::T2005, &[("37", "essen "), ("9", "we'll "), ("5", "London ")]);
}

#[test]
fn candidates_go_round_through_spell_it() {
    check(
        Mode::T9,
        &[
            ("466", "hom"),
            ("466*", "inn"),
            ("466**", "goo"),
            ("4663***", ""),
            ("4663****", "home"),
            ("4663*** 1", ""),
            ("4663*** 44+444 1 4", "hi I"),
            ("4663*** 4- *", "home"),
            ("4663* 9-", "good"),
            ("99** 2", "a"),
        ],
    );
    assert_eq!(english(Mode::T9, "4663***").state(), State::Spelling);
}

#[test]
fn backspace_reopens_word_after_word() {
    check(
        Mode::T9,
        &[
            ("4663* 1 - *", "gone"),
            ("4663* 1 4 1 -- - *", "gone"),
            ("* 4663 1 - *", "Good"),
            ("** 4663 1 * - * 1 4663", "GOOD home"),
            ("466 1 - 3", "home"),
            ("99* 9999 666 1 - 666 1", "zoo "),
            ("4663 . --", "hom"),
            ("4663 \n - 4", "homeI"),
            ("- 1 -", ""),
        ],
    );
    check(
        Mode::T2005,
        &[("4663* 1 - * 1", "home "), ("37 - 6", "e-mail "), ("* 37 - 7", "Essen ")],
    );
}

#[test]
fn marks_cycle_and_take_the_place_of_a_space() {
    check(
        Mode::T9,
        &[
            ("4 ,", "I,"),
            ("4 ,,", "I?"),
            ("4 .,", "I.,"),
            ("4 .+.+.", "I..."),
            ("4 ............", "I/"),
            ("4 .............", "I."),
            ("4 1 .........", "I ("),
            ("4 1 ..........", "I)"),
            ("4 1 99 .", "I."),
            ("4 . 99 1", "I."),
            ("4 \n 1 .", "I\n."),
        ],
    );
    check(Mode::T2005, &[("5 . 1 1 5", "London. London "), ("4663 ,", "gone,")]);
    check(Mode::Digits, &[("3 . 14 + 0", "3.14 0"), ("1 ++ ,", "1 ,")]);
}

#[test]
fn case_lasts_one_word_or_until_changed() {
    check(
        Mode::T9,
        &[
            ("** 4663 1 4663 1 * 4663", "HOME HOME home"),
            ("*** 4663", "home"),
            ("* 99 1 4663", "Home"),
        ],
    );
    check(
        Mode::Abc,
        &[("* 6 222 3* 666 1 2", "McDo a"), ("2222 77777", "ap"), ("44 33 - 444", "hi")],
    );
    check(Mode::Smart, &[("4663 1 4663 . 1 4663 \n * * 4663", "Home home. Home\nhome")]);
}

#[test]
fn switching_keeps_the_text() {
    check(
        Mode::T9,
        &[
            ("4663 # 12", "home12"),
            ("4663 ##  2", "homea"),
            ("99 # 1", "1"),
            ("4663* / #", "good"),
            ("5 /", ""),
            ("5 / 6", "London "),
            ("4 1 4663 /////", "I home"),
        ],
    );
    check(Mode::Abc, &[("44 / 2 / 4", "h2I")]);
}

#[test]
fn the_alphabet_is_the_layouts() {
    // By code point `ё` would come after `ж`.
    let dictionary = || Dictionary::from_words(Language::Russian.layout(), [("жд", 1), ("ёж", 1)]);
    assert_eq!(after(dictionary(), Mode::T9, "33").text(), "ёж");
    assert_eq!(after(dictionary(), Mode::T2005, "331").text(), "ёж ");
}

#[test]
fn capitals_throughout_are_read_as_lower_case() {
    let dictionary = Dictionary::from_words(Language::English.layout(), [("CAFÉ", 1), ("HOME", 1)]);
    assert_eq!(after(dictionary, Mode::T9, "2233 1 4663").text(), "café home");
}

#[test]
fn keys_pile_up_beyond_any_word_and_come_back() {
    let keys = format!("4663*{}{}", "9".repeat(300), "-".repeat(300));
    assert_eq!(english(Mode::T9, &keys).text(), "good");
}
