//! The queue of what is to be saved, and the loop that saves it. That sleeps while nothing changes.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex};
use std::time::{Duration, Instant};

use super::file::LockedFile;
use super::{NumbersChange, Settings, Store, UnsavedEdit, locked};
use crate::phone::{Change, Draft};
use crate::practice::Run;

/// Presses within this time of the first are saved together.
const DELAY: Duration = Duration::from_millis(500);

/// Takes changes without waiting for the disk. Any thread may flush it.
pub(crate) struct Saver {
    pub(super) store: Store,
    queue: Mutex<Unsaved>,
    has_work: Condvar,
    /// Held while writing, so that saves keep their order.
    writer: Mutex<Writer>,
}

#[derive(Default)]
struct Unsaved {
    due: Option<Instant>,
    draft: Option<Draft>,
    edit: Option<UnsavedEdit>,
    settings: Settings,
    numbers: Option<NumbersChange>,
    /// By language. The two files can fail apart, so each has its own list.
    words: BTreeMap<String, Vec<Change>>,
    counts: BTreeMap<String, Vec<Change>>,
    runs: Vec<Run>,
}

#[derive(Default)]
struct Writer {
    draft_file: Option<LockedFile>,
    edit_file: Option<LockedFile>,
    /// What failed waits here for the next save.
    unsaved: Unsaved,
    /// The failures of the last save. The user hears of each once, not at every press.
    failures: Vec<String>,
}

impl Saver {
    pub fn new(store: Store) -> Saver {
        let (queue, has_work, writer) = Default::default();
        Saver { store, queue, has_work, writer }
    }

    /// Saves changes as they fall due, for ever. `on_notice` runs when the store has notices.
    pub(super) fn work(&self, on_notice: &dyn Fn()) -> ! {
        loop {
            let queue = locked(&self.queue);
            let left = queue.due.map_or(Duration::MAX, |due| due - Instant::now());
            if !left.is_zero() {
                drop(self.has_work.wait_timeout(queue, left));
                continue;
            }
            drop(queue);
            self.flush();
            if !locked(&self.store.notices).is_empty() {
                on_notice();
            }
        }
    }

    /// The newest draft that no other phone holds. It is this phone's from now on.
    pub fn take_draft(&self) -> Draft {
        self.store.take_draft(&mut locked(&self.writer).draft_file)
    }

    /// An empty text clears the draft.
    pub fn save_draft(&self, draft: Draft) {
        self.queue(DELAY, |unsaved| unsaved.draft = Some(draft));
    }

    pub fn save_unsaved_edit(&self, edit: UnsavedEdit) {
        self.queue(DELAY, |unsaved| unsaved.edit = Some(edit));
    }

    pub fn save_settings(&self, change: &Settings) {
        self.queue(DELAY, |unsaved| unsaved.settings.merge(change));
    }

    pub fn save_run(&self, run: Run) {
        self.queue(Duration::ZERO, |unsaved| unsaved.runs.push(run));
    }

    pub fn save_numbers(&self, change: NumbersChange) {
        self.queue(DELAY, |unsaved| unsaved.numbers = Some(change));
    }

    /// Each change comes with its language.
    pub(super) fn save_changes(&self, changes: Vec<(String, Change)>) {
        if changes.is_empty() {
            return;
        }
        // The user is told that a word was added or hidden, so that does not wait.
        let is_urgent = changes.iter().any(|(_, change)| change.touches_words());
        self.queue(if is_urgent { Duration::ZERO } else { DELAY }, |unsaved| {
            for (language, change) in changes {
                if change.touches_words() {
                    unsaved.words.entry(language.clone()).or_default().push(change.clone());
                }
                unsaved.counts.entry(language).or_default().push(change);
            }
        });
    }

    /// Writes all that is queued, on the calling thread. Returns what could not be saved, and
    /// leaves each new failure as a notice too.
    pub fn flush(&self) -> Vec<String> {
        let mut writer = locked(&self.writer);
        let queued = std::mem::take(&mut *locked(&self.queue));
        writer.unsaved.append(queued);
        let failures = writer.write(&self.store);
        for failure in failures.iter().filter(|failure| !writer.failures.contains(failure)) {
            self.store.notify(failure);
        }
        writer.failures.clone_from(&failures);
        failures
    }

    /// Whether the settings on disk hold all the changes that were given to this saver.
    pub(super) fn has_saved_settings(&self) -> bool {
        let has_none = |unsaved: &Unsaved| unsaved.settings == Settings::default();
        let writer = self.writer.try_lock();
        writer.is_ok_and(|writer| has_none(&writer.unsaved) && has_none(&locked(&self.queue)))
    }

    fn queue(&self, delay: Duration, add: impl FnOnce(&mut Unsaved)) {
        if self.store.is_read_only {
            return;
        }
        let (mut queue, due) = (locked(&self.queue), Instant::now() + delay);
        add(&mut queue);
        if queue.due.is_none_or(|earlier| due < earlier) {
            queue.due = Some(due);
            self.has_work.notify_one();
        }
    }
}

impl Unsaved {
    fn append(&mut self, later: Unsaved) {
        self.draft = later.draft.or(self.draft.take());
        self.edit = later.edit.or(self.edit.take());
        self.settings.merge(&later.settings);
        self.runs.extend(later.runs);
        self.numbers = later.numbers.or(self.numbers.take());
        for (all, later) in [(&mut self.words, later.words), (&mut self.counts, later.counts)] {
            for (language, changes) in later {
                all.entry(language).or_default().extend(changes);
            }
        }
    }
}

impl Writer {
    /// The most precious goes first, in case the disk is nearly full.
    fn write(&mut self, store: &Store) -> Vec<String> {
        let mut failures = Vec::new();
        let mut is_saved = |what: &str, result: anyhow::Result<()>| {
            result.map_err(|error| failures.push(format!("cannot save {what}: {error}"))).is_ok()
        };
        let Unsaved { draft, edit, settings, numbers, words, counts, runs, .. } = &mut self.unsaved;
        draft.take_if(|draft| is_saved("the draft", store.save_draft(&mut self.draft_file, draft)));
        edit.take_if(|edit| {
            is_saved("the unsaved typing", store.save_edit(&mut self.edit_file, edit))
        });
        words.retain(|language, changes| {
            !is_saved("your words", store.change_words(language, changes).map(drop))
        });
        if *settings != Settings::default() && is_saved("settings", store.change_settings(settings))
        {
            *settings = Settings::default();
        }
        if !runs.is_empty() && is_saved("your practice", store.add_runs(runs)) {
            runs.clear();
        }
        numbers.take_if(|change| is_saved("the list of numbers", store.change_numbers(change)));
        counts.retain(|language, changes| {
            !is_saved("what was learned", store.change_counts(language, changes))
        });
        failures
    }
}
