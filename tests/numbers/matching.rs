//! The index against a slow and literal version of the rule.

use ninekey::{Cleaner, Patterns, ReadOptions};
use proptest::prelude::*;

use crate::{run, seeded, world};

/// The results of the patterns that fit, each with how many digits it fixes.
fn literal(patterns: &[String], number: &str) -> Vec<(usize, String)> {
    let mut fitting = Vec::new();
    for pattern in patterns {
        let (shape, owner) = pattern.split_once(" - ").unwrap();
        let mut digits = number.chars().filter(char::is_ascii_digit);
        let filled: Option<String> = (shape.chars())
            .map(|c| match c {
                'X' => digits.next(),
                '0'..='9' => digits.next().filter(|&digit| digit == c),
                _ => Some(c),
            })
            .collect();
        if let (Some(filled), None) = (filled, digits.next()) {
            fitting.push((shape.matches(char::is_numeric).count(), format!("{filled} - {owner}")));
        }
    }
    fitting
}

/// Few digits, so that patterns often nest and clash. No real calling code begins with 83 or 89.
fn any_pattern() -> impl Strategy<Value = String> {
    ("8[39][39]?", "[39]{0,5}", 1..4usize, 3..6usize, "[AB] [a-e]").prop_map(
        |(code, fixed, operator, personal, owner)| {
            let places = format!("{fixed}XXXXXXXX");
            let (operator, rest) = places.split_at(operator);
            format!("+{code} ({operator}) {} - {owner}", &rest[..personal])
        },
    )
}

const CLASSIC_PATTERN: &str = r"\+[12]{1,3} \([12]{2,4}\) ([12]{0,1}X{5,8}|[12]{9}) - [AB] [a-e]";

/// The pattern's digits, with its Xs filled and separators strewn about.
fn written(pattern: &str, noise: &str) -> String {
    let mut noise = noise.chars().cycle();
    let places = pattern.split(" - ").next().unwrap().matches(|c: char| c.is_alphanumeric());
    let with_noise = |place: &str| match (place, noise.next().unwrap()) {
        ("X", digit @ '1'..='9') => digit.to_string(),
        (_, '1'..='9') => place.to_owned(),
        (_, separator) => format!("{}{separator}", place.replace('X', "2")),
    };
    places.map(with_noise).collect()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_most_fixed_digits_win_and_then_the_later_line(
        patterns in prop::collection::vec(any_pattern(), 1..40),
        numbers in prop::collection::vec(r"\+?8[39]([ -]?[39]){3,9}", 40),
    ) {
        let file = patterns.join("\n");
        let (index, report) = Patterns::from_bytes(file.as_bytes(), &ReadOptions::default()).unwrap();
        prop_assert_eq!(report.entries, patterns.len());
        let cleaner = Cleaner::new(index, None);
        for number in numbers {
            let best = literal(&patterns, &number).into_iter().max_by_key(|(fixed, _)| *fixed);
            let ours = cleaner.clean(&number).ok().map(|number| number.to_string());
            prop_assert_eq!(ours, best.map(|(_, result)| result), "{}", number);
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn judge_answers_if_each_number_fits_just_one_pattern(
        patterns in prop::collection::vec(CLASSIC_PATTERN, 1..30),
        noise in "[12 -]{1,9}",
    ) {
        let numbers: Vec<_> = patterns.iter().take(4).map(|pattern| written(pattern, &noise)).collect();
        let input = format!("{}\n{}\n{}\n{}\n", numbers.len(), numbers.join("\n"), patterns.len(), patterns.join("\n"));
        let answers = numbers.iter().map(|number| match &literal(&patterns, number)[..] {
            [(_, result)] => Some(format!("{result}\n")),
            _ => None,
        });
        let expected = answers.collect::<Option<String>>().map_or((2, String::new()), |out| (0, out));
        let done = run("judge numbers", input);
        prop_assert_eq!((done.status, done.out), expected);
    }
}

#[test]
fn the_world_is_built_in() {
    let cleaner = world("");
    for (input, result) in [
        ("+7 701 123 45 67", "+7 (701) 1234567 - Kazakhstan Kcell/Activ"),
        ("+7 916 123 45 67", "+7 (916) 1234567 - Russia MTS"),
        ("+7 983 888 45 67", "+7 (983) 8884567 - Russia Beeline"),
        ("+7 812 123 45 67", "+7 812 123-45-67 - Russia"),
        ("+1 416 555 0123", "+1 416-555-0123 - Canada"),
        ("+800 1234 5678", "+800 1234 5678 - International"),
    ] {
        assert_eq!(cleaner.clean(input).unwrap().to_string(), result);
    }
}

#[test]
fn the_built_in_index_holds_the_world_file() {
    let file = include_str!("../../assets/patterns/world.txt");
    let (read, report) = Patterns::from_bytes(file.as_bytes(), &ReadOptions::default()).unwrap();
    assert_eq!((report.warnings(), report.entries), (vec![], Patterns::builtin().count()));
    let (read, built_in) = (Cleaner::new(read, None), world(""));
    for line in file.lines().filter(|line| line.starts_with('+')) {
        let number = line.split(" - ").next().unwrap().replace('X', "5");
        let own = read.clean(&number).unwrap();
        assert!(own.operator().is_some(), "{line}");
        // Built in, a pattern holds only for the numbers that the rules allow.
        let expected = own.kind().map(|_| own.to_string());
        let ours = built_in.clean(&number).ok().filter(|n| n.e164() == own.e164());
        assert_eq!(ours.map(|number| number.to_string()), expected, "{line}");
    }
}
