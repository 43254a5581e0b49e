//! Saves on a thread of its own, which sleeps while nothing changes.

use std::collections::BTreeMap;
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::draft::DraftFile;
use super::unsaved::EditFile;
use super::{NumbersChange, Settings, Store, StoreError, UnsavedEdit, locked};
use crate::phone::{Change, Draft};
use crate::practice::Run;

/// Presses within this time of the first are saved together.
const DELAY: Duration = Duration::from_millis(500);

/// Takes changes without waiting for the disk. Clones share one queue, and any may flush it.
#[derive(Clone)]
pub(crate) struct Saver(Arc<Shared>);

struct Shared {
    store: Store,
    queue: Mutex<Queue>,
    has_work: Condvar,
    /// Held while writing, so that saves keep their order.
    writer: Mutex<Writer>,
}

#[derive(Default)]
struct Queue {
    unsaved: Unsaved,
    due: Option<Instant>,
}

#[derive(Default)]
struct Unsaved {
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
    draft: DraftFile,
    edit: EditFile,
    /// What failed waits here for the next save.
    unsaved: Unsaved,
    /// The failures of the last save. The user hears of each once, not at every press.
    failures: Vec<String>,
}

impl Saver {
    /// A saver that writes when it is flushed.
    pub fn new(store: Store) -> Saver {
        let (queue, has_work, writer) = Default::default();
        Saver(Arc::new(Shared { store, queue, has_work, writer }))
    }

    /// Saves changes as they fall due, for ever. `on_notice` runs when the store has notices.
    pub fn work(&self, on_notice: impl Fn()) -> ! {
        loop {
            self.wait_until_due();
            self.flush();
            if !locked(&self.0.store.notices).is_empty() {
                on_notice();
            }
        }
    }

    pub fn store(&self) -> &Store {
        &self.0.store
    }

    /// The newest draft that no other phone holds. It is this phone's from now on.
    pub fn take_draft(&self) -> Draft {
        if self.0.store.is_read_only {
            return Draft::default();
        }
        locked(&self.0.writer).draft.take_newest(&self.0.store)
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

    pub fn save_changes(&self, language: &str, changes: Vec<Change>) {
        if changes.is_empty() {
            return;
        }
        let of_words: Vec<_> = changes.iter().filter(|c| c.touches_words()).cloned().collect();
        // The user is told that a word was added or hidden, so that does not wait.
        self.queue(if of_words.is_empty() { DELAY } else { Duration::ZERO }, |unsaved| {
            unsaved.words.entry(language.to_owned()).or_default().extend(of_words);
            unsaved.counts.entry(language.to_owned()).or_default().extend(changes);
        });
    }

    /// Writes all that is queued, on the calling thread. Returns what could not be saved, and
    /// leaves each new failure as a notice too.
    pub fn flush(&self) -> Vec<String> {
        let mut writer = locked(&self.0.writer);
        let queued = std::mem::take(&mut *locked(&self.0.queue));
        writer.unsaved.append(queued.unsaved);
        let failures = writer.write(&self.0.store);
        for failure in failures.iter().filter(|failure| !writer.failures.contains(failure)) {
            self.0.store.notify(failure);
        }
        writer.failures.clone_from(&failures);
        failures
    }

    /// Whether the settings on disk hold all the changes that were given to this saver.
    pub fn has_saved_settings(&self) -> bool {
        let has_none = |unsaved: &Unsaved| unsaved.settings == Settings::default();
        let writer = self.0.writer.try_lock();
        writer.is_ok_and(|writer| {
            has_none(&writer.unsaved) && has_none(&locked(&self.0.queue).unsaved)
        })
    }

    fn queue(&self, delay: Duration, add: impl FnOnce(&mut Unsaved)) {
        if self.0.store.is_read_only {
            return;
        }
        let mut queue = locked(&self.0.queue);
        add(&mut queue.unsaved);
        let due = Instant::now() + delay;
        if queue.due.is_none_or(|earlier| due < earlier) {
            queue.due = Some(due);
            self.0.has_work.notify_one();
        }
    }

    fn wait_until_due(&self) {
        let mut queue = locked(&self.0.queue);
        loop {
            queue = match queue.due.map(|due| due.checked_duration_since(Instant::now())) {
                None => self.0.has_work.wait(queue).unwrap_or_else(PoisonError::into_inner),
                Some(None) => return,
                Some(Some(left)) => {
                    let waited = self.0.has_work.wait_timeout(queue, left);
                    waited.unwrap_or_else(PoisonError::into_inner).0
                }
            };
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
        let mut is_saved = |what: &str, result: Result<(), StoreError>| {
            result.map_err(|error| failures.push(format!("cannot save {what}: {error}"))).is_ok()
        };
        let Unsaved { draft, edit, settings, numbers, words, counts, runs } = &mut self.unsaved;
        draft.take_if(|draft| is_saved("the draft", self.draft.save(store, draft)));
        edit.take_if(|edit| is_saved("the unsaved typing", self.edit.save(store, edit)));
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
