//! A whole file as text, gunzipped and within the size limit.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use flate2::bufread::MultiGzDecoder;

use super::encoding::{Encoding, HEAD_BYTES};
use super::error::Error;
use super::progress::Progress;
use super::report::Report;

pub(super) const GZIP_MAGIC: &[u8] = b"\x1f\x8b";
pub(super) const DAMAGED_GZIP: &str = "the gzip data is damaged or cut short";
/// The largest file that is read whole, after gunzip.
const MAX_BYTES: usize = 256 << 20;
/// Gzip that unpacks to more than this is measured before it is kept, so a bomb takes no memory.
const UNMEASURED_BYTES: usize = 24 << 20;
/// How much is read between looks at the cancel flag.
const STEP_BYTES: usize = 1 << 20;

/// How to read a dictionary or pattern file.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// Replaces the guess. A byte order mark still wins, since it is not a guess.
    pub encoding: Option<Encoding>,
    /// Lets another thread watch and cancel the reading.
    pub progress: Progress,
}

impl ReadOptions {
    /// The same options for one stage of the work, which fills `from..to` of the progress.
    pub(crate) fn stage(&self, from: f32, to: f32) -> Self {
        Self { encoding: self.encoding, progress: self.progress.stage(from, to) }
    }
}

/// The content of a file, and a report for its reader to go on with.
#[derive(Debug)]
pub(crate) struct Text {
    /// Lines end in `\n` alone. Bytes that the encoding does not allow are `�`.
    pub content: String,
    /// Holds the file's name, the encoding and any doubt about it.
    pub report: Report,
}

impl Text {
    /// Reads a file of at most 256 MiB. Errors name it.
    pub fn from_file(path: &Path, options: &ReadOptions) -> Result<Self, Error> {
        let read = || {
            let mut file = File::open(path)?;
            let size = usize::try_from(file.metadata()?.len()).unwrap_or(usize::MAX);
            Self::read(&mut file, size, options)
        };
        let mut text = read().map_err(|error| error.in_file(path))?;
        text.report.file = Some(path.to_owned());
        Ok(text)
    }

    #[cfg(feature = "cli")]
    pub fn from_reader(mut source: impl Read, options: &ReadOptions) -> Result<Self, Error> {
        Self::read(&mut source, 0, options)
    }

    pub fn from_bytes(bytes: &[u8], options: &ReadOptions) -> Result<Self, Error> {
        check_size(bytes.len(), "")?;
        Self::decode(bytes.into(), options)
    }

    /// `size` is 0 where it is unknown.
    fn read(source: &mut dyn Read, size: usize, options: &ReadOptions) -> Result<Self, Error> {
        check_size(size, "")?;
        let (mut bytes, progress) = (Vec::new(), options.progress.stage(0.0, 0.3));
        source.take(HEAD_BYTES as u64).read_to_end(&mut bytes)?;
        if !bytes.starts_with(GZIP_MAGIC) {
            // A device has no size and may have no end, so what is not text is refused now.
            Encoding::known(&bytes, options.encoding)?;
        }
        bytes.try_reserve_exact(size.saturating_sub(bytes.len())).map_err(io::Error::from)?;
        while source.take(STEP_BYTES as u64).read_to_end(&mut bytes)? > 0 {
            check_size(bytes.len(), "")?;
            progress.advance(bytes.len(), size)?;
        }
        Self::decode(bytes.into(), &options.stage(0.3, 1.0))
    }

    fn decode(mut bytes: Cow<'_, [u8]>, options: &ReadOptions) -> Result<Self, Error> {
        let mut report = Report { gzip: bytes.starts_with(GZIP_MAGIC), ..Report::default() };
        if report.gzip {
            bytes = gunzip(&bytes, &options.progress)?.into();
        }
        let (encoding, mark) = Encoding::known(&bytes, options.encoding)?;
        let mut bytes = bytes.into_owned();
        bytes.drain(..mark);
        match encoding {
            Some(given) if encoding == options.encoding => report.encoding = given,
            Some(marked) => report.note_encoding(marked, false),
            None => report.note_encoding(Encoding::guess(&bytes), true),
        }
        let (decoded, is_damaged) = report.encoding.0.decode_without_bom_handling(&bytes);
        if is_damaged {
            report.note_damage();
        }
        let content = tidy(match decoded {
            Cow::Owned(text) => text,
            // The bytes are UTF-8 already, and a large file is not copied.
            Cow::Borrowed(_) => String::from_utf8(bytes).map_err(Error::invalid)?,
        });
        options.progress.advance(1, 1)?;
        Ok(Self { content, report })
    }
}

/// The bytes of a file that need not be text, gunzipped if they are gzip.
#[cfg(feature = "cli")]
pub(crate) fn read_unpacked(path: &Path) -> Result<Vec<u8>, Error> {
    let unpacked = || {
        let mut bytes = Vec::new();
        File::open(path)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        check_size(bytes.len(), "")?;
        if bytes.starts_with(GZIP_MAGIC) { gunzip(&bytes, &Progress::default()) } else { Ok(bytes) }
    };
    unpacked().map_err(|error| error.in_file(path))
}

fn check_size(size: usize, when: &str) -> Result<(), Error> {
    let cause = format_args!("is larger than the limit of {} MiB{when}", MAX_BYTES >> 20);
    if size > MAX_BYTES { Err(Error::too_large(cause)) } else { Ok(()) }
}

