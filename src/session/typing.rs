//! The session itself: presses and the time in; a view, commits and changes out.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use super::field::{Commit, Field};
use super::languages::{LanguageRequest, Languages, Words};
use super::menu::{KeypadMenu, MenuAction, Page, Pressed};
use super::options::{Host, Options};
use super::paste::presses_in;
use super::reply::{Command, ProgramKey, Reply};
use super::view::{KeypadState, View};
use crate::dictionary::{Catalog, Dictionary, WordSources, own_word};
use crate::input::Error;
use crate::keypad::{Orientation, last_entry};
use crate::phone::{Change, Memory, Mode, Motion, Phone, Press, Style};

/// How many candidates a [`View`] lists.
const LISTED: usize = 9;

/// More presses of `.` and `/` in a row than this start no path.
const MAX_SIGNS: usize = 24;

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
    phone: Phone,
    menu: KeypadMenu,
    languages: Arc<Languages>,
    /// The host's text, if it owns the text.
    field: Option<Field>,
    options: Options,
    keypad: KeypadState,
    is_at_password: bool,
    is_private: bool,
    style: Style,
    notice: Option<String>,
    signs: Option<Signs>,
    /// The memory of the languages that were in use earlier, by code.
    shelf: HashMap<String, Memory>,
    /// The changes that were made in those languages and have not been taken.
    changes: Vec<(String, Change)>,
}

/// The presses of `.` and `/` since the last word. They may turn out to start `./x` or `/usr`.
#[derive(Clone, Debug)]
struct Signs {
    /// The mode before them.
    mode: Mode,
    /// They and any space before them, and where that would start in the phone's text.
    text: String,
    start: usize,
}

impl Session {
    /// A session with an empty text. Its menu offers the built-in languages.
    pub fn new(dictionary: Dictionary, options: Options) -> Session {
        let sources = WordSources::of(dictionary.layout().clone());
        Session::of(Languages::new(Words { sources, dictionary }, Catalog::default()), options)
    }

    pub(crate) fn of(languages: Languages, options: Options) -> Session {
        let mut phone = Phone::new(languages.dictionary().clone());
        let host = options.host;
        phone.set_mode(options.mode);
        phone.set_modes(options.modes.clone());
        phone.set_pause(options.pause);
        phone.set_scoring(host.is_screen());
        phone.set_undoable(!host.owns_text() && host != Host::Script);
        phone.use_saved_words(!languages.replaces_builtin());
        let mut session = Session {
            phone,
            menu: KeypadMenu::new(host, options.scheme),
            languages: Arc::new(languages),
            field: host.owns_text().then(|| Field::new(host == Host::Program)),
            options,
            keypad: KeypadState::On,
            is_at_password: false,
            is_private: false,
            style: Style {
                has_line_capitals: host != Host::Program,
                has_local_marks: host != Host::Program,
                ..Style::PROSE
            },
            notice: None,
            signs: None,
            shelf: HashMap::new(),
            changes: Vec::new(),
        };
        session.apply_options();
        session.show_languages();
        session
    }

    /// Presses a key of the PC's keypad, which the orientation may turn into another.
    pub fn press(&mut self, press: Press, now: Duration) -> Reply {
        match press {
            Press::Digit(key) => self.tap(Press::Digit(self.orientation().translate(key)), now),
            _ => self.tap(press, now),
        }
    }

