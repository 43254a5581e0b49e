//! A word a line, alone or among other columns: bare lists, `word weight`, CSV and TSV.

use super::collector::Collector;
use super::lines::{Line, Lines, MAX_LINE_BYTES};
use super::number::{self, WeightError};
use super::order::is_in_order;
use super::shape::{SEPARATORS, SPACES, Shape, cells_of, is_entry, is_wordlike, split};
use crate::dictionary::weight::Weight;
use crate::input::{Error, excerpt};

/// A title without a header under it has at most this many lines.
const MAX_TITLE_LINES: usize = 3;
/// What a spreadsheet's last row is called.
const TOTALS: [&str; 6] = ["Total", "TOTAL", "Sum", "Итого", "ИТОГО", "Всего"];
/// What a spreadsheet calls its only column.
const LIST_HEADERS: [&str; 4] = ["word", "words", "слово", "слова"];

pub(super) fn read(mut lines: Lines<'_>, words: &mut Collector<'_>) -> Result<String, Error> {
    // Excel's way of naming the separator.
    if lines.peek().is_some_and(|line| line.text.starts_with("sep=")) {
        lines.next();
    }
    // With room for a title, so that no time goes into the shape of a list far over the limit.
    Collector::check_length(&lines.after(2 * MAX_TITLE_LINES))?;
    let shape = Shape::of(&lines, &mut words.report)?;
    match shape.header {
        Some(header) => drop(lines.find(|line| line.number == header)),
        None => pass_title(&mut lines, &shape, words),
    }
    Collector::check_length(&lines)?;
    let mut table =
        RowReader { shape, body: lines.clone(), cells: Vec::new(), decimal: None, sum: 0.0 };
    for line in lines {
        table.read_row(line, words)?;
    }
    Ok(table.format(words.has_weights()))
}

/// Passes over first lines that are a title or an unknown header, and says so. They start with a
/// capital and are no entry; other bad lines are left to be reported as skipped.
fn pass_title(lines: &mut Lines<'_>, shape: &Shape, words: &mut Collector<'_>) {
    for _ in 0..MAX_TITLE_LINES {
        let (Some(line), Some(next)) = (lines.peek(), lines.after(1).peek()) else { return };
        let cells = cells_of(line.text, shape.separator);
        let text = line.text.trim_matches(|c: char| !c.is_alphanumeric());
        let is_title = match cells[..] {
            [only] if LIST_HEADERS.contains(&only.to_lowercase().as_str()) => {
                text.starts_with(char::is_uppercase) || !is_in_order(only, next.text, words.layout)
            }
            [only] if !only.contains(' ') => false,
            _ => {
                let weight = shape.weight.and_then(|column| cells.get(column));
                let word = cells.get(shape.word).filter(|cell| is_wordlike(cell));
                let fits = word.is_some()
                    && cells.len() == shape.width
                    && weight.is_none_or(|cell| number::is_number(cell));
                !fits && text.starts_with(char::is_uppercase)
            }
        };
        if !is_title {
            return;
        }
        let (number, title) = (line.number, excerpt(line.text));
        words.report.note(format_args!("line {number}, {title}, is taken as a title"));
        lines.next();
    }
}

struct RowReader<'a> {
    shape: Shape,
    body: Lines<'a>,
    cells: Vec<&'a str>,
    /// Settled when the first cell needs it.
    decimal: Option<char>,
    /// Of the weights so far, to know a row of totals.
    sum: f64,
}

impl<'a> RowReader<'a> {
    fn read_row(&mut self, line: Line<'a>, words: &mut Collector<'_>) -> Result<(), Error> {
        let (word, cell) = match self.pick(line.text) {
            Ok(picked) => picked,
            Err(cause) => return words.skip(line.number, cause),
        };
        if cell.is_empty() {
            return words.add(line.number, word, None);
        }
        let weight = match self.weight(cell, words) {
            Ok(weight) => weight,
            Err(fault) => return words.skip_weight(line.number, cell, fault),
        };
        let value = weight.to_f64();
        if value > 0.0 && (value - self.sum).abs() <= value * 1e-9 && TOTALS.contains(&word) {
            words.report.note(format_args!("line {} is taken as a sum, not a word", line.number));
            return Ok(());
        }
        self.sum += value;
        words.add(line.number, word, Some(weight))
    }

