//! Numbers as people paste them.

use ninekey::Number;
use proptest::prelude::*;
use serde_json::Value;

use crate::{case, run, seeded, world};

#[test]
fn every_case_gives_its_result() {
    let cases = std::fs::read_to_string(case("pastes.jsonl")).unwrap();
    assert!(!cases.is_empty());
    for line in cases.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let region = case["region"].as_str().map(|code| format!(" --region {code}"));
        let args = format!("numbers --format json{}", region.unwrap_or_default());
        let done = run(&args, case["input"].as_str().unwrap());
        let result: Value = serde_json::from_str(&done.out).unwrap();
        for field in ["input", "e164", "extension"] {
            assert_eq!(result.get(field), Some(&case[field]), "{line}");
        }
        assert_eq!(result["reason"].is_string(), case["e164"].is_null(), "{line}");
        assert_eq!(done.status, i32::from(case["e164"].is_null()), "{line}");
    }
}

#[test]
fn clutter_changes_nothing() {
    let cleaner = world("");
    for input in [
        "Ivan Petrov +7 903 123 45 67",
        "Иван: +7 903 123 45 67 (дом.)",
        "电话+7 903 123 45 67王",
        "☎️ +7 903 123–45−67.",
        "\u{2066}+7\u{202f}903\u{200b}123\u{ad}4567\u{2069}",
        "+७ ९०३ १२३ ४५ ६७",
        "+𝟕 𝟗𝟎𝟑 𝟏𝟐𝟑 𝟒𝟓 𝟔𝟕",
        "tel79031234567",
        "Phone 1: 79031234567",
        "1. +7 903 123 45 67",
        "2) 79031234567",
        "+7 903 123 45 67 (after 18:00)",
        "+7 903 123 45 67, 2nd floor",
        "+7 903 123 45 67 john2@example.com",
        "2024-01-15 +7 903 123 45 67",
        "Ivan\t79031234567\t42",
        "Ivan,79031234567,Moscow",
        "+7.903.123.45.67",
        "+7 903/123 45 67",
        "(+7) 903 123 45 67",
        "+7 (8) 903 123 45 67",
        "007 903 123 45 67",
        "'+79031234567",
        "=\"+79031234567\"",
        "79031234567.0",
        "79,031,234,567",
        "79 031 234 567,00",
        "7,9031234567E+10",
        "7.90312345670e10",
        "tel:123-45-67;phone-context=+7-903",
        "tel:%2B79031234567",
        "callto://+79031234567",
        "sms:+79031234567?body=room%20123",
        "sip:+79031234567@10.0.0.1;user=phone",
        "https://wa.me/79031234567?text=Hello%202",
        "https://api.whatsapp.com/send?phone=79031234567&text=1",
        "viber://chat?number=%2B79031234567",
        "<a href=\"tel:+79031234567\">+7&nbsp;903&#160;123-45-67</a>",
        "+7 (903) 1234567 - Russia Beeline",
    ] {
        let cleaned = cleaner.clean(input).map(|number| number.to_string());
        assert_eq!(cleaned.as_deref(), Ok("+7 (903) 1234567 - Russia Beeline"), "{input}");
    }
}

#[test]
fn extensions_are_kept_apart() {
    let cleaner = world("");
    let tails = [
        "x55",
        " ext. 55",
        ", Ext 55",
        " (ext. 55)",
        " #55",
        ",,55#",
        ";55",
        "p55",
        " ДОБ 5-5",
        "转55",
        ";ext=55",
    ];
    for tail in tails {
        let cleaned = cleaner.clean(&format!("+44 20 7946 0123{tail}")).unwrap().to_string();
        assert_eq!(cleaned, "+44 20 7946 0123 ext. 55 - United Kingdom", "{tail}");
    }
}

#[test]
fn what_would_be_a_guess_is_refused_with_its_reason() {
    let cleaner = world("");
    // Most of the German ones would be valid with some of their digits left out.
    for (input, reason) in [
        ("+7 903 12345", "2 digits short of +7 (903) XXXXXXX"),
        ("+7 903 123 45 678", "1 digit too many for +7 (903) XXXXXXX"),
        ("+7 812 123 45 6", "1 digit short of a valid number (Russia)"),
        ("+7 103 123 45 67", "no pattern for +7 (103)"),
        ("+789031234567", "no pattern for +7 (890)"),
        ("+999 123 456 789", "no pattern for +999, and no country"),
        ("+49 30 1234 O678", "letter O among"),
        ("+49 30 12345OO", "letter O among"),
        ("+49 30 123456-XX", "letter X among"),
        ("7 9OO 123 45 67", "letter O among"),
        ("+1 800 FLOWERS", "letter F among"),
        ("+49 30 1234567 10:30", ": among"),
        ("+7, 903, 123 45 67", ", among"),
        ("+7 903 123 45 67, +7 903 765 43 21", "more than one number"),
        ("79031234567 79037654321", "more than one number"),
        ("+49 30 123456/57", "more than one number"),
        ("+7 903 123 45 67 or 68", "more than one number"),
        ("7.903123456E+10", "a spreadsheet lost its last digits"),
        ("-1131", "a spreadsheet took it for a formula"),
        ("4930123456.78", "a decimal fraction"),
        ("20.01.2024", "a date"),
        ("https://example.com/79031234567", "no number"),
        ("(646) 284-6699", "no region for a local number; give --region"),
        ("07400 123456", "no region for a local number"),
        ("646-284-6699", "no region for a local number"),
    ] {
        let refusal = cleaner.clean(input).unwrap_err().to_string();
        assert!(refusal.starts_with(reason), "{input}: {refusal}");
    }
}

