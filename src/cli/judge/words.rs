//! The T9 and T2005 tasks.

use super::lines::Lines;
use crate::dictionary::{Dictionary, WordList};
use crate::engine::{Engine, Outcome, T9, T2005};
use crate::input::{Error, excerpt};
use crate::keypad::{Key, Language};

pub(super) fn t9(lines: &mut Lines) -> Result<String, Error> {
    let (mut t9, mut answer) = (T9::new(read_words(lines, true)?), String::new());
    lines.each("key sequence", &mut |_, line| {
        let wrong = || format!("expected keys 2 to 9 ending in 1, found {}", excerpt(line));
        for c in line.strip_suffix('1').ok_or_else(wrong)?.chars() {
            t9.press(Key::from_char(c).filter(|key| key.has_letters()).ok_or_else(wrong)?);
            answer += t9.shown().as_ref().map_or("MANUALLY", |shown| &shown.text);
            answer.push('\n');
        }
        t9.press(Key::SPACE);
        answer.push('\n');
        Ok(())
    })?;
    Ok(answer)
}

pub(super) fn t2005(lines: &mut Lines) -> Result<String, Error> {
    let mut t2005 = T2005::new(read_words(lines, false)?);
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

fn read_words(lines: &mut Lines, has_weights: bool) -> Result<Dictionary, Error> {
    let layout = Language::English.layout();
    let mut list = WordList::new(&layout);
    lines.each("word", &mut |_, line| {
        let (mut word, mut weight) = (line, None);
        if has_weights {
            let wrong = || format!("expected a word and a whole weight, found {}", excerpt(line));
            let (first, second) = line.split_once(char::is_whitespace).ok_or_else(wrong)?;
            let whole: u64 = second.trim_start().parse().map_err(|_| wrong())?;
            (word, weight) = (first, Some(whole.into()));
        }
        list.push(word, weight).map_err(|refusal| format!("{}: {refusal}", excerpt(word)))
    })?;
    Ok(Dictionary::from_lists(layout, None, vec![list]))
}
