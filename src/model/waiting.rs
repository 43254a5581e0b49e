//! The scorer that works on its caller's thread, and so gives the same answers in every run.

use std::fmt;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, OnceLock};

use super::predictor::Predictor;
use crate::engine::{NextWords, Readings, Scorer};
use crate::input::Error;

/// It loads the model at the first question.
pub(crate) struct WaitingScorer {
    path: PathBuf,
    on_failure: Box<dyn Fn(String) + Send + Sync>,
    predictor: OnceLock<Option<Mutex<Predictor>>>,
}

impl WaitingScorer {
    /// If the model cannot be loaded, `on_failure` gets a message once, and no answer ever comes.
    pub(crate) fn new(
        path: PathBuf,
        on_failure: impl Fn(String) + Send + Sync + 'static,
    ) -> WaitingScorer {
        WaitingScorer { path, on_failure: Box::new(on_failure), predictor: OnceLock::new() }
    }

    pub(super) fn report(&self, error: Error) {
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
