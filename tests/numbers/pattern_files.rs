//! Every form of pattern file, and its limits.

use ninekey::{Cleaner, ErrorKind, Patterns, ReadOptions, Report};
use proptest::prelude::*;

use crate::{case, run_with, seeded, utf16};

fn read(bytes: impl AsRef<[u8]>) -> (Cleaner, Report) {
    let (patterns, report) = Patterns::from_bytes(bytes.as_ref(), &ReadOptions::default()).unwrap();
    (Cleaner::new(patterns, None), report)
}

fn operator<'a>(cleaner: &'a Cleaner, number: &str) -> Option<&'a str> {
    cleaner.clean(number).unwrap().operator()
}

#[test]
fn every_form_gives_the_ends_of_each_range_their_owner() {
    let json = r#"[{"pattern": "+7 (900) XXXXXXX", "country": "Russia", "operator": "Polar Mobile"},
        {"Operator": "Tundra", "Pattern": "+7 (900) 12xxxxx", "Country": "Russia", "note": [1]}]"#;
    let mut files = vec![
        json.into(),
        "7900|\"Polar Mobile\"|\n790012|Tundra|checked\n".into(),
        format!("{{\"patterns\": {json}}}").into_bytes(),
        json.trim_matches(['[', ']']).replace("},", "}").into_bytes(),
        utf16("Our ranges\r\n\r\n7(900)xxx-xx-xx – Russia  Polar Mobile \r\n\"+7 (900) 12XXXXX - \"\"Russia\"\" Tundra\"\r\n"),
        "DEF,От,До,Емкость,Оператор,Регион\n900,0,1199999,1200000,Polar Mobile,\"Тверь, город\"\n,,,,,\n\
         900,1200000,1299999,100000,\"Tundra\",Москва\n900,1300000,9999999,8700000,Polar Mobile,Тверь"
            .into(),
    ];
    let cases = ["plain.txt", "prefixes.txt", "registry.csv"];
    files.extend(cases.map(|name| std::fs::read(case("patterns").join(name)).unwrap()));
    for file in files {
        let (cleaner, report) = read(&file);
        assert_eq!(report.skipped, 0, "{report:?}");
        for (personal, owner) in [
            ("0000000", "Polar Mobile"),
            ("1199999", "Polar Mobile"),
            ("1200000", "Tundra"),
            ("1299999", "Tundra"),
            ("1300000", "Polar Mobile"),
            ("9999499", "Polar Mobile"),
        ] {
            let result = cleaner.clean(&format!("+7900{personal}")).unwrap().to_string();
            assert_eq!(result, format!("+7 (900) {personal} - Russia {owner}"), "{report:?}");
        }
        assert_eq!(operator(&cleaner, "+79031234567"), None, "it is valid, and unlisted");
    }
}

#[test]
fn the_registrys_quotes_may_be_bare_or_doubled() {
    let (cleaner, _) = read(std::fs::read(case("patterns/registry.csv")).unwrap());
    assert_eq!(operator(&cleaner, "+79009999500"), Some("ООО \"Север\""));
    let (cleaner, _) = read("900;0;0;1;\"ООО \"\"Юг; Запад\"\"\";М\n900;1;1;1;\"Юг\" ООО;М\n");
    assert_eq!(operator(&cleaner, "+79000000000"), Some("ООО \"Юг; Запад\""));
    assert_eq!(operator(&cleaner, "+79000000001"), Some("\"Юг\" ООО"));
}

#[test]
fn a_prefix_takes_its_lengths_and_country_from_the_rules() {
    let (cleaner, report) = read("7701|Kcell\n49151|T\n917069|Jio\n999|Nobody\n");
    for result in [
        "+7 (701) 1234567 - Kazakhstan Kcell",
        "+49 (1511) 2345678 - Germany T",
        "+91 (70691) 23456 - India Jio",
    ] {
        assert_eq!(cleaner.clean(result).unwrap().to_string(), result);
    }
    assert_eq!(
        report.warnings(),
        ["line 4 skipped: \"999|Nobody\": no country has this calling code"]
    );
}

#[test]
fn names_and_reasons_follow_the_file() {
    let (cleaner, _) = read(
        include_str!("../../assets/patterns/sample.txt").to_owned() + "+99 (1) XX - Я A - B\x1b",
    );
    let answer = |input| cleaner.clean(input).map_or_else(|why| why.to_string(), |n| n.to_string());
    assert_eq!(answer("875-(29)-123456"), "+875 (29) 123456 - Atlantis MythCell");
    assert_eq!(answer("+875 (0)33 771234"), "+875 (33) 771234 - Atlantis Trident");
    assert_eq!(answer("+875 400 1234567"), "+875 (400) 1234567 - New Lemuria Wave");
    assert_eq!(answer("+99112"), "+99 (1) 12 - Я A - B�");
    assert_eq!(answer("+875 30 123456"), "no pattern for +875 (30)");
    assert_eq!(answer("+875 29 223456"), "no pattern for +875 (29) 2");
    assert_eq!(answer("+875 29 1234"), "2 digits short of +875 (29) 1XXXXX");
}

