//! What a text costs in each mode, and how Smart serves typists who do not watch it.

use super::blind::BlindTypist;
use crate::dictionary::MAX_LETTERS;
use crate::engine::{Context, Effort};
use crate::input::{Error, grouped, plural};
use crate::keypad::{Layout, is_in_word, tidy_spelling};
use crate::phone::{Change, Mode, Phone, leading_word};

/// The second typist sees no suggestion until this many keys of a word are pressed.
const UNSEEN_KEYS: usize = 3;
/// How many keys in a hundred the slipping typist misses.
const SLIP_PERCENT: u32 = 2;

/// Types the words of a text on every engine, and returns the tables of results.
pub(super) fn compare(mut phone: Phone, text: &str) -> Result<String, Error> {
    let layout = &phone.dictionary().layout().clone();
    let mut predicted = Mode::PREDICTIVE.map(|mode| (mode, Effort::default()));
    let (mut spelled, mut late, mut skipped) = (Effort::default(), Effort::default(), 0);
    let mut typists = [BlindTypist::new(0), BlindTypist::new(SLIP_PERCENT)];
    for mut sentence in sentences(&tidy_spelling(text), layout) {
        sentence.retain(|(_, word)| {
            let effort = Effort::spelled(layout, word);
            let effort = effort.filter(|effort| effort.characters <= MAX_LETTERS + 1);
            skipped += usize::from(effort.is_none());
            spelled += effort.unwrap_or_default();
            effort.is_some()
        });
        // They come first, or they would profit by having learned this very sentence.
        let words: Vec<_> = sentence.iter().map(|&(_, word)| word).collect();
        for typist in &mut typists {
            typist.type_sentence(phone.smart_mut(), layout, &words);
        }
        for (before, word) in sentence {
            for (mode, total) in &mut predicted {
                let engine = phone.engine_of_mut(*mode);
                engine.set_context(before);
                *total += Effort::predicted(engine, layout, word).unwrap_or_default();
            }
            let smart = phone.smart_mut();
            late += Effort::looking_after(UNSEEN_KEYS, smart, layout, word).unwrap_or_default();
            if phone.is_learning() {
                learn(&mut phone, before, word);
            }
        }
    }
    if spelled.words == 0 {
        let cause = format!("no word can be typed on the {} layout (see --lang)", layout.name());
        return Err(Error::invalid(cause));
    }

    let (words, characters) = (plural(spelled.words, "word"), grouped(spelled.characters));
    let mut out = format!("{words}, {characters} characters");
    if skipped > 0 {
        out += &format!("; {} with digits or another alphabet left out", grouped(skipped));
    }
    out += "\n\nmode   presses per character  first choice wrong  spelled out";
    for (mode, effort) in predicted.into_iter().chain([(Mode::Abc, spelled)]) {
        let of = if mode.is_predictive() { effort.words } else { 0 };
        let (name, presses) = (mode.name(), effort.presses_per_character().unwrap_or_default());
        let (wrong, unknown) = (percent(effort.wrong, of), percent(effort.unknown, of));
        out += &format!("\n{name:<7}{presses:>21.3}{wrong:>20}{unknown:>13}");
    }
    let late = late.presses_per_character().unwrap_or_default();
    out += "\n\nLooking only from the third key on, ";
    out += &format!("Smart takes {late:.3} presses per character.\n\n");
    Ok(out + &blind_table(&typists, spelled.words))
}

fn blind_table([blind, slipping]: &[BlindTypist; 2], words: usize) -> String {
    let mut out = "typist    wrong at first  wrong at the end  put right  turned wrong".to_owned();
    for (name, results) in [("blind", &blind.results), ("slipping", &slipping.results)] {
        let [first, end] =
            [results.wrong_at_first, results.wrong_at_end].map(|n| percent(n, words));
        let [right, wrong] = [results.put_right, results.turned_wrong].map(grouped);
        out += &format!("\n{name:<10}{first:>14}{end:>18}{right:>11}{wrong:>14}");
    }
    let slipped = slipping.results.with_slip;
    let right = percent(slipping.results.right_despite_slip, slipped);
    let outcome = match slipped {
        0 => "no word had a slip".to_owned(),
        _ => format!("{} had a slip, and {right} of them came out right", plural(slipped, "word")),
    };
    format!("{out}\n\nWith {SLIP_PERCENT}% of keys missed, {outcome}.")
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

/// The words of each sentence, each with all the text before it. A word with a digit in it, like
/// `mp3`, stays whole.
fn sentences<'a>(text: &'a str, layout: &Layout) -> Vec<Vec<(&'a str, &'a str)>> {
    let mut sentences = vec![Vec::new()];
    let mut rest = text;
    while let Some(start) = rest.find(is_in_word) {
        let word = leading_word(&rest[start..], is_in_word);
        let before = &text[..text.len() - rest.len() + start];
        let is_first = layout.opens_sentence(before);
        match sentences.last_mut().filter(|sentence| sentence.is_empty() || !is_first) {
            Some(sentence) => sentence.push((before, word)),
            None => sentences.push(vec![(before, word)]),
        }
        rest = &rest[start + word.len()..];
    }
    sentences
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sentences_hold_words_without_their_punctuation() {
        let layout = crate::Language::English.layout();
        let found = sentences("Don't--go, 'Al'! An e-mail at 2:30\nmp3-", &layout);
        assert_eq!(found[1][1], ("Don't--go, 'Al'! An ", "e-mail"));
        let words =
            |sentence: Vec<_>| sentence.into_iter().map(|(_, word)| word).collect::<Vec<_>>();
        assert_eq!(
            found.into_iter().map(words).collect::<Vec<_>>(),
            [&["Don't", "go", "Al"][..], &["An", "e-mail", "at", "2", "30"], &["mp3"]]
        );
    }
}
