//! A table's columns: which hold phone numbers, names and countries. CSV files and workbooks
//! share this.

mod choice;
mod content;
mod countries;
mod evidence;
mod header;
mod titles;
mod vocabulary;

pub(super) use choice::listed;
use content::{Content, FEWEST_DIGITS, digit_count};
use evidence::Evidence;
pub(super) use header::{HEAD_ROWS, Header, SHAPE_ROWS};
use titles::Topic;
pub(super) use titles::labels_other_figure;

use super::row::{PhoneCell, Role, Row};
use crate::input::{Error, Hint, Report, excerpt, plural};
use crate::numbers::{Cleaner, Region, looks_like_number};

/// How many rows the columns are chosen by.
pub(super) const SAMPLE_ROWS: usize = 1000;
/// After this many ids or dates, only a cell that begins with `+` is worth a look.
const FIGURES_WATCHED: usize = 50;

pub(super) struct Columns {
    /// A column without a title goes by its number.
    pub titles: Vec<String>,
    /// The phone columns that were known from the start.
    pub phones: Vec<usize>,
    cleaner: Cleaner,
    columns: Vec<Column>,
    /// The columns of each way to a name, best first.
    names: Vec<Vec<usize>>,
    /// The number of the row of titles, or 0.
    header_number: usize,
    sampled_rows: usize,
    /// A country column that no title gave away.
    found_country: Option<usize>,
    /// The first line with a local number and a country that is not known, and that country.
    unknown_country: Option<(usize, String)>,
    /// The rows that have more cells than the header: the first one's line, and how many.
    too_wide: Option<(usize, usize)>,
}

struct Column {
    usage: Use,
    evidence: Evidence,
    countries: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Use {
    /// Every filled cell should be a number.
    Titled,
    /// Its cells gave it away, so those that are no numbers are no faults.
    Untitled,
    /// It is not read, but numbers may yet turn up in it.
    Watched,
    Ignored,
}

impl Use {
    fn found(evidence: &Evidence) -> Self {
        match evidence.topic {
            Topic::Phone | Topic::PhoneAmongWords | Topic::Number => Self::Titled,
            _ => Self::Untitled,
        }
    }
}

impl Column {
    fn is_read(&self) -> bool {
        matches!(self.usage, Use::Titled | Use::Untitled)
    }

    fn country(&self, row: &Row) -> Option<Region> {
        self.countries.iter().find_map(|&at| Region::from_cell(row.text(at).trim()))
    }

    /// A column that was empty in the sample is read from its first number on.
    fn watch(&mut self, row: &Row, at: usize, cleaner: &Cleaner) {
        let bytes = row.value(at);
        let is_worth_a_look = if self.evidence.figures() < FIGURES_WATCHED {
            bytes.len() >= FEWEST_DIGITS
                && bytes.iter().filter(|byte| byte.is_ascii_digit()).count() >= FEWEST_DIGITS
        } else {
            bytes.first() == Some(&b'+') && self.evidence.example().is_none()
        };
        if is_worth_a_look {
            let (cell, has_missed_some) = (row.text(at), self.evidence.example().is_some());
            self.evidence.add(cell.trim(), Content::of(cell.trim(), cleaner, self.country(row)));
            if !has_missed_some && self.evidence.holds_phones() {
                self.usage = Use::found(&self.evidence);
            }
        }
    }
}

impl Columns {
    /// Says what the row is, and which of its cells are phone numbers.
    pub fn mark(&mut self, row: &mut Row) {
        if row.number < self.header_number
            || row.width() == 1 && row.value(0).trim_ascii().is_empty()
        {
            return;
        }
        // Files that were joined repeat their header.
        let is_title = |at: usize| {
            !matches!(row.value(at), [b'0'..=b'9' | b'+' | b'(', ..])
                && row.text(at).trim() == self.titles[at]
        };
        let repeats_header = self.header_number > 0
            && !self.phones.is_empty()
            && self.phones.iter().all(|&at| is_title(at));
        if row.number == self.header_number || repeats_header {
            row.role = Role::Header;
            return;
        }
        row.role = Role::Contact;
        if (self.columns.len()..row.width()).any(|at| !row.value(at).trim_ascii().is_empty()) {
            self.too_wide.get_or_insert((row.line, 0)).1 += 1;
        }
        // A number that was added on a line of its own.
        if row.width() == 1
            && !row.stored.is_empty()
            && !self.columns[0].is_read()
            && looks_like_number(&row.text(0))
        {
            row.phones.push(PhoneCell { cell: 0, line: row.line, country: None });
            return;
        }
        for (at, column) in self.columns.iter_mut().enumerate().take(row.width()) {
            if column.usage == Use::Watched && row.number > self.sampled_rows {
                column.watch(row, at, &self.cleaner);
            }
            let is_phone = match column.usage {
                Use::Titled => !row.value(at).trim_ascii().is_empty(),
                Use::Untitled => may_be_number(&row.text(at)),
                Use::Watched | Use::Ignored => false,
            };
            if is_phone {
                let country = column.country(row);
                if country.is_none()
                    && self.unknown_country.is_none()
                    && !row.value(at).contains(&b'+')
                {
                    let named = column
                        .countries
                        .iter()
                        .map(|&at| row.text(at))
                        .find(|cell| !cell.trim().is_empty());
                    self.unknown_country = named.map(|country| (row.line, country.into_owned()));
                }
                row.phones.push(PhoneCell { cell: at, line: row.line, country });
            }
        }
    }

