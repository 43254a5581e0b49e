//! The connection to the IBus daemon. A thread reads it, and makes it anew after a restart.

use std::future::poll_fn;
use std::pin::Pin;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use anyhow::{Context, bail};
use zbus::export::futures_core::Stream;
use zbus::{Connection, Message, MessageStream, block_on, connection, message};

use super::objects::{self, COMPONENT, ENGINE};

const IBUS: &str = "org.freedesktop.IBus";
const IBUS_PATH: &str = "/org/freedesktop/IBus";
const DBUS: &str = "org.freedesktop.DBus";
const DBUS_PATH: &str = "/org/freedesktop/DBus";

/// While the daemon is away, the wait between two tries doubles from the first to the longest.
const FIRST_WAIT: Duration = Duration::from_millis(50);
const MAX_WAIT: Duration = Duration::from_secs(2);

const NO_IBUS: &str = "no IBus is running. Install it (the package is `ibus`), choose it as your \
    desktop's input method and log in again, or start it with `ibus-daemon -drx`";

/// What wakes the thread that owns the session.
pub(super) enum Event {
    Connected(Connection),
    Call(Message),
    Disconnected,
    /// The store has something to say, or an open letter has become final.
    Wake,
    End(anyhow::Result<()>),
}

/// Passes the daemon's calls on, until it cannot be served any more.
pub(super) fn read(is_started_by_ibus: bool, events: &Sender<Event>) -> anyhow::Result<()> {
    let mut stream = connect().context(NO_IBUS)?;
    loop {
        block_on(serve(stream, is_started_by_ibus, events))?;
        let _ = events.send(Event::Disconnected);
        if is_started_by_ibus {
            return Ok(());
        }
        let mut wait = FIRST_WAIT;
        stream = loop {
            thread::sleep(wait);
            match connect() {
                Some(stream) => break stream,
                None => wait = MAX_WAIT.min(2 * wait),
            }
        };
    }
}

/// The call that makes ninekey the desktop's input source.
pub(super) fn selection() -> zbus::Result<Message> {
    let call = Message::method_call(IBUS_PATH, "SetGlobalEngine");
    call.destination(IBUS).interface(IBUS).build(&ENGINE)
}

fn connect() -> Option<MessageStream> {
    block_on(connection::Builder::ibus().build_message_stream()).ok()
}

async fn serve(
    mut stream: MessageStream,
    is_started_by_ibus: bool,
    events: &Sender<Event>,
) -> anyhow::Result<()> {
    let bus = Connection::from(&stream);
    match register(&bus, is_started_by_ibus).await {
        Ok(true) => drop(events.send(Event::Connected(bus))),
        Ok(false) => bail!("another `ninekey desktop` is running"),
        Err(error @ zbus::Error::MethodError(..)) => bail!("IBus refused the engine: {error}"),
        // The daemon went away again.
        Err(_) => return Ok(()),
    }
    while let Some(Ok(message)) = poll_fn(|task| Pin::new(&mut stream).poll_next(task)).await {
        if message.message_type() == message::Type::MethodCall {
            let _ = events.send(Event::Call(message));
        }
    }
    Ok(())
}

/// Returns false if another process has the program's name.
async fn register(bus: &Connection, is_known_to_ibus: bool) -> zbus::Result<bool> {
    const DO_NOT_QUEUE: u32 = 4;
    const NOW_THE_OWNER: u32 = 1;
    let request = (COMPONENT, DO_NOT_QUEUE);
    let reply = bus.call_method(Some(DBUS), DBUS_PATH, Some(DBUS), "RequestName", &request).await?;
    let is_owner = reply.body().deserialize::<u32>()? == NOW_THE_OWNER;
    if is_owner && !is_known_to_ibus {
        let component = objects::component();
        bus.call_method(Some(IBUS), IBUS_PATH, Some(IBUS), "RegisterComponent", &component).await?;
    }
    Ok(is_owner)
}
