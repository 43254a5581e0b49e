//! Keeps the phone and its saved data in step. The writing happens on another thread.

use std::collections::HashMap;
use std::io::{self, Write};
use std::thread;
use std::time::Duration;

use crate::phone::{Phone, State};
use crate::practice::{Records, Run};
use crate::store::{Memory, Saver, Settings, Store, UnsavedEdit, WordsWatch};
use crate::tui::kit::effect::{Effect, Effects, warn};
use crate::tui::kit::event::Jobs;
use crate::tui::numbers::NumbersPanel;

/// A longer text is not copied for the saver at each key, but this long after the first.
const SHORT_TEXT: usize = 16 << 10;
const LONG_TEXT_DELAY: Duration = Duration::from_millis(500);

pub(in crate::tui) struct Saving {
    saver: Option<Saver>,
    /// What the saver was last given. Only differences from these are saved, so an option holds
    /// for one run, and an idle phone writes nothing.
    settings: Settings,
    /// The version of the text and its pending word, as last seen.
    text: (u64, String),
    /// When the text is to be given to the saver, if it has changed.
    text_due: Option<Duration>,
    has_draft: bool,
    watches: HashMap<String, WordsWatch>,
    /// Whose memory the phone holds, once it holds one.
    language: Option<String>,
    /// The memory of the languages that were in use earlier.
    shelf: HashMap<String, Memory>,
    /// The languages whose dictionaries have been decided in this run.
    decided: Vec<String>,
    /// The results of practice, once they have been read, with those of this run.
    records: Option<Records>,
}

impl Saving {
    pub(super) fn new(store: Option<Store>, recent: Vec<String>) -> Saving {
        Saving {
            saver: store.map(Saver::new),
            text: (0, String::new()),
            text_due: None,
            has_draft: false,
            watches: HashMap::new(),
            settings: Settings { recent, ..Settings::default() },
            language: None,
            shelf: HashMap::new(),
            decided: Vec::new(),
            records: None,
        }
    }

    /// The files that were opened, newest first.
    pub(in crate::tui) fn recent(&self) -> &[String] {
        &self.settings.recent
    }

    pub(super) fn add_recent(&mut self, file: String) {
        self.change_settings(&Settings { recent: vec![file], ..Settings::default() });
    }

    /// Returns once all that is queued is on disk, and no lock that others wait for is held. Says
    /// whether all of it was saved.
    pub(in crate::tui) fn flush(&self) -> bool {
        self.saver.iter().all(|saver| saver.flush().is_empty())
    }

    /// Without this call, drafts are left alone.
    pub(super) fn take_draft(&mut self) -> String {
        self.has_draft = self.saver.as_ref().is_some_and(|saver| !saver.store().is_read_only());
        self.saver.as_ref().map(Saver::take_draft).unwrap_or_default()
    }

    pub(super) fn keeps_draft(&self) -> bool {
        self.has_draft
    }

    pub(super) fn keep_draft(&self, text: String) {
        if let Some(saver) = self.saver.as_ref().filter(|_| self.has_draft) {
            saver.save_draft(text);
        }
    }

    pub(super) fn records(&mut self) -> &mut Records {
        let saved = || self.saver.as_ref().map(|saver| saver.store().practice_records());
        self.records.get_or_insert_with(|| saved().unwrap_or_default())
    }

    pub(super) fn add_run(&mut self, run: Run) {
        self.records().add(&run);
        self.saver.iter().for_each(|saver| saver.save_run(run.clone()));
    }

    pub(super) fn remember(&mut self, language: String, files: Vec<String>) {
        self.change_settings(&Settings {
            dictionaries: [(language, files)].into(),
            ..Settings::default()
        });
    }

    /// The dictionaries that an earlier run left for a language, when it first comes into use.
    pub(super) fn take_remembered(&mut self, language: &str) -> Option<Vec<String>> {
        if self.decided.iter().any(|decided| decided == language) {
            return None;
        }
        self.decided.push(language.to_owned());
        self.saver
            .as_ref()?
            .store()
            .settings()
            .dictionaries
            .remove(language)
            .filter(|files| !files.is_empty())
    }

    pub(in crate::tui) fn clear_draft(&self) {
        self.keep_draft(String::new());
    }

    pub(super) fn unsaved_edit(&self, file: &str) -> Option<UnsavedEdit> {
        self.saver.as_ref()?.store().unsaved_edit(file)
    }

    pub(super) fn keep_unsaved(&self, edit: UnsavedEdit) {
        if let Some(saver) = &self.saver {
            saver.save_unsaved_edit(edit);
        }
    }

