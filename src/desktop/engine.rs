//! The adapter between one IBus engine and the session: keys and reports in, signals out.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use super::display::{self, Table};
use super::field::{ContentType, Surrounding};
use super::keys::{KeyKind, RELEASE};
use super::objects::Property;
use crate::phone::{Mode, Press};
use crate::session::{Command, KeyOrigin, LanguageRequest, ProgramKey, Reply, Session};

/// How many fields without the focus have their text remembered.
const MAX_FIELDS: usize = 64;
/// The capability of an app that reports the text around its cursor.
const SURROUNDING_TEXT: u32 = 1 << 5;

/// What the engine tells the app or the panel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Signal {
    /// Delete so many characters before the cursor.
    Delete(usize),
    Commit(String),
    Key(ProgramKey),
    Preedit(String),
    Caption(String),
    Table(Table),
    Properties(Vec<Property>),
    RequireSurroundingText,
}

/// IBus makes one engine for the whole desktop or one for each window. All share the session, and
/// the one with the focus drives it.
#[derive(Default)]
pub(super) struct Engine {
    capabilities: u32,
    content_type: ContentType,
    /// The input context that has the focus.
    focus: Option<String>,
    surrounding: Surrounding,
    /// An app does not report a text again when the focus comes back to it.
    other_fields: HashMap<String, Surrounding>,
    /// The keys whose press was taken, so that their release is too.
    held_keys: HashSet<u32>,
    /// The table and the caption are shown from a press of the keypad until any other key.
    is_typing: bool,
    /// The preedit text, caption, table and properties as last sent.
    shown: Vec<Signal>,
    signals: Vec<Signal>,
}

impl Engine {
    pub fn has_focus(&self) -> bool {
        self.focus.is_some()
    }

    pub fn focus_in(&mut self, session: &mut Session, context: String) {
        if self.focus.as_ref() != Some(&context) {
            self.focus_out(session);
            self.surrounding = self.other_fields.remove(&context).unwrap_or_default();
            self.surrounding.doubt();
            self.focus = Some(context);
            self.describe_field(session);
        }
        self.shown.clear();
        self.signals.push(Signal::RequireSurroundingText);
    }

    pub fn focus_out(&mut self, session: &mut Session) {
        self.reset(session);
        let Some(context) = self.focus.take() else { return };
        session.set_text_before(None);
        if self.other_fields.len() == MAX_FIELDS {
            self.other_fields.clear();
        }
        self.other_fields.insert(context, std::mem::take(&mut self.surrounding));
    }

    /// The first time, IBus names a field only when the focus leaves it.
    pub fn name_field(&mut self, context: String) {
        self.focus = self.focus.take().map(|_| context);
    }

    /// When the focus is lost or the cursor is moved, IBus itself commits the preedit text to the
    /// field that showed it. A commit of ours would come twice, or land in the next field.
    pub fn reset(&mut self, session: &mut Session) {
        if self.has_focus() {
            session.commit();
            self.surrounding.edit(&session.take_commit());
            self.lose_track(session);
            self.is_typing = false;
        }
    }

    pub fn set_capabilities(&mut self, session: &mut Session, capabilities: u32) {
        self.capabilities = capabilities;
        // Firefox stops reporting its text at the first commit. What was just typed is still there.
        if !self.is_typing {
            self.describe_field(session);
        }
    }

    pub fn set_content_type(&mut self, session: &mut Session, content_type: ContentType) {
        self.content_type = content_type;
        if content_type.is_secret() {
            self.surrounding = Surrounding::default();
        }
        self.describe_field(session);
    }

    pub fn set_surrounding(&mut self, session: &mut Session, text: &str, cursor: u32, anchor: u32) {
        if self.reports_text()
            && !self.content_type.is_secret()
            && self.surrounding.report(text, cursor as usize, anchor as usize)
            && self.has_focus()
        {
            session.set_text_before(Some(self.surrounding.text()));
        }
    }

    /// Returns whether the key is taken. If not, the app gets it after the signals.
    pub fn key(&mut self, session: &mut Session, symbol: u32, state: u32, now: Duration) -> bool {
        if state & RELEASE != 0 {
            return self.held_keys.remove(&symbol);
        }
        let kind = KeyKind::of(symbol, state);
        if !self.has_focus() || self.passes_all_keys() || kind == KeyKind::Modifier {
            return false;
        }
        session.set_can_delete(self.reports_text() && self.surrounding.is_confirmed());
        let reply = match kind {
            // The app decides whether Enter breaks a line or sends a message.
            KeyKind::Keypad('\n') if !session.is_menu_open() => {
                session.key('\n', KeyOrigin::Keyboard, now)
            }
            KeyKind::Keypad(c) => session.key(c, KeyOrigin::Keypad, now),
            KeyKind::Keyboard(c) => session.key(c, KeyOrigin::Keyboard, now),
            KeyKind::Toggle => {
                session.toggle_keypad();
                Reply::Done
            }
            KeyKind::Modifier | KeyKind::Other => {
                session.commit();
                self.lose_track(session);
                self.surrounding.doubt();
                Reply::PassThrough
            }
        };
        self.is_typing = reply != Reply::PassThrough;
        self.carry_out(session, reply);
        if self.is_typing {
            self.held_keys.insert(symbol);
        }
        self.is_typing
    }

