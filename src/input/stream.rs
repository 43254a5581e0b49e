//! Lines from an input of any size, in flat memory and as soon as they arrive.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::Path;

use encoding_rs::{UTF_16BE, UTF_16LE};
use flate2::read::MultiGzDecoder;

use super::text::decode_lines;
use super::{Encoding, Error, Report, grouped, sniff, unpack};

/// The longest line, in bytes of UTF-8.
const MAX_LINE_BYTES: usize = 64 << 10;
/// Enough lines to be worth handing to a thread, and few enough to stay in its cache.
const READ_BYTES: usize = 64 << 10;
/// Enough for any byte order mark or file signature.
const SNIFF_BYTES: usize = 8;

/// Reads lines, with the same gzip, encodings and line endings as [`super::Text`].
pub(crate) struct LineReader<'a> {
    source: Box<dyn Read + 'a>,
    /// Turns UTF-16 into UTF-8 first, so that line ends can be found among the bytes.
    utf16: Option<encoding_rs::Decoder>,
    /// Of `pending`. Unknown while all has been ASCII.
    encoding: Option<Encoding>,
    scratch: Vec<u8>,
    /// Bytes that are read and not yet decoded.
    pending: Vec<u8>,
    /// Whole lines, of which those from `next` on are still to be given out.
    lines: String,
    next: usize,
    number: usize,
    max_line_bytes: usize,
    /// `lines` ended in CR, so an LF that follows ends no line of its own.
    after_cr: bool,
    /// The rest of an overlong line is being passed over.
    discarding: bool,
    ended: bool,
    report: Report,
}

impl<'a> LineReader<'a> {
    pub fn open(path: &Path, encoding: Option<Encoding>) -> Result<Self, Error> {
        let file = File::open(path).map_err(|error| Error::from(error).in_file(path))?;
        Self::new(file, path, encoding)
    }

    /// Waits for the first bytes. Errors call the source `name`, such as `standard input`.
    pub fn new(
        source: impl Read + 'a,
        name: impl AsRef<Path>,
        encoding: Option<Encoding>,
    ) -> Result<Self, Error> {
        let mut reader = Self {
            source: Box::new(source),
            utf16: None,
            encoding,
            scratch: vec![0; READ_BYTES],
            pending: Vec::new(),
            lines: String::new(),
            next: 0,
            number: 0,
            max_line_bytes: MAX_LINE_BYTES,
            after_cr: false,
            discarding: false,
            ended: false,
            report: Report { file: Some(name.as_ref().to_owned()), ..Report::default() },
        };
        reader.recognise().map_err(|error| error.in_file(name))?;
        Ok(reader)
    }

    /// Raises the limit on a line, for prose.
    pub fn allow_lines_of(&mut self, bytes: usize) {
        self.max_line_bytes = bytes;
    }

    /// The next line without its ending, and its number from 1.
    ///
    /// A line over 64 KiB is an error of kind `TooLarge`; the next call goes on after it.
    pub fn next_line(&mut self) -> Result<Option<(usize, &str)>, Error> {
        if !self.has_line() {
            self.fill().map_err(|error| self.name(error))?;
        }
        let rest = &self.lines[self.next..];
        if rest.is_empty() {
            return Ok(None);
        }
        let length = memchr::memchr(b'\n', rest.as_bytes()).unwrap_or(rest.len());
        self.next = self.lines.len().min(self.next + length + 1);
        self.number += 1;
        if length > self.max_line_bytes {
            return Err(self.name(self.overlong()));
        }
        Ok(Some((self.number, &rest[..length])))
    }

    /// Whether the next line is here already. If not, flush the answers so far before asking.
    pub fn has_line(&self) -> bool {
        self.next < self.lines.len()
    }

    /// The whole lines that are here, after waiting for at least one. They are still to be read.
    /// From a file, that is about its first 64 KiB: enough to recognise a format.
    pub fn peek(&mut self) -> Result<&str, Error> {
        if !self.has_line() {
            self.fill().map_err(|error| self.name(error))?;
        }
        Ok(&self.lines[self.next..])
    }

    /// The name, and the doubts about the encoding so far.
    pub fn report(&self) -> &Report {
        &self.report
    }

    fn overlong(&self) -> Error {
        let limit = grouped(self.max_line_bytes >> 10);
        Error::too_large(format_args!("is longer than the limit of {limit} KiB"))
            .at_line(self.number)
    }

    fn name(&self, error: Error) -> Error {
        error.in_any_file(self.report.file.as_ref())
    }

