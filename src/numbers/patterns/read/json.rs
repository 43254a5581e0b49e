//! `[{"pattern": "+7 (900) XXXXXXX", "country": …, "operator": …}]`, also inside an object or
//! with one object a line. Items are read one by one, so that each has a line number.

use serde::de::IgnoredAny;
use serde_json::{Deserializer, Value};

use super::collector::Collector;
use crate::input::{Error, JsonLevel, JsonWalker};
use crate::numbers::patterns::pattern::{Pattern, parse_line};

/// A larger item is no pattern, and is not worth its memory as a tree.
const MAX_ITEM_BYTES: usize = 64 << 10;

pub(super) fn is_json(text: &str) -> bool {
    match JsonWalker::lenient(text).rest().split_at_checked(1) {
        Some(("{", _)) => true,
        // `[Operators]` is a title.
        Some(("[", rest)) => !rest.starts_with(char::is_alphabetic),
        _ => false,
    }
}

#[cfg(feature = "cli")]
pub(super) fn has_patterns(text: &str) -> bool {
    let is_pattern = |item: Value| match &item {
        Value::String(line) => parse_line(line).is_ok(),
        // In a dictionary, `pattern` is a word with a weight.
        _ => field(&item, "pattern").is_some_and(|pattern| pattern.contains('(')),
    };
    let first = || first_item(items(text).ok()?.0.rest());
    is_json(text) && first().is_some_and(is_pattern)
}

fn first_item(text: &str) -> Option<Value> {
    let head = &text.as_bytes()[..text.len().min(MAX_ITEM_BYTES)];
    Deserializer::from_slice(head).into_iter().next()?.ok()
}

/// A walker that stands before the first item, and the level that the items are on.
fn items(text: &str) -> Result<(JsonWalker<'_>, JsonLevel), Error> {
    let mut json = JsonWalker::lenient(text);
    let is_item = first_item(json.rest()).is_some_and(|item| field(&item, "pattern").is_some());
    let Some(array) = json.rest().find('[').filter(|_| !is_item) else {
        return Ok((json, JsonLevel::default()));
    };
    json.advance(array);
    let level = json.enter()?;
    Ok((json, level))
}

pub(super) fn read(text: &str, collector: &mut Collector<'_>) -> Result<(), Error> {
    collector.report.format = "patterns in JSON".into();
    let (mut json, mut level) = items(text)?;
    while json.has_next(&mut level)? {
        collector.line = json.line();
        let done = text.len() - json.rest().len();
        let (IgnoredAny, item) = json.value()?;
        if let Err(cause) = read_item(item, collector) {
            collector.skip(item, cause);
        }
        collector.advance(done, text.len())?;
    }
    let line = json.line();
    if json.rest().contains('[') {
        let cause = "another array follows the patterns; put them all in one";
        return Err(Error::invalid(cause).at_line(line));
    }
    Ok(())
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
