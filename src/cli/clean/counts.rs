//! What a cleaning did, for its closing count, its notices and `--summary`.

use std::cmp::Reverse;
use std::fmt::{self, Write};
use std::path::Path;

use rustc_hash::FxHashMap;

use super::cell::Found;
use super::rejects::reason;
use crate::input::{excerpt, grouped, plural, printable};
use crate::numbers::{NumberType, Piece};

/// How many invalid numbers and how many guessed ones are named on standard error.
const INVALID_NAMED: usize = 10;
const GUESSED_NAMED: usize = 3;
const HEADINGS: [&str; 3] = ["Country", "Operator", "Type"];

#[derive(Default)]
pub(super) struct Counts<'a> {
    /// Numbers in the rows that are written.
    changed: usize,
    unchanged: usize,
    /// Numbers in any row.
    pub invalid: usize,
    guessed: usize,
    /// Rows.
    pub dropped: usize,
    /// Phone cells that are left alone because they hold formulas.
    pub formulas: usize,
    /// The first line with a number in a column that was found too late to get added columns.
    pub late_column: Option<usize>,
    /// Columns that `--add` found in place, with other values than its own.
    pub differing_columns: Vec<String>,
    named_flaws: Vec<String>,
    /// The numbers under each of `HEADINGS`, if a summary is wanted.
    groups: Option<[FxHashMap<&'a str, usize>; 3]>,
}

impl<'a> Counts<'a> {
    pub fn new(has_summary: bool) -> Self {
        Self { groups: has_summary.then(Default::default), ..Self::default() }
    }

    pub fn note_flaw(&mut self, line: usize, text: &str, piece: &Piece) {
        let (count, most_named) = match &piece.result {
            Ok(number) if !number.is_guessed() => return,
            Ok(_) => (&mut self.guessed, GUESSED_NAMED),
            Err(_) => (&mut self.invalid, INVALID_NAMED),
        };
        *count += 1;
        if *count <= most_named {
            let input = excerpt(&text[piece.input.clone()]);
            self.named_flaws
                .extend(reason(piece).map(|reason| format!("line {line}: {input}: {reason}")));
        }
    }

    pub fn count_written(&mut self, found: &Found<'a>) {
        let Ok(number) = &found.piece.result else { return };
        *(if found.is_changed { &mut self.changed } else { &mut self.unchanged }) += 1;
        if let Some(groups) = &mut self.groups {
            let names =
                [Some(number.country()), number.operator(), number.kind().map(NumberType::name)];
            for (group, name) in groups.iter_mut().zip(names) {
                *group.entry(name.unwrap_or("unknown")).or_default() += 1;
            }
        }
    }

    pub fn notices(&self, file: &Path, has_rejects: bool) -> Vec<String> {
        let mut notices = Vec::new();
        let flaws = self.invalid + self.guessed;
        if !has_rejects {
            notices.clone_from(&self.named_flaws);
        }
        if flaws > notices.len() {
            let (invalid, guessed) = (grouped(self.invalid), grouped(self.guessed));
            let advice =
                if has_rejects { "the rejects list them" } else { "--rejects FILE lists them all" };
            notices.push(format!(
                "{} to look at (invalid: {invalid}, guessed: {guessed}); {advice}",
                plural(flaws, "number")
            ));
        }
        if self.formulas > 0 {
            notices.push(format!(
                "a formula is never replaced; the phones hold {}",
                grouped(self.formulas)
            ));
        }
        for title in self.differing_columns.iter().map(|title| excerpt(title)) {
            notices.push(format!("column {title} has other values than --add would write, and they stay; rename or empty it to get those"));
        }
        if let Some(line) = self.late_column {
            notices.push(format!("line {line}: a column's first number came too late for --add; --column names it from the start"));
        }
        let file = file.to_string_lossy();
        notices.iter().map(|notice| printable(&format!("{file}: {notice}")).into_owned()).collect()
    }

    /// The valid numbers that were written, most frequent first.
    pub fn summary(&self) -> String {
        let mut summary = String::new();
        let width = grouped(self.changed + self.unchanged).len();
        for (heading, group) in HEADINGS.iter().zip(self.groups.iter().flatten()) {
            let mut rows: Vec<_> = group.iter().collect();
            rows.sort_unstable_by_key(|&(name, count)| (Reverse(count), name));
            let _ = writeln!(summary, "{heading}");
            for (name, &count) in rows {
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
        write!(f, "{changed} changed, {unchanged} unchanged, {invalid} invalid, {dropped}")
    }
}