    fn recognise(&mut self) -> Result<(), Error> {
        self.read_head()?;
        if sniff::is_gzip(&self.pending) {
            let head = Cursor::new(std::mem::take(&mut self.pending));
            let rest = std::mem::replace(&mut self.source, Box::new(io::empty()));
            self.source = Box::new(MultiGzDecoder::new(head.chain(rest)));
            (self.report.gzip, self.ended) = (true, false);
            self.read_head()?;
        }
        let (encoding, mark) = sniff::known_encoding(&self.pending, self.encoding)?;
        self.encoding = encoding;
        self.pending.drain(..mark);
        if let Some(Encoding(wide)) = encoding.filter(|e| e.0 == UTF_16LE || e.0 == UTF_16BE) {
            let mut decoder = wide.new_decoder_without_bom_handling();
            self.pending = to_utf8(&mut decoder, &self.pending, self.ended).into_bytes();
            (self.utf16, self.encoding) = (Some(decoder), Some(Encoding::default()));
        }
        Ok(())
    }

    fn read_head(&mut self) -> Result<(), Error> {
        while self.pending.len() < SNIFF_BYTES && !self.pending.contains(&b'\n') && !self.ended {
            self.read()?;
        }
        Ok(())
    }

    /// Adds to `pending` whatever one read brings.
    fn read(&mut self) -> Result<(), Error> {
        let count = match self.source.read(&mut self.scratch) {
            Ok(count) => count,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(()),
            Err(_) if self.report.gzip => return Err(unpack::damaged_gzip()),
            Err(error) => return Err(error.into()),
        };
        self.ended = count == 0;
        let bytes = &self.scratch[..count];
        match &mut self.utf16 {
            Some(decoder) => self.pending.extend(to_utf8(decoder, bytes, self.ended).as_bytes()),
            None => self.pending.extend(bytes),
        }
        Ok(())
    }

    /// Reads until `lines` holds a line or the input ends.
    fn fill(&mut self) -> Result<(), Error> {
        loop {
            self.drop_rest_of_last_line();
            let whole = match memchr::memrchr2(b'\n', b'\r', &self.pending) {
                _ if self.ended => self.pending.len(),
                Some(last) => last + 1,
                None if self.pending.len() > self.max_line_bytes => {
                    self.discarding = true;
                    self.number += 1;
                    return Err(self.overlong());
                }
                None => {
                    self.read()?;
                    continue;
                }
            };
            let bytes: Vec<u8> = self.pending.drain(..whole).collect();
            self.after_cr = bytes.ends_with(b"\r");
            self.lines = decode_lines(bytes, &mut self.encoding, &mut self.report);
            self.next = 0;
            return Ok(());
        }
    }

    fn drop_rest_of_last_line(&mut self) {
        if self.discarding {
            let end = memchr::memchr2(b'\n', b'\r', &self.pending);
            self.discarding = end.is_none();
            self.after_cr = end.is_some_and(|end| self.pending[end] == b'\r');
            self.pending.drain(..end.map_or(self.pending.len(), |end| end + 1));
        }
        if self.after_cr && !self.pending.is_empty() {
            self.after_cr = false;
            self.pending.drain(..usize::from(self.pending[0] == b'\n'));
        }
    }
}

fn to_utf8(decoder: &mut encoding_rs::Decoder, bytes: &[u8], last: bool) -> String {
    let mut text = String::with_capacity(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(0));
    // With that capacity the decoder takes every byte.
    let _ = decoder.decode_to_string(bytes, &mut text, last);
    text
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::text::tests::{LINES, saved_forms};

    /// Gives a few bytes a read, as a slow pipe does.
    struct Trickle<'a>(&'a [u8], usize);

    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let most = self.1.min(buffer.len());
            self.0.read(&mut buffer[..most])
        }
    }

    #[test]
    fn every_saved_form_gives_the_same_lines_however_it_arrives() {
        for form in saved_forms() {
            for step in [1, 3, 1000] {
                let mut reader = LineReader::new(Trickle(&form, step), "pipe", None).unwrap();
                for line in (1..).zip(LINES.lines()) {
                    assert_eq!(reader.next_line().unwrap(), Some(line), "{form:?} by {step}");
                }
                assert_eq!(reader.next_line().unwrap(), None);
            }
        }
    }

    #[test]
    fn a_line_is_given_without_asking_for_more() {
        struct Stalled;
        impl Read for Stalled {
            fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
                panic!("would wait for the next line")
            }
        }
        let mut reader = LineReader::new(b"1\n".chain(Stalled), "pipe", None).unwrap();
        assert_eq!(reader.next_line().unwrap(), Some((1, "1")));
        assert!(!reader.has_line());
    }

    #[test]
    fn an_overlong_line_is_refused_and_passed_over() {
        for length in [MAX_LINE_BYTES + 1, 5 * MAX_LINE_BYTES] {
            let input = format!("a\r\n{}\r\nb", "7".repeat(length));
            let mut reader = LineReader::new(input.as_bytes(), "list", None).unwrap();
            assert_eq!(reader.next_line().unwrap(), Some((1, "a")));
            let refusal = reader.next_line().unwrap_err().to_string();
            assert_eq!(refusal, "list: line 2: is longer than the limit of 64 KiB");
            assert_eq!(reader.next_line().unwrap(), Some((3, "b")));
        }
    }
}
