//! Elisions and compounds in T9 and T2005, which treat them as words of the dictionary.

use super::interface::Candidate;
use crate::dictionary::{Dictionary, Place, likeliest_first};
use crate::keypad::Key;

/// With more words than this after an elision, the keys are taken to leave several.
const MAX_COUNTED_FOLLOWERS: usize = 32;

/// All of T9's candidates, or `None` if no joined word is among them. Elided words are ranked
/// with the others by T9's rule. Compounds are guesses, so they follow the leading prefix.
pub(super) fn t9_candidates(
    dictionary: &Dictionary,
    keys: &[Key],
    place: Place,
) -> Option<Vec<Candidate>> {
    if !dictionary.layout().joins_words() {
        return None;
    }
    let (elided, mut compounds) = (dictionary.elided(keys), dictionary.compounds(keys));
    compounds.retain(|compound| compound.is_whole || dictionary.prefixes(place).next().is_none());
    if elided.is_empty() && compounds.is_empty() {
        return None;
    }
    let listed = dictionary.prefixes(place);
    let listed =
        listed.map(|p| (dictionary.prefix_text(p, place), p.is_whole, dictionary.share(p.weight)));
    let mut ranked: Vec<_> = listed.collect();
    ranked.retain(|listed| elided.iter().all(|word| word.text != listed.0));
    let listed_count = ranked.len();
    ranked.extend(elided.into_iter().map(|word| (word.text, word.is_whole, word.prefix_chance)));

    // The first of the dictionary's own prefixes leads them, whatever its spellings weigh.
    let contenders = (0..ranked.len()).filter(|&at| at == 0 || at >= listed_count);
    let leader = contenders.min_by(|&a, &b| ranked[b].2.total_cmp(&ranked[a].2));
    let leader = leader.map(|at| ranked.remove(at));
    likeliest_first(&mut ranked, |reading| reading.2);
    likeliest_first(&mut ranked, |reading| reading.1.into());
    let total: f64 = leader.iter().chain(&ranked).map(|reading| reading.2).sum();
    let weighed = |(text, is_whole, chance): (String, bool, f64)| {
        Candidate::new(text, is_whole, (total > 0.0).then(|| (chance / total) as f32))
    };
    let compounds =
        compounds.into_iter().map(|word| Candidate::new(word.text, word.is_whole, None));
    let others = ranked.into_iter().map(weighed);
    Some(leader.map(weighed).into_iter().chain(compounds).chain(others).collect())
}

/// The joined words on exactly these keys, which T2005 lists after the dictionary's own.
pub(super) fn whole_words(dictionary: &Dictionary, keys: &[Key]) -> Vec<Candidate> {
    if !dictionary.layout().joins_words() {
        return Vec::new();
    }
    let joined = dictionary.elided(keys).into_iter().chain(dictionary.compounds(keys));
    let whole = joined.filter(|word| word.is_whole && !dictionary.contains(&word.text));
    whole.map(|word| Candidate::new(word.text, true, None)).collect()
}

/// The words that are an elided word and another, and start with the keys. `None` if they are many.
pub(super) fn elided_left(dictionary: &Dictionary, keys: &[Key]) -> Option<Vec<String>> {
    let (layout, mut words) = (dictionary.layout(), Vec::new());
    for (head, place) in dictionary.after_elisions(keys) {
        if dictionary.words_left(place) <= MAX_COUNTED_FOLLOWERS {
            let tails = dictionary.all_under(place).filter(|&id| !dictionary.is_slur(id));
            let tails =
                tails.map(|id| dictionary.text(id)).filter(|t| layout.may_follow_elision(t));
            words.extend(tails.map(|tail| dictionary.text(head) + &tail));
        } else if dictionary.elided(keys).iter().any(|word| word.head == head) {
            return None;
        }
    }
    words.retain(|word| !dictionary.contains(word) && !dictionary.hides_joined(word));
    Some(words)
}
