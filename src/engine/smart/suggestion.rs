//! Which word to suggest.

use super::odds::Odds;
use super::word::Word;
use crate::dictionary::{Forecast, Joined, Token};
use crate::keypad::Key;

/// How many words are weighed beyond those that were passed over.
const CONTENDERS: usize = 6;

/// A word that lacks only one key saves less by being suggested now than a longer one does.
const LAST_KEY_SAVING: f64 = 0.75;

/// A word that was passed over keeps this much of its worth: the writer may not have looked.
const OVERLOOKED: f64 = 0.02;

/// From this many keys on, an own address or phrase that starts with them is the suggestion.
const PHRASE_KEYS: usize = 3;

/// The word whose suggestion is likely to save most presses. Those `passed` over, given in lower
/// case, were probably not meant, so they come back only if nothing else is nearly as likely.
pub(super) fn choose(odds: Odds<'_>, keys: &[Key], passed: &[String]) -> Option<String> {
    let dictionary = odds.dictionary;
    let worth = |word: &Word| {
        let length = match word {
            Word::Listed(id) => dictionary.key_count(*id),
            Word::Joined(two) => dictionary.key_count(two.head) + dictionary.key_count(two.tail),
        };
        odds.of(word) * if length > keys.len() + 1 { 1.0 } else { LAST_KEY_SAVING }
    };
    let mut words = own_phrases(odds, keys);
    if words.is_empty() {
        words = contenders(odds, keys, passed.len() + CONTENDERS);
    }
    let mut contenders: Vec<_> = words.into_iter().map(|word| (worth(&word), word)).collect();
    contenders.sort_by(|a, b| b.0.total_cmp(&a.0));
    let (most, likeliest) = contenders.first()?;
    let near = contenders.iter().take_while(|(worth, _)| *worth >= most * OVERLOOKED);
    let mut texts = near.map(|(_, word)| word.text(dictionary));
    let new = texts.find(|text| !passed.contains(&dictionary.layout().lowercase(text)));
    Some(new.unwrap_or_else(|| likeliest.text(dictionary)))
}

/// Such an entry saves so many presses that it need not be likely.
fn own_phrases(odds: Odds<'_>, keys: &[Key]) -> Vec<Word> {
    let dictionary = odds.dictionary;
    if keys.len() < PHRASE_KEYS {
        return Vec::new();
    }
    let phrases = dictionary.own_phrases(dictionary.place(keys));
    phrases.filter(|&id| dictionary.key_count(id) > keys.len()).map(Word::Listed).collect()
}

/// Words that start with the keys and are longer, among them about the `count` likeliest.
pub(super) fn contenders(odds: Odds<'_>, keys: &[Key], count: usize) -> Vec<Word> {
    let mut words: Vec<_> = odds.completions(keys, count).into_iter().map(Word::Listed).collect();
    words.retain(|word| !word.is_slur(odds.dictionary));
    words.extend(after_elisions(odds, keys, count).into_iter().map(Word::Joined));
    words
}

/// The same for keys that start with an elided word, as those of `l'am` do.
fn after_elisions(odds: Odds<'_>, keys: &[Key], count: usize) -> Vec<Joined> {
    let (dictionary, mut found) = (odds.dictionary, Vec::new());
    for (head, place) in dictionary.after_elisions(keys) {
        let context = |m| Forecast::new(m, [Token::Unknown, m.token_of(dictionary, head)]);
        let forecast = dictionary.model().map(context);
        let rest = &keys[keys.len() - place.depth()..];
        let likeliest = forecast.iter().flat_map(|f| f.likeliest(dictionary, rest, count));
        // Most words cannot follow an elision, so more of the heavy ones are tried.
        for tail in likeliest.chain(dictionary.heaviest(place).take(4 * count)) {
            let tail_text = dictionary.text(tail);
            let fits = dictionary.key_count(tail) > rest.len()
                && dictionary.layout().may_follow_elision(&tail_text);
            let is_new = !found.iter().any(|two: &Joined| (two.head, two.tail) == (head, tail));
            if fits && is_new && !dictionary.is_slur(tail) {
                let lift = forecast.as_ref().map_or(1.0, |f| f.lift(dictionary, tail));
                let shares = [head, tail].map(|id| dictionary.share(dictionary.weight(id)));
                let chance = shares[0] * shares[1] * f64::from(lift);
                let text = dictionary.text(head) + &tail_text;
                found.push(Joined {
                    head,
                    tail,
                    text,
                    is_whole: true,
                    chance,
                    prefix_chance: chance,
                });
            }
        }
    }
    found
}
