//! Finds few presses for a text, by trying ways to type each piece on copies of the phone.
//!
//! A trial is a phone that has written a start of the text. The trials are taken in the order of
//! how far they have come, and of those that came equally far in the same state, only the
//! cheapest goes on. Nothing is assumed about what a press does: each way is made, and its
//! result is compared with the text.

mod signs;
mod spelling;
mod trial;
mod words;

use std::collections::BTreeMap;

pub(crate) use spelling::spell;
use trial::Trial;
pub(crate) use words::{leading_word, next_word, offers};

use super::{KeypadMenu, Phone};

use crate::input::{Error, excerpt};
use crate::keypad::is_letter;

/// A trial that is this many presses behind the best one at its place is given up. Changing from
/// any state to any other costs less.
const MARGIN: usize = 4;

/// Presses that continue the phone's text with exactly `rest`, in the phone's own mode. They are
/// characters of `0-9 . + - * /` and line feeds. Nothing may be pending, and the menu is closed.
pub(crate) fn presses_for(
    phone: &Phone,
    controls: &KeypadMenu,
    rest: &str,
) -> Result<String, Error> {
    if let Some(at) = rest.find(|c: char| c.is_control() && !matches!(c, '\n' | '\t')) {
        return Err(untypable(rest, at, "it is a control character"));
    }
    let first = Trial::first(phone, controls);
    let text = [first.phone.around_cursor().0, rest].concat();
    let start = text.len() - rest.len();
    let mut planner = Planner { text: &text, steps: Vec::new(), waiting: BTreeMap::new() };
    planner.waiting.insert(start, vec![first]);

    let mut reached = start;
    while let Some((place, mut trials)) = planner.waiting.pop_first() {
        reached = place;
        trials.sort_by_key(|trial| trial.cost);
        let affordable = trials[0].cost + MARGIN;
        trials.retain(|trial| trial.cost < affordable);
        if place == text.len() {
            return Ok(planner.finish(&trials));
        }
        trials.iter().for_each(|trial| planner.extend(trial, place));
    }
    Err(untypable(rest, reached - start, "no presses were found for it"))
}

/// The error for the character at an offset of a text.
pub(crate) fn untypable(text: &str, at: usize, reason: &str) -> Error {
    let (before, rest) = text.split_at(at);
    let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
    let character = excerpt(&String::from_iter(rest.chars().next()));
    Error::invalid(format!("{character} in column {column} cannot be typed: {reason}"))
        .at_line(before.matches('\n').count() + 1)
}

/// Some presses, and how many bytes of the text they should add.
struct Way {
    presses: String,
    length: usize,
}

struct Planner<'a> {
    text: &'a str,

    /// The presses of every trial, each after the step that it names.
    steps: Vec<(Option<usize>, String)>,
    /// The trials by how many bytes of the text they have written.
    waiting: BTreeMap<usize, Vec<Trial>>,
}

impl Planner<'_> {
    fn extend(&mut self, trial: &Trial, place: usize) {
        let rest = &self.text[place..];
        if self.try_ways(trial, place, "") {
            return;
        }
        // Smart may revise a right word on seeing the next one, so the words are settled first.
        if self.try_ways(trial, place, &trial.settling()) {
            return;
        }
        let literal = signs::by_number(trial, rest);
        literal.into_iter().for_each(|way| _ = self.try_way(trial, place, way));
    }

    /// Tries the ways to go on after the presses `first`, and says whether any worked.
    fn try_ways(&mut self, trial: &Trial, place: usize, first: &str) -> bool {
        let rest = &self.text[place..];
        let ready = trial.after(first);
        let ways = if rest.starts_with(is_letter) {
            words::ways(&ready, rest)
        } else {
            signs::ways(&ready, rest)
        };
        let mut has_worked = false;
        for Way { presses, length } in ways.into_iter().chain(signs::web_part(&ready, rest)) {
            let presses = [first, &presses].concat();
            has_worked |= self.try_way(trial, place, Way { presses, length });
        }
        has_worked
    }

    fn try_way(&mut self, trial: &Trial, place: usize, way: Way) -> bool {
        let (place, cost) = (place + way.length, trial.cost + way.presses.len());
        let rivals = self.waiting.get(&place).into_iter().flatten();
        if rivals.map(|rival| rival.cost + MARGIN).any(|affordable| cost >= affordable) {
            return true;
        }
        let mut next = trial.after(&way.presses);
        if !next.has_written(&self.text[..place]) {
            return false;
        }
        self.steps.push((trial.step, way.presses));
        (next.cost, next.step) = (cost, Some(self.steps.len() - 1));
        next.shrink();
        let rivals = self.waiting.entry(place).or_default();
        match rivals.iter_mut().find(|rival| rival.is_like(&next)) {
            Some(rival) if rival.cost <= cost => {}
            Some(rival) => *rival = next,
            None => rivals.push(next),
        }
        true
    }

    /// The presses of the trial that is cheapest once its last word shows as text.
    fn finish(&self, trials: &[Trial]) -> String {
        let best = trials.iter().min_by_key(|trial| trial.cost + trial.ending().len());
        let mut parts = vec![best.map(Trial::ending).unwrap_or_default()];
        let mut step = best.and_then(|trial| trial.step);
        while let Some((earlier, presses)) = step.map(|step| &self.steps[step]) {
            parts.push(presses.clone());
            step = *earlier;
        }
        parts.into_iter().rev().collect()
    }
}
