//! One sitting: the phrases one after another, their results, and the race.

use std::collections::BTreeMap;
use std::time::Duration;

use super::lesson::Lesson;
use super::plan::{Course, Finish, Plan, RACE};
use super::records::{Records, Run};
use super::round::Round;
use crate::dictionary::Dictionary;
use crate::input::Error;
use crate::keypad::Key;
use crate::phone::{Mode, Press};
use crate::session::Reply;

pub(crate) struct Trainer {
    plan: Plan,
    round: Round,
    last: Option<Finish>,
    now: Duration,
}

impl Trainer {
    /// Without a lesson it starts with the user's phrases, or else with words.
    pub(crate) fn new(
        course: Course,
        records: Records,
        lesson: Option<Lesson>,
        mode: Mode,
    ) -> Result<Trainer, Error> {
        let mut plan = Plan::new(course, records, lesson, mode);
        Ok(Trainer { round: plan.new_round()?, plan, last: None, now: Duration::ZERO })
    }

    pub(crate) fn set_time(&mut self, now: Duration) {
        self.now = now;
        self.round.set_time(now);
    }

    /// Gives the phone a press. With the one that finishes the phrase comes the run to save.
    pub(crate) fn press(&mut self, press: Press) -> (Reply, Option<Run>) {
        if self.round.is_done() {
            return (Reply::Ignored, None);
        }
        let reply = self.round.press(press);
        (reply, self.round.is_done().then(|| self.finish()))
    }

    fn finish(&mut self) -> Run {
        let round = &self.round;
        let mut searches = BTreeMap::<char, Vec<f64>>::new();
        for (key, time) in &round.searches {
            searches.entry(key.to_char()).or_default().push(1000.0 * time.as_secs_f64());
        }
        let mean =
            |(key, times): (_, Vec<f64>)| (key, times.iter().sum::<f64>() / times.len() as f64);
        let run = Run {
            language: self.language().into(),
            mode: self.mode().name().into(),
            lesson: self.lesson().name().into(),
            wpm: (10.0 * round.wpm()).round() / 10.0,
            milliseconds: round.elapsed().as_millis() as u64,
            presses: round.presses(),
            fewest: round.fewest.min(round.presses()),
            mistakes: round.mistakes(),
            pace: round.pace.clone(),
            key_times: searches.into_iter().map(mean).collect(),
        };
        let finish = Finish { run: run.clone(), earlier_best: self.best().map(|best| best.wpm) };
        if self.lesson() == Lesson::Race {
            self.plan.legs.push(finish.clone());
        }
        self.plan.records.add(&run);
        self.last = Some(finish);
        run
    }

    /// Later phrases are drawn from these words, and typed with them.
    pub(crate) fn use_words(&mut self, dictionary: &Dictionary) {
        self.plan.course.dictionary = dictionary.clone();
    }

    /// Goes on to the race's next leg, or else to another phrase.
    pub(crate) fn next(&mut self) -> Result<(), Error> {
        let has_leg = self.round.is_done() && (1..RACE.len()).contains(&self.plan.legs.len());
        if has_leg {
            return self.begin(self.plan.round_for(self.round.phrase()));
        }
        self.set_lesson(self.lesson())
    }

    /// Starts the same phrase afresh, in a race its same leg.
    pub(crate) fn again(&mut self) -> Result<(), Error> {
        if self.round.is_done() {
            self.plan.legs.pop();
        }
        self.begin(self.plan.round_for(self.round.phrase()))
    }

    /// Starts a new phrase of the lesson. If there is none to be had, nothing changes.
    pub(crate) fn set_lesson(&mut self, lesson: Lesson) -> Result<(), Error> {
        let lesson = std::mem::replace(&mut self.plan.lesson, lesson);
        let legs = std::mem::take(&mut self.plan.legs);
        let round = self.plan.new_round();
        self.begin(round).inspect_err(|_| (self.plan.lesson, self.plan.legs) = (lesson, legs))
    }

    /// Starts the same phrase afresh in another of [`Trainer::modes`].
    pub(crate) fn set_mode(&mut self, mode: Mode) -> Result<(), Error> {
        if self.lesson() == Lesson::Race {
            return Err(Error::invalid("a race goes through all four modes in turn"));
        }
        let mode = std::mem::replace(&mut self.plan.mode, mode);
        self.again().inspect_err(|_| self.plan.mode = mode)
    }

    fn begin(&mut self, round: Result<Round, Error>) -> Result<(), Error> {
        self.round = round?;
        self.round.set_time(self.now);
        Ok(())
    }

    pub(crate) fn round(&self) -> &Round {
        &self.round
    }

    pub(crate) fn lesson(&self) -> Lesson {
        self.plan.lesson
    }

    pub(crate) fn lessons(&self) -> Vec<Lesson> {
        let has_text = !self.plan.course.phrases.is_empty();
        Lesson::ALL.into_iter().filter(|&lesson| has_text || lesson != Lesson::Text).collect()
    }

    /// The mode that the present phrase counts for.
    pub(crate) fn mode(&self) -> Mode {
        self.round.mode
    }

    /// The modes that the lesson has. Letters are the same in every predictive one.
    pub(crate) fn modes(&self) -> &'static [Mode] {
        if self.lesson() == Lesson::Letters { &RACE[..2] } else { &RACE }
    }

    pub(crate) fn language(&self) -> &str {
        self.plan.language()
    }

    pub(crate) fn records(&self) -> &Records {
        &self.plan.records
    }

    pub(crate) fn slowest_keys(&self) -> Vec<(Key, Duration)> {
        self.records().slowest_keys(self.language())
    }

    pub(crate) fn best(&self) -> Option<&Run> {
        self.records().best(self.language(), self.mode(), self.lesson())
    }

    /// The latest result of this sitting.
    pub(crate) fn last(&self) -> Option<&Finish> {
        self.last.as_ref()
    }

    /// The finished legs of the race.
    pub(crate) fn legs(&self) -> &[Finish] {
        &self.plan.legs
    }

    pub(crate) fn take_skipped(&mut self) -> Option<Error> {
        self.plan.skipped.take()
    }

    /// The run that a race's leg is against: the best of that leg, or else of the mode.
    pub(crate) fn rival(&self) -> Option<&Run> {
        let lessons = [Lesson::Race, Lesson::Sentences, Lesson::Text, Lesson::Words, Lesson::Stars];
        let best = |lesson| self.records().best(self.language(), self.mode(), lesson);
        lessons.into_iter().find_map(best).filter(|_| self.lesson() == Lesson::Race)
    }

    /// How many characters the rival has typed by now, and when it types the next.
    pub(crate) fn rival_progress(&self) -> Option<(usize, Option<Duration>)> {
        let (rival, length) = (self.rival()?, self.round.phrase().chars().count());
        let Some(start) = self.round.start() else { return Some((0, None)) };
        let next = (0..length).find(|&at| rival.time_of(at) > self.round.elapsed());
        let wake = next.filter(|_| !self.round.is_done()).map(|at| start + rival.time_of(at));
        Some((next.unwrap_or(length), wake))
    }
}
