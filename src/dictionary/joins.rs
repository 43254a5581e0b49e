//! Words that the dictionary holds only in two parts: `l'ami`, `İstanbul'da` and `Wasserkanister`.

use super::dictionary::Dictionary;
use super::index::tree::Prefix;
use super::index::words::WordId;
use super::list::MAX_LETTERS;
use super::model::{Forecast, Token};
use super::weight::likeliest_first;
use super::word_set::Place;
use crate::keypad::Key;

/// About a third of a text's words may follow an elision, so each is this much likelier there.
const FOLLOWER_LIFT: f64 = 3.0;
/// Shorter parts would make a compound of nearly any keys.
const MIN_PART_KEYS: usize = 3;
/// How many of the words on a part's keys are tried, and how many compounds are offered.
const MAX_WORDS_PER_PART: usize = 3;
const MAX_COMPOUNDS: usize = 6;
/// The part of a text that is compounds which no list holds.
const NEW_COMPOUNDS: f64 = 0.01;

/// The part of a name's uses that have any one suffix.
const SUFFIX_SHARE: f64 = 0.05;
/// No suffix is looked for further from the end of the keys.
const MAX_SUFFIX_KEYS: usize = 8;

/// Two words written as one. A name with a suffix is both the head and the tail.
#[derive(Clone)]
pub(crate) struct Joined {
    pub(crate) head: WordId,
    /// Unless `is_whole`, just one of the words that the last keys start.
    pub(crate) tail: WordId,
    pub(crate) text: String,
    pub(crate) is_whole: bool,
    /// Its probability with no context, on the scale of a word's share of all weight.
    pub(crate) chance: f64,
    /// The same for it together with the longer words that start with it.
    pub(crate) prefix_chance: f64,
}

impl Dictionary {
    /// Each elided word that the keys start with and go beyond, with where the other keys lead.
    pub(crate) fn after_elisions(&self, keys: &[Key]) -> Vec<(WordId, Place)> {
        let layout = self.layout();
        let after = |elision: &String| {
            let mut rest = keys.iter();
            let mut own_keys = elision.trim_end_matches('\'').chars().map(|c| layout.key_for(c));
            let fits = own_keys.all(|key| key.as_ref() == rest.next());
            let rest = rest.as_slice();
            if !fits || rest.is_empty() || keys.len() > MAX_LETTERS {
                return None;
            }
            Some((self.find(elision)?, self.place(rest)))
        };
        layout.rules().elisions.iter().filter_map(after).collect()
    }

    /// The readings of the keys that have an apostrophe between two parts, likeliest first: an
    /// elided word and then a word, or a name and then a suffix. The last part may be unfinished.
    /// One that the dictionary holds as a single word is left out, unless that entry is the less
    /// likely, as a stray one in a list of split words is.
    pub(crate) fn elided(&self, keys: &[Key]) -> Vec<Joined> {
        let mut found = Vec::new();
        for (head, place) in self.after_elisions(keys) {
            let forecast = self.forecast_after(head);
            let lift =
                |tail| forecast.as_ref().map_or(FOLLOWER_LIFT, |f| f.lift(self, tail).into());
            for (Prefix { word: tail, is_whole, weight }, tail_text) in self.parts_at(place) {
                let text = self.text(head) + &tail_text;
                if !self.layout().may_follow_elision(&tail_text) {
                    continue;
                }
                let own = if is_whole { self.weight(tail) } else { 0 };
                let chance = if is_whole { self.share(own) * lift(tail) } else { 0.0 };
                let longer = self.share(weight.saturating_sub(own)) * FOLLOWER_LIFT;
                let of_head = self.share(self.weight(head));
                let (chance, prefix_chance) = (of_head * chance, of_head * (chance + longer));
                let listed = is_whole.then(|| self.find(&text)).flatten();
                if listed.is_none_or(|id| self.share(self.weight(id)) < chance) {
                    found.push(Joined { head, tail, text, is_whole, chance, prefix_chance });
                }
            }
        }
        if self.layout().has_name_suffixes() && keys.len() <= MAX_LETTERS {
            for length in keys.len().saturating_sub(MAX_SUFFIX_KEYS).max(2)..keys.len() {
                for name in self.exact(self.place(&keys[..length])) {
                    self.add_suffixed(name, &keys[length..], &mut found);
                }
            }
        }
        found.retain(|joined| !self.hides_joined(&joined.text));
        ranked(found)
    }

