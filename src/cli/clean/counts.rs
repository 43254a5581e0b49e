//! What a cleaning did, for its closing count, its notices and `--summary`.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::fmt::{self, Write};

use rustc_hash::FxHashMap;

use super::added::AddedColumns;
use super::cell::Found;
use crate::contacts::{ListReader, Row};
use crate::input::{excerpt, grouped, plural, printable};
use crate::numbers::{GuessCause, NumberType};

/// How many invalid numbers and how many guessed ones are named on standard error.
const MAX_INVALID_NAMED: usize = 10;
const MAX_GUESSES_NAMED: usize = 20;
const HEADINGS: [&str; 3] = ["Country", "Operator", "Type"];

#[derive(Default)]
pub(super) struct Counts<'a> {
    /// Numbers in the rows that are written.
    changed: usize,
    unchanged: usize,
    /// Numbers in any row. The guessed ones were left as they are.
    pub valid: usize,
    pub invalid: usize,
    pub guessed: usize,
    /// The valid ones that rest on a guess.
    accepted: usize,
    has_foreign_guess: bool,
    /// Rows.
    pub dropped: usize,
    /// Phone cells that are left alone because they hold formulas.
    pub formulas: usize,
    /// The same because they are partly struck out.
    pub struck: usize,
    /// A sheet's rows go to a new file, which has values in place of formulas.
    pub is_new_list: bool,
    /// Formulas with no stored result, which leave empty cells in a new list.
    pub empty_formulas: usize,
    /// The first line with a number in a column that was found too late to get added columns.
    pub late_column: Option<usize>,
    /// The first few numbers that need a look, and whether each is a guess that was left.
    named: Vec<(String, bool)>,
    /// The numbers under each of `HEADINGS`, if a summary is wanted.
    groups: Option<[FxHashMap<&'a str, usize>; 3]>,
}

impl<'a> Counts<'a> {
    pub fn new(has_summary: bool, is_new_list: bool) -> Self {
        Self { groups: has_summary.then(Default::default), is_new_list, ..Self::default() }
    }

    pub fn count_read(&mut self, reader: &ListReader, row: &Row, found: &Found) {
        self.valid += usize::from(found.number().is_some());
        let (count, max_named) = match found.number() {
            Some(number) if !number.is_guessed() => return,
            Some(_) => (&mut self.accepted, MAX_GUESSES_NAMED),
            None if found.is_left_guess => (&mut self.guessed, MAX_GUESSES_NAMED),
            None => (&mut self.invalid, MAX_INVALID_NAMED),
        };
        *count += 1;
        let guess = found.piece.result.as_ref().ok().and_then(|number| number.guess());
        self.has_foreign_guess |= guess.is_some_and(|guess| guess.cause == GuessCause::Foreign);
        if let Some(reason) = (*count <= max_named).then(|| found.reason()).flatten() {
            let (place, input) =
                (reader.place(row, row.phones[found.phone].line), found.input(row));
            self.named
                .push((format!("{place}: {}: {reason}", excerpt(input)), found.is_left_guess));
        }
    }

    #[inline]
    pub fn count_written(&mut self, found: &Found<'a>) {
        let Some(number) = found.number() else { return };
        *(if found.is_changed { &mut self.changed } else { &mut self.unchanged }) += 1;
        if let Some(groups) = &mut self.groups {
            let names =
                [Some(number.country()), number.operator(), number.kind().map(NumberType::name)];
            for (group, name) in groups.iter_mut().zip(names) {
                *group.entry(name.unwrap_or("unknown")).or_default() += 1;
            }
        }
    }

    pub fn notices(
        &self,
        has_rejects: bool,
        has_region: bool,
        added: &AddedColumns,
    ) -> Vec<String> {
        let named = self.named.iter().filter(|&&(_, is_left_guess)| is_left_guess || !has_rejects);
        let mut notices: Vec<_> = named.map(|(notice, _)| notice.clone()).collect();
        let to_look_at = self.invalid + self.guessed + self.accepted;
        if to_look_at > notices.len() {
            let (invalid, guessed) = (grouped(self.invalid), grouped(self.guessed + self.accepted));
            let advice =
                if has_rejects { "the rejects list them" } else { "--rejects FILE lists them all" };
            notices.push(format!(
                "{} to look at (invalid: {invalid}, guessed: {guessed}); {advice}",
                plural(to_look_at, "number")
            ));
        }
        if self.guessed > 0 {
            let lacks_region = self.has_foreign_guess && !has_region;
            let region = if lacks_region { "--region reads local numbers, and " } else { "" };
            notices.push(format!(
                "a guess is not written; {region}--accept-guesses writes each in its first reading"
            ));
        }
        if self.is_new_list {
            let what = "one sheet's rows, with values in place of formulas";
            notices.push(format!("the result is a new list: {what}"));
        }
        if self.empty_formulas > 0 {
            let formulas = plural(self.empty_formulas, "formula");
            notices.push(format!("the new list is empty in place of {formulas} with no stored result; a spreadsheet stores the results when it saves"));
        }
        if self.formulas > 0 {
            let count = grouped(self.formulas);
            notices.push(format!("a formula is never replaced; the phones hold {count}"));
        }
        if self.struck > 0 {
            let count = grouped(self.struck);
            notices.push(format!(
                "a cell that is partly struck out is not rewritten; the phones hold {count}"
            ));
        }
        notices.extend(added.notices());
        if let Some(line) = self.late_column {
            notices.push(format!("line {line}: a column's first number came too late for --add; --column names it from the start"));
        }
        notices
    }

    /// The valid numbers that were written, most frequent first.
    pub fn summary(&self) -> String {
        let mut summary = String::new();
        let width = grouped(self.changed + self.unchanged).len();
        for (heading, group) in HEADINGS.iter().zip(self.groups.iter().flatten()) {
            let mut rows: BinaryHeap<_> =
                group.iter().map(|(name, count)| (count, Reverse(name))).collect();
            let _ = writeln!(summary, "{heading}");
            while let Some((&count, Reverse(name))) = rows.pop() {
                let _ = writeln!(summary, "  {:>width$}  {}", grouped(count), printable(name));
            }
        }
        summary
    }
}

impl fmt::Display for Counts<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [changed, unchanged, invalid] =
            [self.changed, self.unchanged, self.invalid].map(grouped);
        let dropped = plural(self.dropped, "dropped row");
        write!(f, "{changed} changed, {unchanged} unchanged, {invalid} invalid, ")?;
        if self.guessed > 0 {
            write!(f, "{} guessed and left, ", grouped(self.guessed))?;
        }
        f.write_str(&dropped)
    }
}
