//! Hunspell's `.dic`: a count, then `stem/FLAGS` lines. The affix rules are not applied.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::{Collector, Lines, contest, number};
use crate::input::{Encoding, Error};

const SAMPLE_LINES: usize = 500;
/// An `.aff` file names its encoding before its rules, after at most a licence.
const AFFIX_HEAD_BYTES: u64 = 64 << 10;

pub(super) fn recognises(lines: Lines<'_>, file: Option<&Path>) -> bool {
    let has_count = contest::recognises(lines.clone());
    let sample: Vec<_> = lines.skip(has_count.into()).take(SAMPLE_LINES).map(|l| l.text).collect();
    let count = |test: fn(&str) -> bool| sample.iter().filter(|line| test(line)).count();
    if 2 * count(has_weight) > sample.len() {
        return false;
    }
    let flagged = count(has_flags);
    if has_count { flagged > 0 || file.is_some_and(is_dic) } else { 2 * flagged > sample.len() }
}

pub(super) fn read(mut lines: Lines<'_>, words: &mut Collector<'_>) -> Result<String, Error> {
    // The count is only a hint for sizing a table, and is often wrong.
    if contest::recognises(lines.clone()) {
        lines.next();
    }
    Collector::check_length(&lines)?;
    // A line that starts with a tab is a comment.
    for line in lines.filter(|line| !line.text.starts_with('\t')) {
        words.add(line.number, stem(line.text), Some(1.into()))?;
    }
    words.report.note("a hunspell dictionary: only its stems are read, not their inflected forms");
    Ok("hunspell stems (all weights 1)".into())
}

/// What `SET` says in the `.aff` file beside a `.dic`, unless that is UTF-8, which needs no help.
pub(super) fn declared_encoding(path: &Path) -> Option<Encoding> {
    let affixes = Some(path.with_extension("aff")).filter(|aff| is_dic(path) && aff.is_file())?;
    let mut head = Vec::new();
    File::open(affixes).ok()?.take(AFFIX_HEAD_BYTES).read_to_end(&mut head).ok()?;
    let head = String::from_utf8_lossy(&head);
    let name = head.lines().find_map(|line| line.strip_prefix("SET"))?;
    name.trim().parse().ok().filter(|encoding| *encoding != Encoding::default())
}

/// The line without its flags and its fields, such as `po:noun`.
fn stem(line: &str) -> &str {
    let entry = line.split(['/', '\t']).next().unwrap_or(line);
    let before_field = entry.split_once(':').and_then(|(start, _)| start.rsplit_once(' '));
    before_field.map_or(entry, |(stem, _)| stem).trim()
}

fn is_dic(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("dic"))
}

fn has_flags(line: &str) -> bool {
    line.split_once('/').is_some_and(|(stem, flags)| {
        !stem.is_empty() && !stem.contains([' ', '\t', ',', ';']) && !flags.is_empty()
    })
}

/// Flags may be numbers, and so may a last field that stands for several: neither is a weight.
fn has_weight(line: &str) -> bool {
    !has_flags(line) && line.split([' ', '\t', ',', ';']).skip(1).any(number::is_number)
}