    /// Notes how the phone starts, which needs no saving.
    pub(super) fn begin_with(&mut self, phone: &Phone, settings: &Settings) {
        self.settings.merge(settings);
        self.text = (phone.version(), phone.pending_text());
    }

    pub(super) fn text_due(&self) -> Option<Duration> {
        self.text_due
    }

    /// Says once whether the text is to be kept now.
    pub(super) fn take_text_due(&mut self, now: Duration) -> bool {
        self.text_due.take_if(|due| *due <= now).is_some()
    }

    /// New words would change the candidates, so they wait for the next word.
    pub(super) fn watch_words(&mut self, phone: &mut Phone) {
        if let (Some(saver), Some(language)) = (&self.saver, &self.language)
            && let Some(watch) = self.watches.get_mut(language)
            && phone.state() == State::Idle
            && let Some(words) = watch.merged(saver.store(), language, phone.personal_words())
        {
            phone.set_personal_words(words);
        }
    }

    /// Starts the thread that writes.
    pub(super) fn start(&self, jobs: Jobs) -> Effects {
        let Some(saver) = self.saver.clone() else { return Effects::new() };
        let work = move || saver.work(|| jobs.post(vec![Effect::ShowStoreNotices]));
        match thread::Builder::new().name("saver".into()).spawn(work) {
            Ok(_) => Effects::new(),
            Err(error) => warn(format!("Nothing is saved until the phone closes: {error}")),
        }
    }

    /// Queues whatever has changed.
    pub(super) fn save(&mut self, phone: &mut Phone, settings: Settings, now: Duration) {
        self.save_changes(phone);
        let text = (phone.version(), phone.pending_text());
        if self.saver.is_some() && text != self.text {
            let (before, after) = phone.around_cursor();
            let is_long = before.len() + after.len() > SHORT_TEXT;
            self.text_due.get_or_insert(if is_long { now + LONG_TEXT_DELAY } else { now });
            self.text = text;
        }
        let change = settings.unlike(&self.settings);
        if change != Settings::default() {
            self.change_settings(&change);
        }
    }

    /// Starts to bring back the numbers panel's list.
    pub(super) fn restore_numbers(&self, panel: &NumbersPanel) -> Effects {
        self.saver.as_ref().map(|saver| panel.restore(saver.store())).unwrap_or_default()
    }

    pub(super) fn save_numbers(&self, panel: &mut NumbersPanel) {
        if let Some(saver) = &self.saver
            && let Some(change) = panel.take_change()
        {
            saver.save_numbers(change);
        }
    }

    /// Gives the phone the memory of its language, if it holds another's.
    pub(super) fn swap_memory(&mut self, phone: &mut Phone) {
        let language = phone.dictionary().layout().name().to_owned();
        if self.language.as_ref() == Some(&language) {
            return;
        }
        if self.language.is_none() {
            // The first language came with its dictionaries.
            self.decided.push(language.clone());
        }
        self.save_changes(phone);
        let saved = || Some(self.saver.as_ref()?.store().memory(&language));
        let memory = self.shelf.remove(&language).or_else(saved).unwrap_or_default();
        self.watches
            .entry(language.clone())
            .or_insert_with(|| WordsWatch::new(memory.words.clone()));
        let words = phone.personal_words().clone();
        let learned = phone.swap_learned(memory.learned);
        phone.set_personal_words(memory.words);
        if let Some(earlier) = self.language.replace(language) {
            self.shelf.insert(earlier, Memory { words, learned });
        }
    }

    pub(super) fn take_notices(&self) -> Vec<String> {
        self.saver.as_ref().map(|saver| saver.store().take_notices()).unwrap_or_default()
    }

    fn save_changes(&mut self, phone: &mut Phone) {
        let changes = phone.take_changes();
        if let (Some(saver), Some(language)) = (&self.saver, &self.language) {
            saver.save_changes(language, changes);
        }
    }

    fn change_settings(&mut self, change: &Settings) {
        self.settings.merge(change);
        self.saver.iter().for_each(|saver| saver.save_settings(change));
    }
}

/// However the phone ends, a panic included, the rest is saved and a failure is told.
impl Drop for Saving {
    fn drop(&mut self) {
        let Some(saver) = &self.saver else { return };
        let failures = saver.flush();
        let notices = saver.store().take_notices();
        for message in notices.iter().filter(|notice| !failures.contains(notice)).chain(&failures) {
            let _ = writeln!(io::stderr(), "ninekey: {message}");
        }
    }
}
