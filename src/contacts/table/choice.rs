//! Chooses a table's columns of phone numbers from its first rows.

use super::content::Content;
use super::countries;
use super::evidence::Evidence;
use super::header::{Header, Sample};
use super::titles::{Title, name_columns};
use super::{Column, Columns, Use};
use crate::contacts::ListOptions;
use crate::input::{Error, excerpt};

/// How many titles a message lists.
const TITLES_LISTED: usize = 12;
/// Fields of ninekey's own that repeat a number.
const REPEATING_FIELDS: [&str; 5] = ["input", "e164", "formatted", "national", "international"];

pub(super) fn is_called(title: &str, name: &str) -> bool {
    title.to_lowercase() == name.trim().to_lowercase()
}

impl Columns {
    /// Fails if an option names a column that the table lacks.
    pub fn choose(header: Header, sample: &Sample, options: &ListOptions) -> Result<Self, Error> {
        let given = |at: usize| sample.get(header.row?)?.get(at).filter(|title| !title.is_empty());
        let title = |at| given(at).cloned().unwrap_or_else(|| (at + 1).to_string());
        let titles: Vec<String> = (0..header.width).map(title).collect();
        let parsed: Vec<Title> = titles.iter().map(|title| Title::new(title)).collect();
        let rows = &sample[header.row.map_or(0, |row| row + 1)..];
        let mut country_columns = match &options.country_column {
            Some(name) => called(&titles, name)?,
            None => countries::by_title(&parsed, rows),
        };

        let mut columns = Vec::new();
        for (at, title) in parsed.iter().enumerate() {
            let countries = countries::for_phone(title, &country_columns, &parsed);
            let mut evidence = Evidence::new(title.topic());
            for (row, cell) in filled_cells(rows, at) {
                let country = countries::in_sample(row, &countries);
                evidence.add(cell, Content::of(cell, &options.cleaner, country));
            }
            let usage = match () {
                _ if !options.columns.is_empty() || repeats_a_number(&titles, at) => Use::Ignored,
                _ if evidence.holds_phones() => Use::found(&evidence),
                _ => Use::Watched,
            };
            columns.push(Column { usage, evidence, countries });
        }
        for name in &options.columns {
            called(&titles, name)?.into_iter().for_each(|at| columns[at].usage = Use::Titled);
        }
        if !columns.iter().any(Column::is_read) {
            take_last_resort(&mut columns);
        }

        let phones: Vec<usize> = (0..columns.len()).filter(|&at| columns[at].is_read()).collect();
        let mut found_country = None;
        if country_columns.is_empty() {
            found_country = countries::by_content(&parsed, rows, &phones, &options.cleaner);
            country_columns.extend(found_country);
            columns.iter_mut().for_each(|column| column.countries.clone_from(&country_columns));
        }
        Ok(Self {
            cleaner: options.cleaner.clone(),
            header_number: header.row.map_or(0, |row| row + 1),
            sampled_rows: sample.len(),
            names: name_columns(&parsed),
            titles,
            columns,
            phones,
            found_country,
            unknown_country: None,
            too_wide: None,
        })
    }
}

pub(super) fn filled_cells(rows: &Sample, at: usize) -> impl Iterator<Item = (&[String], &str)> {
    let cells = rows.iter().filter_map(move |row| Some((row.as_slice(), row.get(at)?.as_str())));
    cells.filter(|(_, cell)| !cell.is_empty())
}

/// The columns with this title, or else the one with this number.
fn called(titles: &[String], name: &str) -> Result<Vec<usize>, Error> {
    let mut columns: Vec<usize> =
        (0..titles.len()).filter(|&at| is_called(&titles[at], name)).collect();
    if columns.is_empty() {
        columns.extend(name.parse().ok().filter(|n| (1..=titles.len()).contains(n)).map(|n| n - 1));
    }
    if columns.is_empty() {
        let (name, titles) = (excerpt(name), listed(titles));
        return Err(Error::invalid(format_args!("no column is called {name}; there are {titles}")));
    }
    Ok(columns)
}

pub(crate) fn listed(titles: &[String]) -> String {
    let some: Vec<String> = titles.iter().take(TITLES_LISTED).map(|title| excerpt(title)).collect();
    some.join(", ") + if titles.len() > TITLES_LISTED { " and more" } else { "" }
}

/// Whether `clean --add` or `numbers --format csv` wrote the column from another one.
fn repeats_a_number(titles: &[String], at: usize) -> bool {
    let has = |wanted: &str| titles.iter().any(|title| title == wanted);
    let (source, field) = titles[at].rsplit_once(' ').unwrap_or(("input", &titles[at]));
    REPEATING_FIELDS.contains(&field) && source != field && has(source)
}

fn take_last_resort(columns: &mut [Column]) {
    let merit =
        |column: &Column| column.evidence.last_resort().filter(|_| column.usage == Use::Watched);
    let Some(best) = columns.iter().filter_map(merit).max() else { return };
    for column in columns.iter_mut().filter(|column| merit(column) == Some(best)) {
        column.usage = Use::found(&column.evidence);
    }
}
