//! Keeps the phone and its saved data in step. The writing happens on another thread.

use std::collections::HashMap;
use std::io::{self, Write};
use std::thread;

use crate::phone::Phone;
use crate::store::{Memory, Saver, Settings, Store};
use crate::tui::effect::{Effect, Effects, warn};
use crate::tui::event::Jobs;

pub(in crate::tui) struct Saving {
    saver: Option<Saver>,
    /// What the saver was last given. Only differences from these are saved, so an option holds
    /// for one run, and an idle phone writes nothing.
    draft: String,
    settings: Settings,
    /// Whose memory the phone holds, once it holds one.
    language: Option<String>,
    /// The memory of the languages that were in use earlier.
    shelf: HashMap<String, Memory>,
}

impl Saving {
    pub(super) fn new(store: Option<Store>, recent: Vec<String>) -> Saving {
        Saving {
            saver: store.map(Saver::new),
            draft: String::new(),
            settings: Settings { recent, ..Settings::default() },
            language: None,
            shelf: HashMap::new(),
        }
    }

    /// The files that were opened, newest first.
    pub(in crate::tui) fn recent(&self) -> &[String] {
        &self.settings.recent
    }

    pub(super) fn add_recent(&mut self, file: String) {
        self.change_settings(&Settings { recent: vec![file], ..Settings::default() });
    }

    /// Returns once all that is queued is on disk, and no lock that others wait for is held.
    pub(in crate::tui) fn flush(&self) {
        self.saver.iter().for_each(|saver| drop(saver.flush()));
    }

    pub(in crate::tui) fn clear_draft(&self) {
        self.saver.iter().for_each(|saver| saver.save_draft(String::new()));
    }

    /// Gives the phone its draft, and says whether there was one.
    pub(super) fn restore(&mut self, phone: &mut Phone, settings: &Settings) -> bool {
        self.settings.merge(settings);
        let Some(saver) = &self.saver else { return false };
        phone.insert(&saver.take_draft());
        self.draft = phone.text();
        !self.draft.is_empty()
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
    pub(super) fn save(&mut self, phone: &mut Phone, settings: Settings) {
        self.save_changes(phone);
        let Some(saver) = &self.saver else { return };
        let draft = phone.text();
        if draft != self.draft {
            self.draft.clone_from(&draft);
            saver.save_draft(draft);
        }
        let change = settings.unlike(&self.settings);
        if change != Settings::default() {
            self.change_settings(&change);
        }
    }

    /// Gives the phone the memory of its language, if it holds another's.
    pub(super) fn swap_memory(&mut self, phone: &mut Phone) {
        let language = phone.dictionary().layout().name().to_owned();
        if self.language.as_ref() == Some(&language) {
            return;
        }
        self.save_changes(phone);
        let saved = || Some(self.saver.as_ref()?.store().memory(&language));
        let memory = self.shelf.remove(&language).or_else(saved).unwrap_or_default();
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
