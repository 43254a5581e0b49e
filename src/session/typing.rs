//! The session itself: presses and the time in; a view, commits and changes out.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use super::field::{Commit, Field};
use super::languages::{Languages, Words};
use super::menu::{KeypadMenu, MenuAction, Pressed};
use super::options::{Host, Options, Scheme};
use super::plain_text::{Signs, presses_in};
use super::reply::{Command, ProgramKey, Reply};
use crate::dictionary::{Catalog, Dictionary, WordSources, own_word};
use crate::keypad::{Orientation, last_entry};
use crate::phone::{Change, Memory, Mode, Motion, Phone, Press, Style};

/// Whether the keypad takes its keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeypadState {
    /// It does.
    On,
    /// A key of a full keyboard was typed. Only keys that surely are the keypad's still press it.
    Aside,
    /// The user has turned it off.
    Off,
    /// A password is asked for, so every key passes through.
    Password,
}

/// Which key a character came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyOrigin {
    /// The numeric keypad.
    Keypad,
    /// Any other key.
    Keyboard,
    /// The host cannot tell, as most terminals cannot.
    Unknown,
}

/// A keypad with its menu, languages and options. It reads no clock and starts no thread: each
/// press comes with the time, counted from any fixed moment.
///
/// With most [`Host`]s the session keeps the text:
///
/// ```
/// use std::time::Duration;
/// use ninekey::{Dictionary, KeyOrigin, Language, Options, Session};
///
/// let mut session = Session::new(Dictionary::builtin(Language::English), Options::default());
/// for key in "43556001".chars() {
///     session.key(key, KeyOrigin::Keypad, Duration::ZERO);
/// }
/// assert_eq!(session.view().page.unwrap().title, "Punctuation");
/// session.key('4', KeyOrigin::Keypad, Duration::ZERO);
/// assert_eq!(session.phone().text(), "hello!");
/// ```
///
/// [`Host::Program`] and [`Host::Desktop`] keep it themselves. They say what stands before their
/// cursor with [`Session::set_text_before`], and apply [`Session::take_commit`] after each call.
#[derive(Clone, Debug)]
pub struct Session {
    pub(super) phone: Phone,
    pub(super) menu: KeypadMenu,
    pub(super) languages: Arc<Languages>,
    /// The host's text, if it owns the text.
    pub(super) field: Option<Field>,
    pub(super) options: Options,
    pub(super) keypad: KeypadState,
    pub(super) is_at_password: bool,
    is_private: bool,
    style: Style,
    pub(super) notice: Option<String>,
    signs: Option<Signs>,
    /// A digit has been pressed since the keypad came on, so its other keys are meant as presses too.
    is_keypad_used: bool,
    /// The memory of the languages that were in use earlier, by code.
    shelf: HashMap<String, Memory>,
    /// The changes that were made in those languages and have not been taken.
    changes: Vec<(String, Change)>,
}

impl Session {
    /// A session with an empty text. Its menu offers the built-in languages.
    pub fn new(dictionary: Dictionary, options: Options) -> Session {
        let sources = WordSources::of(dictionary.layout().clone());
        Session::of(Languages::new(Words { sources, dictionary }, Catalog::default()), options)
    }

    pub(crate) fn of(languages: Languages, options: Options) -> Session {
        let (host, words) = (options.host, languages.words());
        let mut phone = Phone::new(words.dictionary.clone());
        phone.modes.clone_from(&options.modes);
        phone.pause = options.pause.unwrap_or(Duration::MAX);
        phone.keeps_score = host.is_screen();
        phone.keeps_history = !host.owns_text() && host != Host::Script;
        phone.set_mode(options.mode);
        phone.use_saved_words(!words.replace_builtin());
        let is_writing = host != Host::Program;
        let mut session = Session {
            phone,
            menu: KeypadMenu::new(host, options.scheme, &languages.ring),
            languages: Arc::new(languages),
            field: host.owns_text().then(|| Field::new(host == Host::Program)),
            options,
            keypad: KeypadState::On,
            is_at_password: false,
            is_private: false,
            style: Style {
                has_line_capitals: is_writing,
                has_local_marks: is_writing,
                ..Style::PROSE
            },
            notice: None,
            signs: None,
            is_keypad_used: false,
            shelf: HashMap::new(),
            changes: Vec::new(),
        };
        session.apply_options();
        session
    }

    /// Presses a key of the PC's keypad, which the orientation may turn into another.
    pub fn press(&mut self, press: Press, now: Duration) -> Reply {
        let Press::Digit(key) = press else { return self.tap(press, now) };
        self.tap(Press::Digit(self.options.orientation.translate(key)), now)
    }

