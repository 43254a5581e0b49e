//! Text as a JSON string or a CSV cell, harmless in a terminal and in a spreadsheet.

use std::fmt::Write;

use crate::input::printable;

/// Which bytes stand for themselves in a JSON string.
const IS_PLAIN: &[bool; 256] = &{
    let (mut is_plain, mut byte) = ([false; 256], b' ');
    while byte <= b'~' {
        is_plain[byte as usize] = byte != b'"' && byte != b'\\';
        byte += 1;
    }
    is_plain
};

/// Unlike `serde_json`, it also escapes the characters beyond ASCII that a terminal obeys.
#[inline]
pub(super) fn write_json_string(text: &str, out: &mut String) {
    out.push('"');
    if text.bytes().all(|byte| IS_PLAIN[usize::from(byte)]) {
        out.push_str(text);
    } else {
        for c in text.chars() {
            let mut buffer = [0; 4];
            let character = &*c.encode_utf8(&mut buffer);
            match c {
                '"' | '\\' => out.extend(["\\", character]),
                _ if printable(character) == character => out.push(c),
                _ => _ = write!(out, "\\u{:04x}", u32::from(c)),
            }
        }
    }
    out.push('"');
}

pub(crate) fn write_csv_cell(text: &str, out: &mut String) {
    let cell = printable(text);
    let guard = if spreadsheet_would_change(&cell) { "'" } else { "" };
    // Where the list separator is a semicolon, Excel splits an unquoted cell there.
    if cell.contains([',', '"', ';']) {
        out.extend(["\"", guard, &cell.replace('"', "\"\""), "\""]);
    } else {
        out.extend([guard, &cell]);
    }
}

/// Whether a spreadsheet would take the cell for a formula, a number or a date.
pub(crate) fn spreadsheet_would_change(cell: &str) -> bool {
    let cell = cell.trim_start();
    let is_numeric = |c: char| c.is_numeric() || c.is_whitespace() || ".,'+-/:()%$€£Ee".contains(c);
    cell.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
        || cell.chars().all(is_numeric)
            && cell.contains(char::is_numeric)
            && !cell.starts_with('\'')
}
