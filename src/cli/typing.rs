//! `ninekey type`: replays presses on the same phone that the screen shows.

use std::io::{self, BufRead, BufWriter, Write};

use serde::Serialize;

use super::Status;
use super::learn_args::LearnArgs;
use super::mode_args::ModeArgs;
use super::words_args::WordsArgs;
use crate::input::Error;
use crate::phone::{Phone, Press};

/// How many candidates an answer lists.
const LISTED: usize = 10;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Presses: 0-9 * + - . , / # and line breaks; spaces are ignored. Standard input if left out
    #[arg(allow_hyphen_values = true, value_parser = not_an_option)]
    keys: Option<String>,
    /// Answer each press at once with one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    mode: ModeArgs,
    #[command(flatten)]
    words: WordsArgs,
    #[command(flatten)]
    learn: LearnArgs,
}

/// Presses may start with `-`, so a mistyped option would otherwise be taken for them.
fn not_an_option(keys: &str) -> Result<String, &'static str> {
    let is_option =
        keys.starts_with('-') && keys.trim_start_matches('-').starts_with(char::is_alphabetic);
    if is_option { Err("there is no such option") } else { Ok(keys.to_owned()) }
}

#[derive(Serialize)]
struct Answer<'a> {
    key: char,
    mode: &'static str,
    state: &'static str,
    line: &'a str,
    pending: String,
    shown: Option<String>,
    candidates: Vec<String>,
    suggestion: Option<String>,
}

pub(super) fn run(args: &Args) -> anyhow::Result<Status> {
    let mode = args.mode.mode.unwrap_or_default();
    let mut phone = Phone::new(args.words.load_for(mode)?);
    phone.set_mode(mode);
    let learning = args.learn.start(&mut phone);
    let presses = match &args.keys {
        Some(keys) => Presses::new(Box::new(keys.as_bytes()), "KEYS"),
        None => Presses::new(Box::new(io::stdin().lock()), "standard input"),
    };

    let mut out = BufWriter::new(io::stdout().lock());
    // A line break at the very end is dropped, so each waits to see whether a press follows.
    let mut has_line_break = false;
    for press in presses {
        let (key, press) = press?;
        if std::mem::take(&mut has_line_break) {
            phone.press(Press::Enter);
        }
        if press == Press::Enter && !args.json {
            has_line_break = true;
        } else {
            phone.press(press);
        }
        learning.keep(&mut phone);
        if args.json {
            answer(&phone, key, &mut out)?;
        }
    }
    if !args.json {
        writeln!(out, "{}", phone.text())?;
    }
    phone.finish();
    learning.keep(&mut phone);
    out.flush()?;
    Ok(Status::Done)
}

fn answer(phone: &Phone, key: char, out: &mut impl Write) -> io::Result<()> {
    let answer = Answer {
        key,
        mode: phone.mode().name(),
        state: phone.state().name(),
        line: phone.line(),
        pending: phone.pending().iter().map(|key| key.to_char()).collect(),
        shown: phone.shown().map(|candidate| candidate.text),
        candidates: phone.candidates(0..LISTED).into_iter().map(|c| c.text).collect(),
        suggestion: phone.suggestion(),
    };
    serde_json::to_writer(&mut *out, &answer)?;
    out.write_all(b"\n")?;
    out.flush()
}

/// Reads one press at a time, since a driving program waits for each answer.
struct Presses<'a> {
    bytes: io::Bytes<Box<dyn BufRead + 'a>>,
    source: &'static str,
    line: usize,
    column: usize,
    is_after_return: bool,
}

impl<'a> Presses<'a> {
    fn new(reader: Box<dyn BufRead + 'a>, source: &'static str) -> Self {
        Presses {
            bytes: io::Read::bytes(reader),
            source,
            line: 1,
            column: 0,
            is_after_return: false,
        }
    }

    fn next_char(&mut self) -> io::Result<Option<char>> {
        let mut bytes = Vec::new();
        for byte in self.bytes.by_ref() {
            bytes.push(byte?);
            match std::str::from_utf8(&bytes) {
                Ok(text) => return Ok(text.chars().next()),
                Err(error) if error.error_len().is_some() => break,
                Err(_unfinished) => {}
            }
        }
        Ok((!bytes.is_empty()).then_some(char::REPLACEMENT_CHARACTER))
    }

    fn next_press(&mut self) -> Result<Option<(char, Press)>, Error> {
        while let Some(c) = self.next_char()? {
            self.column += 1;
            match (std::mem::replace(&mut self.is_after_return, c == '\r'), c) {
                (true, '\n') => self.column = 0,
                (_, '\r' | '\n') => {
                    (self.line, self.column) = (self.line + 1, 0);
                    return Ok(Some(('\n', Press::Enter)));
                }
                (_, ' ' | '\t' | '\u{a0}' | '\u{feff}') => {}
                _ => {
                    return Press::from_char(c)
                        .map(|press| Some((c, press)))
                        .ok_or_else(|| self.stray(c));
                }
            }
        }
        Ok(None)
    }

    fn stray(&self, c: char) -> Error {
        let hint = if c.is_alphabetic() { "; `ninekey keys` turns text into presses" } else { "" };
        let cause =
            format!("{c:?} in column {} is not one of 0-9 * + - . , / #{hint}", self.column);
        Error::invalid(cause).at_line(self.line)
    }
}

impl Iterator for Presses<'_> {
    type Item = Result<(char, Press), Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_press().map_err(|error| error.in_file(self.source)).transpose()
    }
}
