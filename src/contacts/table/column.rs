//! One column: whether its cells are read as phones, and what their row says about them.

use super::content::{Content, MIN_DIGITS, digit_count};
use super::countries::Countries;
use super::evidence::Evidence;
use super::titles::{Topic, names_fax};
use crate::contacts::row::{PhoneCell, Row, TextKind, is_blank};
use crate::numbers::{Cleaner, NumberContext, Region, RowDoubt};

/// A number that is this long seldom lacks its area code.
const MIN_WHOLE_DIGITS: usize = 10;

#[derive(Default)]
pub(super) struct Column {
    pub usage: Usage,
    pub evidence: Evidence,
    /// Only its cells with a `+` are read, since another column is titled as the phones.
    pub needs_plus: bool,
    /// The first cell that was passed over for want of one.
    pub passed_over: Option<String>,
    /// It is known to hold something else, so only a cell that begins with `+` is worth a look.
    pub is_taken: bool,
    pub is_fax: bool,
    /// The other columns that speak for this one.
    pub countries: Countries,
    pub area_code: Option<usize>,
    pub label: Option<usize>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Usage {
    /// Every filled cell should be a number.
    Titled,
    /// Its cells gave it away, so those that are no numbers are no faults.
    Untitled,
    /// It is not read, but numbers may yet turn up in it.
    #[default]
    Watched,
    Ignored,
}

impl Column {
    #[inline]
    pub fn is_read(&self) -> bool {
        matches!(self.usage, Usage::Titled | Usage::Untitled)
    }

    pub fn start_reading(&mut self) {
        self.usage = match self.evidence.topic {
            _ if self.needs_plus && !self.evidence.has_plus() => Usage::Watched,
            _ if self.needs_plus => Usage::Untitled,
            Topic::Phone | Topic::PhoneAmongWords | Topic::Number => Usage::Titled,
            _ => Usage::Untitled,
        };
    }

    /// A column that was empty in the sample is read from its first number on.
    #[inline]
    pub fn watch(&mut self, row: &Row, at: usize, cleaner: &Cleaner) {
        let bytes = row.bytes(at);
        let is_worth_a_look = match self.is_taken {
            true => matches!(bytes, [b'+', ..]) && self.evidence.example().is_none(),
            false => bytes.iter().filter(|byte| byte.is_ascii_digit()).count() >= MIN_DIGITS,
        };
        if is_worth_a_look {
            let (cell, has_missed_some) = (row.text(at).trim(), self.evidence.example().is_some());
            self.evidence.add(cell, Content::of(cell, cleaner, self.context(row, at).region));
            self.is_taken = self.evidence.is_settled();
            if !has_missed_some && self.evidence.holds_phones() {
                self.start_reading();
            }
        }
    }

    /// The row's cell in this column, which is read, unless that cell is passed over.
    #[inline]
    pub fn phone(&mut self, row: &Row, at: usize) -> Option<PhoneCell> {
        let (text, is_untitled) = (row.text(at), self.usage == Usage::Untitled);
        let mut kind = TextKind::Cell;
        if is_blank(text) || is_untitled && !may_be_number(text) {
            return None;
        } else if self.needs_plus && !text.contains(['+', '＋']) {
            self.passed_over.get_or_insert_with(|| text.trim().into());
            return None;
        } else if !self.evidence.is_titled_as_phones() && text.contains(char::is_alphabetic) {
            kind = TextKind::Line;
        }
        let is_fax = self.is_fax || self.label.is_some_and(|label| names_fax(row.text(label)));
        Some(PhoneCell { cell: at, line: row.line, kind, context: self.context(row, at), is_fax })
    }

    fn context(&self, row: &Row, at: usize) -> NumberContext {
        let NumberContext { mut region, mut doubt, .. } = self.countries.context(|at| row.text(at));
        if let Some(column) = self.area_code {
            let (code, number) = (row.text(column).trim(), row.text(at).trim());
            // People put calling codes there as well.
            let is_marked = code.starts_with('+') || code.starts_with("00");
            // The code may be there twice, or belong to another phone column.
            let is_whole = number.starts_with(['0', '('])
                || digit_count(number) >= MIN_WHOLE_DIGITS
                    && (column + 1 != at || number.starts_with(code));
            match Region::from_cell(code).filter(|_| is_marked) {
                Some(country) => (region, doubt) = (Some(country), None),
                None if is_whole => {}
                None => doubt = RowDoubt::area_code(code).or(doubt),
            }
        }
        NumberContext { region, doubt, ..NumberContext::default() }
    }
}

/// A column such as `Contact` mixes numbers with names and e-mail addresses.
fn may_be_number(cell: &str) -> bool {
    let is_address =
        cell.contains('@') && !cell.contains(' ') && cell.starts_with(char::is_alphabetic);
    digit_count(cell) >= MIN_DIGITS - 2 && !is_address
}
