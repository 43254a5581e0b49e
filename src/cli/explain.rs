//! `ninekey explain`: why each engine reads one word's keys as it does.

use std::io::{self, BufWriter, Write};

use serde_json::Value;

use super::Status;
use super::learn_args::LearnArgs;
use super::model_args::ModelArgs;
use super::words_args::WordsArgs;
use crate::dictionary::{ExactWeight, MAX_LETTERS};
use crate::engine::Engine;
use crate::engine::explain::{PrefixSums, SmartOdds, WordsLeft, percent, short};
use crate::input::{Error, excerpt, grouped, plural};
use crate::keypad::{Key, Layout};
use crate::phone::Mode;

const BAR_CELLS: usize = 10;
/// The terms of a sum that fit on a line.
const TERMS: usize = 3;
const WORDS_A_LINE: usize = 3;
const INDENT: &str = "         ";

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

/// All that there is to say after one key.
type Step = (PrefixSums, WordsLeft, SmartOdds);

pub(super) fn run(args: &Args) -> anyhow::Result<Status> {
    let (session, _) = args.learn.start_session(&args.words, &args.model, Mode::T9, false)?;
    let (words, mut smart) = (session.phone().dictionary(), session.phone().smart().clone());
    smart.set_context(&args.after.as_ref().map_or_else(String::new, |text| format!("{text} ")));
    let keys = letter_keys(&args.keys, words.layout()).map_err(|e| e.in_file("KEYS"))?;
    let mut out = BufWriter::new(io::stdout().lock());
    for keys in (1..=keys.len()).map(|length| &keys[..length]) {
        smart.set_pending(keys);
        let step = (PrefixSums::of(words, keys), WordsLeft::of(words, keys), SmartOdds::of(&smart));
        if args.json {
            writeln!(out, "{}", json_line(&digits(keys), &step)?)?;
        } else {
            writeln!(out, "{}{}", if keys.len() > 1 { "\n" } else { "" }, digits(keys))?;
            write_text(&step, &mut out)?;
        }
    }
    out.flush()?;
    Ok(Status::Done)
}

fn digits(keys: &[Key]) -> String {
    keys.iter().map(|key| key.to_char()).collect()
}

fn letter_keys(text: &str, layout: &Layout) -> Result<Vec<Key>, Error> {
    let (word, mut keys) = (text.trim_end().strip_suffix('1').unwrap_or(text), Vec::new());
    for (c, column) in word.chars().zip(1..).filter(|(c, _)| !c.is_whitespace()) {
        let Some(key) = Key::from_char(c).filter(|key| key.has_letters()) else {
            let hint = match layout.keys_of(text.trim()) {
                Some(keys) if (1..=MAX_LETTERS).contains(&keys.len()) => {
                    format!("the keys of {} are {}", excerpt(text.trim()), digits(&keys))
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

fn write_text((sums, left, odds): &Step, out: &mut dyn Write) -> io::Result<()> {
    let more = |out: &mut dyn Write, count| match count {
        0 => Ok(()),
        _ => writeln!(out, "{INDENT}and {} more", grouped(count)),
    };
    let bar = |share: f64| {
        let filled = ((share * BAR_CELLS as f64).round() as usize).min(BAR_CELLS);
        [INDENT, &"█".repeat(filled), &"░".repeat(BAR_CELLS - filled)].concat()
    };
    writeln!(out, "  T9     {}", sums.reason())?;
    for sum in &sums.prefixes {
        let bar = bar(sum.weight.units as f64 / sums.total.max(1) as f64);
        let count = if sum.word_count == TERMS + 1 { TERMS + 1 } else { TERMS };
        let terms = sum.words.iter().take(count).map(|(word, w)| format!("{word} {}", short(*w)));
        let terms = Vec::from_iter(terms);
        let terms = match sum.word_count.saturating_sub(terms.len()) {
            0 => terms.join(" + "),
            more if terms.is_empty() => plural(more, "word"),
            more => format!("{} and {} more", terms.join(" + "), grouped(more)),
        };
        writeln!(out, "{bar} {} {} = {terms}", sum.text, short(sum.weight))?;
    }
    more(out, sums.prefix_count - sums.prefixes.len())?;

    writeln!(out, "  T2005  {}", left.reason("1"))?;
    if left.left > 1 {
        for words in left.words.chunks(WORDS_A_LINE) {
            let words = words.iter().map(|word| format!("{} (press {})", word.text, word.needs));
            writeln!(out, "{INDENT}{}", Vec::from_iter(words).join("  "))?;
        }
        more(out, left.left.saturating_sub(left.words.len()))?;
    }

    writeln!(out, "  Smart  {}", odds.reason())?;
    for word in &odds.words {
        let [by_weight, in_context, learned] = word.shares.map(percent);
        let model = word.with_model.map_or(String::new(), |s| percent(s) + " with the model, ");
        let shares =
            format!("{by_weight} by weight, {in_context} in context, {model}{learned} learned");
        writeln!(out, "{} {} {shares}", bar(word.shares[2]), word.text)?;
    }
    Ok(())
}

/// The fields keep their order, and a whole weight all its digits, which a `Value` would not.
fn json_line(keys: &str, (sums, left, odds): &Step) -> serde_json::Result<String> {
    let weight = |weight: ExactWeight| match weight.to_string() {
        whole if whole.parse::<u128>().is_ok() => whole,
        other => Value::from(other.parse::<f64>().unwrap_or_default()).to_string(),
    };
    let (mut t9, mut smart) = (Vec::new(), Vec::new());
    for sum in &sums.prefixes {
        t9.push(format!(
            r#"{{"prefix":{},"weight":{},"words":{},"weights":[{}],"more":{}}}"#,
            Value::from(&*sum.text),
            weight(sum.weight),
            Value::from_iter(sum.words.iter().map(|word| &*word.0)),
            Vec::from_iter(sum.words.iter().map(|word| weight(word.1))).join(","),
            sum.word_count.saturating_sub(sum.words.len()),
        ));
    }
    for word in &odds.words {
        let [by_weight, in_context, learned] = word.shares.map(Some);
        let names = ["by_weight", "in_context", "with_model", "learned"];
        let mut fields = format!(r#""word":{}"#, Value::from(&*word.text));
        for (name, share) in
            names.into_iter().zip([by_weight, in_context, word.with_model, learned])
        {
            if let Some(share) = share {
                fields += &format!(r#","{name}":{}"#, serde_json::to_string(&(share as f32))?);
            }
        }
        smart.push(format!("{{{fields}}}"));
    }
    let t2005 = format!(
        r#"{{"left":{},"words":{},"needs":{},"enters":{}}}"#,
        left.left,
        Value::from_iter(left.words.iter().map(|word| &*word.text)),
        Value::from_iter(left.words.iter().map(|word| &*word.needs)),
        Value::from(left.exact.first().cloned()),
    );
    let [by_t9, by_t2005, by_smart] =
        [sums.reason(), left.reason("1"), odds.reason()].map(Value::from);
    let why = format!(r#"{{"t9":{by_t9},"t2005":{by_t2005},"smart":{by_smart}}}"#);
    let (t9, smart, count, tied) =
        (t9.join(","), smart.join(","), sums.prefix_count, Value::from(&*sums.tied));
    Ok(format!(
        r#"{{"keys":"{keys}","t9":[{t9}],"t2005":{t2005},"smart":[{smart}],"prefixes":{count},"tied":{tied},"why":{why}}}"#
    ))
}
