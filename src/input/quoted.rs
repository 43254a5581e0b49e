//! A cell in quotes, for the readers of files that are only partly CSV. A frequency list holds a
//! lone `"` as a word, after which a CSV reader would take the rest of the file for one cell.

use std::cell::RefCell;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

thread_local! {
    /// A parser for each separator that has been asked for, since building one is slow.
    static PARSERS: RefCell<Vec<(u8, Reader)>> = const { RefCell::new(Vec::new()) };
}

/// If `text` begins with a whole cell in quotes, what stands between them, with any doubled quotes
/// still doubled, and what follows the cell's separator or line end.
pub(crate) fn quoted_cell(text: &str, separator: u8) -> Option<(&str, &str)> {
    if !text.starts_with('"') {
        return None;
    }
    let (end, rest, quotes_in_value) = PARSERS.with_borrow_mut(|parsers| {
        let known =
            parsers.iter().position(|(known, _)| *known == separator).unwrap_or_else(|| {
                parsers.push((separator, ReaderBuilder::new().delimiter(separator).build()));
                parsers.len() - 1
            });
        read_field(&mut parsers[known].1, text.as_bytes())
    });
    let stored = text[..end].trim_end();
    is_closed(stored.as_bytes(), quotes_in_value)
        .then(|| (&stored[1..stored.len() - 1], &text[rest..]))
}

/// Whether a cell as it is stored ends with its own quote and doubles all others. The parser
/// itself accepts anything.
pub(crate) fn is_closed(stored: &[u8], quotes_in_value: usize) -> bool {
    stored.ends_with(b"\"") && count_quotes(stored) == 2 * quotes_in_value + 2
}

pub(crate) fn count_quotes(bytes: &[u8]) -> usize {
    memchr::memchr_iter(b'"', bytes).count()
}

/// Where the first field ends, where the next one starts, and how many quotes its value has.
fn read_field(parser: &mut Reader, bytes: &[u8]) -> (usize, usize, usize) {
    parser.reset();
    let (mut at, mut quotes, mut value) = (0, 0, [0; 64]);
    while at < bytes.len() {
        let (result, read, written) = parser.read_field(&bytes[at..], &mut value);
        (at, quotes) = (at + read, quotes + count_quotes(&value[..written]));
        if let ReadFieldResult::Field { .. } = result {
            return (at - 1, at, quotes);
        }
    }
    (at, at, quotes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_whole_cell_is_taken() {
        assert_eq!(quoted_cell("\"a;\"\"b\"\"\" ;5", b';'), Some(("a;\"\"b\"\"", "5")));
        assert_eq!(quoted_cell("\"a\nb\"\nc", b','), Some(("a\nb", "c")));
        assert_eq!(quoted_cell("\"\"", b','), Some(("", "")));
        for text in ["\"", "\",5", "\"a\" b,5", "\"a\" \"b\"", "a,\"b\""] {
            assert_eq!(quoted_cell(text, b','), None, "{text}");
        }
    }
}
