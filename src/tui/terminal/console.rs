//! Waits for keys and for what other threads post, on systems other than Unix.

use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{io, thread};

use crossterm::event::{Event as Input, read};

use crate::tui::kit::{Event, Exit, Jobs};

pub struct Inbox {
    posted: Receiver<Event>,
    /// For the thread that reads keys, which starts once the terminal has been taken over.
    unstarted: Option<Jobs>,
}

impl Inbox {
    pub fn new() -> io::Result<(Inbox, Jobs)> {
        let (sender, posted) = mpsc::channel();
        let jobs = Jobs::new(move |event| _ = sender.send(event));
        Ok((Inbox { posted, unstarted: Some(jobs.clone()) }, jobs))
    }

    /// The next event, or `None` once the timeout has passed.
    pub fn next(&mut self, timeout: Option<Duration>) -> Option<Event> {
        if let Some(jobs) = self.unstarted.take()
            && thread::Builder::new().name("input".into()).spawn(move || listen(&jobs)).is_err()
        {
            return Some(Event::Exit(Exit::HUNG_UP));
        }
        match timeout {
            Some(timeout) => self.posted.recv_timeout(timeout).ok(),
            None => self.posted.recv().ok(),
        }
    }
}

/// Ctrl-C is a key here, but Ctrl-Break would end the process with the console as we have set it.
pub(super) fn watch(jobs: Jobs) -> io::Result<()> {
    crate::signals::on_end(move |status| jobs.send(Event::Exit(Exit::Quit(status))))
}

fn listen(jobs: &Jobs) {
    while let Ok(input) = read() {
        jobs.send(if let Input::Resize(..) = input { Event::Resize } else { Event::Input(input) });
    }
    jobs.send(Event::Exit(Exit::HUNG_UP));
}
