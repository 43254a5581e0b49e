//! What a text costs in each mode, and how Smart serves typists who do not watch it.

use std::fmt::Write;

use super::blind::BlindTypist;
use super::pieces::sentences;
use crate::dictionary::MAX_LETTERS;
use crate::engine::{Context, Effort};
use crate::input::{Error, grouped, plural};
use crate::keypad::{Layout, tidy_spelling};
use crate::phone::{Change, Mode, Phone};

/// The second typist sees no suggestion until this many keys of a word are pressed.
const UNSEEN_KEYS: usize = 3;
/// How many keys in a hundred the slipping typist misses.
const SLIP_PERCENT: u32 = 2;

struct Figures {
    predicted: [(Mode, Effort); Mode::PREDICTIVE.len()],
    spelled: Effort,
    looking_late: Effort,
    blind: BlindTypist,
    slipping: BlindTypist,
    skipped: usize,
}

/// Types the words of a text on every engine, and returns the tables of results.
pub(super) fn compare(mut phone: Phone, text: &str) -> Result<String, Error> {
    let layout = phone.dictionary().layout().clone();
    let mut figures = Figures {
        predicted: Mode::PREDICTIVE.map(|mode| (mode, Effort::default())),
        spelled: Effort::default(),
        looking_late: Effort::default(),
        blind: BlindTypist::new(0),
        slipping: BlindTypist::new(SLIP_PERCENT),
        skipped: 0,
    };
    for sentence in sentences(&tidy_spelling(text), &layout) {
        figures.add(&mut phone, &layout, sentence);
    }
    if figures.spelled.words == 0 {
        let cause = format!("no word can be typed on the {} layout (see --lang)", layout.name());
        return Err(Error::invalid(cause));
    }
    Ok([figures.heading(), figures.modes(), figures.late_typist(), figures.blind_typists()]
        .join("\n\n"))
}

impl Figures {
    fn add(&mut self, phone: &mut Phone, layout: &Layout, mut sentence: Vec<(&str, &str)>) {
        sentence.retain(|(_, word)| {
            let effort = Effort::spelled(layout, word);
            let effort = effort.filter(|effort| effort.characters <= MAX_LETTERS + 1);
            self.skipped += usize::from(effort.is_none());
            self.spelled += effort.unwrap_or_default();
            effort.is_some()
        });
        // They come first, or they would profit by having learned this very sentence.
        let words: Vec<_> = sentence.iter().map(|&(_, word)| word).collect();
        for typist in [&mut self.blind, &mut self.slipping] {
            typist.type_sentence(phone.smart_mut(), layout, &words);
        }
        for (before, word) in sentence {
            for (mode, total) in &mut self.predicted {
                let engine = phone.engine_of_mut(*mode);
                engine.set_context(before);
                *total += Effort::predicted(engine, layout, word).unwrap_or_default();
            }
            let late = Effort::looking_after(UNSEEN_KEYS, phone.smart_mut(), layout, word);
            self.looking_late += late.unwrap_or_default();
            if phone.is_learning() {
                learn(phone, before, word);
            }
        }
    }

    fn heading(&self) -> String {
        let (words, characters) = (self.spelled.words, self.spelled.characters);
        let mut line = format!("{}, {} characters", plural(words, "word"), grouped(characters));
        if self.skipped > 0 {
            let skipped = grouped(self.skipped);
            let _ = write!(line, "; {skipped} with digits or another alphabet left out");
        }
        line
    }

    fn modes(&self) -> String {
        let mut table = "mode   presses per character  first choice wrong  spelled out".to_owned();
        for (mode, effort) in self.predicted.into_iter().chain([(Mode::Abc, self.spelled)]) {
            let of = if mode.is_predictive() { effort.words } else { 0 };
            let (name, presses) = (mode.name(), effort.presses_per_character().unwrap_or_default());
            let (wrong, unknown) = (percent(effort.wrong, of), percent(effort.unknown, of));
            let _ = write!(table, "\n{name:<7}{presses:>21.3}{wrong:>20}{unknown:>13}");
        }
        table
    }

    fn late_typist(&self) -> String {
        let presses = self.looking_late.presses_per_character().unwrap_or_default();
        format!(
            "Looking only from the third key on, Smart takes {presses:.3} presses per character."
        )
    }

    fn blind_typists(&self) -> String {
        let mut table =
            "typist    wrong at first  wrong at the end  put right  turned wrong".to_owned();
        for (name, typist) in [("blind", &self.blind), ("slipping", &self.slipping)] {
            let results = &typist.results;
            let [first, end] = [results.wrong_at_first, results.wrong_at_end]
                .map(|count| percent(count, self.spelled.words));
            let [right, wrong] = [results.put_right, results.turned_wrong].map(grouped);
            let _ = write!(table, "\n{name:<10}{first:>14}{end:>18}{right:>11}{wrong:>14}");
        }
        let results = &self.slipping.results;
        let (slipped, right) = (results.with_slip, results.right_despite_slip);
        let _ = write!(table, "\n\nWith {SLIP_PERCENT}% of keys missed, ");
        let _ = match slipped {
            0 => write!(table, "no word had a slip."),
            _ => write!(
                table,
                "{} had a slip, and {} of them came out right.",
                plural(slipped, "word"),
                percent(right, slipped)
            ),
        };
        table
    }
}

/// A dash where there is nothing to take a part of.
fn percent(count: usize, of: usize) -> String {
    if of == 0 { "-".to_owned() } else { format!("{:.2}%", 100.0 * count as f64 / of as f64) }
}

/// Learns a word as the phone would: by the dictionary's spelling, or as a new one.
fn learn(phone: &mut Phone, before: &str, word: &str) {
    let context = Context::new(before, phone.dictionary().layout());
    let known = phone.dictionary().spelling_of(word, context.opens_sentence);
    let spelling = known.unwrap_or_else(|| {
        phone.apply(Change::Add(word.to_owned()));
        word.to_owned()
    });
    phone.apply(Change::Use(context, spelling));
    phone.take_changes();
}
