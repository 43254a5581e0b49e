//! The lines of a text that hold something.

use std::borrow::Cow;

use crate::input::{count_quotes, quoted_cell};

/// A longer line is cut just past this, which bounds the work on it and shows that it is too long.
pub(super) const MAX_LINE_BYTES: usize = 64 << 10;
/// How far a quoted cell may run past the end of its line.
const MAX_QUOTED_BYTES: usize = 2000;

/// A line without its comment and trailing white space.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    pub text: &'a str,
}

/// Passes over blank lines, comments and a spreadsheet's empty rows. A clone reads ahead.
#[derive(Clone)]
pub(super) struct Lines<'a> {
    rest: &'a str,
    /// Of the last line taken.
    number: usize,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, number: 0 }
    }

    pub fn peek(&self) -> Option<Line<'a>> {
        self.clone().next()
    }

    /// The lines after the next `count`.
    pub fn after(&self, count: usize) -> Self {
        let mut rest = self.clone();
        rest.by_ref().take(count).for_each(drop);
        rest
    }

    /// The lines from here to where `later` stands.
    pub fn until(&self, later: &Self) -> Self {
        Self { rest: &self.rest[..self.rest.len() - later.rest.len()], ..*self }
    }

    /// Whether more than `limit` lines are left. Quick when the text is well short of that.
    pub fn exceed(&self, limit: usize) -> bool {
        memchr::memchr_iter(b'\n', self.rest.as_bytes()).count() >= limit
            && self.clone().nth(limit).is_some()
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        while !self.rest.is_empty() {
            self.number += 1;
            let number = self.number;
            let bytes = self.rest.as_bytes();
            // One search finds the end of a plain line; quotes and comments take a second look.
            let stop = memchr::memchr3(b'\n', b'"', b'#', bytes).unwrap_or(bytes.len());
            let mut end = line_end(self.rest, stop);
            let mut text = &self.rest[..end];
            if end > MAX_LINE_BYTES {
                text = (MAX_LINE_BYTES + 1..).find_map(|cut| text.get(..cut)).unwrap_or(text);
            } else if stop < end && !is_comment(text) {
                if let Some(close) = end_of_open_quote(self.rest, end) {
                    end = line_end(self.rest, close);
                    self.number += self.rest[..end].matches('\n').count();
                }
                text = without_remark(&self.rest[..end]);
            }
            self.rest = self.rest.get(end + 1..).unwrap_or("");
            let too_long = text.len() > MAX_LINE_BYTES;
            if !is_comment(text) && (too_long || !is_empty_row(text)) {
                let text = if too_long { text } else { text.trim_end() };
                return Some(Line { number, text });
            }
        }
        None
    }
}

fn line_end(text: &str, from: usize) -> usize {
    match &text.as_bytes()[from..] {
        [b'\n', ..] => from,
        rest => from + memchr::memchr(b'\n', rest).unwrap_or(rest.len()),
    }
}

/// The text with its comment lines blanked, so that line numbers stay.
pub(crate) fn without_comments(text: &str) -> Cow<'_, str> {
    if !text.lines().any(is_comment) {
        return text.into();
    }
    text.split_inclusive('\n').map(|line| if is_comment(line) { "\n" } else { line }).collect()
}

/// A whole-line comment, or the fence that comes along when a list is copied from Markdown.
fn is_comment(line: &str) -> bool {
    match line.trim_ascii_start().as_bytes() {
        [b'#', ..] => !is_error_cell(line.trim_ascii_start()),
        [b'/', b'/', ..] | [b'`', b'`', b'`', ..] => true,
        _ => false,
    }
}

/// What a spreadsheet writes for a formula that failed.
fn is_error_cell(text: &str) -> bool {
    const ERRORS: [&str; 9] =
        ["#N/A", "#DIV/0!", "#NAME?", "#NUM!", "#REF!", "#VALUE!", "#Н/Д", "#ИМЯ?", "#ЗНАЧ!"];
    ERRORS.iter().any(|error| text.starts_with(error))
}

fn is_empty_row(line: &str) -> bool {
    line.chars().all(|c| matches!(c, ',' | ';' | '"' | '|' | '-' | '=') || c.is_whitespace())
}

/// Cuts ` # remark`, but leaves a `#` in quotes and a spreadsheet's `#N/A`.
fn without_remark(line: &str) -> &str {
    let (before, rest) = line.split_at(line.find('#').unwrap_or(0));
    let is_remark = before.ends_with([' ', '\t'])
        && count_quotes(before.as_bytes()).is_multiple_of(2)
        && !is_error_cell(rest);
    if is_remark { before } else { line }
}

/// Where a cell that the first line leaves open is closed. A stray quote, which frequency lists
/// hold as a token, opens nothing.
fn end_of_open_quote(text: &str, line_end: usize) -> Option<usize> {
    const SEPARATORS: [u8; 3] = *b",;\t";
    let is_edge = |byte: Option<&u8>| byte.is_none_or(|byte| SEPARATORS.contains(byte));
    let line = &text.as_bytes()[..line_end];
    if count_quotes(line).is_multiple_of(2) {
        return None;
    }
    let opens_cell = |&at: &usize| is_edge(line[..at].last()) && !is_edge(line.get(at + 1));
    let start = memchr::memrchr_iter(b'"', line).find(opens_cell)?;
    let reach = (line_end..=text.len().min(line_end + MAX_QUOTED_BYTES))
        .rev()
        .find_map(|end| text.get(start..end))?;
    let (inside, _) = SEPARATORS.into_iter().find_map(|separator| quoted_cell(reach, separator))?;
    Some(start + 1 + inside.len()).filter(|&close| close > line_end)
}
