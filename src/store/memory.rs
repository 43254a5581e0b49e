//! Own and hidden words, and learned counts: two files a language.

use std::collections::HashMap;
use std::path::PathBuf;

use super::Store;
use crate::dictionary::Learned;
use crate::input::{grouped, plural};
use crate::phone::{Change, Memory, PersonalWords};

/// The most own words in a language. Past it new ones are refused, so that none is ever dropped.
pub(crate) const MAX_PERSONAL_WORDS: usize = 20_000;
/// How much of a layout's name goes into a file's.
const MAX_NAME_BYTES: usize = 60;

impl Store {
    /// What cannot be read is left out, with a notice. A read-only store gives no counts, so that
    /// candidates keep the order that everyone has.
    pub fn memory(&self, language: &str) -> Memory {
        let learned = (!self.is_read_only).then(|| self.read(&self.path("learned", language)));
        Memory {
            words: self.or_notify(self.words(language)),
            learned: learned.map(|read| self.or_notify(read)).unwrap_or_default(),
        }
    }

    pub fn words(&self, language: &str) -> anyhow::Result<PersonalWords> {
        self.read(&self.path("words", language))
    }

    /// Saves what the changes do to own and hidden words. Returns how many found no room.
    pub fn change_words(&self, language: &str, changes: &[Change]) -> anyhow::Result<usize> {
        if !changes.iter().any(Change::touches_words) {
            return Ok(0);
        }
        let refused =
            self.update(&self.path("words", language), |saved| change_all(saved, changes))?;
        if refused > 0 {
            self.notify(format_args!(
                "{} not saved: own words are at their limit of {}; use --dict for a long list",
                plural(refused, "word"),
                grouped(MAX_PERSONAL_WORDS)
            ));
        }
        Ok(refused)
    }

    /// Saves what the changes do to learned counts.
    pub fn change_counts(&self, language: &str, changes: &[Change]) -> anyhow::Result<()> {
        let path = self.path("learned", language);
        let has_effect = |change: &Change| match change {
            Change::Use(..) => true,
            Change::Unuse(..) | Change::Forget(_) => path.exists(),
            Change::Add(_) | Change::Hide(_) => false,
        };
        if !changes.iter().any(has_effect) {
            return Ok(());
        }
        self.update(&path, |learned: &mut Learned| {
            for run in changes.chunk_by(|a, b| forgotten(a).and(forgotten(b)).is_some()) {
                match run {
                    [change] => change.count(learned),
                    _ => learned.forget(run.iter().filter_map(forgotten)),
                }
            }
        })
    }

    /// A layout file chooses its own name, so all but plain letters and digits are escaped.
    pub(super) fn path(&self, kind: &str, language: &str) -> PathBuf {
        let escape = |byte: u8| match byte {
            b'a'..=b'z' | b'0'..=b'9' | b'-' | b'_' => char::from(byte).to_string(),
            _ => format!("%{byte:02X}"),
        };
        let name: String =
            language.to_lowercase().bytes().take(MAX_NAME_BYTES).map(escape).collect();
        self.data.join(format!("{kind}-{name}.json"))
    }
}

/// Returns how many new words found no room. A change touches only the spellings of its own word,
/// so each is applied to just those, and a long list of changes takes linear time.
fn change_all(saved: &mut PersonalWords, changes: &[Change]) -> usize {
    let small = |word: &str| word.chars().flat_map(char::to_lowercase).collect::<String>();
    let (mut own_count, mut refused) = (saved.own.len(), 0);
    let mut by_word: HashMap<String, PersonalWords> = HashMap::new();
    for word in std::mem::take(&mut saved.own) {
        by_word.entry(small(&word)).or_default().own.insert(word);
    }
    for word in std::mem::take(&mut saved.hidden) {
        by_word.entry(small(&word)).or_default().hidden.insert(word);
    }
    for change in changes {
        let (Change::Add(word) | Change::Hide(word) | Change::Forget(word)) = change else {
            continue;
        };
        let spellings = by_word.entry(small(word)).or_default();
        let is_new = matches!(change, Change::Add(_)) && !spellings.own.contains(word);
        if is_new && own_count >= MAX_PERSONAL_WORDS {
            refused += 1;
        } else {
            own_count -= spellings.own.len();
            change.apply(spellings);
            own_count += spellings.own.len();
        }
    }
    for PersonalWords { own, hidden } in by_word.into_values() {
        saved.own.extend(own);
        saved.hidden.extend(hidden);
    }
    refused
}

fn forgotten(change: &Change) -> Option<&str> {
    if let Change::Forget(word) = change { Some(word) } else { None }
}
