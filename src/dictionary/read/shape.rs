//! Splits a table's lines into cells, and finds its separator, header and columns.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::fields::{self, Role};
use super::lines::{Line, Lines};
use super::number::is_number;
use crate::input::{Error, Report, quoted_cell};

const SAMPLE_LINES: usize = 300;
/// A header stands within this many lines of the start.
const MAX_HEADER_LINE: usize = 20;
/// More complete rows than this are data, not a title.
const MAX_TITLE_ROWS: usize = 2;
/// `1, 2, 3` before the words are ranks; fewer numbers prove nothing.
const MIN_RANKS: usize = 3;
/// The same for ranks that go on from an earlier list, as `101, 102, 103` do.
const MIN_LATE_RANKS: usize = 10;
/// Cells past this many are dropped, which bounds the work on a line.
const MAX_CELLS: usize = 256;

/// As a separator, it stands for any run of white space.
pub(super) const SPACES: char = ' ';
/// Those that may stand inside a cell of another come after it.
pub(super) const SEPARATORS: [char; 7] = ['\t', ';', ',', '|', ':', '=', SPACES];

type Cells<'a> = Vec<&'a str>;

/// Where the words and weights of a table are.
pub(super) struct Shape {
    pub separator: char,
    pub word: usize,
    pub weight: Option<usize>,
    /// The weight column holds ranks.
    pub is_rank: bool,
    /// How many cells a full row has.
    pub width: usize,
    /// The number of the header's line.
    pub header: Option<usize>,
}

impl Shape {
    pub fn of(lines: &Lines<'_>, report: &mut Report) -> Result<Shape, Error> {
        let head: Vec<Line<'_>> = lines.clone().take(SAMPLE_LINES).collect();
        // Weights may be missing for any number of lines, so look for lines that can hold one.
        let has_digit = |line: &Line<'_>| line.text.contains(char::is_numeric);
        let mut with_digits: Vec<_> = lines.clone().filter(has_digit).take(SAMPLE_LINES).collect();
        // `Top 2000` above a bare list is its title, and not its only weight.
        if let ([only], [first, _, _, ..]) = (&with_digits[..], &head[..])
            && only.number == first.number
            && !only.text.contains(|c| c != SPACES && SEPARATORS.contains(&c))
            && (!only.text.starts_with(char::is_lowercase) || cells_of(only.text, SPACES).len() > 2)
        {
            with_digits.clear();
        }
        let (mut separator, mut rows) = best_split(&with_digits, |_, row| is_entry(row));
        if rows.is_empty() {
            (separator, rows) = best_split(&head, |by, row| by != SPACES && row.len() > 1);
            if 2 * rows.len() <= head.len() {
                (separator, rows) = (SPACES, Vec::new());
            }
        }
        // Among rows such as `home 7`, `ice cream 4` is a phrase, and shows no further column.
        let pairs = rows.iter().filter(|row| row.len() == 2).count();
        if separator == SPACES && 2 * pairs >= rows.len() {
            rows.retain(
                |row| !matches!(row[..], [a, b, _, ..] if is_wordlike(a) && is_wordlike(b)),
            );
        }
        let header = find_header(&head, separator, &rows, report);
        let names = header.map_or(Vec::new(), |line| cells_of(line.text, separator));
        let columns = Columns { rows: &rows, names: &names };
        let word = columns.word(report).map_err(|error| error.at_line(head[0].number))?;
        let (weight, is_rank) = columns.weight(word, report).unzip();
        let width = columns.usual_width().max(names.len()).max(word.max(weight.unwrap_or(0)) + 1);
        let header = header.map(|line| line.number);
        Ok(Shape { separator, word, weight, is_rank: is_rank == Some(true), width, header })
    }
}

pub(super) fn cells_of(line: &str, separator: char) -> Cells<'_> {
    let mut cells = Vec::new();
    split(line, separator, &mut cells);
    cells
}

