//! Contact files.

use proptest::prelude::*;

use crate::pastes::clutter;
use crate::{Run, case, run, seeded, utf16};

fn read(file: impl Into<Vec<u8>>) -> Run {
    run("numbers --format json", file)
}

fn named(done: &Run) -> Vec<String> {
    let pairs = done.column("name").into_iter().zip(done.column("e164"));
    pairs.map(|(name, number)| format!("{name} {number}")).collect()
}

#[test]
fn exports_give_each_number_with_its_name() {
    let text = |name| std::fs::read_to_string(case("contacts").join(name)).unwrap();
    let outlook = text("outlook.csv");
    let semicolons = outlook.replace("\",\"", "\";\"");
    for file in [
        text("google.csv").into_bytes(),
        text("google.csv").trim_end().into(),
        text("cards.vcf").into_bytes(),
        text("cards.vcf").replace("=\r\n", "= \r\n").into_bytes(),
        utf16(&text("cards.vcf")),
        outlook.clone().into_bytes(),
        utf16(&outlook.replace("\",\"", "\"\t\"")),
        encoding_rs::WINDOWS_1251.encode(&semicolons).0.into_owned(),
        format!("sep=;\n{semicolons};;;;\n\n").into_bytes(),
        format!("Phone list,,,\nExported 2024-01-15 10:30\n,,,\n\n{outlook}").into_bytes(),
    ] {
        let done = read(file);
        let expected = [
            "Иван Петров +79031234567",
            "Иван Петров +79161234567",
            "Иван Петров +74951234567",
            "Acme, Ltd +442079460123",
        ];
        assert_eq!(named(&done), expected, "{}", done.out);
        assert_eq!(done.column("extension"), ["-", "-", "100", "-"]);
        assert_eq!(done.status, 0);
    }
}

#[test]
fn other_headers_are_understood() {
    for file in [
        "name,number\nAnn Lee,+79031234567\n",
        "ФИО;Город;Мобильный телефон\nAnn Lee;Тверь;+79031234567\n",
        "id|customer_name|phoneNumber|phone_type\n12345678|Ann Lee|+79031234567|mobile\n",
        "Vorname;Name;Telefon\nAnn;Lee;+79031234567\n",
        "Name,Reach at\nAnn Lee,+79031234567\n",
        "Name,Phone\nAnn Lee,+79031234567\nName,Phone\n",
        "Name, Phone\n\"Ann Lee\", \"+79031234567\"\n",
        "BEGIN:VCARD\nVERSION:2.1\nFN:Ann\n Lee\nAGENT:\nBEGIN:VCARD\nFN:Bo\nEND:VCARD\nTEL:+79031234567",
    ] {
        assert_eq!(named(&read(file)), ["Ann Lee +79031234567"], "{file}");
    }
}

#[test]
fn a_cell_may_hold_several_numbers() {
    for between in [", ", ";", " / ", "\n", " ", " (home), work: ", "\u{a0}или "] {
        for [first, second] in
            [["+7 903 123-45-67", "+7 916 123-45-67"], ["79031234567", "79161234567"]]
        {
            let done = read(format!("Name,Phone\nAnn,\"{first}{between}{second}\"\n"));
            assert_eq!(named(&done), ["Ann +79031234567", "Ann +79161234567"], "{}", done.out);
        }
    }
}

#[test]
fn a_plain_list_is_not_taken_for_a_table() {
    for first in ["hello", "call me, my phone is lost", "no phone", "Smith, John"] {
        let done = read(format!("{first}\n+79031234567\nAnn, +79161234567\n+79261234567\n"));
        assert_eq!(done.column("status"), ["invalid", "matched", "matched", "matched"], "{first}");
    }
    let headed = read("Phone number\n+79031234567\n");
    assert_eq!((headed.status, named(&headed)), (0, vec!["- +79031234567".into()]));
    assert!(headed.err.contains("line 1 is taken as a header"));
}

#[test]
fn rows_are_never_lost_silently() {
    for rest in ["", "\"Cy\",+79261234567\n"] {
        let done = read(format!("Name,Phone\n\"Ann,+79031234567\nBo,+79161234567\n{rest}"));
        assert_eq!(done.status, 2);
        assert!(done.err.contains("line 2: a quote opens"), "{}", done.err);
    }
    let shifted = read("Name,Phone\nLee, Ann,+79031234567\n");
    assert!(shifted.err.contains("more cells than the header, first on line 2"), "{}", shifted.err);
}

#[test]
fn a_photo_may_be_one_long_line() {
    let card = format!(
        "BEGIN:VCARD\nPHOTO:{}\nFN:Ann\nTEL:+79031234567\nEND:VCARD\n",
        "A".repeat(200_000)
    );
    assert_eq!(named(&read(card)), ["Ann +79031234567"]);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn no_content_causes_a_panic(
        (head, start) in prop::sample::select(vec![
            ("Name,Phone\nAnn,+79031234567", ""),
            ("Name;Phone\nAnn;+79031234567", "Bo;"),
            ("BEGIN:VCARD", "TEL:"),
            ("BEGIN:VCARD", "TEL;QUOTED-PRINTABLE:"),
        ]),
        lines in prop::collection::vec(clutter(), 100),
    ) {
        let lines: String = lines.iter().map(|line| format!("\n{start}{line}")).collect();
        let done = read(format!("{head}{lines}").replace('\0', ""));
        prop_assert!(done.status <= 2, "{}", done.err);
        prop_assert!(!(done.out + &done.err).contains(|c: char| c.is_control() && c != '\n'));
    }
}
