//! Own and hidden words, and learned counts: two files a language.

use std::collections::BTreeSet;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{Store, StoreError};
use crate::dictionary::Learned;
use crate::input::{grouped, plural};
use crate::phone::{Change, PersonalWords};

/// The most own words in a language. Past it new ones are refused, so that none is ever dropped.
pub(crate) const MAX_PERSONAL_WORDS: usize = 20_000;
/// How much of a layout's name goes into a file's.
const NAME_BYTES: usize = 60;

/// All that is remembered in one language.
#[derive(Debug, Default)]
pub(crate) struct Memory {
    pub words: PersonalWords,
    pub learned: Learned,
}

#[derive(Default, Serialize, Deserialize)]
struct SavedWords {
    #[serde(default)]
    own: BTreeSet<String>,
    #[serde(default)]
    hidden: BTreeSet<String>,
}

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

    pub fn words(&self, language: &str) -> Result<PersonalWords, StoreError> {
        let SavedWords { own, hidden } = self.read(&self.path("words", language))?;
        Ok(PersonalWords { own, hidden })
    }

    /// Saves what the changes do to own and hidden words. Returns how many found no room.
    pub fn change_words(&self, language: &str, changes: &[Change]) -> Result<usize, StoreError> {
        if !changes.iter().any(touches_words) {
            return Ok(0);
        }
        let refused = self.update(&self.path("words", language), |saved| {
            let SavedWords { own, hidden } = std::mem::take(saved);
            let mut words = PersonalWords { own, hidden };
            let mut refused = 0;
            for change in changes {
                match change {
                    Change::Add(word)
                        if words.own.len() >= MAX_PERSONAL_WORDS && !words.own.contains(word) =>
                    {
                        refused += 1;
                    }
                    _ => drop(change.apply(&mut words)),
                }
            }
            *saved = SavedWords { own: words.own, hidden: words.hidden };
            refused
        })?;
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
    pub fn change_counts(&self, language: &str, changes: &[Change]) -> Result<(), StoreError> {
        let path = self.path("learned", language);
        let has_effect = |change: &Change| match change {
            Change::Use(..) => true,
            Change::Unuse(..) | Change::Forget(_) => path.exists(),
            Change::Add(_) | Change::Hide(_) => false,
        };
        if !changes.iter().any(has_effect) {
            return Ok(());
        }
        self.update_counts(language, |learned| changes.iter().for_each(|c| c.count(learned)))
    }

    pub fn update_counts(
        &self,
        language: &str,
        change: impl FnOnce(&mut Learned),
    ) -> Result<(), StoreError> {
        self.update(&self.path("learned", language), change)
    }

    /// A layout file chooses its own name, so all but plain letters and digits are escaped.
    fn path(&self, kind: &str, language: &str) -> PathBuf {
        let escape = |byte: u8| match byte {
            b'a'..=b'z' | b'0'..=b'9' | b'-' | b'_' => char::from(byte).to_string(),
            _ => format!("%{byte:02X}"),
        };
        let name: String = language.to_lowercase().bytes().take(NAME_BYTES).map(escape).collect();
        self.data.join(format!("{kind}-{name}.json"))
    }
}

pub(super) fn touches_words(change: &Change) -> bool {
    matches!(change, Change::Add(_) | Change::Hide(_) | Change::Forget(_))
}