/// Replaces `cells` with those of `line`, trimmed and unquoted, up to the last that is filled.
/// Doubled quotes inside a cell stay: no word or weight holds one.
pub(super) fn split<'a>(mut line: &'a str, separator: char, cells: &mut Cells<'a>) {
    cells.clear();
    let is_padding = |c: char| c.is_whitespace() && (separator == SPACES || c != separator);
    while !line.is_empty() && cells.len() < MAX_CELLS {
        let text = line.trim_start_matches(is_padding);
        let (cell, rest) =
            quoted_cell(text, separator as u8).unwrap_or_else(|| bare_cell(text, separator));
        cells.push(cell.trim());
        line = rest;
    }
    while cells.pop_if(|cell| cell.is_empty()).is_some() {}
}

/// The first cell, and what follows its separator.
fn bare_cell(text: &str, separator: char) -> (&str, &str) {
    if separator != SPACES {
        return text.split_once(separator).unwrap_or((text, ""));
    }
    // A no-break space between digits groups thousands.
    let is_digit = |c: char| c.is_ascii_digit();
    let gap = text.match_indices(char::is_whitespace).find(|&(at, space)| {
        space.is_ascii()
            || !text[..at].ends_with(is_digit)
            || !text[at + space.len()..].starts_with(is_digit)
    });
    text.split_at(gap.map_or(text.len(), |(at, _)| at))
}

/// Whether a cell could be a word in some alphabet.
pub(super) fn is_wordlike(cell: &str) -> bool {
    cell.contains(char::is_alphabetic)
        && !cell
            .contains(|c: char| c.is_numeric() || matches!(c, ',' | ';' | '\t' | '|' | ':' | '='))
}

pub(super) fn is_entry(row: &[&str]) -> bool {
    row.iter().any(|cell| is_wordlike(cell)) && row.iter().any(|cell| is_number(cell))
}

/// The separator that gives the most good rows, and those rows.
fn best_split<'a>(
    lines: &[Line<'a>],
    is_good: fn(char, &[&str]) -> bool,
) -> (char, Vec<Cells<'a>>) {
    let splits = SEPARATORS.into_iter().map(|separator| {
        let rows = lines.iter().map(|line| cells_of(line.text, separator));
        (separator, rows.filter(|row| is_good(separator, row)).collect::<Vec<_>>())
    });
    splits.min_by_key(|(_, rows)| Reverse(rows.len())).unwrap_or_default()
}

/// The line near the start whose names best fit the columns under them.
fn find_header<'a>(
    head: &[Line<'a>],
    separator: char,
    rows: &[Cells<'a>],
    report: &mut Report,
) -> Option<Line<'a>> {
    let (mut best, mut best_fit, mut entries_above) = (None, 0, 0);
    for &line in head.iter().take(MAX_HEADER_LINE) {
        let names = cells_of(line.text, separator);
        if names.iter().any(|name| is_number(name)) {
            entries_above += usize::from(is_entry(&names));
        } else if names.len() > 1 && entries_above <= MAX_TITLE_ROWS {
            let fit = Columns { rows, names: &names }.fit();
            // Below what looks like data, one known name is too little: `word abc` is a bad line.
            if fit > best_fit && (entries_above == 0 || fit > 1) {
                (best, best_fit) = (Some((line, entries_above)), fit);
            }
        }
    }
    let (line, entries_above) = best?;
    if entries_above > 0 {
        report
            .note(format_args!("all above the header on line {} is taken as a title", line.number));
    }
    Some(line)
}

struct Columns<'r, 'a> {
    rows: &'r [Cells<'a>],
    /// Empty without a header.
    names: &'r [&'a str],
}

