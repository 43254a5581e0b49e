//! One sitting: the phrases one after another, their results, and the race.

use std::time::Duration;

use fastrand::Rng;

use super::lesson::Lesson;
use super::phrases::PhraseMaker;
use super::records::{Records, Run};
use super::round::Round;
use crate::dictionary::Dictionary;
use crate::input::{Error, excerpt};
use crate::keypad::Key;
use crate::phone::{Mode, Press};
use crate::session::{Host, Options, Reply, Session};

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

pub(crate) struct Trainer {
    /// Later phrases are drawn from these words, and typed with them.
    pub dictionary: Dictionary,
    pub records: Records,
    pub lesson: Lesson,
    pub round: Round,
    /// The latest result of this sitting.
    pub last: Option<Run>,
    /// The finished legs of the race.
    pub legs: Vec<Run>,
    /// Why the last of the user's phrases that was passed over cannot be typed.
    pub skipped: Option<Error>,
    /// Their mode is the one that was chosen, which a lesson may overrule.
    options: Options,
    own_phrases: Vec<String>,
    own_phrases_given: usize,
    /// Newest last.
    recent: Vec<String>,
    random: Rng,
    now: Duration,
}

impl Trainer {
    /// It takes the words, mode and keys of `session`. Without a lesson it starts with the user's
    /// own phrases, or else with words.
    pub fn new(
        session: &Session,
        records: Records,
        lesson: Option<Lesson>,
        own_phrases: Vec<String>,
        seed: u64,
    ) -> Result<Trainer, Error> {
        let (dictionary, mode) = (session.phone().dictionary().clone(), session.phone().mode());
        let options = Options {
            host: Host::Practice,
            mode: if RACE.contains(&mode) { mode } else { Mode::T9 },
            scheme: session.scheme(),
            pause: session.pause(),
            is_revising: false,
            ..Options::default()
        };
        let usual = if own_phrases.is_empty() { Lesson::Words } else { Lesson::Text };
        let mut trainer = Trainer {
            round: Round::new(Session::new(dictionary.clone(), options.clone()), "")?,
            dictionary,
            records,
            lesson: lesson.unwrap_or(usual),
            last: None,
            legs: Vec::new(),
            skipped: None,
            options,
            own_phrases,
            own_phrases_given: 0,
            recent: Vec::new(),
            random: Rng::with_seed(seed),
            now: Duration::ZERO,
        };
        trainer.begin_new_phrase()?;
        Ok(trainer)
    }

    pub fn set_time(&mut self, now: Duration) {
        self.now = now;
        self.round.set_time(now);
    }

    /// Gives the phone a press. With the one that finishes the phrase comes the run to save.
    pub fn press(&mut self, press: Press) -> (Reply, Option<Run>) {
        if self.round.is_done {
            return (Reply::Ignored, None);
        }
        let reply = self.round.press(press);
        if !self.round.is_done {
            return (reply, None);
        }
        let run = Run {
            language: self.language().into(),
            lesson: self.lesson.name().into(),
            earlier_best: self.best(self.round.mode, self.lesson).map(|best| best.wpm),
            ..self.round.result()
        };
        if self.lesson == Lesson::Race {
            self.legs.push(run.clone());
        }
        self.records.add(&run);
        self.last = Some(run.clone());
        (reply, Some(run))
    }

    /// Goes on to the race's next leg, or else to another phrase.
    pub fn next(&mut self) -> Result<(), Error> {
        if self.round.is_done && (1..RACE.len()).contains(&self.legs.len()) {
            return self.begin(&self.round.typing.phrase.clone());
        }
        self.set_lesson(self.lesson)
    }

    /// Starts the same phrase afresh, in a race its same leg.
    pub fn again(&mut self) -> Result<(), Error> {
        if self.round.is_done {
            self.legs.pop();
        }
        self.begin(&self.round.typing.phrase.clone())
    }

    /// Starts a new phrase of the lesson. If there is none to be had, nothing changes.
    pub fn set_lesson(&mut self, lesson: Lesson) -> Result<(), Error> {
        let before = (std::mem::replace(&mut self.lesson, lesson), std::mem::take(&mut self.legs));
        self.begin_new_phrase().inspect_err(|_| (self.lesson, self.legs) = before)
    }

