//! The ways to type a word: predicted, joined from two, or spelled.

use super::signs;
use super::spelling::{cases_from, spell};
use super::trial::{Trial, Way};
use crate::dictionary::MAX_LETTERS;
use crate::engine::Outcome;
use crate::keypad::{Case, is_joiner, is_letter};
use crate::phone::{Mode, State, leading_word};
use crate::session::menu::accents;

/// How far down the candidates a word is looked for.
const MAX_SEARCHED: usize = 500;

/// A shorter half of a compound is spelled as quickly as it is joined.
const MIN_HALF: usize = 3;

/// The word that a text starts with, and its part before any apostrophe or hyphen. A run of
/// letters that is longer than any word is taken piece by piece.
pub(super) fn next_word(text: &str) -> (&str, &str) {
    let near = text.char_indices().nth(2 * MAX_LETTERS).map_or(text, |(end, _)| &text[..end]);
    let whole = leading_word(near, is_letter);
    (whole, whole.split(is_joiner).next().filter(|part| !part.is_empty()).unwrap_or(whole))
}

/// The shortest way in which the phone's engine enters a word with a space, and the shortest in
/// which it leaves the word pending. No keys may be pending.
fn offers(trial: &mut Trial, word: &str, rest: &str) -> Vec<Way> {
    let case_key = trial.case_key();
    let phone = trial.phone_mut();
    let dictionary = phone.dictionary().clone();
    let keys = dictionary.layout().keys_of(word).filter(|keys| keys.len() <= MAX_LETTERS);
    let Some(keys) = keys else { return Vec::new() };
    let offers_next_word = phone.offers_suggestion();
    let engine = phone.engine_of_mut(phone.mode());
    let (mut spaced, mut typed) = (Vec::new(), String::new());
    for key in keys {
        if offers_next_word || !typed.is_empty() {
            spaced.extend(engine.suggestion().map(|text| (text, format!("{typed}+"))));
        }
        typed.push(key.to_char());
        if let Outcome::Completed(text) = engine.press(key) {
            spaced.push((text, typed.clone()));
            break;
        }
    }
    let listed = engine.candidates(0..MAX_SEARCHED);
    engine.set_pending(&[]);

    let (phone, layout) = (trial.phone(), dictionary.layout());
    let (letters, now) = (layout.folded(word), phone.case());
    let case_presses = |text: &str| {
        let fits = |(case, _)| {
            word == if case == now { phone.cased(text) } else { layout.cased(case, text) }
        };
        let count = (layout.folded(text) == letters).then(|| cases_from(now).position(fits))??;
        Some(case_key.repeat(count))
    };
    let spaced = spaced.iter().filter_map(|(text, keys)| Some(case_presses(text)? + keys));
    let pending = listed.iter().enumerate().filter_map(|(stars, candidate)| {
        Some(case_presses(&candidate.text)? + &typed + &"*".repeat(stars))
    });
    let best = [(spaced.min_by_key(String::len), true), (pending.min_by_key(String::len), false)];
    let way = |(presses, is_spaced): (Option<_>, _)| {
        Some(with_space(trial, presses?, is_spaced, word, rest))
    };
    best.into_iter().filter_map(way).collect()
}

pub(super) fn ways(trial: &Trial, rest: &str) -> Vec<Way> {
    let (whole, part) = next_word(rest);
    let leave = if trial.has_digits() { "/" } else { "" };
    let mut ready = trial.after(leave);
    let mut ways = Vec::from_iter(spelled(&ready, part, rest));
    if ready.phone().mode().is_predictive() {
        let is_between = ready.phone().state() == State::Idle && !ready.has_spare_space;
        let join = if is_between { String::new() } else { format!("{}+", ready.menu()) };
        ready = ready.after(&join);
        ways.extend(
            predicted(&mut ready, whole, part, rest).into_iter().map(|way| way.after(&join)),
        );
    }
    ways.sort_by_cached_key(|way| way.presses.len() as u64);
    ways.into_iter().map(|way| way.after(leave)).collect()
}

/// The whole word if the engine has it, or else the longest start of it that is a word.
pub(super) fn predicted(trial: &mut Trial, whole: &str, part: &str, rest: &str) -> Vec<Way> {
    let dictionary = trial.phone().dictionary().clone();
    let elided = rest[whole.len()..].chars().next().map(|c| &rest[..whole.len() + c.len_utf8()]);
    let elided = elided.filter(|word| dictionary.layout().is_elided(word));
    let head = dictionary.layout().split_elision(whole).map(|(head, _)| head);
    let ends = part.char_indices().skip(MIN_HALF).map(|(end, _)| end).collect::<Vec<_>>();
    let starts = ends.into_iter().rev().map(|end| &part[..end]);
    let starts = starts.filter(|start| dictionary.spellings(start).next().is_some()).take(3);

    let mut ways = Vec::new();
    for word in elided.into_iter().chain([whole]).chain(head).chain([part]).chain(starts) {
        ways.extend(offers(trial, word, rest));
        if !ways.is_empty() && word.len() >= part.len() {
            break;
        }
    }
    ways
}

/// Spells letters as far as the first that is on no key, and that one too if it is an accented
/// form of one that is.
fn spelled(trial: &Trial, word: &str, rest: &str) -> Option<Way> {
    let (phone, layout) = (trial.phone(), trial.phone().dictionary().layout());
    let is_ready = phone.pending().is_empty()
        && !trial.has_spare_space
        && (phone.mode() == Mode::Abc || phone.state() == State::Spelling);
    let start = if is_ready { String::new() } else { format!("{}/", trial.menu()) };
    let keeps_case = phone.pending().is_empty() || phone.has_caps_lock();
    let case = if keeps_case { phone.case() } else { Case::Lower };
    let tap = |word: &str| {
        spell(layout, word, case).map(|presses| {
            let letters = presses.trim_start_matches('*');
            let case = trial.case_key().repeat(presses.len() - letters.len());
            format!("{start}{case}{}", letters.replace(' ', ""))
        })
    };
    let missing = match tap(word) {
        Ok(presses) => return Some(with_space(trial, presses, false, word, rest)),
        Err(missing) => missing,
    };
    let (plain, forms) = (&word[..word.find(missing)?], accents::family_of(missing));
    let accented = forms.iter().position(|&form| form == missing).and_then(|position| {
        let letters = forms.iter().filter_map(|form| tap(&format!("{plain}{form}")).ok());
        let letters = letters.min_by_key(String::len)?;
        let presses = format!("{letters}0061{}", signs::pick(position, forms.len()));
        Some(Way { presses, length: plain.len() + missing.len_utf8() })
    });
    let start_alone = || Some(Way { presses: tap(plain).ok()?, length: plain.len() });
    accented.or_else(start_alone).filter(|way| way.length > 0)
}

/// Takes in the space after a word, if the text has one.
pub(super) fn with_space(
    trial: &Trial,
    mut presses: String,
    is_spaced: bool,
    word: &str,
    rest: &str,
) -> Way {
    let is_elided = trial.phone().dictionary().layout().is_elided(word);
    let has_space = rest[word.len()..].starts_with(' ') && !is_elided;
    if !is_spaced && (has_space || is_elided) {
        presses += trial.space_key();
    }
    Way { presses, length: word.len() + usize::from(has_space) }
}