impl<'a> Columns<'_, 'a> {
    fn cells(&self, column: usize) -> impl Iterator<Item = &'a str> {
        self.rows.iter().filter_map(move |row| row.get(column).copied()).filter(|c| !c.is_empty())
    }

    fn holds(&self, column: usize, test: fn(&str) -> bool) -> bool {
        2 * self.cells(column).filter(|cell| test(cell)).count() > self.cells(column).count()
    }

    /// The columns that most rows fill with such cells.
    fn holding(&self, test: fn(&str) -> bool) -> impl Iterator<Item = usize> {
        let width = self.rows.iter().map(Vec::len).max().unwrap_or(0);
        let is_filled = |&column: &usize| 2 * self.cells(column).count() >= self.rows.len();
        (0..width).filter(is_filled).filter(move |&column| self.holds(column, test))
    }

    fn usual_width(&self) -> usize {
        let mut widths: Vec<_> = self.rows.iter().map(Vec::len).collect();
        widths.sort_unstable();
        widths.get(widths.len().saturating_sub(1) / 2).copied().unwrap_or(1)
    }

    /// The column named for this role, unless its cells say otherwise.
    fn named(&self, role: Role) -> Option<usize> {
        let contrary = if role == Role::Word { is_number } else { is_wordlike };
        fields::find(role, self.names).filter(|&column| !self.holds(column, contrary))
    }

    /// How many of the names are known and borne out.
    fn fit(&self) -> usize {
        let named = [Role::Word, Role::Weight, Role::Rank].map(|role| self.named(role));
        // With no rows to bear it out, `My words` is not a header, but `word count` is.
        let fit = named.into_iter().flatten().count();
        if self.rows.is_empty() && fit < 2 { 0 } else { fit }
    }

    fn word(&self, report: &mut Report) -> Result<usize, Error> {
        if let Some(column) = self.named(Role::Word) {
            return Ok(column);
        }
        if let [row] = self.rows
            && !is_entry(row)
        {
            return Err(Error::invalid("holds several words; put one word on each line"));
        }
        // Words differ from row to row, while parts of speech and the like repeat.
        let variety = |column| self.cells(column).collect::<HashSet<_>>().len();
        let texts: Vec<_> = self.holding(is_wordlike).collect();
        let word =
            texts.iter().copied().min_by_key(|&column| Reverse(variety(column))).unwrap_or(0);
        if texts.len() > 1 || (!self.names.is_empty() && 4 * variety(word) < 3 * self.rows.len()) {
            report.note(guess_note("word", word));
        }
        Ok(word)
    }

    /// The weight column, and whether it holds ranks.
    fn weight(&self, word: usize, report: &mut Report) -> Option<(usize, bool)> {
        if let Some(column) = self.named(Role::Weight) {
            return Some((column, false));
        }
        if let Some(column) = self.named(Role::Rank) {
            return Some((column, true));
        }
        let is_named_id = |column| {
            let role = self.names.get(column).and_then(|name: &&str| fields::role(name));
            matches!(role, Some((Role::Id, _)))
        };
        let mut numbers: Vec<_> = self.holding(is_number).filter(|&c| !is_named_id(c)).collect();
        match numbers[..] {
            [] => return None,
            [only] if only < word && self.rows.len() >= MIN_RANKS && self.counts_rows(only) => {
                report.note(format_args!("column {} is taken as ranks, not weights", only + 1));
                return Some((only, true));
            }
            [only] => return Some((only, false)),
            // `id word count`
            [id, ..] if id == 0 && (word == 1 || self.counts_rows(id)) => drop(numbers.remove(0)),
            _ => {}
        }
        let weight = numbers.iter().copied().find(|&c| !self.counts_rows(c)).unwrap_or(numbers[0]);
        if numbers.len() > 1 {
            report.note(guess_note("weight", weight));
        }
        Some((weight, false))
    }

    /// Whether a column runs 1, 2, 3 or 0, 1, 2, with a gap for a bad line here and there. Numbers
    /// with a point after them always count the rows.
    fn counts_rows(&self, column: usize) -> bool {
        let values: Vec<u64> = self.cells(column).filter_map(|cell| cell.parse().ok()).collect();
        let steps =
            values.windows(2).filter(|pair| pair[1].checked_sub(pair[0]) == Some(1)).count();
        self.holds(column, |cell| cell.ends_with('.'))
            || values.is_sorted_by(|a, b| a < b)
                && 2 * values.len() > self.cells(column).count()
                && 2 * steps + 1 >= values.len()
                && (values[0] <= 1 || values.len() >= MIN_LATE_RANKS)
    }
}

fn guess_note(what: &str, column: usize) -> String {
    format!("column {} is taken as the {what}; a header \"{what}\" would settle it", column + 1)
}
