//! Walking the index. A step costs the same however many patterns there are.

use std::iter::successors;
use std::num::NonZeroU32;

use super::pattern::{CAPACITY, Pattern, Shape};
use super::tables::{LENGTHS_SHIFT, LONE, Tables};

/// A pattern's shape and owner. Its names are looked up only when they are wanted.
#[derive(Clone, Copy)]
pub(crate) struct PatternEntry<'a> {
    tables: &'a Tables,
    /// Its row in the index, by which its line is found.
    pub row: u32,
    owner: u32,
    pub shape: Shape,
}

impl<'a> PatternEntry<'a> {
    /// The text between two places of its row in [`Tables::owners`].
    #[inline]
    fn name(&self, from: u32, to: u32) -> &'a str {
        let place = |field| word(&self.tables.owners, 5 * self.owner + field) as usize;
        &self.tables.names[place(from)..place(to)]
    }

    pub fn country(&self) -> &'a str {
        self.name(0, 1)
    }

    pub fn operator(&self) -> &'a str {
        &self.name(1, 2)[1..]
    }

    /// The country and the operator, with a space between them.
    #[inline]
    pub fn names(&self) -> &'a str {
        self.name(0, 2)
    }

    /// Whether it is from a user's file.
    pub fn is_own(&self) -> bool {
        !self.name(3, 4).is_empty()
    }

    /// The file and the line that it was read from.
    pub fn origin(&self) -> (&'a str, u32) {
        let file = if self.is_own() { self.name(3, 4) } else { "built-in world.txt" };
        (file, word(&self.tables.lines, self.row))
    }
}

/// The patterns whose fixed digits begin with some digits.
#[derive(Clone, Copy)]
pub(crate) struct Node<'a> {
    tables: &'a Tables,
    index: u32,
    mask: u32,
    link: u32,
    /// Those digits as a [`Pattern::key`], and how many they are.
    key: u64,
    pub depth: usize,
}

/// A pattern of the index.
pub(crate) type Listed<'a> = (Pattern, PatternEntry<'a>);

/// The `u32` at a place of a table.
#[inline]
fn word(table: &[u8], place: u32) -> u32 {
    u32::from_le_bytes(table.as_chunks().0[place as usize])
}

/// The number of children whose bits are set in `bits`.
#[inline]
fn child_count(bits: u32) -> u32 {
    // Unless it is built for one processor, `count_ones` takes a dozen instructions.
    static COUNTS: [u8; 1 << LENGTHS_SHIFT] = {
        let (mut counts, mut bits) = ([0; 1 << LENGTHS_SHIFT], 0);
        while bits < counts.len() {
            counts[bits] = bits.count_ones() as u8;
            bits += 1;
        }
        counts
    };
    COUNTS[bits as usize % COUNTS.len()].into()
}

impl<'a> Node<'a> {
    #[inline]
    pub(super) fn root(tables: &'a Tables) -> Self {
        Self { tables, index: 0, mask: 0, link: 0, key: 0, depth: 0 }.at(0)
    }

    #[inline]
    fn at(self, index: u32) -> Self {
        let row = u64::from_le_bytes(self.tables.rows.as_chunks().0[index as usize]);
        Self { index, mask: row as u32, link: (row >> 32) as u32, ..self }
    }

    #[inline]
    fn child(self, digit: u8) -> Option<Self> {
        let bit = Some(1 << (digit - b'0')).filter(|bit| self.mask & bit != 0)?;
        let key = self.key | u64::from(digit - b'0' + 1) << (4 * (CAPACITY - 1 - self.depth));
        let child = self.at(self.link + child_count(self.mask & (bit - 1)));
        Some(Self { key, depth: self.depth + 1, ..child })
    }

