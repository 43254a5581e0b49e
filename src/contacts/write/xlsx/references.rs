//! References such as `B7` and `Sheet1!$A$2:$A$90`, and how they move when rows are deleted.

/// The last row of a sheet. An area that reaches it stays open-ended.
const LAST_ROW: usize = 1_048_576;

/// The rows that are deleted from one sheet, as one part of the workbook sees them.
pub(super) struct Removal<'a> {
    pub sheet: &'a str,
    /// Their numbers, in order.
    pub rows: &'a [usize],
    /// Whether a reference without a sheet's name means that sheet.
    pub is_own: bool,
}

/// `B7` as column 1 and row 7.
pub(super) fn split_cell(cell: &str) -> Option<(usize, usize)> {
    let (letters, row) = split_row(cell).filter(|(letters, _)| !letters.is_empty())?;
    let letters = letters.bytes().filter(|&byte| byte != b'$');
    let column = letters.fold(0, |column, letter| 26 * column + usize::from(letter - b'A') + 1);
    Some((column.checked_sub(1)?, row))
}

/// `$B$7` as `$B$` and 7. A whole row, as in `7:9`, has no letters.
fn split_row(reference: &str) -> Option<(&str, usize)> {
    let (start, row) = reference.split_at(reference.find(|c: char| c.is_ascii_digit())?);
    let letters = start.trim_matches('$');
    let is_column = letters.len() <= 3 && letters.bytes().all(|byte| byte.is_ascii_uppercase());
    Some((start, row.parse().ok().filter(|row| is_column && (1..=LAST_ROW).contains(row))?))
}

pub(super) fn column_letters(column: usize) -> String {
    let letter = char::from(b'A' + (column % 26) as u8);
    let mut letters = if column < 26 { String::new() } else { column_letters(column / 26 - 1) };
    letters.push(letter);
    letters
}

impl Removal<'_> {
    /// The row's new number, unless it is deleted.
    pub fn row(&self, row: usize) -> Option<usize> {
        self.rows.binary_search(&row).err().map(|deleted_above| row - deleted_above)
    }

    /// A cell or an area after the deletion, or `None` if nothing is left of it. Any other text
    /// comes back as it is.
    pub fn area(&self, area: &str) -> Option<String> {
        let Some((first, last)) = area.split_once(':') else {
            let Some(((letters, row), _)) = split_row(area).zip(split_cell(area)) else {
                return Some(area.into());
            };
            return Some(format!("{letters}{}", self.row(row)?));
        };
        let Some(((left, top), (right, bottom))) = split_row(first).zip(split_row(last)) else {
            return Some(area.into());
        };
        let top = top - self.rows.partition_point(|&row| row < top);
        let bottom = if bottom == LAST_ROW {
            bottom
        } else {
            bottom - self.rows.partition_point(|&row| row <= bottom)
        };
        (top <= bottom).then(|| format!("{left}{top}:{right}{bottom}"))
    }

    /// Areas with spaces between them.
    pub fn areas(&self, areas: &str) -> Option<String> {
        let left: Vec<String> =
            areas.split_whitespace().filter_map(|area| self.area(area)).collect();
        (!left.is_empty()).then(|| left.join(" "))
    }

    /// A reference to a deleted cell becomes `#REF!`, as it does in a spreadsheet.
    pub fn formula(&self, formula: &str) -> String {
        let (mut out, mut rest, mut sheet) = (String::new(), formula, None::<String>);
        while !rest.is_empty() {
            let (token, after) = rest.split_at(token_length(rest));
            let is_foreign = out.ends_with(']');
            let named = sheet.take();
            if let Some(reference) = after.strip_prefix('!') {
                let name = token.trim_matches('\'').replace("''", "'");
                sheet = Some(if is_foreign { String::new() } else { name });
                out.extend([token, "!"]);
                rest = reference;
                continue;
            }
            let is_moved =
                named.map_or(self.is_own, |name| name.to_lowercase() == self.sheet.to_lowercase());
            if is_moved && !after.starts_with(['(', '[']) && token.starts_with(is_in_word) {
                out += self.area(token).as_deref().unwrap_or("#REF!");
            } else {
                out += token;
            }
            rest = after;
        }
        out
    }
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '$' | '_' | '.' | ':' | '\\')
}

/// A text in quotes, a table's column in brackets, a word with any colons, or one other character.
fn token_length(formula: &str) -> usize {
    let first = formula.chars().next().unwrap_or(' ');
    let mut inside = formula.char_indices().skip(1).peekable();
    let end = match first {
        '"' | '\'' => loop {
            let Some((at, _)) = inside.find(|&(_, c)| c == first) else { break None };
            if inside.next_if(|&(_, c)| c == first).is_none() {
                break Some(at + 1);
            }
        },
        '[' => formula.find(']').map(|at| at + 1),
        ':' => Some(1),
        _ if is_in_word(first) => {
            let word = formula.split(|c| !is_in_word(c)).next().unwrap_or_default();
            // In `A1:INDEX(…)` and `A1:Sheet1!B2`, the colon joins two tokens.
            let goes_on = formula[word.len()..].starts_with(['(', '!', '\'']);
            Some(word.find(':').filter(|_| goes_on).unwrap_or(word.len()))
        }
        _ => Some(first.len_utf8()),
    };
    end.unwrap_or(formula.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn references_follow_their_rows() {
        let own = Removal { sheet: "Bo's list", rows: &[3, 4, 8], is_own: true };
        for (before, after) in [
            ("A2+$B$5*LOG10(C9)", "A2+$B$3*LOG10(C6)"),
            ("SUM(D2:D8,5:9,E:E)+A3", "SUM(D2:D5,3:6,E:E)+#REF!"),
            ("\"A9 \"\"B9\"&Other!A9&T1[A9]&9", "\"A9 \"\"B9\"&Other!A9&T1[A9]&9"),
            ("SUM(A3:B4)+SUM(A5:INDEX(A:A,9))", "SUM(#REF!)+SUM(A3:INDEX(A:A,9))"),
        ] {
            assert_eq!(own.formula(before), after);
        }
        let other = Removal { is_own: false, ..own };
        assert_eq!(other.formula("A9+'Bo''s list'!A9"), "A9+'Bo''s list'!A6");
    }

    #[test]
    fn columns_are_counted_in_letters() {
        for (letters, column) in [("A", 0), ("Z", 25), ("AA", 26), ("XFD", 16_383)] {
            assert_eq!(split_cell(&format!("{letters}7")), Some((column, 7)));
            assert_eq!(column_letters(column), letters);
        }
    }
}
