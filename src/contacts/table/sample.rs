//! A table's first rows, by which its header and its columns are chosen.

use crate::contacts::row::is_blank;
use crate::input::excerpt;

pub(crate) const SAMPLE_ROWS: usize = 1000;
/// How many titles a message lists.
const MAX_TITLES_LISTED: usize = 12;

/// Blank rows are included, and the cells are trimmed.
pub(crate) type Sample = [Vec<String>];

/// The cells of one column that have a value, each with its row.
pub(super) fn filled_cells(rows: &Sample, at: usize) -> impl Iterator<Item = (&[String], &str)> {
    let cells = rows.iter().filter_map(move |row| Some((row.as_slice(), row.get(at)?.as_str())));
    // `NA` is Namibia.
    cells.filter(|&(_, cell)| cell == "NA" || !is_blank(cell))
}

pub(super) fn is_called(title: &str, name: &str) -> bool {
    title.to_lowercase() == name.trim().to_lowercase()
}

pub(crate) fn listed(titles: &[String]) -> String {
    let some: Vec<_> = titles.iter().take(MAX_TITLES_LISTED).map(|title| excerpt(title)).collect();
    some.join(", ") + if titles.len() > MAX_TITLES_LISTED { " and more" } else { "" }
}
