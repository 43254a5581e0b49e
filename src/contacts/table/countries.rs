//! Finds the columns that say which country a row's numbers are in.

use std::cmp::Reverse;

use super::header::{Sample, filled_cells};
use super::titles::Title;
use crate::contacts::row::is_blank;
use crate::numbers::{Cleaner, NumberContext, Region, RowDoubt};

/// Codes of countries that are also those of states and provinces in North America.
const STATES: &str = "AL AR AZ CA CO DE GA ID IL IN KY LA MA MD ME MN MO MS MT NC NE NL NU PA PE PR SC SD SK TN VA VI YT";
/// A longer cell spells its country out.
const MAX_CODE_BYTES: usize = 3;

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
/// that makes more of the numbers valid, and most of them. Returns it, and whether that is sure.
pub(super) fn by_content(
    titles: &[Title],
    rows: &Sample,
    phones: &[usize],
    cleaner: &Cleaner,
) -> Option<(usize, bool)> {
    let count_valid = |countries: Countries| {
        let (mut all, mut valid) = (0, 0);
        for (row, cell) in phones.iter().flat_map(|&phone| filled_cells(rows, phone)) {
            cleaner.split(cell, countries.in_sample(row), |piece| {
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
    let ((valid, all), best) =
        candidates.map(|at| (count_valid(Countries::only(at, true)), at)).max()?;
    let (valid_without, _) = count_valid(Countries::default());
    // In Germany nearly any digits are valid, so countries that do no harm raise a doubt.
    let cells = || filled_cells(rows, best).map(|(_, cell)| cell);
    // One code in every row may be a department, as `IT` is.
    let is_telling = cells().zip(cells().skip(1)).any(|(a, b)| a != b || a.len() > MAX_CODE_BYTES);
    let helps = valid > valid_without
        || valid == valid_without && is_telling && cells().any(is_surely_country);
    (helps && 2 * valid > all).then_some((best, valid > valid_without))
}

/// The country columns as they bear on one phone column.
#[derive(Default)]
pub(super) struct Countries {
    /// Those that are titled as its own, or as the row's, best first.
    own: Vec<usize>,
    /// Those that may be another's, as `Business Country` may be beside `Mobile`.
    others: Vec<usize>,
    /// Otherwise they only make a guess of a number that would read differently there.
    others_decide: bool,
}

impl Countries {
    /// Dial codes come first, and then the titles that share more words with the phone's.
    pub fn for_phone(phone: &Title, countries: &[usize], titles: &[Title]) -> Self {
        let is_code = |at: usize| titles[at].names_dial_code();
        let shared = |at: usize| titles[at].shared_words(phone);
        let is_own = |&at: &usize| is_code(at) || shared(at) > 0 || titles[at].is_plain_country();
        let (mut own, others): (Vec<usize>, _) = countries.iter().copied().partition(is_own);
        own.sort_by_cached_key(|&at| Reverse((is_code(at), shared(at))));
        // The calling code of one phone column says nothing about another.
        let first = own.first().copied();
        own.retain(|&at| Some(at) == first || !is_code(at));
        Self { others_decide: own.is_empty(), own, others }
    }

    pub fn only(column: usize, is_sure: bool) -> Self {
        Self { own: Vec::new(), others: vec![column], others_decide: is_sure }
    }

    /// What a row's cells say. Other columns that disagree decide nothing.
    #[inline]
    pub fn context<'r>(&self, cell: impl Fn(usize) -> &'r str) -> NumberContext {
        let country = |&at: &usize| Region::from_cell(cell(at));
        let (region, doubt) = match self.own.iter().find_map(country) {
            Some(region) => (Some(region), None),
            None if self.unknown(&cell).is_some() => (None, Some(RowDoubt::UnknownCountry)),
            None => {
                let mut others = self.others.iter().filter_map(country);
                let first = others.next();
                match others.find(|&other| Some(other) != first) {
                    None if !self.others_decide => (None, first.map(RowDoubt::Address)),
                    rival => (first, rival.map(RowDoubt::Address)),
                }
            }
        };
        NumberContext { region, doubt, ..NumberContext::default() }
    }

    /// The first cell that should name a country, and names none that is known.
    pub fn unknown<'r>(&self, cell: impl Fn(usize) -> &'r str) -> Option<&'r str> {
        let mut cells = self.own.iter().chain(&self.others).map(|&at| cell(at));
        cells.find(|text| !is_blank(text) && Region::from_cell(text).is_none())
    }

    pub fn in_sample(&self, row: &[String]) -> Option<Region> {
        self.context(|at| row.get(at).map_or("", String::as_str)).region
    }
}
