//! The model as Smart's scorer: for a command that waits for it, and for a person who must not.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;
use std::{fmt, thread};

use super::predictor::Predictor;
use crate::engine::{Lookahead, NextWords, Readings, Scorer};
use crate::input::Error;
use crate::keypad::last_bytes;

/// A lookahead brings up to four answers of a kind.
const MAX_ANSWERS: usize = 24;
/// Questions are told apart by so much of their text.
const KEY_BYTES: usize = 200;

/// On a processor with one free core, these let the first frame and each later one go out first.
const LOADING_DELAY: Duration = Duration::from_millis(30);
const PRESS_DELAY: Duration = Duration::from_millis(2);

/// Works on its caller's thread, and so gives the same answers in every run. It loads the model at
/// the first question.
pub(crate) struct WaitingScorer {
    path: PathBuf,
    on_failure: Box<dyn Fn(String) + Send + Sync>,
    predictor: OnceLock<Option<Mutex<Predictor>>>,
}

impl WaitingScorer {
    /// If the model cannot be loaded, `on_failure` gets a message once, and no answer ever comes.
    pub(crate) fn new(path: PathBuf, on_failure: impl Fn(String) + Send + Sync + 'static) -> Self {
        WaitingScorer { path, on_failure: Box::new(on_failure), predictor: OnceLock::new() }
    }

    fn report(&self, error: Error) {
        let (cause, path) = (error.cause(), self.path.display());
        (self.on_failure)(format!("Smart goes on without its language model: {cause} ({path})"));
    }

    fn ask<T>(&self, question: impl FnOnce(&mut Predictor) -> Option<T>) -> Option<T> {
        let load = || Predictor::load(&self.path).map(Mutex::new).map_err(|e| self.report(e)).ok();
        question(&mut *self.predictor.get_or_init(load).as_ref()?.lock().ok()?)
    }
}

impl Scorer for WaitingScorer {
    fn next_words(&self, before: &str) -> Option<Arc<NextWords>> {
        self.ask(|predictor| predictor.next_words(before)).map(Arc::new)
    }

    fn score(&self, readings: &Readings) -> Option<Vec<Vec<f64>>> {
        self.ask(|predictor| predictor.score(readings))
    }
}

impl fmt::Debug for WaitingScorer {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "WaitingScorer({})", self.path.display())
    }
}

/// Never makes its caller wait. After each press Smart hands it a lookahead, which a thread runs
/// while the finger moves. The answers are kept, and a question that has none yet gets `None`.
///
/// The thread starts with the first lookahead, and ends when this is dropped.
#[derive(Debug)]
pub(crate) struct BackgroundScorer {
    worker: Arc<Worker>,
    lookaheads: OnceLock<Sender<Lookahead>>,
}

/// The thread's side: a scorer that works out the answers and keeps them.
#[derive(Debug)]
struct Worker {
    model: WaitingScorer,
    next_words: Answers<Arc<NextWords>>,
    scores: Answers<Vec<Vec<f64>>>,
    /// The lookaheads that are running or waiting. Only the latest is of any use.
    unfinished: AtomicUsize,
}

/// The latest answers, by their questions.
type Answers<T> = Mutex<VecDeque<(String, T)>>;

impl BackgroundScorer {
    pub(crate) fn new(model: WaitingScorer) -> BackgroundScorer {
        let (next_words, scores, unfinished, lookaheads) = Default::default();
        let worker = Arc::new(Worker { model, next_words, scores, unfinished });
        BackgroundScorer { worker, lookaheads }
    }

    #[cfg(test)]
    pub(super) fn is_busy(&self) -> bool {
        self.worker.unfinished.load(Ordering::SeqCst) > 0
    }

    fn start_thread(&self) -> Sender<Lookahead> {
        let ((sender, receiver), worker) = (channel(), self.worker.clone());
        let thread = thread::Builder::new().name("model".into());
        if let Err(error) = thread.spawn(move || worker.work(&receiver)) {
            self.worker.model.report(error.into());
        }
        sender
    }
}

impl Scorer for BackgroundScorer {
    fn next_words(&self, before: &str) -> Option<Arc<NextWords>> {
        known(&self.worker.next_words, &text_key(before))
    }

    fn score(&self, readings: &Readings) -> Option<Vec<Vec<f64>>> {
        known(&self.worker.scores, &readings_key(readings))
    }

    fn look_ahead(&self, lookahead: &mut dyn FnMut() -> Lookahead) {
        self.worker.unfinished.fetch_add(1, Ordering::SeqCst);
        let _ = self.lookaheads.get_or_init(|| self.start_thread()).send(lookahead());
    }
}

impl Worker {
    fn work(&self, lookaheads: &Receiver<Lookahead>) {
        thread::sleep(LOADING_DELAY);
        for lookahead in lookaheads {
            if self.is_at_latest() {
                thread::sleep(PRESS_DELAY);
                lookahead(self);
            }
            self.unfinished.fetch_sub(1, Ordering::SeqCst);
        }
    }

    fn is_at_latest(&self) -> bool {
        self.unfinished.load(Ordering::SeqCst) == 1
    }

    /// Once another press has come, the rest of a lookahead gets no new answers.
    fn answer<T: Clone>(
        &self,
        answers: &Answers<T>,
        key: String,
        compute: impl FnOnce() -> Option<T>,
    ) -> Option<T> {
        known(answers, &key).or_else(|| {
            let answer = self.is_at_latest().then(compute)??;
            let mut answers = answers.lock().ok()?;
            answers.truncate(MAX_ANSWERS - 1);
            answers.push_front((key, answer.clone()));
            Some(answer)
        })
    }
}

impl Scorer for Worker {
    fn next_words(&self, before: &str) -> Option<Arc<NextWords>> {
        self.answer(&self.next_words, text_key(before), || self.model.next_words(before))
    }

    fn score(&self, readings: &Readings) -> Option<Vec<Vec<f64>>> {
        self.answer(&self.scores, readings_key(readings), || self.model.score(readings))
    }
}

fn known<T: Clone>(answers: &Answers<T>, key: &str) -> Option<T> {
    answers.lock().ok()?.iter().find(|(known, _)| known == key).map(|(_, answer)| answer.clone())
}

/// Case makes no difference, since a lookahead can only guess the case of a word to come.
fn text_key(text: &str) -> String {
    last_bytes(text, KEY_BYTES).to_ascii_lowercase()
}

fn readings_key(Readings { before, words, has_ended }: &Readings) -> String {
    format!("{}{words:?}{has_ended}", text_key(before)).to_ascii_lowercase()
}
