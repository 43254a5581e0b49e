//! The Russian numbering registry's table: code, first number, last number, size, operator, and
//! more columns. Each range becomes the fewest patterns that cover it exactly.

use std::borrow::Cow;

use super::collector::{Collector, Form};
use crate::input::quoted_cell;
use crate::numbers::patterns::pattern::{Pattern, Shape};

const SHAPE: Shape = Shape { length: 11, code_length: 1, operator_length: 3 };
const PERSONAL_DIGITS: usize = 7;
const COUNTRY: &str = "Russia";
const SEPARATORS: [char; 4] = [';', '\t', ',', '|'];

pub(super) const FORM: Form =
    Form { name: "the Russian registry's ranges", fits: |line| Row::parse(line).is_ok(), read };

struct Row<'a> {
    code: u32,
    first: u32,
    last: u32,
    operator: Cow<'a, str>,
}

impl<'a> Row<'a> {
    fn parse(mut line: &'a str) -> Result<Self, &'static str> {
        const COLUMNS: &str = "expected code;from;to;size;operator";
        line = line.trim_start_matches(SEPARATORS);
        let separator = line.chars().find(|c| SEPARATORS.contains(c)).ok_or(COLUMNS)?;
        let [code, first, last, size, operator] =
            std::array::from_fn(|_| take_cell(&mut line, separator));
        // A spreadsheet drops leading zeros, so the values count and not their lengths.
        let personal = |cell: &str| number(cell).filter(|&value| value < 10_000_000);
        let code = number(&code).filter(|code| (100..1000).contains(code));
        let code = code.ok_or("the code is not three digits")?;
        let (first, last) = personal(&first)
            .zip(personal(&last))
            .ok_or("the range is not two numbers of up to seven digits")?;
        if first > last {
            Err("the range ends before it starts")
        } else if operator.is_empty() || size.contains(|c: char| c.is_alphabetic() && c != 'E') {
            Err(COLUMNS)
        } else {
            Ok(Self { code, first, last, operator })
        }
    }
}

/// A whole number, with or without a spreadsheet's grouping and zero decimals.
fn number(cell: &str) -> Option<u32> {
    cell.parse().ok().or_else(|| {
        let zeros = [".0", ",0", ".00", ",00"];
        let whole = zeros.iter().find_map(|zeros| cell.strip_suffix(zeros)).unwrap_or(cell);
        let mut groups =
            whole.trim_start_matches('\'').split([' ', '\u{a0}', '\u{202f}', ',', '.']);
        let first = groups.next()?.parse().ok()?;
        groups.try_fold(first, |value: u32, group| {
            let thousands = value.checked_mul(1000).filter(|_| group.len() == 3)?;
            thousands.checked_add(group.parse().ok()?)
        })
    })
}

/// Takes the first cell off `line`. The registry leaves quotes bare, as in `ООО "Север"`, and a
/// spreadsheet quotes the cell and doubles them, so a cell is read as CSV only if it is whole.
fn take_cell<'a>(line: &mut &'a str, separator: char) -> Cow<'a, str> {
    if let Some((inside, rest)) = quoted_cell(line.trim_start_matches(' '), separator as u8) {
        *line = rest;
        return inside.trim().replace("\"\"", "\"").into();
    }
    let (cell, rest) = line.split_once(separator).unwrap_or((line, ""));
    *line = rest;
    cell.trim().into()
}

pub(super) fn is_header(line: &str) -> bool {
    let first = line.split(SEPARATORS).next().unwrap_or_default();
    first.len() < 32 && first.len() < line.len() && first.to_ascii_uppercase().contains("DEF")
}

/// Columns are taken by position, so a header that lacks the operator's would shift another in.
pub(super) fn lacks_operator(header: &str) -> bool {
    let fifth = header.split(SEPARATORS).nth(4).unwrap_or_default().to_lowercase();
    let names = ["оператор", "operator", "carrier", "owner"];
    !names.iter().any(|name| fifth.contains(name))
}

fn read(line: &str, collector: &mut Collector<'_>) -> Result<(), &'static str> {
    let Row { code, mut first, last, operator } = Row::parse(line)?;
    while first <= last {
        let fits = |size: u32| first.is_multiple_of(size) && first + size - 1 <= last;
        let free = (1..=PERSONAL_DIGITS).take_while(|&xs| fits(10u32.pow(xs as u32))).count();
        let digits = format!("7{code}{first:07}");
        let fixed = &digits.as_bytes()[..digits.len() - free];
        collector.add(Pattern::new(fixed, SHAPE), COUNTRY, &operator)?;
        first += 10u32.pow(free as u32);
    }
    Ok(())
}
