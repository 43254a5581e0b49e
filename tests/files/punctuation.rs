//! Each language's capitals, spaces and marks, from the presses of a whole sentence.

use std::time::Duration;

use ninekey::{Dictionary, KeyOrigin, Layout, Mode, Options, Session};

/// What repeats of `.` step through.
const MARKS: &str = ".,?!'-:;()@/";

/// Types a text in Smart as it stands: in lower case, and with the marks of an English keyboard.
/// The dictionary holds only the text's words, and `names`.
fn written(code: &str, text: &str, names: &[&str]) -> String {
    let file = format!("{}/assets/layouts/{code}.json", env!("CARGO_MANIFEST_DIR"));
    let layout = Layout::from_json(&std::fs::read_to_string(file).unwrap()).unwrap();
    let mut presses = String::new();
    for c in text.chars() {
        presses += &match (c, MARKS.find(c)) {
            (_, Some(position)) => ".".repeat(position + 1) + "+",
            (' ', _) => "1".to_owned(),
            ('"', _) => "016".to_owned(),
            ('\n', _) => c.to_string(),
            ('0'..='9', _) => format!("//{c}##"),
            _ => layout.keys_of(&c.to_string()).unwrap().iter().map(|key| key.to_char()).collect(),
        };
    }
    let words = text.split(|c: char| !c.is_alphabetic()).map(|word| (word, 1));
    let words = Dictionary::from_words(layout, words.chain(names.iter().map(|&name| (name, 99))));
    let mut session = Session::new(words, Options { mode: Mode::Smart, ..Options::default() });
    presses.chars().for_each(|key| drop(session.key(key, KeyOrigin::Keypad, Duration::ZERO)));
    session.phone().text()
}

/// Types each text without its capitals.
fn assert_capitals(cases: &[(&str, &str)]) {
    for (code, text) in cases {
        assert_eq!(&written(code, &text.to_lowercase(), &[]), text, "{code}");
    }
}

#[test]
fn an_abbreviation_starts_no_sentence_and_a_title_calls_for_a_name() {
    assert_capitals(&[
        ("bg", "Ела напр. утре. Питай проф. Петров"),
        ("ca", "Triga aprox. dues hores. Parla amb sr. Puig"),
        ("cs", "Přijď např. zítra. Volal ing. Novák"),
        ("da", "Kom evt. senere. Spørg hr. Jensen"),
        ("de", "Nimm z. B. diesen bzw. jenen. Frag dr. Weber"),
        ("el", "Έλα π.χ. αύριο. Ρώτα τον κ. Παππά"),
        ("en", "Bring fruit, e.g. apples, etc. for us. Ask mr. Brown"),
        ("es", "Tarda aprox. dos horas. Llama al sr. Ruiz"),
        ("et", "Tule nt. homme. Küsi hr. Tamm"),
        ("fi", "Tule esim. huomenna. Kysy prof. Virtanen"),
        ("fr", "Compte env. deux heures. Appelle mme Martin"),
        ("hr", "Dođi npr. sutra. Pitaj prof. Horvat"),
        ("hu", "Gyere kb. ötre. Hívott dr. Kovács"),
        ("id", "Bawa buku dll. besok. Tanya bpk. Santoso"),
        ("it", "Mele ecc. costano poco. Chiama il dott. Rossi"),
        ("lt", "Ateik pvz. rytoj. Klausk dr. Petraičio"),
        ("lv", "Nāc piem. rīt. Jautā dr. Ozolam"),
        ("mk", "Книги итн. утре. Прашај проф. Петров"),
        ("nl", "Kom bijv. morgen. Vraag dhr. Jansen"),
        ("no", "Kom f.eks. senere. Spør dr. Hansen"),
        ("pl", "Przyjdź np. jutro. Pyta prof. Nowak"),
        ("pt", "Leva aprox. duas horas. Chame o sr. Silva"),
        ("ro", "Durează aprox. două ore. Sună dl. Popescu"),
        ("ru", "Хлеб и т. д. завтра. Спроси проф. Иванова"),
        ("sk", "Príď napr. zajtra. Volal prof. Novák"),
        ("sl", "Pridi npr. jutri. Kliče dr. Novak"),
        ("sv", "Kom t.ex. senare. Fråga dr. Berg"),
        ("tr", "Elma vb. getir. Bunu dr. Kaya bilir"),
        ("uk", "Прийди напр. завтра. Спитай проф. Коваля"),
    ]);
}

#[test]
fn an_ordinal_starts_no_sentence_where_the_language_writes_it_with_a_full_stop() {
    assert_capitals(&[
        ("cs", "Přijdu 5. května 2030. Čekej"),
        ("da", "Den 3. marts"),
        ("de", "Zum 100. mal"),
        ("fi", "Tulen 12. kesäkuuta"),
        ("hr", "Od 2030. godine"),
        ("hu", "Jövök 2030. május"),
        ("tr", "Bu 2. kat"),
        ("en", "We are 5. Come"),
        ("fr", "Il en reste 5. Viens"),
    ]);
}

#[test]
fn sentences_end_by_the_language_s_own_marks() {
    assert_capitals(&[
        ("el", "Τι κάνεις; Είμαι καλά"),
        ("en", "Yes; we can"),
        ("de", "Hallo du,\nwie geht es"),
        ("en", "Hello you,\nHow is it"),
    ]);
}

#[test]
fn marks_take_the_language_s_forms_and_spaces() {
    for (code, typed, text) in [
        ("fr", "quoi? il dit: \"oui \"; bien!", "Quoi ? Il dit : « Oui » ; bien !"),
        ("fr", "à 10:30 ?!", "À 10:30 ?!"),
        ("es", "?vienes ? sí, !claro!", "¿Vienes? Sí, ¡claro!"),
        ("de", "sag \"ja \" dazu", "Sag „ja“ dazu"),
        ("ru", "скажи \"да \"", "Скажи «да»"),
        ("pl", "mów \"tak \"", "Mów „tak”"),
        ("da", "sig \"ja \"", "Sig »ja«"),
        ("sv", "säg \"ja \"", "Säg ”ja”"),
        ("en", "say \"yes \" ?", "Say \"yes\"?"),
    ] {
        assert_eq!(written(code, typed, &[]), text, "{code}");
    }
}

#[test]
fn a_smiley_keeps_its_space_and_ends_no_sentence() {
    assert_capitals(&[
        ("en", "See you :-) or not :("),
        ("de", "Bis bald ;) tschüss"),
        ("el", "Γεια ;) σου"),
        ("fr", "Salut :) toi"),
        ("es", "Bien! :) Vamos"),
    ]);
}

#[test]
fn an_address_has_no_capital_or_space_inside() {
    let names = ["Anna", "Berlin", "Bericht", "con", "Fe"];
    for text in [
        "Schreib anna@berlin.de oder so",
        "Öffne mein.bericht.pdf. Danke",
        "Siehe https://www.berlin.com/bericht heute",
    ] {
        assert_eq!(written("de", &text.to_lowercase(), &names), text);
    }
    assert_capitals(&[("fr", "Voir https://exemple.fr/?page ici")]);
}

#[test]
fn a_ligature_lies_on_the_keys_of_its_letters() {
    assert_capitals(&[("fr", "Œuvre de ma sœur, ex æquo"), ("en", "An encyclopædia")]);
    let file = include_str!("../../assets/layouts/fr.json");
    let french = Layout::from_json(file).unwrap();
    assert_eq!(french.keys_of("Œuf-ex-æquo"), french.keys_of("oeufexaequo"));
}
