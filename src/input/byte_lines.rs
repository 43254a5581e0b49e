//! The lines of an input of any size, in flat memory and as soon as they arrive.

use std::io::{self, Cursor, Read, Write};
use std::ops::Range;
use std::path::Path;

use encoding_rs::{UTF_16BE, UTF_16LE};
use flate2::read::MultiGzDecoder;

use super::encoding::Encoding;
use super::error::Error;
use super::printable::grouped;
use super::report::Report;
use super::text::{DAMAGED_GZIP, GZIP_MAGIC, tidy};

/// The longest line, unless a reader sets another limit.
const MAX_LINE_BYTES: usize = 64 << 10;
/// Enough lines to be worth handing to a thread, and few enough to stay in its cache.
const READ_BYTES: usize = 64 << 10;
/// Enough for any byte order mark or file signature.
const SNIFF_BYTES: usize = 8;

/// Unpacks gzip and turns UTF-16 into UTF-8, so that ASCII marks can be found among the bytes.
/// Any other encoding is left as it is.
pub(crate) struct ByteLines<'a> {
    source: Box<dyn Read + 'a>,
    /// Whether it began with a byte order mark.
    pub has_mark: bool,
    utf16: Option<encoding_rs::Decoder>,
    /// Of `buffer`. Unknown while all has been ASCII.
    encoding: Option<Encoding>,
    /// `next..whole` holds whole lines that are still to be given out.
    buffer: Vec<u8>,
    next: usize,
    whole: usize,
    number: usize,
    max_line_bytes: usize,
    has_ended: bool,
    has_lost_bytes: bool,
    /// A failed read is reported again, since a second try may look like the end of the input.
    failure: Option<Error>,
    report: Report,
}

pub(crate) struct ByteLine<'a> {
    /// Counted from 1.
    pub number: usize,
    pub bytes: &'a [u8],
    /// Leaves out the ending, and the byte order mark or Ctrl-Z that joined files hold.
    pub content: Range<usize>,
}

impl<'a> ByteLine<'a> {
    pub fn content(&self) -> &'a [u8] {
        &self.bytes[self.content.clone()]
    }
}

impl<'a> ByteLines<'a> {
    /// Waits for the first bytes. Errors call the source `name`.
    pub fn new(
        source: Box<dyn Read + 'a>,
        name: &Path,
        encoding: Option<Encoding>,
    ) -> Result<Self, Error> {
        let mut lines = Self {
            source,
            has_mark: false,
            utf16: None,
            encoding,
            buffer: Vec::new(),
            next: 0,
            whole: 0,
            number: 0,
            max_line_bytes: MAX_LINE_BYTES,
            has_ended: false,
            has_lost_bytes: false,
            failure: None,
            report: Report { file: Some(name.to_owned()), ..Report::default() },
        };
        lines.recognise().map_err(|error| error.in_file(name))?;
        Ok(lines)
    }

    pub fn allow_lines_of(&mut self, bytes: usize) {
        self.max_line_bytes = bytes;
    }

    /// The encoding of the lines that have arrived.
    pub fn encoding(&self) -> Encoding {
        self.encoding.unwrap_or_default()
    }

    /// Writes the byte order mark, if the input had one.
    pub fn write_mark(&self, out: &mut dyn Write) -> io::Result<()> {
        if self.has_mark { self.write("\u{feff}".as_bytes(), out) } else { Ok(()) }
    }

    /// Writes whole lines as the input stores them.
    pub fn write(&self, lines: &[u8], out: &mut dyn Write) -> io::Result<()> {
        let Some(utf16) = &self.utf16 else { return out.write_all(lines) };
        let to_bytes =
            if utf16.encoding() == UTF_16BE { u16::to_be_bytes } else { u16::to_le_bytes };
        let text = String::from_utf8_lossy(lines);
        out.write_all(&text.encode_utf16().flat_map(to_bytes).collect::<Vec<u8>>())
    }

    /// Whether damaged UTF-16 was replaced, so that the lines no longer add up to the file.
    pub fn has_lost_bytes(&self) -> bool {
        self.has_lost_bytes
    }

    /// The name, and the doubts about the encoding so far.
    pub fn report(&self) -> &Report {
        &self.report
    }

