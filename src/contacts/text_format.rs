//! Tells a plain list, a CSV file and a vCard file apart by their first lines.

use std::path::Path;

use super::csv::{CsvParser, NO_SEPARATOR};
use super::options::{InputKind, ListOptions};
use super::row::Row;
use super::table::{Columns, HEAD_ROWS, Header, SAMPLE_ROWS, SHAPE_ROWS, choose_columns};
use super::unfold::is_begin;
use super::vcard::CardParser;
use crate::input::{ByteLines, Encoding, Error, count_quotes};
use crate::numbers::{Cleaner, Patterns, fold, looks_like_number};

const SEPARATORS: [u8; 4] = *b",;\t|";
/// How much of a file decides its format and its columns.
const SAMPLE_BYTES: usize = 256 << 10;

pub(super) enum TextFormat {
    List,
    Csv(Box<CsvParser>),
    Cards(CardParser),
}

impl TextFormat {
    /// Looks at the first lines, and leaves them to be read.
    pub fn of(lines: &mut ByteLines, options: &ListOptions) -> Result<(Self, Columns), Error> {
        let head = read_head(lines, options.input_kind);
        refuse_markup(&head)?;
        let is_cards = has_card(&head);
        if !is_cards && let Some((separator, header)) = find_table(&head, options) {
            let separator = if header.width > 1 { separator } else { NO_SEPARATOR };
            let columns = choose_columns(header, &sample(&head, separator, SAMPLE_ROWS), options)?;
            return Ok((Self::Csv(Box::new(CsvParser::new(separator))), columns));
        }
        if options.columns.iter().any(|name| name != "1") || options.country_column.is_some() {
            return Err(Error::invalid("has no columns to choose from: it is not a table"));
        }
        let cards = CardParser::new(options.cleaner.region);
        Ok((if is_cards { Self::Cards(cards) } else { Self::List }, Columns::of_list()))
    }
}

/// Many web programs export a page or an XML file, and call it `.xls`.
pub(super) fn refuse_markup(head: &str) -> Result<(), Error> {
    let head = head.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    if !head.starts_with('<') && !head.starts_with("MIME-Version:") {
        return Ok(());
    }
    let head = head.to_ascii_lowercase();
    let what = match () {
        _ if head.contains("<workbook") => "an XML spreadsheet",
        _ if ["<table", "<td>", "<td "].iter().any(|tag| head.contains(tag)) => "an HTML table",
        _ => return Ok(()),
    };
    let advice = "open it in a spreadsheet, and save it as .xlsx or CSV";
    Err(Error::invalid(format_args!("is {what}, whatever its name says; {advice}")))
}

/// An error here is met again when the reading comes to its line.
fn read_head(lines: &mut ByteLines, input_kind: InputKind) -> String {
    let text = |lines: &ByteLines| lines.encoding().decode(lines.waiting()).into_owned();
    while lines.waiting().len() < SAMPLE_BYTES {
        // A program at the other end of a pipe may wait for each answer, so more is awaited only
        // while all the lines may be a heading and titles.
        let is_enough = input_kind != InputKind::Whole && {
            let is_wordy =
                |line: &str| line.contains(|c: char| c.is_alphabetic() || c == ',' || c == ';');
            let decides = |(index, line): (usize, &str)| {
                input_kind == InputKind::Typed
                    || index + 1 == HEAD_ROWS
                    || !is_wordy(line)
                    || looks_like_number(line)
                    || is_begin(line.as_bytes())
            };
            // Under titles, a row that ends inside quotes is not here yet.
            let is_in_quotes = count_quotes(lines.waiting()) % 2 == 1;
            let first = filled_lines(&text(lines)).enumerate().position(decides);
            first.is_some_and(|index| index == 0 || !is_in_quotes)
        };
        if is_enough || !lines.wait().unwrap_or(false) {
            break;
        }
    }
    text(lines)
}

fn filled_lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\n', '\r']).filter(|line| !line.trim().is_empty()).take(HEAD_ROWS)
}

fn has_card(head: &str) -> bool {
    filled_lines(head).any(|line| is_begin(line.as_bytes()))
}

/// The likeliest separator, and the header that it gives.
fn find_table(head: &str, options: &ListOptions) -> Option<(u8, Header)> {
    let occurs = |&separator: &u8| separator == b',' || head.as_bytes().contains(&separator);
    let samples: Vec<_> =
        SEPARATORS.into_iter().filter(occurs).map(|s| (s, sample(head, s, SHAPE_ROWS))).collect();
    let best = |find: fn(&[Vec<String>], &ListOptions) -> Option<Header>| {
        let headers =
            samples.iter().filter_map(|(separator, rows)| Some((*separator, find(rows, options)?)));
        // Of equals, `max_by_key` takes the last.
        headers.rev().max_by_key(|(_, header)| header.rank)
    };
    best(Header::find).or_else(|| best(Header::missing))
}

/// The first rows of `head`, up to any that is broken or cut short.
fn sample(head: &str, separator: u8, most: usize) -> Vec<Vec<String>> {
    let (mut parser, mut row, mut rows) = (CsvParser::new(separator), Row::default(), Vec::new());
    let lines = ByteLines::new(Box::new(head.as_bytes()), Path::new(""), Some(Encoding::default()));
    let Ok(mut lines) = lines else { return rows };
    lines.allow_lines_of(head.len());
    while rows.len() < most && parser.read(&mut lines, &mut row).unwrap_or(false) {
        rows.push(row.trimmed_cells());
        row.clear();
    }
    rows
}

/// Whether `text` is a contact file or a list of numbers, and not a dictionary.
pub(crate) fn is_number_list(text: &str) -> bool {
    // A word with its weight has digits too, but no plus, leading 0, dashes or brackets.
    let is_phone = |line: &str| {
        let line = fold(line);
        let is_marked =
            |pair: &[u8]| matches!(pair, [b'+' | b'(', b'0'..=b'9'] | [b'0'..=b'9', b'-']);
        let figures = line.trim_start_matches(|c: char| !c.is_ascii_digit());
        let has_zero = matches!(figures.as_bytes(), [b'0', b'1'..=b'9', ..])
            && !line[..line.len() - figures.len()].ends_with('.');
        looks_like_number(&line)
            && (has_zero
                || line.as_bytes().windows(2).any(is_marked)
                || !line.contains(char::is_alphabetic))
    };
    let options = ListOptions::new(Cleaner::new(Patterns::builtin(), None));
    has_card(text)
        || refuse_markup(text).is_err()
        || 2 * filled_lines(text).filter(|line| is_phone(line)).count() > filled_lines(text).count()
        || find_table(text, &options).is_some_and(|(_, header)| header.rank.names_numbers)
}
