//! Android's `.combined` word lists: ` word=home,f=225,flags=`.

use super::collector::Collector;
use super::lines::Lines;
use crate::dictionary::weight::Weight;
use crate::input::{Error, excerpt};

/// `f` is a logarithm to this base.
const BASE: f64 = 1.15;

pub(super) fn recognises(lines: Lines<'_>) -> bool {
    let is_entry = |line| attribute(line, "word").is_some() && attribute(line, "f").is_some();
    lines.take(3).any(|line| attribute(line.text, "dictionary").is_some() || is_entry(line.text))
}

pub(super) fn read(lines: Lines<'_>, words: &mut Collector<'_>) -> Result<String, Error> {
    for line in lines {
        let get = |name| attribute(line.text, name);
        let Some(word) = get("word") else {
            if ["bigram", "shortcut", "ngram", "dictionary"].into_iter().all(|n| get(n).is_none()) {
                words.skip(line.number, "no word= here")?;
            }
            continue;
        };
        // Such an entry is a misspelling that only carries a shortcut.
        if is_set(line.text, "not_a_word") {
            continue;
        }
        match get("f").map(|f| f.parse::<u8>().map_err(|_| f)).transpose() {
            // Android never suggests a word of frequency 0, which is how its lists mark profanity.
            Ok(f) if f == Some(0) || is_offensive(line.text) => {
                words.add_blocked(line.number, word)?
            }
            Ok(f) => {
                let weight = f.map(|f| Weight::from_f64(BASE.powi(f.into())));
                words.add(line.number, word, weight)?;
            }
            Err(f) => words.skip(line.number, format_args!("f is {}, not 0 to 255", excerpt(f)))?,
        }
    }
    Ok("AOSP word list (weight 1.15^f)".into())
}

fn is_offensive(line: &str) -> bool {
    let flags = attribute(line, "flags").unwrap_or_default();
    is_set(line, "possibly_offensive")
        || is_set(line, "blacklist")
        || flags.split(':').any(|flag| flag == "offensive")
}

fn is_set(line: &str, name: &str) -> bool {
    attribute(line, name).is_some_and(|value| value.eq_ignore_ascii_case("true"))
}

fn attribute<'a>(line: &'a str, name: &str) -> Option<&'a str> {
    let mut pairs = line.split(',').filter_map(|pair| pair.split_once('='));
    pairs.find(|(key, _)| key.trim().eq_ignore_ascii_case(name)).map(|(_, value)| value.trim())
}
