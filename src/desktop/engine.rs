//! The adapter between one IBus engine and the session: calls in, signals out.

use std::collections::HashMap;
use std::mem;
use std::time::Duration;

use zbus::message::Builder;
use zbus::{Message, Variant};

use super::display::{self, Panel, Table};
use super::field::{ContentType, Surrounding};
use super::keys::{KeyKind, RELEASE, event_of};
use super::objects;
use crate::phone::Press;
use crate::session::{Command, KeyOrigin, Reply, Session};

const INTERFACE: &str = "org.freedesktop.IBus.Engine";
/// How many fields without the focus have their text remembered.
const MAX_FIELDS: usize = 64;
/// The capability of an app that reports the text around its cursor.
const SURROUNDING_TEXT: u32 = 1 << 5;
/// With this mode, IBus commits the preedit text when the focus is lost.
const COMMIT_PREEDIT: u32 = 1;

/// IBus makes one engine for the whole desktop or one for each window. All share the session, and
/// the one with the focus drives it.
#[derive(Default)]
pub(super) struct Engine {
    pub path: String,
    capabilities: u32,
    content_type: ContentType,
    /// The input context that has the focus.
    focus: Option<String>,
    surrounding: Surrounding,
    /// An app does not report a text again when the focus comes back to it.
    other_fields: HashMap<String, Surrounding>,
    /// The keys whose press was taken, so that their release is too.
    held_keys: Vec<u32>,
    /// The table and the caption are shown from a press of the keypad until any other key.
    is_typing: bool,
    shown: Shown,
    signals: Vec<zbus::Result<Message>>,
}

/// What was last sent.
#[derive(Default)]
struct Shown {
    preedit: Option<String>,
    caption: Option<String>,
    table: Option<Table>,
    panel: Option<Panel>,
}

/// Whether a call needs nothing but its reply: a key going up, or the cursor's place on the screen.
pub(super) fn changes_nothing(call: &Message) -> bool {
    match call.header().member().map(|method| method.as_str()) {
        Some("ProcessKeyEvent") => call
            .body()
            .deserialize()
            .is_ok_and(|(_, _, state): (u32, u32, u32)| state & RELEASE != 0),
        method => method == Some("SetCursorLocation"),
    }
}

impl Engine {
    pub fn at(path: String) -> Engine {
        Engine { path, ..Engine::default() }
    }

    /// Carries a call out, and returns its reply.
    pub fn answer(
        &mut self,
        session: &mut Session,
        method: &str,
        call: &Message,
        now: Duration,
    ) -> zbus::Result<Message> {
        let (header, body) = (call.header(), call.body());
        let reply = Message::method_return(&header);
        match method {
            "ProcessKeyEvent" => {
                let (symbol, _code, state): (u32, u32, u32) = body.deserialize()?;
                return reply.build(&self.key(session, symbol, state, now));
            }
            "FocusIn" => self.focus_in(session, String::new()),
            "FocusInId" => self.focus_in(session, body.deserialize::<(String, &str)>()?.0),
            "FocusOutId" => {
                // The first time, IBus names a field only when the focus leaves it.
                self.focus = self.focus.as_ref().and(Some(body.deserialize()?));
                self.focus_out(session);
            }
            "FocusOut" | "Disable" | "Destroy" => self.focus_out(session),
            "Reset" => self.reset(session),
            "SetCapabilities" => {
                self.capabilities = body.deserialize()?;
                // Firefox stops reporting its text at the first commit. What was just typed is
                // still there.
                if !self.is_typing {
                    self.describe_field(session);
                }
            }
            "SetSurroundingText" => {
                let (text, cursor, anchor): (Variant, u32, u32) = body.deserialize()?;
                let text = objects::string_of(&text).ok_or(zbus::Error::InvalidField)?;
                if self.reports_text()
                    && !self.content_type.is_secret()
                    && self.surrounding.report(text, cursor as usize, anchor as usize)
                    && self.has_focus()
                {
                    session.set_text_before(Some(&self.surrounding.text));
                }
            }
            "CandidateClicked" => {
                self.click(session, body.deserialize::<(u32, u32, u32)>()?.0 as usize, now);
            }
            "CursorDown" | "PageDown" => self.scroll(session, Press::Next, now),
            "CursorUp" | "PageUp" => self.scroll(session, Press::Previous, now),
            "PropertyActivate" => {
                let (key, state): (&str, u32) = body.deserialize()?;
                display::activate(session, key, state == 1);
            }
            "Set" => {
                if let (INTERFACE, "ContentType", value) = body.deserialize::<(_, _, Variant)>()? {
                    let (purpose, hints) = value.try_into()?;
                    self.content_type = ContentType(purpose, hints);
                    if self.content_type.is_secret() {
                        self.surrounding = Surrounding::default();
                    }
                    self.describe_field(session);
                }
            }
            // These make IBus name the field that has the focus, and report its text.
            "Get" => return reply.build(&Variant::from(true)),
            "GetAll" => {
                let wishes = ["FocusId", "ActiveSurroundingText"].map(|name| (name, true.into()));
                return reply.build(&HashMap::<_, Variant>::from(wishes));
            }
            _ => {}
        }
        reply.build(&())
    }

    pub fn has_focus(&self) -> bool {
        self.focus.is_some()
    }

