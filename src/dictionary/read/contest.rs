//! The contest form: a count, then that many words or `word weight` lines.

use super::collector::Collector;
use super::lines::Lines;
use super::table;
use crate::input::{Error, grouped, plural};

pub(super) fn recognises(lines: Lines<'_>) -> bool {
    count(&lines).is_some()
}

pub(super) fn read(mut lines: Lines<'_>, words: &mut Collector<'_>) -> Result<String, Error> {
    let promised = count(&lines).unwrap_or(0);
    let count_line = lines.next().map_or(1, |line| line.number);
    let mut after = lines.clone();
    let mut found = after.by_ref().take(promised).count();
    match after.peek() {
        // A whole contest input goes on with a second count and the presses.
        Some(next) if after.clone().all(|line| is_presses(line.text)) => {
            let note = format!("the presses from line {} on are left out", next.number);
            words.report.note(note);
            lines = lines.until(&after);
        }
        _ => found += after.count(),
    }
    if found != promised {
        let (promised, found) = (plural(promised, "word"), grouped(found));
        words
            .report
            .note(format_args!("line {count_line} promises {promised}, and {found} follow"));
    }
    Ok(format!("a count, then {}", table::read(lines, words)?))
}

/// The number that stands alone on the next line, but for a spreadsheet's empty cells.
fn count(lines: &Lines<'_>) -> Option<usize> {
    lines.peek()?.text.trim_end_matches([',', ';']).trim().parse().ok()
}

fn is_presses(line: &str) -> bool {
    line.chars().all(|c| c.is_ascii_digit() || c.is_whitespace())
}
