//! A table's columns, as its rows are read.

use super::column::{Column, Usage};
use super::header::listed;
use crate::contacts::row::{PhoneCell, Role, Row, TextKind, is_blank, push_words};
use crate::input::{Error, Hint, Report, excerpt, plural};
use crate::numbers::{Cleaner, ListEvidence, RowDoubt, looks_like_number};

#[derive(Default)]
pub(crate) struct Columns {
    /// The name of its sheet, if several are read.
    pub sheet: Option<String>,
    /// A column without a title goes by its number. A plain list and cards have no titles.
    pub titles: Vec<String>,
    /// The phone columns that were known from the start.
    pub phones: Vec<usize>,
    pub extensions: Vec<usize>,
    /// What the latest numbers of each column say about each other.
    pub votes: Vec<ListEvidence>,
    pub(super) columns: Vec<Column>,
    /// The columns of each way to a name, best first.
    pub(super) names: Vec<Vec<usize>>,
    /// The number of the row of titles, or 0.
    pub(super) header_number: usize,
    pub(super) sampled_rows: usize,
    /// A country column that no title gave away, and whether it surely is the phones'.
    pub(super) found_country: Option<(usize, bool)>,
    /// The first line with a local number and a country that is not known, and that country.
    pub(super) unknown_country: Option<(usize, String)>,
    /// The rows that have more cells than the header: the first one's line, and how many.
    pub(super) too_wide: Option<(usize, usize)>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Certainty {
    None,
    LastResort,
    ByCells,
    ByTitleAndCells,
}

impl Columns {
    /// A plain list is one phone column, whose reader marks its own rows. So does that of cards.
    pub fn of_list() -> Self {
        Self { phones: vec![0], ..Self::default() }
    }

