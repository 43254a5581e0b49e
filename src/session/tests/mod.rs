//! The session, driven as its hosts drive it.

mod editing;
mod faithful;
mod hosts;
mod menu;
mod planner;
mod revising;
mod words;

use std::time::Duration;

use super::{Command, Host, KeyOrigin, Options, ProgramKey, Reply, Scheme, Session};
use crate::dictionary::Dictionary;
use crate::keypad::Language;
use crate::phone::{Change, Mode, Motion, Phone, Press};

/// A session with the text that its host would hold.
#[derive(Clone)]
struct Typist {
    session: Session,
    /// Where the host owns the text.
    field: String,
    now: Duration,
    changes: Vec<Change>,
    commands: Vec<Command>,
}

impl Typist {
    fn new(host: Host, mode: Mode) -> Typist {
        Typist::english(Options { host, mode, is_learning: true, ..Options::default() })
    }

    fn english(options: Options) -> Typist {
        Typist::of(Session::new(Dictionary::builtin(Language::English), options))
    }

    fn of(session: Session) -> Typist {
        let (field, now, changes, commands) = Default::default();
        Typist { session, field, now, changes, commands }
    }

    /// In T9, with a few words.
    fn small() -> Typist {
        Typist::small_on(Host::Screen, Scheme::Standard)
    }

    fn small_on(host: Host, scheme: Scheme) -> Typist {
        #[rustfmt::skip]
        let words = [
            ("see", 90), ("below", 20), ("quoted", 20), ("anna", 20), ("example", 20), ("com", 20),
            ("cafe", 20), ("bring", 20), ("a", 90), ("boat", 30), ("coat", 20), ("today", 20),
            ("water", 20), ("Canister", 20), ("second", 20),
        ];
        let options = Options { host, scheme, is_learning: true, ..Options::default() };
        Typist::of(Session::new(Dictionary::from_words(Language::English.layout(), words), options))
    }

    fn with(dictionary: Dictionary, mode: Mode) -> Typist {
        let options = Options { mode, is_learning: true, ..Options::default() };
        Typist::of(Session::new(dictionary, options))
    }

    fn phone(&self) -> &Phone {
        self.session.phone()
    }

    fn edits<T>(&mut self, action: impl FnOnce(&mut Phone) -> T) -> &mut Typist {
        self.does(|session| action(session.phone_mut()))
    }

    fn moves(&mut self, motion: Motion) -> &mut Typist {
        self.edits(|phone| phone.move_cursor(motion))
    }

    fn any_key(&mut self, random: &mut fastrand::Rng, keys: &[u8]) -> &mut Typist {
        self.keys(&char::from(*random.choice(keys).unwrap()).to_string())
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
            Reply::Command(command) => {
                if command == Command::Send(ProgramKey::Backspace) {
                    self.field.pop();
                }
                self.commands.push(command);
            }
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

    /// Compares the text, with `|` at the cursor unless that is at the end.
    #[track_caller]
    fn has(&mut self, expected: &str) -> &mut Typist {
        let (mut text, after) = (self.text(), self.phone().around_cursor().1);
        if !after.is_empty() {
            text.insert(text.len() - after.len(), '|');
        }
        assert_eq!(text, expected);
        self
    }

    /// The uses that were counted and not taken back, as `context > word`, sorted.
    fn learned(&self) -> Vec<String> {
        let mut uses = Vec::new();
        for change in &self.changes {
            let (Change::Use(context, word) | Change::Unuse(context, word)) = change else {
                continue;
            };
            let name = format!("{} > {word}", context.words.join(" "));
            match change {
                Change::Use(..) => uses.push(name),
                _ => drop(uses.remove(uses.iter().position(|used| *used == name).unwrap())),
            }
        }
        uses.sort();
        uses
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
