//! The trainer, with a made-up clock.

use std::time::Duration;

use super::own_text::parse;
use super::{Lesson, RACE, Records, Run, Trainer};
use crate::dictionary::{Dictionary, WordSources};
use crate::input::Progress;
use crate::keypad::{Language, Layout};
use crate::phone::{Mode, Press};
use crate::session::{Options, Session};

const BEAT: Duration = Duration::from_millis(200);

struct Student {
    trainer: Trainer,
    now: Duration,
    saved: Vec<Run>,
}

impl Student {
    fn with(dictionary: Dictionary, lesson: Option<Lesson>, mode: Mode, text: &[&str]) -> Student {
        let options = Options { mode, pause: Some(Duration::from_secs(1)), ..Options::default() };
        let (session, own) = (Session::new(dictionary, options), text.iter().map(|&t| t.into()));
        let trainer =
            Trainer::new(&session, Records::default(), lesson, own.collect(), 14).unwrap();
        Student { trainer, now: Duration::ZERO, saved: Vec::new() }
    }

    fn typing(phrase: &str, mode: Mode) -> Student {
        Student::with(small(), None, mode, &[phrase])
    }

    fn press_after(&mut self, wait: Duration, press: Press) {
        self.now += wait;
        self.trainer.set_time(self.now);
        self.saved.extend(self.trainer.press(press).1);
    }

    fn keys(&mut self, keys: &str) -> &mut Student {
        keys.chars().filter_map(Press::from_char).for_each(|press| self.press_after(BEAT, press));
        self
    }

    /// Presses the lit key until the phrase is done.
    #[track_caller]
    fn follow(&mut self, wait: impl Fn(Press) -> Duration) -> Run {
        let mut presses = Vec::new();
        for _ in 0..1000 {
            let round = &self.trainer.round;
            if round.is_done {
                return self.saved.last().unwrap().clone();
            }
            let press = round.next_press().unwrap_or(Press::Back);
            presses.push(press);
            self.press_after(wait(press), press);
        }
        let round = &self.trainer.round;
        let (text, mode, phrase) = (round.typing.phone().text(), round.mode, &round.typing.phrase);
        panic!("{mode:?} is stuck at {text:?} in {phrase:?}: {:?}", &presses[990..]);
    }
}

fn small() -> Dictionary {
    let words = [("hello", 9), ("hell", 2), ("world", 5), ("good", 8), ("home", 6), ("don't", 3)];
    Dictionary::from_words(Language::English.layout(), words)
}

fn english() -> Dictionary {
    Dictionary::builtin(Language::English)
}

#[test]
fn a_clean_phrase_is_timed_from_its_first_press() {
    let mut student = Student::typing("hello world", Mode::T9);
    student.now = Duration::from_secs(60);
    let run = student.keys("43556 1 96753 1").saved.pop().unwrap();
    // Eleven characters in ten beats.
    assert_eq!((run.milliseconds, run.wpm), (2000, 66.0));
    assert_eq!((run.presses, run.fewest, run.accuracy()), (11, 11, 100));
    assert!(student.saved.is_empty());
}

#[test]
fn a_slip_is_marked_and_counted_and_its_deletion_is_not() {
    let mut student = Student::typing("hello home", Mode::T9);
    let round = &student.keys("437").trainer.round;
    assert_eq!((round.reached(), round.next_press()), (2, Some(Press::Back)));
    let round = &student.keys("-556 1 4663 1").trainer.round;
    assert_eq!(round.typing.compare_finished().1, "good ");
    assert!(round.slips.contains(&2) && !round.slips.contains(&1));
    let run = student.keys("-*").saved.pop().unwrap();
    assert_eq!((run.presses, run.fewest, run.mistakes, run.accuracy()), (15, 11, 2, 86));
}

#[test]
fn a_longer_way_is_no_mistake() {
    let run = Student::typing("hello", Mode::Smart).keys("43556").saved.pop().unwrap();
    assert_eq!(run.accuracy(), 100);
    assert!(run.fewest < run.presses);
    let run = Student::typing("be", Mode::Abc).keys("22222 33").saved.pop().unwrap();
    assert_eq!((run.presses, run.fewest, run.accuracy()), (7, 4, 100));
}

#[test]
fn the_lit_keys_finish_every_lesson_in_the_fewest_presses() {
    for lesson in [Lesson::Letters, Lesson::Words, Lesson::Stars, Lesson::Sentences] {
        for mode in RACE {
            let mut student = Student::with(english(), Some(lesson), mode, &[]);
            let fewest = student.trainer.round.run.fewest;
            let run = student.follow(|_| BEAT);
            assert_eq!((run.presses, run.mistakes), (fewest, 0), "{lesson:?} in {mode:?}");
        }
    }
}

#[test]
fn the_lit_keys_lead_back_from_any_presses() {
    let mut random = fastrand::Rng::with_seed(14);
    for attempt in 0..120 {
        let mut student = Student::typing("Hello, good world. don't go home", RACE[attempt % 4]);
        for _ in 0..random.usize(..40) {
            let lit = student.trainer.round.next_press().filter(|_| random.u8(..4) > 0);
            let stray = random.choice(b"23456789*+-1.").and_then(|&c| Press::from_char(c.into()));
            student.press_after(BEAT * random.u32(1..7), lit.or(stray).unwrap());
        }
        student.follow(|_| BEAT);
    }
}

