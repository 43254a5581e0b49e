//! Chooses a table's columns of phone numbers from its first rows.

use super::column::{Column, Usage};
use super::columns::Columns;
use super::content::{Content, MIN_DIGITS, digit_count};
use super::countries::{self, Countries};
use super::evidence::Evidence;
use super::header::{Header, Sample, filled_cells, is_called, listed};
use super::titles::{Title, name_columns};
use crate::contacts::options::ListOptions;
use crate::input::{Error, excerpt};

/// Fields of ninekey's own that repeat a number.
const REPEATING_FIELDS: [&str; 5] = ["input", "e164", "formatted", "national", "international"];

/// Fails if an option names a column that the table lacks.
pub(crate) fn choose_columns(
    header: Header,
    sample: &Sample,
    options: &ListOptions,
) -> Result<Columns, Error> {
    let given = |at: usize| sample.get(header.row?)?.get(at).filter(|title| !title.is_empty());
    let title = |at| given(at).cloned().unwrap_or_else(|| (at + 1).to_string());
    let titles: Vec<String> = (0..header.width).map(title).collect();
    let parsed: Vec<Title> = titles.iter().map(|title| Title::new(title)).collect();
    let titled = |test: fn(&Title) -> bool| -> Vec<usize> {
        (0..parsed.len()).filter(|&at| test(&parsed[at])).collect()
    };
    let rows = &sample[header.row.map_or(0, |row| row + 1)..];
    let country_columns = match &options.country_column {
        Some(name) => called(&titles, name)?,
        None => countries::by_title(&parsed, rows),
    };
    let mut area_codes = titled(Title::may_name_area_code);
    area_codes.retain(|at| !country_columns.contains(at) && holds_short_codes(rows, *at));

    let mut columns = Vec::new();
    for (at, title) in parsed.iter().enumerate() {
        let countries = Countries::for_phone(title, &country_columns, &parsed);
        let mut evidence = Evidence::new(title.topic());
        for (row, cell) in filled_cells(rows, at) {
            let country = countries.in_sample(row);
            evidence.add(cell, Content::of(cell, &options.cleaner, country));
        }
        // An area code stands before its number, or else right after it.
        let before = area_codes.partition_point(|&code| code < at);
        let is_ignored = !options.columns.is_empty()
            || area_codes.get(before) == Some(&at)
            || repeats_a_number(&titles, at);
        let mut column = Column {
            usage: if is_ignored { Usage::Ignored } else { Usage::Watched },
            is_taken: evidence.is_settled(),
            evidence,
            is_fax: title.names_fax(),
            countries,
            area_code: area_codes.get(before.saturating_sub(1)).copied(),
            ..Column::default()
        };
        if !is_ignored && column.evidence.holds_phones() {
            column.start_reading();
        }
        columns.push(column);
    }
    for name in &options.columns {
        called(&titles, name)?.into_iter().for_each(|at| columns[at].usage = Usage::Titled);
    }
    if !columns.iter().any(Column::is_read) {
        take_last_resort(&mut columns);
    }

    let phones: Vec<usize> = (0..columns.len()).filter(|&at| columns[at].is_read()).collect();
    attach_labels(&mut columns, &phones, &titled(Title::names_label));
    let mut extensions = titled(Title::names_extension);
    extensions.retain(|&at| !columns[at].is_read());
    let mut found_country = None;
    if country_columns.is_empty() {
        found_country = countries::by_content(&parsed, rows, &phones, &options.cleaner);
    }
    if let Some((at, is_sure)) = found_country {
        columns.iter_mut().for_each(|column| column.countries = Countries::only(at, is_sure));
    }
    let mut columns = Columns {
        header_number: header.row.map_or(0, |row| row + 1),
        sampled_rows: sample.len(),
        names: name_columns(&parsed),
        extensions,
        titles,
        columns,
        phones,
        found_country,
        ..Columns::default()
    };
    if options.is_for_rewriting && options.columns.is_empty() && columns.has_phone_title() {
        columns.demand_plus_without_title();
    }
    Ok(columns)
}

/// `Area` may hold districts, and `Phone with area code` whole numbers.
fn holds_short_codes(rows: &Sample, at: usize) -> bool {
    let is_code =
        |cell: &str| digit_count(cell) < MIN_DIGITS && !cell.contains(char::is_alphabetic);
    let codes = filled_cells(rows, at).filter(|(_, cell)| is_code(cell)).count();
    2 * codes >= filled_cells(rows, at).count()
}

/// A table has the label of each phone either before it, as Google's does, or after it.
fn attach_labels(columns: &mut [Column], phones: &[usize], labels: &[usize]) {
    let is_label = |at: &usize| labels.binary_search(at).is_ok();
    let are_before = phones.first().is_some_and(|first| is_label(&first.wrapping_sub(1)));
    for &at in phones {
        columns[at].label = Some(if are_before { at - 1 } else { at + 1 }).filter(is_label);
    }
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

/// Whether `clean --add` or `numbers --format csv` wrote the column from another one.
fn repeats_a_number(titles: &[String], at: usize) -> bool {
    let has = |wanted: &str| titles.iter().any(|title| title == wanted);
    let (source, field) = titles[at].rsplit_once(' ').unwrap_or(("input", &titles[at]));
    REPEATING_FIELDS.contains(&field) && source != field && has(source)
}

fn take_last_resort(columns: &mut [Column]) {
    let merit =
        |column: &Column| column.evidence.last_resort().filter(|_| column.usage == Usage::Watched);
    let Some(best) = columns.iter().filter_map(merit).max() else { return };
    for column in columns.iter_mut().filter(|column| merit(column) == Some(best)) {
        column.start_reading();
    }
}
