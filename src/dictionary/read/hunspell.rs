//! Hunspell's `.dic`: a count, then `stem/FLAGS` lines. The affix rules are not applied, but
//! the flags say which stems are words by themselves.

use std::path::Path;

use super::affixes::{self, EntryKind, Flags, is_dic};
use super::collector::Collector;
use super::lines::Lines;
use super::{contest, number};
use crate::input::{Encoding, Error, plural};

const SAMPLE_LINES: usize = 500;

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
    let affixes = words.report.file.as_deref().and_then(affixes::beside);
    let flags = affixes.as_ref().map(|file| Flags::read(file, words.report.encoding));
    let (flags, mut left_out) = (flags.transpose()?.unwrap_or_default(), 0);
    // A line that starts with a tab is a comment.
    for line in lines.filter(|line| !line.text.starts_with('\t')) {
        let (stem, own_flags) = entry(line.text);
        match flags.kind(own_flags) {
            EntryKind::Word => words.add(line.number, stem, Some(1.into()))?,
            EntryKind::Blocked => words.add_blocked(line.number, stem)?,
            EntryKind::NoWord => left_out += 1,
        }
    }
    words.report.note("a hunspell dictionary: only its stems are read, not their inflected forms");
    Ok(match (affixes, left_out) {
        (None, _) => "hunspell stems (all weights 1), with no .aff file to tell their flags".into(),
        (_, 0) => "hunspell stems (all weights 1)".into(),
        _ => format!(
            "hunspell stems (all weights 1), less {} flagged as no word",
            plural(left_out, "line")
        ),
    })
}

/// What the `.aff` file beside a `.dic` declares, unless that is UTF-8.
pub(super) fn declared_encoding(path: &Path) -> Option<Encoding> {
    affixes::declared_in(&affixes::beside(path)?)
}

/// A line's stem and flags, without its fields, such as `po:noun`.
fn entry(line: &str) -> (&str, &str) {
    let entry = line.split('\t').next().unwrap_or(line);
    let (stem, flags) = entry.split_once('/').unwrap_or((entry, ""));
    let before_field = stem.split_once(':').and_then(|(start, _)| start.rsplit_once(' '));
    (before_field.map_or(stem, |(stem, _)| stem).trim(), flags.split(' ').next().unwrap_or(flags))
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
