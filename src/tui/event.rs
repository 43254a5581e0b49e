//! All that can wake the screen up.

use std::sync::mpsc::Sender;
use std::thread;

use super::app::App;

pub(super) enum Event {
    Input(crossterm::event::Event),
    Resize,
    /// Work that finished on another thread, to be applied to the screen's state.
    Finished(Box<dyn FnOnce(&mut App) + Send>),
    #[cfg_attr(not(unix), allow(unused, reason = "only Unix has job control"))]
    Suspend,
    #[cfg_attr(not(unix), allow(unused, reason = "only Unix has job control"))]
    Resume,
    Exit(Exit),
}

/// How the phone ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Exit {
    /// The text is to be printed.
    Done,
    /// The draft is kept, and the process ends with this status.
    Quit(u8),
}

impl Exit {
    /// As a shell reports SIGINT and SIGHUP.
    pub(super) const INTERRUPTED: Exit = Exit::Quit(130);
    pub(super) const HUNG_UP: Exit = Exit::Quit(129);

    pub(super) fn status(self) -> u8 {
        match self {
            Exit::Done => 0,
            Exit::Quit(status) => status,
        }
    }
}

/// Runs slow work off the drawing thread.
#[derive(Clone)]
pub(super) struct Jobs(pub(super) Sender<Event>);

impl Jobs {
    /// Runs `work` on a thread of its own, and then `finish` on the drawing thread.
    pub(super) fn spawn<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
        finish: impl FnOnce(&mut App, T) + Send + 'static,
    ) {
        let jobs = self.clone();
        let run = move || {
            let result = work();
            jobs.post(move |app| finish(app, result));
        };
        if let Err(error) = thread::Builder::new().name("job".into()).spawn(run) {
            self.post(move |app| app.warn(format!("Cannot start a thread: {error}")));
        }
    }

    /// Has the drawing thread call `change` and draw a frame.
    pub(super) fn post(&self, change: impl FnOnce(&mut App) + Send + 'static) {
        // Nobody listens once the phone has closed.
        let _ = self.0.send(Event::Finished(Box::new(change)));
    }
}
