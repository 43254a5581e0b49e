//! What the `.aff` file beside a hunspell dictionary says of its encoding and its flags.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::input::{Encoding, Error, ReadOptions, Text};

/// An `.aff` file names its encoding before its rules, after at most a licence.
const HEAD_BYTES: u64 = 64 << 10;

/// What an entry's flags make of it. A later variant wins over an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum EntryKind {
    Word,
    /// A word that must not be suggested, which is how swear words and slurs are marked.
    Blocked,
    /// Forbidden, or only a part of a compound, or a stem that needs an affix.
    NoWord,
}

#[derive(Clone, Copy, Default)]
enum FlagForm {
    #[default]
    Character,
    TwoCharacters,
    Numbers,
}

#[derive(Default)]
pub(super) struct Flags {
    form: FlagForm,
    /// Each flag that bears on whether an entry is a word.
    meanings: Vec<(String, EntryKind)>,
    /// Where there are any, an entry gives the number of its set of flags, counted from 1.
    aliases: Vec<String>,
}

impl Flags {
    pub(super) fn read(file: &Path, encoding: Encoding) -> Result<Flags, Error> {
        let encoding = declared_in(file).or(Some(encoding));
        let text = Text::from_file(file, &ReadOptions { encoding, ..ReadOptions::default() })?;
        Ok(Flags::parse(&text.content))
    }

    fn parse(text: &str) -> Flags {
        let mut flags = Flags::default();
        for mut fields in text.lines().map(str::split_ascii_whitespace) {
            let (Some(name), Some(value)) = (fields.next(), fields.next()) else { continue };
            let kind = match name {
                "FORBIDDENWORD" | "ONLYINCOMPOUND" | "NEEDAFFIX" | "PSEUDOROOT" => {
                    EntryKind::NoWord
                }
                "NOSUGGEST" => EntryKind::Blocked,
                _ => {
                    match (name, value) {
                        ("FLAG", "long") => flags.form = FlagForm::TwoCharacters,
                        ("FLAG", "num") => flags.form = FlagForm::Numbers,
                        ("AF", _) => flags.aliases.push(value.to_owned()),
                        _ => {}
                    }
                    continue;
                }
            };
            // Hunspell has one flag of each kind, and a few more do no harm.
            if flags.meanings.len() < 16 {
                flags.meanings.push((value.to_owned(), kind));
            }
        }
        flags
    }

    pub(super) fn kind(&self, flags: &str) -> EntryKind {
        // The first AF line is the number of the others, so an alias is its own position.
        let alias =
            flags.parse().ok().filter(|&at: &usize| at > 0).and_then(|at| self.aliases.get(at));
        let flags = alias.map_or(flags, String::as_str);
        let has = |flag: &str| match self.form {
            FlagForm::Character => flag.chars().next().is_some_and(|flag| flags.contains(flag)),
            FlagForm::TwoCharacters => {
                flags.char_indices().step_by(2).any(|(at, _)| flags[at..].starts_with(flag))
            }
            FlagForm::Numbers => {
                flags.split(',').any(|n| n.trim_start_matches('0') == flag.trim_start_matches('0'))
            }
        };
        let kinds = self.meanings.iter().filter(|(flag, _)| has(flag));
        kinds.map(|&(_, kind)| kind).max().unwrap_or(EntryKind::Word)
    }
}

/// The `.aff` file of a `.dic` or `.dic.gz`, if it is there.
pub(super) fn beside(dictionary: &Path) -> Option<PathBuf> {
    let is_gzip = dictionary.extension().is_some_and(|extension| extension == "gz");
    let dictionary = if is_gzip { dictionary.with_extension("") } else { dictionary.to_owned() };
    let files = ["aff", "AFF", "aff.gz"].map(|extension| dictionary.with_extension(extension));
    files.into_iter().find(|file| is_dic(&dictionary) && file.is_file())
}

pub(super) fn is_dic(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("dic"))
}

/// What `SET` says, unless that is UTF-8, which needs no help.
pub(super) fn declared_in(file: &Path) -> Option<Encoding> {
    let mut head = Vec::new();
    File::open(file).ok()?.take(HEAD_BYTES).read_to_end(&mut head).ok()?;
    let head = String::from_utf8_lossy(&head);
    let name = head.split(['\n', '\r']).find_map(|line| line.strip_prefix("SET"))?;
    name.trim().parse().ok().filter(|encoding| *encoding != Encoding::default())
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
