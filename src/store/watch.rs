//! Notices the own and hidden words that another process changes.

use std::collections::BTreeSet;
use std::time::SystemTime;

use super::Store;
use crate::phone::PersonalWords;

/// One language's saved words, as they were last read. Looking costs one `stat`, so it can be done
/// before each word, and nothing has to wake up in between.
pub(crate) struct WordsWatch {
    stamp: Option<(SystemTime, u64)>,
    seen: PersonalWords,
}

impl WordsWatch {
    pub fn new(seen: PersonalWords) -> WordsWatch {
        WordsWatch { stamp: None, seen }
    }

    /// `mine` with what has changed on disk since the last look, if that makes a difference. Words
    /// that are not saved yet stay.
    pub fn merged(
        &mut self,
        store: &Store,
        language: &str,
        mine: &PersonalWords,
    ) -> Option<PersonalWords> {
        let found = store.path("words", language).metadata().ok();
        let stamp = found.and_then(|found| Some((found.modified().ok()?, found.len())));
        if std::mem::replace(&mut self.stamp, stamp) == stamp {
            return None;
        }
        let now = store.words(language).ok()?;
        let merge = |mine: &BTreeSet<String>, was: &BTreeSet<String>, now: &BTreeSet<String>| {
            let kept = mine.iter().filter(|word| now.contains(*word) || !was.contains(*word));
            kept.chain(now.difference(was)).cloned().collect::<BTreeSet<_>>()
        };
        let merged = PersonalWords {
            own: merge(&mine.own, &self.seen.own, &now.own),
            hidden: merge(&mine.hidden, &self.seen.hidden, &now.hidden),
        };
        self.seen = now;
        (merged != *mine).then_some(merged)
    }
}
