//! A table's first rows, by which its columns are chosen, and the row of titles among them.

use super::titles::{Title, Topic};
use crate::contacts::options::ListOptions;
use crate::contacts::row::is_blank;
use crate::input::excerpt;
use crate::numbers::looks_like_number;

pub(crate) const SAMPLE_ROWS: usize = 1000;
/// How many rows with something in them may stand above the titles.
pub(crate) const HEAD_ROWS: usize = 30;
/// How many rows are enough to find the titles and to check them.
pub(crate) const SHAPE_ROWS: usize = 100;
/// A line with more cells than this is no sentence.
const MAX_CLAUSES: usize = 3;
/// How many titles a message lists.
const MAX_TITLES_LISTED: usize = 12;

/// Blank rows are included, and the cells are trimmed.
pub(crate) type Sample = [Vec<String>];

#[derive(Clone, Copy)]
pub(crate) struct Header {
    /// Its place in the sample, or `None` if the table has no titles.
    pub row: Option<usize>,
    pub width: usize,
    /// Of two ways to read a file, the greater is the likelier.
    pub rank: Rank,
}

/// A heading above the table may speak of phones too, and so may a row's `Mobile`.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rank {
    has_wanted_title: bool,
    /// A title names phones, and numbers stand below it.
    pub names_numbers: bool,
    has_numbers_below: bool,
    titles: usize,
}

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

fn is_empty(row: &[String]) -> bool {
    row.iter().all(String::is_empty)
}

fn has_number(row: &[String]) -> bool {
    row.iter().any(|cell| looks_like_number(cell))
}

impl Header {
    /// For a table without titles.
    pub fn none(width: usize) -> Self {
        Self { row: None, width: width.max(1), rank: Rank { titles: width, ..Rank::default() } }
    }

    pub fn find(sample: &Sample, options: &ListOptions) -> Option<Self> {
        let sample = &sample[..sample.len().min(SHAPE_ROWS)];
        let (mut best, mut numbers_above) = (None::<Self>, 0);
        for (index, row) in
            sample.iter().enumerate().filter(|(_, row)| !is_empty(row)).take(HEAD_ROWS)
        {
            if has_number(row) {
                // A heading may hold one number, such as the firm's own, but it is no list.
                numbers_above += 1;
                if numbers_above > 1 {
                    break;
                }
            } else if let Some(rank) = rank(row, &sample[index + 1..], options)
                && (numbers_above == 0 || rank.names_numbers || rank.has_wanted_title)
                && best.is_none_or(|best| rank > best.rank)
            {
                best = Some(Self { row: Some(index), width: row.len(), rank });
            }
        }
        best
    }

    /// Rows without titles are a table if a line could not be read as one number with its label.
    pub fn missing(sample: &Sample, options: &ListOptions) -> Option<Self> {
        let rows: Vec<_> = sample.iter().take(SHAPE_ROWS).filter(|row| !is_empty(row)).collect();
        let width = rows.first()?.len();
        let columns = |test: fn(&str) -> bool| {
            let is_usual =
                |&at: &usize| 2 * rows.iter().filter(|row| test(&row[at])).count() >= rows.len();
            (0..width).filter(is_usual).count()
        };
        let is_table = || {
            rows.len() > 1
                && columns(|cell| cell.contains(char::is_numeric)) > 1
                && columns(|cell| cell.contains(char::is_alphabetic) && !looks_like_number(cell))
                    > 0
                && columns(looks_like_number) > 0
        };
        let is_even = width > 1 && rows.iter().all(|row| row.len() == width);
        (is_even && (!options.columns.is_empty() || is_table())).then(|| Self::none(width))
    }
}

/// `None` if the row cannot be the titles of those below it.
fn rank(row: &[String], below: &Sample, options: &ListOptions) -> Option<Rank> {
    let below: Vec<_> = below.iter().filter(|row| !is_empty(row)).collect();
    let numbered: Vec<_> = below.iter().filter(|row| has_number(row)).collect();
    let is_wanted = |title: &String| options.columns.iter().any(|name| is_called(title, name));
    let has_wanted_title = row.iter().any(is_wanted);
    let names_phones = |title: &String| match Title::new(title).topic() {
        Topic::Phone | Topic::Number => true,
        topic => topic == Topic::PhoneAmongWords && row.len() > 1,
    };
    let named: Vec<usize> =
        (0..row.len()).filter(|&at| is_wanted(&row[at]) || names_phones(&row[at])).collect();
    let has_number_at = |at: usize| {
        numbered.iter().any(|row| row.get(at).is_some_and(|cell| looks_like_number(cell)))
    };
    let titles = row.iter().filter(|title| !title.is_empty()).count();
    let fits = match named.first() {
        _ if row.len() == 1 => {
            !named.is_empty() && !numbered.is_empty() && !Title::new(&row[0]).opens_with_filler()
        }
        // A sentence with a comma in it is no header: the lines below have no such columns.
        Some(_) if numbered.is_empty() => {
            has_wanted_title || row.iter().any(|title| !title.contains(' '))
        }
        Some(&first) => {
            let reaching = numbered.iter().filter(|row| row.len() > first.max(1)).count();
            row.len() > MAX_CLAUSES || 2 * reaching >= numbered.len() && reaching > 0
        }
        None => {
            // Some programs leave out the empty cells at a row's end.
            let is_alike = |other: &[String]| {
                other.len() == row.len() || (MAX_CLAUSES..row.len()).contains(&other.len())
            };
            let alike = below.iter().filter(|other| is_alike(other)).count();
            let words = row.iter().filter(|title| title.contains(char::is_alphabetic)).count();
            alike > 0 && 5 * alike >= 4 * below.len() && 2 * words >= titles.max(1)
        }
    };
    // A lone title loses to any row of several, since every line is one cell under a wrong separator.
    let is_wide = row.len() > 1;
    fits.then(|| Rank {
        has_wanted_title,
        names_numbers: is_wide && named.iter().any(|&at| has_number_at(at)),
        has_numbers_below: is_wide && !numbered.is_empty(),
        titles,
    })
}
