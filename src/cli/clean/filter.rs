//! Which rows `--only` and `--unique` keep.

use std::hash::{DefaultHasher, Hash, Hasher};

use rustc_hash::FxHashSet;

use super::args::Args;
use super::cell::Found;
use crate::contacts::{Row, names_fax};
use crate::numbers::NumberType;

/// More digits beside a number are a date or an id.
const MAX_EXTENSION_DIGITS: usize = 4;

/// Whether the row stays. `seen` has the numbers of the earlier rows, under `--unique`.
pub(super) fn keeps(
    args: &Args,
    seen: &mut FxHashSet<(u64, u64)>,
    extension_columns: &[usize],
    row: &Row,
    found: &[Found],
) -> bool {
    let (mut has_old, mut has_new, takes_any) = (false, false, args.only.is_empty());
    for (at, one) in found.iter().enumerate() {
        let Some(number) = one.number() else {
            // It cannot be compared, so it may be new.
            has_new |= takes_any && one.input(row).contains(char::is_numeric);
            continue;
        };
        let fits = |&wanted: &NumberType| {
            // In America the digits do not tell a fax from a mobile.
            number.kind().is_some_and(|kind| wanted.includes(kind))
                && !(wanted == NumberType::Mobile && is_fax(row, found, at))
        };
        if takes_any || args.only.iter().any(fits) {
            let (digits, extension) = number.identity();
            let texts = extension_columns.iter().map(|&at| row.text(at)).chain(remark(row, one));
            let is_new = !args.unique || seen.insert((digits, extension ^ hash_figures(texts)));
            *(if is_new { &mut has_new } else { &mut has_old }) = true;
        }
    }
    has_new || !has_old && takes_any
}

/// What follows a number, if it may be an extension whose word is not known, as in `r. 12`.
fn remark<'r>(row: &'r Row, found: &Found) -> Option<&'r str> {
    let text = row.text(row.phones[found.phone].cell);
    let after = text.get(found.piece.range.end..found.piece.input.end)?;
    (after.matches(char::is_numeric).count() <= MAX_EXTENSION_DIGITS).then_some(after)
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

/// Differs for texts whose digits differ, and is 0 if they have none.
fn hash_figures<'t>(texts: impl Iterator<Item = &'t str>) -> u64 {
    let mut hasher = None;
    for digit in texts.flat_map(str::chars).filter(|c| c.is_numeric()) {
        digit.hash(hasher.get_or_insert_with(DefaultHasher::new));
    }
    hasher.map_or(0, |hasher| hasher.finish())
}
