//! All that can wake the screen up.

use std::sync::Arc;
use std::thread;

use super::action::Exit;
use super::screen::{Effects, warn};

/// A longer paste is refused.
pub const MAX_PASTE: usize = 8 << 20;

pub enum Event {
    Input(crossterm::event::Event),
    /// The screen is to be cleared and drawn whole.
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
pub struct Jobs(Arc<dyn Fn(Event) + Send + Sync>);

impl Jobs {
    /// `deliver` hands an event to the drawing thread, and drops it once the phone has closed.
    pub fn new(deliver: impl Fn(Event) + Send + Sync + 'static) -> Jobs {
        Jobs(Arc::new(deliver))
    }

    pub fn send(&self, event: Event) {
        (self.0)(event);
    }

    /// Runs `work` on a thread of its own, and posts what it returns.
    pub fn spawn(&self, work: Box<dyn FnOnce() -> Effects + Send>) {
        let (jobs, thread) = (self.clone(), thread::Builder::new().name("job".into()));
        if let Err(error) = thread.spawn(move || jobs.post(work())) {
            self.post(warn(format!("Cannot start a thread: {error}")));
        }
    }

    /// Has the drawing thread carry the effects out and draw a frame.
    pub fn post(&self, effects: Effects) {
        self.send(Event::Finished(effects));
    }
}
