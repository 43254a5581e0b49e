//! Loading a dictionary file: time and peak memory, beside reading it into a `HashMap`.
//!
//! Each figure is the best of three fresh processes, from opening the file to a usable index.

use std::collections::{HashMap, HashSet};
use std::error::Error;
use std::hint::black_box;
use std::io::Write;
use std::process::Command;
use std::time::Instant;
use std::{env, fs};

use flate2::Compression;
use flate2::write::GzEncoder;
use ninekey::{Dictionary, Language, ReadOptions};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const SIZES: [usize; 2] = [100_000, 1_000_000];
const RUNS: usize = 3;

/// A form's name, and how to write a list in it.
type Form = (&'static str, fn(&[(String, u64)]) -> Result<Vec<u8>>);

const FORMS: [Form; 5] = [
    ("word weight", |words| Ok(rows(words, |word, n| format!("{word} {n}\n")).into())),
    ("bare list", |words| Ok(rows(words, |word, _| format!("{word}\n")).into())),
    ("CSV, UTF-16, decimals", |words| {
        let rows = rows(words, |word, n| format!("{word};0,{n:08}\r\n"));
        Ok(format!("\u{feff}Word;Frequency\r\n{rows}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect())
    }),
    ("JSON objects", |words| {
        let rows = rows(words, |word, n| format!(",\n{{\"word\": \"{word}\", \"count\": {n}}}"));
        Ok(format!("[{}]", &rows[1..]).into())
    }),
    ("JSON weights, gzip", |words| {
        let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
        write!(packer, "{{{}}}", &rows(words, |word, n| format!(",\"{word}\":{n}"))[1..])?;
        Ok(packer.finish()?)
    }),
];

fn main() -> Result<()> {
    if let [_, reader, file] = &env::args().collect::<Vec<_>>()[..]
        && reader.starts_with("--read-")
    {
        return read_once(reader, file);
    }
    let words = made_up_words(SIZES[1]);
    let file = tempfile::NamedTempFile::new()?;
    println!(
        "{:<28}{:>14}{:>17}{:>8}{:>10}",
        "Loading", "100,000 words", "1,000,000 words", "Ratio", "Peak"
    );
    let floor = (("floor: lines into a HashMap", FORMS[0].1), "--read-floor");
    for ((name, write), reader) in
        FORMS.map(|form| (form, "--read-ninekey")).into_iter().chain([floor])
    {
        let [small, large] = SIZES.map(|size| {
            fs::write(&file, write(&words[..size])?)?;
            best_run(reader, &file.path().to_string_lossy())
        });
        let ((small, _), (large, peak)) = (small?, large?);
        let peak = if peak > 0 { format!("{} MB", peak * 1024 / 1_000_000) } else { "-".into() };
        let ratio = large as f64 / small as f64;
        println!("{name:<28}{:>11} ms{:>14} ms{ratio:>8.1}{peak:>10}", small / 1000, large / 1000);
    }
    Ok(())
}

/// Microseconds, and the peak of resident memory in KiB.
fn best_run(reader: &str, file: &str) -> Result<(u64, u64)> {
    let mut best = (u64::MAX, 0);
    for _ in 0..RUNS {
        let output = Command::new(env::current_exe()?).args([reader, file]).output()?;
        let output = String::from_utf8(output.stdout)?;
        let (time, peak) = output.trim().split_once(' ').ok_or("the load failed")?;
        best = best.min((time.parse()?, peak.parse()?));
    }
    Ok(best)
}

fn read_once(reader: &str, file: &str) -> Result<()> {
    let start = Instant::now();
    let count = if reader == "--read-floor" {
        let text = fs::read_to_string(file)?;
        let entries = text.lines().filter_map(|line| line.split_once(' '));
        let entries = entries.map(|(word, weight)| (word.to_owned(), weight.parse::<u64>().ok()));
        black_box(entries.collect::<HashMap<_, _>>()).len()
    } else {
        Dictionary::from_file(file, Language::English.layout(), &ReadOptions::default())?
            .0
            .word_count()
    };
    let time = start.elapsed().as_micros();
    assert!(SIZES.contains(&count), "{count} words were read");
    // Only Linux tells the peak.
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.split("VmHWM:").nth(1).and_then(|rest| rest.split_whitespace().next());
    println!("{time} {}", peak.unwrap_or("0"));
    Ok(())
}

fn rows(words: &[(String, u64)], row: impl Fn(&str, u64) -> String) -> String {
    words.iter().map(|(word, weight)| row(word, *weight)).collect()
}

/// Different words of 3 to 14 letters in no order, with weights that fall as in real text.
fn made_up_words(count: usize) -> Vec<(String, u64)> {
    const LETTERS: &[u8] = b"eeeeetttaaaoooiiinnnsssrrhhllddccumfpgwybvkxjqz";
    let mut state = 1u64;
    let mut below = |bound: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as usize % bound
    };
    let mut seen = HashSet::new();
    let words = std::iter::repeat_with(|| -> String {
        (0..3 + below(12)).map(|_| char::from(LETTERS[below(LETTERS.len())])).collect()
    });
    let different = words.filter(|word| seen.insert(word.clone()));
    different.zip(1..).map(|(word, rank)| (word, 90_000_000 / rank)).take(count).collect()
}
