//! Threads that turn batches into pages. Whichever is free takes the next batch, and the pages are
//! awaited in the batches' order. Few may be under way, so memory stays flat.

use std::sync::mpsc::{Receiver, Sender, SyncSender, channel, sync_channel};
use std::sync::{Arc, Mutex};
use std::{io, thread};

use super::batch::Batch;
use super::page::{Page, Setting};
use crate::contacts::{Entry, Sink};
use crate::input::{Error, ErrorKind};

/// One thread reads and one writes, and those cannot keep more workers busy.
const MAX_WORKERS: usize = 4;
const BATCHES_UNDER_WAY: usize = 8;

/// A batch, and where its page is awaited.
type Job = (Batch, SyncSender<Page>);

/// The reader's end.
pub(super) struct Feeder {
    pub batch: Batch,
    jobs: Sender<Job>,
    awaited: SyncSender<Receiver<Page>>,
}

/// The pages come until the feeder is dropped. One is missing if its worker has panicked.
pub(super) fn start(
    setting: &Setting,
) -> io::Result<(Feeder, impl Iterator<Item = Option<Page>> + use<>)> {
    let (jobs, queue) = channel::<Job>();
    let queue = Arc::new(Mutex::new(queue));
    for _ in 0..thread::available_parallelism().map_or(1, usize::from).min(MAX_WORKERS) {
        let (queue, setting) = (Arc::clone(&queue), setting.clone());
        let next_job = move || queue.lock().ok()?.recv().ok();
        let work = move || {
            std::iter::from_fn(next_job)
                .try_for_each(|(batch, page)| page.send(Page::of(batch, &setting)))
        };
        thread::Builder::new().spawn(work)?;
    }
    let (awaited, pages) = sync_channel::<Receiver<Page>>(BATCHES_UNDER_WAY);
    let pages = pages.into_iter().map(|page| page.recv().ok());
    Ok((Feeder { batch: Batch::default(), jobs, awaited }, pages))
}

impl Sink for Feeder {
    fn take(&mut self, entry: Entry) {
        self.batch.push(entry);
    }

    fn pause(&mut self) -> Result<(), Error> {
        if self.batch.is_empty() {
            return Ok(());
        }
        let (done, page) = sync_channel(1);
        let is_sent =
            self.jobs.send((self.batch.take(), done)).is_ok() && self.awaited.send(page).is_ok();
        is_sent
            .then_some(())
            .ok_or_else(|| Error::new(ErrorKind::Cancelled, "nothing takes the results"))
    }
}
