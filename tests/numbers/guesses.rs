//! No number is invented, and each guess is marked.

use ninekey::{Cleaner, Patterns, ReadOptions};

use crate::world;

fn read(region: &str, input: &str) -> Option<(String, bool)> {
    world(region).clean(input).ok().map(|number| (number.e164(), number.is_guessed()))
}

#[test]
fn a_local_number_with_a_digit_missing_stays_invalid() {
    let mut random = fastrand::Rng::with_seed(9);
    for (region, home, shapes) in [
        ("RU", "+7", ["495 XXX-XX-XX", "8 (903) XXX-XX-XX", "8 863 XXX XX XX"]),
        ("US", "+1", ["(434) 5XX-XXXX", "646-2XX-XXXX", "1 917 4XX XXXX"]),
        ("FR", "+33", ["06 1X XX XX XX", "4 93 XX XX XX", "33 6 1X XX XX XX"]),
    ] {
        let (cleaner, mut foreign) = (world(region), Vec::new());
        for shape in shapes.iter().cycle().take(1500) {
            let mut typo: String =
                shape.chars().map(|c| if c == 'X' { random.digit(10) } else { c }).collect();
            let places: Vec<_> = typo.match_indices(char::is_numeric).map(|(at, _)| at).collect();
            typo.remove(places[random.usize(..places.len())]);
            for typo in [typo.replace(|c: char| !c.is_numeric(), ""), typo] {
                foreign.extend(cleaner.clean(&typo).ok().filter(|n| !n.e164().starts_with(home)));
            }
        }
        assert!(foreign.len() <= 15, "{region}: {foreign:?}");
    }
    assert_eq!(read("RU", "8 (312) 123-45-6"), None, "it must not move to the area code 831");
    assert_eq!(read("RU", "49512345678"), None, "a digit too many");
}

#[test]
fn a_guess_is_marked_and_a_strict_cleaner_refuses_it() {
    for (region, input, e164) in [
        ("RU", "447400123456", "+447400123456"),
        ("RU", "49 151 23456789", "+4915123456789"),
        ("DE", "447400123456", "+447400123456"),
        ("", "79031234567", "+79031234567"),
        ("DE", "4915123456789", "+4915123456789"),
        ("RU", "4951234567", "+74951234567"),
        ("", "+49 30 123456 10115", "+4930123456"),
        ("", "+49 30 123456 (2019)", "+4930123456"),
        ("DE", "030 123456 2019", "+4930123456"),
        ("DE", "80331 089 123456", "+4989123456"),
        ("", "+43 1 234567 1010", "+431234567"),
        ("AT", "01 2345678 1010", "+4312345678"),
        ("", "+52 1 55 1234 5678", "+525512345678"),
        ("", "+112125550123", "+12125550123"),
        ("MX", "044 55 1234 5678", "+525512345678"),
        ("", "https://wa.me/5215512345678", "+525512345678"),
        ("", "551187654321@s.whatsapp.net", "+5511987654321"),
    ] {
        assert_eq!(read(region, input), Some((e164.into(), true)), "{input}");
        let strict = world(region).strict(true);
        assert!(strict.clean(input).is_err() && strict.find(input).is_empty(), "{input}");
    }
    for input in
        ["+44 7400 123456", "00447400123456", "79031234567", "447400123456:12@s.whatsapp.net"]
    {
        assert!(!world("RU").strict(true).clean(input).unwrap().is_guessed(), "{input}");
    }
    assert_eq!(read("DE", "447.400.123.456"), None, "nor is it a German landline");
    assert_eq!(read("RU", "447 400 123 456"), None, "the grouping disagrees");
    assert_eq!(read("", "+55 11 8765-4321"), None, "any digit may be the missing one");
}

#[test]
fn the_grouping_or_the_region_makes_a_reading_sure() {
    for (region, input, e164) in [
        ("DE", "49 221 1234567", "+492211234567"),
        ("DE", "49 7755 91234", "+49775591234"),
        ("DE", "030 123 45678", "+493012345678"),
        ("AT", "0664 1234 5678", "+4366412345678"),
        ("BR", "(55) 3006-9003", "+555530069003"),
        ("BR", "55 3006-9003", "+5530069003"),
        ("CH", "41 123 45 67", "+41411234567"),
        ("DE", "0700 0487 5777", "+4970004875777"),
        ("RU", "495 123-45-67", "+74951234567"),
        ("US", "4792551234", "+14792551234"),
    ] {
        assert_eq!(read(region, input), Some((e164.into(), false)), "{input}");
    }
    for (region, input) in [("", "646-284-6699"), ("DE", "49 221 1"), ("DE", "(0xx11) 3123-4567")] {
        assert_eq!(read(region, input), None, "{input}");
    }
}

