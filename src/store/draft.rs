//! Unfinished text. Each running phone holds a draft file of its own by a lock, so two phones never
//! overwrite each other, and a new phone takes the newest draft that nobody holds.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::disk::{self, Lock};
use super::{Store, StoreError, file};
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

impl From<SavedDraft> for Draft {
    fn from(SavedDraft { text, pending }: SavedDraft) -> Draft {
        let word = |SavedWord { start, end, keys }| DraftWord {
            range: start..end,
            keys: keys.chars().filter_map(Key::from_char).filter(|key| key.has_letters()).collect(),
        };
        Draft { text, pending: pending.map(word) }
    }
}

impl From<&Draft> for SavedDraft {
    fn from(Draft { text, pending }: &Draft) -> SavedDraft {
        let word = |DraftWord { range, keys }: &DraftWord| SavedWord {
            start: range.start,
            end: range.end,
            keys: keys.iter().map(|key| key.to_char()).collect(),
        };
        SavedDraft { text: text.clone(), pending: pending.as_ref().map(word) }
    }
}

/// The draft file of one phone. It has none until it takes or saves a draft.
#[derive(Debug, Default)]
pub(super) struct DraftFile(Option<(PathBuf, Lock)>);

impl DraftFile {
    /// Takes the newest free draft.
    pub fn take_newest(&mut self, store: &Store) -> Draft {
        for path in store.newest_first("draft-") {
            let (read, lock) = match Lock::try_for(&path) {
                Ok(None) => continue,
                Ok(Some(lock)) => (store.read_locked(&path, &lock), Some(lock)),
                // On a read-only disk nobody is writing it, and it can still be shown.
                Err(_) => (store.read(&path), None),
            };
            let draft: SavedDraft = store.or_notify(read);
            if !draft.text.is_empty() {
                self.0 = lock.map(|lock| (path, lock));
                return draft.into();
            }
        }
        Draft::default()
    }

    /// An empty text removes the file.
    pub fn save(&mut self, store: &Store, draft: &Draft) -> Result<(), StoreError> {
        let (path, lock) = match &mut self.0 {
            Some(held) => held,
            None if draft.text.is_empty() => return Ok(()),
            none => none.insert(claim_unused(store)?),
        };
        match draft.text.as_str() {
            "" => disk::remove(path, lock),
            _ => file::write(path, &SavedDraft::from(draft), lock),
        }
    }
}

fn claim_unused(store: &Store) -> Result<(PathBuf, Lock), StoreError> {
    let mut number = 0;
    loop {
        number += 1;
        let path = store.data.join(format!("draft-{number}.json"));
        // Locking a draft that waits would hide it from a phone that is starting just now. The
        // second look is for one that was saved between the first look and the lock.
        if !path.exists()
            && let Some(lock) = Lock::try_for(&path)?
            && !path.exists()
        {
            return Ok((path, lock));
        }
    }
}
