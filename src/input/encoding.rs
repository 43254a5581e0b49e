//! Encodings, as `encoding_rs` names them and `chardetng` guesses them.

#[cfg(feature = "cli")]
use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use encoding_rs::UTF_8;

use super::error::{Error, Hint};
use super::printable::excerpt;

/// How many bytes the guess looks at, from the first that is not ASCII.
const SAMPLE_BYTES: usize = 256 << 10;
/// How many of an input's first bytes tell whether it is text.
pub(super) const HEAD_BYTES: usize = 4096;

/// Files that people take for lists, and what to do about each.
const NOT_TEXT: [(&[u8], &str); 10] = [
    (b"\x89ninekey pack", "is a language pack; `ninekey languages add` takes it"),
    (b"PK\x03\x04", "is a ZIP archive or an Office file; unpack it, or save it as CSV or text"),
    (b"\xd0\xcf\x11\xe0", "is an Office file; save it as CSV or text"),
    (b"%PDF-", "is a PDF; save it as text"),
    (b"{\\rtf", "is rich text; save it as plain text"),
    (b"\xfd7zXZ", "is packed with xz; unpack it first"),
    (b"BZh91AY", "is packed with bzip2; unpack it first"),
    (b"\x28\xb5\x2f\xfd", "is packed with zstd; unpack it first"),
    (b"\xff\xfe\0\0", "is UTF-32; save it as UTF-8"),
    (b"\0\0\xfe\xff", "is UTF-32; save it as UTF-8"),
];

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
        let Some(encoding) = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes())
        else {
            let usual = "utf-8, utf-16, windows-1251 or windows-1252";
            return Err(Error::invalid(format!("unknown encoding {}; try {usual}", excerpt(name))));
        };
        Ok(Self(encoding))
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.name().replace("windows", "Windows"))
    }
}

impl Encoding {
    /// The encoding by the byte order mark or as `given`, and the length of that mark.
    /// Fails on what is not text.
    pub(super) fn known(bytes: &[u8], given: Option<Self>) -> Result<(Option<Self>, usize), Error> {
        let head = &bytes[..bytes.len().min(HEAD_BYTES)];
        if let Some((_, advice)) = NOT_TEXT.iter().find(|(magic, _)| head.starts_with(magic)) {
            return Err(Error::invalid(*advice));
        } else if let Some((encoding, mark)) = encoding_rs::Encoding::for_bom(head) {
            return Ok((Some(Self(encoding)), mark));
        }
        // One byte in ten of random data is a control code. A few in a text are left to its reader.
        let controls = head.iter().filter(|byte| matches!(byte, 0..=8 | 14..=25 | 28..=31)).count();
        if given.is_none() && controls > 1 && controls * 20 > head.len() {
            let cause = "is binary data, not text, unless it is UTF-16 without a byte order mark";
            return Err(Error::invalid(cause).with_hint(Hint::Utf16));
        }
        Ok((given, 0))
    }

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
}

#[cfg(test)]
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
