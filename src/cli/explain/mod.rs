//! `ninekey explain`: why each engine reads one word's keys as it does.

mod json;
mod step;
mod text;

use std::io::{self, BufWriter, Write};

use step::Step;

use super::Status;
use super::learn_args::LearnArgs;
use super::model_args::ModelArgs;
use super::words_args::WordsArgs;
use crate::dictionary::MAX_LETTERS;
use crate::engine::Engine;
use crate::engine::explain::{PrefixSums, SmartOdds, WordsLeft};
use crate::input::{Error, excerpt};
use crate::keypad::{Key, Layout};
use crate::phone::Mode;

#[derive(clap::Args)]
pub(super) struct Args {
    /// One word's keys, 2-9. Spaces and a closing 1 are ignored
    keys: String,
    /// Print one line of JSON for each key
    #[arg(long)]
    json: bool,
    /// The text before the word, which Smart reads it by
    #[arg(long, value_name = "TEXT")]
    after: Option<String>,
    #[command(flatten)]
    words: WordsArgs,
    #[command(flatten)]
    learn: LearnArgs,
    #[command(flatten)]
    model: ModelArgs,
}

pub(super) fn run(args: &Args) -> anyhow::Result<Status> {
    let (session, _) = args.learn.start_session(&args.words, &args.model, Mode::T9, false)?;
    let phone = session.phone();
    let (dictionary, mut smart) = (phone.dictionary(), phone.smart().clone());
    smart.set_context(&args.after.as_ref().map_or_else(String::new, |text| format!("{text} ")));
    let keys = letter_keys(&args.keys, dictionary.layout()).map_err(|e| e.in_file("KEYS"))?;
    let mut out = BufWriter::new(io::stdout().lock());
    for keys in (1..=keys.len()).map(|length| &keys[..length]) {
        smart.set_pending(keys);
        let step = Step {
            keys: keys.iter().map(|key| key.to_char()).collect(),
            sums: PrefixSums::of(dictionary, keys),
            left: WordsLeft::of(dictionary, keys),
            odds: SmartOdds::of(&smart),
        };
        if args.json {
            json::write(&step, &mut out)?;
        } else {
            write!(out, "{}", if keys.len() > 1 { "\n" } else { "" })?;
            text::write(&step, &mut out)?;
        }
    }
    out.flush()?;
    Ok(Status::Done)
}

fn letter_keys(text: &str, layout: &Layout) -> Result<Vec<Key>, Error> {
    let word = text.trim_end().strip_suffix('1').unwrap_or(text);
    let mut keys = Vec::new();
    for (c, column) in word.chars().zip(1..).filter(|(c, _)| !c.is_whitespace()) {
        let Some(key) = Key::from_char(c).filter(|key| key.has_letters()) else {
            let hint = match layout.keys_of(text.trim()).filter(|keys| !keys.is_empty()) {
                Some(keys) if keys.len() <= MAX_LETTERS => {
                    let keys: String = keys.into_iter().map(Key::to_char).collect();
                    format!("the keys of {} are {keys}", excerpt(text.trim()))
                }
                _ => "explain takes the keys of one word".into(),
            };
            return Err(Error::invalid(format!(
                "{c:?} in column {column} is not one of 2-9; {hint}"
            )));
        };
        keys.push(key);
    }
    match keys.len() {
        0 => Err(Error::invalid("there are no keys; give one word's, such as 43556")),
        1..=MAX_LETTERS => Ok(keys),
        _ => Err(Error::too_large(format!("no word has more than {MAX_LETTERS} keys"))),
    }
}
