//! The engine's main loop. It sleeps until IBus calls, or until an open letter becomes final.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use zbus::{Connection, Message, block_on};

use super::bus::{self, Event, Starter};
use super::keys::TOGGLE_KEYS;
use super::objects::ENGINE;
use super::service::Service;
use crate::session::Session;
use crate::signals;
use crate::store::Autosave;

/// Serves IBus until a signal stops the program. `tell` is given what the user should hear.
pub(crate) fn serve(
    mut session: Session,
    mut autosave: Autosave,
    starter: Starter,
    tell: impl Fn(String),
) -> anyhow::Result<()> {
    let (sender, events) = mpsc::channel();
    let [on_signal, on_notice] = [sender.clone(), sender.clone()];
    signals::on_end(move |_| drop(on_signal.send(Event::End(Ok(())))))?;
    autosave.on_notice(move || drop(on_notice.send(Event::Notice)));
    thread::Builder::new().name("ibus".into()).spawn(move || {
        let _ = sender.send(Event::End(bus::read(starter, &sender)));
    })?;

    let (start, mut service, mut bus) = (Instant::now(), Service::default(), None::<Connection>);
    let mut was_selected = false;
    let mut outcome = None;
    while outcome.is_none() {
        autosave.sync(&mut session);
        autosave.take_notices().into_iter().for_each(&tell);
        let wake = session.next_wake().map(|wake| wake.saturating_sub(start.elapsed()));
        let event = events.recv_timeout(wake.unwrap_or(Duration::MAX));
        autosave.sync(&mut session);
        session.set_time(start.elapsed());

        let mut last_message = None;
        match event {
            Ok(Event::Call(call)) => {
                let reply = service.answer(&mut session, &call, start.elapsed());
                last_message = Some(reply.or_else(|error| refusal(&call, &error))?);
            }
            Ok(Event::Connected(connection)) => {
                bus = Some(connection);
                last_message = was_selected.then(bus::selection).transpose()?;
                tell(format!(
                    "serving IBus. Select the engine with `ibus engine {ENGINE}`. \
                    For plain digits, press {TOGGLE_KEYS}"
                ));
            }
            Ok(Event::Disconnected) => {
                (bus, was_selected) = (None, service.has_focus());
                service.close(&mut session);
                tell("IBus has stopped".into());
            }
            Ok(Event::End(result)) => {
                session.commit();
                outcome = Some(result);
            }
            Ok(Event::Notice) | Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => outcome = Some(Ok(())),
        }
        // The pending word must reach the app before a key that passes through.
        let mut messages = service.take_signals(&mut session)?;
        messages.extend(last_message);
        if let Some(bus) = &bus {
            // The reading thread reports a daemon that has gone.
            let _ = block_on(bus.send_all(&messages));
        }
    }
    session.finish();
    autosave.sync(&mut session);
    outcome.unwrap_or(Ok(()))
}

fn refusal(call: &Message, error: &zbus::Error) -> zbus::Result<Message> {
    Message::error(&call.header(), "org.freedesktop.DBus.Error.Failed").build(&error.to_string())
}
