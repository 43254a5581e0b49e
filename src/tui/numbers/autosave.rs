//! What the panel must remember in order to save its list.

use std::path::Path;
use std::time::SystemTime;

use crate::store::SavedFile;

pub(super) struct ListAutosave {
    /// Identifies this process's list in `numbers.json`.
    pub(super) id: String,
    /// The ids of the saved lists that have become a part of it.
    pub(super) taken: Vec<String>,
    /// Files that could not be opened. Their corrections wait until they can.
    pub(super) missing: Vec<SavedFile>,
    /// The list's version when it was last saved.
    pub(super) saved_version: u64,
    /// The patterns were chosen on the screen, and not by an option for this run alone.
    pub(super) has_chosen_patterns: bool,
    /// Something has changed that the list's version does not tell.
    pub(super) is_stale: bool,
}

impl ListAutosave {
    pub(super) fn new() -> Self {
        let started = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
        Self {
            id: format!("{started:x}-{}", std::process::id()),
            taken: Vec::new(),
            missing: Vec::new(),
            saved_version: 0,
            has_chosen_patterns: false,
            is_stale: false,
        }
    }

    pub(super) fn take_missing(&mut self, path: &Path) -> Vec<SavedFile> {
        self.missing.extract_if(.., |saved| Path::new(&saved.path) == path).collect()
    }

    pub(super) fn forget_missing(&mut self) {
        self.is_stale |= !std::mem::take(&mut self.missing).is_empty();
    }
}
