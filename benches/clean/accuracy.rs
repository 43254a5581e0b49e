//! Seeded columns of phone numbers whose right readings are known, and how `ninekey clean` does on
//! them. The benchmark prints these figures, and the tests hold smaller samples to them.

use fastrand::Rng;
use ninekey::{Cleaner, NumberType, Patterns};

/// A region, its calling code, and the lengths of its numbers after that code.
pub const COUNTRIES: [(&str, &str, &[usize]); 7] = [
    ("US", "1", &[10]),
    ("DE", "49", &[9, 10, 11]),
    ("GB", "44", &[10]),
    ("FR", "33", &[9]),
    ("RU", "7", &[10]),
    ("IN", "91", &[10]),
    ("BR", "55", &[10, 11]),
];

/// The ways in which a local number stands in a file.
#[derive(Clone, Copy, Debug)]
pub enum Form {
    /// `030 1234567`
    National,
    /// `0301234567`
    NationalDigits,
    /// `301234567`, as a spreadsheet leaves it.
    Bare,
    /// `30-1234567`
    Grouped,
}

pub const FORMS: [Form; 4] = [Form::National, Form::NationalDigits, Form::Bare, Form::Grouped];

/// A cell, and the number that it stands for.
pub type Sample = (String, String);

/// Runs `ninekey clean` with these options on a file, and returns its output.
pub type Clean<'a> = &'a dyn Fn(&str, &str) -> String;

#[derive(Clone, Copy, Debug, Default)]
pub struct Score {
    pub right: usize,
    pub wrong: usize,
    pub left: usize,
}

impl Score {
    pub fn total(&self) -> usize {
        self.right + self.wrong + self.left
    }

    /// Cleans the samples as one column, and counts what became of them.
    pub fn add(&mut self, samples: &[Sample], options: &str, clean: Clean) {
        let rows: String = samples.iter().map(|(cell, _)| format!("Ann,{cell}\n")).collect();
        let cleaned = clean(options, &format!("Name,Phone\n{rows}"));
        assert_eq!(cleaned.lines().count(), samples.len() + 1);
        for (row, (cell, number)) in cleaned.lines().skip(1).zip(samples) {
            match row.strip_prefix("Ann,").unwrap() {
                written if written == number => self.right += 1,
                written if written == cell => self.left += 1,
                _ => self.wrong += 1,
            }
        }
    }
}

/// Random digits, drawn again until they are a valid mobile or landline of the country.
pub fn local(country: usize, form: Form, random: &mut Rng) -> Sample {
    let (region, code, lengths) = COUNTRIES[country];
    let cleaner = Cleaner::new(Patterns::builtin(), None);
    loop {
        let length = lengths[random.usize(..lengths.len())];
        let digits: String = (0..length).map(|_| random.digit(10)).collect();
        let e164 = format!("+{code}{digits}");
        let Ok(number) = cleaner.clean(&e164) else { continue };
        let kinds = [NumberType::Mobile, NumberType::Fixed, NumberType::FixedOrMobile];
        if number.e164() != e164
            || number.region() != Some(region)
            || !kinds.map(Some).contains(&number.kind())
        {
            continue;
        }
        let cell = match form {
            Form::National => number.national(),
            Form::NationalDigits => number.national().replace(|c: char| !c.is_ascii_digit(), ""),
            Form::Bare => digits,
            Form::Grouped => number.international()[code.len() + 2..].replace(' ', "-"),
        };
        return (cell, e164);
    }
}

/// A number of any of the countries, with its calling code and without its plus.
pub fn without_plus(random: &mut Rng) -> Sample {
    let (_, e164) = local(random.usize(..COUNTRIES.len()), Form::Bare, random);
    (e164[1..].into(), e164)
}

/// A line with a German, Dutch or French IBAN, whose check digits are right.
pub fn iban_line(random: &mut Rng) -> String {
    let (country, bank, length) =
        [("DE", "", 18), ("DE", "", 18), ("NL", "ABNA", 10), ("FR", "", 23)][random.usize(..4)];
    let account: String = bank.chars().chain((0..length).map(|_| random.digit(10))).collect();
    let values = format!("{account}{country}00").into_bytes().into_iter();
    let rest = values
        .map(|c| char::from(c).to_digit(36).unwrap())
        .fold(0, |rest, value| (rest * if value > 9 { 100 } else { 10 } + value) % 97);
    let iban = format!("{country}{:02}{account}", 98 - rest);
    let groups: Vec<_> = iban.as_bytes().chunks(4).map(String::from_utf8_lossy).collect();
    let written = if random.usize(..4) == 0 { iban.clone() } else { groups.join(" ") };
    let lines = ["IBAN _", "IBAN: _", "Bitte auf _ überweisen", "Eva Muster _", "_"];
    lines[random.usize(..lines.len())].replace('_', &written)
}

/// How many of `count` lines with an IBAN are changed under `--region DE`.
pub fn changed_ibans(count: usize, random: &mut Rng, clean: Clean) -> usize {
    let text: String = (0..count).map(|_| iban_line(random) + "\n").collect();
    let cleaned = clean("--region DE", &format!("Eva 030 123456\n{text}"));
    let cleaned = cleaned.strip_prefix("Eva +4930123456\n").unwrap();
    assert_eq!(cleaned.lines().count(), count);
    text.lines().zip(cleaned.lines()).filter(|(old, new)| old != new).count()
}
