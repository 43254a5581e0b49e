//! A pack's outer form: a header with a version and a checksum, and then compressed sections.
//!
//! ```text
//! signature (16 bytes)   version   length of the file   CRC-32 of all that follows
//! for each section: tag (4 bytes)   stored length   unpacked length   DEFLATE stream
//! ```
//!
//! Numbers are 32 bits, little-endian. A reader passes over a section whose tag it does not know.

use std::io::Read;

use flate2::Crc;
use flate2::bufread::DeflateDecoder;

use crate::dictionary::index::table::Bytes;

/// As in PNG, the odd bytes show up a transfer that took the file for text.
pub(crate) const SIGNATURE: &[u8; 16] = b"\x89ninekey pack\r\n\x1a";
pub(crate) const VERSION: u32 = 1;
/// The header and each section have three numbers.
const NUMBERS_BYTES: usize = 12;
pub(crate) const HEADER_BYTES: usize = SIGNATURE.len() + NUMBERS_BYTES;
/// The limit on a pack, and on each of its sections once unpacked.
pub(crate) const MAX_BYTES: usize = 32 << 20;
const MAX_SECTIONS: usize = 64;

/// What a section holds.
#[derive(Clone, Copy)]
pub(crate) struct Section {
    pub(super) tag: [u8; 4],
    pub(crate) name: &'static str,
}

impl Section {
    /// A layout file.
    pub(crate) const LAYOUT: Section = Section { tag: *b"KEYS", name: "layout" };
    /// The number of words as text, so that a list of languages need not unpack them.
    pub(crate) const WORD_COUNT: Section = Section { tag: *b"SIZE", name: "word count" };
    pub(crate) const WORDS: Section = Section { tag: *b"WORD", name: "word list" };
    /// A word a line, in lower case.
    pub(crate) const BLOCKED: Section = Section { tag: *b"SHUN", name: "blocked words" };
    pub(crate) const EMOJI: Section = Section { tag: *b"EMOJ", name: "emoji names" };
    pub(crate) const CREDITS: Section = Section { tag: *b"CRED", name: "credits" };
    /// A pack has at most one of these two.
    pub(crate) const TRAINED: Section = Section { tag: *b"TRND", name: "trained model" };
    pub(crate) const COUNTED: Section = Section { tag: *b"CNTD", name: "counted model" };

    /// An error's text, for a section that does not hold what it should.
    pub(crate) fn fault(self, cause: &str) -> String {
        format!("the pack is damaged in its {}: {cause}", self.name)
    }
}

/// Errors say what was expected and what was found.
#[derive(Default)]
pub(crate) struct Archive {
    pub(crate) bytes: Bytes,
}

impl Archive {
    pub(crate) fn open(bytes: Bytes) -> Result<Archive, String> {
        let (expected, found) = (check_header(&bytes)?, checksum(&bytes[HEADER_BYTES..]));
        if found != expected {
            return Err(format!(
                "the pack is damaged: expected the checksum {expected:08x}, found {found:08x}"
            ));
        }
        let (archive, mut at) = (Archive { bytes }, HEADER_BYTES);
        for _ in 0..=MAX_SECTIONS {
            if at == archive.bytes.len() {
                return Ok(archive);
            }
            at += archive.section_at(at).map_err(|e| format!("the pack is damaged: {e}"))?.len();
        }
        Err(format!("expected at most {MAX_SECTIONS} sections, found more"))
    }

    /// A section as it is stored, with its tag and lengths.
    pub(crate) fn find(&self, section: Section) -> Option<&[u8]> {
        let mut at = HEADER_BYTES;
        let next = || self.section_at(at).ok().inspect(|stored| at += stored.len());
        std::iter::from_fn(next).find(|stored| stored.starts_with(&section.tag))
    }

    fn section_at(&self, at: usize) -> Result<&[u8], String> {
        let rest = self.bytes.get(at..).unwrap_or_default();
        let Some([_, stored, _]) = numbers(rest) else {
            return Err(format!("expected a section at byte {at}, found {} bytes", rest.len()));
        };
        match (at + NUMBERS_BYTES, rest.len() - NUMBERS_BYTES) {
            (_, left) if stored as usize <= left => Ok(&rest[..NUMBERS_BYTES + stored as usize]),
            (start, left) => Err(format!("expected {stored} bytes at byte {start}, found {left}")),
        }
    }

    pub(crate) fn unpack(&self, section: Section) -> Result<Vec<u8>, String> {
        let stored = self.find(section).ok_or_else(|| section.fault("expected one, found none"))?;
        let expected = numbers(stored).map_or(0, |[_, _, unpacked]| unpacked as usize);
        if expected > MAX_BYTES {
            let cause = format!("expected at most {MAX_BYTES} bytes, found {expected}");
            return Err(section.fault(&cause));
        }
        let mut bytes = Vec::with_capacity(expected);
        let stream = DeflateDecoder::new(&stored[NUMBERS_BYTES..]);
        let found = match stream.take(expected as u64 + 1).read_to_end(&mut bytes) {
            Ok(found) if found == expected => return Ok(bytes),
            Ok(found) => found.to_string(),
            Err(cause) => cause.to_string(),
        };
        Err(section.fault(&format!("expected {expected} bytes, found {found}")))
    }
}

/// Returns the checksum that the header states.
fn check_header(bytes: &[u8]) -> Result<u32, String> {
    let (start, found) = (&bytes[..bytes.len().min(SIGNATURE.len())], bytes.len());
    if !SIGNATURE.starts_with(start) {
        let (expected, found) = (SIGNATURE.escape_ascii(), start.escape_ascii());
        return Err(format!(
            "is not a language pack: expected it to start with \"{expected}\", found \"{found}\""
        ));
    }
    let [version, length, checksum] = numbers(&bytes[start.len()..]).ok_or_else(|| {
        format!("the pack is truncated: expected at least {HEADER_BYTES} bytes, found {found}")
    })?;
    let versions = || format!("expected version {VERSION}, found version {version}");
    match (version, length as usize) {
        (..VERSION, _) => Err(format!("the pack is damaged: {}", versions())),
        (VERSION, length) if length == found => Ok(checksum),
        (VERSION, length) => {
            let fault = if length > found { "truncated" } else { "damaged" };
            Err(format!("the pack is {fault}: expected {length} bytes, found {found}"))
        }
        _ => Err(format!("the pack needs a newer ninekey: {}", versions())),
    }
}

fn numbers(bytes: &[u8]) -> Option<[u32; 3]> {
    Some(bytes.as_chunks().0.first_chunk()?.map(u32::from_le_bytes))
}

pub(super) fn checksum(bytes: &[u8]) -> u32 {
    let mut crc = Crc::new();
    crc.update(bytes);
    crc.sum()
}