    /// Starts the same phrase afresh in another of [`Trainer::modes`].
    pub fn set_mode(&mut self, mode: Mode) -> Result<(), Error> {
        if self.lesson == Lesson::Race {
            return Err(Error::invalid("a race goes through all four modes in turn"));
        }
        let before = std::mem::replace(&mut self.options.mode, mode);
        self.again().inspect_err(|_| self.options.mode = before)
    }

    fn begin_new_phrase(&mut self) -> Result<(), Error> {
        for _ in 0..MAX_TRIES {
            let phrase = self.new_phrase();
            if phrase.is_empty() {
                let language = self.language();
                return Err(Error::invalid(format!("there are no {language} words to practise")));
            }
            match self.begin(&phrase) {
                Ok(()) => {
                    self.recent.drain(..self.recent.len().saturating_sub(RECENT_PHRASES));
                    self.recent.push(phrase);
                    return Ok(());
                }
                Err(error) if self.own_phrases.contains(&phrase) => {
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
        let key_count = FIRST_KEYS + self.records.count(self.language(), Lesson::Letters);
        let mut maker = PhraseMaker {
            slow_keys: self.slowest_keys().into_iter().map(|(key, _)| key).collect(),
            dictionary: &self.dictionary,
            random: &mut self.random,
        };
        match self.lesson {
            Lesson::Letters => maker.letter_groups(key_count).join(" "),
            Lesson::Words => maker.words(self.options.mode, false),
            Lesson::Stars => maker.words(self.options.mode, true),
            Lesson::Race | Lesson::Text if !self.own_phrases.is_empty() => {
                self.own_phrases_given += 1;
                self.own_phrases[(self.own_phrases_given - 1) % self.own_phrases.len()].clone()
            }
            Lesson::Race => maker.sentence(MAX_RACE_SENTENCE, &self.recent),
            Lesson::Sentences | Lesson::Text => maker.sentence(MAX_SENTENCE, &self.recent),
        }
    }

    /// Fails, and changes nothing, if the phone cannot type the phrase.
    fn begin(&mut self, phrase: &str) -> Result<(), Error> {
        let groups = phrase.split(' ').map(|group| (group, 1));
        let words = match self.lesson {
            Lesson::Letters => Dictionary::from_words(self.dictionary.layout().clone(), groups),
            _ => self.dictionary.clone(),
        };
        let mode = match self.lesson {
            Lesson::Race => RACE[self.legs.len() % RACE.len()],
            Lesson::Letters if self.options.mode.is_predictive() => Mode::T9,
            _ => self.options.mode,
        };
        let session = Session::new(words, Options { mode, ..self.options.clone() });
        self.round = Round::new(session, phrase)?;
        self.round.set_time(self.now);
        Ok(())
    }

    pub fn lessons(&self) -> &'static [Lesson] {
        if self.own_phrases.is_empty() {
            &Lesson::ALL[..Lesson::Text as usize]
        } else {
            &Lesson::ALL
        }
    }

    /// The modes that the lesson has. Letters are the same in every predictive one.
    pub fn modes(&self) -> &'static [Mode] {
        if self.lesson == Lesson::Letters { &RACE[..2] } else { &RACE }
    }

    pub fn language(&self) -> &str {
        self.dictionary.layout().name()
    }

    pub fn slowest_keys(&self) -> Vec<(Key, Duration)> {
        self.records.slowest_keys(self.language())
    }

    pub fn best(&self, mode: Mode, lesson: Lesson) -> Option<&Run> {
        self.records.best(self.language(), mode, lesson)
    }

    /// How many characters a race's rival has typed by now, and when it types the next. The rival
    /// is the best run of that leg, or else of the mode.
    pub fn rival_progress(&self) -> Option<(usize, Option<Duration>)> {
        let lessons = [Lesson::Race, Lesson::Sentences, Lesson::Text, Lesson::Words, Lesson::Stars];
        let rival = lessons.into_iter().find_map(|lesson| self.best(self.round.mode, lesson));
        let rival = rival.filter(|_| self.lesson == Lesson::Race)?;
        let Some(start) = self.round.start else { return Some((0, None)) };
        let length = self.round.typing.phrase.chars().count();
        let next = (0..length).find(|&at| rival.time_of(at) > self.round.elapsed());
        let wake = next.filter(|_| !self.round.is_done).map(|at| start + rival.time_of(at));
        Some((next.unwrap_or(length), wake))
    }
}
