//! The scorer that never makes its caller wait.
//!
//! After each press Smart hands it a lookahead, which a thread runs while the finger moves. The
//! answers are kept, and a question that has none yet gets `None`.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::thread;
use std::time::Duration;

use super::waiting::WaitingScorer;
use crate::engine::{Lookahead, NextWords, Readings, Scorer, last_bytes};

/// A lookahead brings up to four answers of a kind.
const MAX_ANSWERS: usize = 24;
/// Questions are told apart by so much of their text.
const KEY_BYTES: usize = 200;

/// On a processor with one free core, these let the first frame and each later one go out first.
const LOADING_DELAY: Duration = Duration::from_millis(30);
const PRESS_DELAY: Duration = Duration::from_millis(2);

/// Its thread starts with the first lookahead, and ends when it is dropped.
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
#[derive(Debug)]
struct Answers<T>(Mutex<VecDeque<(String, T)>>);

impl BackgroundScorer {
    pub(crate) fn new(model: WaitingScorer) -> BackgroundScorer {
        let (next_words, scores) = (Answers(Mutex::default()), Answers(Mutex::default()));
        let worker = Worker { model, next_words, scores, unfinished: AtomicUsize::new(0) };
        BackgroundScorer { worker: Arc::new(worker), lookaheads: OnceLock::new() }
    }

    #[cfg(test)]
    pub(super) fn wait_until_idle(&self) {
        while self.worker.unfinished.load(Ordering::SeqCst) > 0 {
            thread::yield_now();
        }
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
        self.worker.next_words.get(&text_key(before))
    }

    fn score(&self, readings: &Readings) -> Option<Vec<Vec<f64>>> {
        self.worker.scores.get(&readings_key(readings))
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
        answers.get(&key).or_else(|| {
            let answer = self.is_at_latest().then(compute)??;
            answers.keep(key, answer.clone());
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

impl<T: Clone> Answers<T> {
    fn get(&self, key: &str) -> Option<T> {
        let answers = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        answers.iter().find(|(known, _)| known == key).map(|(_, answer)| answer.clone())
    }

    fn keep(&self, key: String, answer: T) {
        let mut answers = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        answers.truncate(MAX_ANSWERS - 1);
        answers.push_front((key, answer));
    }
}

/// Case makes no difference, since a lookahead can only guess the case of a word to come.
fn text_key(text: &str) -> String {
    last_bytes(text, KEY_BYTES).to_ascii_lowercase()
}

fn readings_key(Readings { before, words, has_ended }: &Readings) -> String {
    format!("{}{words:?}{has_ended}", text_key(before)).to_ascii_lowercase()
}