    /// Says what the row is, and which of its cells are phone numbers.
    pub fn mark(&mut self, row: &mut Row, cleaner: &Cleaner) {
        if self.titles.is_empty()
            || row.number < self.header_number
            || row.width() == 1 && row.text(0).trim_ascii().is_empty()
        {
            return;
        }
        // Files that were joined repeat their header.
        let is_title = |at: usize| {
            !matches!(row.bytes(at), [b'0'..=b'9' | b'+' | b'(', ..])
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
        let is_too_wide =
            (self.columns.len()..row.width()).any(|at| !row.text(at).trim_ascii().is_empty());
        let excess = row.width().saturating_sub(self.columns.len());
        if is_too_wide {
            self.too_wide.get_or_insert((row.line, 0)).1 += 1;
        }
        // A number that was added on a line of its own.
        if row.width() == 1
            && !row.stored.is_empty()
            && !self.columns[0].is_read()
            && looks_like_number(row.text(0))
        {
            row.phones.push(PhoneCell::new(0, row.line, TextKind::Line));
            return;
        }
        for (at, column) in self.columns.iter_mut().enumerate().take(row.width()) {
            if column.usage == Usage::Watched && row.number > self.sampled_rows {
                column.watch(row, at, cleaner);
            }
            let Some(mut phone) = column.is_read().then(|| column.phone(row, at)).flatten() else {
                continue;
            };
            if phone.context.doubt == Some(RowDoubt::UnknownCountry)
                && self.unknown_country.is_none()
                && !row.text(at).contains('+')
            {
                let name = column.countries.unknown(|at| row.text(at));
                self.unknown_country = name.map(|name| (row.line, name.into()));
            }
            // A separator that should have been quoted may have moved the phone to the right.
            let may_be_phone =
                |at| row.text(at).contains(char::is_numeric) || is_blank(row.text(at));
            if is_too_wide && !row.stored.is_empty() && (at + 1..=at + excess).any(may_be_phone) {
                phone.context.doubt = Some(RowDoubt::TooManyCells);
            }
            row.phones.push(phone);
        }
    }

    pub fn has_phone_title(&self) -> bool {
        self.columns.iter().any(|column| column.is_read() && column.evidence.is_titled_as_phones())
    }

    /// From now on, a column that is not titled as phones counts only where its cells have a `+`.
    /// Cost centres, meter numbers and accounts are all valid phone numbers somewhere.
    pub fn demand_plus_without_title(&mut self) {
        for column in &mut self.columns {
            column.needs_plus = !column.evidence.topic.may_name_phones()
                || column.is_read() && !column.evidence.is_titled_as_phones();
            if column.is_read() {
                column.start_reading();
            }
        }
        self.phones.retain(|&at| self.columns[at].is_read());
    }

    /// How surely the table holds phones.
    pub fn certainty(&self) -> Certainty {
        let certainty = |column: &Column| match column.usage {
            Usage::Titled if column.evidence.figures() > 0 => Certainty::ByTitleAndCells,
            Usage::Untitled if column.evidence.holds_phones() => Certainty::ByCells,
            Usage::Titled | Usage::Untitled => Certainty::LastResort,
            Usage::Watched | Usage::Ignored => Certainty::None,
        };
        self.columns.iter().map(certainty).max().unwrap_or(Certainty::None)
    }

    pub fn seems_to_hold_numbers(&self) -> bool {
        let holds = |column: &Column| match column.usage {
            Usage::Titled | Usage::Untitled => column.evidence.figures() > 0,
            Usage::Watched | Usage::Ignored => column.evidence.example().is_some(),
        };
        self.columns.iter().any(holds)
    }

    pub fn write_name(&self, row: &Row, out: &mut String) {
        for way in &self.names {
            if out.is_empty() {
                way.iter().for_each(|&cell| push_words(row.text(cell), out));
            }
        }
    }

    /// What a message about the table starts with.
    pub fn place(&self) -> String {
        self.sheet.as_ref().map(|name| format!("sheet {}: ", excerpt(name))).unwrap_or_default()
    }

    /// Adds the doubts and the columns that were read to the report. Fails if none was.
    pub fn finish(&self, report: &mut Report) -> Result<(), Error> {
        let titles = |test: fn(&Column) -> bool| {
            let chosen = self.titles.iter().zip(&self.columns).filter(|(_, column)| test(column));
            chosen.map(|(title, _)| title.clone()).collect::<Vec<_>>()
        };
        let (read, untitled) =
            (titles(Column::is_read), titles(|column| column.usage == Usage::Untitled));
        if self.titles.is_empty() {
            return Ok(());
        } else if read.is_empty() {
            let titles = listed(&self.titles);
            let cause = format!("no column seems to hold phone numbers among {titles}");
            return Err(Error::invalid(cause).with_hint(Hint::Column));
        }
        report.format += &format!(", with phones in {}", listed(&read));
        report
            .format
            .extend(self.sheet.as_ref().map(|name| format!(" of sheet {}", excerpt(name))));
        let place = self.place();
        if self.titles.len() == 1 && self.header_number > 0 {
            report.note(format_args!("{place}line {} is taken as a header", self.header_number));
        }
        if !untitled.is_empty() {
            report.note(format_args!("{place}numbers are taken from column {}", listed(&untitled)));
        }
        for (title, column) in self.titles.iter().zip(&self.columns) {
            let (doubt, example) = match column.usage {
                Usage::Watched => {
                    ("is not read, but seems to hold numbers", column.evidence.example())
                }
                _ => ("is not read where it has no +", column.passed_over.as_deref()),
            };
            if let Some(example) = example.map(excerpt) {
                let note = format!("{place}column {} {doubt}, as in {example}", excerpt(title));
                report.note_with_hint(note, Hint::Column);
            }
        }
        if let Some((at, is_sure)) = self.found_country {
            let title = excerpt(&self.titles[at]);
            report.note(match is_sure {
                true => format!("{place}each row's country is taken from column {title}"),
                false => format!("{place}column {title} may hold each row's country; the title \"Country\" would settle it"),
            });
        }
        if let Some((line, country)) = &self.unknown_country {
            let country = excerpt(country.trim());
            report.note(format_args!("{place}line {line}: {country} is no known country"));
        }
        if let Some((line, count)) = self.too_wide {
            let rows = plural(count, "row");
            report.note(format_args!("{place}{rows} with more cells than the header, first on line {line}; numbers there may be missed"));
        }
        Ok(())
    }
}
