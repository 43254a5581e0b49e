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
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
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
    /// The mean milliseconds that each letter key took to find.
    #[serde(skip)]
    pub key_times: BTreeMap<char, f64>,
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

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Records {
    /// Oldest first.
    runs: Vec<Run>,
    /// The fastest run of each language, mode and lesson.
    bests: Vec<Run>,
    /// For each language, a moving mean of [`Run::key_times`].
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
        for (&key, &time) in &run.key_times {
            let mean = times.entry(key).or_insert(time);
            *mean = (*mean + NEW_TIME_SHARE * (time - *mean)).round();
        }
    }

    /// Oldest first.
    pub(crate) fn history(&self, language: &str, mode: Mode) -> Vec<&Run> {
        self.runs.iter().filter(|run| run.is_in(language, mode.name())).collect()
    }

    pub(crate) fn best(&self, language: &str, mode: Mode, lesson: Lesson) -> Option<&Run> {
        self.bests
            .iter()
            .find(|run| run.is_in(language, mode.name()) && run.lesson == lesson.name())
    }

    /// How many phrases of a lesson were finished lately, in any mode.
    pub(super) fn count(&self, language: &str, lesson: Lesson) -> usize {
        self.runs
            .iter()
            .filter(|run| run.language == language && run.lesson == lesson.name())
            .count()
    }

    /// The few keys that take longest to find, slowest first.
    pub(crate) fn slowest_keys(&self, language: &str) -> Vec<(Key, Duration)> {
        let times = self.keys.get(language).into_iter().flatten();
        let mut keys: Vec<_> = times
            .filter_map(|(&key, &time)| {
                Some((Key::from_char(key)?, Duration::from_millis(time as u64)))
            })
            .collect();
        keys.sort_by_key(|&(_, time)| std::cmp::Reverse(time));
        // A key is slow only if it is slower than the usual one.
        let median = keys.get(keys.len() / 2).map(|&(_, time)| time).filter(|_| keys.len() > 1);
        keys.retain(|&(_, time)| median.is_none_or(|median| time > median));
        keys.truncate(SLOW_KEYS);
        keys
    }
}
