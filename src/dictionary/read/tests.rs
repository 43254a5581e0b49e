//! Each form against the plain one, and what must be said about a flawed file.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::dictionary::Dictionary;
use crate::input::{Error, ErrorKind, ReadOptions, Report};
use crate::keypad::{Language, Layout};

const PLAIN: &str = "home 9000\ngood 7000\ngone 300\ncafé 15\ndon't 5000\n";

fn read(bytes: impl AsRef<[u8]>) -> Result<(Dictionary, Report), Error> {
    Dictionary::from_bytes(bytes.as_ref(), Language::English.layout(), &ReadOptions::default())
}

/// The words, each with its share of the heaviest one's weight, to nine digits.
fn shares(bytes: impl AsRef<[u8]>) -> Vec<(String, String)> {
    shares_in(&read(bytes).unwrap().0)
}

fn shares_in(words: &Dictionary) -> Vec<(String, String)> {
    let ids = || words.all_under(words.root());
    let heaviest = ids().map(|id| words.weight(id)).max().unwrap().max(1) as f64;
    ids()
        .map(|id| (words.text(id), format!("{:.8e}", words.weight(id) as f64 / heaviest)))
        .collect()
}

fn warnings(text: &str) -> String {
    read(text).unwrap().1.warnings().join("\n")
}

#[test]
fn ordinary_variants_read_as_the_plain_file_without_a_word_of_warning() {
    for text in [
        "# counts\n\n home   9000  # common\ngood\t7000\n// rare\ngone 300\ncafé\u{a0}15\ndon’t 5000",
        "home,9000\ngood 7000\ngone;300\ncafé, 15,\ndon't,5000\n,,\n",
        "home 4000\ngood 7000\ngone 300\ncafé 15\ndon't 5000\nhome 5000\n",
        "home 0,9\ngood 0,7\ngone 0,03\ncafé 0,0015\ndon't 0,5\n",
        "HOME 9E3\nGOOD 7000.0\nGONE 300\nCAFÉ 15\nDON'T 5000\n",
        "home: 90%\ngood: 70%\ngone: 3%\ncafé: 0.15%\ndon't: 50%\n",
        "home 9000\ngood 7000\ngone 300\ncafé 15\ndon't 4985\ndon't\n",
        "sep=;\nTop 5 of 2020, by count\nWord;Count\nhome;9 000\ngood;7 000\ngone;300\ncafé;15\ndon't;5 000\n",
        "My words\n\nword freq\nhome 9000\ngood 7000\ngone 300\ncafé 15\ndon't 5000\n",
        "```csv\nrank,pos,FREQcount,Word\n1,n,9000,home\n2,a,7000,good\n3,v,5000,don't\n4,v,300,gone\n5,n,15,café\n```",
        "\"\",\"term\",\"n\"\n\"1\",\"home\",9000\n\"2\",\"good\",7000\n\"3\",\"gone\",300\n\"4\",\"café\",15\n\"5\",\"don't\",5000\n",
        "word,count,note\nhome,9000,\"a \"\"place\"\",\nto live\"\ngood,7000\ngone,300\ncafé,15\ndon't,5000\n",
        "| word | count |\n|---|---|\n| home | 9000 |\n| good | 7000 |\n| gone | 300 |\n| café | 15 |\n| don't | 5000 |\n",
        "101 home 9000\n205 good 7000\n17 gone 300\n3 café 15\n99 don't 5000\n",
        "// counts\n{\"home\": 9000, \"good\": \"7000\", \"gone\": 3e2, \"caf\\u00e9\": 15.0, \"don't\": 5000}",
        "{\"version\": 1, \"words\": [[\"home\", 9000], [\"good\", 7000], [300, \"gone\"], [\"café\", 15], [\"don't\", 5000]]}",
    ] {
        assert_eq!(shares(text), shares(PLAIN), "{text}");
        assert_eq!(warnings(text), "", "{text}");
    }
}

