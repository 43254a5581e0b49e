//! Encodings, as `encoding_rs` names them and `chardetng` guesses them.

#[cfg(feature = "cli")]
use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use encoding_rs::UTF_8;

use super::error::Error;
use super::printable::excerpt;

/// How many bytes the guess looks at, from the first that is not ASCII.
const SAMPLE_BYTES: usize = 256 << 10;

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
    /// The encoding of bytes that carry no mark.
    pub(super) fn guess(bytes: &[u8]) -> Self {
        if str::from_utf8(bytes).is_ok() {
            return Self::default();
        }
        let end = bytes.len().min(encoding_rs::Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
        let mut detector = chardetng::EncodingDetector::new();
        detector.feed(&bytes[..end], end == bytes.len());
        Self(detector.guess(None, true))
    }
}

#[cfg(feature = "cli")]
impl Encoding {
    /// Bytes that the encoding does not allow become the replacement character.
    pub(crate) fn decode(self, bytes: &[u8]) -> Cow<'_, str> {
        self.0.decode_without_bom_handling(bytes).0
    }

    /// `None` if the encoding lacks one of the characters.
    pub(crate) fn try_encode(self, text: &str) -> Option<Cow<'_, [u8]>> {
        let (bytes, _, lacks_some) = self.0.encode(text);
        (!lacks_some).then_some(bytes)
    }

    pub(super) fn is_utf16(self) -> bool {
        [encoding_rs::UTF_16LE, encoding_rs::UTF_16BE].contains(&self.0)
    }
}

#[cfg(all(test, feature = "cli"))]
mod tests {
    use encoding_rs::WINDOWS_1251;

    use super::*;

    #[test]
    fn names_are_taken_as_people_write_them() {
        for name in ["1251", "CP1251", "win-1251", "Windows_1251"] {
            assert_eq!(name.parse(), Ok(Encoding(WINDOWS_1251)));
        }
        assert!("klingon".parse::<Encoding>().is_err());
    }
}
