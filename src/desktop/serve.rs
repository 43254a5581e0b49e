//! The engine's main loop. It sleeps until IBus calls, or until an open letter becomes final.

use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use zbus::{Connection, Message, ObjectPath, block_on};

use super::bus::{self, Event};
use super::engine::{Engine, changes_nothing};
use super::keys::TOGGLE_KEYS;
use super::objects::ENGINE;
use crate::session::Session;
use crate::signals;
use crate::store::Autosave;
use crate::warning::warn;

/// The engines that one IBus daemon has asked for.
#[derive(Default)]
struct Engines {
    all: Vec<Engine>,
    created: u64,
}

/// Serves IBus until a signal stops the program. If IBus has started it, from its installed file,
/// it ends with the daemon, which starts it again.
pub(crate) fn serve(
    mut session: Session,
    mut autosave: Autosave,
    is_started_by_ibus: bool,
) -> anyhow::Result<()> {
    let (sender, events) = mpsc::channel();
    let [on_signal, on_notice] = [sender.clone(), sender.clone()];
    signals::on_end(move |_| drop(on_signal.send(Event::End(Ok(())))))?;
    autosave.on_notice(move || drop(on_notice.send(Event::Wake)));
    thread::Builder::new().name("ibus".into()).spawn(move || {
        let _ = sender.send(Event::End(bus::read(is_started_by_ibus, &sender)));
    })?;

    let (start, mut engines, mut bus) = (Instant::now(), Engines::default(), None);
    let (mut was_selected, mut outcome) = (false, None);
    autosave.sync(&mut session);
    while outcome.is_none() {
        autosave.take_notices().into_iter().for_each(warn);
        let wake = session.next_wake().map(|wake| wake.saturating_sub(start.elapsed()));
        let event = events.recv_timeout(wake.unwrap_or(Duration::MAX)).unwrap_or(Event::Wake);
        let now = start.elapsed();
        if let Event::Call(call) = &event
            && changes_nothing(call)
        {
            send(&bus, &[engines.reply(&mut session, call, now)?]);
            continue;
        }
        autosave.take_news(&mut session);
        session.set_time(now);

        let mut last_message = None;
        match event {
            Event::Call(call) => last_message = Some(engines.reply(&mut session, &call, now)?),
            Event::Connected(connection) => {
                bus = Some(connection);
                last_message = was_selected.then(bus::selection).transpose()?;
                warn(format_args!(
                    "serving IBus. Select the engine with `ibus engine {ENGINE}`. \
                    For plain digits, press {TOGGLE_KEYS}"
                ));
            }
            Event::Disconnected => {
                (bus, was_selected) = (None, engines.all.iter().any(Engine::has_focus));
                engines.all.drain(..).for_each(|mut engine| engine.focus_out(&mut session));
                warn("IBus has stopped");
            }
            Event::End(result) => {
                session.commit();
                outcome = Some(result);
            }
            Event::Wake => {}
        }
        autosave.save(&mut session);
        // The pending word must reach the app before a key that passes through.
        let mut messages = Vec::new();
        for engine in &mut engines.all {
            messages.extend(engine.take_signals(&mut session)?);
        }
        messages.extend(last_message);
        send(&bus, &messages);
    }
    session.finish();
    autosave.save(&mut session);
    outcome.unwrap_or(Ok(()))
}

/// The reading thread reports a daemon that has gone.
fn send(bus: &Option<Connection>, messages: &[Message]) {
    if let Some(bus) = bus {
        let _ = block_on(bus.send_all(messages));
    }
}

impl Engines {
    fn reply(
        &mut self,
        session: &mut Session,
        call: &Message,
        now: Duration,
    ) -> zbus::Result<Message> {
        self.carry_out(session, call, now).or_else(|error| {
            let refusal = Message::error(&call.header(), "org.freedesktop.DBus.Error.Failed");
            refusal.build(&error.to_string())
        })
    }

    fn carry_out(
        &mut self,
        session: &mut Session,
        call: &Message,
        now: Duration,
    ) -> zbus::Result<Message> {
        let header = call.header();
        let path = header.path().map_or("", |path| path.as_str());
        let method = header.member().map_or("", |method| method.as_str());
        if method == "CreateEngine" {
            self.created += 1;
            let path = format!("/org/freedesktop/IBus/Engine/{}", self.created);
            self.all.push(Engine::at(path.clone()));
            return Message::method_return(&header).build(&ObjectPath::try_from(path)?);
        }
        if matches!(method, "FocusIn" | "FocusInId") {
            let others = self.all.iter_mut().filter(|other| other.path != path);
            others.for_each(|other| other.focus_out(session));
        }
        let engine = self.all.iter_mut().find(|engine| engine.path == path);
        let reply =
            engine.ok_or(zbus::Error::InterfaceNotFound)?.answer(session, method, call, now);
        self.all.retain(|engine| method != "Destroy" || engine.path != path);
        reply
    }
}