    /// Elided words with a longer word after them than the keys spell, among them about the
    /// `count` likeliest for each elision.
    pub(crate) fn elided_completions(&self, keys: &[Key], count: usize) -> Vec<Joined> {
        let mut found = Vec::<Joined>::new();
        for (head, place) in self.after_elisions(keys) {
            let (forecast, rest) = (self.forecast_after(head), &keys[keys.len() - place.depth()..]);
            let mut tails =
                forecast.as_ref().map_or(Vec::new(), |f| f.likeliest(self, rest, count));
            // Most words cannot follow an elision, so more of the heavy ones are tried.
            tails.extend(self.heaviest(place).take(4 * count));
            for (tail, tail_text) in tails.into_iter().map(|tail| (tail, self.text(tail))) {
                if self.key_count(tail) > rest.len()
                    && self.layout().may_follow_elision(&tail_text)
                    && !found.iter().any(|two| (two.head, two.tail) == (head, tail))
                    && !self.is_slur(tail)
                {
                    let lift = forecast.as_ref().map_or(1.0, |f| f.lift(self, tail).into());
                    let chance =
                        self.share(self.weight(head)) * self.share(self.weight(tail)) * lift;
                    let (text, is_whole) = (self.text(head) + &tail_text, true);
                    found.push(Joined {
                        head,
                        tail,
                        text,
                        is_whole,
                        chance,
                        prefix_chance: chance,
                    });
                }
            }
        }
        found
    }

    fn forecast_after(&self, head: WordId) -> Option<Forecast> {
        self.model.as_ref().map(|model| model.after([Token::Unknown, model.token_of(self, head)]))
    }

    /// Adds a word, if it is a name, with each of its suffixes that start with the keys.
    fn add_suffixed(&self, id: WordId, keys: &[Key], found: &mut Vec<Joined>) {
        let (layout, name) = (self.layout(), self.text(id));
        if !name.starts_with(char::is_uppercase) || name.contains('\'') || self.is_slur(id) {
            return;
        }
        let prefix_chance = SUFFIX_SHARE * self.share(self.weight(id));
        for suffix in layout.suffixes_of(&name) {
            let mut letters = suffix.chars();
            if !keys.iter().all(|&key| letters.next().and_then(|c| layout.key_for(c)) == Some(key))
            {
                continue;
            }
            let is_whole = letters.as_str().is_empty();
            let text = format!("{name}'{}", &suffix[..suffix.len() - letters.as_str().len()]);
            let chance = if is_whole { prefix_chance } else { 0.0 };
            match found.iter_mut().find(|joined| joined.text == text) {
                Some(same) => {
                    same.is_whole |= is_whole;
                    same.chance += chance;
                    same.prefix_chance += prefix_chance;
                }
                None if is_whole && self.contains(&text) => {}
                None => {
                    found.push(Joined { head: id, tail: id, text, is_whole, chance, prefix_chance })
                }
            }
        }
    }

    /// The likeliest few readings of the keys as a compound or its start, in a language that makes
    /// compounds. There are none if a word has exactly these keys.
    pub(crate) fn compounds(&self, keys: &[Key]) -> Vec<Joined> {
        let (layout, links, mut found) = (self.layout(), &self.layout().rules().compounds, vec![]);
        if links.is_empty() || keys.len() > MAX_LETTERS || self.exact(self.place(keys)).count() > 0
        {
            return found;
        }
        for length in MIN_PART_KEYS..keys.len() {
            let heads = self.heaviest_parts(&keys[..length]);
            for (head, text) in heads.iter().filter(|(head, _)| head.is_whole) {
                for link in links.iter().filter(|link| link.is_empty() || !text.ends_with(*link)) {
                    let link_keys = layout.keys_of(link).unwrap_or_default();
                    if keys[length..].starts_with(&link_keys) {
                        let keys = keys.split_at(length + link_keys.len());
                        self.add_compounds(head.word, &(text.clone() + link), keys, &mut found);
                    }
                }
            }
        }
        let mut best = Vec::<Joined>::new();
        for joined in ranked(found) {
            if best.len() < MAX_COMPOUNDS && best.iter().all(|other| other.text != joined.text) {
                best.push(joined);
            }
        }
        best
    }

