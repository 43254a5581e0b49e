//! `[{"pattern": "+7 (900) XXXXXXX", "country": …, "operator": …}]`, also inside an object or
//! with one object a line. Items are read one by one, so that each has a line number.

use serde::de::IgnoredAny;
use serde_json::{Deserializer, Value};

use super::{Collector, LINES_BETWEEN_PROGRESS};
use crate::input::Error;
use crate::numbers::patterns::pattern::{Pattern, parse_line};

/// A larger item is no pattern, and is not worth its memory as a tree.
const MOST_ITEM_BYTES: usize = 64 << 10;

pub(super) fn is_json(text: &str) -> bool {
    match skip_filler(text).split_at_checked(1) {
        Some(("{", _)) => true,
        // `[Operators]` is a title.
        Some(("[", rest)) => !rest.starts_with(char::is_alphabetic),
        _ => false,
    }
}

pub(super) fn has_patterns(text: &str) -> bool {
    let is_pattern = |item: Value| match &item {
        Value::String(line) => parse_line(line).is_ok(),
        // In a dictionary, `pattern` is a word with a weight.
        _ => field(&item, "pattern").is_some_and(|pattern| pattern.contains('(')),
    };
    is_json(text) && first_item(items(text).0).is_some_and(is_pattern)
}

fn first_item(text: &str) -> Option<Value> {
    let head = &text.as_bytes()[..text.len().min(MOST_ITEM_BYTES)];
    Deserializer::from_slice(head).into_iter().next()?.ok()
}

/// The text from the first item on, and whether the items stand in an array.
fn items(text: &str) -> (&str, bool) {
    let text = skip_filler(text);
    let is_item = first_item(text).is_some_and(|item| field(&item, "pattern").is_some());
    match text.split_once('[') {
        Some((_, inside)) if !is_item => (skip_filler(inside), true),
        _ => (text, false),
    }
}

/// Passes over white space, commas and comment lines.
fn skip_filler(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(|c: char| c.is_whitespace() || c == ',');
        if !text.starts_with('#') && !text.starts_with("//") {
            return text;
        }
        text = text.split_once('\n').map_or("", |(_, rest)| rest);
    }
}

pub(super) fn read(text: &str, collector: &mut Collector<'_>) -> Result<(), Error> {
    collector.report.format = "patterns in JSON".into();
    collector.line = 1;
    let (mut rest, in_array) = items(text);
    let mut counted = 0;
    for index in 0.. {
        let at = text.len() - rest.len();
        collector.line += memchr::memchr_iter(b'\n', &text.as_bytes()[counted..at]).count();
        counted = at;
        if index % LINES_BETWEEN_PROGRESS == 0 {
            collector.progress.advance(at, text.len())?;
        }
        match rest.strip_prefix(']') {
            Some(after) if after.contains('[') => {
                let cause = "another array follows the patterns; put them all in one";
                return Err(Error::invalid(cause).at_line(collector.line));
            }
            Some(_) => break,
            None if rest.is_empty() && in_array => {
                return Err(Error::invalid("the JSON is cut short").at_line(collector.line));
            }
            None if rest.is_empty() => break,
            None => {}
        }
        let (item, after) = split_item(rest, collector.line)?;
        if let Err(cause) = read_item(item, collector) {
            collector.skip(item, cause);
        }
        collector.check_limit()?;
        rest = skip_filler(after);
    }
    Ok(())
}

fn split_item(text: &str, line: usize) -> Result<(&str, &str), Error> {
    let mut values = Deserializer::from_str(text).into_iter::<IgnoredAny>();
    if let Some(Err(error)) = values.next() {
        // Its own position counts from the start of the item.
        let message = error.to_string();
        let cause = message.split(" at line ").next().unwrap_or_default();
        let line = line + error.line().saturating_sub(1);
        return Err(Error::invalid(format_args!("broken JSON: {cause}")).at_line(line));
    }
    Ok(text.split_at(values.byte_offset()))
}

fn read_item(item: &str, collector: &mut Collector<'_>) -> Result<(), &'static str> {
    let item = first_item(item).ok_or("it is too large or too deeply nested")?;
    if let Value::String(line) = &item {
        let (pattern, country, operator) = parse_line(line)?;
        return collector.add(pattern, country, operator);
    }
    let pattern = Pattern::parse(&field(&item, "pattern").ok_or("\"pattern\" is missing")?)?;
    let country = field(&item, "country").ok_or("\"country\" is missing")?;
    let operator = field(&item, "operator").ok_or("\"operator\" is missing")?;
    collector.add(pattern, &country, &operator)
}

fn field(item: &Value, name: &str) -> Option<String> {
    let mut fields = item.as_object()?.iter();
    match fields.find(|(key, _)| key.trim().eq_ignore_ascii_case(name))?.1 {
        Value::String(text) if !text.trim().is_empty() => Some(text.trim().to_owned()),
        // There is an operator called 3.
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    }
}
