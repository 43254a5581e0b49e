//! Walks the outer arrays and objects of a JSON text, so that entries are parsed one at a time and
//! each has a line number.

use serde::Deserialize;

use super::error::Error;

pub(crate) struct JsonWalker<'a> {
    text: &'a str,
    /// How much of the text is read, and the line that this ends on.
    done: usize,
    line: usize,
    /// Comment lines are passed over, and commas may be missing or spare.
    is_lenient: bool,
}

/// An array or an object that is being walked. The default is the text itself, which may hold one
/// value after another.
#[derive(Default)]
pub(crate) struct JsonLevel {
    closer: Option<char>,
    has_entry: bool,
}

impl<'a> JsonWalker<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, done: 0, line: 1, is_lenient: false }
    }

    pub fn lenient(text: &'a str) -> Self {
        Self { is_lenient: true, ..Self::new(text) }
    }

    pub fn line(&self) -> usize {
        self.line
    }

    /// The text from the next token on.
    pub fn rest(&mut self) -> &'a str {
        let is_filler = |c: char| c.is_whitespace() || self.is_lenient && c == ',';
        let mut rest = self.text[self.done..].trim_start_matches(is_filler);
        while self.is_lenient && (rest.starts_with('#') || rest.starts_with("//")) {
            rest = rest.split_once('\n').map_or("", |(_, rest)| rest).trim_start_matches(is_filler);
        }
        self.advance(self.text.len() - rest.len() - self.done);
        rest
    }

    pub fn advance(&mut self, bytes: usize) {
        let passed = &self.text.as_bytes()[self.done..self.done + bytes];
        self.line += memchr::memchr_iter(b'\n', passed).count();
        self.done += bytes;
    }

    /// Goes into the array or the object that comes next.
    pub fn enter(&mut self) -> Result<JsonLevel, Error> {
        let closer = if self.take('[') { ']' } else { self.expect('{').map(|()| '}')? };
        Ok(JsonLevel { closer: Some(closer), has_entry: false })
    }

    /// Moves to the next entry of `level`, or else past its end and returns false.
    pub fn has_next(&mut self, level: &mut JsonLevel) -> Result<bool, Error> {
        let is_at_end = self.rest().is_empty();
        let Some(closer) = level.closer else { return Ok(!is_at_end) };
        if is_at_end {
            return Err(self.broken("the JSON is cut short"));
        } else if self.take(closer) {
            return Ok(false);
        }
        if std::mem::replace(&mut level.has_entry, true) && !self.is_lenient {
            self.expect(',')?;
            if self.rest().starts_with(closer) {
                return Err(self.broken("trailing comma"));
            }
        }
        Ok(true)
    }

    /// The name of the entry, if `level` is an object.
    pub fn key(&mut self, level: &JsonLevel) -> Result<Option<String>, Error> {
        if level.closer != Some('}') {
            return Ok(None);
        }
        let (key, _) = self.value()?;
        self.expect(':').map(|()| Some(key))
    }

    /// The next value, and its text.
    pub fn value<V: Deserialize<'a>>(&mut self) -> Result<(V, &'a str), Error> {
        let rest = self.rest();
        let mut values = serde_json::Deserializer::from_str(rest).into_iter();
        match values.next() {
            Some(Ok(value)) => {
                self.advance(values.byte_offset());
                Ok((value, &rest[..values.byte_offset()]))
            }
            Some(Err(error)) => {
                // The parser counts from the start of the value.
                let lines = rest.split_inclusive('\n').take(error.line().saturating_sub(1));
                let at = lines.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
                self.advance(at.min(rest.len()));
                Err(self.broken(error.to_string().split(" at line ").next().unwrap_or_default()))
            }
            None => Err(self.broken("the JSON is cut short")),
        }
    }

    /// Checks that nothing more follows.
    pub fn end(&mut self) -> Result<(), Error> {
        if self.rest().is_empty() { Ok(()) } else { Err(self.broken("trailing characters")) }
    }

    fn take(&mut self, token: char) -> bool {
        self.rest().starts_with(token).then(|| self.advance(1)).is_some()
    }

    fn expect(&mut self, token: char) -> Result<(), Error> {
        if self.take(token) { Ok(()) } else { Err(self.broken(&format!("expected `{token}`"))) }
    }

    fn broken(&self, cause: &str) -> Error {
        let line_start =
            memchr::memrchr(b'\n', &self.text.as_bytes()[..self.done]).map_or(0, |at| at + 1);
        let column = self.done - line_start + 1;
        Error::invalid(format_args!("broken JSON at column {column}: {cause}")).at_line(self.line)
    }
}
