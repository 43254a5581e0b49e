//! All that can wake the screen up.

use std::sync::Arc;
use std::thread;

pub(crate) use super::action::Exit;
use super::screen::{Effects, warn};

/// A longer paste is refused.
pub(crate) const MAX_PASTE: usize = 8 << 20;

pub(crate) enum Event {
    Input(crossterm::event::Event),
    Resize,
    /// What work on another thread asks for.
    Finished(Effects),
    /// The key stops the whole job. A signal is for this process alone.
    Suspend {
        is_whole_job: bool,
    },
    #[cfg_attr(not(unix), allow(unused, reason = "only Unix has job control"))]
    Resume,
    Exit(Exit),
}

/// Runs slow work off the drawing thread.
#[derive(Clone)]
pub(crate) struct Jobs(Arc<dyn Fn(Event) + Send + Sync>);

impl Jobs {
    /// `deliver` hands an event to the drawing thread, and drops it once the phone has closed.
    pub(crate) fn new(deliver: impl Fn(Event) + Send + Sync + 'static) -> Jobs {
        Jobs(Arc::new(deliver))
    }

    pub(crate) fn send(&self, event: Event) {
        (self.0)(event);
    }

    /// Runs `work` on a thread of its own, and posts what it returns.
    pub(crate) fn spawn(&self, work: impl FnOnce() -> Effects + Send + 'static) {
        let jobs = self.clone();
        if let Err(error) =
            thread::Builder::new().name("job".into()).spawn(move || jobs.post(work()))
        {
            self.post(warn(format!("Cannot start a thread: {error}")));
        }
    }

    pub(crate) fn suspend(&self) {
        self.send(Event::Suspend { is_whole_job: true });
    }

    /// Has the screen cleared and drawn whole, as after a resize.
    pub(crate) fn redraw(&self) {
        self.send(Event::Resize);
    }

    /// Has the drawing thread carry the effects out and draw a frame.
    pub(crate) fn post(&self, effects: Effects) {
        self.send(Event::Finished(effects));
    }
}
