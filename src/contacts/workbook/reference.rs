//! References such as `B7` and `$A$2:$C$90`. Columns count from 0, and rows from 1.

/// `B7` as column 1 and row 7.
pub(crate) fn split_cell(cell: &str) -> Option<(usize, usize)> {
    let (letters, row) = cell.split_at(cell.bytes().position(|byte| byte.is_ascii_digit())?);
    let letters = Some(letters.trim_matches('$')).filter(|letters| letters.len() <= 3)?;
    let column = letters.bytes().try_fold(0, |column, letter| {
        let place = usize::from(letter.to_ascii_uppercase().wrapping_sub(b'A'));
        (place < 26).then_some(26 * column + place + 1)
    })?;
    Some((column.checked_sub(1)?, row.parse::<u32>().ok()? as usize))
}

/// The first and the last cell of `B7:C9`, or of `B7` alone.
pub(crate) fn split_area(area: &str) -> Option<[(usize, usize); 2]> {
    let (first, last) = area.split_once(':').unwrap_or((area, area));
    Some([split_cell(first)?, split_cell(last)?])
}

pub(crate) fn push_column_letters(column: usize, out: &mut String) {
    if column >= 26 {
        push_column_letters(column / 26 - 1, out);
    }
    out.push(char::from(b'A' + (column % 26) as u8));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_and_columns_agree() {
        for (column, letters) in [(0, "A"), (25, "Z"), (26, "AA"), (701, "ZZ"), (16_383, "XFD")] {
            let mut written = String::new();
            push_column_letters(column, &mut written);
            assert_eq!(written, letters);
            assert_eq!(split_cell(&format!("${letters}$7")), Some((column, 7)));
        }
        assert_eq!(["7", "A", "ABCD1", "É1"].map(split_cell), [None; 4]);
    }
}
