//! Encodings, and the guess between those that carry no mark.

use std::fmt;
use std::str::FromStr;

use encoding_rs::{UTF_8, WINDOWS_1251, WINDOWS_1252};

use super::{Error, excerpt};

/// How many bytes of the lines that are not ASCII the guess looks at.
const SAMPLE_BYTES: usize = 64 << 10;
/// With fewer letters beyond ASCII than this, statistics mislead.
const LETTERS_FOR_STATISTICS: usize = 40;
/// These make up two thirds of Russian text, and under half when it is read in a wrong encoding.
const COMMON_CYRILLIC: &str = "оеаинтсрвлі";

/// A text encoding. Parse one from a name such as `utf-8`, `utf-16`, `windows-1251` or `koi8-r`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(pub(super) &'static encoding_rs::Encoding);

impl Default for Encoding {
    fn default() -> Self {
        Self(UTF_8)
    }
}

impl FromStr for Encoding {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let lower = name.to_ascii_lowercase().replace('_', "-");
        let code_page = lower.trim_start_matches(|c: char| !c.is_ascii_digit());
        let label = match lower.replace('-', "").as_str() {
            "utf8sig" | "utf8bom" => "utf-8".to_owned(),
            "utf16" | "utf16le" => "utf-16le".to_owned(),
            "utf16be" => "utf-16be".to_owned(),
            "latin1" => "latin1".to_owned(),
            _ if code_page.starts_with("125") => format!("windows-{code_page}"),
            _ => lower,
        };
        encoding_rs::Encoding::for_label_no_replacement(label.as_bytes()).map(Self).ok_or_else(
            || {
                Error::invalid(format_args!(
                    "unknown encoding {}; try utf-8, utf-16, windows-1251 or windows-1252",
                    excerpt(name)
                ))
            },
        )
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.name().replace("windows", "Windows"))
    }
}

/// The likeliest encoding of some bytes.
pub(super) struct Guess {
    pub encoding: Encoding,
    /// Another that fits about as well.
    rival: Option<Encoding>,
}

impl Guess {
    /// Guesses among UTF-8 and the encodings with one byte a letter.
    pub fn of(bytes: &[u8]) -> Self {
        if is_mostly_utf8(bytes) {
            return Self::new(UTF_8, None);
        }
        let sample = sample(bytes);
        // Both Windows encodings put letters in the upper half. A Russian word lies there whole,
        // while an accented letter stands beside plain ones. This tells them apart from one word.
        let (mut beside_upper, mut beside_ascii) = (0, 0);
        for pair in sample.windows(2) {
            match pair.iter().filter(|&&byte| is_upper_letter(byte)).count() {
                2 => beside_upper += 1,
                1 if pair.iter().any(u8::is_ascii_alphabetic) => beside_ascii += 1,
                _ => {}
            }
        }
        let letters = sample.iter().filter(|&&byte| is_upper_letter(byte)).count();
        let close = letters > 0 && (beside_ascii..=2 * beside_ascii).contains(&beside_upper);
        let detected = (letters >= LETTERS_FOR_STATISTICS).then(|| detect(&sample));
        if beside_upper > beside_ascii {
            match detected {
                Some(other) if other != WINDOWS_1251 && !reads_as_russian(&sample) => {
                    Self::new(other, Some(WINDOWS_1251))
                }
                _ => Self::new(WINDOWS_1251, close.then_some(WINDOWS_1252)),
            }
        } else {
            let reads_otherwise = |other: &&'static encoding_rs::Encoding| {
                other.decode(&sample).0 != WINDOWS_1252.decode(&sample).0
            };
            Self::new(
                WINDOWS_1252,
                detected.filter(reads_otherwise).or(close.then_some(WINDOWS_1251)),
            )
        }
    }

    fn new(
        encoding: &'static encoding_rs::Encoding,
        rival: Option<&'static encoding_rs::Encoding>,
    ) -> Self {
        Self { encoding: Encoding(encoding), rival: rival.map(Encoding) }
    }

    /// What to tell the user, if the guess could be wrong.
    pub fn doubt(&self) -> Option<String> {
        let (chosen, rival) = (self.encoding, self.rival?);
        Some(format!("read as {chosen}, but it could be {rival}"))
    }
}