#[test]
fn the_later_owner_wins_with_a_warning_within_one_file() {
    let files = [
        (
            "a.txt",
            "+7 (903) XXXXXXX - Russia One\n\n+7 (90) 3XXXXXXX - Russia Two\n+7 (903) X1 - A B\n"
                .as_bytes(),
        ),
        ("b.txt", b"+7 (903) XXXXXXX - Russia Three\n"),
    ];
    let ask = |args| {
        run_with(&files, &format!("numbers --format json {args}"), "+79031234567\n+79161234567")
    };
    let one = ask("--patterns a.txt");
    assert_eq!(one.column("operator"), ["Two", "-"]);
    assert!(
        one.err.contains("a.txt: lines 1 and 3 give") && one.err.contains("a.txt: line 4 skipped")
    );
    let added = ask("--patterns builtin --patterns b.txt");
    assert_eq!((added.column("operator"), &*added.err), (vec!["Three".into(), "MTS".into()], ""));
    assert_eq!(ask("--patterns b.txt --patterns builtin").column("operator"), ["Beeline", "MTS"]);
}

#[test]
fn an_unusable_file_is_refused_with_its_line() {
    let nested = "[".repeat(200_000);
    for (content, message) in [
        ("", "p: no patterns"),
        ("hello 5\nworld 3\n", "p: line 1:"),
        ("[\n{\"pattern\": \"+7 (900) XXXXXXX\",\n \"country\" 1}]", "p: line 3: broken JSON"),
        ("[\n\"+7 (900) XXXXXXX - A B\",\n", "the JSON is cut short"),
        ("[{\"pattern\": \"+7 (900) XXXXXXX\"}]", "\"country\" is missing"),
        ("+7 (90000) XXXXXXXXXX - A B", "over 15 digits"),
        (&nested, "broken JSON"),
    ] {
        let done = run_with(&[("p", content.as_bytes())], "numbers --patterns p", "+79031234567");
        assert_eq!((done.status, &*done.out), (2, ""));
        assert!(done.err.contains(message), "{}", done.err);
    }
}

#[test]
fn more_than_two_million_patterns_are_refused() {
    // Each row takes 116 patterns.
    let file = "900;0000001;9999998;9999998;A;B\n".repeat(17_300);
    let error = Patterns::from_bytes(file.as_bytes(), &ReadOptions::default()).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::TooLarge);
    assert!(error.cause().contains("2,000,000 patterns"));
}

#[test]
fn a_cancelled_load_ends() {
    let options = ReadOptions::default();
    options.progress.cancel();
    let error = Patterns::from_file(case("patterns/plain.txt"), &options).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Cancelled);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_range_covers_exactly_its_numbers(first in 1..9_000_000u32, size in 0..999_999u32, inside: u32) {
        let last = first + size;
        let (cleaner, _) = read(format!("900;{first:07};{last:07};{};A;B", size + 1));
        for personal in [first - 1, first, first + inside % (size + 1), last, last + 1] {
            let owner = operator(&cleaner, &format!("+7900{personal:07}"));
            prop_assert_eq!(owner.is_some(), (first..=last).contains(&personal));
        }
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn no_damage_causes_a_panic(
        sound in prop::sample::select(vec![
            "+7 (900) 12XXXXX - \"A B\" C\n+1 (2X) XXXXXXXXXXXX - D E",
            "7900|A\n4915|B\n1|C",
            "DEF;a\n900;0000000;1199999;1200000;\"A \"\"B\"\"\";C",
            "[{\"pattern\": \"+7 (900) XXXXXXX\", \"country\": \"A\", \"operator\": 3}]",
        ]),
        edits in prop::collection::vec((any::<usize>(), prop_oneof![any::<u8>(), b'0'..=b'9'], any::<bool>()), 1..6),
        number in r"\+(7900|12|49)[0-9]{0,14}",
    ) {
        let mut bytes = sound.as_bytes().to_vec();
        for (at, byte, replaces) in edits {
            let at = at % bytes.len();
            bytes.splice(at..at + usize::from(replaces), [byte]);
        }
        if let Ok((patterns, report)) = Patterns::from_bytes(&bytes, &ReadOptions::default()) {
            prop_assert!((1..=report.entries).contains(&patterns.count()));
            let cleaner = Cleaner::new(patterns, None);
            let shown = cleaner.clean(&number).map_or_else(|why| why.to_string(), |n| n.to_string());
            prop_assert!(!shown.contains(char::is_control));
        }
    }
}

#[test]
fn a_registry_without_its_operator_column_is_doubted() {
    let (_, report) = read("DEF;От;До;Емкость;Регион\n900;0;9;10;Тверь\n");
    assert!(report.warnings()[0].contains("fifth column is read as the operator"), "{report:?}");
    assert!(read("DEF;От;До;Емкость;Оператор\n900;0;9;10;Т2\n").1.warnings().is_empty());
}

#[test]
fn check_warns_of_likely_slips() {
    let file = "+49 (0151) XXXXXXXX - Germany A\n+7 (903) XXXXXX - Russia B\n\
                +7 (916) XXXXXXX - Russia C # ours\n+39 (06) XXXXXXXX - Italy D\n+875 (029) XXXXX - Atlantis E\n";
    let out = run_with(&[("p.txt", file.as_bytes())], "check p.txt", "").out;
    let warnings: Vec<_> =
        out.lines().skip_while(|line| !line.contains("warnings")).skip(1).collect();
    assert_eq!(warnings.len(), 3, "{out}");
    for (warning, words) in warnings.iter().zip(["trunk 0", "they have 10", "\"# ours\""]) {
        assert!(warning.contains(words), "{warning}");
    }
}

#[test]
fn a_file_of_bad_lines_is_refused_before_its_end() {
    let bad = "+7 903 - nothing\n".repeat(1000) + "+7 (903) XXXXXXX - Russia Beeline\n";
    let error = Patterns::from_bytes(bad.as_bytes(), &ReadOptions::default()).unwrap_err();
    assert!(error.to_string().starts_with("line 1: "), "{error}");
    assert!(Patterns::from_bytes(&bad.as_bytes()[17..], &ReadOptions::default()).is_ok());
}
