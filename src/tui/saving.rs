//! Keeps the phone and its saved data in step. The writing happens on another thread.

use std::collections::HashMap;
use std::io::{self, Write};
use std::thread;

use super::app::App;
use crate::keypad::Language;
use crate::store::{Memory, Saver, Settings, Store};

pub(super) struct Saving {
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
    pub(super) fn recent(&self) -> &[String] {
        &self.settings.recent
    }

    pub(super) fn add_recent(&mut self, file: String) {
        self.change_settings(&Settings { recent: vec![file], ..Settings::default() });
    }

    /// Returns once all that is queued is on disk, and no lock that others wait for is held.
    pub(super) fn flush(&self) {
        self.saver.iter().for_each(|saver| drop(saver.flush()));
    }

    pub(super) fn clear_draft(&self) {
        self.saver.iter().for_each(|saver| saver.save_draft(String::new()));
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

impl App {
    /// The little that the first frame needs.
    pub(super) fn restore_draft(&mut self) {
        let settings = self.settings();
        self.saving.settings.merge(&settings);
        let Some(saver) = &self.saving.saver else { return };
        self.phone.insert(&saver.take_draft());
        self.saving.draft = self.phone.text();
        if !self.saving.draft.is_empty() && self.notice.is_none() {
            self.tell("Your draft is back. ^U clears it, ^D finishes it, ^G is help");
        }
    }

    /// Reads the rest, which can wait until the first frame is out, and starts saving.
    pub(super) fn start_saving(&mut self) {
        self.swap_memory();
        let Some(saver) = self.saving.saver.clone() else { return };
        let jobs = self.jobs.clone();
        let work = move || saver.work(|| jobs.post(App::show_store_notices));
        if let Err(error) = thread::Builder::new().name("saver".into()).spawn(work) {
            self.warn(format!("Nothing is saved until the phone closes: {error}"));
        }
    }

    /// Queues whatever has changed.
    pub(super) fn save(&mut self) {
        self.save_changes();
        let Some(saver) = &self.saving.saver else { return };
        let draft = self.phone.text();
        if draft != self.saving.draft {
            self.saving.draft.clone_from(&draft);
            saver.save_draft(draft);
        }
        let change = self.settings().unlike(&self.saving.settings);
        if change != Settings::default() {
            self.saving.change_settings(&change);
        }
    }

    /// Gives the phone the memory of its language, if it holds another's.
    pub(super) fn swap_memory(&mut self) {
        let language = self.phone.dictionary().layout().name().to_owned();
        if self.saving.language.as_ref() == Some(&language) {
            return;
        }
        self.save_changes();
        let saved = || Some(self.saving.saver.as_ref()?.store().memory(&language));
        let memory = self.saving.shelf.remove(&language).or_else(saved).unwrap_or_default();
        let words = self.phone.personal_words().clone();
        let learned = self.phone.swap_learned(memory.learned);
        self.phone.set_personal_words(memory.words);
        if let Some(earlier) = self.saving.language.replace(language) {
            self.saving.shelf.insert(earlier, Memory { words, learned });
        }
        self.show_store_notices();
    }

    fn save_changes(&mut self) {
        let changes = self.phone.take_changes();
        if let (Some(saver), Some(language)) = (&self.saving.saver, &self.saving.language) {
            saver.save_changes(language, changes);
        }
    }

    fn settings(&self) -> Settings {
        // Another layout needs its files, which the next start would not have.
        let language = Language::from_code(self.phone.dictionary().layout().name());
        Settings {
            mode: Some(self.phone.mode().name().into()),
            language: language.map(|language| language.code().into()),
            region: Some(self.numbers.region().map_or("", |region| region.code()).into()),
            keypad: Some(self.phone_panel.orientation.name().into()),
            recent: Vec::new(),
        }
    }

    fn show_store_notices(&mut self) {
        let Some(saver) = &self.saving.saver else { return };
        let notices = saver.store().take_notices();
        if !notices.is_empty() {
            let shown = self.notice.take().map(|notice| notice.text);
            self.warn(shown.into_iter().chain(notices).collect::<Vec<_>>().join("\n"));
        }
    }
}
