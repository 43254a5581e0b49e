//! Keeps a session and its saved data in step, in both directions.

use std::collections::HashMap;
use std::io::{self, Write};
use std::thread;

use super::watch::{FileWatch, WordsWatch};
use super::{Saver, Settings, Store};
use crate::keypad::Orientation;
use crate::phone::Mode;
use crate::session::{Host, LanguageRequest, Session};

/// What is saved of the typing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Learning {
    /// Nothing, and learned counts are not used either.
    Off,
    /// Only the words that the user asks to keep.
    #[cfg(unix)]
    OnRequest,
    On,
}

/// Saves what a session changes, on a thread of its own, and gives it what other processes save.
pub(crate) struct Autosave {
    saver: Option<Saver>,
    /// What the thread calls when the store has notices. It is taken when the thread starts.
    on_notice: Option<Box<dyn Fn() + Send>>,
    /// The session's settings as last seen. Only differences from these are saved, so an option
    /// holds for one run, and an idle session writes nothing.
    settings: Settings,
    /// The settings on disk as last read, with this session's changes since.
    saved: Settings,
    settings_file: FileWatch,
    /// For each language whose memory the session has been given.
    words: HashMap<String, WordsWatch>,
}

impl Autosave {
    /// Without a store nothing is read or saved.
    pub fn new(store: Option<Store>, session: &Session) -> Autosave {
        let shared = store.as_ref().filter(|_| shares_settings(session));
        Autosave {
            saved: shared.map(Store::settings).unwrap_or_default(),
            saver: store.map(Saver::new),
            on_notice: Some(Box::new(|| ())),
            settings: settings_of(session),
            settings_file: FileWatch::default(),
            words: HashMap::new(),
        }
    }

    /// Has the saving thread call this when there are notices. Set it before the first `sync`.
    pub fn on_notice(&mut self, callback: impl Fn() + Send + 'static) {
        if let Some(on_notice) = &mut self.on_notice {
            *on_notice = Box::new(callback);
        }
    }

    /// Call it on waking and after each event. It never waits for a write.
    pub fn sync(&mut self, session: &mut Session) {
        let Some(saver) = self.saver.clone() else { return drop(session.take_changes()) };
        if let Some(on_notice) = self.on_notice.take().filter(|_| !saver.store().is_read_only()) {
            let worker = saver.clone();
            // Without the thread, all is saved at the end.
            let _ =
                thread::Builder::new().name("saver".into()).spawn(move || worker.work(on_notice));
        }
        if shares_settings(session) {
            self.sync_settings(&saver, session);
        }
        self.load_words(saver.store(), session);
        for changes in session.take_changes().chunk_by(|a, b| a.0 == b.0) {
            let of_language = changes.iter().map(|(_, change)| change.clone()).collect();
            saver.save_changes(&changes[0].0, of_language);
        }
    }

    /// Returns once all that is queued is on disk, and says whether all of it was saved.
    pub fn flush(&self) -> bool {
        self.saver.iter().all(|saver| saver.flush().is_empty())
    }

    /// What the user should hear of since the last call.
    pub fn take_notices(&self) -> Vec<String> {
        self.store().map(Store::take_notices).unwrap_or_default()
    }

    pub fn store(&self) -> Option<&Store> {
        self.saver.as_ref().map(Saver::store)
    }

    /// The queue, for what a host saves beside the typing.
    pub fn saver(&self) -> Option<&Saver> {
        self.saver.as_ref()
    }

    fn load_words(&mut self, store: &Store, session: &mut Session) {
        let language = session.language();
        // New words would change the candidates, so they wait for the next word. A list of
        // presses gives the same text whatever else runs.
        let takes_news = session.is_idle() && session.host() != Host::Script;
        match self.words.get_mut(language) {
            None => {
                let memory = store.memory(language);
                self.words.insert(language.to_owned(), WordsWatch::new(memory.words.clone()));
                session.set_memory(memory);
            }
            Some(watch) if takes_news => {
                if let Some(words) = watch.merged(store, language, session.phone().personal_words())
                {
                    session.phone_mut().set_personal_words(words);
                }
            }
            Some(_) => {}
        }
    }

