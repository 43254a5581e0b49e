//! The ways to type without the menu, the preferred first. Digits, doubled spaces and unknown
//! words take a detour through another mode.

use super::spelling::spell;
use super::trial::{Trial, Way};
use super::words::{next_word, predicted, with_space};
use crate::keypad::{Case, is_letter};
use crate::phone::{MARKS, Mode};
use crate::session::options::Host;
use crate::session::typing::Session;

/// About what going to ABC and back costs.
const DETOUR: usize = 4;

/// How far ahead an `@` is looked for.
const MAX_ADDRESS_CHARS: usize = 256;

pub(super) fn word_ways(trial: &mut Trial, rest: &str) -> Vec<Way> {
    let (whole, part) = next_word(rest);
    let case = if trial.phone().has_caps_lock() { Case::Upper } else { Case::Lower };
    let letters = spell(trial.phone().dictionary().layout(), part, case).ok();
    let spelled = letters.map(|letters| with_space(trial, letters, false, part, rest));

    // Before `@`, only a capital that was spelled is sure to stay.
    let mut ahead = rest.chars().take(MAX_ADDRESS_CHARS).take_while(|c| !c.is_whitespace());
    let needs_spelling = whole.contains(char::is_uppercase) && ahead.any(|c| c == '@');
    let predictor = match trial.home.is_predictive() && !needs_spelling {
        true => Some(trial.home),
        // Only the dictionary can give a letter that is on no key, such as the é of café.
        false => spelled.is_none().then_some(Mode::T9),
    };
    let mut ways = Vec::new();
    if let Some(mode) = predictor {
        let start = going_to(trial, mode);
        let mut later = (start != " ").then(|| trial.after(&start));
        for way in predicted(later.as_mut().unwrap_or(trial), whole, part, rest) {
            // A suggestion's space may have to be taken back.
            let is_spare = way.presses.ends_with('+')
                && !rest[..way.length].ends_with(' ')
                && !rest[way.length..].starts_with(|c| c != '(' && MARKS.contains(&c));
            ways.push((way.cost() + 2 * usize::from(is_spare), way.after(&start)));
        }
        ways.retain(|(_, way)| way.length >= part.len());
    }
    ways.extend(spelled.map(|way| (way.cost() + DETOUR, way.after(&going_to(trial, Mode::Abc)))));
    // The longest first, and of those the cheapest.
    ways.sort_by_cached_key(|(cost, _)| *cost as u64);
    ways.sort_by_cached_key(|(_, way)| (rest.len() - way.length) as u64);
    ways.into_iter().map(|(_, way)| way).collect()
}

pub(super) fn sign_ways(trial: &Trial, rest: &str) -> Vec<Way> {
    let Some(c) = rest.chars().next() else { return Vec::new() };
    let (in_digits, has_digits) = (going_to(trial, Mode::Digits), trial.has_digits());
    let without_space = if trial.has_spare_space { trial.closing() } else { "" };
    let ways = match c {
        '\n' => vec![format!("{without_space}\n")],
        ' ' if has_digits => vec![" +".to_owned()],
        ' ' => vec![" 1".to_owned(), format!("{in_digits}+")],
        '0'..='9' if has_digits && trial.last_press.is_some_and(|last| last.is_ascii_digit()) => {
            vec![c.to_string()]
        }
        '0'..='9' => vec![format!("{in_digits}{c}")],
        _ => {
            // A Spanish question opens with the same key that closes it.
            let key = match c {
                '¿' => '?',
                '¡' => '!',
                _ => c,
            };
            let Some(position) = MARKS.iter().position(|&mark| mark == key) else {
                return Vec::new();
            };
            let open = trial.last_press.filter(|_| trial.phone().open_mark().is_some());
            let first = if c == '(' { without_space } else { "" };
            vec![
                format!("{first} {}", taps(position, open, has_digits)),
                // A mark takes the place of a space, so one that is to stay needs another.
                format!("{in_digits}+ {}", taps(position, None, true)),
                // In 123 a mark is itself in every language.
                format!("{in_digits}{}", taps(position, None, true)),
            ]
        }
    };
    ways.into_iter().map(|presses| Way { presses, length: c.len_utf8() }).collect()
}

/// Why no way was found to go on with `rest`, and how many of its bytes lie before the cause.
pub(super) fn obstacle(session: &Session, rest: &str) -> (usize, String) {
    let layout = session.phone().dictionary().layout();
    let letter =
        rest.starts_with(is_letter).then(|| spell(layout, next_word(rest).1, Case::Lower).err());
    let is_script = session.host() == Host::Script;
    match letter {
        Some(Some(c)) if is_script => {
            let reason = format!("it is on no key of the {} layout (see --lang)", layout.name());
            (rest.find(c).unwrap_or(0), reason)
        }
        None if is_script && !rest.starts_with(MARKS) => {
            let marks = MARKS.map(String::from).join(" ");
            (0, format!("the keypad's marks are {marks}; the menu has the rest (see --screen)"))
        }
        _ => (0, "no presses were found for it".to_owned()),
    }
}

/// The presses that end any word and lead to a mode, up to the start of the next group.
fn going_to(trial: &Trial, mode: Mode) -> String {
    let (now, count) = (trial.phone().mode(), Mode::ALL.len());
    let forward = (mode as usize + count - now as usize) % count;
    let way = if 2 * forward < count { "/".repeat(forward) } else { "#".repeat(count - forward) };
    // Leaving ABC ends a word by itself.
    let closing = if now == Mode::Abc && forward > 0 { "" } else { trial.closing() };
    format!("{closing} {way}")
}

/// The fewest repeats of `.` or `,` for a mark. `open` is the key that would change the last one.
fn taps(position: usize, open: Option<char>, has_digits: bool) -> String {
    let from = |(start, key): (usize, char)| {
        let repeats = key.to_string().repeat((position + MARKS.len() - start) % MARKS.len() + 1);
        match open == Some(key) {
            false => Some(repeats),
            true => (!has_digits).then(|| format!("+{repeats}")),
        }
    };
    let ways = MARKS.into_iter().enumerate().take(2).filter_map(from);
    ways.min_by_key(String::len).unwrap_or_default()
}