    fn focus_in(&mut self, session: &mut Session, context: String) {
        if self.focus.as_ref() != Some(&context) {
            self.focus_out(session);
            self.surrounding = self.other_fields.remove(&context).unwrap_or_default();
            self.surrounding.doubt();
            self.focus = Some(context);
            self.describe_field(session);
        }
        self.shown = Shown::default();
        self.signals.push(self.signal("RequireSurroundingText").build(&()));
    }

    pub fn focus_out(&mut self, session: &mut Session) {
        self.reset(session);
        let Some(context) = self.focus.take() else { return };
        session.set_text_before(None);
        if self.other_fields.len() == MAX_FIELDS {
            self.other_fields.clear();
        }
        self.other_fields.insert(context, mem::take(&mut self.surrounding));
    }

    /// When the focus is lost or the cursor is moved, IBus itself commits the preedit text to the
    /// field that showed it. A commit of ours would come twice, or land in the next field.
    fn reset(&mut self, session: &mut Session) {
        if self.has_focus() {
            session.commit();
            self.surrounding.edit(&session.take_commit());
            self.lose_track(session);
            self.is_typing = false;
        }
    }

    /// Returns whether the key is taken. If not, the app gets it after the signals.
    fn key(&mut self, session: &mut Session, symbol: u32, state: u32, now: Duration) -> bool {
        if state & RELEASE != 0 {
            return self.held_keys.extract_if(.., |held| *held == symbol).count() > 0;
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
        if self.is_typing && !self.held_keys.contains(&symbol) {
            self.held_keys.push(symbol);
        }
        self.is_typing
    }

    /// A click on a row of the lookup table.
    fn click(&mut self, session: &mut Session, row: usize, now: Duration) {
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
    fn scroll(&mut self, session: &mut Session, press: Press, now: Duration) {
        if self.is_typing && !session.phone().pending().is_empty() {
            session.tap(press, now);
        }
    }

    /// The signals for all that has changed since the last call.
    pub fn take_signals(&mut self, session: &mut Session) -> zbus::Result<Vec<Message>> {
        if self.has_focus() {
            self.carry_out(session, Reply::Done);
        }
        let view = (self.has_focus() && !self.passes_all_keys()).then(|| session.view());
        let preedit = view.as_ref().map_or("", |view| &view.pending);
        if self.shown.preedit.as_deref() != Some(preedit) {
            self.show_preedit(preedit);
            self.shown.preedit = Some(preedit.into());
        }
        let view = view.as_ref().filter(|_| self.is_typing);
        let caption = view.map(display::caption).unwrap_or_default();
        if let Some(text) = if_new(&mut self.shown.caption, caption) {
            let body = (objects::text(text), !text.is_empty());
            self.signals.push(self.signal("UpdateAuxiliaryText").build(&body));
        }
        if let Some(table) = if_new(&mut self.shown.table, view.map(Table::of).unwrap_or_default())
        {
            let body = (objects::lookup_table(&table.rows, table.cursor), !table.rows.is_empty());
            self.signals.push(self.signal("UpdateLookupTable").build(&body));
        }
        if let Some(panel) = if_new(&mut self.shown.panel, Panel::of(session)) {
            let body = panel.properties(session);
            self.signals.push(self.signal("RegisterProperties").build(&body));
        }
        self.signals.drain(..).collect()
    }

    /// Sends what the session has committed, and then any key that it asks for.
    fn carry_out(&mut self, session: &mut Session, reply: Reply) {
        let commit = session.take_commit();
        self.surrounding.edit(&commit);
        if let count @ 1.. = commit.delete.chars().count() {
            // The preedit text goes first, so that no app counts it among the deleted characters.
            self.show_preedit("");
            let range = (-(count as i32), count as u32);
            self.signals.push(self.signal("DeleteSurroundingText").build(&range));
        }
        if commit.insert.chars().count() == 1 {
            // Chromium takes a lone character for the key itself, unless it was preedit text.
            self.show_preedit(&commit.insert);
        }
        if !commit.insert.is_empty() {
            self.signals.push(self.signal("CommitText").build(&objects::text(&commit.insert)));
        }
        if let Reply::Command(Command::Send(key)) = reply {
            let (symbol, code, state) = event_of(key);
            for state in [state, state | RELEASE] {
                self.signals.push(self.signal("ForwardKeyEvent").build(&(symbol, code, state)));
            }
        }
    }

    /// Unless the caller notes it as shown, the session's own preedit text follows.
    fn show_preedit(&mut self, text: &str) {
        let cursor = text.chars().count() as u32;
        let body = (objects::underlined(text), cursor, !text.is_empty(), COMMIT_PREEDIT);
        self.signals.push(self.signal("UpdatePreeditText").build(&body));
        self.shown.preedit = None;
    }

    fn signal(&self, name: &'static str) -> Builder<'_> {
        Message::signal(self.path.as_str(), INTERFACE, name)
    }

    fn describe_field(&self, session: &mut Session) {
        if self.has_focus() {
            session.set_password(self.passes_all_keys());
            session.set_private(self.content_type.is_private());
            session.set_correcting(!self.content_type.is_code());
            session.set_line_capitals(!self.content_type.is_code());
            session.set_text_before(self.reports_text().then_some(&self.surrounding.text));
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

/// Notes a value as shown, and returns it unless it was shown already.
fn if_new<T: PartialEq>(shown: &mut Option<T>, value: T) -> Option<&T> {
    if shown.as_ref() == Some(&value) { None } else { Some(shown.insert(value)) }
}
