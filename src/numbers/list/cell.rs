//! A cell or a property that may hold several numbers.

use super::{Entry, Sink};
use crate::numbers::clean::{Span, fold_char};

/// A cell's words are numbers of their own if each has this many digits.
const WHOLE_NUMBER_DIGITS: usize = 9;

/// Gives `sink` each number of a cell that may hold several.
pub(super) fn take_cell(entry: Entry<'_>, sink: &mut impl Sink) {
    // Google joins them with ` ::: `.
    for mut rest in entry.input.split(":::").flat_map(str::lines) {
        while !rest.trim().is_empty() {
            let (first, others) = rest.split_at(end_of_first_number(rest));
            let input = first.trim_matches(|c: char| c.is_whitespace() || ",;/|".contains(c));
            sink.take(Entry { input: if input.is_empty() { first } else { input }, ..entry });
            rest = others;
        }
    }
}

fn end_of_first_number(cell: &str) -> usize {
    // Folding would move the places, so other spaces and dashes are blanked byte for byte.
    let blanked: String = cell
        .chars()
        .flat_map(|c| {
            let plain = fold_char(c).map_or(' ', |c| if c.is_ascii() { c } else { 'a' });
            std::iter::once(plain).chain(std::iter::repeat_n(' ', c.len_utf8() - 1))
        })
        .collect();
    let mut numbers = Span::all(&blanked).filter(|span| span.is_number(&blanked));
    let Some(first) = numbers.next() else { return cell.len() };
    let is_whole =
        |part: &str| part.bytes().filter(u8::is_ascii_digit).count() >= WHOLE_NUMBER_DIGITS;
    let end = if let Some((word, rest)) = blanked[first.start..first.end].split_once(' ')
        && is_whole(word)
        && is_whole(rest)
    {
        first.start + word.len()
    } else if let Some(second) = numbers.next() {
        let gap = &blanked[first.end..second.start];
        // The digits after `ext=` and the like belong to the first.
        if gap.ends_with('=') {
            return cell.len();
        }
        gap.rfind([',', ';', '/', '|']).map_or(second.start, |at| first.end + at)
    } else {
        cell.len()
    };
    (end..cell.len()).find(|&at| cell.is_char_boundary(at)).unwrap_or(cell.len())
}
