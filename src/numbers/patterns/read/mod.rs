//! Pattern files: which form one has, and one reader a form.

mod collector;
mod json;
mod lines;
mod prefixes;
mod registry;

use collector::{Collector, Form, require_patterns};

use super::tables::{Builder, Range};
use crate::input::{Error, Progress, Report, Text, grouped, printable};

/// How many lines decide the form.
const SAMPLE_LINES: usize = 200;
/// How many lines above the first pattern may be a title.
const TITLE_LINES: usize = 5;
const FORMS: [&Form; 3] = [&lines::FORM, &prefixes::FORM, &registry::FORM];

/// How many findings of each sort are described.
const MAX_EXAMPLES: usize = 10;

/// A count, and a sentence on each of the first few.
#[derive(Default)]
pub(crate) struct Examples {
    pub count: usize,
    pub first: Vec<String>,
}

impl Examples {
    pub(super) fn add(&mut self, describe: &dyn Fn() -> String) {
        self.count += 1;
        if self.first.len() < MAX_EXAMPLES {
            self.first.push(describe());
        }
    }
}

/// The lines that are neither blank nor comments, trimmed, with their numbers.
fn content_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_blank = |line: &str| line.bytes().all(|byte| matches!(byte, b',' | b';' | b'\t' | b'"'));
    let is_comment = |line: &str| line.starts_with('#') || line.starts_with("//");
    (1..).zip(text.lines().map(str::trim)).filter(move |(_, l)| !is_blank(l) && !is_comment(l))
}

/// The form that most of the first lines have.
fn form_of(text: &str) -> Option<&'static Form> {
    let sample = || content_lines(text).take(SAMPLE_LINES);
    let votes = FORMS.map(|form| (sample().filter(|(_, line)| (form.fits)(line)).count(), form));
    votes.into_iter().filter(|(votes, _)| *votes > 0).max_by_key(|(votes, _)| *votes).map(|v| v.1)
}

/// Whether `text` is a pattern file in any form, and not a dictionary or a list of numbers.
#[cfg(feature = "cli")]
pub(crate) fn is_pattern_file(text: &str) -> bool {
    json::has_patterns(text) || form_of(text).is_some()
}

/// Adds the patterns of one file to `builder`, sorted.
pub(super) fn read(
    text: Text,
    builder: &mut Builder,
    progress: &Progress,
) -> Result<Report, Error> {
    let Text { content, mut report } = text;
    let start = builder.ranges.len();
    let file = report.file.as_ref().map_or("the patterns".into(), |file| file.to_string_lossy());
    builder.begin(&printable(&file));
    let mut collector = Collector { builder, report: &mut report, progress, line: 0 };
    let outcome = if json::is_json(&content) {
        json::read(&content, &mut collector)
    } else {
        read_lines(&content, &mut collector)
    };
    outcome
        .and_then(|()| require_patterns(&report))
        .map_err(|error| error.in_any_file(report.file.as_ref()))?;

    builder.ranges[start..].sort_by_key(Range::order);
    let conflicts = listed_again(&builder.ranges[start..], builder).1;
    conflicts.first.iter().for_each(|conflict| report.note(conflict));
    if conflicts.count > conflicts.first.len() {
        report.note(format_args!("{} patterns change owner in all", grouped(conflicts.count)));
    }
    Ok(report)
}

/// Of sorted `ranges`, those that are listed again with the same owner, and those with another.
pub(super) fn listed_again(ranges: &[Range], builder: &Builder) -> (Examples, Examples) {
    let (mut repeats, mut conflicts) = (Examples::default(), Examples::default());
    for (earlier, later) in ranges.iter().zip(&ranges[1..]).filter(|(a, b)| a.order() == b.order())
    {
        let (both, pattern) =
            (|| format!("lines {} and {}", earlier.line, later.line), later.pattern);
        let (loser, winner) = (builder.name(earlier.owner), builder.name(later.owner));
        if earlier.owner == later.owner {
            repeats.add(&|| format!("{} both list {pattern}", both()));
        } else {
            conflicts.add(&|| {
                format!("{} give {pattern} to {loser} and {winner}; the later wins", both())
            });
        }
    }
    (repeats, conflicts)
}

fn read_lines(text: &str, collector: &mut Collector<'_>) -> Result<(), Error> {
    // When no line is sound, it is the form whose error will say most.
    let form = form_of(text).unwrap_or_else(|| match content_lines(text).next() {
        Some((_, line)) if line.matches(';').count() > 3 => &registry::FORM,
        Some((_, line)) if line.contains('|') => &prefixes::FORM,
        _ => &lines::FORM,
    });
    collector.report.format = form.name.into();
    let first = content_lines(text).take(TITLE_LINES + 1).position(|(_, line)| (form.fits)(line));
    for (index, (number, line)) in content_lines(text).enumerate() {
        collector.line = number;
        if first.is_some_and(|first| index < first) && is_heading(line) {
            if !registry::is_header(line) {
                collector.report.note(format_args!("line {number} is taken as a title"));
            } else if form.name == registry::FORM.name && registry::lacks_operator(line) {
                collector.report.note(format_args!(
                    "line {number}: the fifth column is read as the operator, though it is not so named"
                ));
            }
        } else if let Err(cause) = (form.read)(line, collector)
            // Files that were joined repeat their header.
            && !registry::is_header(line)
        {
            collector.skip(line, cause);
        }
        collector.advance(line.as_ptr().addr() - text.as_ptr().addr(), text.len())?;
    }
    Ok(())
}

/// A title, column names or a count, as opposed to a pattern with a mistake in it.
fn is_heading(line: &str) -> bool {
    line.trim_start_matches('"').starts_with(char::is_alphabetic)
        || line.bytes().all(|byte| byte.is_ascii_digit())
}
