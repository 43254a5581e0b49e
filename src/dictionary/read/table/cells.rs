//! Splitting a line into cells.

use crate::input::quoted_cell;

/// Cells past this many are dropped, which bounds the work on a line.
const MAX_CELLS: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Separator {
    Char(char),
    /// Any run of white space.
    Spaces,
}

impl Separator {
    /// Those that may stand inside a cell of another come after it.
    pub const ALL: [Separator; 7] = [
        Separator::Char('\t'),
        Separator::Char(';'),
        Separator::Char(','),
        Separator::Char('|'),
        Separator::Char(':'),
        Separator::Char('='),
        Separator::Spaces,
    ];

    pub fn name(self) -> String {
        match self {
            Separator::Char('\t') => "tabs".into(),
            Separator::Char(';') => "semicolons".into(),
            Separator::Char(',') => "commas".into(),
            Separator::Char(c) => format!("'{c}'"),
            Separator::Spaces => "spaces".into(),
        }
    }

    pub fn cells(self, line: &str) -> Vec<&str> {
        let mut cells = Vec::new();
        self.split(line, &mut cells);
        cells
    }

    /// Replaces `cells` with those of `line`, trimmed and unquoted, up to the last that is filled.
    pub fn split<'a>(self, line: &'a str, cells: &mut Vec<&'a str>) {
        cells.clear();
        let mut rest = line;
        while !rest.is_empty() && cells.len() < MAX_CELLS {
            rest =
                rest.trim_start_matches(|c: char| c.is_whitespace() && self != Separator::Char(c));
            let (cell, after) = self.quoted_cell(rest).unwrap_or_else(|| self.bare_cell(rest));
            cells.push(cell.trim());
            rest = after;
        }
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
    }

    /// The first cell, and what follows its separator.
    fn bare_cell(self, text: &str) -> (&str, &str) {
        match self {
            Separator::Char(separator) => text.split_once(separator).unwrap_or((text, "")),
            Separator::Spaces => {
                // A no-break space between digits groups thousands.
                let is_digit = |c: char| c.is_ascii_digit();
                let in_number = |at: usize, space: &str| {
                    !space.is_ascii()
                        && text[..at].ends_with(is_digit)
                        && text[at + space.len()..].starts_with(is_digit)
                };
                let mut spaces = text.match_indices(char::is_whitespace);
                let gap = spaces.find(|&(at, space)| !in_number(at, space));
                text.split_at(gap.map_or(text.len(), |(at, _)| at))
            }
        }
    }

    /// The same for a cell in quotes. Doubled quotes inside it stay: no word or weight holds one.
    fn quoted_cell(self, text: &str) -> Option<(&str, &str)> {
        let separator = if let Separator::Char(c) = self { c } else { ' ' };
        quoted_cell(text, u8::try_from(separator).ok()?)
    }
}

/// Whether a cell could be a word in some alphabet.
pub(super) fn is_wordlike(cell: &str) -> bool {
    cell.contains(char::is_alphabetic)
        && !cell
            .contains(|c: char| c.is_numeric() || matches!(c, ',' | ';' | '\t' | '|' | ':' | '='))
}
