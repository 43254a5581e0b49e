//! Breaks text into rows and cells.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::tui::kit::canvas::is_plain;

const TAB_STOP: u16 = 4;
/// A longer paragraph is wrapped from a multiple of this many bytes, not from its start.
const MAX_PARAGRAPH: usize = 8 << 10;

/// A place to wrap from that gives at least `wanted` rows above the end of `before`.
pub(super) fn start_above(before: &str, wanted: usize, width: u16) -> usize {
    let (mut end, mut found) = (before.len(), 0);
    loop {
        let floor = end.saturating_sub(MAX_PARAGRAPH / 2) / MAX_PARAGRAPH * MAX_PARAGRAPH;
        let line_break = memchr::memrchr(b'\n', &before.as_bytes()[floor..end]);
        let start = line_break.map_or(floor, |at| floor + at + 1);
        let start = (start..=end).find(|&at| before.is_char_boundary(at)).unwrap_or(end);
        found += usize::from(line_break.is_some());
        found += before.get(start..end).map_or(0, |line| line.chars().count())
            / usize::from(width.max(1));
        if found > wanted || start == 0 {
            return start;
        }
        end = if line_break.is_some() { start - 1 } else { start };
    }
}

/// The rows of `text`, each with the line break or space that ends it. The last may be empty.
pub(super) fn rows(text: &str, width: u16) -> impl Iterator<Item = Range<usize>> {
    let mut next = Some(0);
    std::iter::from_fn(move || {
        let start = next?;
        next = first_row(&text[start..], width).map(|length| start + length);
        Some(start..next.unwrap_or(text.len()))
    })
}

/// The length of the first row, or `None` if all of the text fits in it.
fn first_row(text: &str, width: u16) -> Option<usize> {
    first_ascii_row(text.as_bytes(), width.into()).or_else(|| first_row_by_cells(text, width))
}

/// The same, many times faster, for a row in which each byte is one cell. `None` for any other.
fn first_ascii_row(text: &[u8], width: usize) -> Option<usize> {
    // The cell that overflows counts too, and so does the next, which could be its accent.
    let plain = text.iter().take(width + 2).take_while(|byte| matches!(byte, b' '..=b'~')).count();
    if plain < width + 2 {
        return (plain <= width && text.get(plain) == Some(&b'\n')).then_some(plain + 1);
    }
    Some(memchr::memrchr(b' ', &text[..=width]).map_or(width.max(1), |space| space + 1))
}

fn first_row_by_cells(text: &str, width: u16) -> Option<usize> {
    let mut after_space = None;
    for cell in cells(text) {
        let (end, is_space) = (cell.at + cell.text.len(), matches!(cell.text, " " | "\t"));
        if cell.text.ends_with('\n') {
            return Some(end);
        }
        if cell.column.saturating_add(cell.width) > width {
            return Some(if is_space || cell.at == 0 {
                end
            } else {
                after_space.unwrap_or(cell.at)
            });
        }
        after_space = if is_space { Some(end) } else { after_space };
    }
    None
}

/// One character as a reader sees it, and its place in a row.
pub(super) struct TextCell<'a> {
    pub(super) at: usize,
    pub(super) text: &'a str,
    pub(super) column: u16,
    pub(super) width: u16,
}

/// All but a line break is at least a column wide, so that nothing in a file is invisible.
pub(super) fn cells(row: &str) -> impl Iterator<Item = TextCell<'_>> {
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
            assert_eq!(
                first_row(&text, width),
                first_row_by_cells(&text, width),
                "{text:?} {width}"
            );
        }
    }

    #[test]
    fn only_the_end_of_a_long_text_is_wrapped() {
        for piece in ["word ", "word\n", "я", "\n"] {
            let text = piece.repeat(200_000);
            let start = start_above(&text, 20, 76);
            assert!(text.len() - start <= 2 * MAX_PARAGRAPH, "{piece:?}");
            assert!(rows(&text[start..], 76).count() > 20, "{piece:?}");
        }
    }
}