    /// The whole lines that have arrived and are still to be read.
    pub fn waiting(&self) -> &[u8] {
        &self.buffer[self.next..self.whole]
    }

    /// Waits until more lines have arrived. Returns false at the end of the input.
    pub fn wait(&mut self) -> Result<bool, Error> {
        self.buffer.drain(..self.next);
        (self.whole, self.next) = (self.whole - self.next, 0);
        let (known, mut searched) = (self.whole, self.whole);
        while !self.has_ended {
            // A CR at the very end may be the start of a longer ending.
            let open = self.buffer.iter().rev().take(2).take_while(|&&byte| byte == b'\r').count();
            let end = searched.max(self.buffer.len() - open);
            if let Some(last) = memchr::memrchr2(b'\n', b'\r', &self.buffer[searched..end]) {
                self.whole = searched + last + 1;
                break;
            }
            self.check_length(end - known)?;
            searched = end;
            self.read().map_err(|error| error.in_any_file(self.report.file.as_ref()))?;
        }
        if self.has_ended {
            self.whole = self.buffer.len();
        }
        self.check_encoding(known);
        Ok(self.whole > known)
    }

    /// The next line, which stays to be read.
    pub fn peek(&mut self) -> Result<Option<ByteLine<'_>>, Error> {
        let Some((length, content)) = self.measure()? else { return Ok(None) };
        Ok(Some(ByteLine { number: self.number + 1, bytes: &self.waiting()[..length], content }))
    }

    /// A line over the limit is an error of kind `TooLarge`.
    pub fn next_line(&mut self) -> Result<Option<ByteLine<'_>>, Error> {
        let Some((length, content)) = self.measure()? else { return Ok(None) };
        self.check_length(content.len())?;
        (self.number, self.next) = (self.number + 1, self.next + length);
        let bytes = &self.buffer[self.next - length..self.next];
        Ok(Some(ByteLine { number: self.number, bytes, content }))
    }

    /// The number of the next line, and from there all the lines that have arrived, as [`tidy`]
    /// text. It waits for at least one. From a file, that is about 64 KiB.
    pub fn next_text(&mut self) -> Result<Option<(usize, String)>, Error> {
        if self.waiting().is_empty() {
            self.wait()?;
        }
        let text = tidy(self.encoding().decode(self.waiting()).into_owned());
        // The other lines arrived in one read, which is no longer than the least limit.
        self.check_length(text.find('\n').unwrap_or(text.len()))?;
        let first = self.number + 1;
        self.number += memchr::memchr_iter(b'\n', text.as_bytes()).count();
        self.next = self.whole;
        Ok((!text.is_empty()).then_some((first, text)))
    }

    /// The next line's length with its ending, and where its content lies.
    fn measure(&mut self) -> Result<Option<(usize, Range<usize>)>, Error> {
        if self.next == self.whole && !self.wait()? {
            return Ok(None);
        }
        let rest = self.waiting();
        let (end, length) = match memchr::memchr2(b'\n', b'\r', rest) {
            Some(end) => match rest[end..] {
                // A second conversion to CRLF leaves this.
                [b'\r', b'\r', b'\n', ..] => (end, end + 3),
                [b'\r', b'\n', ..] => (end, end + 2),
                _ => (end, end + 1),
            },
            None => {
                (rest.iter().rposition(|&byte| byte != 0x1a).map_or(0, |at| at + 1), rest.len())
            }
        };
        let start = if rest.starts_with(b"\xef\xbb\xbf") { 3 } else { 0 };
        Ok(Some((length, start..end)))
    }

    fn check_length(&self, next_line: usize) -> Result<(), Error> {
        if next_line <= self.max_line_bytes {
            return Ok(());
        }
        let limit = grouped(self.max_line_bytes >> 10);
        let error = Error::too_large(format_args!("is longer than the limit of {limit} KiB"));
        Err(error.at_line(self.number + 1).in_any_file(self.report.file.as_ref()))
    }

    /// The first lines beyond ASCII settle the encoding.
    fn check_encoding(&mut self, from: usize) {
        let lines = &self.buffer[from..self.whole];
        if lines.is_ascii() {
            return;
        }
        if self.encoding.is_none() {
            self.report.note_encoding(Encoding::guess(lines), true);
            self.encoding = Some(self.report.encoding);
        }
        if self.encoding().0.decode_without_bom_handling(lines).1 {
            self.report.note_damage();
        }
    }

    fn recognise(&mut self) -> Result<(), Error> {
        self.read_head()?;
        if self.buffer.starts_with(GZIP_MAGIC) {
            let head = Cursor::new(std::mem::take(&mut self.buffer));
            let rest = std::mem::replace(&mut self.source, Box::new(io::empty()));
            self.source = Box::new(MultiGzDecoder::new(head.chain(rest)));
            (self.report.gzip, self.has_ended) = (true, false);
            self.read_head()?;
        }
        let (encoding, mark) = Encoding::known(&self.buffer, self.encoding)?;
        self.buffer.drain(..mark);
        self.has_mark = mark > 0;
        if let Some(marked) = encoding.filter(|_| encoding != self.encoding) {
            self.report.note_encoding(marked, false);
        }
        (self.encoding, self.report.encoding) = (encoding, encoding.unwrap_or_default());
        if [UTF_16LE, UTF_16BE].contains(&self.report.encoding.0) {
            self.utf16 = Some(self.report.encoding.0.new_decoder_without_bom_handling());
            self.encoding = Some(Encoding::default());
            self.convert_utf16(0);
        }
        Ok(())
    }

    fn read_head(&mut self) -> Result<(), Error> {
        while self.buffer.len() < SNIFF_BYTES && !self.buffer.contains(&b'\n') && !self.has_ended {
            self.read()?;
        }
        Ok(())
    }

    /// Adds to `buffer` whatever one read brings.
    fn read(&mut self) -> Result<(), Error> {
        if self.failure.is_none() {
            let start = self.buffer.len();
            self.buffer.resize(start + READ_BYTES, 0);
            let read = self.source.read(&mut self.buffer[start..]);
            self.buffer.truncate(start + read.as_ref().unwrap_or(&0));
            match read {
                Ok(count) => self.has_ended = count == 0,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(_) if self.report.gzip => self.failure = Some(Error::invalid(DAMAGED_GZIP)),
                Err(error) => self.failure = Some(error.into()),
            }
            self.convert_utf16(start);
        }
        self.failure.clone().map_or(Ok(()), Err)
    }

    /// Turns `buffer` from `start` on into UTF-8, if the input is UTF-16.
    fn convert_utf16(&mut self, start: usize) {
        let Some(decoder) = &mut self.utf16 else { return };
        let bytes = &self.buffer[start..];
        // With this capacity the decoder takes every byte.
        let capacity = decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(0);
        let mut text = String::with_capacity(capacity);
        if decoder.decode_to_string(bytes, &mut text, self.has_ended).2 {
            self.has_lost_bytes = true;
            self.report.note_damage();
        }
        self.buffer.truncate(start);
        self.buffer.extend(text.as_bytes());
    }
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

    fn open<'a>(source: impl Read + 'a) -> ByteLines<'a> {
        ByteLines::new(Box::new(source), Path::new("list"), None).unwrap()
    }

    #[test]
    fn every_saved_form_gives_the_same_lines_however_it_arrives() {
        for form in saved_forms() {
            for step in [1, 3, 1000] {
                let (mut lines, mut all) = (open(Trickle(&form, step)), String::new());
                while let Some((number, text)) = lines.next_text().unwrap() {
                    assert_eq!(number, all.lines().count() + 1);
                    all += &text;
                }
                assert_eq!(all, LINES, "{form:?} by {step}");
            }
        }
    }

    #[test]
    fn a_line_is_given_without_asking_for_more() {
        let mut more = &b"2\n"[..];
        assert_eq!(open(b"1\n".chain(&mut more)).next_text(), Ok(Some((1, "1\n".into()))));
        assert_eq!(more, b"2\n");
    }

    #[test]
    fn an_overlong_line_is_refused() {
        for length in [MAX_LINE_BYTES + 1, 5 * MAX_LINE_BYTES] {
            let input = format!("a\r\n{}\r\nb", "7".repeat(length));
            let mut lines = open(input.as_bytes());
            assert_eq!(lines.next_text(), Ok(Some((1, "a\n".into()))));
            let refusal = lines.next_text().unwrap_err().to_string();
            assert_eq!(refusal, "list: line 2: is longer than the limit of 64 KiB");
        }
    }
}
