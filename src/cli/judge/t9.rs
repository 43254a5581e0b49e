//! The T9 task.

use super::lines::Lines;
use crate::dictionary::{Dictionary, WordList};
use crate::engine::{Engine, T9};
use crate::input::{Error, excerpt};
use crate::keypad::{Key, Language};

pub(super) fn answer(lines: &mut Lines) -> Result<String, Error> {
    let mut t9 = T9::new(read_words(lines)?);
    let mut answer = String::new();
    let count = lines.read_count("key sequences")?;
    for position in 1..=count {
        let line = lines.require(format_args!("key sequence {position} of {count}"))?;
        let letter = |c| Key::from_char(c).filter(|key| key.has_letters());
        let keys = line.strip_suffix('1').and_then(|keys| keys.chars().map(letter).collect());
        let keys: Vec<Key> = keys.ok_or_else(|| {
            lines.error(format!("expected keys 2 to 9 ending in 1, found {}", excerpt(line)))
        })?;
        for key in keys {
            t9.press(key);
            answer += t9.shown().as_ref().map_or("MANUALLY", |shown| &shown.text);
            answer.push('\n');
        }
        t9.press(Key::SPACE);
        answer.push('\n');
    }
    Ok(answer)
}

fn read_words(lines: &mut Lines) -> Result<Dictionary, Error> {
    let layout = Language::English.layout();
    let mut list = WordList::new(&layout);
    let count = lines.read_count("words")?;
    for position in 1..=count {
        let line = lines.require(format_args!("word {position} of {count}"))?;
        let entry = line
            .split_once(char::is_whitespace)
            .and_then(|(word, weight)| Some((word, weight.trim_start().parse::<u64>().ok()?)));
        let (word, weight) = entry.ok_or_else(|| {
            lines.error(format!("expected a word and a whole weight, found {}", excerpt(line)))
        })?;
        let pushed = list.push(word, Some(weight.into()));
        pushed.map_err(|refusal| lines.error(format!("{}: {refusal}", excerpt(word))))?;
    }
    Ok(Dictionary::from_lists(layout, None, vec![list]))
}
