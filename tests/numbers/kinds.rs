//! What the numbering rules say of a number: its validity, type, region and formats.

use ninekey::{Cleaner, NumberType, Patterns, ReadOptions};

use crate::{case, run_with, world};

#[test]
fn every_type_of_every_region_and_a_near_miss_agree_with_libphonenumber() {
    let (cleaner, sample) =
        (world(""), std::fs::read_to_string(case("libphonenumber.tsv")).unwrap());
    let rows: Vec<_> = sample.lines().filter_map(|line| line.split_once('\t')).collect();
    assert!(rows.len() > 2000);
    for (input, expected) in rows {
        let ours = cleaner.clean(input).map_or("-\t-\t-\t-\t-".into(), |n| {
            let (kind, region) = (n.kind().unwrap().name(), n.region().unwrap());
            format!("{}\t{kind}\t{region}\t{}\t{}", n.e164(), n.national(), n.international())
        });
        assert_eq!(ours, expected, "{input}");
        if let [e164, _, region, national, _] = expected.split('\t').collect::<Vec<_>>()[..]
            && region.len() == 2
            // In Gabon, two numbers can be written alike.
            && region != "GA"
        {
            let at_home = world(region).clean(national).map(|number| number.e164());
            assert_eq!(at_home.as_deref(), Ok(e164), "{national} in {region}");
        }
    }
}

#[test]
fn only_a_users_own_pattern_makes_a_number_valid() {
    assert!(world("").clean("+420 712 345 678").is_err());
    let files = [("own.txt", &b"+420 (XXX) XXXXXX - Czechia Own\n"[..])];
    let args = "numbers --format json --patterns builtin --patterns own.txt";
    let done = run_with(&files, args, "+420 712 345 678\n+420 602 345 678\n");
    assert_eq!(done.column("operator"), ["Own", "O2"]);
    assert_eq!(done.column("type"), ["-", "mobile"]);
    assert_eq!(done.column("region"), ["-", "CZ"]);
}

#[test]
fn a_number_that_only_a_pattern_knows_is_written_in_its_shape() {
    let file = b"+875 (29) XXXXXX - Atlantis MythCell";
    let cleaner =
        Cleaner::new(Patterns::from_bytes(file, &ReadOptions::default()).unwrap().0, None);
    let number = cleaner.clean("+87529123456").unwrap();
    assert_eq!([number.national(), number.international()], ["+875 (29) 123456"; 2]);
    assert_eq!(cleaner.clean("+800 1234 5678").unwrap().kind(), Some(NumberType::TollFree));
}

#[test]
fn a_short_code_is_named() {
    for (region, input) in
        [("", "112"), ("US", "911"), ("DE", "116117"), ("RU", "*100#"), ("GB", "Fire: 999")]
    {
        let refusal = world(region).clean(input).unwrap_err();
        assert!(refusal.is_short_code() && refusal.to_string().contains("short code"), "{input}");
    }
    for (region, input) in [("", "+112"), ("", "4711"), ("US", "055501")] {
        assert!(!world(region).clean(input).unwrap_err().is_short_code(), "{input}");
    }
}

#[test]
fn letters_stand_for_their_keys_only_when_asked() {
    let cleaner = world("US").letters(true);
    for (input, e164) in [
        ("1-800-FLOWERS", "+18003569377"),
        ("Shop: +1 800 flowers (daily)", "+18003569377"),
        ("1800FLOWERS ext. 12", "+18003569377"),
        ("(800) GOT-JUNK", "+18004685865"),
        ("1-800-MY-4-HOME", "+18006944663"),
        ("212 555 0123 ANNA", "+12125550123"),
    ] {
        assert_eq!(cleaner.clean(input).map(|n| n.e164()).as_deref(), Ok(e164), "{input}");
    }
    for input in ["212 555 012O", "212 555 Anna", "1-800-FLOWERSHOP"] {
        assert!(cleaner.clean(input).is_err(), "{input}");
    }
    assert_eq!(cleaner.find("Call 1-800-FLOWERS today")[0].0, 5..18);
    assert!(world("US").clean("1-800-FLOWERS").unwrap_err().to_string().contains("--letters"));
}