    /// Presses a key of the phone as it is drawn.
    pub fn tap(&mut self, press: Press, now: Duration) -> Reply {
        self.set_time(now);
        self.is_keypad_used |= matches!(press, Press::Digit(_));
        let is_off = matches!(self.keypad_state(), KeypadState::Off | KeypadState::Password);
        let reply = match &self.field {
            Some(_) if is_off => Reply::PassThrough,
            Some(field)
                if press == Press::Back
                    && self.is_idle()
                    && !self.menu.offers_spelling
                    && !field.can_erase(&self.phone) =>
            {
                Reply::Command(Command::Send(ProgramKey::Backspace))
            }
            None if self.options.host == Host::Script => Reply::of(self.phone.press(press)),
            _ => match self.menu.press(&mut self.phone, press) {
                Pressed::Done(reply) => reply,
                Pressed::Chose(action) => return self.perform(action),
            },
        };
        self.conclude(reply)
    }

    /// Takes any printable character or a line feed, as a press, a letter or literal text.
    ///
    /// In an editor and in front of a program, the first character that is on no key of the
    /// keypad shows that the user has a keyboard. The keypad then steps aside until
    /// [`Session::toggle_keypad`].
    pub fn key(&mut self, c: char, origin: KeyOrigin, now: Duration) -> Reply {
        self.set_time(now);
        let host = self.options.host;
        let yields = host.owns_text() || host == Host::Editor;
        let press = match c {
            ' ' => Some(Press::Space),
            // A PC's keypad has no `#`, and without it a comment would be a command.
            '#' if yields && self.options.scheme != Scheme::Handset => None,
            '-' if origin != KeyOrigin::Keypad && self.phone.has_typed_word() => {
                Some(Press::Mark(c))
            }
            _ => Press::from_char(c),
        };
        self.signs.take_if(|signs| !signs.are_last_on(&self.phone));
        // Only an editor can give back what a `-` has erased.
        let is_sign = yields && Signs::takes(self.signs.as_ref(), c) && self.is_idle()
            || host == Host::Editor && !self.is_keypad_used && !c.is_ascii_digit();
        match (self.keypad_state(), origin, press) {
            (KeypadState::Password, ..) => Reply::PassThrough,
            (KeypadState::On | KeypadState::Aside, KeyOrigin::Keypad, Some(press)) => {
                self.press(press, now)
            }
            (KeypadState::Aside | KeypadState::Off, ..) => self.type_literal(c),
            (_, KeyOrigin::Keyboard, _) if is_sign && self.signs.is_some() => self.step_aside(c),
            (_, KeyOrigin::Keyboard, _) if yields => self.type_literal(c),
            (_, KeyOrigin::Unknown, Some(press)) if is_sign => {
                let signs = Signs::add(self.signs.take(), c, &self.phone);
                let reply = self.press(press, now);
                self.signs = signs.map(|signs| signs.pressed_on(&self.phone));
                reply
            }
            (.., Some(press)) => self.press(press, now),
            _ if yields => self.step_aside(c),
            _ if c == '\t' => self.type_literal(c),
            _ if !c.is_alphabetic() => self.tap(Press::Mark(c), now),
            _ => self.type_letter(c),
        }
    }

    /// Takes a paste. It is text, unless it is plainly the presses of some words.
    pub fn paste(&mut self, text: &str) -> Reply {
        if self.field.is_some() {
            self.commit();
            self.set_text_before(None);
            return self.conclude(Reply::PassThrough);
        }
        self.menu.close();
        let takes_presses = self.options.host != Host::Editor
            && self.keypad == KeypadState::On
            && self.phone.mode() != Mode::Digits;
        match presses_in(text).filter(|_| takes_presses) {
            Some(presses) => presses.into_iter().for_each(|press| _ = self.phone.press(press)),
            None => self.phone.insert(text),
        }
        self.conclude(Reply::Done)
    }

    /// Enters the candidate at a position with its space; past the last, selects "spell it".
    pub fn choose(&mut self, position: usize) -> Reply {
        self.menu.close();
        self.phone.choose(position);
        self.conclude(Reply::Done)
    }

    /// Does what a choice of the menu does.
    pub(crate) fn perform(&mut self, action: MenuAction) -> Reply {
        self.menu.follow(&action, &self.phone);
        let reply = match action {
            MenuAction::KeepWord => Reply::Tell(self.keep_word()),
            MenuAction::Language(code) => {
                Reply::Tell(match self.change_languages(|languages| languages.adopt(&code)) {
                    Ok(()) => self.phone.dictionary().layout().title().to_owned(),
                    Err(error) => error.to_string(),
                })
            }
            MenuAction::FlipKeypad => {
                self.options.orientation = self.options.orientation.other();
                Reply::Tell(String::from(match self.options.orientation {
                    Orientation::Digits => "Keypad by digit: each key presses its own digit",
                    Orientation::Position => {
                        "Keypad by position: 7 8 9 press the top row, as the [labels] say"
                    }
                }))
            }
            MenuAction::ToggleRevising => {
                self.set_revising(!self.options.is_revising);
                Reply::Tell(String::from(match self.options.is_revising {
                    true => "Smart revises earlier words",
                    false => "Words stay as they are entered",
                }))
            }
            MenuAction::KeypadOff => {
                self.toggle_keypad();
                Reply::Done
            }
            MenuAction::Ask(command) if self.field.is_some() => {
                self.phone.settle();
                Reply::Command(command)
            }
            action => action.edit(&mut self.phone),
        };
        self.conclude(reply)
    }

