//! The search for the presses of a text.
//!
//! A trial is a session that has written a start of the text. The trials are taken in the order of
//! how far they have come, and of those that came equally far in the same state, only the
//! cheapest goes on. Nothing is assumed about what a press does: each way is made, and its
//! result is compared with the text. A script takes the first way that works, so that a long
//! text stays quick.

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
    let text = [session.phone().before(), rest].concat();
    let start = text.len() - rest.len();
    let waiting = vec![Trial::first(session)];
    let mut search = Search { text: &text, certain: String::new(), steps: Vec::new(), waiting };

    let mut reached = start;
    while let Some(place) = search.waiting.iter().map(|trial| trial.place).min() {
        reached = place;
        let mut trials: Vec<_> = search.waiting.extract_if(.., |t| t.place == place).collect();
        trials.sort_by_cached_key(|trial| trial.cost as u64);
        let affordable = trials[0].cost + MARGIN;
        trials.retain(|trial| trial.cost < affordable);
        // At the end, the trial that is cheapest once its last word shows as text.
        let ended = trials.iter_mut().filter(|_| place == text.len());
        if let Some(best) = ended.min_by_key(|trial| trial.cost + trial.ending().len()) {
            search.keep(best);
            let presses = search.certain + best.ending();
            return Ok(presses.trim_start_matches(' ').replace("\n ", "\n"));
        }
        if let ([only], true) = (&mut trials[..], search.waiting.is_empty()) {
            search.keep(only);
        }
        trials.iter_mut().for_each(|trial| search.extend(trial));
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
    waiting: Vec<Trial>,
}

impl Search<'_> {
    fn extend(&mut self, trial: &mut Trial) {
        // Smart may revise a right word on seeing the next one, so the second try settles it first.
        let has_worked = self.try_ways(trial, "") || self.try_ways(trial, &trial.settling());
        if !has_worked && !trial.is_script() {
            let literal = signs::by_number(trial, &self.text[trial.place..]);
            literal.into_iter().for_each(|way| _ = self.try_way(trial, way));
        }
    }

    /// Tries the ways to go on after the presses `first`, and says whether any worked.
    fn try_ways(&mut self, trial: &mut Trial, first: &str) -> bool {
        let (rest, is_script) = (&self.text[trial.place..], trial.is_script());
        let mut later = (!first.is_empty()).then(|| trial.after(first));
        let ready = later.as_mut().unwrap_or(trial);
        let mut ways = match (is_script, rest.starts_with(is_letter)) {
            (true, true) => script::word_ways(ready, rest),
            (true, false) => script::sign_ways(ready, rest),
            (false, true) => words::ways(ready, rest),
            (false, false) => signs::ways(ready, rest),
        };
        ways.extend((!is_script).then(|| signs::web_part(ready, rest)).flatten());
        let mut results = ways.into_iter().map(|way| self.try_way(trial, way.after(first)));
        if is_script { results.any(|works| works) } else { results.fold(false, |a, b| a | b) }
    }

    fn try_way(&mut self, trial: &mut Trial, way: Way) -> bool {
        let (place, cost) = (trial.place + way.length, trial.cost + way.cost());
        if self.waiting.iter().any(|other| other.place == place && cost >= other.cost + MARGIN) {
            return true;
        }
        let Some(mut next) = trial.attempt(&way.presses, &self.text[..place]) else { return false };
        self.steps.push((next.step, way.presses));
        (next.place, next.cost, next.step) = (place, cost, Some(self.steps.len() - 1));
        match self.waiting.iter_mut().find(|other| other.place == place && other.is_like(&next)) {
            Some(other) if other.cost <= cost => {}
            Some(other) => *other = next,
            None => self.waiting.push(next),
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
