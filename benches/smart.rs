//! The cost of one Smart press, with all that a screen asks after it: ten candidates and the
//! suggestion. Each press is timed in several runs and its quickest counts, which leaves out the
//! scheduler. The first run, which also pages the model in, is shown apart.
//!
//! The rows for revising count only the presses that end a word or a sentence, which are those
//! that search it.

use std::hint::black_box;
use std::time::{Duration, Instant};

use ninekey::{Dictionary, Language, Mode, Phone, Press};

const RUNS: usize = 7;

const TEXTS: [(Language, &str); 2] = [
    (Language::English, include_str!("../tests/smart/everyday-en.txt")),
    (Language::Russian, include_str!("../tests/smart/everyday-ru.txt")),
];

fn main() {
    println!(
        "{:<36}{:>8}{:>10}{:>10}{:>10}{:>16}",
        "Smart, µs a press", "presses", "median", "99%", "worst", "first-run worst"
    );
    for (language, text) in TEXTS {
        let dictionary = Dictionary::builtin(language);
        let name = dictionary.layout().name();
        let [right, slipped] = [false, true].map(|slips| presses(&dictionary, text, slips));
        let is_mark = |press: &Press| matches!(press, Press::Mark(_));
        let endless: Vec<_> = right.iter().copied().filter(|press| !is_mark(press)).collect();
        for (row, presses, revises) in [
            ("everyday text", &right, false),
            ("a slip a word", &slipped, false),
            ("revising", &right, true),
            ("revising, a slip a word", &slipped, true),
            ("revising one endless sentence", &endless, true),
        ] {
            report(&format!("{name}, {row}"), &dictionary, presses, revises);
        }
    }
    let (language, text) = TEXTS[0];
    let dictionary = Dictionary::from_words(language.layout(), made_up_words(1_000_000));
    let presses = presses(&dictionary, text, false);
    report("a million own words", &dictionary, &presses, false);
    report("a million own words, revising", &dictionary, &presses, true);
}

/// Every key of every word, and a full stop after each sentence. A slip presses a word's second key twice.
fn presses(dictionary: &Dictionary, text: &str, slips: bool) -> Vec<Press> {
    let mut presses = Vec::new();
    for sentence in text.split(['.', '?', '!']) {
        for word in sentence.split([' ', ',', '\n']) {
            let mut keys = dictionary.layout().keys_of(word).unwrap_or_default();
            if slips && keys.len() > 1 {
                keys.insert(1, keys[1]);
            }
            let end = (!keys.is_empty()).then_some(Press::Space);
            presses.extend(keys.into_iter().map(Press::Digit).chain(end));
        }
        presses.extend(".1".chars().filter_map(Press::from_char));
    }
    presses
}

fn made_up_words(count: u64) -> impl Iterator<Item = (String, u64)> {
    (1..=count).map(move |rank| {
        let bits = rank.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let letter = |place: u64| char::from(b'a' + (bits >> (5 * place + 8)) as u8 % 26);
        ((0..3 + rank % 8).map(letter).collect(), count / rank)
    })
}

fn report(name: &str, dictionary: &Dictionary, presses: &[Press], revises: bool) {
    let first = run(dictionary, presses, revises);
    let mut best = first.clone();
    for _ in 1..RUNS {
        best.iter_mut()
            .zip(run(dictionary, presses, revises))
            .for_each(|(best, time)| *best = time.min(*best));
    }
    best.sort_unstable();
    let micros = |time: Duration| time.as_secs_f64() * 1e6;
    let [median, high, worst] =
        [50, 99, 100].map(|share| micros(best[(best.len() - 1) * share / 100]));
    let cold = micros(first.into_iter().max().unwrap_or_default());
    println!("{name:<36}{:>8}{median:>10.1}{high:>10.1}{worst:>10.1}{cold:>16.1}", best.len());
}

fn run(dictionary: &Dictionary, presses: &[Press], revises: bool) -> Vec<Duration> {
    let mut phone = Phone::new(dictionary.clone());
    phone.set_mode(Mode::Smart);
    phone.set_revising(revises);
    let timed = |&press| {
        let ends_word = press == Press::Space && !phone.pending().is_empty();
        let counts = !revises || ends_word || matches!(press, Press::Mark(_));
        let start = Instant::now();
        phone.press(press);
        black_box((phone.candidates(0..10), phone.suggestion()));
        counts.then(|| start.elapsed())
    };
    presses.iter().filter_map(timed).collect()
}
