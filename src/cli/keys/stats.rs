//! What a text costs in each mode.

use std::fmt::Write;

use super::pieces::sentences;
use crate::dictionary::MAX_LETTERS;
use crate::engine::{Context, Effort};
use crate::input::{Error, grouped, plural};
use crate::keypad::tidy_spelling;
use crate::phone::{Change, Mode, Phone};

/// Types the words of a text on every engine, and returns the table of results.
pub(super) fn compare(mut phone: Phone, text: &str) -> Result<String, Error> {
    let layout = phone.dictionary().layout().clone();
    let mut predicted = Mode::PREDICTIVE.map(|mode| (mode, Effort::default()));
    let (mut spelled, mut skipped) = (Effort::default(), 0);
    for sentence in sentences(&tidy_spelling(text)) {
        let mut before = String::new();
        for word in sentence {
            let effort = Effort::spelled(&layout, word);
            let Some(effort) = effort.filter(|effort| effort.characters <= MAX_LETTERS + 1) else {
                skipped += 1;
                continue;
            };
            spelled += effort;
            for (mode, total) in &mut predicted {
                let engine = phone.engine_of_mut(*mode);
                engine.set_context(&before);
                *total += Effort::predicted(engine, &layout, word).unwrap_or_default();
            }
            if phone.is_learning() {
                learn(&mut phone, &before, word);
            }
            before.extend([word, " "]);
        }
    }
    if spelled.words == 0 {
        let cause = format!("no word can be typed on the {} layout (see --lang)", layout.name());
        return Err(Error::invalid(cause));
    }

    let mut table =
        format!("{}, {} characters", plural(spelled.words, "word"), grouped(spelled.characters));
    if skipped > 0 {
        let _ = write!(table, "; {} with digits or another alphabet left out", grouped(skipped));
    }
    table += "\n\nmode   presses per character  first choice wrong  spelled out";
    for (mode, effort) in predicted.into_iter().chain([(Mode::Abc, spelled)]) {
        let percent = |count: usize| match mode.is_predictive() {
            true => format!("{:.2}%", 100.0 * count as f64 / effort.words as f64),
            false => "-".to_owned(),
        };
        let (name, presses) = (mode.name(), effort.presses_per_character().unwrap_or_default());
        let (wrong, unknown) = (percent(effort.wrong), percent(effort.unknown));
        let _ = write!(table, "\n{name:<7}{presses:>21.3}{wrong:>20}{unknown:>13}");
    }
    Ok(table)
}

/// Learns a word as the phone would: by the dictionary's spelling, or as a new one.
fn learn(phone: &mut Phone, before: &str, word: &str) {
    let context = Context::of(before);
    let known = phone.dictionary().spelling_of(word, context.opens_sentence);
    let spelling = known.unwrap_or_else(|| {
        phone.apply(Change::Add(word.to_owned()));
        word.to_owned()
    });
    phone.apply(Change::Use(context, spelling));
    phone.take_changes();
}
