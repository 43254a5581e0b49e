//! Past results, personal bests, and how long each key takes to find. They hold no text.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::lesson::Lesson;
use crate::keypad::Key;
use crate::phone::Mode;

/// The results that are kept for each language and mode.
const MAX_RUNS: usize = 200;

/// How far one phrase moves a key's time towards its own.
const NEW_TIME_SHARE: f64 = 0.3;

const SLOW_KEYS: usize = 3;

/// The result of one phrase. Modes and lessons go by name, so a later version's are kept.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Run {
    pub language: String,
    pub mode: String,
    pub lesson: String,
    pub wpm: f64,
    pub milliseconds: u64,
    pub presses: usize,
    pub fewest: usize,
    pub mistakes: usize,
    /// The milliseconds until each character was reached. Only a best run keeps them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub pace: Vec<u32>,
    /// How long each letter key took to find.
    #[serde(skip)]
    pub searches: Vec<(Key, Duration)>,
    /// The best speed that there was before it.
    #[serde(skip)]
    pub earlier_best: Option<f64>,
}

impl Run {
    /// The presses that were no mistake, in percent. It is rounded down, so that 100 means none.
    pub(crate) fn accuracy(&self) -> usize {
        let right = self.presses.saturating_sub(self.mistakes);
        right.saturating_mul(100).checked_div(self.presses).unwrap_or(100)
    }

    /// When this run reached a character. Past its own end it goes on at its mean speed.
    pub(crate) fn time_of(&self, character: usize) -> Duration {
        let last = self.pace.last().map_or(0, |&last| u64::from(last));
        let beyond = || last * (character as u64 + 1) / self.pace.len().max(1) as u64;
        Duration::from_millis(self.pace.get(character).map_or_else(beyond, |&at| at.into()))
    }

    fn is_in(&self, language: &str, mode: &str) -> bool {
        self.language == language && self.mode == mode
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Records {
    /// Oldest first.
    runs: Vec<Run>,
    /// The fastest run of each language, mode and lesson.
    bests: Vec<Run>,
    /// For each language, a moving mean of the milliseconds that each key takes to find.
    keys: BTreeMap<String, BTreeMap<char, f64>>,
}

impl Records {
    pub(crate) fn add(&mut self, run: &Run) {
        let is_alike = |other: &Run| other.is_in(&run.language, &run.mode);
        match self.bests.iter_mut().find(|best| is_alike(best) && best.lesson == run.lesson) {
            Some(best) if best.wpm < run.wpm => *best = run.clone(),
            Some(_) => {}
            None => self.bests.push(run.clone()),
        }
        self.runs.push(Run { pace: Vec::new(), ..run.clone() });
        let mut surplus =
            self.runs.iter().filter(|run| is_alike(run)).count().saturating_sub(MAX_RUNS);
        self.runs.retain(|run| {
            let is_dropped = surplus > 0 && is_alike(run);
            surplus -= usize::from(is_dropped);
            !is_dropped
        });
        let times = self.keys.entry(run.language.clone()).or_default();
        for key in Key::LETTERS {
            let own = run.searches.iter().filter(|search| search.0 == key);
            let own: Vec<_> = own.map(|(_, time)| 1000.0 * time.as_secs_f64()).collect();
            if !own.is_empty() {
                let time = own.iter().sum::<f64>() / own.len() as f64;
                let mean = times.entry(key.to_char()).or_insert(time);
                *mean = (*mean + NEW_TIME_SHARE * (time - *mean)).round();
            }
        }
    }

    /// The speeds of past phrases, oldest first.
    pub(crate) fn history(&self, language: &str, mode: Mode) -> Vec<f64> {
        self.runs.iter().filter(|run| run.is_in(language, mode.name())).map(|run| run.wpm).collect()
    }

    pub(super) fn best(&self, language: &str, mode: Mode, lesson: Lesson) -> Option<&Run> {
        let mut bests = self.bests.iter().filter(|run| run.is_in(language, mode.name()));
        bests.find(|run| run.lesson == lesson.name())
    }

    /// How many phrases of a lesson were finished lately, in any mode.
    pub(super) fn count(&self, language: &str, lesson: Lesson) -> usize {
        let runs = self.runs.iter().filter(|run| run.language == language);
        runs.filter(|run| run.lesson == lesson.name()).count()
    }

    /// The few keys that take longest to find, slowest first.
    pub(crate) fn slowest_keys(&self, language: &str) -> Vec<(Key, Duration)> {
        let times = self.keys.get(language).into_iter().flatten();
        let times = times.map(|(&key, &time)| (key, Duration::from_millis(time as u64)));
        let mut keys: Vec<_> =
            times.filter_map(|(key, time)| Some((Key::from_char(key)?, time))).collect();
        keys.sort_by_cached_key(|(_, time)| u64::MAX - time.as_millis() as u64);
        // A key is slow only if it is slower than the usual one.
        let median = keys.get(keys.len() / 2).map(|&(_, time)| time).filter(|_| keys.len() > 1);
        keys.retain(|&(_, time)| median.is_none_or(|median| time > median));
        keys.truncate(SLOW_KEYS);
        keys
    }
}
