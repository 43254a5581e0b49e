//! Elisions and compounds in T9 and T2005, which treat them as words of the dictionary.

use super::interface::{Candidate, CandidateKind};
use crate::dictionary::{Dictionary, Joined, Place};
use crate::keypad::Key;

/// With more words than this after an elision, the keys are taken to leave several.
const MAX_COUNTED_FOLLOWERS: usize = 32;

fn candidate(text: String, is_whole: bool, share: Option<f32>) -> Candidate {
    let kind = if is_whole { CandidateKind::Word } else { CandidateKind::Prefix };
    Candidate { text, kind, share }
}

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
    let prefixes = dictionary.prefixes(place);
    compounds.retain(|compound| compound.is_whole || prefixes.len() == 0);
    if elided.is_empty() && compounds.is_empty() {
        return None;
    }
    let listed = (0..prefixes.len()).filter_map(|position| prefixes.get(position));
    let listed = listed.map(|p| (prefixes.text(p), p.is_whole, dictionary.share(p.weight)));
    let mut ranked: Vec<_> = listed.collect();
    ranked.retain(|listed| elided.iter().all(|word| word.text != listed.0));
    let listed_count = ranked.len();
    ranked.extend(elided.into_iter().map(|word| (word.text, word.is_whole, word.prefix_chance)));

    // The first of the dictionary's own prefixes leads them, whatever its spellings weigh.
    let contenders = (0..ranked.len()).filter(|&at| at == 0 || at >= listed_count);
    let leader = contenders.min_by(|&a, &b| ranked[b].2.total_cmp(&ranked[a].2));
    let leader = leader.map(|at| ranked.remove(at));
    ranked.sort_by(|a, b| b.1.cmp(&a.1).then(b.2.total_cmp(&a.2)));
    let total: f64 = leader.iter().chain(&ranked).map(|reading| reading.2).sum();
    let weighed = |(text, is_whole, chance): (String, bool, f64)| {
        candidate(text, is_whole, (total > 0.0).then(|| (chance / total) as f32))
    };
    let compounds = compounds.into_iter().map(|word| candidate(word.text, word.is_whole, None));
    let others = ranked.into_iter().map(weighed);
    Some(leader.map(weighed).into_iter().chain(compounds).chain(others).collect())
}

/// The joined words on exactly these keys, which T2005 lists after the dictionary's own.
pub(super) fn whole_words(dictionary: &Dictionary, keys: &[Key]) -> Vec<Candidate> {
    if !dictionary.layout().joins_words() {
        return Vec::new();
    }
    let joined = dictionary.elided(keys).into_iter().chain(dictionary.compounds(keys));
    let whole = joined.filter(|word: &Joined| word.is_whole && !dictionary.contains(&word.text));
    whole.map(|word| candidate(word.text, true, None)).collect()
}

/// What is left of the words that are an elided word and another.
pub(super) enum ElidedLeft {
    None,
    One(String),
    Several,
}

#[inline]
pub(super) fn elided_left(dictionary: &Dictionary, keys: &[Key]) -> ElidedLeft {
    if !dictionary.layout().joins_words() {
        return ElidedLeft::None;
    }
    let (layout, mut words) = (dictionary.layout(), Vec::new());
    for (head, place) in dictionary.after_elisions(keys) {
        if dictionary.words_left(place) > MAX_COUNTED_FOLLOWERS {
            if dictionary.elided(keys).iter().any(|word| word.head == head) {
                return ElidedLeft::Several;
            }
            continue;
        }
        let tails = dictionary.all_under(place).filter(|&id| !dictionary.is_slur(id));
        let tails = tails.map(|id| dictionary.text(id)).filter(|t| layout.may_follow_elision(t));
        words.extend(tails.map(|tail| dictionary.text(head) + &tail));
    }
    words.retain(|word| !dictionary.contains(word) && !dictionary.hides_joined(word));
    match words.pop() {
        None => ElidedLeft::None,
        Some(word) if words.is_empty() => ElidedLeft::One(word),
        Some(_) => ElidedLeft::Several,
    }
}