    /// Tells the time between presses. An open letter or mark becomes final after the pause.
    pub fn set_time(&mut self, now: Duration) {
        self.phone.set_time(now);
        self.catch_up();
    }

    /// Turns the keypad off, or brings it back.
    pub fn toggle_keypad(&mut self) {
        self.commit();
        self.is_keypad_used = false;
        let is_on = self.keypad == KeypadState::On;
        self.keypad = if is_on { KeypadState::Off } else { KeypadState::On };
    }

    /// Closes the menu, and ends a run of digits.
    pub fn close_menu(&mut self) {
        self.menu.close();
        self.catch_up();
    }

    /// Enters the pending word without a space, closes the menu, and makes every word final.
    pub fn commit(&mut self) {
        (self.notice, self.signs) = (None, None);
        self.phone.settle();
        self.close_menu();
    }

    /// Drops the pending word and all else that is not committed, and closes the menu.
    pub fn cancel(&mut self) {
        (self.notice, self.signs) = (None, None);
        self.menu.close();
        self.phone.press(Press::Escape);
        if let Some(field) = &mut self.field {
            field.drop_unsent(&mut self.phone);
        }
    }

    /// Ends the typing, after which nothing that was learned is taken back. A host that owns the
    /// text never gets the pending word, so that word is not learned.
    pub fn finish(&mut self) {
        if self.field.is_some() {
            self.cancel();
        }
        self.phone.settle();
        self.phone.forget_words();
    }

    /// The change that the host has yet to make to its text.
    pub fn take_commit(&mut self) -> Commit {
        self.field.as_mut().map(|field| std::mem::take(&mut field.commit)).unwrap_or_default()
    }

    /// Tells what stands before the host's cursor, or with `None` that this is unknown. If that is
    /// not what the session has written, its earlier words are final. The pending word stays.
    pub fn set_text_before(&mut self, text: Option<&str>) {
        if let Some(field) = &mut self.field {
            self.signs = None;
            field.set_text(&mut self.phone, text);
        }
        self.catch_up();
    }

    /// Tells whether the host can delete before its cursor. If not, no word is revised or
    /// reopened, and no commit deletes anything.
    pub fn set_can_delete(&mut self, can_delete: bool) {
        if let Some(field) = self.field.as_mut().filter(|field| field.can_delete != can_delete) {
            field.can_delete = can_delete;
            self.apply_options();
        }
    }

    /// While a password is asked for, every key passes through. A word that was begun is dropped,
    /// since it is no part of the password.
    pub fn set_password(&mut self, is_asked: bool) {
        if std::mem::replace(&mut self.is_at_password, is_asked) != is_asked {
            self.cancel();
            self.set_text_before(Some(""));
        }
    }

    /// While the text is private, nothing is learned from it.
    pub fn set_private(&mut self, is_private: bool) {
        if std::mem::replace(&mut self.is_private, is_private) != is_private {
            // Words are learned when they settle, so those written so far do that first.
            self.phone.forget_words();
            self.apply_options();
        }
    }

    /// Whether Smart puts a capital at the start of a line.
    pub fn set_line_capitals(&mut self, has_capitals: bool) {
        self.style.has_line_capitals = has_capitals;
        self.apply_options();
    }

    /// Whether Smart corrects slips, revises words, and adds capitals and apostrophes. At a shell's
    /// prompt it should not.
    pub fn set_correcting(&mut self, is_correcting: bool) {
        self.style.is_prose = is_correcting;
        self.apply_options();
    }

    /// Offers these words too, in place of any given before. Smart lists them first on their keys,
    /// the earlier before the later. They are never saved.
    pub fn set_extra_words(&mut self, words: Vec<String>) {
        self.phone.set_extra_words(words);
    }

    /// Moves the cursor in the session's own text, after entering the pending word.
    pub fn move_cursor(&mut self, motion: Motion) -> Reply {
        if self.field.is_some() { Reply::Ignored } else { self.perform(MenuAction::Move(motion)) }
    }

    /// What was learned since the last call, for saving: each change with its language's code.
    pub fn take_changes(&mut self) -> Vec<(String, Change)> {
        for change in self.phone.take_changes() {
            self.changes.push((self.language().to_owned(), change));
        }
        std::mem::take(&mut self.changes)
    }

