//! Finds the columns that say which country a row's numbers are in.

use super::header::{Sample, filled_cells};
use super::titles::Title;
use crate::numbers::{Cleaner, Region};

/// Codes of countries that are also those of states and provinces in North America.
const STATES: &str = "AL AR AZ CA CO DE GA ID IL IN KY LA MA MD ME MN MO MS MT NC NE NL NU PA PE PR SC SD SK TN VA VI YT";

/// Not a state, a language in lower case, or a small number.
fn is_surely_country(cell: &str) -> bool {
    Region::from_cell(cell).is_some()
        && cell.starts_with(|c: char| c == '+' || c.is_alphabetic() && !c.is_lowercase())
        && !STATES.contains(cell)
}

/// How many filled cells of a column there are, and how many of them name a country.
fn count_countries(rows: &Sample, at: usize) -> (usize, usize) {
    let known = filled_cells(rows, at).filter(|(_, cell)| Region::from_cell(cell).is_some());
    (filled_cells(rows, at).count(), known.count())
}

pub(super) fn by_title(titles: &[Title], rows: &Sample) -> Vec<usize> {
    let holds_countries = |at| {
        let (filled, known) = count_countries(rows, at);
        let has_names =
            filled_cells(rows, at).any(|(_, cell)| cell.starts_with(char::is_alphabetic));
        match titles[at].says_country() {
            // A database's own numbers for countries are no calling codes.
            true if titles[at].has("id") => has_names,
            true => filled == 0 || known > 0 || has_names,
            // A `Phone code` may be an area code, of which only some are calling codes too.
            false => 10 * known >= 9 * filled,
        }
    };
    (0..titles.len()).filter(|&at| titles[at].names_country() && holds_countries(at)).collect()
}

/// An untitled column of codes could hold states, languages or ages. It is the country only if
/// that makes more of the numbers valid, and most of them.
pub(super) fn by_content(
    titles: &[Title],
    rows: &Sample,
    phones: &[usize],
    cleaner: &Cleaner,
) -> Option<usize> {
    let count_valid = |countries: &[usize]| {
        let (mut all, mut valid) = (0, 0);
        for (row, cell) in phones.iter().flat_map(|&phone| filled_cells(rows, phone)) {
            cleaner.split(cell, in_sample(row, countries), |piece| {
                all += 1;
                valid += usize::from(piece.result.is_ok_and(|number| number.is_safe_to_write()));
            });
        }
        (valid, all)
    };
    let candidates = (0..titles.len()).filter(|&at| {
        let (filled, known) = count_countries(rows, at);
        known > 0 && 5 * known >= 4 * filled && !titles[at].denies_country()
    });
    let ((valid, all), best) = candidates.map(|at| (count_valid(&[at]), at)).max()?;
    let (valid_without, _) = count_valid(&[]);
    // In Germany nearly any digits are valid, so cells that can be nothing else need only do no harm.
    let cells = || filled_cells(rows, best).map(|(_, cell)| cell);
    let is_mixed = cells().zip(cells().skip(1)).any(|(above, below)| above != below);
    let helps = valid > valid_without
        || valid == valid_without && is_mixed && cells().any(is_surely_country);
    (helps && 2 * valid > all).then_some(best)
}

/// The country columns in the order in which they speak for the phone column of this title: dial
/// codes first, and then those that share more words with it.
pub(super) fn for_phone(phone: &Title, countries: &[usize], titles: &[Title]) -> Vec<usize> {
    let mut countries = countries.to_vec();
    countries.sort_by_cached_key(|&at| {
        let start = if titles[at].names_dial_code() { u32::MAX.into() } else { u64::MAX };
        start - titles[at].shared_words(phone) as u64
    });
    // The calling code of one phone column says nothing about another.
    if let Some(&own) = countries.first().filter(|&&at| titles[at].names_dial_code()) {
        countries.retain(|&at| at == own || !titles[at].names_dial_code());
    }
    countries
}

pub(super) fn in_sample(row: &[String], countries: &[usize]) -> Option<Region> {
    countries.iter().find_map(|&at| Region::from_cell(row.get(at)?))
}
