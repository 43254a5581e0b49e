//! Lines of text from an input of any size, in flat memory and as soon as they arrive.

use std::io::Read;
use std::path::Path;

use super::byte_lines::ByteLines;
use super::encoding::Encoding;
use super::error::Error;
use super::report::Report;
use super::text::tidy;

/// Reads lines, with the same gzip, encodings and line endings as [`super::text::Text`].
pub(crate) struct LineReader<'a> {
    source: ByteLines<'a>,
    /// Whole lines, of which those from `next` on are still to be given out.
    lines: String,
    next: usize,
}

impl<'a> From<ByteLines<'a>> for LineReader<'a> {
    fn from(source: ByteLines<'a>) -> Self {
        Self { source, lines: String::new(), next: 0 }
    }
}

impl<'a> LineReader<'a> {
    /// Waits for the first bytes. Errors call the source `name`, such as `standard input`.
    pub fn new(
        source: impl Read + 'a,
        name: impl AsRef<Path>,
        encoding: Option<Encoding>,
    ) -> Result<Self, Error> {
        ByteLines::new(Box::new(source), name.as_ref(), encoding).map(Self::from)
    }

    /// Changes the limit on a line, which is 64 KiB at first.
    pub fn allow_lines_of(&mut self, bytes: usize) {
        self.source.allow_lines_of(bytes);
    }

    /// The next line without its ending, and its number from 1.
    /// A line over the limit is an error of kind `TooLarge`.
    pub fn next_line(&mut self) -> Result<Option<(usize, &str)>, Error> {
        self.fill()?;
        let rest = &self.lines[self.next..];
        if rest.is_empty() {
            return Ok(None);
        }
        let length = memchr::memchr(b'\n', rest.as_bytes()).unwrap_or(rest.len());
        self.next = self.lines.len().min(self.next + length + 1);
        Ok(Some((self.source.count_line(length)?, &rest[..length])))
    }

    /// All the lines that are here, after waiting for at least one, and the number of the first.
    pub fn next_lines(&mut self) -> Result<Option<(usize, &str)>, Error> {
        self.fill()?;
        let start = self.next;
        // The others arrived in one read, which is no longer than the least limit.
        let Some((first, _)) = self.next_line()? else { return Ok(None) };
        let others = &self.lines.as_bytes()[self.next..];
        self.source.skip_lines(memchr::memchr_iter(b'\n', others).count());
        self.next = self.lines.len();
        Ok(Some((first, &self.lines[start..])))
    }

    /// Whether the next line is here already.
    fn has_line(&self) -> bool {
        self.next < self.lines.len()
    }

    /// The whole lines that are here, after waiting for at least one. They are still to be read.
    /// From a file, that is about its first 64 KiB: enough to recognise a format.
    pub fn peek(&mut self) -> Result<&str, Error> {
        self.fill()?;
        Ok(&self.lines[self.next..])
    }

    /// The name, and the doubts about the encoding so far.
    pub fn report(&self) -> &Report {
        self.source.report()
    }

    fn fill(&mut self) -> Result<(), Error> {
        if !self.has_line() {
            (self.lines, self.next) = (tidy(self.source.take_text()?), 0);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::io;

    use super::*;
    use crate::input::byte_lines::MAX_LINE_BYTES;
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
    fn an_overlong_line_is_refused() {
        for length in [MAX_LINE_BYTES + 1, 5 * MAX_LINE_BYTES] {
            let input = format!("a\r\n{}\r\nb", "7".repeat(length));
            let mut reader = LineReader::new(input.as_bytes(), "list", None).unwrap();
            assert_eq!(reader.next_line().unwrap(), Some((1, "a")));
            let refusal = reader.next_line().unwrap_err().to_string();
            assert_eq!(refusal, "list: line 2: is longer than the limit of 64 KiB");
        }
    }
}