#[test]
fn a_date_is_a_number_only_where_numbers_are_written_so() {
    assert_eq!(world("NC").clean("Tél. 25.05.14").unwrap().e164(), "+687250514");
    for (region, input) in [("NC", "25/05/14"), ("NC", "25.05.2014"), ("DE", "25.05.14")] {
        let refusal = world(region).clean(input).unwrap_err().to_string();
        assert!(refusal.starts_with("a date"), "{input} in {region}: {refusal}");
    }
}

#[test]
fn a_region_says_how_numbers_are_dialled() {
    for (region, input, e164) in [
        ("RU", "812 123 45 67", "+78121234567"),
        ("RU", "7 903 123 45 67", "+79031234567"),
        ("RU", "44 20 7946 0123", "+442079460123"),
        ("RU", "00 44 (0)20 7946 0123", "+442079460123"),
        ("us", "(646) 284-6699", "+16462846699"),
        ("US", "011 7 903 123 45 67", "+79031234567"),
        ("UK", "020 7946 0123", "+442079460123"),
        ("Italy", "06 1234 5678", "+390612345678"),
        ("DE", "4915112345678", "+4915112345678"),
        ("AR", "011 15 2345-6789", "+5491123456789"),
        ("AR", "+54 11 15 2345-6789", "+5491123456789"),
        ("BR", "0 21 11 96123-4567", "+5511961234567"),
    ] {
        let cleaned = world(region).clean(input).map(|number| number.e164());
        assert_eq!(cleaned.as_deref(), Ok(e164), "{input} in {region}");
    }
    let short = world("RU").clean("8 903 12345").unwrap_err().to_string();
    assert_eq!(short, "2 digits short of +7 (903) XXXXXXX");
    assert!(world("RU").clean("(646) 284-6699").is_err(), "it must not turn into New Zealand's");
}

/// Pieces that numbers and their clutter are made of.
pub fn clutter() -> impl Strategy<Value = String> {
    let piece = prop_oneof![
        4 => "[0-9]{1,4}",
        4 => "[-+ ().,;/#:%&=\"\t]",
        1 => "\\+7 903|\\+49 30|123 45 67|tel:|wa.me/|ext|x|E\\+|%2B|&#x|доб|٣|\u{202a}|\u{a0}|＋",
        1 => any::<char>().prop_map(String::from),
    ];
    prop::collection::vec(piece, 0..16).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn no_text_causes_a_panic_or_hides_the_next_line(text in clutter(), region in "|RU|DE|AR") {
        let cleaner = world(&region);
        let shown = cleaner.clean(&text).map_or_else(|why| why.to_string(), |n| n.to_string());
        prop_assert!(!shown.contains(char::is_control));
        let text = text + "\nCall +44 20 7946 0123.";
        let (found, mut end) = (cleaner.find(&text), 0);
        for (range, _) in &found {
            prop_assert!(end <= range.start && text.get(range.clone()).is_some());
            end = range.end;
        }
        let last = found.last().map(|(range, number)| (&text[range.clone()], number.e164()));
        prop_assert_eq!(last, Some(("+44 20 7946 0123", "+442079460123".into())));
    }

    #[test]
    fn digits_are_neither_invented_nor_dropped(
        e164 in r"\+(7903[0-9]{7}|4474001[0-9]{5}|33612[0-9]{6}|390[26]2[0-9]{7}|121237[0-9]{5})",
        marks in prop::collection::vec(prop::sample::select(vec!["", "", " ", "-"]), 13),
        (place, digit) in (3..11usize, "[0-9]"),
    ) {
        let grouped = |number: &str| -> String {
            let pairs = number.as_bytes()[1..].chunks(2).map(String::from_utf8_lossy);
            pairs.zip(&marks).fold("+".into(), |text, (pair, mark)| text + &pair + mark)
        };
        let cleaner = world("");
        let read = |number: &str| cleaner.clean(grouped(number).trim_end_matches('-')).ok();
        // A guess names the whole number as its other reading.
        let has_all = |read: Number, all: &str| {
            read.e164() == all || read.describe_guess().is_some_and(|it| it.contains(&format!("or {all}:")))
        };
        prop_assert!(read(&e164).is_some_and(|read| has_all(read, &e164)));
        // A slip may give another valid number, but never surely the mended one.
        for slip in [[&e164[..place], &e164[place + 1..]].concat(), e164.clone() + &digit] {
            prop_assert!(read(&slip).is_none_or(|read| has_all(read, &slip)), "{slip}");
        }
    }
}
