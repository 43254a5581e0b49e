//! The T2005 task.

use super::lines::Lines;
use crate::dictionary::{Dictionary, WordList};
use crate::engine::{Engine, Outcome, T2005};
use crate::input::{Error, excerpt};
use crate::keypad::{Key, Language};

pub(super) fn answer(lines: &mut Lines) -> Result<String, Error> {
    let mut t2005 = T2005::new(read_words(lines)?);
    let mut answer = String::new();
    let count = lines.read_count("presses")?;
    let mut seen = 0;
    while seen < count {
        let line = lines.require(format_args!("press {} of {count}", seen + 1))?;
        for c in line.chars().filter(|c| !c.is_whitespace()) {
            let key = Key::from_char(c).filter(|key| key.digit() != 0);
            let key =
                key.ok_or_else(|| lines.error(format!("{c:?} is not a press from 1 to 9")))?;
            if let Outcome::Entered(word) | Outcome::Completed(word) = t2005.press(key) {
                answer += &word;
                answer.push(' ');
            }
            seen += 1;
        }
    }
    if seen > count {
        return Err(lines.error(format!("{seen} presses, but the count announces {count}")));
    }
    Ok(answer + "\n")
}

fn read_words(lines: &mut Lines) -> Result<Dictionary, Error> {
    let layout = Language::English.layout();
    let mut list = WordList::new(&layout);
    let count = lines.read_count("words")?;
    for position in 1..=count {
        let word = lines.require(format_args!("word {position} of {count}"))?;
        list.push(word, None)
            .map_err(|refusal| lines.error(format!("{}: {refusal}", excerpt(word))))?;
    }
    Ok(Dictionary::from_lists(layout, None, vec![list]))
}
