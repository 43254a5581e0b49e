//! Unfinished text. Each running phone holds a draft file of its own by a lock, so two phones never
//! overwrite each other, and a new phone takes the newest draft that nobody holds.

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::Store;
use super::file::LockedFile;
use crate::keypad::Key;
use crate::phone::{Draft, DraftWord};

#[derive(Default, Serialize, Deserialize)]
struct SavedDraft {
    /// With the pending word as it was shown, for a reader that knows no `pending`.
    text: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pending: Option<SavedWord>,
}

#[derive(Serialize, Deserialize)]
struct SavedWord {
    start: usize,
    end: usize,
    keys: String,
}

impl Store {
    /// Takes the newest free draft, and puts its file in `held`.
    pub(super) fn take_draft(&self, held: &mut Option<LockedFile>) -> Draft {
        let paths = if self.is_read_only { Vec::new() } else { self.newest_first("draft-") };
        for path in paths {
            let (read, file) = match LockedFile::try_for(&path) {
                Ok(None) => continue,
                Ok(Some(file)) => (self.read_locked(&file), Some(file)),
                // On a read-only disk nobody is writing it, and it can still be shown.
                Err(_) => (self.read(&path), None),
            };
            let SavedDraft { text, pending } = self.or_notify(read);
            if !text.is_empty() {
                *held = file;
                let word = |SavedWord { start, end, keys }| {
                    let keys = keys.chars().filter_map(Key::from_char).filter(|k| k.has_letters());
                    DraftWord { range: start..end, keys: keys.collect() }
                };
                return Draft { text, pending: pending.map(word) };
            }
        }
        Draft::default()
    }

    /// An empty text removes the file.
    pub(super) fn save_draft(&self, held: &mut Option<LockedFile>, draft: &Draft) -> Result<()> {
        if draft.text.is_empty() {
            return held.as_ref().map_or(Ok(()), LockedFile::remove);
        }
        let file = match held {
            Some(file) => file,
            None => held.insert(self.unused_draft_file()?),
        };
        let pending = draft.pending.as_ref().map(|DraftWord { range, keys }| SavedWord {
            start: range.start,
            end: range.end,
            keys: keys.iter().map(|key| key.to_char()).collect(),
        });
        file.write(&SavedDraft { text: draft.text.clone(), pending })
    }

    fn unused_draft_file(&self) -> Result<LockedFile> {
        let mut number = 0;
        loop {
            number += 1;
            let path = self.data.join(format!("draft-{number}.json"));
            // Locking a draft that waits would hide it from a phone that is starting just now. The
            // second look is for one that was saved between the first look and the lock.
            if !path.exists()
                && let Some(file) = LockedFile::try_for(&path)?
                && !path.exists()
            {
                return Ok(file);
            }
        }
    }
}
