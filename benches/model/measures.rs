//! Each figure is a median, and what is compared takes turns.

use std::env::var;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use crate::session::{Session, status_field};

const NINEKEY: &str = env!("CARGO_BIN_EXE_ninekey");
const HOME: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/model");
const TEXT: &str = include_str!("../../tests/model/connected-en.txt");

const STARTS: usize = 21;
/// Presses for words of one token each, so that each `1` brings one pass.
const SHORT_WORDS: &str = "8431 2631 9681 9271 9484 1 8428 1 3671 6681 ";
const PASSES: usize = 64;
/// The tokens before the middle one of the passes, with those that stand before every text.
const DEPTH: usize = 64;
/// A quick typist's time from one press to the next.
const PACE: Duration = Duration::from_millis(120);

pub fn print_all() -> Result<()> {
    ensure!(ninekey(&["model", "add"]).status()?.success(), "the model was not added");
    for _ in 0..3 {
        let own = one_pass()?;
        let peer = peer_pass()?.map_or("not set".into(), |peer| format!("{peer:.1?}"));
        println!("One pass on one core: ninekey {own:.1?}, llama.cpp {peer}");
    }
    screen()?;
    memory()
}

fn ninekey(args: &[&str]) -> Command {
    let mut command = Command::new(NINEKEY);
    command.args(args).env("NINEKEY_HOME", HOME);
    command
}

/// Makes presses in `type --json`, and calls back with each, its time, and the process's id.
fn replay(
    options: &[&str],
    presses: &str,
    mut each: impl FnMut(char, Duration, u32),
) -> Result<()> {
    let mut command = ninekey(&["type", "--mode", "smart", "--json", "--no-line"]);
    let mut child = command.args(options).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let (mut input, output) = child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
    let mut answers = BufReader::new(output).lines();
    for press in presses.chars().filter(|&press| press != ' ') {
        let start = Instant::now();
        input.write_all(&[press as u8])?;
        answers.next().context("no answer")??;
        each(press, start.elapsed(), child.id());
    }
    drop(input);
    ensure!(child.wait()?.success(), "`type` failed");
    Ok(())
}

/// From a word's end to the next suggestion: the pass, and ranking the dictionary by it.
fn one_pass() -> Result<Duration> {
    let mut times = Vec::new();
    replay(&[], &SHORT_WORDS.repeat(PASSES / 8), |press, time, _| {
        times.extend((press == '1').then_some(time))
    })?;
    Ok(median(times))
}

fn peer_pass() -> Result<Option<Duration>> {
    let (Ok(program), Ok(file)) = (var("LLAMA_BENCH"), var("GGUF")) else { return Ok(None) };
    let options = format!("-t 1 -p 0 -n 1 -d {DEPTH} -r {PASSES} -o jsonl");
    let output = Command::new(program).args(["-m", &file]).args(options.split(' ')).output()?;
    let result: serde_json::Value =
        serde_json::from_slice(&output.stdout).context("llama-bench")?;
    let samples: Vec<u64> = serde_json::from_value(result["samples_ns"].clone())?;
    Ok(Some(median(samples.into_iter().map(Duration::from_nanos).collect())))
}

fn presses_for(text: &str) -> Result<String> {
    let output = ninekey(&["keys", "--mode", "t9", text]).output()?;
    Ok(String::from_utf8(output.stdout)?.trim_end().replace(' ', ""))
}

fn screen() -> Result<()> {
    let start = |options: &[&str]| {
        Session::start(
            &[&[NINEKEY, "--mode", "smart", "--no-learn"], options].concat(),
            Path::new(HOME),
        )
    };
    let (mut with, mut without) = (Vec::new(), Vec::new());
    for _ in 0..STARTS {
        with.push(start(&[])?.first_frame);
        without.push(start(&["--no-model"])?.first_frame);
    }
    println!("First frame: {:.2?} with the model, {:.2?} without", median(with), median(without));

    let (mut phones, mut times) =
        ([start(&[])?, start(&["--no-model"])?], [Vec::new(), Vec::new()]);
    std::thread::sleep(Duration::from_secs(1));
    for press in presses_for(&TEXT[..200])?.chars().filter(char::is_ascii_digit) {
        for (phone, times) in phones.iter_mut().zip(&mut times) {
            times.push(phone.press(press)?);
            std::thread::sleep(PACE);
        }
    }
    let [with, without] = times.map(median);
    let memory = phones[0].megabytes("VmHWM:")?;
    println!("Key to frame: {with:.2?} with the model, {without:.2?} without; {memory:.0} MB");
    Ok(())
}

fn memory() -> Result<()> {
    let (presses, mut peaks) = (presses_for(TEXT)?, Vec::new());
    replay(&["--revise"], &presses, |press, _, id| {
        if press == '1' {
            let peak = status_field(&format!("/proc/{id}"), "VmHWM:");
            peaks.extend(peak.map(|kibibytes| kibibytes as f64 * 1024.0 / 1e6));
        }
    })?;
    for words in [peaks.len() / 10, peaks.len() / 2, peaks.len() - 1] {
        println!("Peak memory after {words} words: {:.0} MB", peaks[words]);
    }
    Ok(())
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}
