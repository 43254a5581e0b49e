//! Start-up, latency, idleness and memory. The phone and the floor take turns, so that both
//! meet the same machine.

use std::fs::File;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use flate2::read::GzDecoder;
use tempfile::tempdir;

use crate::FLOOR;
use crate::session::{Session, status_field};

const NINEKEY: &str = env!("CARGO_BIN_EXE_ninekey");
const CTRL_L: char = '\x0c';
const CTRL_END: &str = "\x1b[1;5F";
const STARTS: usize = 41;
const TYPED_WORDS: usize = 300;
const IDLE: Duration = Duration::from_secs(5);

pub fn print_all() -> Result<()> {
    let itself = std::env::current_exe()?.display().to_string();
    let floor = [itself.as_str(), FLOOR];
    heading("Start to first frame");
    for (lang, mode) in [
        ("en", "t9"),
        ("en", "t2005"),
        ("en", "smart"),
        ("en", "abc"),
        ("en", "123"),
        ("ru", "t9"),
        ("ru", "smart"),
    ] {
        let (home, mut times) = (tempdir()?, [Vec::new(), Vec::new()]);
        for _ in 0..STARTS {
            let phone = [NINEKEY, "--lang", lang, "--mode", mode];
            times[0].push(Session::start(&phone, home.path())?.first_frame);
            times[1].push(Session::start(&floor, home.path())?.first_frame);
        }
        row(&format!("{lang} {mode}"), times, "");
    }

    heading("Key to frame");
    for (lang, mode) in
        [("en", "t9"), ("en", "t2005"), ("en", "smart"), ("ru", "t9"), ("ru", "smart")]
    {
        let home = tempdir()?;
        let mut phone = Session::start(&[NINEKEY, "--lang", lang, "--mode", mode], home.path())?;
        let times = latencies(&mut phone, &floor, &everyday_words(lang, TYPED_WORDS)?)?;
        row(&format!("{lang} {mode}"), times, &memory(&phone)?);
    }
    for (view, theme) in [("handset", "terminal"), ("handset", "green"), ("phone", "amber")] {
        let home = tempdir()?;
        let mut phone = Session::start(&[NINEKEY, "--view", view, "--theme", theme], home.path())?;
        let times = latencies(&mut phone, &floor, &everyday_words("en", TYPED_WORDS)?)?;
        row(&format!("en t9, {view} view, {theme}"), times, "");
    }
    for lang in ["en", "ru"] {
        let home = tempdir()?;
        fill_learned_counts(lang, home.path())?;
        let mut phone = Session::start(&[NINEKEY, "--lang", lang, "--mode", "smart"], home.path())?;
        let times = latencies(&mut phone, &floor, &everyday_words(lang, TYPED_WORDS)?)?;
        row(&format!("{lang} smart, learned counts full"), times, &memory(&phone)?);
    }
    let home = tempdir()?;
    let mut phone = Session::start(&[NINEKEY, "--mode", "smart"], home.path())?;
    let [english, russian] = ["en", "ru"].map(|lang| everyday_words(lang, TYPED_WORDS));
    let times = latencies(&mut phone, &floor, &format!("{}{CTRL_L}{}", english?, russian?))?;
    row("en smart, then ru smart", times, &memory(&phone)?);

    for (lang, mode) in [("en", "t9"), ("en", "smart"), ("ru", "smart")] {
        let home = tempdir()?;
        let command = [NINEKEY, "--view", "explain", "--lang", lang, "--mode", mode];
        let mut phone = Session::start(&command, home.path())?;
        let times = latencies(&mut phone, &floor, &everyday_words(lang, TYPED_WORDS)?)?;
        row(&format!("{lang} {mode}, explain view"), times, &memory(&phone)?);
    }
    for mode in ["t9", "smart"] {
        let home = tempdir()?;
        let (file, presses) = practice_phrases(mode, home.path())?;
        let command = [NINEKEY, "practice", "--mode", mode, "--text", &file];
        let mut phone = Session::start(&command, home.path())?;
        row(&format!("en {mode}, practice"), latencies(&mut phone, &floor, &presses)?, "");
    }

    let text = everyday_words("en", 250_000)?;
    let words: Vec<_> = text[..1_000_000].split(' ').collect();
    let lines = words.chunks(14).map(|line| line.join(" ")).collect::<Vec<_>>().join("\n");
    for (name, text, start) in [
        ("edit 1 MB, at its top", &*lines, ""),
        ("edit 1 MB, at its end", &*lines, CTRL_END),
        ("edit 1 MB in one line, at its end", &text[..1_000_000], CTRL_END),
    ] {
        let home = tempdir()?;
        let file = home.path().join("long.txt").display().to_string();
        std::fs::write(&file, text)?;
        let mut phone = Session::start(&[NINEKEY, "edit", "--mode", "smart", &file], home.path())?;
        phone.send(start)?;
        phone.wait_for_quiet(Duration::from_millis(100));
        let times = latencies(&mut phone, &floor, &everyday_words("en", TYPED_WORDS)?)?;
        row(name, times, &memory(&phone)?);
    }

    let home = tempdir()?;
    let mut phone = Session::start(&[NINEKEY], home.path())?;
    paste(&mut phone, &everyday_words("en", 25_000)?[..100_000])?;
    phone.press('\t')?;
    paste(&mut phone, &(0..100_000).map(|n| format!("+7 9{:09}\n", n * 9973)).collect::<String>())?;
    let times = latencies(&mut phone, &floor, &"79031234567\r".repeat(100))?;
    row("100 kB, 100,000 numbers: numbers", times, "");
    phone.press('\t')?;
    let times = latencies(&mut phone, &floor, &everyday_words("en", TYPED_WORDS)?)?;
    row("100 kB, 100,000 numbers: phone", times, "");

    println!("\nA paste of 1 MB to its frame: {:.0?}", paste(&mut phone, &lines)?);

    phone.wait_for_quiet(Duration::from_secs(3));
    let before = context_switches(&phone)?;
    std::thread::sleep(IDLE);
    println!("Wake-ups in {IDLE:?} of idling after that: {}", context_switches(&phone)? - before);
    Ok(())
}