fn gunzip(packed: &[u8], progress: &Progress) -> Result<Vec<u8>, Error> {
    let (mut bytes, mut step, mut room) = (Vec::new(), vec![0; STEP_BYTES], UNMEASURED_BYTES);
    loop {
        let (mut decoder, mut size) = (MultiGzDecoder::new(packed), 0);
        while let read @ 1.. = decoder.read(&mut step).map_err(|_| Error::invalid(DAMAGED_GZIP))? {
            size += read;
            check_size(size, " when unpacked")?;
            if size <= room {
                bytes.extend_from_slice(&step[..read]);
            }
            progress.advance(packed.len() - decoder.get_ref().len(), packed.len())?;
        }
        if size <= room {
            return Ok(bytes);
        }
        // That pass only measured it.
        (bytes, room) = (Vec::new(), size);
        bytes.try_reserve_exact(size).map_err(io::Error::from)?;
    }
}

/// Makes every line end in `\n`, and drops what joining or old editors leave: a byte order mark
/// at the start of a line, and Ctrl-Z at the end.
pub(super) fn tidy(mut text: String) -> String {
    const REWRITES: [(&str, &str); 7] = [
        ("\r\r\n", "\n"),
        ("\r\n", "\n"),
        ("\r", "\n"),
        ("\u{85}", "\n"),
        ("\u{2028}", "\n"),
        ("\u{2029}", "\n"),
        ("\n\u{feff}", "\n"),
    ];
    let is_ascii = text.is_ascii();
    for (from, to) in REWRITES.into_iter().filter(|(from, _)| !is_ascii || from.is_ascii()) {
        if memchr::memmem::find(text.as_bytes(), from.as_bytes()).is_some() {
            text = replace(&text, from, to);
        }
    }
    text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
    text.truncate(text.trim_end_matches('\x1a').len());
    text
}

/// `str::replace` without its growing buffer and slower search.
fn replace(text: &str, from: &str, to: &str) -> String {
    let mut replaced = String::with_capacity(text.len());
    let mut start = 0;
    for at in memchr::memmem::find_iter(text.as_bytes(), from) {
        replaced.push_str(&text[start..at]);
        replaced.push_str(to);
        start = at + from.len();
    }
    replaced + &text[start..]
}

#[cfg(test)]
pub(super) mod tests {
    use std::io::Write;

    use super::*;
    use crate::input::ErrorKind;

    pub const LINES: &str = "привет 1\nмир 2\n";

    fn gzip(bytes: &[u8]) -> Vec<u8> {
        let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
        packer.write_all(bytes).unwrap();
        packer.finish().unwrap()
    }

    /// `LINES` in every encoding, with every line ending, plain and gzipped.
    pub fn saved_forms() -> Vec<Vec<u8>> {
        let mut forms = Vec::new();
        for ending in ["\n", "\r\n", "\r"] {
            let text = LINES.replace('\n', ending);
            forms.push(encoding_rs::WINDOWS_1251.encode(&text).0.into_owned());
            let marked = format!("\u{feff}{text}");
            forms.push(marked.encode_utf16().flat_map(u16::to_le_bytes).collect());
            forms.push(marked.encode_utf16().flat_map(u16::to_be_bytes).collect());
            forms.extend([marked.into_bytes(), text.into_bytes()]);
        }
        forms.extend(forms.clone().iter().map(|form| gzip(form)));
        forms
    }

    fn read(bytes: &[u8]) -> Result<Text, Error> {
        Text::from_bytes(bytes, &ReadOptions::default())
    }

    #[test]
    fn every_saved_form_gives_the_same_text() {
        for form in saved_forms() {
            let text = read(&form).unwrap();
            let name = text.report.encoding.to_string();
            assert_eq!(text.content, LINES, "{form:?}");
            assert_eq!(text.report.warnings().concat().contains(&name), name != "UTF-8", "{name}");
        }
    }

    #[test]
    fn utf16_without_a_mark_needs_its_name() {
        let bytes: Vec<u8> = LINES.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert!(read(&bytes).unwrap_err().to_string().contains("needs --encoding utf-16le"));
        let options = ReadOptions { encoding: "utf-16le".parse().ok(), ..ReadOptions::default() };
        let text = Text::from_bytes(&bytes, &options).unwrap();
        assert_eq!((&*text.content, text.report.warnings()), (LINES, vec![]));
    }

    #[test]
    fn a_damaged_byte_is_noted() {
        let text = read(&["\u{feff}".as_bytes(), LINES.as_bytes(), b"x\xff\n"].concat()).unwrap();
        assert_eq!(text.content, format!("{LINES}x�\n"));
        assert!(text.report.notes[0].contains("not UTF-8"));
    }

    #[test]
    fn a_given_encoding_replaces_the_guess() {
        let options = ReadOptions { encoding: "cp1251".parse().ok(), ..ReadOptions::default() };
        assert_eq!(Text::from_bytes(b"caf\xe9", &options).unwrap().content, "cafй");
    }

    #[test]
    fn what_is_not_text_is_named() {
        assert!(read(b"PK\x03\x04....").unwrap_err().cause().contains("CSV"));
        assert!(read(&[0; 100]).unwrap_err().cause().contains("binary"));
        assert!(read(&gzip(LINES.as_bytes())[..20]).unwrap_err().cause().contains("cut short"));
    }

    #[test]
    fn a_gzip_bomb_is_refused() {
        let bomb = gzip(&vec![b'a'; 1 << 20]).repeat(257);
        assert_eq!(read(&bomb).unwrap_err().kind(), ErrorKind::TooLarge);
    }
}
