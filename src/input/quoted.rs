//! A cell in quotes, for the readers of files that are only partly CSV. A frequency list holds a
//! lone `"` as a word, after which a CSV reader would take the rest of the file for one cell.

/// If `text` begins with a whole cell in quotes, what stands between them, with any doubled quotes
/// still doubled, and what follows the cell's separator or line end.
pub(crate) fn quoted_cell(text: &str, separator: u8) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('"')?;
    let mut end = inside.find('"')?;
    while inside[end + 1..].starts_with('"') {
        end += 2 + inside[end + 2..].find('"')?;
    }
    let after = &inside[end + 1..];
    let (padding, rest) = after.split_once([separator.into(), '\n', '\r']).unwrap_or((after, ""));
    padding.trim().is_empty().then_some((&inside[..end], rest))
}

/// Whether a cell as it is stored ends with its own quote and doubles all others. A CSV parser
/// accepts anything.
#[cfg(feature = "cli")]
pub(crate) fn is_closed(stored: &[u8], quotes_in_value: usize) -> bool {
    stored.ends_with(b"\"") && count_quotes(stored) == 2 * quotes_in_value + 2
}

pub(crate) fn count_quotes(bytes: &[u8]) -> usize {
    memchr::memchr_iter(b'"', bytes).count()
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
