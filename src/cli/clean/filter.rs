//! Which rows `--only` and `--unique` keep.

use std::hash::{DefaultHasher, Hash, Hasher};

use rustc_hash::FxHashSet;

use super::found::Found;
use crate::contacts::{ListReader, Row, names_fax};
use crate::numbers::NumberType;

pub(super) struct Filter<'a> {
    /// If there are none, any will do.
    types: &'a [NumberType],
    /// The numbers of the earlier rows, under `--unique`.
    seen: Option<FxHashSet<(u64, u64)>>,
}

impl<'a> Filter<'a> {
    pub fn new(types: &'a [NumberType], is_unique: bool) -> Self {
        Self { types, seen: is_unique.then(FxHashSet::default) }
    }

    pub fn keeps(&mut self, reader: &ListReader, row: &Row, found: &[Found]) -> bool {
        let (mut has_old, mut has_new) = (false, false);
        for (at, one) in found.iter().enumerate() {
            match one.number() {
                Some(_) if !self.is_wanted(row, found, at) => {}
                Some(number) => {
                    let (digits, extension) = number.identity();
                    let key = || (digits, extension ^ extension_columns(reader, row));
                    let is_new = self.seen.as_mut().is_none_or(|seen| seen.insert(key()));
                    *(if is_new { &mut has_new } else { &mut has_old }) = true;
                }
                // It cannot be compared, so it may be new.
                None if self.types.is_empty() => {
                    let text = row.text(row.phones[one.phone].cell);
                    has_new |= text[one.piece.input.clone()].contains(char::is_numeric);
                }
                None => {}
            }
        }
        has_new || !has_old && self.types.is_empty()
    }

    fn is_wanted(&self, row: &Row, found: &[Found], at: usize) -> bool {
        let kind = found[at].number().and_then(|number| number.kind());
        let fits = |&wanted: &NumberType| {
            // In America the digits do not tell a fax from a mobile.
            kind.is_some_and(|kind| wanted.includes(kind))
                && !(wanted == NumberType::Mobile && is_fax(row, found, at))
        };
        self.types.is_empty() || self.types.iter().any(fits)
    }
}

/// By its column, or by a label as in `Fax: …` and `… (fax)`.
fn is_fax(row: &Row, found: &[Found], at: usize) -> bool {
    let (phone, range) = (row.phones[found[at].phone], &found[at].piece.range);
    let neighbour = |other: usize| found.get(other).filter(|other| other.phone == found[at].phone);
    let text = row.text(phone.cell);
    let start = neighbour(at.wrapping_sub(1)).map_or(0, |before| before.piece.range.end);
    let before = text.get(start..range.start).unwrap_or_default();
    let before = before.rsplit([')', ',', ';', '\n']).next().unwrap_or_default();
    // Words between two numbers belong to the second, unless a mark closes them.
    let after = match neighbour(at + 1) {
        Some(next) => text.get(range.end..next.piece.range.start).unwrap_or_default(),
        None => &text[range.end..],
    };
    let closed = after.split_once([')', ',', ';', '\n']).map(|(words, _)| words);
    let after = closed.unwrap_or(if neighbour(at + 1).is_some() { "" } else { after });
    phone.is_fax || names_fax(before) || names_fax(after)
}

/// Differs for rows whose columns of extensions differ, and is 0 if those are empty.
fn extension_columns(reader: &ListReader, row: &Row) -> u64 {
    let mut hasher = None;
    for extension in reader.extensions(row) {
        extension.trim().hash(hasher.get_or_insert_with(DefaultHasher::new));
    }
    hasher.map_or(0, |hasher| hasher.finish())
}
