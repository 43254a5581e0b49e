//! The session, driven as its hosts drive it.

mod faithful;
mod hosts;
mod words;

use std::time::Duration;

use super::{Command, Host, KeyOrigin, Options, ProgramKey, Reply, Session};
use crate::dictionary::Dictionary;
use crate::keypad::Language;
use crate::phone::{Change, Mode, Press};

/// A session with the text that its host would hold.
#[derive(Clone)]
struct Typist {
    session: Session,
    /// Where the host owns the text.
    field: String,
    now: Duration,
    changes: Vec<Change>,
}

impl Typist {
    fn new(host: Host, mode: Mode) -> Typist {
        let options = Options { host, mode, is_learning: true, ..Options::default() };
        Typist::of(Session::new(Dictionary::builtin(Language::English), options))
    }

    fn of(session: Session) -> Typist {
        Typist { session, field: String::new(), now: Duration::ZERO, changes: Vec::new() }
    }

    fn smart() -> Typist {
        Typist::new(Host::Screen, Mode::Smart)
    }

    /// Presses of the keypad. `~` waits out the pause, and spaces only make the presses readable.
    fn keys(&mut self, keys: &str) -> &mut Typist {
        for c in keys.chars() {
            if c == '~' {
                self.now += Duration::from_secs(2);
                self.session.set_time(self.now);
            }
            let reply = Press::from_char(c).map(|press| self.session.press(press, self.now));
            self.follow(reply.unwrap_or(Reply::Ignored), c);
        }
        self
    }

    /// Characters from a terminal that cannot tell the keypad from the other keys.
    fn types(&mut self, text: &str) -> &mut Typist {
        for c in text.chars() {
            let reply = self.session.key(c, KeyOrigin::Unknown, self.now);
            self.follow(reply, c);
        }
        self
    }

    fn does<T>(&mut self, action: impl FnOnce(&mut Session) -> T) -> &mut Typist {
        action(&mut self.session);
        self.follow(Reply::Done, ' ');
        self
    }

    fn follow(&mut self, reply: Reply, c: char) {
        let commit = self.session.take_commit();
        let kept = self.field.strip_suffix(&commit.delete).expect("it deletes only what is there");
        self.field = [kept, &commit.insert].concat();
        match reply {
            Reply::PassThrough => self.field.push(c),
            Reply::Command(Command::Send(ProgramKey::Backspace)) => _ = self.field.pop(),
            _ => {}
        }
        self.changes.extend(self.session.take_changes().into_iter().map(|(_, change)| change));
    }

    /// The text as the user sees it.
    fn text(&self) -> String {
        match self.session.host().owns_text() {
            true => [self.field.clone(), self.session.view().pending].concat(),
            false => self.session.phone().text(),
        }
    }

    #[track_caller]
    fn has(&mut self, expected: &str) -> &mut Typist {
        assert_eq!(self.text(), expected);
        self
    }

    fn own_words(&self) -> Vec<&str> {
        self.session.phone().personal_words().own.iter().map(String::as_str).collect()
    }

    /// All that would be saved once the typing ends, in lower case.
    fn saved(&mut self) -> String {
        self.does(Session::commit).does(Session::finish);
        format!("{:?}", self.changes).to_lowercase()
    }
}
