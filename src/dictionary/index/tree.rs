//! Grows the tree over sorted words, level by level, in time linear in their letters.

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::ops::Range;

use super::table::Table;
use super::words::{WordId, WordTable};

/// The rank of the word that added dictionaries and the user's own words are weighed against.
const EVERYDAY_RANK: usize = 1000;

/// The most spellings that go without a node. All of a pack's index soon counts as resident
/// memory, so there a little speed is traded for a smaller tree.
const MAX_WITHOUT_NODE: usize = 8;
const MAX_WITHOUT_NODE_IF_COMPACT: usize = 12;

/// A node with more spellings is large. Looking through this many takes some microseconds.
const MAX_SMALL_NODE: usize = 2048;
/// An explanation lists ten words. The spare ones stand in for any that the user has hidden.
pub(crate) const MAX_KEPT: usize = 12;

/// Weight that belongs to one prefix: a spelling that ends there, or longer words taken together.
#[derive(Clone, Copy)]
pub(crate) struct Prefix {
    /// A word that starts with the prefix; the spelling itself if `is_whole`.
    pub(crate) word: WordId,
    pub(crate) is_whole: bool,
    pub(crate) weight: u128,
}

/// A [`Prefix`] with what ranking needs to know about it.
pub(crate) struct Part {
    pub(crate) prefix: Prefix,
    /// Equal for equal prefixes, and growing with their alphabetical order.
    pub(crate) group: usize,
    pub(crate) is_blocked: bool,
}

/// T9's order: the heaviest prefix first, then whole words, then other prefixes, each by weight and
/// then alphabetically. A word's other spellings follow its first, which also carries the weight of
/// the longer words.
///
/// `parts` come by group, and within a group whole words first, heaviest first.
pub(crate) fn rank(parts: &[Part], emit: &mut dyn FnMut(Prefix)) {
    let total = |parts: &[Part]| parts.iter().map(|part| part.prefix.weight).sum::<u128>();
    let mut groups: Vec<_> =
        parts.chunk_by(|a, b| a.group == b.group).map(|group| (total(group), group)).collect();
    let leader = groups.iter().min_by_key(|(sum, group)| (Reverse(*sum), group[0].is_blocked));
    let leader = leader.map(|(_, group)| group[0].group);
    groups.sort_unstable_by_key(|&(weight, group)| {
        let Part { prefix, group, is_blocked } = group[0];
        (Some(group) != leader, is_blocked, !prefix.is_whole, Reverse(weight), group)
    });
    for (weight, group) in groups {
        let spellings = group.iter().take_while(|part| part.prefix.is_whole).count();
        let others = &group[1..spellings.max(1)];
        emit(Prefix { weight: weight - total(others), ..group[0].prefix });
        others.iter().for_each(|part| emit(part.prefix));
    }
}

/// A node that has its number but no row yet.
struct Waiting {
    ids: Range<WordId>,
    depth: usize,
    /// The key that leads here, and how many prefixes the parent has. The root has neither.
    parent: Option<(u8, usize)>,
}

struct Builder {
    words: WordTable,
    nodes: Table,
    edges: Table,
    prefixes: Table,
    large_nodes: Table,
    /// For each spelling, the alphabetical rank of its prefix in the last node that held it.
    groups: Vec<u32>,
    is_first_spelling: Vec<bool>,
    waiting: VecDeque<Waiting>,
    max_without_node: usize,
}

/// The tables of an `Index`, which names their columns. A compact one is smaller, and a little
/// slower.
pub(crate) fn build(words: WordTable, is_compact: bool) -> [Table; 8] {
    let (words, max_without_node) = match is_compact {
        true => (words.with_palette(), MAX_WITHOUT_NODE_IF_COMPACT),
        false => (words, MAX_WITHOUT_NODE),
    };
    let ids = 0..words.len();
    let mut weights: Vec<_> = ids.clone().map(|id| words.weight(id)).collect();
    let (total, heaviest) = (weights.iter().sum(), weights.iter().copied().max().unwrap_or(0));
    let everyday = match ids.len() {
        0 => 0,
        count => *weights.select_nth_unstable(count.saturating_sub(EVERYDAY_RANK)).1,
    };
    drop(weights);

    // No table has more rows than the words have letters.
    let (count, rows) = (ids.len() as u128, words.records.len() as u128);
    let mut builder = Builder {
        nodes: Table::new(&[u8::MAX.into(), rows, rows, count, total, heaviest]),
        edges: Table::new(&[count, rows]),
        prefixes: Table::new(&[count, total]),
        large_nodes: Table::new(&[rows, count, count]),
        groups: vec![0; ids.len()],
        is_first_spelling: ids.clone().map(|id| words.is_first_spelling(id)).collect(),
        waiting: VecDeque::from([Waiting { ids, depth: 0, parent: None }]),
        max_without_node,
        words,
    };
    while let Some(node) = builder.waiting.pop_front() {
        builder.add_node(&node);
    }
    let Builder { words, mut nodes, edges, prefixes, large_nodes, .. } = builder;
    nodes.push(&[0, edges.len as u128, prefixes.len as u128, 0, 0, everyday]);
    let [records, keys] = [words.records, words.keys].map(Table::of_bytes);
    [records, keys, words.rows, words.palette, nodes, edges, prefixes, large_nodes]
}

