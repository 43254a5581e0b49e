//! Records the presses, so that each engine can be given the same ones.
//!
//! Recording costs next to nothing and goes on in every view. The engines catch up only when they
//! are shown, and play the whole log again when the dictionary has changed.

use std::time::Duration;

use crate::dictionary::{Dictionary, MAX_LETTERS};
use crate::keypad::Key;
use crate::phone::{Mode, Motion, Phone, Press, State};
use crate::session::{Host, KeyOrigin, Options, Session};

/// A longer log starts again from the text as it stands, so that playing it stays quick.
const MAX_ENTRIES: usize = 1000;

/// The bytes of text that a log starts with, and that it takes in at once.
const MAX_TAIL: usize = 400;

enum Entry {
    Press(Press, Duration),
    /// A letter of the keyboard.
    Letter(char, Duration),
    /// Text that no engine had a say in, such as a paste or a spelled word.
    Text {
        text: String,
        replaces_keys: bool,
        replaces_space: bool,
    },
}

#[derive(Default)]
pub struct PressLog {
    entries: Vec<Entry>,
    /// The phone as the log last saw it.
    version: Option<u64>,
    cursor: usize,
    tail: String,
    pending: Vec<Key>,
    /// The keys of the word that was entered last.
    last_word: Vec<Key>,
    /// Boxed, since three sessions are pages of stack to touch at each move before the first frame.
    players: Option<Box<Players>>,
}

struct Players {
    dictionary: Dictionary,
    /// One for each of [`Mode::PREDICTIVE`].
    sessions: [Session; 3],
    played: usize,
}

impl PressLog {
    /// Whether the next press would go to a predictive engine. Call it before each press.
    pub fn listens(&mut self, session: &Session) -> bool {
        self.notice_edits(session.phone());
        !session.is_menu_open()
            && session.mode().is_predictive()
            && session.phone().state() != State::Spelling
    }

    /// Takes a press that the session has just been given, and the letter that made it, if any.
    pub fn record(&mut self, press: Press, letter: Option<char>, now: Duration, session: &Session) {
        let phone = session.phone();
        if session.is_menu_open() || matches!(press, Press::NextMode | Press::PreviousMode) {
            return;
        }
        if phone.pending().is_empty() {
            match press {
                Press::Digit(key) if key.has_letters() => self.pending.push(key),
                Press::Back | Press::Escape => self.last_word.clear(),
                _ => {}
            }
            if !self.pending.is_empty() && !matches!(press, Press::Back | Press::Escape) {
                self.last_word = std::mem::take(&mut self.pending);
            }
        }
        let is_erased = press == Press::Back
            && phone.around_cursor().0.is_empty()
            && phone.pending().is_empty();
        if is_erased || self.entries.len() >= MAX_ENTRIES && phone.pending().is_empty() {
            return self.start_again(phone);
        }
        // Keys that pile up beyond any word change nothing.
        if phone.pending().len() <= MAX_LETTERS && self.entries.len() < 2 * MAX_ENTRIES {
            self.entries.push(letter.map_or(Entry::Press(press, now), |c| Entry::Letter(c, now)));
        }
        self.look_at(phone);
    }

    /// The pending keys, or between words those of the word before.
    pub fn keys_at_hand<'a>(&'a self, phone: &'a Phone) -> &'a [Key] {
        let keys = if phone.pending().is_empty() { &self.last_word } else { phone.pending() };
        &keys[..keys.len().min(MAX_LETTERS + 1)]
    }

    /// Brings the engines up to the end of the log.
    pub fn play(&mut self, session: &Session) {
        let phone = session.phone();
        self.notice_edits(phone);
        self.players.take_if(|players| !players.dictionary.is_same(phone.dictionary()));
        let players = self.players.get_or_insert_with(|| Box::new(Players::like(session)));
        for entry in &self.entries[players.played..] {
            players.sessions.iter_mut().for_each(|player| entry.play(player));
        }
        players.played = self.entries.len();
    }

    pub fn phones(&self) -> impl Iterator<Item = &Phone> {
        self.players.iter().flat_map(|players| &players.sessions).map(Session::phone)
    }

    /// Text that was added by other means goes on the log. Any other edit starts it again.
    fn notice_edits(&mut self, phone: &Phone) {
        let before = phone.around_cursor().0;
        if self.version == Some(phone.version()) && self.cursor == before.len() {
            return;
        }
        let added_after = |tail: &str| {
            let start = self.cursor - self.tail.len();
            before.get(start..)?.strip_prefix(tail).filter(|text| text.len() <= MAX_TAIL)
        };
        let spaced = added_after(&self.tail).map(|text| (text, false));
        let added = spaced.or_else(|| Some((added_after(self.tail.strip_suffix(' ')?)?, true)));
        match added.filter(|_| !before.is_empty() && self.entries.len() < MAX_ENTRIES) {
            None => self.start_again(phone),
            Some((text, replaces_space)) => {
                let replaces_keys = !self.pending.is_empty();
                self.entries.push(Entry::Text { text: text.into(), replaces_keys, replaces_space });
                self.look_at(phone);
            }
        }
    }

    fn start_again(&mut self, phone: &Phone) {
        *self = PressLog::default();
        self.look_at(phone);
        let text =
            Entry::Text { text: self.tail.clone(), replaces_keys: false, replaces_space: false };
        let keys = self.pending.iter().map(|&key| Entry::Press(Press::Digit(key), Duration::ZERO));
        self.entries = [text].into_iter().chain(keys).collect();
    }

    fn look_at(&mut self, phone: &Phone) {
        let before = phone.around_cursor().0;
        let start = before.len().saturating_sub(MAX_TAIL);
        (start..=before.len())
            .find_map(|at| before.get(at..))
            .unwrap_or_default()
            .clone_into(&mut self.tail);
        (self.version, self.cursor) = (Some(phone.version()), before.len());
        self.pending = phone.pending().iter().take(MAX_LETTERS).copied().collect();
    }
}

impl Players {
    fn like(session: &Session) -> Players {
        let dictionary = session.phone().dictionary().clone();
        let sessions = Mode::PREDICTIVE.map(|mode| {
            let options = Options {
                host: Host::Practice,
                mode,
                scheme: session.scheme(),
                pause: session.pause(),
                is_revising: session.is_revising(),
                ..Options::default()
            };
            let mut player = Session::new(dictionary.clone(), options);
            if mode == Mode::Smart {
                player.phone_mut().swap_learned(session.phone().smart().learned().clone());
            }
            player
        });
        Players { dictionary, sessions, played: 0 }
    }
}

impl Entry {
    fn play(&self, player: &mut Session) {
        match self {
            Entry::Press(press, time) => {
                player.tap(*press, *time);
                // A `0` that was a space for the writer may have opened the menu here.
                player.close_menu();
            }
            Entry::Letter(letter, time) => _ = player.key(*letter, KeyOrigin::Unknown, *time),
            Entry::Text { text, replaces_keys, replaces_space } => {
                let phone = player.phone_mut();
                if *replaces_keys {
                    phone.press(Press::Escape);
                }
                if *replaces_space && phone.pending().is_empty() && phone.line().ends_with(' ') {
                    phone.move_cursor(Motion::Left);
                    phone.delete_forward();
                }
                phone.insert(text);
            }
        }
    }
}