/// Other encodings form a valid UTF-8 sequence only by accident, so a few bad bytes among many
/// good sequences are damage.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let Err(first_fault) = std::str::from_utf8(bytes) else { return true };
    let (mut good, mut bad) = (0, 0);
    for chunk in bytes[..bytes.len().min(first_fault.valid_up_to() + (1 << 20))].utf8_chunks() {
        good += chunk.valid().bytes().filter(|&byte| byte >= 0xc0).count();
        bad += usize::from(!chunk.invalid().is_empty());
    }
    good >= bad
}

fn sample(bytes: &[u8]) -> Vec<u8> {
    let lines = bytes.split_inclusive(|&byte| matches!(byte, b'\n' | b'\r'));
    lines.filter(|line| !line.is_ascii()).flatten().copied().take(SAMPLE_BYTES).collect()
}

/// Whether the byte is a letter in Windows-1251. Nearly all of these are in Windows-1252 too.
fn is_upper_letter(byte: u8) -> bool {
    matches!(byte, 0xc0..|0xa8| 0xb8 | 0xb2 | 0xb3 | 0xaf | 0xbf | 0xaa | 0xba)
}

fn detect(sample: &[u8]) -> &'static encoding_rs::Encoding {
    let mut detector = chardetng::EncodingDetector::new();
    detector.feed(sample, true);
    detector.guess(None, false)
}

/// The detector takes Windows-1251 in capitals for KOI8-R, so letter frequencies overrule it.
fn reads_as_russian(sample: &[u8]) -> bool {
    let text = WINDOWS_1251.decode(sample).0.to_lowercase();
    let beyond_ascii = || text.chars().filter(|c| !c.is_ascii());
    2 * beyond_ascii().filter(|&c| COMMON_CYRILLIC.contains(c)).count() > beyond_ascii().count()
}

#[cfg(test)]
mod tests {
    use super::*;

    const RUSSIAN: &str = "привет как дела сегодня вечером встретимся около старого дома хорошо";

    fn guess(text: &str, label: &str) -> Guess {
        Guess::of(&label.parse::<Encoding>().unwrap().0.encode(text).0)
    }

    #[test]
    fn one_word_is_enough() {
        let capitals = RUSSIAN.to_uppercase();
        for (text, label) in [
            ("café 15", "cp1252"),
            ("größe", "cp1252"),
            ("été", "cp1252"),
            ("don’t", "cp1252"),
            ("да 1", "cp1251"),
            ("ёж", "cp1251"),
            ("+7 (900) XXXXXXX - Russia МТС", "cp1251"),
            (&capitals, "cp1251"),
            ("привет", "utf-8"),
        ] {
            let guess = guess(text, label);
            assert_eq!((guess.encoding, guess.doubt()), (label.parse().unwrap(), None), "{text}");
        }
    }

    #[test]
    fn a_lone_letter_is_a_doubt() {
        assert!(guess("à 5", "cp1252").doubt().unwrap().contains("could be"));
    }

    #[test]
    fn another_cyrillic_encoding_is_not_taken_for_windows_1251() {
        let guess = guess(RUSSIAN, "koi8-r");
        assert!(guess.doubt().unwrap().starts_with("read as KOI8"));
    }

    #[test]
    fn names_are_taken_as_people_write_them() {
        for name in ["1251", "CP1251", "win-1251", "Windows_1251"] {
            assert_eq!(name.parse(), Ok(Encoding(WINDOWS_1251)));
        }
        assert!("klingon".parse::<Encoding>().is_err());
    }
}
