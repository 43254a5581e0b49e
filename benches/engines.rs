//! What a T9 or T2005 press costs at 1,000 words and at a million, beside the `t9` crate.

use std::fs::File;
use std::hint::black_box;
use std::io::read_to_string;
use std::time::Instant;

use flate2::read::GzDecoder;
use ninekey::{Dictionary, Engine, Key, Language, Outcome, T9, T2005};

/// Enough different words that a large index does not stay in the cache.
const TYPED: usize = 100_000;
const ROUNDS: usize = 7;

fn main() -> std::io::Result<()> {
    println!("\nEngines, nanoseconds; the median of {ROUNDS} rounds over {TYPED} random words");
    println!(
        "{:>9} {:>10} {:>12} {:>9} {:>11} {:>9}",
        "words", "T9 press", "T2005 press", "T9 word", "T2005 word", "t9 crate"
    );
    let mut random = fastrand::Rng::with_seed(9);
    for count in [1_000, 1_000_000] {
        let word = |_| (0..random.usize(3..12)).map(|_| random.lowercase()).collect();
        let words: Vec<String> = (0..count).map(word).collect();
        let weighted = words.iter().zip(1..).map(|(word, rank)| (word, 1_000_000_000 / rank));
        measure(
            &count.to_string(),
            Dictionary::from_words(Language::English.layout(), weighted),
            &words,
        );
    }
    let list = read_to_string(GzDecoder::new(File::open("dictionaries/en/words.txt.gz")?))?;
    let words = list.split_whitespace().filter(|word| word.bytes().all(|c| c.is_ascii_lowercase()));
    measure(
        "built-in",
        Dictionary::builtin(Language::English),
        &words.map(String::from).collect::<Vec<_>>(),
    );
    println!(
        "A press includes reading what is shown. A word is its keys and 1, and gives the text."
    );
    Ok(())
}

fn measure(name: &str, dictionary: Dictionary, words: &[String]) {
    let mut random = fastrand::Rng::with_seed(9);
    let typed: Vec<_> = (0..TYPED).map(|_| &words[random.usize(..words.len())]).collect();
    let keys: Vec<_> = typed.iter().filter_map(|word| dictionary.layout().keys_of(word)).collect();

    let mut tree = t9::tree::Tree::empty();
    words.iter().for_each(|word| tree.add(word));
    let (mut t9, mut t2005) = (T9::new(dictionary.clone()), T2005::new(dictionary));
    // They take turns, so that a busy moment does not fall on one alone.
    let rounds = [(); ROUNDS].map(|()| {
        let digits: Vec<_> = typed.iter().copied().map(t9::pad::digits_for).collect();
        let look_up = |digits| drop(black_box(tree.words_at(digits)));
        [
            time_each(|| type_words(&mut t9, &keys, true)),
            time_each(|| type_words(&mut t2005, &keys, true)),
            time_each(|| type_words(&mut t9, &keys, false)),
            time_each(|| type_words(&mut t2005, &keys, false)),
            time_each(|| digits.into_iter().map(look_up).fold(0, |count, ()| count + 1)),
        ]
    });
    let [t9_press, t2005_press, t9_word, t2005_word, peer] = std::array::from_fn(|column| {
        let mut times = rounds.map(|round| round[column]);
        times.sort_by(f64::total_cmp);
        times[ROUNDS / 2]
    });
    println!(
        "{name:>9} {t9_press:>10.0} {t2005_press:>12.0} {t9_word:>9.0} {t2005_word:>11.0} {peer:>9.0}"
    );
}

/// Returns the number of presses if each is watched, else of words.
fn type_words(engine: &mut impl Engine, words: &[Vec<Key>], is_watched: bool) -> usize {
    let mut presses = 0;
    for keys in words {
        for &key in keys.iter().chain([&Key::SPACE]) {
            presses += 1;
            if black_box(engine.press(key)) != Outcome::Pending {
                break;
            }
            if is_watched {
                black_box(engine.shown());
            }
        }
    }
    if is_watched { presses } else { words.len() }
}

/// Nanoseconds for each of the operations that `run` counts.
fn time_each(run: impl FnOnce() -> usize) -> f64 {
    let start = Instant::now();
    let operations = run();
    start.elapsed().as_nanos() as f64 / operations as f64
}