    /// A row's word, and its weight cell, which is empty if the weight is missing.
    fn pick(&mut self, line: &'a str) -> Result<(&'a str, &'a str), &'static str> {
        let Shape { separator, word, weight, width, .. } = self.shape;
        split(line, separator, &mut self.cells);
        let cell = |column: usize| self.cells.get(column).copied().unwrap_or("");
        match self.cells[..] {
            _ if line.len() > MAX_LINE_BYTES => Err("the line is longer than 64 KiB"),
            [only] if width > 1 => Ok(split_otherwise(only).unwrap_or((only, ""))),
            // These would be cut short unnoticed: `New York`, or `1,900` outside quotes.
            _ if separator == SPACES && word + 1 == width && self.cells.len() > width => {
                Err("the line holds more than one word")
            }
            _ if weight == Some(width - 1) && number::is_number(cell(width)) => {
                Err(match is_wordlike(cell(width - 1)) {
                    true => "the line holds more than one word",
                    false => "the line holds more numbers than the others",
                })
            }
            // Between spaces, a cell that is left out moves the weight forward.
            [first, .., last]
                if separator == SPACES
                    && (word, weight) == (0, Some(width - 1))
                    && self.cells.len() < width
                    && number::is_number(last) =>
            {
                Ok((first, last))
            }
            _ if cell(word).is_empty() => Err("the line holds no word"),
            _ => Ok((cell(word), weight.map_or("", cell))),
        }
    }

    fn weight(&mut self, cell: &str, words: &mut Collector<'_>) -> Result<Weight, WeightError> {
        let parse = if self.shape.is_rank { number::parse_rank } else { number::parse };
        match parse(cell, self.decimal) {
            Err(WeightError::Ambiguous) => {
                let cells = self.body.clone().filter_map(|line| Some(self.pick(line.text).ok()?.1));
                let (mark, is_guess) = number::decimal_mark(cells);
                if is_guess {
                    let reading = if cell.contains(mark) { "decimals" } else { "thousands" };
                    let cell = excerpt(cell);
                    words
                        .report
                        .note(format_args!("the mark in {cell} is taken to set off {reading}"));
                }
                self.decimal = Some(mark);
                parse(cell, self.decimal)
            }
            settled => settled,
        }
    }

    fn format(&self, has_weights: bool) -> String {
        let Shape { separator, word, weight, is_rank, width, header } = self.shape;
        if width == 1 {
            return "one word a line".into();
        }
        let header = if header.is_some() { " with a header" } else { "" };
        let separator = match separator {
            '\t' => "tabs",
            ';' => "semicolons",
            ',' => "commas",
            SPACES => "spaces",
            other => &format!("'{other}'"),
        };
        let mut format = format!("columns split by {separator}{header}: words in {}", word + 1);
        if let Some(weight) = weight.filter(|_| has_weights) {
            format += &format!(", {} in {}", if is_rank { "ranks" } else { "weights" }, weight + 1);
        }
        format
    }
}

/// The word and weight of a line that uses another separator than the rest of its file.
fn split_otherwise(line: &str) -> Option<(&str, &str)> {
    if !line.contains(char::is_numeric) {
        return None;
    }
    SEPARATORS.into_iter().find_map(|separator| match cells_of(line, separator)[..] {
        [first, second] if !is_entry(&[first, second]) => None,
        [word, weight] if is_wordlike(word) => Some((word, weight)),
        [weight, word] => Some((word, weight)),
        _ => None,
    })
}
