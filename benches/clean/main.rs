//! How often `ninekey clean` is right, its processor time beside the Python scripts in `peer.py`,
//! and its memory. With `-- accuracy`, only the first.
//! `PYTHON` names an interpreter that has the packages of `requirements.txt`. Times need Linux.

#![allow(clippy::unwrap_used, reason = "a benchmark fails by panicking")]

mod accuracy;

use std::fmt::Write as _;
use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use accuracy::{COUNTRIES, FORMS, Score, changed_ibans, local, without_plus};

const NINEKEY: &str = env!("CARGO_BIN_EXE_ninekey");
const PEER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/clean/peer.py");
const HEADER: &str = "id,Name,Email,Country,Phone,Created\n";
const RUNS: u32 = 3;
/// A country, a number as it is written there, and the same from abroad.
const NUMBERS: [(&str, &str, &str); 8] = [
    ("DE", "0151 2XXXXXXX", "+49 151 2XXXXXXX"),
    ("DE", "030 2XXXXXX", "+49 30 2XXXXXX"),
    ("GB", "07400 XXXXXX", "+44 7400 XXXXXX"),
    ("FR", "06 1X XX XX XX", "+33 6 1X XX XX XX"),
    ("US", "(213) 37X-XXXX", "+1 213-37X-XXXX"),
    ("RU", "8 (903) XXX-XX-XX", "+7 903 XXX-XX-XX"),
    ("IN", "098XXX XXXXX", "+91 98XXX XXXXX"),
    ("BR", "(11) 96XXX-XXXX", "+55 11 96XXX-XXXX"),
];

/// Two thirds of the numbers are local, one in twenty is cut short, and one name in ten is quoted.
fn rows(count: usize) -> String {
    let (mut random, mut text) = (fastrand::Rng::with_seed(9), String::new());
    for id in 0..count {
        let (country, local, international) = NUMBERS[random.usize(..NUMBERS.len())];
        let shape = if random.usize(..3) == 0 { international } else { local };
        let shape = if random.usize(..20) == 0 { &shape[..5] } else { shape };
        let phone: String =
            shape.chars().map(|c| if c == 'X' { random.digit(10) } else { c }).collect();
        let name = if id % 10 == 0 { "\"Müller, Eva\"" } else { "Ann Lee" };
        let (id, day) = (10_000_000 + id, id % 28 + 1);
        writeln!(
            text,
            "{id},{name},user{}@example.com,{country},{phone},2024-03-{day:02}",
            id % 100_000
        )
        .unwrap();
    }
    text
}

/// The user and system time of this process's ended children, which Linux counts in hundredths.
fn children_seconds() -> f64 {
    let stat = fs::read_to_string("/proc/self/stat").unwrap();
    let fields = stat.rsplit(')').next().unwrap().split_whitespace();
    fields.skip(13).take(2).map(|ticks| ticks.parse::<f64>().unwrap()).sum::<f64>() / 100.0
}

/// The mean processor time of a command, or `None` if it fails.
fn seconds(folder: &Path, program: &str, args: &[&str], runs: u32) -> Option<f64> {
    let before = children_seconds();
    for _ in 0..runs {
        let status = Command::new(program)
            .args(args)
            .current_dir(folder)
            .stderr(Stdio::null())
            .status()
            .ok()?;
        // Status 1 of ninekey says that some numbers are invalid.
        (status.code()? <= i32::from(program == NINEKEY)).then_some(())?;
    }
    Some((children_seconds() - before) / f64::from(runs))
}

/// The numbers of a cleaned file, as they stand in it.
fn phones(folder: &Path, file: &str) -> Vec<u8> {
    let args = ["numbers", "--format", "csv", "--fields", "input", file];
    Command::new(NINEKEY)
        .args(args)
        .current_dir(folder)
        .stderr(Stdio::null())
        .output()
        .unwrap()
        .stdout
}

