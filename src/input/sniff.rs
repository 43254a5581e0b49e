//! What the first bytes of an input tell.

use super::encoding::Encoding;
use super::error::Error;
use super::hint::Hint;

/// How many bytes are looked at.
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

pub(super) fn is_gzip(head: &[u8]) -> bool {
    head.starts_with(b"\x1f\x8b")
}

/// The encoding by its byte order mark or as `given`, and the length of that mark.
/// Fails on what is not text.
pub(super) fn known_encoding(
    bytes: &[u8],
    given: Option<Encoding>,
) -> Result<(Option<Encoding>, usize), Error> {
    let head = &bytes[..bytes.len().min(HEAD_BYTES)];
    if let Some((_, advice)) = NOT_TEXT.iter().find(|(magic, _)| head.starts_with(magic)) {
        return Err(Error::invalid(advice));
    }
    match encoding_rs::Encoding::for_bom(head) {
        Some((encoding, mark)) => Ok((Some(Encoding(encoding)), mark)),
        None if given.is_none() && is_binary(head) => {
            let cause = "is binary data, not text, unless it is UTF-16 without a byte order mark";
            Err(Error::invalid(cause).with_hint(Hint::Utf16))
        }
        None => Ok((given, 0)),
    }
}

/// One byte in ten of random data is a control code. A few in a text are left to its reader.
fn is_binary(head: &[u8]) -> bool {
    let controls = head.iter().filter(|byte| matches!(byte, 0..=8 | 14..=25 | 28..=31)).count();
    controls > 1 && controls * 20 > head.len()
}
