//! The phone numbers task. It allows only the classic pattern, and no number may fit two.

use std::collections::HashMap;

use super::lines::Lines;
use crate::input::{Error, excerpt};
use crate::numbers::{Pattern, Shape, parse_pattern_line};

/// A pattern's owner, and its line.
struct Owner<'a> {
    shape: Shape,
    country: &'a str,
    operator: &'a str,
    line: usize,
}

/// By fixed digits and length.
type Owners<'a> = HashMap<(u64, usize), Vec<Owner<'a>>>;

pub(super) fn answer(lines: &mut Lines) -> Result<String, Error> {
    let numbers = read_numbers(lines)?;
    let owners = read_patterns(lines)?;
    let mut answer = String::new();
    for (line, text) in numbers {
        let digits: String = text.chars().filter(char::is_ascii_digit).collect();
        let under = |start| owners.get(&(Pattern::key(start), digits.len()));
        let starts = (1..=digits.len()).map(|end| &digits.as_bytes()[..end]);
        let mut fitting = starts.filter_map(under).flatten();
        let refusal = |cause| Error::invalid(format!("{} {cause}", excerpt(text))).at_line(line);
        let owner = fitting.next().ok_or_else(|| refusal("fits no pattern".into()))?;
        if let Some(other) = fitting.next() {
            let (first, second) = (owner.line.min(other.line), owner.line.max(other.line));
            return Err(refusal(format!("fits two patterns, on lines {first} and {second}")));
        }
        answer.extend(owner.shape.parts(&digits));
        answer.extend([" - ", owner.country, " ", owner.operator, "\n"]);
    }
    Ok(answer)
}

fn read_numbers<'a>(lines: &mut Lines<'a>) -> Result<Vec<(usize, &'a str)>, Error> {
    let mut numbers = Vec::new();
    lines.each("phone number", &mut |line, text| {
        let start = text.trim_start_matches([' ', '-']);
        let rest = start.strip_prefix('+').unwrap_or(start);
        numbers.push((line, text));
        let is_number = rest.chars().all(|c| matches!(c, '0'..='9' | ' ' | '-' | '(' | ')'));
        if is_number {
            Ok(())
        } else {
            Err(format!("expected a phone number, found {}", excerpt(text)))
        }
    })?;
    Ok(numbers)
}

fn read_patterns<'a>(lines: &mut Lines<'a>) -> Result<Owners<'a>, Error> {
    let mut owners = Owners::new();
    lines.each("pattern", &mut |line, text| {
        let refusal = |cause| format!("{} is not a pattern: {cause}", excerpt(text));
        let (pattern @ Pattern { key, shape }, country, operator) =
            parse_pattern_line(text).map_err(refusal)?;
        let is_gap = |c: char| c.is_whitespace() || c.is_control();
        if !shape.is_classic()
            || pattern.fixed_length() < (shape.code_length + shape.operator_length).into()
        {
            return Err(refusal(
                "it needs 2 to 4 digits in brackets, and 5 to 9 places after them",
            ));
        } else if country.contains(is_gap) || operator.contains(is_gap) {
            return Err(refusal("the country and the operator must be one word each"));
        }
        let owner = Owner { shape, country, operator, line };
        owners.entry((key, shape.length.into())).or_default().push(owner);
        Ok(())
    })?;
    Ok(owners)
}
