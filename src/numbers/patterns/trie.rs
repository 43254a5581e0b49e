//! Walking the index. A step costs the same however many patterns there are.

use std::num::NonZeroU32;

use super::pattern::{CAPACITY, Pattern, Shape};
use super::tables::{BUILTIN_SOURCE, LENGTHS_SHIFT, LONE, Tables, unpack_entry};
use crate::numbers::digits::DigitString;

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
    /// Where its country starts and ends in the names, where its operator ends, and its source.
    fn owner(&self) -> [usize; 4] {
        row(&self.tables.owners, self.owner).map(|value| value as usize)
    }

    pub fn country(&self) -> &'a str {
        let [start, end, ..] = self.owner();
        &self.tables.names[start..end]
    }

    pub fn operator(&self) -> &'a str {
        let [_, space, end, _] = self.owner();
        &self.tables.names[space + 1..end]
    }

    /// The country and the operator, with a space between them.
    pub fn names(&self) -> &'a str {
        let [start, _, end, _] = self.owner();
        &self.tables.names[start..end]
    }

    /// Whether it is from a user's file.
    pub fn is_own(&self) -> bool {
        self.owner()[3] != BUILTIN_SOURCE as usize
    }

    /// The file and the line that it was read from.
    pub fn origin(&self) -> (&'a str, u32) {
        let file = self.owner()[3].checked_sub(1).map(|place| &*self.tables.files[place]);
        let [line] = row(&self.tables.lines, self.row);
        (file.unwrap_or("built-in world.txt"), line)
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

#[inline]
fn rows<const N: usize>(table: &[u8]) -> &[[[u8; 4]; N]] {
    table.as_chunks().0.as_chunks().0
}

#[inline]
fn row<const N: usize>(table: &[u8], index: u32) -> [u32; N] {
    rows(table)[index as usize].map(u32::from_le_bytes)
}

/// The number of children whose bits are set in `bits`.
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
        let (rows, wanted) = (rows(&self.tables.rows), 1 << (LENGTHS_SHIFT as usize + length));
        let (mut mask, mut link, mut best) = (self.mask, self.link, None);
        // This is `path` written out, which halves the instructions of a step.
        for &digit in digits {
            let bit = 1 << (digit & 0xf);
            if mask & bit == 0 {
                break;
            }
            let index = link + child_count(mask & (bit - 1));
            [mask, link] = rows[index as usize].map(u32::from_le_bytes);
            best = if mask & wanted != 0 { NonZeroU32::new(index) } else { best };
        }
        Some(Self::at(self.tables, best?.get()).entry(length))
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
            let shorter = match self.lengths() & ((1 << length) - 1) {
                0 => 0,
                lengths => lengths.count_ones(),
            };
            Self::at(self.tables, self.link + child_count(self.mask) + shorter)
        };
        let (owner, shape) = unpack_entry(holder.link, length as u8);
        PatternEntry { tables: self.tables, row: holder.index, owner, shape }
    }

    /// The patterns whose fixed digits end here, shortest first.
    pub fn entries(self) -> impl Iterator<Item = PatternEntry<'a>> {
        let without_first = |&lengths: &u32| Some(lengths & lengths.wrapping_sub(1));
        let remaining = std::iter::successors(Some(self.lengths()), without_first);
        remaining
            .take_while(|&lengths| lengths != 0)
            .map(move |lengths| self.entry(lengths.trailing_zeros() as usize))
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
    #[cfg(feature = "cli")]
    pub fn for_each(self, digits: DigitString, visit: &mut impl FnMut(Pattern, PatternEntry<'a>)) {
        self.entries().for_each(|entry| visit(Pattern::new(&digits, entry.shape), entry));
        for (digit, child) in self.children() {
            child.for_each(DigitString::joined(&digits, &[digit]), visit);
        }
    }

    #[cfg(feature = "cli")]
    pub fn has_one_country(self) -> bool {
        self.mask & super::tables::MIXED_COUNTRIES == 0
    }

    #[cfg(feature = "cli")]
    pub fn has_one_owner(self) -> bool {
        self.mask & super::tables::MIXED_OWNERS == 0
    }
}
