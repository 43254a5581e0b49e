//! The search for the presses of a text.
//!
//! A trial is a session that has written a start of the text. The trials are taken in the order of
//! how far they have come, and of those that came equally far in the same state, only the
//! cheapest goes on. Nothing is assumed about what a press does: each way is made, and its
//! result is compared with the text. A script takes the first way that works, so that a long
//! text stays quick.

use std::collections::BTreeMap;

use super::trial::{Trial, Way};
use super::{script, signs, words};
use crate::input::{Error, excerpt};
use crate::keypad::is_letter;
use crate::session::typing::Session;

/// A trial that is this many presses behind the best one at its place is given up. Changing from
/// any state to any other costs less.
const MARGIN: usize = 4;

/// Presses that continue the session's text with exactly `rest`. They are characters of
/// `0-9 . + - * /` and line feeds; a script also has `,`, `#` and spaces between its groups.
/// Nothing may be pending, and the menu is closed.
pub(crate) fn presses_for(session: &Session, rest: &str) -> Result<String, Error> {
    if let Some(at) = rest.find(|c: char| c.is_control() && !matches!(c, '\n' | '\t')) {
        return Err(untypable(rest, at, "it is a control character"));
    }
    let text = [session.phone().around_cursor().0, rest].concat();
    let start = text.len() - rest.len();
    let waiting = [(start, vec![Trial::first(session)])].into();
    let mut search = Search { text: &text, certain: String::new(), steps: Vec::new(), waiting };

    let mut reached = start;
    while let Some((place, mut trials)) = search.waiting.pop_first() {
        reached = place;
        trials.sort_by_key(|trial| trial.cost);
        let affordable = trials[0].cost + MARGIN;
        trials.retain(|trial| trial.cost < affordable);
        if place == text.len() {
            // The trial that is cheapest once its last word shows as text.
            trials.sort_by_key(|trial| trial.cost + trial.ending().len());
            search.keep(&mut trials[0]);
            let presses = search.certain + trials[0].ending();
            return Ok(presses.trim_start_matches(' ').replace("\n ", "\n"));
        }
        if let ([only], true) = (&mut trials[..], search.waiting.is_empty()) {
            search.keep(only);
        }
        trials.into_iter().for_each(|trial| search.extend(trial, place));
    }
    let (skipped, reason) = script::obstacle(session, &text[reached..]);
    Err(untypable(rest, reached - start + skipped, &reason))
}

/// The error for the character at an offset of a text.
fn untypable(text: &str, at: usize, reason: &str) -> Error {
    let (before, rest) = text.split_at(at);
    let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
    let character = excerpt(&String::from_iter(rest.chars().next()));
    Error::invalid(format!("{character} in column {column} cannot be typed: {reason}"))
        .at_line(before.matches('\n').count() + 1)
}

struct Search<'a> {
    text: &'a str,
    /// The presses that all trials start with.
    certain: String,
    /// Their further presses, each after the step that it names.
    steps: Vec<(Option<usize>, String)>,
    /// The trials by how many bytes of the text they have written.
    waiting: BTreeMap<usize, Vec<Trial>>,
}

impl Search<'_> {
    fn extend(&mut self, mut trial: Trial, place: usize) {
        // Smart may revise a right word on seeing the next one, so the second try settles it first.
        let has_worked = self.try_ways(&mut trial, place, String::new()) || {
            let settling = trial.settling();
            self.try_ways(&mut trial, place, settling)
        };
        if !has_worked && !trial.is_script() {
            let literal = signs::by_number(&trial, &self.text[place..]);
            literal.into_iter().for_each(|way| _ = self.try_way(&mut trial, place, way));
        }
    }

    /// Tries the ways to go on after the presses `first`, and says whether any worked.
    fn try_ways(&mut self, trial: &mut Trial, place: usize, first: String) -> bool {
        let (rest, is_script) = (&self.text[place..], trial.is_script());
        let mut later = (!first.is_empty()).then(|| trial.after(&first));
        let ready = later.as_mut().unwrap_or(trial);
        let mut ways = match (is_script, rest.starts_with(is_letter)) {
            (true, true) => script::word_ways(ready, rest),
            (true, false) => script::sign_ways(ready, rest),
            (false, true) => words::ways(ready, rest),
            (false, false) => signs::ways(ready, rest),
        };
        ways.extend((!is_script).then(|| signs::web_part(ready, rest)).flatten());
        drop(later);
        let mut results = ways.into_iter().map(|way| self.try_way(trial, place, way.after(&first)));
        if is_script { results.any(|works| works) } else { results.fold(false, |a, b| a | b) }
    }

    fn try_way(&mut self, trial: &mut Trial, place: usize, way: Way) -> bool {
        let (place, cost) = (place + way.length, trial.cost + way.cost());
        let mut others = self.waiting.get(&place).into_iter().flatten();
        if others.any(|other| cost >= other.cost + MARGIN) {
            return true;
        }
        let Some(mut next) = trial.attempt(&way.presses, &self.text[..place]) else { return false };
        self.steps.push((next.step, way.presses));
        (next.cost, next.step) = (cost, Some(self.steps.len() - 1));
        let others = self.waiting.entry(place).or_default();
        match others.iter_mut().find(|other| other.is_like(&next)) {
            Some(other) if other.cost <= cost => {}
            Some(other) => *other = next,
            None => others.push(next),
        }
        true
    }

    /// Makes a trial's presses certain, and forgets those of all others.
    fn keep(&mut self, trial: &mut Trial) {
        let steps = std::iter::successors(trial.step.take(), |&step| self.steps[step].0);
        let steps: Vec<_> = steps.collect();
        self.certain.extend(steps.into_iter().rev().map(|step| self.steps[step].1.as_str()));
        self.steps.clear();
    }
}
