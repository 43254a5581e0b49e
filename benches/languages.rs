//! How long each built-in language takes from its pack to a dictionary that is ready to type with.

use std::error::Error;
use std::hint::black_box;
use std::time::{Duration, Instant};

use ninekey::Pack;

const RUNS: usize = 5;

fn main() -> Result<(), Box<dyn Error>> {
    println!("{:<6}{:>10}{:>12}{:>12}", "code", "words", "median", "slowest");
    for code in Pack::builtin_codes() {
        let (mut times, mut words) = ([Duration::ZERO; RUNS], 0);
        for time in &mut times {
            let start = Instant::now();
            let dictionary = black_box(Pack::builtin(code).ok_or("no such pack")?.open()?);
            (*time, words) = (start.elapsed(), dictionary.word_count());
        }
        times.sort();
        println!("{code:<6}{words:>10}{:>12.1?}{:>12.1?}", times[RUNS / 2], times[RUNS - 1]);
    }
    Ok(())
}