    /// Gives the current language all the changes that were saved for it, the oldest first.
    pub fn load_changes(&mut self, changes: impl IntoIterator<Item = Change>) {
        let mut memory = Memory::default();
        for change in changes {
            change.apply(&mut memory.words);
            change.count(&mut memory.learned);
        }
        self.set_memory(memory);
    }

    pub(crate) fn set_revising(&mut self, is_revising: bool) {
        self.options.is_revising = is_revising;
        self.apply_options();
    }

    /// Has the menu and the phone follow a change to the languages.
    pub(super) fn change_languages<T>(&mut self, change: impl FnOnce(&mut Languages) -> T) -> T {
        let result = change(Arc::make_mut(&mut self.languages));
        self.menu.pages.languages = self.languages.ring[..].into();
        if self.languages.words().sources.layout.name() != self.language() {
            self.use_current_language();
        }
        result
    }

    /// Takes the saved memory of the current language, and lays the unsaved changes over it.
    pub(crate) fn set_memory(&mut self, memory: Memory) {
        self.phone.swap_learned(memory.learned);
        self.phone.set_personal_words(memory.words);
        for change in self.phone.take_changes() {
            self.phone.apply(change);
        }
    }

    fn type_letter(&mut self, letter: char) -> Reply {
        self.menu.close();
        if self.phone.type_letter(letter) {
            return self.conclude(Reply::Done);
        }
        let reply =
            Reply::Tell(format!("No key of the {} keypad carries {letter}", self.language()));
        self.conclude(reply)
    }

    /// The character shows that the user has a keyboard, so the signs before it were text.
    fn step_aside(&mut self, c: char) -> Reply {
        if let Some(signs) = self.signs.take() {
            signs.retype(&mut self.phone);
        }
        self.keypad = KeypadState::Aside;
        self.type_literal(c)
    }

    fn type_literal(&mut self, c: char) -> Reply {
        self.commit();
        let Some(field) = &mut self.field else {
            if !c.is_control() || matches!(c, '\n' | '\t') {
                self.phone.type_text(c.encode_utf8(&mut [0; 4]));
            }
            return Reply::Done;
        };
        field.follow(&mut self.phone, c);
        Reply::PassThrough
    }

    /// Brings the host's text up to date after a press.
    fn conclude(&mut self, mut reply: Reply) -> Reply {
        self.signs = None;
        if !self.catch_up() {
            reply = Reply::Tell("What is already written cannot be changed here".into());
        }
        if let Reply::Command(Command::Send(_)) = reply {
            self.set_text_before(None);
        }
        self.notice = if let Reply::Tell(notice) = &reply { Some(notice.clone()) } else { None };
        reply
    }

    /// Makes the word or address before the cursor an own word, and says what came of it.
    fn keep_word(&mut self) -> String {
        self.phone.settle();
        let known = self.field.as_ref().map_or(0, |field| field.guessed);
        let before = self.phone.before().get(known..).unwrap_or_default();
        let word = own_word(last_entry(before), self.phone.dictionary().layout());
        if self.is_private {
            return "Nothing is kept from a private field".into();
        }
        let Ok(word) = word else { return "No word of this keypad is before the cursor".into() };
        let notice = format!("{word} is one of your words now");
        self.phone.apply(Change::Add(word));
        notice
    }

    fn catch_up(&mut self) -> bool {
        self.field.as_mut().is_none_or(|field| field.catch_up(&mut self.phone, &self.menu))
    }

    fn apply_options(&mut self) {
        let can_delete = self.field.as_ref().is_none_or(|field| field.can_delete);
        self.menu.reopens_words = can_delete && self.options.host != Host::Program;
        let may_rewrite = can_delete && self.style.is_prose;
        self.phone.set_revising(self.options.is_revising && may_rewrite);
        self.phone.set_style(Style { may_rewrite, ..self.style });
        self.phone.set_learning(self.options.is_learning && !self.is_private);
        self.catch_up();
    }

    pub(super) fn use_current_language(&mut self) {
        let earlier = self.language().to_owned();
        self.phone.set_dictionary(self.languages.words().dictionary.clone());
        self.phone.use_saved_words(!self.languages.words().replace_builtin());
        if earlier != self.language() {
            let changes = self.phone.take_changes().into_iter();
            self.changes.extend(changes.map(|change| (earlier.clone(), change)));
            let code = self.language().to_owned();
            let memory = self.shelf.remove(&code).unwrap_or_default();
            let words = self.phone.personal_words().clone();
            let learned = self.phone.swap_learned(memory.learned);
            self.phone.set_personal_words(memory.words);
            self.shelf.insert(earlier, Memory { words, learned });
        }
        self.catch_up();
    }
}
