//! One pattern, and its line form. The build script uses this file too.

use std::fmt;

/// E.164's limit. Only the contest's longest form, 3 + 4 + 9 digits, goes beyond it.
pub const MAX_DIGITS: usize = 15;
/// The most digits that a pattern can hold.
pub const CAPACITY: usize = 16;

/// The shape of a range of numbers, such as `+875 (29) 1XXXXX`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern {
    /// The fixed digits plus one, four bits each from the top, so that a range sorts just
    /// before those inside it.
    pub key: u64,
    pub shape: Shape,
}

/// How many digits a number has, and where its brackets stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub length: u8,
    pub code_length: u8,
    pub operator_length: u8,
}

impl Shape {
    /// The parts of `+CC (OP) PERSONAL`, from one character for each digit.
    pub fn parts(self, digits: &str) -> [&str; 6] {
        let (code, rest) = digits.split_at(self.code_length.into());
        let (operator, personal) = rest.split_at(self.operator_length.into());
        ["+", code, " (", operator, ") ", personal]
    }

    /// Whether the contest allows it: 2 to 4 digits in the brackets, and 5 to 9 after them.
    pub fn is_classic(self) -> bool {
        let personal = self.length - self.code_length - self.operator_length;
        (2..=4).contains(&self.operator_length) && (5..=9).contains(&personal)
    }
}

impl Pattern {
    /// `fixed` holds ASCII digits, no more than the shape's length.
    pub fn new(fixed: &[u8], shape: Shape) -> Self {
        Self { key: Self::key(fixed), shape }
    }

    pub fn key(fixed: &[u8]) -> u64 {
        let places = (0..CAPACITY).rev().zip(fixed);
        places.map(|(place, digit)| u64::from(digit - b'0' + 1) << (4 * place)).sum()
    }

    /// Reads `+CC (OP) PERSONAL`. The plus may be missing, and the `X`s in either case.
    pub fn parse(text: &str) -> Result<Self, &'static str> {
        let text = text.trim_start().trim_start_matches('+');
        let (code, rest) = text.split_once('(').ok_or("the operator code has no brackets")?;
        let (operator, personal) = rest.split_once(')').ok_or("the bracket is not closed")?;
        let (mut digits, mut fixed, mut length) = ([0; CAPACITY], 0, 0);
        let mut lengths = [0u8; 3];
        for (part, part_length) in [code, operator, personal].into_iter().zip(&mut lengths) {
            for c in part.chars().filter(|&c| !c.is_whitespace() && c != '-') {
                match c {
                    _ if length == CAPACITY => return Err("it has over 15 digits"),
                    '0'..='9' if fixed < length => return Err("a digit follows an X"),
                    '0'..='9' => (digits[fixed], fixed) = (c as u8, fixed + 1),
                    // The Cyrillic letter looks the same.
                    'X' | 'x' | 'Х' | 'х' => {}
                    _ => return Err("only digits and X may stand before \" - \""),
                }
                length += 1;
                *part_length += 1;
            }
        }
        let [code_length, operator_length, personal_length] = lengths;
        let shape = Shape { length: length as u8, code_length, operator_length };
        if !(1..=3).contains(&code_length) || fixed < code_length.into() || digits[0] == b'0' {
            Err("the country code must be 1 to 3 digits, not starting with 0")
        } else if operator_length == 0 || personal_length == 0 {
            Err("digits or Xs must stand both inside and after the brackets")
        } else if length > MAX_DIGITS && !shape.is_classic() {
            Err("it has over 15 digits")
        } else {
            Ok(Self::new(&digits[..fixed], shape))
        }
    }

    /// The value of a fixed digit, or `None` at an `X`.
    #[inline]
    pub fn digit(&self, place: usize) -> Option<u8> {
        let shift = 4 * (CAPACITY - 1).checked_sub(place)?;
        ((self.key >> shift) as u8 & 0xf).checked_sub(1)
    }

    /// An ASCII character for each place: its digit, or `X`.
    pub fn places(&self) -> [u8; CAPACITY] {
        let mut places = [b'X'; CAPACITY];
        for (place, byte) in places.iter_mut().enumerate() {
            *byte = self.digit(place).map_or(b'X', |value| b'0' + value);
        }
        places
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let places = self.places();
        let places = str::from_utf8(&places[..self.shape.length.into()]).unwrap_or_default();
        self.shape.parts(places).into_iter().try_for_each(|part| f.write_str(part))
    }
}

/// Reads `+CC (OP) PERSONAL - COUNTRY OPERATOR`.
pub fn parse_line(line: &str) -> Result<(Pattern, &str, &str), &'static str> {
    let (pattern, names) = split_at_dash(line).ok_or("\" - \" and the names are missing")?;
    let pattern = Pattern::parse(pattern)?;
    let names = names.trim();
    let (country, operator) = match names.strip_prefix(['"', '“', '«']) {
        Some(quoted) => quoted.split_once(['"', '”', '»']).ok_or("the quote is not closed")?,
        None => names.split_once(char::is_whitespace).unwrap_or((names, "")),
    };
    let (country, operator) = (country.trim(), unquoted(operator.trim()));
    if country.is_empty() || operator.is_empty() {
        return Err("it needs both a country and an operator");
    }
    Ok((pattern, country, operator))
}

/// Splits at the first dash between spaces. Word processors make it a long one.
fn split_at_dash(line: &str) -> Option<(&str, &str)> {
    line.char_indices().filter(|(_, c)| matches!(c, '-' | '–' | '—')).find_map(|(at, dash)| {
        let (head, tail) = (&line[..at], &line[at + dash.len_utf8()..]);
        let is_apart = head.ends_with(char::is_whitespace) && tail.starts_with(char::is_whitespace);
        is_apart.then_some((head, tail))
    })
}

/// Drops quotes round the whole name, and keeps those of `ООО "Север"`.
pub fn unquoted(name: &str) -> &str {
    let inside = name.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inside.filter(|inside| !inside.contains('"')).unwrap_or(name)
}
