//! The ways to type a word: predicted, joined from two, or spelled.

use super::signs;
use super::spelling::{cases_from, spell};
use super::trial::{Trial, Way};
use crate::dictionary::MAX_LETTERS;
use crate::engine::Outcome;
use crate::keypad::{Case, is_joiner, is_letter};
use crate::phone::{Mode, Phone, State, leading_word};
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

/// A way in which the phone's engine gives a word.
struct Offer {
    /// How often the case must be changed first.
    case_presses: usize,
    presses: String,
    /// The presses enter the word with a space. Otherwise it stays pending.
    is_spaced: bool,
}

/// The ways to get a word from the phone's engine, in the order of their presses. No keys may be
/// pending.
fn offers(phone: &mut Phone, word: &str) -> Vec<Offer> {
    let dictionary = phone.dictionary().clone();
    let keys = dictionary.layout().keys_of(word).filter(|keys| keys.len() <= MAX_LETTERS);
    let Some(keys) = keys else { return Vec::new() };
    let offers_next_word = phone.offers_suggestion();
    let engine = phone.engine_of_mut(phone.mode());
    let (mut found, mut typed) = (Vec::new(), String::new());
    for key in keys {
        if offers_next_word || !typed.is_empty() {
            found.extend(engine.suggestion().map(|text| (text, format!("{typed}+"), 0, true)));
        }
        typed.push(key.to_char());
        if let Outcome::Completed(text) = engine.press(key) {
            found.push((text, typed.clone(), 0, true));
            break;
        }
    }
    let candidates = engine.candidates(0..MAX_SEARCHED).into_iter().enumerate();
    found.extend(candidates.map(|(at, candidate)| (candidate.text, typed.clone(), at, false)));
    engine.set_pending(&[]);

    let (layout, now) = (dictionary.layout(), phone.case());
    let letters = layout.folded(word);
    let in_case = |(text, presses, stars, is_spaced): (String, String, usize, bool)| {
        let fits = |case| match case {
            Case::Lower if now == case => phone.cased(&text) == word,
            _ => layout.cased(case, &text) == word,
        };
        let case_presses = cases_from(now).position(|(case, _)| fits(case))?;
        Some(Offer { case_presses, presses: presses + &"*".repeat(stars), is_spaced })
    };
    found
        .into_iter()
        .filter(|found| layout.folded(&found.0) == letters)
        .filter_map(in_case)
        .collect()
}

pub(super) fn ways(trial: &Trial, rest: &str) -> Vec<Way> {
    let (whole, part) = next_word(rest);

    let leave = if trial.has_digits() { "/" } else { "" };
    let mut ready = trial.after(leave);
    let mut ways = spelled(&ready, part, rest).into_iter().collect::<Vec<_>>();
    if ready.phone().mode().is_predictive() {
        let is_between = ready.phone().state() == State::Idle && !ready.has_spare_space();
        let join = if is_between { String::new() } else { format!("{}+", ready.menu()) };
        ready = ready.after(&join);
        let mut predicted = predicted(&mut ready, whole, part, rest);
        predicted.iter_mut().for_each(|way| way.presses.insert_str(0, &join));
        ways.extend(predicted);
    }
    ways.iter_mut().for_each(|way| way.presses.insert_str(0, leave));
    ways.sort_by_key(|way| way.presses.len());
    ways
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
        let mut offers = offers(trial.phone_mut(), word);
        offers.sort_by_key(|offer| offer.case_presses + offer.presses.len());
        for is_spaced in [true, false] {
            let Some(offer) = offers.iter().find(|offer| offer.is_spaced == is_spaced) else {
                continue;
            };
            let presses = trial.case_key().repeat(offer.case_presses) + &offer.presses;
            ways.push(with_space(trial, presses, is_spaced, word, rest));
        }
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
        && !trial.has_spare_space()
        && (phone.mode() == Mode::Abc || phone.state() == State::Spelling);
    let start = if is_ready { String::new() } else { format!("{}/", trial.menu()) };
    let case = if phone.pending().is_empty() || phone.has_caps_lock() {
        phone.case()
    } else {
        Case::Lower
    };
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
