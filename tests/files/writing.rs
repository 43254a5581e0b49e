//! Each language is written as its people write it.

use crate::Sandbox;

const FRENCH: &str =
    "l' 900\nc' 500\nest 800\nami 90\namour 70\nhomme 60\nbain 50\nlampe 5\nqu' 300\nil 700\n";
const GERMAN: &str = "Wasser 90\nKanister 5\nArbeit 80\nZimmer 70\nhoch 60\nHaus 85\n";

fn typed(lang: &str, words: &str, mode: &str, keys: &str) -> String {
    let sandbox = Sandbox::new();
    let args = ["type", "--lang", lang, "--dict", "words.txt", "--mode", mode, keys];
    sandbox.write("words.txt", words).out(&args).trim_end().to_owned()
}

#[test]
fn an_elided_word_joins_any_word_that_may_follow_it() {
    assert_eq!(
        typed("fr", FRENCH, "t9", "2378 1 5264 1 546663 1 7845"),
        "c'est l'ami l'homme qu'il"
    );
    assert_eq!(typed("fr", FRENCH, "smart", "2378 1 5264"), "C'est l'ami");
    assert_eq!(typed("fr", FRENCH, "t9", "52246"), "", "no word that starts with b follows l'");
    assert_eq!(typed("it", "dell' 9\nacqua 5\n", "t9", "335522782"), "dell'acqua");
    assert_eq!(typed("ca", "l' 9\nhome 5\n", "t9", "54663"), "l'home");
}

#[test]
fn an_elided_word_alone_takes_no_space() {
    assert_eq!(typed("fr", FRENCH, "t9", "5 1 264 1 378"), "l'ami est");
    assert_eq!(typed("fr", FRENCH, "smart", "5 1 264"), "L'ami");
}

#[test]
fn smart_leaves_no_elision_before_a_word_that_may_not_follow_it() {
    let revised =
        |keys| Sandbox::new().out(&["type", "--lang=fr", "--mode=smart", "--revise", keys]);
    assert_eq!(revised("6 1 336246."), "O demain.\n");
    assert_eq!(revised("2 1 378 1 266"), "C'est bon\n");
}

#[test]
fn smart_takes_a_key_on_its_own_for_a_word_and_not_for_an_elision() {
    let home = Sandbox::new();
    let typed = |keys: &str| home.out(&["type", "--lang=fr", "--mode=smart", "--learn", keys]);
    typed(&"2378 1 266 1 ".repeat(20));
    assert_eq!(typed("53 1 8247 1 2 1 52 1 4273"), "Je vais à la gare\n");
    assert_eq!(typed("5 1 24"), "J'ai\n");
}

#[test]
fn t2005_waits_while_an_elided_word_is_left() {
    assert_eq!(typed("fr", FRENCH, "t2005", "5264"), "l'ami");
    assert_eq!(typed("fr", FRENCH, "t2005", "5267"), "lampe");
}

#[test]
fn a_compound_is_offered_when_no_word_fits() {
    for mode in ["t9", "smart"] {
        assert_eq!(typed("de", GERMAN, mode, "92773752647837"), "Wasserkanister");
        assert_eq!(typed("de", GERMAN, mode, "2723487946637"), "Arbeitszimmer");
        assert_eq!(typed("de", GERMAN, mode, "46244287"), "Hochhaus");
    }
    assert_eq!(typed("en", GERMAN, "t9", "92773752647837"), "");
}

#[test]
fn a_turkish_name_takes_its_suffix_after_an_apostrophe() {
    for mode in ["t9", "smart"] {
        let typed = typed("tr", "Ankara 9\nİzmir 5\nokul 9\n", mode, "26527292 1 49647336");
        assert_eq!(typed, "Ankara'ya İzmir'den");
    }
}

#[test]
fn multi_tap_spells_every_letter_and_its_capital() {
    let sandbox = Sandbox::new();
    for (lang, text) in [
        ("tr", "İyi ılık IŞIK çöğü"),
        ("el", "Έλα ταΐζω ΚΟΣΜΟΣ"),
        ("fr", "cœur ex æquo Haÿ aigüe"),
        ("uk", "п'ять ґанок їжак"),
        ("mk", "Ѓорѓи сѐ ѝ ѕид џеб"),
        ("hu", "árvíztűrő tükörfúrógép"),
        ("pl", "zażółć gęślą jaźń"),
        ("cs", "příliš žluťoučký kůň úpěl ďábelské ódy"),
    ] {
        // Multi-tap needs no words, and one is far quicker to index than the pack's.
        let word = text.split(' ').next().unwrap();
        sandbox.write("words.txt", word);
        let keys =
            sandbox.out(&["keys", "--lang", lang, "--dict", "words.txt", "--mode", "abc", text]);
        assert_eq!(typed(lang, word, "abc", keys.trim_end()), text);
    }
}

#[test]
fn the_half_space_takes_no_key() {
    let sandbox = Sandbox::new();
    sandbox.write("fa.json", r#"{"name": "fa", "keys": {"2": "می", "3": "رو"}}"#);
    sandbox.write("fa.txt", "می\u{200c}روم 5\n");
    let typed = sandbox.out(&["type", "--lang", "fa.json", "--dict", "fa.txt", "22332"]);
    assert_eq!(typed, "می\u{200c}روم\n");
}

#[test]
fn a_layout_file_that_is_not_utf_8_brings_a_notice() {
    let json = concat!("\u{feff}", r#"{"name": "x", "keys": {"2": "abc"}}"#);
    let bytes: Vec<_> = json.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let run =
        Sandbox::with("x.json", bytes).run(&["type", "--mode", "abc", "--lang", "x.json", "2"]);
    run.says(0, "x.json: read as UTF-16LE");
}

#[test]
fn a_second_language_joins_the_first() {
    let sandbox = Sandbox::new();
    sandbox
        .write("sv.txt", "jag 90\nhej 80\nslut 70\ninne 60\n")
        .write("en.txt", "hello 9\nhome 8\nslut 1\n");
    sandbox.write("shunned.txt", "slut\n");
    sandbox.run(&["languages", "build", "--layout", "sv", "--words", "sv.txt"]).says(0, "sv.pack");
    let build =
        ["languages", "build", "--layout", "en", "--words", "en.txt", "--shunned", "shunned.txt"];
    sandbox.run(&build).says(0, "en.pack");
    let typed = |keys| {
        sandbox.out(&["type", "--mode", "smart", "--lang", "sv.pack", "--also", "en.pack", keys])
    };
    assert_eq!(typed("524 1 4663"), "Jag inne\n");
    assert_eq!(typed("43556 1 4663"), "Hello home\n");
    assert_eq!(typed("75+"), "Slut \n");
    sandbox.run(&["type", "--also", "ru", "2"]).says(2, "another alphabet");
}

#[test]
fn the_built_in_packs_write_everyday_sentences() {
    let sandbox = Sandbox::new();
    let typed = |lang, keys| sandbox.out(&["type", "--mode", "smart", "--lang", lang, keys]);
    assert_eq!(typed("de", "424 1 4223 1 486437"), "Ich habe Hunger\n");
    assert_eq!(typed("fr", "2378 1 5264"), "C'est l'ami\n");
    assert_eq!(typed("it", "86 1 76 1 34 1 83676"), "Un po' di tempo\n");
}
