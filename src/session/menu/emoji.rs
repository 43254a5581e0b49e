//! Emoji, by group and by a name typed on the keypad.

use std::sync::OnceLock;

use crate::dictionary::{Dictionary, MAX_LETTERS};
use crate::keypad::{Key, is_letter};

/// Lines of `group<TAB>emoji`, the most used first.
const LIST: &str = include_str!("../../../dictionaries/emoji.txt");

pub(in crate::session) struct Group {
    pub(super) name: &'static str,
    pub(in crate::session) symbols: Vec<&'static str>,
}

/// The groups in the order of their keys, `2` to `9`, each with its names in the list.
const GROUPS: [(&str, &[&str]); 8] = [
    ("smileys", &["Smileys & Emotion"]),
    ("people", &["People & Body"]),
    ("nature", &["Animals & Nature"]),
    ("food", &["Food & Drink"]),
    ("travel", &["Travel & Places"]),
    ("play", &["Activities"]),
    ("things", &["Objects"]),
    ("symbols", &["Symbols", "Flags"]),
];

pub(in crate::session) fn groups() -> &'static [Group] {
    static PARSED: OnceLock<[Group; 8]> = OnceLock::new();
    PARSED.get_or_init(|| {
        GROUPS.map(|(name, listed_as)| {
            let lines = LIST.lines().filter_map(|line| line.split_once('\t'));
            let members = lines.filter(|(group, _)| listed_as.contains(group));
            Group { name, symbols: members.map(|(_, symbol)| symbol).collect() }
        })
    })
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::session) struct Found {
    pub(in crate::session) symbol: String,
    /// The name or keyword that the keys fit.
    pub(super) word: String,
}

/// The emoji that have a name or a keyword starting with some keys.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Search {
    keys: Vec<Key>,
    found: Vec<Found>,
    selection: usize,
}

impl Search {
    pub(super) fn keys(&self) -> &[Key] {
        &self.keys
    }

    pub(super) fn selected(&self) -> Option<&Found> {
        self.found.get(self.selection)
    }

    pub(super) fn after_selected(&self) -> impl Iterator<Item = &Found> {
        self.found.iter().skip(self.selection + 1)
    }

    pub(super) fn push(&mut self, key: Key, dictionary: &Dictionary) {
        if self.keys.len() < MAX_LETTERS {
            self.keys.push(key);
        }
        (self.found, self.selection) = (find(&self.keys, dictionary), 0);
    }

    pub(super) fn pop(&mut self, dictionary: &Dictionary) {
        self.keys.pop();
        (self.found, self.selection) = (find(&self.keys, dictionary), 0);
    }

    pub(super) fn step(&mut self, is_forward: bool) {
        let count = self.found.len().max(1);
        self.selection = (self.selection + if is_forward { 1 } else { count - 1 }) % count;
    }
}

/// A name is typed without its spaces and marks.
pub(in crate::session) fn keys_of_name(name: &str, dictionary: &Dictionary) -> Vec<Key> {
    let layout = dictionary.layout();
    name.chars().filter(|&c| is_letter(c)).map_while(|letter| layout.key_for(letter)).collect()
}

/// Whole names come first, then whole keywords, then the starts of either. Within each kind the
/// pack's order holds, which is by use.
pub(in crate::session) fn find(keys: &[Key], dictionary: &Dictionary) -> Vec<Found> {
    let mut ranked = Vec::new();
    for emoji in dictionary.emoji().iter().filter(|_| !keys.is_empty()) {
        let words = std::iter::once(&emoji.name).chain(&emoji.keywords).enumerate();
        let fits = words.filter_map(|(position, word)| {
            let own = keys_of_name(word, dictionary);
            let rank = if own.len() == keys.len() { position.min(1) } else { 2 };
            own.starts_with(keys).then_some((rank, word))
        });
        if let Some((rank, word)) = fits.min_by_key(|&(rank, _)| rank) {
            ranked.push((rank, Found { symbol: emoji.symbol.clone(), word: word.clone() }));
        }
    }
    ranked.sort_by_key(|&(rank, _)| rank);
    ranked.into_iter().map(|(_, found)| found).collect()
}
