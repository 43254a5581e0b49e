//! The index as flat tables, and how they are built. The build script uses this file too.
//!
//! The index is a trie over the patterns' fixed digits. A node's children lie side by side, and
//! after them its entries, one for each length of pattern that ends there. An entry is an owner, 2
//! bits of code length and 4 of operator length. Numbers are little-endian.

use std::borrow::Cow;
use std::collections::HashMap;

use super::pattern::Pattern;

/// Bit d of a node's mask is set if it has a child for digit d, and bit `LENGTHS_SHIFT + n` if a
/// pattern of n digits ends there.
pub const LENGTHS_SHIFT: u32 = 10;
/// The node has one entry and no children, as most do. Its link is that entry, which saves a
/// cache miss.
pub const LONE: u32 = 1 << 29;
/// The patterns at and below the node name several countries.
pub const MIXED_COUNTRIES: u32 = 1 << 30;
/// They name several owners.
pub const MIXED_OWNERS: u32 = 1 << 31;

#[derive(Default)]
pub struct Tables {
    pub count: usize,
    /// Two `u32`s a row: a node's mask and its link to its first row, or nothing and an entry.
    /// The root comes first.
    pub rows: Cow<'static, [u8]>,
    /// A `u32` a row: the line that the row's entry was read from.
    pub lines: Cow<'static, [u8]>,
    /// Five `u32`s an owner: where in `names` its country starts and ends, where its operator
    /// ends, and where the name of its file starts and ends. Built-in patterns have none.
    pub owners: Cow<'static, [u8]>,
    /// `Country Operator` for each owner, and the names of the files.
    pub names: Cow<'static, str>,
}

/// A pattern on its way into the index.
#[derive(Clone, Copy)]
pub struct Range {
    pub pattern: Pattern,
    pub owner: u32,
    pub line: u32,
}

impl Range {
    /// Equal for patterns that match the same numbers.
    #[inline]
    pub fn order(&self) -> (u64, u8) {
        (self.pattern.key, self.pattern.shape.length)
    }

    /// Its row: an empty mask, its entry and its line.
    fn row(&self) -> [u32; 3] {
        let shape = self.pattern.shape;
        [0, self.owner << 6 | u32::from(shape.code_length << 4 | shape.operator_length), self.line]
    }
}

#[derive(Default)]
pub struct Builder {
    pub ranges: Vec<Range>,
    /// Where in `names` the file is that the patterns are now coming from.
    file: [usize; 2],
    owners: Vec<[u32; 5]>,
    names: String,
    /// The present file's owners, by country, a line break and operator.
    known: HashMap<Box<str>, u32>,
    key: String,
}

impl Builder {
    /// The patterns that follow are that file's, or built in if its name is empty.
    pub fn begin(&mut self, file: &str) {
        self.file = [self.names.len(), self.names.len() + file.len()];
        self.names.push_str(file);
        self.known.clear();
    }

    pub fn add(&mut self, pattern: Pattern, country: &str, operator: &str, line: u32) {
        self.key.clear();
        self.key.extend([country, "\n", operator]);
        let owner = self.known.get(self.key.as_str()).copied().unwrap_or_else(|| {
            let (owner, start) = (self.owners.len() as u32, self.names.len());
            self.names.extend([country, " ", operator]);
            let (middle, end) = (start + country.len(), self.names.len());
            self.owners.push([start, middle, end, self.file[0], self.file[1]].map(|at| at as u32));
            self.known.insert(self.key.as_str().into(), owner);
            owner
        });
        self.ranges.push(Range { pattern, owner, line });
    }

    /// `Country Operator`.
    pub fn name(&self, owner: u32) -> &str {
        let [start, _, end, ..] = self.owners[owner as usize];
        &self.names[start as usize..end as usize]
    }

    fn country(&self, owner: u32) -> &str {
        let [start, end, ..] = self.owners[owner as usize];
        &self.names[start as usize..end as usize]
    }

    /// Of equal patterns, the one added last is kept.
    pub fn finish(mut self) -> Tables {
        self.known = HashMap::new();
        self.ranges.sort_by_key(Range::order);
        self.ranges.dedup_by(|later, kept| {
            let same = later.order() == kept.order();
            if same {
                *kept = *later;
            }
            same
        });
        let mut rows = vec![[0; 3]];
        self.fill(0, &self.ranges, 0, &mut rows);
        let mut tables = Tables { count: self.ranges.len(), ..Tables::default() };
        for [mask, link, line] in rows {
            tables.rows.to_mut().extend([mask, link].map(u32::to_le_bytes).as_flattened());
            tables.lines.to_mut().extend(line.to_le_bytes());
        }
        let owners = self.owners.iter().flatten().flat_map(|at| at.to_le_bytes()).collect();
        Tables { owners, names: self.names.into(), ..tables }
    }

    /// Makes the node for `ranges`, which share `depth` digits. Returns its two mixed flags.
    fn fill(&self, node: usize, ranges: &[Range], depth: usize, rows: &mut Vec<[u32; 3]>) -> u32 {
        let differs = |other: &Range| match (ranges[0].owner, other.owner) {
            (first, other) if first == other || self.name(first) == self.name(other) => 0,
            (first, other) if self.country(first) == self.country(other) => MIXED_OWNERS,
            _ => MIXED_OWNERS | MIXED_COUNTRIES,
        };
        let digit = |range: &Range| range.pattern.digit(depth);
        let (own, below) = ranges.split_at(ranges.partition_point(|range| digit(range).is_none()));
        let children = || below.chunk_by(|a, b| digit(a) == digit(b));
        let first_row = rows.len();
        let [mut mask, link, line] = match (own, below) {
            ([only], []) => [LONE, only.row()[1], only.line],
            _ => {
                rows.resize(first_row + children().count(), [0; 3]);
                rows.extend(own.iter().map(Range::row));
                [0, first_row as u32, 0]
            }
        };
        for range in own {
            mask |= 1 << (LENGTHS_SHIFT + u32::from(range.pattern.shape.length)) | differs(range);
        }
        for (child, ranges) in (first_row..).zip(children()) {
            mask |= 1 << digit(&ranges[0]).unwrap_or(0) | differs(&ranges[0]);
            mask |= self.fill(child, ranges, depth + 1, rows);
        }
        rows[node] = [mask, link, line];
        mask & (MIXED_COUNTRIES | MIXED_OWNERS)
    }
}