#[test]
fn a_doubt_is_read_the_likelier_way_and_named() {
    for (text, same_as, warning) in [
        ("a,\"1,500\"\nb,20\n", "a 1500\nb 20", "thousands"),
        ("a 1.125\nb 2\n", "a 1125\nb 2000", "decimals"),
        ("Vokabel;Wert\na;5\nb;2\n", "a 5\nb 2", "line 1, \"Vokabel;Wert\", is taken as a title"),
        ("Word\nb\na\n", "b 2\na 1", "taken as a title"),
        ("1 b\n2 c\n3 a\n", "b 6\nc 3\na 2", "taken as ranks"),
        ("1. b\n2. c\n3. a\n", "b 6\nc 3\na 2", "taken as ranks"),
        ("1 b\n2 ice cream\n3 c\n4 a\n", "b 12\nc 4\na 3", "taken as ranks"),
        ("1 b\n2 mp3\n3 c\n4 a\n", "b 12\nc 4\na 3", "taken as ranks"),
        ("Top 9\n1. b\n2. c\n2. d\n4. a\n", "b 4\nc 2\nd 2\na 1", "taken as ranks"),
        ("Unit 1\nb\nc\nUnit 2\na\n", "Unit 3\nb 1\nc 1\na 1", "as on line 4"),
        (r#"{"nouns": ["a", "b"], "verbs": ["c", "d"]}"#, "nouns\nverbs", "names of its lists"),
        ("a noun 9\nb adj 15\nc 3\nd noun 2\n", "a 9\nb 15\nc 3\nd 2", "column 1 is taken"),
        ("Anna;100\nb;\nc;\n", "Anna 100\nb 100\nc 100", "a weight for only 1"),
        ("Top 3\nb\nc\na\n", "b 6\nc 3\na 2", "taken as a title"),
        ("personal_ws-1.1 en 3\nb\nc\na\n", "b 6\nc 3\na 2", "line 1 skipped"),
        ("a 7\nNew York 5\nb 3\nice cream 4\n", "a 7\nb 3", "more than one word"),
        ("a 5 70\nb 2 90\n", "a 5\nb 2", "column 2 is taken as the weight"),
        ("a,5\nb,2\nTotal,7\n", "a 5\nb 2", "taken as a sum"),
        ("a\nb\nc\nd\ne\nroute 66\n", "a\nb\nc\nd\ne\nroute", "only 1 of 6 words, as on line 6"),
        ("3\na 5\nb 2\n", "a 5\nb 2", "promises 3 words, and 2 follow"),
        ("2\na 5\nb 2\n1\n221\n", "a 5\nb 2", "presses from line 4"),
        ("9\n\tA licence\nb/SM\na po:noun\nc/1,2\t7\n", "a\nb\nc", "only its stems"),
        (
            "[{\"w\": \"a\", \"x\": 5, \"y\": 1}, {\"w\": \"b\", \"x\": 2, \"y\": 9}]",
            "a 5\nb 2",
            "several numbers",
        ),
    ] {
        assert_eq!(shares(text), shares(same_as), "{text}");
        assert!(warnings(text).contains(warning), "{text}: {}", warnings(text));
    }
}

#[test]
fn a_bare_list_is_ranked_unless_it_is_sorted() {
    assert_eq!(shares("the\nof\nand\n"), shares("the 6\nof 3\nand 2\n"));
    assert_eq!(shares("[\"the\", \"of\", \"and\"]"), shares("the 6\nof 3\nand 2\n"));
    assert_eq!(shares("word,rank\nand,3\nof,2\nthe,1\n"), shares("the 6\nof 3\nand 2\n"));
    for sorted in ["Zoo\nant\nélan\n", "ant\nélan\nZoo\n"] {
        assert_eq!(shares(sorted), shares("ant 1\nélan 1\nZoo 1\n"));
    }
}

#[test]
fn a_frequency_list_with_an_alphabetical_tail_is_still_ranked() {
    let word = |n: usize| -> String {
        [n / 676, n / 26 % 26, n % 26].map(|at| char::from(b'a' + at as u8)).iter().collect()
    };
    let list: Vec<_> = (0..150).map(|n| word(n * 37 % 150)).chain((150..9000).map(word)).collect();
    assert!(read(list.join("\n")).unwrap().1.format.contains("1/rank"));
}

#[test]
fn json_field_names_are_not_mistaken_for_words_nor_words_for_them() {
    assert_eq!(shares(r#"{"data": {"count": 5}, "a": {"count": 2}}"#), shares("data 5\na 2"));
    assert_eq!(shares(r#"{"data": {"count": 5, "a": 2}}"#), shares("count 5\na 2"));
    assert_eq!(shares(r#"{"word": "a", "count": 2}"#), shares("a 2"));
    assert_eq!(shares(r#"{"word": {"n": 5}, "count": {"n": 2}}"#), shares("word 5\ncount 2"));
    assert_eq!(shares(r#"{"data": [5, "noun"], "a": [2, "verb"]}"#), shares("data 5\na 2"));
    assert_eq!(shares(r#"{"words": {"a": 1, "b": 9}, "meta": {"v": 1}}"#), shares("a 1\nb 9"));
    assert_eq!(shares(r#"{"vocabulary": ["b", "a"]}"#), shares("b 2\na 1"));
    assert_eq!(shares(r#"{"meta": {"lang": "en"}, "words": ["b", "a"]}"#), shares("b 2\na 1"));
}

#[test]
fn aosp_frequencies_are_logarithms() {
    let list = "dictionary=main:en\n word=a,f=3\n  bigram=b,f=1\n word=b,f=1\n word=teh,f=9,not_a_word=true";
    assert_eq!(shares(list), shares("a 13225\nb 10000"));
}

#[test]
fn a_bad_line_is_skipped_with_its_number_and_cause() {
    let long = format!("{} 1", "a".repeat(101));
    for (line, cause) in [
        ("cat many", "the weight \"many\" is not a number"),
        ("#NAME? 4", "in \"#NAME?\", '#' is on no key"),
        ("cat #N/A", "the weight \"#N/A\" is not a number"),
        ("cat -1", "the weight \"-1\" is negative"),
        ("cat 18446744073709551616", "the weight \"18446744073709551616\" does not fit in 64 bits"),
        ("cat 1 000", "the line holds more numbers than the others"),
        ("mp3 4", "in \"mp3\", '3' is on no key"),
        ("\x1b[2J 4", "in \"�[2J\", '\\u{1b}' is on no key"),
        ("\" 4", "in \"\"\", '\"' is on no key"),
        (&format!("cat{}1", " ".repeat(70_000)), "the line is longer than 64 KiB"),
        (&long, "the word is longer than 100 letters"),
    ] {
        let text = format!("# counts\n{line}\n{PLAIN}");
        assert_eq!(warnings(&text), format!("line 2 skipped: {cause}"));
        assert_eq!(shares(&text), shares(PLAIN));
    }
    let json = "{\n\"a\": 1,\n\"b\": -2\n}";
    assert_eq!(warnings(json), "line 3 skipped: the weight \"-2\" is negative");
    assert_eq!(
        warnings("5 a\n4 b\n3 New York"),
        "line 3 skipped: the line holds more than one word"
    );
}

#[test]
fn an_unusable_file_is_refused_with_its_cause() {
    for (text, message) in [
        ("", "holds no words"),
        ("word,count\n", "holds no words"),
        ("привет 5\nмир 2\n", "--lang ru"),
        ("привіт\nїжак\n", "--lang uk"),
        ("你好\n", "a layout file"),
        ("+7 (900) XXXXXXX - Russia Tundra\n", "--patterns"),
        (include_str!("../../../assets/layouts/de.json"), "is a layout"),
        (r#"{"word": ["a", "b"], "count": [5, 9]}"#, "two columns"),
        (r#"{"word": {"0": "a"}, "count": {"0": 5}}"#, "two columns"),
        (r#"{"words": ["a", "b"], "scores": [5, 9]}"#, "two columns"),
        ("a, b, c\n", "one word on each line"),
        ("[\n\"a\",\n]", "line 3: broken JSON at column 1: trailing comma"),
        (&"[".repeat(100_000), "nested deeper"),
    ] {
        let error = read(text).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn a_cancelled_load_stops() {
    let options = ReadOptions::default();
    options.progress.cancel();
    let result = Dictionary::from_bytes(PLAIN.as_bytes(), Language::English.layout(), &options);
    assert_eq!(result.unwrap_err().kind(), ErrorKind::Cancelled);
}

#[test]
fn every_shipped_layout_types_its_language() {
    let words = ["hello", "привет", "größe", "cœur", "añejo", "їжак", "καλημέρα"];
    let keys = ["43556", "564236", "47673", "26387", "26356", "4324", "52545372"];
    let layouts = ["en", "ru", "de", "fr", "es", "uk", "el"].map(Layout::shipped_as);
    assert_eq!(Layout::shipped().count(), 29);
    let typed = layouts.into_iter().flatten().zip(words).map(|(layout, word)| -> String {
        layout.keys_of(word).unwrap().into_iter().map(|key| key.to_char()).collect()
    });
    assert_eq!(typed.collect::<Vec<_>>(), keys);
}

/// Writes an entry, given its position.
type Row = fn(usize, &str, u64) -> String;

/// What comes before the rows, between them, and after them. `N` stands for their number.
const FORMS: [(&str, Row, &str, &str); 9] = [
    ("", |_, word, n| format!("{word}\t{n}"), "\r\n", ""),
    ("", |_, word, n| format!("{n:>22} {word}"), "\n", "\n"),
    ("Title\n\nWord;Count\n", |_, word, n| format!("{word};{n},0"), "\r", "\r;\r"),
    ("count,word\n", |_, word, n| format!("\"{n}\",\"{word}\""), "\n", ""),
    ("", |at, word, n| format!("{}\t{word}\t{n}", at + 1), "\n", ""),
    ("N\n", |_, word, n| format!("{word} {n}"), "\n", ""),
    ("{", |_, word, n| format!("\"{word}\":{n}"), ",", "}"),
    ("[", |at, word, n| format!("{{\"id\":{at},\"freq\":{n},\"word\":\"{word}\"}}"), ",\n", "]"),
    ("", |_, word, n| format!("{{\"word\":\"{word}\",\"count\":{n}}}"), "\n", "\n"),
];

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Config::default() }
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn a_dictionary_reads_back_the_same_in_every_form(
        entries in prop::collection::vec(
            ("[a-zA-Z][a-zé]{0,6}('s)?|word|words|count|data|keys", prop_oneof![4..999u64, 4..u64::MAX]),
            2..30,
        ),
    ) {
        let layout = Language::English.layout();
        let expected = Dictionary::from_words(layout, entries.clone());
        let contents = |words: &Dictionary| -> Vec<_> {
            words.all_under(words.root()).map(|id| words.text(id)).collect()
        };
        let plain: String = entries.iter().map(|(word, n)| format!("{word} {n}\n")).collect();
        prop_assert_eq!(contents(&read(&plain).unwrap().0), contents(&expected));
        for (head, row, between, tail) in FORMS {
            let rows: Vec<_> = entries.iter().enumerate().map(|(at, (w, n))| row(at, w, *n)).collect();
            let text = head.replace('N', &rows.len().to_string()) + &rows.join(between) + tail;
            let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
            prop_assert_eq!(shares(&text), shares(&plain), "{}", text);
            prop_assert_eq!(shares(&utf16), shares(&plain), "{}", text);
            // A few accented letters cannot settle a legacy encoding, so it is named.
            let named = ReadOptions { encoding: "windows-1252".parse().ok(), ..ReadOptions::default() };
            let legacy = encoding_rs::WINDOWS_1252.encode(&text).0;
            let (words, _) = Dictionary::from_bytes(&legacy, expected.layout().clone(), &named).unwrap();
            prop_assert_eq!(shares_in(&words), shares(&plain), "{}", text);
        }
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn no_bytes_make_a_reader_panic(
        noise in prop::collection::vec(any::<u8>(), 0..200),
        near_miss in "(word|count|rank|word=|,f=|[aЯé]{1,3}|[0-9]{1,4}|e-?9|[\n\n\t ,;.\"/#:{}\\[\\]%\u{a0}]){0,60}",
    ) {
        for bytes in [&noise, near_miss.as_bytes()] {
            let messages = read(bytes).map_or_else(|e| vec![e.to_string()], |(_, r)| r.warnings());
            prop_assert!(!messages.concat().contains(char::is_control));
        }
    }
}