    /// Of the patterns with the length and the fixed digits of `digits`, the one with most.
    /// Each digit is also given to another walk, so that the processor waits for both at once.
    #[inline(always)]
    pub fn best(self, digits: &[u8], mut other_walk: impl FnMut(u8)) -> Option<PatternEntry<'a>> {
        let wanted = u32::from(digits.len() <= CAPACITY) << LENGTHS_SHIFT << digits.len();
        let (mut node, mut best, mut rest) = (self, None, digits.iter());
        // This is `child` without its keys, which halves the instructions of a step.
        for &digit in &mut rest {
            other_walk(digit);
            let bit = 1 << (digit & 0xf);
            if node.mask & bit == 0 {
                break;
            }
            node = node.at(node.link + child_count(node.mask & (bit - 1)));
            best = if node.mask & wanted != 0 { NonZeroU32::new(node.index) } else { best };
        }
        rest.copied().for_each(other_walk);
        Some(self.at(best?.get()).entry(digits.len()))
    }

    /// Like [`Node::best`], among the patterns that are not built in.
    pub fn best_own(self, digits: &[u8]) -> Option<PatternEntry<'a>> {
        let mut fitting = self.fitting(digits).into_iter().map(|(_, entry)| entry);
        fitting.rfind(|e| usize::from(e.shape.length) == digits.len() && e.is_own())
    }

    /// The child for the next of `digits`, which lead to this node.
    #[inline]
    fn next(self, digits: &[u8]) -> Option<Self> {
        self.child(*digits.get(self.depth)?)
    }

    /// The node for as many of `digits` as any pattern has.
    pub fn deepest(self, digits: &[u8]) -> Self {
        self.next(digits).map_or(self, |child| child.deepest(digits))
    }

    /// The patterns whose fixed digits begin `digits`, whatever their lengths, the widest first.
    pub fn fitting(mut self, digits: &[u8]) -> Vec<Listed<'a>> {
        let mut fitting = Vec::new();
        while let Some(child) = self.next(digits) {
            child.patterns().for_each(|listed| fitting.push(listed));
            self = child;
        }
        fitting
    }

    fn children(self) -> impl Iterator<Item = Self> {
        (b'0'..=b'9').filter_map(move |digit| self.child(digit))
    }

    /// A bit for each length of the patterns whose fixed digits end here.
    #[inline]
    fn lengths(self) -> u32 {
        self.mask >> LENGTHS_SHIFT & ((2 << CAPACITY) - 1)
    }

    /// The pattern of that length, which the node must have.
    #[inline]
    fn entry(self, length: usize) -> PatternEntry<'a> {
        let Self { index: row, link: entry, .. } = if self.mask & LONE != 0 {
            self
        } else {
            let shorter = (self.lengths() & ((1 << length) - 1)).count_ones();
            self.at(self.link + child_count(self.mask) + shorter)
        };
        let (code_length, operator_length) = ((entry >> 4 & 3) as u8, (entry & 15) as u8);
        let shape = Shape { length: length as u8, code_length, operator_length };
        PatternEntry { tables: self.tables, row, owner: entry >> 6, shape }
    }

    /// The patterns whose fixed digits end here, shortest first.
    #[inline]
    fn patterns(self) -> impl Iterator<Item = Listed<'a>> {
        let without_first = |&lengths: &u32| Some(lengths & lengths.wrapping_sub(1));
        let remaining = successors(Some(self.lengths()), without_first).take_while(|&l| l != 0);
        let entries = remaining.map(move |lengths| self.entry(lengths.trailing_zeros() as usize));
        entries.map(move |entry| (Pattern { key: self.key, shape: entry.shape }, entry))
    }

    /// The first pattern here or below.
    pub fn first(self) -> Option<Listed<'a>> {
        self.patterns().next().or_else(|| self.children().next()?.first())
    }

    /// Of the patterns below, the first that differs from `digits` in the fewest places.
    pub fn closest(self, digits: &[u8]) -> Option<Listed<'a>> {
        // Each branch is followed along `digits`, so the cost does not grow with the patterns.
        let branches = self.children().filter_map(|child| child.deepest(digits).first());
        branches.min_by_key(|(pattern, _)| {
            let differs = |&at: &usize| pattern.digit(at).is_some_and(|d| d != digits[at] - b'0');
            (0..digits.len()).filter(differs).count()
                + digits.len().abs_diff(pattern.shape.length.into())
        })
    }
}

#[cfg(feature = "cli")]
impl<'a> Node<'a> {
    /// Visits every pattern here and below.
    pub fn for_each(self, visit: &mut dyn FnMut(Listed<'a>)) {
        self.patterns().for_each(&mut *visit);
        self.children().for_each(|child| child.for_each(visit));
    }

    pub fn has_one_country(self) -> bool {
        self.mask & super::tables::MIXED_COUNTRIES == 0
    }

    pub fn has_one_owner(self) -> bool {
        self.mask & super::tables::MIXED_OWNERS == 0
    }
}
