//! The lines of an input as they are stored, with their endings, in flat memory.

use std::io::{self, Cursor, Read};
use std::ops::Range;
use std::path::Path;

use flate2::read::MultiGzDecoder;

use super::encoding::Encoding;
use super::error::Error;
use super::printable::grouped;
use super::report::Report;
use super::storage::Storage;
use super::{sniff, unpack};

/// The longest line, unless a reader sets another limit.
pub(super) const MAX_LINE_BYTES: usize = 64 << 10;
/// Enough lines to be worth handing to a thread, and few enough to stay in its cache.
const READ_BYTES: usize = 64 << 10;
/// Enough for any byte order mark or file signature.
const SNIFF_BYTES: usize = 8;
/// The longest line ending is CR CR LF, which a second conversion to CRLF leaves.
const ENDINGS: [&[u8]; 2] = [b"\r\r\n", b"\r\n"];

/// Unpacks gzip and turns UTF-16 into UTF-8, so that ASCII marks can be found among the bytes.
/// Any other encoding is left as it is.
pub(crate) struct ByteLines<'a> {
    source: Box<dyn Read + 'a>,
    storage: Storage,
    utf16: Option<encoding_rs::Decoder>,
    /// Of `buffer`. Unknown while all has been ASCII.
    encoding: Option<Encoding>,
    scratch: Vec<u8>,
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
            storage: Storage::default(),
            utf16: None,
            encoding,
            scratch: vec![0; READ_BYTES],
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

    pub fn storage(&self) -> Storage {
        self.storage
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
            if end - known > self.max_line_bytes {
                return Err(self.overlong(self.number + 1));
            }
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
        let number = self.count_line(content.len())?;
        self.next += length;
        Ok(Some(ByteLine { number, bytes: &self.buffer[self.next - length..self.next], content }))
    }

    /// All the lines that have arrived, as text. The caller counts each with `count_line`.
    pub(super) fn take_text(&mut self) -> Result<String, Error> {
        if self.waiting().is_empty() {
            self.wait()?;
        }
        let text = self.encoding().decode(self.waiting()).into_owned();
        self.next = self.whole;
        Ok(text)
    }

    /// The number of the next line, unless its `length` is over the limit.
    pub(super) fn count_line(&mut self, length: usize) -> Result<usize, Error> {
        self.number += 1;
        if length > self.max_line_bytes { Err(self.overlong(self.number)) } else { Ok(self.number) }
    }

    pub(super) fn skip_lines(&mut self, count: usize) {
        self.number += count;
    }

    /// The next line's length with its ending, and where its content lies.
    fn measure(&mut self) -> Result<Option<(usize, Range<usize>)>, Error> {
        if self.next == self.whole && !self.wait()? {
            return Ok(None);
        }
        let rest = self.waiting();
        let (end, length) = match memchr::memchr2(b'\n', b'\r', rest) {
            Some(end) if rest[end] == b'\n' => (end, end + 1),
            Some(end) => {
                let ending = ENDINGS.iter().find(|ending| rest[end..].starts_with(ending));
                (end, end + ending.map_or(1, |ending| ending.len()))
            }
            None => {
                (rest.iter().rposition(|&byte| byte != 0x1a).map_or(0, |at| at + 1), rest.len())
            }
        };
        let start = if rest.starts_with(b"\xef\xbb\xbf") { 3 } else { 0 };
        Ok(Some((length, start..end)))
    }

    fn overlong(&self, line: usize) -> Error {
        let limit = grouped(self.max_line_bytes >> 10);
        let error = Error::too_large(format_args!("is longer than the limit of {limit} KiB"));
        error.at_line(line).in_any_file(self.report.file.as_ref())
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
        if sniff::is_gzip(&self.buffer) {
            let head = Cursor::new(std::mem::take(&mut self.buffer));
            let rest = std::mem::replace(&mut self.source, Box::new(io::empty()));
            self.source = Box::new(MultiGzDecoder::new(head.chain(rest)));
            (self.report.gzip, self.has_ended) = (true, false);
            self.read_head()?;
        }
        let (encoding, mark) = sniff::known_encoding(&self.buffer, self.encoding)?;
        self.buffer.drain(..mark);
        self.storage = Storage { has_mark: mark > 0, utf16: encoding.filter(|e| e.is_utf16()) };
        if let Some(marked) = encoding.filter(|_| encoding != self.encoding) {
            self.report.note_encoding(marked, false);
        }
        (self.encoding, self.report.encoding) = (encoding, encoding.unwrap_or_default());
        if let Some(Encoding(utf16)) = self.storage.utf16 {
            self.utf16 = Some(utf16.new_decoder_without_bom_handling());
            self.encoding = Some(Encoding::default());
            let head = std::mem::take(&mut self.buffer);
            self.append(&head);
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
            let mut scratch = std::mem::take(&mut self.scratch);
            match self.source.read(&mut scratch) {
                Ok(count) => {
                    self.has_ended = count == 0;
                    self.append(&scratch[..count]);
                }
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(_) if self.report.gzip => self.failure = Some(unpack::damaged_gzip()),
                Err(error) => self.failure = Some(error.into()),
            }
            self.scratch = scratch;
        }
        self.failure.clone().map_or(Ok(()), Err)
    }

    fn append(&mut self, bytes: &[u8]) {
        let Some(decoder) = &mut self.utf16 else { return self.buffer.extend(bytes) };
        // With this capacity the decoder takes every byte.
        let capacity = decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(0);
        let mut text = String::with_capacity(capacity);
        if decoder.decode_to_string(bytes, &mut text, self.has_ended).2 {
            self.has_lost_bytes = true;
            self.report.note_damage();
        }
        self.buffer.extend(text.as_bytes());
    }
}
