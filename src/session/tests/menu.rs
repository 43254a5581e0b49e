use super::Typist;
use crate::phone::Mode;
use crate::session::{Command, Host, Options, ProgramKey, Scheme};

#[track_caller]
fn check(cases: &[(&str, &str)]) {
    for (keys, text) in cases {
        assert_eq!(Typist::small().keys(keys).phone().text(), *text, "{keys}");
    }
}

#[test]
fn zero_opens_the_menu_where_no_space_can_go_and_twice_anywhere() {
    for (keys, text) in [
        ("0", ""),
        ("00", ""),
        ("733 10", "see "),
        ("733 100", "see "),
        ("733 00", "see"),
        ("733 . 00", "see."),
        ("733 . 999 00", "see."),
        ("733 \n 0", "see\n"),
        ("# 10 *", "10"),
    ] {
        assert!(Typist::small().keys(keys).has(text).session.is_menu_open(), "{keys}");
    }
    assert!(!Typist::small().keys("733 0 2").has("see a").session.is_menu_open());
}

#[test]
fn every_ascii_mark_is_within_four_presses_of_a_word() {
    let pairs = (1..=4).flat_map(|page| (1..=9).map(move |key| format!("733 00{page}{key}")));
    let texts: Vec<_> = pairs.map(|keys| Typist::small().keys(&keys).phone().text()).collect();
    for mark in ('!'..='~').filter(char::is_ascii_punctuation) {
        assert!(texts.contains(&format!("see{mark}")), "{mark}");
    }
}

#[test]
fn spacing_follows_the_mark() {
    check(&[
        ("733 1 021 23569 0022", "see (below)"),
        ("733 1 021 23569 1 022", "see (below)"),
        ("733 1 ......... 23569 ..........", "see (below)"),
        ("733 1 ..........", "see)"),
        ("733 1 016 786833 1 016 1 016 2 0016", "see \"quoted\" \"a\""),
        ("733 1 041 005 45 + 2", "see $45 a"),
        ("05 20 *44 1 2", "20% a"),
        ("05 7 *17 30 . + 2", "7:30. a"),
        ("05 2 / 2", "2a"),
        ("2662 . 00/ 55 0031 3926753 . 266*", "anna.k@example.com"),
    ]);
    // In T2005 a word brings its own space.
    Typist::small().keys("/ 3 00 31").has("example@");
    Typist::small().keys("/ 3 0 31").has("example @");
    Typist::small().keys("/ 0.4 3 0.2").has("www.example.org");
}

#[test]
fn accents_replace_the_last_letter_and_the_word_is_learned_whole() {
    let mut typist = Typist::small();
    typist.keys("2233 0061 1").has("café").keys("1 2").has("café a");
    assert_eq!(typist.learned(), [" > café"]);
    check(&[("** 2233 1 061 2", "CAFÈ "), ("2 0061 *1 7777 1", "ās "), ("05 1 *61 0 -", "1")]);
}

#[test]
fn a_compound_is_joined_and_learned() {
    let mut typist = Typist::small();
    typist.keys("92837 00+ 22647837 1").has("Watercanister ");
    typist.keys("9283722647837").has("Watercanister Watercanister");
}

#[test]
fn emoji_come_by_group_and_by_name_and_anything_by_number() {
    check(&[("072 1", "🙂"), ("069 955 +", "λ"), ("069 27 + - - 0 -", "")]);
    let mut typist = Typist::new(Host::Plain, Mode::T9);
    typist.keys("071 74992");
    assert!(typist.session.page().unwrap().title.starts_with("🍕 pizza"));
    typist.keys("1").has("🍕");
}

#[test]
fn every_page_has_labels_that_fit_a_key_and_a_way_out() {
    for host in [Host::Editor, Host::Program, Host::Practice, Host::Plain] {
        let mut first = Typist::small_on(host, Scheme::Standard);
        first.keys("2 00");
        let mut pages = vec![(first, 0)];
        while let Some((typist, depth)) = pages.pop() {
            let Some(page) = typist.session.page() else { continue };
            assert!(page.choices.iter().all(|label| label.chars().count() <= 9), "{page:?}");
            assert!(!typist.clone().keys("------").session.is_menu_open());
            for key in (1..=9).filter(|_| depth < 3) {
                pages.push((typist.clone().keys(&key.to_string()).clone(), depth + 1));
            }
        }
    }
}

#[test]
fn commands_go_to_the_host() {
    let mut typist = Typist::small();
    typist.keys("095 096 082 8 0 0913");
    let expected = [Command::Save, Command::Finish, Command::Rows(1)];
    assert_eq!((typist.commands.clone(), typist.phone().mode()), (expected.into(), Mode::Smart));
}

#[test]
fn a_program_gets_its_keys_and_no_word_is_reopened() {
    let mut typist = Typist::small_on(Host::Program, Scheme::Standard);
    typist.keys("- 1 733 1 -- 0083 0085 73").has(" se");
    let keys = [ProgramKey::Backspace, ProgramKey::Tab, ProgramKey::Ctrl('r')];
    assert_eq!(typist.commands, keys.map(Command::Send));
}

#[test]
fn a_handset_has_punctuation_on_1_and_the_case_on_hash() {
    let mut typist = Typist::small_on(Host::Screen, Scheme::Handset);
    typist.keys("# 733 0 2628* 11 0 2 / 1111").has("See coat, A!");
    typist.keys("* 915 101").has("See coat, A!101");
}

#[test]
fn without_a_pause_a_letter_stays_open() {
    let mut typist = Typist::english(Options { pause: None, ..Options::default() });
    typist.keys("## 2");
    assert_eq!(typist.phone().open_until(), None);
    typist.keys("~~2+2").has("ba");
}
