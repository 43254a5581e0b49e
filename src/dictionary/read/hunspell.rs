//! Hunspell's `.dic`: a count, then `stem/FLAGS` lines. The affix rules are not applied, but
//! the `.aff` file beside it gives the encoding, and says by their flags which stems are words.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::collector::Collector;
use super::lines::Lines;
use super::{contest, number};
use crate::input::{Encoding, Error, ReadOptions, Text, plural};

const SAMPLE_LINES: usize = 500;
/// An `.aff` file names its encoding before its rules, after at most a licence.
const HEAD_BYTES: u64 = 64 << 10;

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

pub(super) fn read(lines: Lines<'_>, words: &mut Collector<'_>) -> Result<String, Error> {
    // The count is only a hint for sizing a table, and is often wrong.
    let lines = lines.after(contest::recognises(lines.clone()).into());
    Collector::check_length(&lines)?;
    let affixes = words.report.file.as_deref().and_then(affixes_beside);
    let rules = affixes.as_ref().map(|file| {
        let encoding = declared_encoding(file).or(Some(words.report.encoding));
        Text::from_file(file, &ReadOptions { encoding, ..ReadOptions::default() })
    });
    let rules = rules.transpose()?.map(|text| text.content).unwrap_or_default();
    let (flags, mut left_out) = (Flags::parse(&rules), 0);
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

/// The `.aff` file of a `.dic` or `.dic.gz`, if it is there.
pub(super) fn affixes_beside(dictionary: &Path) -> Option<PathBuf> {
    let is_gzip = dictionary.extension().is_some_and(|extension| extension == "gz");
    let dictionary = if is_gzip { dictionary.with_extension("") } else { dictionary.to_owned() };
    let files = ["aff", "AFF", "aff.gz"].map(|extension| dictionary.with_extension(extension));
    files.into_iter().find(|file| is_dic(&dictionary) && file.is_file())
}

fn is_dic(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("dic"))
}

/// What an `.aff` file's `SET` says, unless that is UTF-8, which needs no help.
pub(super) fn declared_encoding(file: &Path) -> Option<Encoding> {
    let mut head = Vec::new();
    File::open(file).ok()?.take(HEAD_BYTES).read_to_end(&mut head).ok()?;
    let head = String::from_utf8_lossy(&head);
    let name = head.split(['\n', '\r']).find_map(|line| line.strip_prefix("SET"))?;
    name.trim().parse().ok().filter(|encoding| *encoding != Encoding::default())
}

/// What an entry's flags make of it. A later variant wins over an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum EntryKind {
    Word,
    /// A word that must not be suggested, which is how swear words and slurs are marked.
    Blocked,
    /// Forbidden, or only a part of a compound, or a stem that needs an affix.
    NoWord,
}

#[derive(Default)]
struct Flags<'a> {
    /// `long` for flags of two characters, and `num` for numbers. Otherwise they are one character.
    form: &'a str,
    /// Each flag that bears on whether an entry is a word.
    meanings: Vec<(&'a str, EntryKind)>,
    /// Where there are any, an entry gives the number of its set of flags, counted from 1.
    aliases: Vec<&'a str>,
}

impl Flags<'_> {
    fn parse(text: &str) -> Flags<'_> {
        let mut flags = Flags::default();
        for mut fields in text.lines().map(str::split_ascii_whitespace) {
            let (Some(name), Some(value)) = (fields.next(), fields.next()) else { continue };
            match name {
                "FLAG" if matches!(value, "long" | "num") => flags.form = value,
                "AF" => flags.aliases.push(value),
                "NOSUGGEST" => flags.meanings.push((value, EntryKind::Blocked)),
                "FORBIDDENWORD" | "ONLYINCOMPOUND" | "NEEDAFFIX" | "PSEUDOROOT" => {
                    flags.meanings.push((value, EntryKind::NoWord));
                }
                _ => {}
            }
        }
        // Hunspell has one flag of each kind, and a few more do no harm.
        flags.meanings.truncate(16);
        flags
    }

    fn kind(&self, flags: &str) -> EntryKind {
        // The first AF line is the number of the others, so an alias is its own position.
        let alias = flags.parse().ok().filter(|&at: &usize| at > 0);
        let flags = alias.and_then(|at| self.aliases.get(at)).unwrap_or(&flags);
        let has = |flag: &str| match self.form {
            "long" => flags.char_indices().step_by(2).any(|(at, _)| flags[at..].starts_with(flag)),
            "num" => {
                flags.split(',').any(|n| n.trim_start_matches('0') == flag.trim_start_matches('0'))
            }
            _ => flag.chars().next().is_some_and(|flag| flags.contains(flag)),
        };
        let kinds = self.meanings.iter().filter(|(flag, _)| has(flag));
        kinds.map(|&(_, kind)| kind).max().unwrap_or(EntryKind::Word)
    }
}

#[cfg(test)]
mod tests {
    use super::EntryKind::{Blocked, NoWord, Word};
    use super::*;

    #[test]
    fn flags_are_read_in_each_of_their_forms() {
        for (affixes, entries) in [
            ("ONLYINCOMPOUND o\nNOSUGGEST !", [("SO", Word), ("So", NoWord), ("M!", Blocked)]),
            ("FLAG UTF-8\nPSEUDOROOT ü\nNOSUGGEST !", [("ö", Word), ("ü!", NoWord), ("", Word)]),
            ("FLAG long\nNEEDAFFIX ()", [("a()b", Word), ("S.()", NoWord), ("(S", Word)]),
            ("FORBIDDENWORD 12\nFLAG num", [("1,2", Word), ("3,12", NoWord), ("112", Word)]),
            ("AF 2\nAF S # 1\nAF Sh # 2\nNEEDAFFIX h", [("1", Word), ("2", NoWord), ("3", Word)]),
        ] {
            for (flags, kind) in entries {
                assert_eq!(Flags::parse(affixes).kind(flags), kind, "{affixes}: {flags}");
            }
        }
    }
}