#[test]
fn an_own_pattern_is_no_guess_and_its_trunk_0_stays_out_of_e164() {
    let file = b"+875 (29) XXXXXX - Atlantis Cell\n+44 (020) XXXXXXXX - UK London";
    let patterns = Patterns::from_bytes(file, &ReadOptions::default()).unwrap().0;
    let cleaner = Cleaner::new(patterns, None).strict(true);
    assert_eq!(cleaner.clean("8752-912-3456").unwrap().e164(), "+87529123456");
    let london = cleaner.clean("+44 (020) 7946 0123").unwrap();
    assert_eq!(london.e164(), "+442079460123");
    assert_eq!(london.international(), "+44 20 7946 0123");
    assert_eq!(london.to_string(), "+44 (020) 79460123 - UK London");
}

#[test]
fn a_number_with_two_zeros_under_an_own_pattern_keeps_both() {
    let file = b"+44 (0XX) XXXXXXXX - UK Any";
    let patterns = Patterns::from_bytes(file, &ReadOptions::default()).unwrap().0;
    let cleaner = Cleaner::new(patterns, None);
    assert_eq!(cleaner.clean("+44 002 79460123").unwrap().e164(), "+4400279460123");
}

#[test]
fn an_inputs_own_region_wins_and_a_plus_wins_over_both() {
    let (cleaner, britain) = (world("DE"), "GB".parse().ok());
    assert_eq!(cleaner.clean_in("07400 123456", britain).unwrap().e164(), "+447400123456");
    assert_eq!(cleaner.clean_in("+49 30 123456", britain).unwrap().e164(), "+4930123456");
}

#[test]
fn ids_dates_and_glued_digits_are_not_numbers() {
    for region in ["", "DE", "DK", "IT"] {
        for input in [
            "49276886979956@lid",
            "49276886979956:3@lid",
            "+4930123456@lid",
            "2023/2024",
            "4915123456789-1612345678@g.us",
            "79031234567@example.com",
            "03.08.24-04.09.24",
            "03.08.2024 - 04.09.2024",
            "03.08-04.09",
            "03.08 - 04.09.24",
            "03/08/24-04/09/24",
            "03-08-24 - 04-09-24",
            "2024-01-15/2024-02-01",
            "08/2019-09/2021",
            "08.00-17.30",
            "2024-01-15",
            "+39 02-36618 300forme",
            "+49 30 123456 78abc",
        ] {
            assert_eq!(read(region, input), None, "{input} in {region}");
            assert!(
                world(region).find(&format!("Am {input} hier")).is_empty(),
                "{input} in {region}"
            );
        }
    }
}

#[test]
fn a_postcode_or_opening_hours_are_no_part_of_the_number() {
    let cleaner = world("DE");
    for number in ["+49 30 123456", "030 123456"] {
        for rest in [
            "9-17",
            "(08-18)",
            "9-17 Uhr",
            "9 - 17 Uhr",
            "9 bis 17 Uhr",
            "8.30-17.00",
            "9:00-17:00",
            "24h",
            "24/7",
            "9am",
            "9 a.m. to 5 p.m.",
            "9-5 daily",
            "7 Tage die Woche",
            "10115 Berlin",
            "2nd floor",
            "12.03.2024",
        ] {
            let text = format!("Tel. {number} {rest}");
            let found: Vec<_> = cleaner.find(&text).into_iter().map(|(at, _)| &text[at]).collect();
            assert_eq!(found, [number], "{text}");
            for line in [&text, text.trim_start_matches("Tel. ")] {
                let cleaned = cleaner.clean(line).map(|number| number.e164());
                assert_eq!(cleaned.as_deref(), Ok("+4930123456"), "{line}");
            }
        }
    }
    assert_eq!(cleaner.find("Tel. 030 12 34 56 10-12")[0].1.e164(), "+49301234561012");
    for text in ["+49 30 1234 5678 Anna", "+49 30 123 45678 Berlin", "+49 30 1234 56 78 am Montag"]
    {
        assert_eq!(cleaner.find(text)[0].1.e164(), "+493012345678", "{text}");
    }
}

#[test]
fn a_dial_in_code_is_an_extension() {
    let cleaner = world("US");
    for tail in
        [",,81234567890#", ",,81234567890", ",,,812 3456 7890#", ",,81234567890#,,,,*1234567#"]
    {
        let text = format!("+12125550123{tail}");
        assert_eq!(cleaner.clean(&text).unwrap().extension(), Some("81234567890"), "{text}");
    }
    let found = cleaner.find("Join: +12125550123,,2125550199# or Ann,2125550124,,2125550125");
    let found: Vec<_> = found.iter().map(|(_, number)| number.e164()).collect();
    assert_eq!(found, ["+12125550123", "+12125550124", "+12125550125"]);
}
