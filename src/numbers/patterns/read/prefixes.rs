//! libphonenumber's `prefix|operator` files. The numbering rules supply lengths and countries.

use super::collector::{Collector, Form};
use crate::numbers::digits::DigitString;
use crate::numbers::patterns::pattern::{MAX_DIGITS, Pattern, Shape, unquoted};
use crate::numbers::rules::Plan;

/// Longer ones are whole numbers with a name, as in a list of contacts.
const MAX_TELLING_DIGITS: usize = 10;
/// For a country that writes its numbers in one group.
const UNGROUPED_OPERATOR_LENGTH: usize = 3;

pub(super) const FORM: Form = Form {
    name: "libphonenumber prefixes",
    fits: |line| split(line).is_ok_and(|(prefix, _)| prefix.len() <= MAX_TELLING_DIGITS),
    read,
};

fn split(line: &str) -> Result<(DigitString, &str), &'static str> {
    let mut cells = line.split('|').map(|cell| unquoted(cell.trim()));
    let (prefix, operator) = cells.next().zip(cells.next()).ok_or("expected prefix|operator")?;
    let prefix = prefix.trim_start_matches('+');
    if prefix.is_empty() || !prefix.bytes().all(|byte| byte.is_ascii_digit()) {
        Err("the prefix is not digits")
    } else if operator.is_empty() {
        Err("the operator is missing")
    } else {
        Ok((DigitString::of(prefix), operator))
    }
}

fn read(line: &str, collector: &mut Collector<'_>) -> Result<(), &'static str> {
    let (prefix, operator) = split(line)?;
    let plan = Plan::of(&prefix).ok_or("no country has this calling code")?;
    let national = &prefix[plan.code_length()..];
    // A range that the rules do not know yet is taken to be like the numbers nearest to it.
    let mut nearest = (0..=national.len()).rev().map(|known| &national[..known]);
    let known = nearest.find(|known| plan.may_begin(known)).unwrap_or_default();
    let before = collector.report.entries;
    for length in plan.lengths(known) {
        let Some((example, country)) = plan.example(known, length) else { continue };
        let total = plan.code_length() + length;
        if (prefix.len()..=MAX_DIGITS).contains(&total) {
            let operator_length = plan.first_group(&example).unwrap_or(UNGROUPED_OPERATOR_LENGTH);
            let shape = Shape {
                length: total as u8,
                code_length: plan.code_length() as u8,
                operator_length: operator_length.min(length - 1) as u8,
            };
            collector.add(Pattern::new(&prefix, shape), country, operator)?;
        }
    }
    if collector.report.entries == before {
        return Err("the prefix is longer than that country's numbers");
    }
    Ok(())
}
