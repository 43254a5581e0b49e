//! Encodings, and the guess between those that carry no mark.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use encoding_rs::{UTF_8, WINDOWS_1251, WINDOWS_1252};

use super::{Error, Hint, Report, excerpt};

/// How many bytes of the lines that are not ASCII the guess looks at.
const SAMPLE_BYTES: usize = 64 << 10;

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

impl Encoding {
    /// The encoding of bytes that carry no mark. An unusual answer is noted in `report`.
    pub(super) fn guess(bytes: &[u8], report: &mut Report) -> Self {
        if is_mostly_utf8(bytes) {
            return Self::default();
        }
        let lines = bytes.split_inclusive(|&byte| matches!(byte, b'\n' | b'\r'));
        let beyond_ascii = lines.filter(|line| !line.is_ascii()).flatten();
        let mut detector = chardetng::EncodingDetector::new();
        detector.feed(&beyond_ascii.copied().take(SAMPLE_BYTES).collect::<Vec<u8>>(), true);
        let guess = Self(detector.guess(None, false));
        if ![WINDOWS_1251, WINDOWS_1252].contains(&guess.0) {
            report
                .note_with_hint(format_args!("read as {guess}, which is a guess"), Hint::Encoding);
        }
        guess
    }

    /// Bytes that the encoding does not allow become the replacement character.
    pub(crate) fn decode(self, bytes: &[u8]) -> Cow<'_, str> {
        self.0.decode_without_bom_handling(bytes).0
    }

    /// A character that the encoding lacks becomes `?`.
    pub(crate) fn encode(self, text: &str) -> Cow<'_, [u8]> {
        let (bytes, _, lacks_some) = self.0.encode(text);
        if !lacks_some {
            return bytes;
        }
        let is_known = |c: char| !self.0.encode(c.encode_utf8(&mut [0; 4])).2;
        self.0.encode(&text.replace(|c| !is_known(c), "?")).0.into_owned().into()
    }

    pub(super) fn is_utf16(self) -> bool {
        [encoding_rs::UTF_16LE, encoding_rs::UTF_16BE].contains(&self.0)
    }

    pub(super) fn note_damage(self, report: &mut Report) {
        report.note_with_hint(format_args!("some bytes are not {self}"), Hint::OtherEncoding);
    }
}

/// Other encodings form a valid UTF-8 sequence only by accident, so a few bad bytes among many
/// good sequences are damage. The detector would rule UTF-8 out at the first bad byte.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let Err(first_fault) = std::str::from_utf8(bytes) else { return true };
    let (mut good, mut bad) = (0, 0);
    for chunk in bytes[..bytes.len().min(first_fault.valid_up_to() + (1 << 20))].utf8_chunks() {
        good += chunk.valid().bytes().filter(|&byte| byte >= 0xc0).count();
        bad += usize::from(!chunk.invalid().is_empty());
    }
    good >= bad
}

#[cfg(test)]
mod tests {
    use super::*;

    const RUSSIAN: &str = "привет как дела сегодня вечером встретимся около старого дома хорошо";

    /// The text as it is read back, and the notes on it.
    fn read_back(text: &str, label: &str) -> (String, Vec<String>) {
        let (bytes, mut report) =
            (label.parse::<Encoding>().unwrap().encode(text), Report::default());
        (Encoding::guess(&bytes, &mut report).decode(&bytes).into_owned(), report.notes)
    }

    #[test]
    fn the_usual_encodings_need_no_option() {
        for (text, label) in [
            ("café 15", "cp1252"),
            ("don’t", "cp1252"),
            ("привет 1", "cp1251"),
            (RUSSIAN, "cp1251"),
            ("привет", "utf-8"),
        ] {
            assert_eq!(read_back(text, label), (text.into(), vec![]));
        }
    }

    #[test]
    fn another_encoding_is_read_with_a_note() {
        for (text, label) in [(RUSSIAN, "koi8-r"), ("zażółć gęślą jaźń, Małgorzata", "cp1250")]
        {
            let (read, notes) = read_back(text, label);
            assert_eq!(read, text);
            assert!(notes[0].contains("--encoding"), "{notes:?}");
        }
    }

    #[test]
    fn a_missing_character_is_written_as_a_question_mark() {
        assert_eq!(*Encoding(WINDOWS_1252).encode("é я"), *b"\xe9 ?");
    }

    #[test]
    fn names_are_taken_as_people_write_them() {
        for name in ["1251", "CP1251", "win-1251", "Windows_1251"] {
            assert_eq!(name.parse(), Ok(Encoding(WINDOWS_1251)));
        }
        assert!("klingon".parse::<Encoding>().is_err());
    }
}
