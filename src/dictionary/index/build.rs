//! Grows the tree over sorted words, level by level, in time linear in their letters.

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::ops::Range;

use super::ranking::{Part, Prefix, rank};
use super::table::Table;
use super::words::{WordId, WordTable};
use crate::keypad::{Key, Layout};

/// The rank of the word that added dictionaries and the user's own words are weighed against.
const EVERYDAY_RANK: usize = 1000;

/// The most spellings that go without a node. All of a pack's index soon counts as resident
/// memory, so there a little speed is traded for a smaller tree.
const MAX_WITHOUT_NODE: usize = 8;
const MAX_WITHOUT_NODE_IF_COMPACT: usize = 12;

/// A node with more spellings is large. Looking through this many takes some microseconds.
const MAX_SMALL_NODE: usize = 2048;
/// An explanation lists ten words. The spare ones stand in for any that the user has hidden.
const KEPT: usize = 12;

/// `query.rs` names the columns of the tables.
pub(crate) struct Index {
    pub(crate) words: WordTable,
    pub(crate) nodes: Table<6>,
    pub(crate) edges: Table<2>,
    pub(crate) prefixes: Table<2>,
    /// One cell: see [`Index::everyday_weight`].
    pub(crate) everyday: Table<1>,
    /// What an explanation needs of a node that is too large to look through: its alphabetically
    /// first words, and then for each of its prefixes the heaviest spellings and their number.
    pub(crate) large_nodes: Table<3>,
}

/// A node that has its number but no row yet.
struct Waiting {
    ids: Range<WordId>,
    depth: usize,
    /// The key that leads here, and how many prefixes the parent has. The root has neither.
    parent: Option<(Key, usize)>,
}

struct Builder<'a> {
    index: Index,
    layout: &'a Layout,
    /// For each spelling, the alphabetical rank of its prefix in the last node that held it.
    groups: Vec<u32>,
    is_first_spelling: Vec<bool>,
    waiting: VecDeque<Waiting>,
    last_node: usize,
    max_without_node: usize,
}

impl Index {
    /// A compact index is smaller, and a little slower.
    pub(crate) fn build(words: WordTable, layout: &Layout, is_compact: bool) -> Index {
        let (words, max_without_node) = match is_compact {
            true => (words.with_palette(), MAX_WITHOUT_NODE_IF_COMPACT),
            false => (words, MAX_WITHOUT_NODE),
        };
        let ids = 0..words.len();
        let mut weights: Vec<_> = ids.clone().map(|id| words.weight(id)).collect();
        let total: u128 = weights.iter().sum();
        let heaviest = weights.iter().copied().max().unwrap_or(0);
        let mut everyday = Table::new([heaviest]);
        everyday.push([match ids.len() {
            0 => 0,
            count => *weights.select_nth_unstable(count.saturating_sub(EVERYDAY_RANK)).1,
        }]);
        drop(weights);

        // No table has more rows than the words have letters.
        let (count, rows) = (ids.len() as u128, words.records.len() as u128);
        let mut builder = Builder {
            groups: vec![0; ids.len()],
            is_first_spelling: ids.clone().map(|id| words.is_first_spelling(id)).collect(),
            index: Index {
                words,
                nodes: Table::new([u8::MAX.into(), rows, rows, count, total, heaviest]),
                edges: Table::new([count, rows]),
                prefixes: Table::new([count, total]),
                everyday,
                large_nodes: Table::new([rows, count, count]),
            },
            layout,
            waiting: VecDeque::from([Waiting { ids, depth: 0, parent: None }]),
            last_node: 0,
            max_without_node,
        };
        while let Some(node) = builder.waiting.pop_front() {
            builder.add_node(&node);
        }
        let mut index = builder.index;
        index.nodes.push([0, index.edges.len() as u128, index.prefixes.len() as u128, 0, 0, 0]);
        index
    }

    /// Adds a node's rows. `group` gives the alphabetical rank of each spelling's prefix.
    fn add_large_node(
        &mut self,
        node: usize,
        ids: Range<WordId>,
        group: impl Fn(WordId) -> usize,
        group_count: usize,
    ) {
        let words = &self.words;
        let mut groups = vec![(0, Vec::new()); group_count];
        let mut first = Vec::new();
        for id in ids {
            let (count, heaviest) = &mut groups[group(id)];
            *count += 1;
            keep_least(heaviest, (Reverse(words.weight(id)), id));
            // Comparing the groups first spares most words a look at their letters.
            let may_be_first = first.get(KEPT - 1).is_none_or(|&(last, _, _)| group(id) <= last);
            if may_be_first && words.is_first_spelling(id) && !words.word(id).is_blocked() {
                keep_least(&mut first, (group(id), words.word(id).letters(), id));
            }
        }
        let first: Vec<_> = first.into_iter().map(|(_, _, id)| (id, 0)).collect();
        let heaviest = groups
            .into_iter()
            .flat_map(|(count, heaviest)| heaviest.into_iter().map(move |(_, id)| (id, count)));
        for (id, count) in first.into_iter().chain(heaviest) {
            self.large_nodes.push([node, id, count].map(|value| value as u128));
        }
    }
}