#[test]
fn the_stars_lesson_needs_the_star_and_the_words_lesson_does_not() {
    for (lesson, has_stars) in [(Lesson::Words, false), (Lesson::Stars, true)] {
        let student = Student::with(english(), Some(lesson), Mode::T9, &[]);
        let round = &student.trainer.round;
        assert_eq!(
            round.run.fewest > round.typing.phrase.len(),
            has_stars,
            "{}",
            round.typing.phrase
        );
    }
}

#[test]
fn other_languages_and_dictionaries_have_every_lesson() {
    // Russian has written sentences, and Turkish has only its model and its own capitals.
    let sources = ["ru", "tr"]
        .into_iter()
        .filter_map(Layout::shipped_as)
        .map(WordSources::of)
        .filter(WordSources::has_words);
    let languages = sources.map(|sources| sources.load(&Progress::default()).unwrap().0);
    for dictionary in languages.chain([small()]) {
        for lesson in [Lesson::Letters, Lesson::Stars, Lesson::Sentences] {
            let mut student = Student::with(dictionary.clone(), Some(lesson), Mode::T9, &[]);
            let phrase = student.trainer.round.typing.phrase.clone();
            assert!(phrase.contains(' '), "{dictionary:?} {lesson:?}");
            assert_eq!(student.follow(|_| BEAT).mistakes, 0, "{phrase}");
        }
    }
}

#[test]
fn later_drills_favour_the_slowest_key() {
    let sevens_when_slow_on = |slow: char| {
        let mut student = Student::with(english(), Some(Lesson::Words), Mode::T9, &[]);
        let mut sevens = 0;
        for _ in 0..12 {
            student
                .follow(|press| BEAT * if Some(press) == Press::from_char(slow) { 8 } else { 1 });
            student.trainer.next().unwrap();
            sevens += student.trainer.round.typing.phrase.matches(['p', 'q', 'r', 's']).count();
        }
        assert_eq!(student.trainer.slowest_keys()[0].0.to_char(), slow);
        sevens
    };
    assert!(2 * sevens_when_slow_on('7') > 3 * sevens_when_slow_on('6'));
}

#[test]
fn a_race_takes_one_phrase_through_four_modes_against_the_best_run() {
    let mut student = Student::with(small(), Some(Lesson::Race), Mode::T9, &["hello world"]);
    assert_eq!(student.trainer.rival_progress(), None);
    for mode in ["abc", "t9", "t2005", "smart"] {
        assert_eq!(student.follow(|_| BEAT).mode, mode);
        student.trainer.next().unwrap();
    }
    assert_eq!((student.trainer.round.mode, student.trainer.legs.len()), (Mode::Abc, 0));

    // The rival waits for the first press, had `hel` after 44 33 5, and stops at the end.
    assert_eq!(student.trainer.rival_progress(), Some((0, None)));
    let start = student.keys("4").now;
    student.trainer.set_time(start + 4 * BEAT);
    assert_eq!(student.trainer.rival_progress().map(|(characters, _)| characters), Some(3));
    student.trainer.set_time(start + 100 * BEAT);
    assert_eq!(student.trainer.rival_progress(), Some((11, None)));

    let best = student.trainer.best(Mode::Abc, Lesson::Race).unwrap().wpm;
    student.now = start + 100 * BEAT;
    assert!(student.follow(|_| BEAT).wpm < best);
    assert_eq!(student.trainer.best(Mode::Abc, Lesson::Race).unwrap().wpm, best);
}

#[test]
fn the_history_is_bounded_and_a_best_outlives_it() {
    let mut records = Records::default();
    let run = |mode: &str, wpm| Run {
        language: "en".into(),
        mode: mode.into(),
        lesson: "words".into(),
        wpm,
        ..Run::default()
    };
    records.add(&run("abc", 9.0));
    (0..300).rev().for_each(|wpm| records.add(&run("t9", wpm.into())));
    assert_eq!([Mode::T9, Mode::Abc].map(|mode| records.history("en", mode).len()), [200, 1]);
    assert_eq!(records.best("en", Mode::T9, Lesson::Words).unwrap().wpm, 299.0);
}

#[test]
fn own_phrases_are_tidied_and_faults_are_named() {
    let layout = Language::English.layout();
    let (phrases, skipped) =
        parse("  don’t\u{a0} go\t\n\nпривет\ncafe\u{301}\n\x1b[32mgreen", &layout).unwrap();
    assert_eq!(phrases, ["don't go", "café"]);
    assert_eq!(
        skipped.unwrap().to_string(),
        "line 3: 'п' is on no key of the en layout; 2 lines left out"
    );
    assert_eq!(parse(&"word ".repeat(50), &layout).unwrap().0.len(), 2);
    assert!(parse("\n \n", &layout).unwrap_err().cause().contains("no phrases"));
    assert_eq!(parse("да", &layout).unwrap_err().line(), Some(1));
}
