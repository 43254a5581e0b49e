//! Walking the index. A step costs the same however many patterns there are.

use super::pattern::{CAPACITY, Pattern, Shape};
use super::tables::{
    BUILTIN_SOURCE, LENGTHS_SHIFT, LONE, MIXED_COUNTRIES, MIXED_OWNERS, Tables, unpack_entry,
};
use crate::numbers::digits::DigitString;

/// A pattern's shape and owner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PatternEntry<'a> {
    pub shape: Shape,
    pub country: &'a str,
    pub operator: &'a str,
    /// Its row in the index, by which its line is found.
    pub(super) row: u32,
    pub(super) source: u32,
}

impl PatternEntry<'_> {
    /// Whether it is from a user's file.
    pub fn is_own(&self) -> bool {
        self.source != BUILTIN_SOURCE
    }
}

/// The patterns whose fixed digits begin with some digits.
#[derive(Clone, Copy)]
pub(crate) struct Node<'a> {
    tables: &'a Tables,
    index: u32,
    mask: u32,
    link: u32,
}

pub(super) fn row<const N: usize>(table: &[u8], index: u32) -> [u32; N] {
    let rows: &[[[u8; 4]; N]] = table.as_chunks().0.as_chunks().0;
    rows[index as usize].map(u32::from_le_bytes)
}

/// The number of children whose bits are set in `bits`.
fn child_count(bits: u32) -> u32 {
    (bits & ((1 << LENGTHS_SHIFT) - 1)).count_ones()
}

impl<'a> Node<'a> {
    pub(super) fn at(tables: &'a Tables, index: u32) -> Self {
        let [mask, link] = row(&tables.rows, index);
        Self { tables, index, mask, link }
    }

    #[inline]
    pub fn child(self, digit: u8) -> Option<Self> {
        let bit = 1 << (digit - b'0');
        let index = || self.link + child_count(self.mask & (bit - 1));
        (self.mask & bit != 0).then(|| Self::at(self.tables, index()))
    }

    /// Of the patterns with the length and the fixed digits of `digits`, the one with most.
    #[inline]
    pub fn best(self, digits: &[u8]) -> Option<PatternEntry<'a>> {
        let length = Some(digits.len()).filter(|&length| length <= CAPACITY)?;
        let deeper = |best: Self, node: Self| if node.has_length(length) { node } else { best };
        let best = self.path(digits).fold(self, deeper);
        best.has_length(length).then(|| best.entry(length))
    }

    /// Like [`Node::best`], among the patterns that are not built in.
    pub fn best_own(self, digits: &[u8]) -> Option<PatternEntry<'a>> {
        let length = Some(digits.len()).filter(|&length| length <= CAPACITY)?;
        let fitting = self.path(digits).filter(|node| node.has_length(length));
        fitting.map(|node| node.entry(length)).filter(PatternEntry::is_own).last()
    }

    /// The nodes after each of `digits`, for as long as there are any.
    pub fn path(self, digits: &[u8]) -> impl Iterator<Item = Self> {
        digits.iter().scan(self, |node, &digit| {
            *node = node.child(digit)?;
            Some(*node)
        })
    }

    fn children(self) -> impl Iterator<Item = (u8, Self)> {
        (b'0'..=b'9').filter_map(move |digit| Some((digit, self.child(digit)?)))
    }

    /// A bit for each length of the patterns whose fixed digits end here.
    fn lengths(self) -> u32 {
        self.mask >> LENGTHS_SHIFT & ((2 << CAPACITY) - 1)
    }

    fn has_length(self, length: usize) -> bool {
        self.lengths() >> length & 1 != 0
    }

    /// The pattern of that length, which the node must have.
    #[inline]
    fn entry(self, length: usize) -> PatternEntry<'a> {
        let holder = if self.mask & LONE != 0 {
            self
        } else {
            let shorter = (self.lengths() & ((1 << length) - 1)).count_ones();
            Self::at(self.tables, self.link + child_count(self.mask) + shorter)
        };
        let (owner, shape) = unpack_entry(holder.link, length as u8);
        let [start, middle, end, source] = row(&self.tables.owners, owner);
        let [start, middle, end] = [start, middle, end].map(|at| at as usize);
        let names = &self.tables.names;
        PatternEntry {
            shape,
            country: &names[start..middle],
            operator: &names[middle + 1..end],
            row: holder.index,
            source,
        }
    }

    /// The patterns whose fixed digits end here, shortest first.
    pub fn entries(self) -> impl Iterator<Item = PatternEntry<'a>> {
        (1..=CAPACITY).filter(move |&n| self.has_length(n)).map(move |n| self.entry(n))
    }

    /// The first pattern here or below. `digits` lead to this node.
    pub fn first(self, mut digits: DigitString) -> Option<(Pattern, PatternEntry<'a>)> {
        if let Some(entry) = self.entries().next() {
            return Some((Pattern::new(&digits, entry.shape), entry));
        }
        let (digit, child) = self.children().next()?;
        digits.push(digit);
        child.first(digits)
    }

    /// Of the patterns here and below, the first that differs from `digits` in the fewest places.
    /// The first `agreed` of them lead to this node.
    pub fn closest(self, digits: &[u8], agreed: usize) -> Option<(Pattern, PatternEntry<'a>)> {
        let differences = |(pattern, _): &(Pattern, PatternEntry<'a>)| {
            let differs =
                |place: &usize| pattern.digit(*place).is_some_and(|d| d != digits[*place] - b'0');
            (0..digits.len()).filter(differs).count()
                + digits.len().abs_diff(pattern.shape.length.into())
        };
        // Each branch is followed along `digits`, so the cost does not grow with the patterns.
        let branches = self.children().filter_map(|(digit, child)| {
            let rest = digits.get(agreed + 1..).unwrap_or_default();
            let (depth, node) = (1..).zip(child.path(rest)).last().unwrap_or((0, child));
            let mut fixed = DigitString::joined(&digits[..agreed], &[digit]);
            fixed.push_run(&rest[..depth]);
            node.first(fixed)
        });
        branches.min_by_key(differences)
    }

    /// Visits every pattern here and below. `digits` lead to this node.
    pub fn for_each(self, digits: DigitString, visit: &mut impl FnMut(Pattern, PatternEntry<'a>)) {
        self.entries().for_each(|entry| visit(Pattern::new(&digits, entry.shape), entry));
        for (digit, child) in self.children() {
            child.for_each(DigitString::joined(&digits, &[digit]), visit);
        }
    }

    pub fn has_one_country(self) -> bool {
        self.mask & MIXED_COUNTRIES == 0
    }

    pub fn has_one_owner(self) -> bool {
        self.mask & MIXED_OWNERS == 0
    }
}