/// The time from the start of a paste to its frame.
fn paste(phone: &mut Session, text: &str) -> Result<Duration> {
    phone.wait_for_quiet(Duration::from_millis(600));
    let time = phone.time(&format!("\x1b[200~{text}\x1b[201~"))?;
    phone.wait_for_quiet(Duration::from_secs(1));
    Ok(time)
}

/// How often any thread has gone to sleep or been put off the processor.
fn context_switches(phone: &Session) -> Result<u64> {
    let mut switches = 0;
    for thread in std::fs::read_dir(format!("{}/task", phone.folder()?))? {
        let thread = thread?.path().display().to_string();
        switches += status_field(&thread, "voluntary_ctxt_switches:")?;
        switches += status_field(&thread, "nonvoluntary_ctxt_switches:")?;
    }
    Ok(switches)
}

/// The rest of what is resident is pages of the program's file and its libraries.
fn memory(phone: &Session) -> Result<String> {
    let (peak, private) = (phone.megabytes("VmHWM:")?, phone.megabytes("RssAnon:")?);
    Ok(format!("peak resident {peak:.1} MB, private {private:.1}"))
}

fn fill_learned_counts(lang: &str, home: &Path) -> Result<()> {
    let text = home.join("text.txt");
    std::fs::write(&text, everyday_words(lang, 200_000)?)?;
    let mut learn = Command::new(NINEKEY);
    learn.args(["words", "learn", "--lang", lang]).arg(text).env("NINEKEY_HOME", home);
    ensure!(learn.output()?.status.success(), "ninekey words learn failed");
    Ok(())
}

/// A file of phrases, and presses that type them with Enter after each.
fn practice_phrases(mode: &str, home: &Path) -> Result<(String, String)> {
    let words = everyday_words("en", TYPED_WORDS)?;
    let words: Vec<_> = words.split_whitespace().collect();
    let phrases: Vec<_> = words.chunks(10).map(|phrase| phrase.join(" ")).collect();
    let (file, mut presses) = (home.join("phrases.txt"), String::new());
    std::fs::write(&file, phrases.join("\n"))?;
    for phrase in &phrases {
        let mut keys = Command::new(NINEKEY);
        keys.args(["keys", "--screen", "--mode", mode, phrase]).env("NINEKEY_HOME", home);
        let keys = String::from_utf8(keys.output()?.stdout)?;
        // The trainer needs nothing after the last letter, so the presses that tidy up are left out.
        presses.extend(keys.trim_end().trim_end_matches(['.', '-']).split_whitespace());
        presses.push('\r');
    }
    Ok((file.display().to_string(), presses))
}

fn latencies(phone: &mut Session, floor: &[&str], keys: &str) -> Result<[Vec<Duration>; 2]> {
    let home = tempdir()?;
    let (mut floor, mut times) = (Session::start(floor, home.path())?, [Vec::new(), Vec::new()]);
    for key in keys.chars() {
        times[0].push(phone.press(key)?);
        times[1].push(floor.press(key)?);
    }
    Ok(times)
}

/// Built-in words drawn by their weight, each with a space. Their letters press the keys.
fn everyday_words(lang: &str, count: usize) -> Result<String> {
    let list = std::io::read_to_string(GzDecoder::new(File::open(format!(
        "dictionaries/{lang}/words.txt.gz"
    ))?))?;
    let (mut total, mut words) = (0, Vec::new());
    for line in list.lines() {
        let (word, weight) = line.split_once('\t').context("a line without a weight")?;
        total += weight.parse::<u64>()?;
        words.push((total, word));
    }
    let mut random = fastrand::Rng::with_seed(9);
    let draw = |_| {
        let point = random.u64(..total);
        let word = words[words.partition_point(|&(end, _)| end <= point)].1;
        word.replace(['\'', '-'], "") + " "
    };
    Ok((0..count).map(draw).collect())
}

fn heading(title: &str) {
    println!(
        "\n{:<34} {:>8} {:>8} {:>6} {:>8}",
        format!("{title}, median ms"),
        "ninekey",
        "floor",
        "ratio",
        "99th"
    );
}

fn row(name: &str, mut times: [Vec<Duration>; 2], note: &str) {
    times.iter_mut().for_each(|times| times.sort());
    let at =
        |times: &[Duration], percent: usize| times[times.len() * percent / 100].as_secs_f64() * 1e3;
    let (phone, floor, tail) = (at(&times[0], 50), at(&times[1], 50), at(&times[0], 99));
    println!("{name:<34} {phone:>8.3} {floor:>8.3} {:>6.2} {tail:>8.3}  {note}", phone / floor);
}