fn compare(folder: &Path, python: &str, title: &str, format: &str) {
    let [input, ours, theirs] = ["in", "ours", "theirs"].map(|name| format!("{name}.{format}"));
    let Some(own) = seconds(folder, NINEKEY, &["clean", &input, "-o", &ours], RUNS) else {
        return println!("{title:28} not run: Python with openpyxl makes its input");
    };
    let Some(peer) = seconds(folder, python, &[PEER, format, &input, &theirs], 1) else {
        return println!("{title:28} {own:8.2}   Python or its packages are missing");
    };
    assert!(phones(folder, &ours) == phones(folder, &theirs), "the results differ");
    println!("{title:28} {own:8.2} {peer:8.2} {:6.1}", peer / own);
}

fn memory(rows: &str) {
    println!("\nPeak resident memory of ninekey clean");
    for (millions, option) in [(1, None), (5, None), (1, Some("--unique"))] {
        let mut command = Command::new(NINEKEY);
        command.args(["clean", "-", "-o", "/dev/null"]).args(option).stderr(Stdio::null());
        let mut child = command.stdin(Stdio::piped()).spawn().unwrap();
        for part in [HEADER].into_iter().chain([rows].repeat(millions)) {
            child.stdin.as_ref().unwrap().write_all(part.as_bytes()).unwrap();
        }
        // It is still there, waiting for more.
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap().trim();
        println!("{millions} million rows {:8} {peak:>12}", option.unwrap_or_default());
        child.wait().unwrap();
    }
}

fn print_accuracy(folder: &Path) {
    let clean = |options: &str, file: &str| {
        fs::write(folder.join("column"), file).unwrap();
        let mut command = Command::new(NINEKEY);
        command.args(["clean", "column"]).args(options.split_whitespace()).current_dir(folder);
        String::from_utf8(command.output().unwrap().stdout).unwrap()
    };
    let print = |title: String, score: Score| {
        let share = 100.0 * score.right as f64 / score.total() as f64;
        println!("{title:40} {:7} {share:7.2}% {:6} {:6}", score.total(), score.left, score.wrong);
    };
    println!("{:40} {:>7} {:>8} {:>6} {:>6}", "Columns", "numbers", "right", "left", "wrong");
    let mut random = fastrand::Rng::with_seed(10);
    for (country, (region, ..)) in COUNTRIES.into_iter().enumerate() {
        let [mut without, mut with] = [Score::default(); 2];
        for form in FORMS {
            let samples: Vec<_> = (0..2000).map(|_| local(country, form, &mut random)).collect();
            without.add(&samples, "", &clean);
            // A few numbers agree by chance more often than many.
            samples[..500].chunks(5).for_each(|few| without.add(few, "", &clean));
            with.add(&samples, &format!("--region {region}"), &clean);
        }
        print(format!("Local in {region}, no region"), without);
        print(format!("Local in {region}, --region {region}"), with);
    }
    let samples: Vec<_> = (0..10_000).map(|_| without_plus(&mut random)).collect();
    for options in ["", "--region DE", "--region US"] {
        let mut score = Score::default();
        score.add(&samples, options, &clean);
        print(format!("Mixed, without plus signs {options}"), score);
    }
    println!("IBANs in a text that change: {} of 3000\n", changed_ibans(3000, &mut random, &clean));
}

fn main() {
    let (folder, python) = (tempfile::tempdir().unwrap(), std::env::var("PYTHON"));
    let (folder, python) = (folder.path(), python.as_deref().unwrap_or("python3"));
    print_accuracy(folder);
    if !cfg!(target_os = "linux") || std::env::args().any(|arg| arg == "accuracy") {
        return;
    }
    let million = rows(1_000_000);
    fs::write(folder.join("in.csv"), [HEADER, &million].concat()).unwrap();
    fs::write(folder.join("book.csv"), [HEADER, &rows(100_000)].concat()).unwrap();
    seconds(folder, python, &[PEER, "convert", "book.csv", "in.xlsx"], 1);

    println!("Processor time in seconds, whole process; ninekey's is the mean of {RUNS} runs");
    println!("{:28} {:>8} {:>8} {:>6}", "", "ninekey", "Python", "ratio");
    compare(folder, python, "CSV of 1,000,000 rows", "csv");
    compare(folder, python, "Workbook of 100,000 rows", "xlsx");
    memory(&million);
}
