//! The D-Bus side of the engines: each call becomes a method of an engine, each signal a message.

use std::collections::HashMap;
use std::time::Duration;

use zbus::{Message, ObjectPath, Variant};

use super::engine::{Engine, Signal};
use super::field::ContentType;
use super::keys::{RELEASE, event_of};
use super::objects;
use crate::phone::Press;
use crate::session::Session;

const INTERFACE: &str = "org.freedesktop.IBus.Engine";
/// With this mode, IBus commits the preedit text when the focus is lost.
const COMMIT_PREEDIT: u32 = 1;

/// The engines that one IBus daemon has asked for, by their paths.
#[derive(Default)]
pub(super) struct Service {
    engines: HashMap<String, Engine>,
    created: u64,
}

impl Service {
    pub fn has_focus(&self) -> bool {
        self.engines.values().any(Engine::has_focus)
    }

    /// The daemon is gone, and with it every field.
    pub fn close(&mut self, session: &mut Session) {
        self.engines.drain().for_each(|(_, mut engine)| engine.focus_out(session));
    }

    /// Carries a call out, and returns its reply.
    pub fn answer(
        &mut self,
        session: &mut Session,
        call: &Message,
        now: Duration,
    ) -> zbus::Result<Message> {
        let (header, body) = (call.header(), call.body());
        let path = header.path().map_or("", |path| path.as_str());
        let method = header.member().map_or("", |method| method.as_str());
        let reply = Message::method_return(&header);
        if method == "CreateEngine" {
            self.created += 1;
            let path = format!("/org/freedesktop/IBus/Engine/{}", self.created);
            self.engines.insert(path.clone(), Engine::default());
            return reply.build(&ObjectPath::try_from(path)?);
        }
        if matches!(method, "FocusIn" | "FocusInId") {
            let others = self.engines.iter_mut().filter(|(other, _)| *other != path);
            others.for_each(|(_, engine)| engine.focus_out(session));
        }
        let engine = self.engines.get_mut(path).ok_or(zbus::Error::InterfaceNotFound)?;
        match method {
            "ProcessKeyEvent" => {
                let (symbol, _code, state): (u32, u32, u32) = body.deserialize()?;
                return reply.build(&engine.key(session, symbol, state, now));
            }
            "FocusIn" => engine.focus_in(session, String::new()),
            "FocusInId" => engine.focus_in(session, body.deserialize::<(String, &str)>()?.0),
            "FocusOutId" => {
                engine.name_field(body.deserialize()?);
                engine.focus_out(session);
            }
            "FocusOut" | "Disable" => engine.focus_out(session),
            "Reset" => engine.reset(session),
            "Destroy" => {
                engine.focus_out(session);
                self.engines.remove(path);
            }
            "SetCapabilities" => engine.set_capabilities(session, body.deserialize()?),
            "SetSurroundingText" => {
                let (text, cursor, anchor): (Variant, u32, u32) = body.deserialize()?;
                let text = objects::string_of(&text).ok_or(zbus::Error::InvalidField)?;
                engine.set_surrounding(session, text, cursor, anchor);
            }
            "CandidateClicked" => {
                engine.click(session, body.deserialize::<(u32, u32, u32)>()?.0 as usize, now);
            }
            "CursorDown" | "PageDown" => engine.scroll(session, Press::Next, now),
            "CursorUp" | "PageUp" => engine.scroll(session, Press::Previous, now),
            "PropertyActivate" => {
                let (key, state): (&str, u32) = body.deserialize()?;
                engine.activate(session, key, state == 1);
            }
            "Set" => {
                if let (INTERFACE, "ContentType", value) = body.deserialize::<(_, _, Variant)>()? {
                    let (purpose, hints) = value.try_into()?;
                    engine.set_content_type(session, ContentType(purpose, hints));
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

    /// The signals for all that has changed since the last call.
    pub fn take_signals(&mut self, session: &mut Session) -> zbus::Result<Vec<Message>> {
        let mut messages = Vec::new();
        for (path, engine) in &mut self.engines {
            for signal in engine.take_signals(session) {
                encode(path, signal, &mut messages)?;
            }
        }
        Ok(messages)
    }
}

fn encode(path: &str, signal: Signal, messages: &mut Vec<Message>) -> zbus::Result<()> {
    let named = |name| Message::signal(path, INTERFACE, name);
    let message = match signal {
        Signal::Delete(count) => {
            named("DeleteSurroundingText").build(&(-(count as i32), count as u32))
        }
        Signal::Commit(text) => named("CommitText").build(&objects::text(&text)),
        Signal::Key(key) => {
            let (symbol, code, state) = event_of(key);
            messages.push(named("ForwardKeyEvent").build(&(symbol, code, state))?);
            named("ForwardKeyEvent").build(&(symbol, code, state | RELEASE))
        }
        Signal::Preedit(text) => {
            let (cursor, is_visible) = (text.chars().count() as u32, !text.is_empty());
            let body = (objects::underlined(&text), cursor, is_visible, COMMIT_PREEDIT);
            named("UpdatePreeditText").build(&body)
        }
        Signal::Caption(text) => {
            named("UpdateAuxiliaryText").build(&(objects::text(&text), !text.is_empty()))
        }
        Signal::Table(table) => {
            let object = objects::lookup_table(&table.rows, table.cursor);
            named("UpdateLookupTable").build(&(object, !table.rows.is_empty()))
        }
        Signal::Properties(properties) => {
            named("RegisterProperties").build(&objects::property_list(&properties))
        }
        Signal::RequireSurroundingText => named("RequireSurroundingText").build(&()),
    };
    messages.push(message?);
    Ok(())
}
