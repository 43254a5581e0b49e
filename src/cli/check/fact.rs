//! One thing that `ninekey check` says of a file.

use std::fmt::Display;

use crate::keypad::{Key, Layout};

/// A line, and perhaps a list under it.
pub(super) struct Fact {
    pub label: &'static str,
    pub value: String,
    pub rows: Vec<String>,
    /// How many rows there are, listed or not.
    pub row_count: usize,
}

impl Fact {
    pub fn new(label: &'static str, value: impl Display) -> Fact {
        Fact { label, value: value.to_string(), rows: Vec::new(), row_count: 0 }
    }

    pub fn listing(self, rows: impl ExactSizeIterator<Item = String>, most: usize) -> Fact {
        Fact { row_count: rows.len(), rows: rows.take(most).collect(), ..self }
    }
}

pub(super) fn layout_facts(layout: &Layout) -> Vec<Fact> {
    let letters = Key::LETTERS.map(|key| layout.letters_on(key));
    let rows = Key::LETTERS
        .iter()
        .zip(letters)
        .map(|(key, on)| format!("{key}  {}", String::from_iter(on)));
    let count = Fact::new("letters", letters.concat().len()).listing(rows, usize::MAX);
    vec![Fact::new("name", layout.name()), count]
}
