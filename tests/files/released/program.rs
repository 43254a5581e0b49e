//! A program that uses every public function, type and field of the release.

use std::fmt::Debug;
use std::hash::Hash;
use std::ops::Range;
use std::time::Duration;

use ninekey::{
    Candidate, CandidateKind, Case, Cleaner, Dictionary, Digits, Encoding, Engine, Error,
    ErrorKind, Invalid, Key, Language, Layout, LayoutError, Mode, MultiTap, Number, Outcome,
    Patterns, Phone, Press, Progress, ReadOptions, Region, Report, Skipped, Smart, State, T9,
    T2005,
};

use crate::CASES;

fn keys(digits: &str) -> Vec<Key> {
    digits.chars().filter_map(Key::from_char).collect()
}

fn small() -> Dictionary {
    let words = [("hell", 3), ("hello", 4), ("idea", 8)];
    Dictionary::from_words(Language::English.layout(), words)
}

fn last_outcome(engine: &mut dyn Engine, digits: &str) -> Option<Outcome> {
    keys(digits).into_iter().map(|key| engine.press(key)).last()
}

/// Implements only the methods that had no default.
#[derive(Default)]
struct Silent(Vec<Key>);

impl Engine for Silent {
    fn press(&mut self, key: Key) -> Outcome {
        self.0.push(key);
        Outcome::Pending
    }
    fn pending(&self) -> &[Key] {
        &self.0
    }
    fn set_pending(&mut self, keys: &[Key]) {
        self.0 = keys.to_vec();
    }
    fn candidate_count(&self) -> usize {
        0
    }
    fn candidates(&self, _positions: Range<usize>) -> Vec<Candidate> {
        Vec::new()
    }
}

#[test]
fn types_keep_their_traits() {
    fn shared<T: Clone + Debug + Send + Sync + 'static>() {}
    fn value<T: Copy + Debug + Eq + Send + Sync>() {}
    fn error<T: std::error::Error + Send + Sync + 'static>() {}
    fn others<A: Ord + Hash, B: Copy + Debug, C: Default, D: Clone + Eq>() {}
    shared::<(Dictionary, Phone, T9, T2005, Smart, MultiTap, Digits, Layout)>();
    shared::<(Cleaner, Patterns, Progress, ReadOptions, Report, Candidate)>();
    value::<(Key, Case, Language, Mode, Press, State, CandidateKind, Encoding, Region, ErrorKind)>(
    );
    error::<Error>();
    error::<Invalid>();
    error::<LayoutError>();
    others::<Key, Number<'_>, (Case, Language, Mode, Encoding), (Error, Invalid, Skipped, Layout)>(
    );
}

#[test]
fn engines() {
    let mut t9 = T9::new(small());
    assert_eq!(last_outcome(&mut t9, "435"), Some(Outcome::Pending));
    let Candidate { text, kind, share, .. } = t9.shown().unwrap();
    assert_eq!((text.as_str(), kind, share), ("hel", CandidateKind::Prefix, Some(1.0)));
    t9.set_pending(&keys("43"));
    t9.select(1);
    assert_eq!((t9.selection(), t9.candidate_count()), (1, 2));
    assert_eq!(t9.candidates(0..1)[0].text, "id");

    let mut t2005 = T2005::new(small());
    assert_eq!((last_outcome(&mut t2005, "43"), t2005.words_left()), (Some(Outcome::Pending), 3));
    assert_eq!(last_outcome(&mut t2005, "3"), Some(Outcome::Completed("idea".into())));
    assert_eq!(last_outcome(&mut t2005, "41"), Some(Outcome::Dropped));

    let mut smart = Smart::new(Dictionary::builtin(Language::English));
    smart.set_context("let's go ");
    assert_eq!(last_outcome(&mut smart, "46631"), Some(Outcome::Entered("home".into())));

    let mut taps = MultiTap::new(Language::English.layout());
    taps.set_time(Duration::ZERO);
    last_outcome(&mut taps, "22");
    assert_eq!(taps.shown().unwrap().text, "b");
    assert_eq!(last_outcome(&mut Digits::default(), "7"), Some(Outcome::Typed('7')));

    let mut own = Silent::default();
    last_outcome(&mut own, "2");
    assert_eq!((own.advance(), own.shown(), own.suggestion()), (Outcome::Ignored, None, None));
}