impl Builder {
    fn add_node(&mut self, node: &Waiting) {
        let (first_edge, first_prefix) = (self.edges.len as u128, self.prefixes.len as u128);
        let prefixes = node.parent.map_or(1, |(key, count)| self.add_prefixes(node, key, count));
        if node.parent.is_some() && node.ids.len() > MAX_SMALL_NODE {
            self.add_large_node(node, prefixes);
        }
        let keys = self.add_edges(node, prefixes);
        let (mut words, mut total, mut heaviest) = (0, 0, 0);
        for id in node.ids.clone() {
            let weight = self.words.weight(id);
            words += u128::from(self.is_first_spelling[id]);
            (total, heaviest) = (total + weight, weight.max(heaviest));
        }
        self.nodes.push(&[keys, first_edge, first_prefix, words, total, heaviest]);
    }

    /// Stores the node's candidates and returns the number of distinct prefixes.
    fn add_prefixes(&mut self, node: &Waiting, key: u8, parent_prefixes: usize) -> usize {
        let Builder { words, groups, prefixes, .. } = self;
        // A prefix is one of the parent's and a letter of the key, so a flat table finds it.
        let first_letter = words.keys.iter().take_while(|&&other| other != key).count();
        let letters = words.keys[first_letter..].iter().take_while(|&&same| same == key).count();
        let mut slots: Vec<Option<u32>> = vec![None; parent_prefixes * letters];
        for id in node.ids.clone() {
            let letter = usize::from(words.word(id).letters()[node.depth - 1]) - first_letter;
            groups[id] = (groups[id] as usize * letters + letter) as u32;
            slots[groups[id] as usize] = Some(0);
        }
        let count = slots.iter_mut().flatten().zip(0..).map(|(slot, group)| *slot = group).count();

        let mut parts = Vec::new();
        let mut part_of_longer: Vec<Option<usize>> = vec![None; count];
        for id in node.ids.clone() {
            groups[id] = slots[groups[id] as usize].unwrap_or_default();
            let (group, word) = (groups[id] as usize, words.word(id));
            let is_whole = word.letters().len() == node.depth;
            let next = parts.len();
            let part = if is_whole { next } else { *part_of_longer[group].get_or_insert(next) };
            if part == next {
                let prefix = Prefix { word: id, is_whole, weight: 0 };
                parts.push(Part { prefix, group, is_blocked: is_whole && word.is_blocked() });
            }
            parts[part].prefix.weight += words.weight(id);
        }
        parts.sort_unstable_by_key(|part| (part.group, part.prefix.word));
        rank(&parts, &mut |prefix| prefixes.push(&[prefix.word as u128, prefix.weight]));
        count
    }

    /// Stores what an explanation needs of a node that is too large to look through.
    fn add_large_node(&mut self, node: &Waiting, prefixes: usize) {
        let (mut first, mut sums) = (Vec::new(), vec![(0, Vec::new()); prefixes]);
        for id in node.ids.clone() {
            let group = self.groups[id];
            let (count, heaviest) = &mut sums[group as usize];
            *count += 1;
            keep_least(heaviest, (Reverse(self.words.weight(id)), id), MAX_KEPT);
            // Comparing the groups first spares most words a look at their letters.
            let may_be_first = first.get(MAX_KEPT - 1).is_none_or(|&(last, _, _)| group <= last);
            if may_be_first && self.is_first_spelling[id] && !self.words.word(id).is_blocked() {
                keep_least(&mut first, (group, self.words.word(id).letters(), id), MAX_KEPT);
            }
        }
        let number = self.nodes.len as u128;
        first.iter().for_each(|&(_, _, id)| self.large_nodes.push(&[number, id as u128, 0]));
        for (count, heaviest) in sums {
            heaviest
                .iter()
                .for_each(|&(_, id)| self.large_nodes.push(&[number, id as u128, count]));
        }
    }

    /// Stores the node's edges and returns their keys as bits.
    fn add_edges(&mut self, node: &Waiting, prefixes: usize) -> u128 {
        let mut keys = 0;
        for key in 2..=9 {
            let ids = self.words.narrow(node.ids.clone(), node.depth, key);
            if ids.is_empty() {
                continue;
            }
            keys |= 1 << (key - 2);
            let (start, mut child) = (ids.start, 0);
            if ids.len() > self.max_without_node {
                let parent = Some((key, prefixes));
                self.waiting.push_back(Waiting { ids, depth: node.depth + 1, parent });
                child = self.nodes.len + self.waiting.len();
            }
            self.edges.push(&[start as u128, child as u128]);
        }
        keys
    }
}

/// Adds an item to a sorted list that holds the `count` least so far, each once.
#[inline]
pub(crate) fn keep_least<T: Ord>(least: &mut Vec<T>, item: T, count: usize) {
    if (least.len() < count || least.last().is_some_and(|last| item < *last))
        && let Err(position) = least.binary_search(&item)
    {
        least.insert(position, item);
        least.truncate(count);
    }
}