    fn sync_settings(&mut self, saver: &Saver, session: &mut Session) {
        let change = settings_of(session).unlike(&self.settings);
        if change != Settings::default() {
            self.settings.merge(&change);
            self.saved.merge(&change);
            saver.save_settings(&change);
        } else if session.is_idle()
            && saver.has_saved_settings()
            && self.settings_file.has_changed(&saver.store().settings_path())
        {
            let saved = saver.store().settings();
            adopt(session, &saved.clone().unlike(&self.saved));
            (self.saved, self.settings) = (saved, settings_of(session));
        }
    }
}

/// However the program ends, a panic included, the rest is saved and a failure is told.
impl Drop for Autosave {
    fn drop(&mut self) {
        let failures = self.saver.as_ref().map(Saver::flush).unwrap_or_default();
        let notices = self.take_notices();
        for message in notices.iter().filter(|notice| !failures.contains(notice)).chain(&failures) {
            let _ = writeln!(io::stderr(), "ninekey: {message}");
        }
    }
}

/// A mode that is chosen in front of a program is for that program.
fn shares_settings(session: &Session) -> bool {
    !matches!(session.host(), Host::Program | Host::Script)
}

fn settings_of(session: &Session) -> Settings {
    Settings {
        mode: Some(session.phone().mode().name().into()),
        language: session.languages().current_setting(),
        languages: session.languages().chosen_setting(),
        keypad: Some(session.orientation().name().into()),
        revise: Some(session.is_revising()),
        ..Settings::default()
    }
}

/// Follows what another process has changed. Two screens may well write in two modes or
/// languages, so only the desktop, which runs all day, follows those.
fn adopt(session: &mut Session, change: &Settings) {
    if let Some(orientation) = change.keypad.as_deref().and_then(Orientation::from_name) {
        session.set_orientation(orientation);
    }
    if let Some(is_revising) = change.revise {
        session.set_revising(is_revising);
    }
    if change.languages.is_some() {
        session.set_chosen_languages(change.chosen_languages());
    }
    if session.host() == Host::Desktop {
        if let Some(mode) = change.mode.as_deref().and_then(Mode::from_name) {
            session.phone_mut().set_mode(mode);
        }
        if let Some(code) = &change.language {
            // A pack that cannot be opened leaves the language as it is.
            let _ = session.request_language(&LanguageRequest::Use(code.clone()));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::dictionary::Dictionary;
    use crate::keypad::Language;
    use crate::session::{KeyOrigin, Options};

    #[test]
    fn running_sessions_share_their_words_and_settings() {
        let home = tempfile::tempdir().unwrap();
        let [mut phone, mut other, mut desktop] =
            [Host::Screen, Host::Screen, Host::Desktop].map(|host| {
                let options = Options { host, is_learning: true, ..Options::default() };
                let mut session = Session::new(Dictionary::builtin(Language::English), options);
                let mut autosave = Autosave::new(Some(Store::at(home.path().into())), &session);
                autosave.sync(&mut session);
                (session, autosave)
            });
        // It spells `zob`, switches to Smart, and flips the keypad.
        for key in "0/9999666221//0994".chars() {
            phone.0.key(key, KeyOrigin::Keypad, Duration::ZERO);
        }
        phone.1.sync(&mut phone.0);
        assert!(phone.1.flush());
        for ((session, autosave), mode) in [(&mut other, Mode::T9), (&mut desktop, Mode::Smart)] {
            autosave.sync(session);
            assert!(session.phone().dictionary().contains("zob"));
            assert_eq!((session.orientation(), session.mode()), (Orientation::Position, mode));
        }
    }
}