    /// A click on a row of the lookup table.
    pub fn click(&mut self, session: &mut Session, row: usize, now: Duration) {
        let view = session.view();
        let reply = match Table::of(&view).rows.get(row).filter(|_| self.is_typing) {
            Some(&(label, _)) => match Press::from_char(label) {
                Some(press) => session.tap(press, now),
                None => session.choose(view.first_candidate + row),
            },
            None => return,
        };
        self.carry_out(session, reply);
    }

    /// The table's arrows or the mouse wheel.
    pub fn scroll(&mut self, session: &mut Session, press: Press, now: Duration) {
        if self.is_typing && !session.phone().pending().is_empty() {
            session.tap(press, now);
        }
    }

    /// A choice in the panel's menu.
    pub fn activate(&mut self, session: &mut Session, key: &str, is_checked: bool) {
        if key == display::KEYPAD {
            session.toggle_keypad();
        } else if let Some(mode) = key.strip_prefix(display::MODE).and_then(Mode::from_name) {
            if is_checked {
                session.phone_mut().set_mode(mode);
            }
        } else if let Some(code) = key.strip_prefix(display::LANGUAGE).filter(|_| is_checked) {
            // If the pack cannot be opened, the panel goes on showing the present language.
            let _ = session.request_language(&LanguageRequest::Use(code.into()));
        }
    }

    /// What has changed since the last call.
    pub fn take_signals(&mut self, session: &mut Session) -> Vec<Signal> {
        if self.has_focus() {
            self.commit(session);
        }
        let view = (self.has_focus() && !self.passes_all_keys()).then(|| session.view());
        let typing = view.as_ref().filter(|_| self.is_typing);
        let current = vec![
            Signal::Preedit(view.as_ref().map(|view| view.pending.clone()).unwrap_or_default()),
            Signal::Caption(typing.map(display::caption).unwrap_or_default()),
            Signal::Table(typing.map(Table::of).unwrap_or_default()),
            Signal::Properties(display::properties(session)),
        ];
        self.signals.extend(current.iter().filter(|part| !self.shown.contains(part)).cloned());
        self.shown = current;
        std::mem::take(&mut self.signals)
    }

    fn carry_out(&mut self, session: &mut Session, reply: Reply) {
        self.commit(session);
        if let Reply::Command(Command::Send(key)) = reply {
            self.signals.push(Signal::Key(key));
        }
    }

    fn commit(&mut self, session: &mut Session) {
        let commit = session.take_commit();
        self.surrounding.edit(&commit);
        if !commit.delete.is_empty() {
            // The preedit text goes first, so that no app counts it among the deleted characters.
            self.show_preedit("");
            self.signals.push(Signal::Delete(commit.delete.chars().count()));
        }
        if commit.insert.chars().count() == 1 {
            // Chromium takes a lone character for the key itself, unless it was preedit text.
            self.show_preedit(&commit.insert);
        }
        if !commit.insert.is_empty() {
            self.signals.push(Signal::Commit(commit.insert));
        }
    }

    /// Shows a preedit text for a moment. The session's own follows.
    fn show_preedit(&mut self, text: &str) {
        self.shown.retain(|part| !matches!(part, Signal::Preedit(_)));
        self.signals.push(Signal::Preedit(text.into()));
    }

    fn describe_field(&self, session: &mut Session) {
        if self.has_focus() {
            session.set_password(self.passes_all_keys());
            session.set_private(self.content_type.is_private());
            session.set_correcting(!self.content_type.is_code());
            session.set_line_capitals(!self.content_type.is_code());
            session.set_text_before(self.reports_text().then(|| self.surrounding.text()));
        }
    }

    /// The cursor may have moved. An app that reports its text will say where.
    fn lose_track(&self, session: &mut Session) {
        if !self.reports_text() {
            session.set_text_before(None);
        }
    }

    fn passes_all_keys(&self) -> bool {
        self.content_type.is_secret() || self.content_type.is_numeric()
    }

    fn reports_text(&self) -> bool {
        self.capabilities & SURROUNDING_TEXT != 0
    }
}