impl Builder<'_> {
    fn add_node(&mut self, node: &Waiting) {
        let (first_edge, first_prefix) = (self.index.edges.len(), self.index.prefixes.len());
        let prefixes = match node.parent {
            Some((key, parent_prefixes)) => self.add_prefixes(node, key, parent_prefixes),
            None => 1,
        };
        if node.parent.is_some() && node.ids.len() > MAX_SMALL_NODE {
            let (number, groups) = (self.index.nodes.len(), &self.groups);
            self.index.add_large_node(number, node.ids.clone(), |id| groups[id] as usize, prefixes);
        }
        let keys = self.add_edges(node, prefixes);
        let words =
            self.is_first_spelling[node.ids.clone()].iter().filter(|&&is_first| is_first).count();
        let weights = node.ids.clone().map(|id| self.index.words.weight(id));
        let (total, heaviest) = weights.fold((0, 0), |(sum, max), w| (sum + w, w.max(max)));
        let [keys, first_edge, first_prefix, words] =
            [keys, first_edge, first_prefix, words].map(|value| value as u128);
        self.index.nodes.push([keys, first_edge, first_prefix, words, total, heaviest]);
    }

    /// Stores the node's candidates and returns the number of distinct prefixes.
    fn add_prefixes(&mut self, node: &Waiting, key: Key, parent_prefixes: usize) -> usize {
        let words = &self.index.words;
        // A prefix is one of the parent's and a letter of the key, so a flat table finds it.
        let letters = self.layout.letter_range(key);
        let mut slots: Vec<Option<u32>> = vec![None; parent_prefixes * letters.len()];
        for id in node.ids.clone() {
            let letter = usize::from(words.word(id).letters()[node.depth - 1]) - letters.start;
            let slot = self.groups[id] as usize * letters.len() + letter;
            self.groups[id] = slot as u32;
            slots[slot] = Some(0);
        }
        let mut count = 0;
        for group in slots.iter_mut().flatten() {
            *group = count as u32;
            count += 1;
        }

        let mut parts = Vec::new();
        let mut part_of_longer: Vec<Option<usize>> = vec![None; count];
        for id in node.ids.clone() {
            self.groups[id] = slots[self.groups[id] as usize].unwrap_or_default();
            let (group, word, weight) =
                (self.groups[id] as usize, words.word(id), words.weight(id));
            let is_whole = word.letters().len() == node.depth;
            let part = if is_whole {
                parts.len()
            } else {
                *part_of_longer[group].get_or_insert(parts.len())
            };
            if part == parts.len() {
                let prefix = Prefix { word: id, is_whole, weight: 0 };
                parts.push(Part { prefix, group, is_blocked: is_whole && word.is_blocked() });
            }
            parts[part].prefix.weight += weight;
        }
        parts.sort_unstable_by_key(|part| (part.group, part.prefix.word));
        rank(&parts, |prefix| self.index.prefixes.push([prefix.word as u128, prefix.weight]));
        count
    }

    /// Stores the node's edges and returns their keys as bits.
    fn add_edges(&mut self, node: &Waiting, prefixes: usize) -> usize {
        let mut keys = 0;
        for (slot, key) in Key::LETTERS.into_iter().enumerate() {
            let ids = self.index.words.narrow(node.ids.clone(), node.depth, Some(key), self.layout);
            if ids.is_empty() {
                continue;
            }
            keys |= 1 << slot;
            let has_node = ids.len() > self.max_without_node;
            self.last_node += usize::from(has_node);
            let child = if has_node { self.last_node } else { 0 };
            self.index.edges.push([ids.start as u128, child as u128]);
            if has_node {
                let parent = Some((key, prefixes));
                self.waiting.push_back(Waiting { ids, depth: node.depth + 1, parent });
            }
        }
        keys
    }
}

/// Adds an item to a sorted list that holds the [`KEPT`] least so far.
#[inline]
pub(crate) fn keep_least<T: Ord>(least: &mut Vec<T>, item: T) {
    if least.get(KEPT - 1).is_none_or(|last| item < *last) {
        least.truncate(KEPT - 1);
        least.insert(least.partition_point(|kept| *kept < item), item);
    }
}
