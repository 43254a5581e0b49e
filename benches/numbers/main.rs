//! `ninekey numbers` as a whole process beside its peers, its memory, and matching against few
//! patterns and many. This program also plays the peers, when it is given one's name.

#![allow(clippy::unwrap_used, reason = "a benchmark fails by panicking")]

mod inputs;

use std::fs::{self, File};
use std::hint::black_box;
use std::io::{self, BufRead, BufWriter, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use inputs::Random;
use ninekey::{Cleaner, Patterns, ReadOptions};
use rlibphonenumber::{PHONE_NUMBER_UTIL, PhoneNumberFormat};

const LINES: usize = 1_000_000;
const RUNS: usize = 3;

fn main() {
    match std::env::args().nth(1).as_deref() {
        Some("rlibphonenumber") => filter(|line| {
            let number = PHONE_NUMBER_UTIL.parse(line, None).ok()?;
            Some(PHONE_NUMBER_UTIL.format(&number, PhoneNumberFormat::International).into_owned())
        }),
        Some("phonelib") => filter(phonelib::normalize_phone_number),
        _ => {
            let mixed = inputs::world(LINES, 15, 5);
            throughput("80% mobiles, 15% landlines, 5% cut short", &mixed);
            throughput("mobiles alone", &inputs::world(LINES, 0, 0));
            memory(&mixed);
            pattern_counts();
        }
    }
}

fn filter(convert: impl Fn(&str) -> Option<String>) {
    let (mut input, mut out) = (io::stdin().lock(), BufWriter::new(io::stdout().lock()));
    let mut line = String::new();
    while input.read_line(&mut line).unwrap() > 0 {
        writeln!(out, "{}", convert(line.trim_end()).as_deref().unwrap_or("?")).unwrap();
        line.clear();
    }
}

fn quiet(program: impl AsRef<Path>, args: &str) -> Command {
    let mut command = Command::new(program.as_ref());
    command.args(args.split(' ')).stdout(Stdio::null()).stderr(Stdio::null());
    command
}

fn seconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64()
}

fn throughput(title: &str, list: &str) {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, list).unwrap();
    let (peer, ninekey) = (std::env::current_exe().unwrap(), env!("CARGO_BIN_EXE_ninekey"));
    let mut rows = [
        ("rlibphonenumber, parse and format", quiet(&peer, "rlibphonenumber"), f64::MAX),
        ("phonelib, normalize", quiet(&peer, "phonelib"), f64::MAX),
        ("ninekey numbers", quiet(ninekey, "numbers"), f64::MAX),
        ("ninekey numbers --format e164", quiet(ninekey, "numbers --format e164"), f64::MAX),
        ("ninekey numbers --format json", quiet(ninekey, "numbers --format json"), f64::MAX),
    ];
    // They take turns, so that a busy moment does not fall on one alone.
    for _ in 0..RUNS {
        for (_, command, best) in &mut rows {
            command.stdin(File::open(&file).unwrap());
            *best = best.min(seconds(|| assert!(command.status().unwrap().code().unwrap() < 2)));
        }
    }
    println!("\nA million world numbers ({title}), whole process, best of {RUNS}");
    println!("{:36} {:>8} {:>18}", "", "seconds", "x rlibphonenumber");
    for (name, _, best) in &rows {
        println!("{name:36} {best:8.3} {:18.1}", rows[0].2 / best);
    }
}

fn memory(list: &str) {
    println!("\nPeak resident memory of ninekey numbers (Linux only)");
    for millions in [1, 10] {
        let mut command = quiet(env!("CARGO_BIN_EXE_ninekey"), "numbers");
        let mut child = command.stdin(Stdio::piped()).spawn().unwrap();
        (0..millions)
            .for_each(|_| child.stdin.as_ref().unwrap().write_all(list.as_bytes()).unwrap());
        // It is still there, waiting for more.
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        println!("{millions:2} million lines {:>12}", peak.unwrap_or("unknown").trim());
        child.wait().unwrap();
    }
}

fn pattern_counts() {
    println!("\nCleaning and matching one number, in nanoseconds, best of {RUNS}");
    println!(
        "{:>9} {:>8} {:>17} {:>14}",
        "patterns", "load, s", "in 1,000 of them", "in all of them"
    );
    for count in [1000, 2_000_000] {
        let (file, options) = (inputs::patterns(count), ReadOptions::default());
        let start = Instant::now();
        let (patterns, _) = Patterns::from_bytes(file.as_bytes(), &options).unwrap();
        let load = start.elapsed().as_secs_f64();
        assert_eq!(patterns.count(), count);
        let (cleaner, lines) = (Cleaner::new(patterns, None), file.lines().collect::<Vec<_>>());
        let [few, all] = [1000, count].map(|used| {
            let mut random = Random(1);
            let numbers: Vec<_> = (0..LINES).map(|_| random.number_in(&lines[..used])).collect();
            let clean_all =
                || numbers.iter().for_each(|n| _ = black_box(cleaner.clean(n).unwrap()));
            (0..RUNS).map(|_| seconds(clean_all)).fold(f64::MAX, f64::min) * 1e9 / LINES as f64
        });
        println!("{count:9} {load:8.2} {few:17.0} {all:14.0}");
    }
}
