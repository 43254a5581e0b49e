//! Measures text, and breaks it into rows and cells.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

const TAB_STOP: u16 = 4;

/// Whether `c` takes one cell in any terminal and joins no other such character. Text of these
/// needs none of the Unicode tables, which would take a tenth of a frame's time.
#[inline]
pub fn is_plain(c: char) -> bool {
    matches!(c,
        ' '..='~' | '\u{c0}'..='\u{24f}' | '\u{370}'..='\u{482}' // Latin, Greek and Cyrillic
        | '\u{2500}'..='\u{25fc}' // Lines, blocks and shapes
        | '…' | '‹' | '›' | '↑' | '↓' | '✓' | '✗' | '“' | '”')
}

pub fn width_of(text: &str) -> u16 {
    let plain = text.chars().try_fold(0, |width, c| is_plain(c).then_some(width + 1));
    plain.unwrap_or_else(|| text.width()).try_into().unwrap_or(u16::MAX)
}

fn first_overflow(chars: impl Iterator<Item = (usize, char)>, width: u16) -> Option<(usize, char)> {
    let mut used = 0;
    chars.into_iter().find(|(_, c)| {
        used += c.width().unwrap_or(0);
        used > width.into()
    })
}

pub fn start_that_fits(text: &str, width: u16) -> &str {
    first_overflow(text.char_indices(), width).map_or(text, |(at, _)| &text[..at])
}

pub fn end_that_fits(text: &str, width: u16) -> &str {
    let overflow = first_overflow(text.char_indices().rev(), width);
    overflow.map_or(text, |(at, c)| &text[at + c.len_utf8()..])
}

/// The rows of `text`, broken at spaces where it has them.
pub fn wrapped(text: &str, width: u16) -> impl Iterator<Item = &str> {
    row_ranges(text, width).map(|row| &text[row])
}

/// The same as ranges, each with the line break or space that ends it. The last may be empty.
pub fn row_ranges(text: &str, width: u16) -> impl Iterator<Item = Range<usize>> {
    let mut next = Some(0);
    std::iter::from_fn(move || {
        let start = next?;
        next = first_row(&text[start..], width).map(|length| start + length);
        Some(start..next.unwrap_or(text.len()))
    })
}

/// The length of the first row, or `None` if all of the text fits in it. A row in which each byte
/// is one cell needs no walk through its cells, which is many times slower.
fn first_row(text: &str, width: u16) -> Option<usize> {
    let (bytes, room) = (text.as_bytes(), usize::from(width));
    // The cell that overflows counts too, and so does the next, which could be its accent.
    let plain = bytes.iter().take(room + 2).take_while(|byte| matches!(byte, b' '..=b'~')).count();
    match bytes.get(plain) {
        _ if plain == room + 2 => {
            Some(memchr::memrchr(b' ', &bytes[..=room]).map_or(room.max(1), |space| space + 1))
        }
        Some(b'\n') if plain <= room => Some(plain + 1),
        None if plain <= room => None,
        _ => first_row_by_cells(text, width),
    }
}

fn first_row_by_cells(text: &str, width: u16) -> Option<usize> {
    let mut after_space = None;
    for cell in cells(text) {
        let (end, is_space) = (cell.at + cell.text.len(), matches!(cell.text, " " | "\t"));
        if cell.text.ends_with('\n') {
            return Some(end);
        }
        if cell.column.saturating_add(cell.width) > width {
            let is_kept = is_space || cell.at == 0;
            return Some(if is_kept { end } else { after_space.unwrap_or(cell.at) });
        }
        after_space = if is_space { Some(end) } else { after_space };
    }
    None
}

/// One character as a reader sees it, and its place in a row.
pub struct TextCell<'a> {
    pub at: usize,
    pub text: &'a str,
    pub column: u16,
    pub width: u16,
}

/// All but a line break is at least a column wide, so that nothing in a file is invisible.
pub fn cells(row: &str) -> impl Iterator<Item = TextCell<'_>> {
    let (mut at, mut column) = (0, 0u16);
    std::iter::from_fn(move || {
        let mut chars = row[at..].chars();
        let first = chars.next()?;
        let (text, width) = if is_plain(first) && chars.next().is_none_or(is_plain) {
            (&row[at..at + first.len_utf8()], 1)
        } else {
            match row[at..].graphemes(true).next()? {
                text @ ("\n" | "\r\n") => (text, 0),
                text @ "\t" => (text, TAB_STOP - column % TAB_STOP),
                text => (text, text.width().clamp(1, 8) as u16),
            }
        };
        let cell = TextCell { at, text, column, width };
        (at, column) = (at + text.len(), column.saturating_add(width));
        Some(cell)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fast_way_breaks_rows_where_the_slow_way_does() {
        let mut random = fastrand::Rng::with_seed(9);
        let pieces = ["a", "b", "cd", "efg", " ", " ", "\n", "\r\n", "\t", "\u{301}", "日"];
        for _ in 0..5000 {
            let text: String = (0..8).map(|_| pieces[random.usize(..pieces.len())]).collect();
            let width = random.u16(..8);
            let slow = first_row_by_cells(&text, width);
            assert_eq!(first_row(&text, width), slow, "{text:?} {width}");
        }
    }
}
