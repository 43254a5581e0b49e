//! The regular expressions of the numbering rules, which speak only of digits.
//!
//! `regex-syntax` reads them too, but took a third of a run over 20,000 world numbers. Tests compare
//! what comes of them with rlibphonenumber's own answers, for every calling code.

const ANY_DIGIT: u16 = (1 << 10) - 1;

pub(super) enum Expression {
    /// One of the digits whose bits are set.
    Digit(u16),
    Sequence(Vec<Expression>),
    Choice(Vec<Expression>),
    /// From so many times to so many.
    Repeat(Box<Expression>, usize, usize),
}

impl Expression {
    /// `None` for anything but digits, `\d`, classes, groups, `|`, `?` and counted repeats.
    pub fn parse(text: &str) -> Option<Expression> {
        let mut parser = Parser(text);
        parser.choice().filter(|_| parser.0.is_empty())
    }

    /// The fewest and the most digits of a match.
    pub fn lengths(&self) -> (usize, usize) {
        match self {
            Self::Digit(_) => (1, 1),
            Self::Sequence(parts) => {
                parts.iter().map(Self::lengths).fold((0, 0), |a, b| (a.0 + b.0, a.1 + b.1))
            }
            Self::Choice(choices) => {
                let widest = |a: (usize, usize), b: (usize, usize)| (a.0.min(b.0), a.1.max(b.1));
                choices.iter().map(Self::lengths).reduce(widest).unwrap_or_default()
            }
            Self::Repeat(part, least, most) => {
                let (shortest, longest) = part.lengths();
                (least * shortest, most * longest)
            }
        }
    }
}

/// Holds the text that is still to be read.
struct Parser<'a>(&'a str);

impl<'a> Parser<'a> {
    fn take(&mut self, start: &str) -> bool {
        self.0.strip_prefix(start).map(|rest| self.0 = rest).is_some()
    }

    fn take_through(&mut self, end: char) -> Option<&'a str> {
        let (inside, rest) = self.0.split_once(end)?;
        self.0 = rest;
        Some(inside)
    }

    fn choice(&mut self) -> Option<Expression> {
        let first = self.sequence()?;
        if !self.0.starts_with('|') {
            return Some(first);
        }
        let mut choices = vec![first];
        while self.take("|") {
            choices.push(self.sequence()?);
        }
        Some(Expression::Choice(choices))
    }

    fn sequence(&mut self) -> Option<Expression> {
        let mut parts = Vec::new();
        while !self.0.is_empty() && !self.0.starts_with(['|', ')']) {
            let part = self.single()?;
            parts.push(if self.take("?") {
                Expression::Repeat(part.into(), 0, 1)
            } else if self.take("{") {
                let counts = self.take_through('}')?;
                let (least, most) = counts.split_once(',').unwrap_or((counts, counts));
                Expression::Repeat(part.into(), least.parse().ok()?, most.parse().ok()?)
            } else {
                part
            });
        }
        Some(Expression::Sequence(parts))
    }

    fn single(&mut self) -> Option<Expression> {
        if self.take("(?:") || self.take("(") {
            return self.choice().filter(|_| self.take(")"));
        }
        let digits = if self.take("\\d") {
            ANY_DIGIT
        } else if self.take("[") {
            class(self.take_through(']')?.as_bytes())?
        } else {
            let (digit, rest) = self.0.split_at_checked(1)?;
            self.0 = rest;
            class(digit.as_bytes())?
        };
        Some(Expression::Digit(digits))
    }
}

/// The digits of `02-5`.
fn class(text: &[u8]) -> Option<u16> {
    let (low, high, rest) = match *text {
        [] => return Some(0),
        [low @ b'0'..=b'9', b'-', high @ b'0'..=b'9', ref rest @ ..] => (low, high, rest),
        [digit @ b'0'..=b'9', ref rest @ ..] => (digit, digit, rest),
        _ => return None,
    };
    Some((low..=high).fold(class(rest)?, |digits, digit| digits | 1 << (digit - b'0')))
}
