//! Threads that turn batches into pages. Whichever is free takes the next batch, and the pages are
//! awaited in the batches' order. Few may be under way, so memory stays flat.

use std::sync::mpsc::{Receiver, Sender, SyncSender, channel, sync_channel};
use std::sync::{Arc, Mutex};
use std::{io, thread};

use super::page::{Batch, OwnedEntry, Page, Setting};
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
    // Once it has freed a block this large, glibc stops giving each page's memory back to the system.
    drop(std::hint::black_box(Vec::<u8>::with_capacity(4 << 20)));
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
        let Entry { line, input, kind, name, column, context } = entry;
        let [name, column] = [name, column].map(|s| s.filter(|s| !s.is_empty()).map(Into::into));
        self.batch.entries.push(OwnedEntry {
            line,
            input: input.into(),
            kind,
            name,
            column,
            context,
        });
    }

    fn pause(&mut self) -> Result<(), Error> {
        if self.batch.entries.is_empty() && self.batch.warnings.is_empty() {
            return Ok(());
        }
        let (done, page) = sync_channel(1);
        let next = Batch { place: self.batch.place.clone(), ..Batch::default() };
        let job = (std::mem::replace(&mut self.batch, next), done);
        if self.jobs.send(job).is_err() || self.awaited.send(page).is_err() {
            return Err(Error::new(ErrorKind::Cancelled, "nothing takes the results"));
        }
        Ok(())
    }
}
