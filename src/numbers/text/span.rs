//! Stretches of digits and the marks that may stand between them.

use super::dates::is_date;
use super::written::WrittenNumber;

/// A stretch with fewer digits and no `+` is part of a label, if the text has a longer one.
pub(crate) const MIN_DIGITS: usize = 7;
/// The most digits before a slash that ends an area code, as in `0049 (0)33203/12345`.
const MAX_DIGITS_BEFORE_SLASH: usize = 10;

/// Digits with their separators, at `start..end` of a folded text.
#[derive(Clone, Copy, Default)]
pub(crate) struct Span {
    pub start: usize,
    pub end: usize,
    /// How many of its last bytes are the extension.
    pub extension_length: usize,
    pub written: WrittenNumber,
}

impl Span {
    /// Reads from `start` for as long as the text can be one number.
    pub fn at(text: &str, start: usize) -> Self {
        let bytes = text.as_bytes();
        let mut span = Self { start, end: start, ..Self::default() };
        let Self { end, written, .. } = &mut span;
        let (mut open, mut last_slash) = (false, 0);
        let mut at = start;
        while let Some(&byte) = bytes.get(at) {
            if byte.is_ascii_digit() {
                at += written.digits.push_run(&bytes[at..]);
                *end = at;
                continue;
            }
            let (count, rest) = (written.digits.len(), &bytes[at + 1..]);
            match byte {
                b' ' | b'-' => {}
                b'+' if count == 0 => written.plus = true,
                b'(' | b'[' if brackets_digits(rest, count == 0) => {
                    written.opens_with_bracket |= count == 0;
                    open = true;
                }
                b')' | b']' if open => (open, *end) = (false, at + 1),
                // A bracket that was never opened, unless it numbers a line: `2) 7903…`.
                b')' if count < MIN_DIGITS && (written.plus || !is_whole_number(rest)) => {}
                b'.' if count > 0 && dot_joins(bytes[at - 1], rest) => {}
                b'/' if count > 0 && slash_joins(count - last_slash, rest) => last_slash = count,
                // The wait for a tone inside an exit code: `8~10`.
                b'~' if count == 1 => {}
                b'x' | b'X' if is_carrier_blank(&bytes[start..at], rest) => {
                    (written.has_carrier_blank, at) = (true, at + 1);
                }
                b'\t' if written.plus && count < MIN_DIGITS => {}
                _ => break,
            }
            written.breaks |= 1 << count;
            at += 1;
        }
        span
    }

    /// The first span at or after `from`.
    pub fn next(text: &str, from: usize) -> Option<Self> {
        Self::next_within(text, from, text.len())
    }

    /// The first `most` bytes of the first span at or after `from`.
    pub fn next_within(text: &str, from: usize, most: usize) -> Option<Self> {
        let may_start = |byte: u8| byte.is_ascii_digit() || matches!(byte, b'+' | b'(' | b'[');
        let mut at = from;
        loop {
            at += text.as_bytes()[at..].iter().position(|&byte| may_start(byte))?;
            // Looking only so far keeps a long row of marks from costing its square.
            let near = text.as_bytes()[at..].iter().take(8).any(u8::is_ascii_digit);
            let head = (at + most..text.len()).find_map(|end| text.get(..end)).unwrap_or(text);
            match near.then(|| Self::at(head, at)) {
                Some(span) if !span.written.digits.is_empty() => return Some(span),
                _ => at += 1,
            }
        }
    }

    /// Every span at or after `from`.
    #[cfg(feature = "cli")]
    pub fn all(text: &str, from: usize) -> impl Iterator<Item = Self> {
        std::iter::successors(Self::next(text, from), |span| Self::next(text, span.end))
    }

    /// Whether it is meant as a phone number, valid or not.
    pub fn is_number(&self, text: &str) -> bool {
        self.written.digits.len() >= MIN_DIGITS && !self.is_date(text)
    }

    /// Whether it is a range of dates, or begins with a date.
    pub fn is_date(&self, text: &str) -> bool {
        let figures = &text[self.start..self.end];
        let begins_so = || figures.split_once(' ').is_some_and(|(first, _)| is_date(first));
        !self.written.plus && (is_date(figures) || begins_so())
    }
}

/// Whether a bracket opens part of the number, and not a remark such as `(24h)`.
fn brackets_digits(inside: &[u8], may_hold_plus: bool) -> bool {
    let fits =
        |&byte: &u8| matches!(byte, b'0'..=b'9' | b' ' | b'-') || byte == b'+' && may_hold_plus;
    matches!(inside.iter().find(|byte| !fits(byte)), None | Some(b')' | b']'))
        || inside.starts_with(b"0")
            && matches!(inside[1..].trim_ascii_start(), [b'x' | b'X', b'x' | b'X', ..])
}

/// Whether an `x` between these bytes begins the blank of `(0xx11)` or `+55 0xx11`.
fn is_carrier_blank(before: &[u8], after: &[u8]) -> bool {
    matches!(
        before.trim_ascii_end(),
        [b'0'] | [b'(', b'0'] | [b'+', b'5', b'5', _, b'0'] | [b'+', b'5', b'5', _, _, b'0']
    ) && matches!(after, [b'x' | b'X', ..])
}

/// Whether `text` has enough digits to be a number without those before it.
pub(super) fn is_whole_number(text: &[u8]) -> bool {
    text.iter().take(40).filter(|byte| byte.is_ascii_digit()).count() >= 10
}

/// As in `06.12.34` or `06 . 12`, and not at the end of a sentence.
fn dot_joins(before: u8, after: &[u8]) -> bool {
    matches!((before, after), (_, [b'0'..=b'9' | b'(', ..]) | (b' ', [b' ', ..]))
}

/// As in `030/123456`, and not as in `123-45-67/68`, which is two numbers.
fn slash_joins(before: usize, after: &[u8]) -> bool {
    let run = after.trim_ascii_start().iter().take_while(|byte| byte.is_ascii_digit()).count();
    before < MIN_DIGITS || before <= MAX_DIGITS_BEFORE_SLASH && (3..MIN_DIGITS).contains(&run)
}
