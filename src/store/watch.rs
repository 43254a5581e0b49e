//! Notices the own and hidden words that another process changes.

use std::collections::BTreeSet;
use std::path::Path;
use std::time::SystemTime;

use super::Store;
use crate::phone::PersonalWords;

/// A file's time and size at the last look. Looking costs one `stat`, so it can be done before
/// each word, and nothing has to wake up in between.
#[derive(Default)]
pub(super) struct FileWatch(Option<(SystemTime, u64)>);

impl FileWatch {
    pub fn has_changed(&mut self, path: &Path) -> bool {
        let found = path.metadata().ok();
        let stamp = found.and_then(|found| Some((found.modified().ok()?, found.len())));
        std::mem::replace(&mut self.0, stamp) != stamp
    }
}

/// One language's saved words, as they were last read.
pub(crate) struct WordsWatch {
    file: FileWatch,
    seen: PersonalWords,
}

impl WordsWatch {
    pub fn new(seen: PersonalWords) -> WordsWatch {
        WordsWatch { file: FileWatch::default(), seen }
    }

    /// `mine` with what has changed on disk since the last look, if that makes a difference. Words
    /// that are not saved yet stay.
    pub fn merged(
        &mut self,
        store: &Store,
        language: &str,
        mine: &PersonalWords,
    ) -> Option<PersonalWords> {
        if !self.file.has_changed(&store.path("words", language)) {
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
