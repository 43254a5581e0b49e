//! Threads that turn batches into pages. They are given batches in turn and asked for pages in the
//! same turn, so the order is kept. Their queues are short, so memory stays flat.

use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::{io, thread};

use super::page::{Batch, Page, Setting};
use crate::input::{Error, ErrorKind};
use crate::numbers::{Entry, Sink};

/// One thread reads and one writes, and those cannot keep more workers busy.
const MOST_WORKERS: usize = 4;
const QUEUE_LENGTH: usize = 2;

/// The reader's end.
pub(super) struct Feeder {
    pub batch: Batch,
    workers: Vec<SyncSender<Batch>>,
    sent: usize,
}

/// The pages come until the feeder is dropped.
pub(super) fn start(setting: &Setting) -> io::Result<(Feeder, impl Iterator<Item = Page> + use<>)> {
    let count = thread::available_parallelism().map_or(1, usize::from).min(MOST_WORKERS);
    let (workers, pages): (_, Vec<_>) =
        (0..count).map(|_| start_worker(setting.clone())).collect::<io::Result<_>>()?;
    let pages = (0..count).cycle().map_while(move |turn| pages[turn].recv().ok());
    Ok((Feeder { batch: Batch::default(), workers, sent: 0 }, pages))
}

fn start_worker(setting: Setting) -> io::Result<(SyncSender<Batch>, Receiver<Page>)> {
    let (to_worker, batches) = sync_channel::<Batch>(QUEUE_LENGTH);
    let (from_worker, pages) = sync_channel(QUEUE_LENGTH);
    let work = move || batches.iter().try_for_each(|b| from_worker.send(b.into_page(&setting)));
    thread::Builder::new().spawn(work)?;
    Ok((to_worker, pages))
}

impl Sink for Feeder {
    fn take(&mut self, entry: Entry) {
        self.batch.push(entry);
    }

    fn pause(&mut self) -> Result<(), Error> {
        if !self.batch.is_empty() {
            let sent = self.workers[self.sent % self.workers.len()].send(self.batch.take());
            sent.map_err(|_| Error::new(ErrorKind::Cancelled, "nothing takes the results"))?;
            self.sent += 1;
        }
        Ok(())
    }
}
