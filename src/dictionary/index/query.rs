//! Reads answers from an index.

use std::ops::Range;

use super::build::Index;
use super::ranking::Prefix;
use super::table::{Bytes, Table};
use super::words::{WordId, WordTable};
use crate::keypad::{Key, Layout};
#[cfg(feature = "cli")]
use {super::words::partition_point, crate::keypad::Letter};

/// Columns of `Index::nodes`. Node 0 is the root, and a last row closes the ranges.
mod node {
    /// One bit for each letter key that leads on.
    pub(super) const KEYS: usize = 0;
    pub(super) const FIRST_EDGE: usize = 1;
    pub(super) const FIRST_PREFIX: usize = 2;
    /// Words below, counting the spellings of one word once.
    pub(super) const WORDS: usize = 3;
    pub(super) const WEIGHT: usize = 4;
    pub(super) const HEAVIEST: usize = 5;
}

/// Columns of `Index::edges`.
mod edge {
    pub(super) const FIRST_WORD: usize = 0;
    /// Zero where the tree stops.
    pub(super) const NODE: usize = 1;
}

/// Columns of `Index::prefixes`.
mod prefix {
    pub(super) const WORD: usize = 0;
    pub(super) const WEIGHT: usize = 1;
}

/// Columns of `Index::large_nodes`.
#[cfg(feature = "cli")]
mod large {
    pub(super) const NODE: usize = 0;
    pub(super) const WORD: usize = 1;
    /// The number of spellings with the row's prefix, or zero in the alphabetical rows.
    pub(super) const COUNT: usize = 2;
}

/// The words that start with some keys.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Branch {
    start: WordId,
    end: WordId,
    node: Option<usize>,
    pub(crate) depth: usize,
}

impl Branch {
    pub(crate) fn ids(self) -> Range<WordId> {
        self.start..self.end
    }
}

impl Index {
    /// Takes what the build script wrote, so the bytes are trusted.
    pub(crate) fn from_static(bytes: &'static [u8]) -> Index {
        let [records, rows, palette, nodes, edges, prefixes, everyday, large_nodes] =
            split_sections(bytes);
        Index {
            words: WordTable {
                records,
                rows: Table::from_bytes(rows),
                palette: Table::from_bytes(palette),
            },
            nodes: Table::from_bytes(nodes),
            edges: Table::from_bytes(edges),
            prefixes: Table::from_bytes(prefixes),
            everyday: Table::from_bytes(everyday),
            large_nodes: Table::from_bytes(large_nodes),
        }
    }

    /// The weight of the 1,000th heaviest spelling, or of the lightest if there are fewer.
    pub(crate) fn everyday_weight(&self) -> u128 {
        self.everyday.wide(0, 0)
    }

    pub(crate) fn root(&self) -> Branch {
        Branch { start: 0, end: self.words.len(), node: Some(0), depth: 0 }
    }

    #[inline(always)]
    pub(crate) fn step(&self, from: Branch, key: Key, layout: &Layout) -> Branch {
        let depth = from.depth + 1;
        let Some(node) = from.node else {
            let ids = self.words.narrow(from.ids(), from.depth, Some(key), layout);
            return Branch { start: ids.start, end: ids.end, node: None, depth };
        };
        let keys = self.nodes.get(node, node::KEYS);
        let Some(slot) = key.slot().filter(|slot| keys >> slot & 1 == 1) else {
            return Branch { start: 0, end: 0, node: None, depth };
        };
        let earlier_keys = (keys & ((1 << slot) - 1)).count_ones() as usize;
        let edge = self.nodes.get(node, node::FIRST_EDGE) + earlier_keys;
        let is_last = keys >> slot == 1;
        Branch {
            start: self.edges.get(edge, edge::FIRST_WORD),
            end: if is_last { from.end } else { self.edges.get(edge + 1, edge::FIRST_WORD) },
            node: Some(self.edges.get(edge, edge::NODE)).filter(|&node| node != 0),
            depth,
        }
    }

    /// The spellings on exactly the branch's keys, in alphabetical order.
    pub(crate) fn exact(&self, branch: Branch, layout: &Layout) -> Range<WordId> {
        match branch.node {
            None => self.words.narrow(branch.ids(), branch.depth, None, layout),
            Some(node) if self.nodes.get(node, node::KEYS) == 0 => branch.ids(),
            Some(node) => {
                let first_edge = self.nodes.get(node, node::FIRST_EDGE);
                branch.start..self.edges.get(first_edge, edge::FIRST_WORD)
            }
        }
    }