    /// How surely this is the sheet that is meant. Higher is surer.
    pub fn merit(&self) -> u8 {
        let merit = |column: &Column| match column.usage {
            Use::Titled if column.evidence.figures() > 0 => 4,
            Use::Untitled if column.evidence.holds_phones() => 3,
            Use::Titled | Use::Untitled => 2,
            Use::Watched | Use::Ignored => 1,
        };
        self.columns.iter().map(merit).max().unwrap_or(0)
    }

    pub fn seems_to_hold_numbers(&self) -> bool {
        let holds = |column: &Column| match column.usage {
            Use::Titled | Use::Untitled => column.evidence.figures() > 0,
            Use::Watched | Use::Ignored => column.evidence.example().is_some(),
        };
        self.columns.iter().any(holds)
    }

    pub fn write_name(&self, row: &Row, out: &mut String) {
        for way in &self.names {
            if out.is_empty() {
                row.write_words(way, out);
            }
        }
    }

    /// The columns that are not read but seem to hold numbers, each with one such cell.
    fn unread(&self) -> impl Iterator<Item = (&String, &str)> {
        let watched = self
            .titles
            .iter()
            .zip(&self.columns)
            .filter(|(_, column)| column.usage == Use::Watched);
        watched.filter_map(|(title, column)| Some((title, column.evidence.example()?)))
    }

    /// Notes the doubts, and returns the titles of the columns that were read.
    pub fn finish(&self, report: &mut Report) -> Result<Vec<String>, Error> {
        let titles = |test: fn(&Column) -> bool| {
            let chosen = self.titles.iter().zip(&self.columns).filter(|(_, column)| test(column));
            chosen.map(|(title, _)| title.clone()).collect::<Vec<_>>()
        };
        let (read, untitled) =
            (titles(Column::is_read), titles(|column| column.usage == Use::Untitled));
        if read.is_empty() {
            let titles = listed(&self.titles);
            let cause = format!("no column seems to hold phone numbers among {titles}");
            return Err(Error::invalid(cause).with_hint(Hint::Column));
        }
        if self.titles.len() == 1 && self.header_number > 0 {
            report.note(format_args!("line {} is taken as a header", self.header_number));
        }
        if !untitled.is_empty() {
            report.note(format_args!("numbers are taken from column {}", listed(&untitled)));
        }
        for (title, example) in self.unread() {
            let (title, example) = (excerpt(title), excerpt(example));
            let note =
                format!("column {title} is not read, but seems to hold numbers, as in {example}");
            report.note_with_hint(note, Hint::Column);
        }
        if let Some(at) = self.found_country {
            report.note(format_args!(
                "each row's country is taken from column {}",
                excerpt(&self.titles[at])
            ));
        }
        if let Some((line, country)) = &self.unknown_country {
            let country = excerpt(country.trim());
            report.note(format_args!("line {line}: {country} is no known country, so such rows are read as if they had none"));
        }
        if let Some((line, count)) = self.too_wide {
            let rows = plural(count, "row");
            report.note(format_args!("{rows} with more cells than the header, first on line {line}; numbers there may be missed"));
        }
        Ok(read)
    }
}

/// A column such as `Contact` mixes numbers with names and e-mail addresses.
fn may_be_number(cell: &str) -> bool {
    let is_address =
        cell.contains('@') && !cell.contains(' ') && cell.starts_with(char::is_alphabetic);
    digit_count(cell) >= FEWEST_DIGITS - 2 && !is_address
}