    /// Presses a key of the phone as it is drawn.
    pub fn tap(&mut self, press: Press, now: Duration) -> Reply {
        self.set_time(now);
        let is_off = matches!(self.keypad_state(), KeypadState::Off | KeypadState::Password);
        let reply = match &self.field {
            Some(_) if is_off => Reply::PassThrough,
            Some(field)
                if press == Press::Back
                    && self.is_idle()
                    && !self.menu.offers_spelling()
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
            // A PC's keypad has no `#`, and many files start with one.
            '#' if host == Host::Editor => None,
            '-' if origin != KeyOrigin::Keypad && self.phone.has_typed_word() => {
                Some(Press::Mark(c))
            }
            _ => Press::from_char(c),
        };
        match (self.keypad_state(), origin, press) {
            (KeypadState::Password, ..) => Reply::PassThrough,
            (KeypadState::On | KeypadState::Aside, KeyOrigin::Keypad, Some(press)) => {
                self.press(press, now)
            }
            (KeypadState::Aside | KeypadState::Off, ..) => self.type_literal(c),
            (_, KeyOrigin::Keyboard, _) if yields => self.type_literal(c),
            (_, KeyOrigin::Unknown, Some(press))
                if yields && "./".contains(c) && self.is_idle() =>
            {
                self.press_sign(c, press, now)
            }
            (.., Some(press)) => self.press(press, now),
            _ if yields => {
                self.retype_signs();
                self.keypad = KeypadState::Aside;
                self.type_literal(c)
            }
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
                Reply::Tell(match self.request_language(&LanguageRequest::Use(code)) {
                    Ok(()) => self.phone.dictionary().layout().title().to_owned(),
                    Err(error) => error.to_string(),
                })
            }
            MenuAction::FlipKeypad => {
                self.set_orientation(self.orientation().other());
                Reply::Tell(String::from(match self.orientation() {
                    Orientation::Digits => "Keypad by digit: each key presses its own digit",
                    Orientation::Position => {
                        "Keypad by position: 7 8 9 press the top row, as the [labels] say"
                    }
                }))
            }
            MenuAction::ToggleRevising => {
                self.set_revising(!self.is_revising());
                Reply::Tell(String::from(match self.is_revising() {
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
        self.phone.finish();
    }

    /// The change that the host has yet to make to its text.
    pub fn take_commit(&mut self) -> Commit {
        self.field.as_mut().map(Field::take_commit).unwrap_or_default()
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
        if let Some(field) = self.field.as_mut().filter(|field| field.can_delete() != can_delete) {
            field.set_can_delete(can_delete);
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

    /// What to draw.
    pub fn view(&self) -> View {
        let phone = &self.phone;
        let listed = phone.selection().min(phone.candidate_count().saturating_sub(1));
        let first_candidate = listed / LISTED * LISTED;
        let unsent = self.field.as_ref().map_or("", |field| field.unsent(phone));
        let is_typing = matches!(self.keypad_state(), KeypadState::On | KeypadState::Aside)
            && !self.is_menu_open()
            && self.mode() != Mode::Digits;
        View {
            pending: [unsent, &phone.pending_text()].concat(),
            keys: phone.pending().to_vec(),
            state: phone.state(),
            candidates: phone.candidates(first_candidate..first_candidate + LISTED),
            first_candidate,
            selection: phone.selection(),
            suggestion: is_typing.then(|| phone.suggestion()).flatten(),
            page: self.page(),
            hints: self.hint().unwrap_or_default(),
            notice: self.notice.clone(),
            mode: self.mode(),
            case: phone.case(),
            language: self.language().to_owned(),
            keypad: self.keypad_state(),
            wake: self.next_wake(),
        }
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

    /// The text and the pending word in detail.
    pub fn phone(&self) -> &Phone {
        &self.phone
    }

    pub(crate) fn page(&self) -> Option<Page> {
        self.menu.page(&self.phone)
    }

    pub(crate) fn hint(&self) -> Option<Vec<(char, &'static str)>> {
        self.menu.hint(&self.phone)
    }

    /// How the digit keys are read now: the phone's mode, or 123 during a run of digits.
    pub(crate) fn mode(&self) -> Mode {
        self.menu.mode(&self.phone)
    }

    pub(crate) fn is_menu_open(&self) -> bool {
        self.menu.is_open()
    }

    /// Whether no word is pending and the menu is closed.
    pub(crate) fn is_idle(&self) -> bool {
        self.phone.pending().is_empty() && !self.menu.is_open()
    }

    pub(crate) fn next_wake(&self) -> Option<Duration> {
        self.phone.open_until()
    }

    pub(crate) fn keypad_state(&self) -> KeypadState {
        if self.is_at_password { KeypadState::Password } else { self.keypad }
    }

    pub(crate) fn orientation(&self) -> Orientation {
        self.options.orientation
    }

    pub(crate) fn set_orientation(&mut self, orientation: Orientation) {
        self.options.orientation = orientation;
    }

    /// The user's choice, which holds wherever the host allows revising.
    pub(crate) fn is_revising(&self) -> bool {
        self.options.is_revising
    }

    pub(crate) fn set_revising(&mut self, is_revising: bool) {
        self.options.is_revising = is_revising;
        self.apply_options();
    }

    /// The current layout's name, under which its words are saved.
    pub(crate) fn language(&self) -> &str {
        self.phone.dictionary().layout().name()
    }

    pub(crate) fn request_language(&mut self, request: &LanguageRequest) -> Result<(), Error> {
        let served = Arc::make_mut(&mut self.languages).serve(request);
        self.show_languages();
        if self.languages.current().layout.name() != self.language() {
            self.use_current_language();
        }
        served
    }

    /// Takes the saved memory of the current language, and lays the unsaved changes over it.
    pub(crate) fn set_memory(&mut self, memory: Memory) {
        self.phone.swap_learned(memory.learned);
        self.phone.set_personal_words(memory.words);
        for change in self.phone.take_changes() {
            self.phone.apply(change);
        }
    }

    fn press_sign(&mut self, sign: char, press: Press, now: Duration) -> Reply {
        let before = self.phone.around_cursor().0;
        let start = before.strip_suffix(' ').unwrap_or(before).len();
        let first = Signs { mode: self.phone.mode(), text: before[start..].to_owned(), start };
        let mut signs = self.signs.take().unwrap_or(first);
        let reply = self.press(press, now);
        signs.text.push(sign);
        self.signs = Some(signs).filter(|signs| signs.text.len() <= MAX_SIGNS);
        reply
    }

    /// Takes back the last presses of `.` and `/`, and types those characters.
    fn retype_signs(&mut self) {
        let Some(Signs { mode, text, start }) = self.signs.take() else { return };
        self.phone.set_mode(mode);
        while self.phone.around_cursor().0.len() > start && self.phone.erase() {}
        self.phone.type_text(&text);
    }

    fn type_letter(&mut self, letter: char) -> Reply {
        self.menu.close();
        let reply = match self.phone.type_letter(letter) {
            true => Reply::Done,
            false => {
                Reply::Tell(format!("No key of the {} keypad carries {letter}", self.language()))
            }
        };
        self.conclude(reply)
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
        let known = self.field.as_ref().map_or(0, Field::guessed_length);
        let before = self.phone.around_cursor().0.get(known..).unwrap_or_default();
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
        let Some(field) = &mut self.field else { return true };
        if self.menu.follows_zero() {
            field.hold_from(0);
        } else if self.menu.follows_unasked_space() {
            field.hold_from(self.phone.around_cursor().0.trim_end_matches(' ').len());
        } else if !self.menu.is_open() {
            field.release();
        }
        field.catch_up(&mut self.phone)
    }

    fn apply_options(&mut self) {
        let can_delete = self.field.as_ref().is_none_or(Field::can_delete);
        self.menu.set_reopening(can_delete && self.options.host != Host::Program);
        self.phone.set_revising(self.options.is_revising && can_delete && self.style.is_prose);
        self.phone
            .set_style(Style { may_rewrite: can_delete && self.style.is_prose, ..self.style });
        self.phone.set_learning(self.options.is_learning && !self.is_private);
        self.catch_up();
    }

    fn show_languages(&mut self) {
        self.menu.set_languages(self.languages.ring());
    }

    fn use_current_language(&mut self) {
        let earlier = self.language().to_owned();
        self.phone.set_dictionary(self.languages.dictionary().clone());
        self.phone.use_saved_words(!self.languages.replaces_builtin());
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

/// What ninekey's own front ends and saver need beyond that.
#[cfg(feature = "cli")]
impl Session {
    pub(crate) fn phone_mut(&mut self) -> &mut Phone {
        &mut self.phone
    }

    pub(crate) fn menu(&self) -> &KeypadMenu {
        &self.menu
    }

    pub(crate) fn host(&self) -> Host {
        self.options.host
    }

    pub(crate) fn modes(&self) -> &[Mode] {
        self.phone.modes()
    }

    #[cfg(any(test, all(feature = "cli", unix)))]
    pub(crate) fn notice(&self) -> Option<&str> {
        self.notice.as_deref()
    }

    pub(crate) fn scheme(&self) -> super::options::Scheme {
        self.options.scheme
    }

    pub(crate) fn pause(&self) -> Option<Duration> {
        self.options.pause
    }

    pub(crate) fn languages(&self) -> &Languages {
        &self.languages
    }

    /// Replaces a language's words or adds a language, and switches to it if `switch` is set.
    /// Says whether it is the current one.
    pub(crate) fn use_words(&mut self, words: Words, switch: bool) -> bool {
        let is_current = Arc::make_mut(&mut self.languages).put(words, switch);
        self.show_languages();
        if is_current {
            self.use_current_language();
        }
        is_current
    }

    /// See [`Languages::offer`].
    pub(crate) fn offer_language(&mut self, codes: &[String]) -> Option<WordSources> {
        let offered = Arc::make_mut(&mut self.languages).offer(codes);
        self.show_languages();
        offered
    }

    pub(crate) fn set_chosen_languages(&mut self, codes: Vec<String>) {
        Arc::make_mut(&mut self.languages).set_chosen(codes);
        self.show_languages();
    }
}
