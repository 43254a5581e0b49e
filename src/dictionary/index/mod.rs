//! The word index: a tree of keys over words sorted by their keys.
//!
//! Each node stores the answers that would otherwise need a walk over its words: T9's candidates
//! in order, the number of words, the heaviest one. The tree stops where a few spellings
//! are left, since looking at those is as quick as a node and takes no space. So a press costs the
//! same in any dictionary. All of it is plain bytes, which the build script writes for the built-in
//! dictionaries and the program uses in place. This file reads them, and the script shares the rest.

pub(super) mod table;
pub(super) mod tree;
pub(super) mod words;

use std::ops::Range;

use self::table::Table;
use self::tree::Prefix;
use self::words::{Record, WordId, WordTable};
use crate::keypad::{Key, Layout};

/// Columns of `Index::nodes`. Node 0 is the root, and a last row closes the ranges.
mod node {
    /// One bit for each letter key that leads on.
    pub(super) const KEYS: usize = 0;
    pub(super) const FIRST_EDGE: usize = 1;
    pub(super) const FIRST_PREFIX: usize = 2;
    /// Words below, counting the spellings of one word once.
    pub(super) const WORDS: usize = 3;
    pub(super) const WEIGHT: usize = 4;
    /// In the last row, the everyday weight.
    pub(super) const HEAVIEST: usize = 5;
}

pub(super) struct Index {
    pub(super) words: WordTable,
    nodes: Table,
    /// A branch's first word, and its node, which is zero where the tree stops.
    edges: Table,
    /// For T9, each [`Prefix`]'s word and its weight. For explanations, a large node, a word and a
    /// count: its alphabetically first words have the count zero, and the heaviest spellings of each
    /// of its prefixes follow, with the number of all its spellings.
    pub(super) answers: [Table; 2],
}

/// The words that start with some keys.
#[derive(Clone, Copy, Debug)]
pub(super) struct Branch {
    start: WordId,
    end: WordId,
    pub(super) node: Option<usize>,
    pub(super) depth: usize,
}

impl Branch {
    pub(super) fn ids(self) -> Range<WordId> {
        self.start..self.end
    }
}

impl Record<'_> {
    #[inline]
    pub(super) fn text(self, layout: &Layout) -> String {
        match self.spelling() {
            [] => layout.decode(self.letters()),
            spelling => String::from_utf8_lossy(spelling).into_owned(),
        }
    }
}

impl Index {
    /// Takes what [`tree::build`] gave, so the bytes are trusted.
    pub(super) fn new(tables: [Table; 8]) -> Index {
        let [records, keys, rows, palette, nodes, edges, prefixes, large_nodes] = tables;
        let (records, keys) = (records.bytes, keys.bytes);
        let words = WordTable { records, keys, rows, palette, positions: Vec::new() };
        Index { words, nodes, edges, answers: [prefixes, large_nodes] }
    }

    /// The weight of the 1,000th heaviest spelling, or of the lightest if there are fewer.
    #[inline]
    pub(super) fn everyday_weight(&self) -> u128 {
        self.nodes.wide(self.nodes.len - 1, node::HEAVIEST)
    }

    pub(super) fn root(&self) -> Branch {
        Branch { start: 0, end: self.words.len(), node: Some(0), depth: 0 }
    }

    #[inline(always)]
    pub(super) fn step(&self, from: Branch, key: Key) -> Branch {
        let depth = from.depth + 1;
        let Some(node) = from.node else {
            let ids = self.words.narrow(from.ids(), from.depth, key.digit());
            return Branch { start: ids.start, end: ids.end, node: None, depth };
        };
        let keys = self.nodes.get(node, node::KEYS);
        let Some(slot) = key.slot().filter(|slot| keys >> slot & 1 == 1) else {
            return Branch { start: 0, end: 0, node: None, depth };
        };
        let earlier_keys = (keys & ((1 << slot) - 1)).count_ones() as usize;
        let edge = self.nodes.get(node, node::FIRST_EDGE) + earlier_keys;
        let end = if keys >> slot == 1 { from.end } else { self.edges.get(edge + 1, 0) };
        let (start, child) = (self.edges.get(edge, 0), self.edges.get(edge, 1));
        Branch { start, end, node: (child != 0).then_some(child), depth }
    }

    /// The spellings on exactly the branch's keys, in alphabetical order.
    #[inline]
    pub(super) fn exact(&self, branch: Branch) -> Range<WordId> {
        match branch.node {
            None => self.words.narrow(branch.ids(), branch.depth, 0),
            Some(node) if self.nodes.get(node, node::KEYS) == 0 => branch.ids(),
            Some(node) => branch.start..self.edges.get(self.nodes.get(node, node::FIRST_EDGE), 0),
        }
    }

    /// How many words the branch holds, counting the spellings of one word once.
    #[inline]
    pub(super) fn word_count(&self, branch: Branch) -> usize {
        let Some(node) = branch.node else {
            let mut last: &[_] = &[];
            let letters = branch.ids().map(|id| self.words.word(id).letters());
            return letters.filter(|&word| std::mem::replace(&mut last, word) != word).count();
        };
        self.nodes.get(node, node::WORDS)
    }

    #[inline]
    pub(super) fn total_weight(&self, branch: Branch) -> u128 {
        match branch.node {
            Some(node) => self.nodes.wide(node, node::WEIGHT),
            None => branch.ids().map(|id| self.words.weight(id)).sum(),
        }
    }

    /// The weight of the heaviest spelling, if the branch has a node that stores it.
    pub(super) fn stored_heaviest(&self, branch: Branch) -> Option<u128> {
        branch.node.map(|node| self.nodes.wide(node, node::HEAVIEST))
    }

    /// The rows that hold T9's candidates in order, if the branch has a node that stores them.
    #[inline]
    pub(super) fn stored_prefixes(&self, branch: Branch) -> Option<Range<usize>> {
        let first_row = |node| self.nodes.get(node, node::FIRST_PREFIX);
        branch.node.map(|node| first_row(node)..first_row(node + 1))
    }

    #[inline]
    pub(super) fn prefix(&self, row: usize, depth: usize) -> Prefix {
        let [prefixes, _] = &self.answers;
        let word = prefixes.get(row, 0);
        let is_whole = self.words.word(word).letters().len() == depth;
        Prefix { word, is_whole, weight: prefixes.wide(row, 1) }
    }
}
