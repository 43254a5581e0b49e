//! Keeps a session and its saved data in step, in both directions.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;
use std::sync::Arc;
use std::thread;
use std::time::SystemTime;

use super::{Saver, Settings, Store};
use crate::keypad::Orientation;
use crate::phone::{Mode, PersonalWords};
use crate::session::{Host, LanguageRequest, Session};
use crate::warning::warn;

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
    saver: Option<Arc<Saver>>,
    /// What the thread calls when the store has notices. It is taken when the thread starts.
    on_notice: Option<Box<dyn Fn() + Send>>,
    /// The session's settings as last seen. Only differences from these are saved, so an option
    /// holds for one run, and an idle session writes nothing.
    settings: Settings,
    /// The settings on disk as last read, with this session's changes since.
    saved: Settings,
    settings_file: FileWatch,
    /// For each language whose memory the session has been given, its words as last read.
    words: HashMap<String, (FileWatch, PersonalWords)>,
}

/// A file's time and size at the last look. Looking costs one `stat`, so it can be done before
/// each word, and nothing has to wake up in between.
#[derive(Default)]
struct FileWatch(Option<(SystemTime, u64)>);

impl FileWatch {
    fn has_changed(&mut self, path: &Path) -> bool {
        let found = path.metadata().ok();
        let stamp = found.and_then(|found| Some((found.modified().ok()?, found.len())));
        std::mem::replace(&mut self.0, stamp) != stamp
    }
}

impl Autosave {
    /// Without a store nothing is read or saved.
    pub fn new(store: Option<Store>, session: &Session) -> Autosave {
        let shared = store.as_ref().filter(|_| shares_settings(session));
        Autosave {
            saved: shared.map(Store::settings).unwrap_or_default(),
            saver: store.map(Saver::new).map(Arc::new),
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
        self.save(session);
        self.take_news(session);
    }

    /// Queues what the session has changed.
    pub fn save(&mut self, session: &mut Session) {
        let Some(saver) = self.saver.clone() else { return drop(session.take_changes()) };
        if let Some(on_notice) = self.on_notice.take().filter(|_| !saver.store.is_read_only) {
            let (worker, thread) = (saver.clone(), thread::Builder::new().name("saver".into()));
            // Without the thread, all is saved at the end.
            let _ = thread.spawn(move || worker.work(&on_notice));
        }
        if shares_settings(session) {
            let change = settings_of(session).unlike(&self.settings);
            if change != Settings::default() {
                self.settings.merge(&change);
                self.saved.merge(&change);
                saver.save_settings(&change);
            }
        }
        self.load_memory(&saver.store, session);
        saver.save_changes(session.take_changes());
    }

    /// Gives the session what other processes have saved. Call [`Autosave::save`] first if the
    /// session has changed.
    pub fn take_news(&mut self, session: &mut Session) {
        // New words would change the candidates, so they wait for the next word. A list of
        // presses gives the same text whatever else runs.
        let takes_news = session.is_idle() && session.host() != Host::Script;
        let Some(saver) = self.saver.clone().filter(|_| takes_news) else { return };
        let store = &saver.store;
        if shares_settings(session)
            && saver.has_saved_settings()
            && self.settings_file.has_changed(&store.settings_path())
        {
            let saved = store.settings();
            adopt(session, &saved.unlike(&self.saved));
            (self.saved, self.settings) = (saved, settings_of(session));
            self.load_memory(store, session);
        }
        if let Some((file, seen)) = self.words.get_mut(session.language())
            && file.has_changed(&store.path("words", session.language()))
            && let Ok(now) = store.words(session.language())
        {
            let mine = session.phone().personal_words();
            let own = merged(&mine.own, &seen.own, &now.own);
            let hidden = merged(&mine.hidden, &seen.hidden, &now.hidden);
            if (&own, &hidden) != (&mine.own, &mine.hidden) {
                session.phone_mut().set_personal_words(PersonalWords { own, hidden });
            }
            *seen = now;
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
        self.saver().map(|saver| &saver.store)
    }

    /// The queue, for what a host saves beside the typing.
    pub fn saver(&self) -> Option<&Saver> {
        self.saver.as_deref()
    }

    /// Gives the session its language's words and counts, unless it has had them.
    fn load_memory(&mut self, store: &Store, session: &mut Session) {
        let language = session.language();
        if !self.words.contains_key(language) {
            let mut file = FileWatch::default();
            file.has_changed(&store.path("words", language));
            let memory = store.memory(language);
            self.words.insert(language.to_owned(), (file, memory.words.clone()));
            session.set_memory(memory);
        }
    }
}

/// However the program ends, a panic included, the rest is saved and a failure is told.
impl Drop for Autosave {
    fn drop(&mut self) {
        let failures = self.saver().map(Saver::flush).unwrap_or_default();
        let notices = self.take_notices();
        notices.iter().filter(|notice| !failures.contains(notice)).chain(&failures).for_each(warn);
    }
}

/// `mine` with what has changed on disk from `was` to `now`. Words that are not saved yet stay.
fn merged(
    mine: &BTreeSet<String>,
    was: &BTreeSet<String>,
    now: &BTreeSet<String>,
) -> BTreeSet<String> {
    let kept = mine.iter().filter(|word| now.contains(*word) || !was.contains(*word));
    kept.chain(now.difference(was)).cloned().collect()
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
