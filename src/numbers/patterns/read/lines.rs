//! `+7 (903) XXXXXXX - Russia Beeline`, a pattern a line.

use std::borrow::Cow;

use super::collector::{Collector, Form};
use crate::numbers::patterns::pattern::parse_line;

pub(super) const FORM: Form =
    Form { name: "patterns, one a line", fits: |line| parse_line(&cell(line)).is_ok(), read };

fn read(line: &str, collector: &mut Collector<'_>) -> Result<(), &'static str> {
    let line = cell(line);
    let (pattern, country, operator) = parse_line(&line)?;
    collector.add(pattern, country, operator)
}

/// Undoes what a spreadsheet does to a line that it saves as one cell.
fn cell(line: &str) -> Cow<'_, str> {
    let line = line.trim_end_matches([',', ';']).trim_start_matches('\'');
    match line.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(quoted) => quoted.replace("\"\"", "\"").into(),
        None => line.into(),
    }
}