#[test]
fn the_phone() {
    let mut phone = Phone::new(Dictionary::builtin(Language::English));
    let taken: Vec<_> =
        "435561043".chars().filter_map(Press::from_char).map(|p| phone.press(p)).collect();
    assert_eq!(taken.iter().position(|taken| !taken), Some(6));
    assert_eq!(
        (phone.line(), phone.state(), phone.pending()),
        ("hello ", State::Word, &keys("43")[..])
    );
    phone.set_dictionary(small());
    phone.set_time(Duration::from_secs(1));
    phone.press(Press::Escape);
    keys("43").into_iter().for_each(|key| _ = phone.press(Press::Digit(key)));
    phone.press(Press::Next);
    assert_eq!((phone.selection(), phone.candidate_count()), (1, 2));
    assert_eq!((phone.shown(), phone.suggestion()), (phone.candidates(1..2).pop(), None));
    for press in [Press::Previous, Press::Back, Press::Escape, Press::Mark('!'), Press::Enter] {
        phone.press(press);
    }
    phone.set_mode(Mode::Digits);
    [Press::Digit(Key::SPACE), Press::Space].into_iter().for_each(|press| _ = phone.press(press));
    assert_eq!((phone.mode(), phone.text()), (Mode::Digits, "hello!\n1 ".into()));
    // `Case` can be matched without a wildcard.
    let (Case::Lower | Case::Title | Case::Upper) = phone.case();
}

#[test]
fn layouts_and_dictionary_files() {
    let letters = ["abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"];
    let layout = Layout::new("mine", letters).unwrap();
    assert_eq!((layout.name(), layout.keys_of("ad")), ("mine", Some(keys("23"))));
    assert_eq!(layout.letters_on(keys("7")[0]), ['p', 'q', 'r', 's']);
    assert_eq!((Key::SPACE.digit(), Key::SPACE.to_string()), (1, "1".into()));
    assert!(Layout::from_json("{}").is_err());

    let mut options = ReadOptions::default();
    options.encoding = Some("utf-8".parse().unwrap());
    let (words, report) =
        Dictionary::from_bytes(b"cat 2\ndog 1\nx7 1\n", layout, &options).unwrap();
    assert_eq!(
        (words.word_count(), words.contains("cat"), words.layout().name()),
        (2, true, "mine")
    );
    assert_eq!((report.warnings().is_empty(), options.progress.fraction()), (false, 1.0));
    let Report { file, format, encoding, gzip, entries, skipped, first_skipped, notes, .. } =
        report;
    assert_eq!((file, encoding.to_string(), gzip), (None, "UTF-8".into(), false));
    assert_eq!((entries, skipped, first_skipped[0].line, notes), (2, 1, 3, vec![]));
    assert!(!format.is_empty() && !first_skipped[0].cause.is_empty());

    let english = || Language::English.layout();
    let error = Dictionary::from_file("missing", english(), &options).unwrap_err();
    assert_eq!((error.kind(), error.line()), (ErrorKind::Io, None));
    assert!(
        error.file().unwrap().ends_with("missing") && error.to_string().ends_with(error.cause())
    );
    options.progress.cancel();
    let cancelled = Dictionary::from_bytes(b"cat", english(), &options).unwrap_err();
    assert_eq!(cancelled.kind(), ErrorKind::Cancelled);
}

#[test]
fn numbers() {
    let region: Region = "RU".parse().unwrap();
    assert_eq!((region.code(), region.name()), ("RU", "Russia"));
    let cleaner = Cleaner::new(Patterns::builtin(), Some(region));
    let number = cleaner.clean("8 916 123-45-67 ext. 12").unwrap();
    assert_eq!((number.e164(), number.extension()), ("+79161234567".into(), Some("12")));
    assert_eq!((number.country(), number.operator()), ("Russia", Some("MTS")));
    assert!(number.to_string().starts_with(&number.formatted()));
    assert!(cleaner.clean("+7 916 123").unwrap_err().to_string().contains("short"));
    assert_eq!(cleaner.find("Ring +44 20 7946 0123 now")[0].0, 5..21);

    let options = ReadOptions::default();
    let (own, _) = Patterns::from_bytes(b"+1 (555) 12XXXXX - Oz Wizard", &options).unwrap();
    let cleaner = Cleaner::new(own, None);
    assert_eq!(cleaner.clean("15551234567").unwrap().formatted(), "+1 (555) 1234567");
    let (read, _) = Patterns::from_file(format!("{CASES}/patterns/plain.txt"), &options).unwrap();
    assert_eq!(read.count(), 2);
}