    /// How many words the branch holds, counting the spellings of one word once.
    #[inline]
    pub(crate) fn word_count(&self, branch: Branch) -> usize {
        match branch.node {
            Some(node) => self.nodes.get(node, node::WORDS),
            None => {
                let mut last: &[_] = &[];
                let letters = branch.ids().map(|id| self.words.word(id).letters());
                letters.filter(|&letters| std::mem::replace(&mut last, letters) != letters).count()
            }
        }
    }

    pub(crate) fn total_weight(&self, branch: Branch) -> u128 {
        match branch.node {
            Some(node) => self.nodes.wide(node, node::WEIGHT),
            None => branch.ids().map(|id| self.words.weight(id)).sum(),
        }
    }

    /// The weight of the heaviest spelling, if the branch has a node that stores it.
    pub(crate) fn stored_heaviest(&self, branch: Branch) -> Option<u128> {
        branch.node.map(|node| self.nodes.wide(node, node::HEAVIEST))
    }

    /// The rows that hold T9's candidates in order, if the branch has a node that stores them.
    pub(crate) fn stored_prefixes(&self, branch: Branch) -> Option<Range<usize>> {
        let first_row = |node| self.nodes.get(node, node::FIRST_PREFIX);
        branch.node.map(|node| first_row(node)..first_row(node + 1))
    }

    pub(crate) fn prefix(&self, row: usize, depth: usize) -> Prefix {
        let word = self.prefixes.get(row, prefix::WORD);
        let is_whole = self.words.word(word).letters().len() == depth;
        Prefix { word, is_whole, weight: self.prefixes.wide(row, prefix::WEIGHT) }
    }

    /// One spelling of each of the alphabetically first words, if the node is large.
    #[cfg(feature = "cli")]
    pub(crate) fn stored_first_words(&self, branch: Branch) -> Option<Vec<WordId>> {
        let (alphabetical, _) = self.large_node_rows(branch)?;
        Some(alphabetical.map(|row| self.large_nodes.get(row, large::WORD)).collect())
    }

    /// The number of spellings with a prefix and the heaviest of them, if the node is large.
    #[cfg(feature = "cli")]
    pub(crate) fn stored_sum(
        &self,
        branch: Branch,
        prefix: &[Letter],
    ) -> Option<(usize, Vec<WordId>)> {
        let (_, rows) = self.large_node_rows(branch)?;
        let letters = |row| self.words.word(self.large_nodes.get(row, large::WORD)).letters();
        let start = partition_point(rows.clone(), |row| letters(row) < prefix);
        let rows = start..partition_point(start..rows.end, |row| letters(row).starts_with(prefix));
        let count = rows.clone().next().map_or(0, |row| self.large_nodes.get(row, large::COUNT));
        Some((count, rows.map(|row| self.large_nodes.get(row, large::WORD)).collect()))
    }

    /// The alphabetical rows and the rows of the prefixes.
    #[cfg(feature = "cli")]
    fn large_node_rows(&self, branch: Branch) -> Option<(Range<usize>, Range<usize>)> {
        let (node, all) = (branch.node?, 0..self.large_nodes.len());
        let start =
            partition_point(all.clone(), |row| self.large_nodes.get(row, large::NODE) < node);
        let end = partition_point(all, |row| self.large_nodes.get(row, large::NODE) <= node);
        let middle =
            partition_point(start..end, |row| self.large_nodes.get(row, large::COUNT) == 0);
        (start < end).then_some((start..middle, middle..end))
    }
}

/// Cuts what the build script joined: the lengths of `N` sections, and then their bytes.
pub(crate) fn split_sections<const N: usize>(bytes: &'static [u8]) -> [Bytes; N] {
    let (lengths, mut rest) = bytes.split_at(N * size_of::<u32>());
    let (lengths, _) = lengths.as_chunks();
    std::array::from_fn(|section| {
        let (bytes, after) = rest.split_at(u32::from_le_bytes(lengths[section]) as usize);
        rest = after;
        bytes.into()
    })
}
