//! Which phrase comes next, and on what phone it is typed.

use std::time::Duration;

use fastrand::Rng;

use super::lesson::Lesson;
use super::phrases::PhraseMaker;
use super::records::{Records, Run};
use super::round::Round;
use crate::dictionary::Dictionary;
use crate::input::{Error, excerpt};
use crate::phone::Mode;
use crate::session::{Host, Options, Scheme, Session};

/// The letters lesson starts with this many keys, and gains one with each phrase.
const FIRST_KEYS: usize = 3;

const MAX_SENTENCE: usize = 60;
/// A race's phrase is typed four times, once by multi-tap.
const MAX_RACE_SENTENCE: usize = 28;

/// A sentence does not come again within this many phrases.
const RECENT_PHRASES: usize = 20;

/// How many phrases are tried before giving up on finding one that can be typed.
const MAX_TRIES: usize = 20;

/// The modes that can be practised, in the order of a race's legs.
pub(crate) const RACE: [Mode; 4] = [Mode::Abc, Mode::T9, Mode::T2005, Mode::Smart];

/// A finished phrase, and the best that there was before it.
#[derive(Clone, Debug)]
pub(crate) struct Finish {
    pub run: Run,
    pub earlier_best: Option<f64>,
}

/// What stays the same through a sitting.
pub(crate) struct Course {
    pub dictionary: Dictionary,
    pub scheme: Scheme,
    /// The multi-tap pause.
    pub pause: Option<Duration>,
    /// The user's own phrases, if any.
    pub phrases: Vec<String>,
    pub seed: u64,
}

/// What decides the next round.
pub(super) struct Plan {
    pub(super) course: Course,
    pub(super) records: Records,
    pub(super) lesson: Lesson,
    pub(super) mode: Mode,
    random: Rng,
    /// Newest last.
    recent: Vec<String>,
    own_phrases_given: usize,
    pub(super) legs: Vec<Finish>,
    /// Why the last of the user's phrases that was passed over cannot be typed.
    pub(super) skipped: Option<Error>,
}

impl Plan {
    pub(super) fn new(
        course: Course,
        records: Records,
        lesson: Option<Lesson>,
        mode: Mode,
    ) -> Plan {
        let usual = if course.phrases.is_empty() { Lesson::Words } else { Lesson::Text };
        Plan {
            random: Rng::with_seed(course.seed),
            course,
            records,
            lesson: lesson.unwrap_or(usual),
            mode: if RACE.contains(&mode) { mode } else { Mode::T9 },
            recent: Vec::new(),
            own_phrases_given: 0,
            legs: Vec::new(),
            skipped: None,
        }
    }

    pub(super) fn language(&self) -> &str {
        self.course.dictionary.layout().name()
    }

    fn next_mode(&self) -> Mode {
        match self.lesson {
            Lesson::Race => RACE[self.legs.len() % RACE.len()],
            Lesson::Letters if self.mode.is_predictive() => Mode::T9,
            _ => self.mode,
        }
    }

    pub(super) fn new_round(&mut self) -> Result<Round, Error> {
        for _ in 0..MAX_TRIES {
            let phrase = self.new_phrase();
            if phrase.is_empty() {
                return Err(Error::invalid(format!(
                    "there are no {} words to practise",
                    self.language()
                )));
            }
            match self.round_for(&phrase) {
                Ok(round) => {
                    self.recent.drain(..self.recent.len().saturating_sub(RECENT_PHRASES));
                    self.recent.push(phrase);
                    return Ok(round);
                }
                Err(error) if self.course.phrases.contains(&phrase) => {
                    let cause = format!("{} was passed over: {}", excerpt(&phrase), error.cause());
                    self.skipped = Some(Error::invalid(cause));
                }
                Err(_) => {}
            }
        }
        let fallback = || Error::invalid("no phrase was found that the keypad can type");
        Err(self.skipped.take().unwrap_or_else(fallback))
    }

    fn new_phrase(&mut self) -> String {
        let slowest = self.records.slowest_keys(self.language());
        let key_count = FIRST_KEYS + self.records.count(self.language(), Lesson::Letters);
        let own = &self.course.phrases;
        let mut maker = PhraseMaker {
            dictionary: &self.course.dictionary,
            random: &mut self.random,
            slow_keys: slowest.into_iter().map(|(key, _)| key).collect(),
        };
        match self.lesson {
            Lesson::Letters => maker.letter_groups(key_count).join(" "),
            Lesson::Words => maker.words(self.mode, false),
            Lesson::Stars => maker.words(self.mode, true),
            Lesson::Race | Lesson::Text if !own.is_empty() => {
                self.own_phrases_given += 1;
                own[(self.own_phrases_given - 1) % own.len()].clone()
            }
            Lesson::Race => maker.sentence(MAX_RACE_SENTENCE, &self.recent),
            Lesson::Sentences | Lesson::Text => maker.sentence(MAX_SENTENCE, &self.recent),
        }
    }

    pub(super) fn round_for(&self, phrase: &str) -> Result<Round, Error> {
        let Course { dictionary, scheme, pause, .. } = &self.course;
        let groups = phrase.split(' ').map(|group| (group, 1));
        let words = match self.lesson {
            Lesson::Letters => Dictionary::from_words(dictionary.layout().clone(), groups),
            _ => dictionary.clone(),
        };
        let (host, mode) = (Host::Practice, self.next_mode());
        let options = Options {
            host,
            mode,
            scheme: *scheme,
            pause: *pause,
            is_revising: false,
            ..Options::default()
        };
        Round::new(Session::new(words, options), phrase)
    }
}