    /// `start` is the keys of the head with its link, and `rest` those of the tail.
    fn add_compounds(
        &self,
        head: WordId,
        linked: &str,
        (start, rest): (&[Key], &[Key]),
        found: &mut Vec<Joined>,
    ) {
        // The commonest words are the little ones that make no compounds, so weight helps a part
        // only up to that of an everyday word. A head that starts many known words is likely to
        // start one more.
        let fitness = |weight: u128| self.share(weight.min(self.everyday_weight())).sqrt();
        let known_words = self.words_left(self.place(start)).clamp(1, 100) as f64;
        let of_head = NEW_COMPOUNDS * fitness(self.weight(head)) * (known_words / 100.0).sqrt();
        for (tail, tail_text) in self.heaviest_parts(rest) {
            let is_whole = tail.is_whole && rest.len() >= MIN_PART_KEYS;
            let text = self.layout().joined(linked, &tail_text);
            if !self.is_slur_text(&text) && !self.hides_joined(&text) {
                let chance = if is_whole { of_head * fitness(self.weight(tail.word)) } else { 0.0 };
                let prefix_chance = of_head * fitness(tail.weight);
                found.push(Joined { head, tail: tail.word, text, is_whole, chance, prefix_chance });
            }
        }
    }

    /// The heaviest few whole words on some keys, or else the heaviest prefix.
    fn heaviest_parts(&self, keys: &[Key]) -> Vec<(Prefix, String)> {
        let mut parts = self.parts_at(self.place(keys));
        parts.retain(|(_, text)| text.chars().all(char::is_alphabetic));
        let has_words = parts.iter().any(|(part, _)| part.is_whole);
        parts.retain(|(part, _)| part.is_whole == has_words);
        parts.truncate(if has_words { MAX_WORDS_PER_PART } else { 1 });
        parts
    }

    /// T9's candidates at a place, without slurs.
    fn parts_at(&self, place: Place) -> Vec<(Prefix, String)> {
        let parts = self.prefixes(place).filter(|part| !(part.is_whole && self.is_slur(part.word)));
        parts.map(|part| (part, self.prefix_text(part, place))).collect()
    }

    /// Whether the user has hidden a word that the dictionary holds only in parts.
    pub(crate) fn hides_joined(&self, word: &str) -> bool {
        let hidden = self.personal.as_ref().map(|personal| &personal.hidden_words);
        hidden.is_some_and(|words| words.contains(&self.layout().lowercase(word)))
    }
}

/// Whole words come before prefixes.
fn ranked(mut found: Vec<Joined>) -> Vec<Joined> {
    likeliest_first(&mut found, |joined| joined.prefix_chance);
    likeliest_first(&mut found, |joined| if joined.is_whole { joined.chance } else { -1.0 });
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::keypad::Layout;

    fn elided(words: &Dictionary, spelled: &str) -> Vec<String> {
        let keys = words.layout().keys_of(spelled).unwrap();
        words.elided(&keys).into_iter().map(|joined| joined.text).collect()
    }

    #[test]
    fn a_light_entry_does_not_mask_the_pair() {
        let with = |weight| {
            let words = [("c'", 50), ("est", 50), ("c'est", weight)];
            elided(&Dictionary::from_words(Layout::shipped_as("fr").unwrap(), words), "cest")
        };
        assert_eq!((with(1), with(900)), (vec!["c'est".to_owned()], vec![]));
    }

    #[test]
    fn a_name_takes_the_suffixes_of_its_last_vowel() {
        let words = [("İzmir", 9), ("Rum", 5), ("Gül", 5), ("okul", 9)];
        let words = Dictionary::from_words(Layout::shipped_as("tr").unwrap(), words);
        assert_eq!(elided(&words, "izmirin"), ["İzmir'in", "İzmir'im"]);
        assert_eq!(elided(&words, "rumun")[0], "Rum'un");
        assert_eq!(elided(&words, "gulun")[0], "Gül'ün");
        assert_eq!(elided(&words, "izmirda"), [""; 0]);
        assert_eq!(elided(&words, "okulda"), [""; 0]);
        assert_eq!(elided(&words.with_personal(["Zork"], []), "zorkta")[0], "Zork'ta");
    }

    #[test]
    fn own_words_follow_an_elision_and_hidden_pairs_do_not() {
        let layout = Layout::shipped_as("fr").unwrap();
        let words = Dictionary::from_words(layout, [("l'", 9), ("j'", 5), ("ami", 3)]);
        assert_eq!(elided(&words, "lami"), ["l'ami", "j'ami"]);
        let personal = words.with_personal(["Ardèche"], ["J'ami"]);
        assert_eq!(elided(&personal, "lami"), ["l'ami"]);
        assert_eq!(elided(&personal, "lardeche")[0], "l'Ardèche");
    }
}
