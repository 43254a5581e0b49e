//! Emoji, by group and by a name typed on the keypad.

use std::sync::OnceLock;

use crate::dictionary::{Dictionary, MAX_LETTERS};
use crate::keypad::{Key, is_letter};

/// Lines of `group<TAB>emoji`, the most used first.
const LIST: &str = include_str!("../../../dictionaries/emoji.txt");

/// How many further emoji are shown beside the selected one.
const FURTHER_SHOWN: usize = 5;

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

/// The emoji that have a name or a keyword starting with some keys.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Search {
    pub(super) keys: Vec<Key>,
    /// Each emoji, with the name or keyword that the keys fit.
    found: Vec<(String, String)>,
    selection: usize,
}

impl Search {
    /// Whole names come first, then whole keywords, then the starts of either. Within each kind
    /// the pack's order holds, which is by use.
    pub(in crate::session) fn new(keys: &[Key], dictionary: &Dictionary) -> Search {
        let keys = &keys[..keys.len().min(MAX_LETTERS)];
        let mut ranks = [Vec::new(), Vec::new(), Vec::new()];
        for emoji in dictionary.emoji().iter().filter(|_| !keys.is_empty()) {
            let words = std::iter::once(&emoji.name).chain(&emoji.keywords).enumerate();
            let fits = words.filter_map(|(position, word)| {
                let own = keys_of_name(word, dictionary);
                let rank = if own.len() == keys.len() { position.min(1) } else { 2 };
                own.starts_with(keys).then_some((rank, word))
            });
            if let Some((rank, word)) = fits.min_by_key(|&(rank, _)| rank) {
                ranks[rank].push((emoji.symbol.clone(), word.clone()));
            }
        }
        Search { keys: keys.to_vec(), found: ranks.concat(), selection: 0 }
    }

    /// The selected emoji and those after it.
    pub(in crate::session) fn symbols(&self) -> impl Iterator<Item = &str> {
        self.found[self.selection..].iter().map(|(symbol, _)| symbol.as_str())
    }

    pub(super) fn step(&mut self, is_forward: bool) {
        let count = self.found.len().max(1);
        self.selection = (self.selection + if is_forward { 1 } else { count - 1 }) % count;
    }

    pub(super) fn title(&self) -> String {
        let further: Vec<_> = self.symbols().skip(1).take(FURTHER_SHOWN).collect();
        match self.found.get(self.selection) {
            Some((symbol, word)) => format!("{symbol} {word}  {}", further.join(" ")),
            None if self.keys.is_empty() => "Type an emoji's name".to_owned(),
            None => "No emoji has that name".to_owned(),
        }
    }
}

/// A name is typed without its spaces and marks.
pub(in crate::session) fn keys_of_name(name: &str, dictionary: &Dictionary) -> Vec<Key> {
    let layout = dictionary.layout();
    name.chars().filter(|&c| is_letter(c)).map_while(|letter| layout.key_for(letter)).collect()
}
