//! The values of `config.toml`, and the mistakes in them.

use std::ops::Range;

use serde::de::Unexpected;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::input::excerpt;

pub type Value<'a> = Spanned<DeValue<'a>>;

/// What is wrong, and the bytes of the file that say it.
pub struct Mistake(pub Range<usize>, pub String);

pub fn text<'a>(value: &'a Value) -> Result<&'a str, Mistake> {
    value.get_ref().as_str().ok_or_else(|| wrong_type(value, "a string"))
}

pub fn table<'a>(value: &'a Value<'a>) -> Result<&'a DeTable<'a>, Mistake> {
    value.get_ref().as_table().ok_or_else(|| wrong_type(value, "a map"))
}

pub fn integer(value: &Value) -> Option<i64> {
    let integer = value.get_ref().as_integer()?;
    i64::from_str_radix(integer.as_str(), integer.radix()).ok()
}

pub fn wrong_type(value: &Value, expected: &str) -> Mistake {
    let found = match value.get_ref() {
        DeValue::String(text) => Unexpected::Str(text),
        DeValue::Integer(_) => {
            integer(value).map_or(Unexpected::Other("integer"), Unexpected::Signed)
        }
        DeValue::Float(number) => Unexpected::Float(number.as_str().parse().unwrap_or_default()),
        DeValue::Boolean(is_true) => Unexpected::Bool(*is_true),
        DeValue::Array(_) => Unexpected::Seq,
        DeValue::Datetime(_) => Unexpected::Other("date"),
        DeValue::Table(_) => Unexpected::Map,
    };
    Mistake(value.span(), format!("invalid type: {found}, expected {expected}"))
}

pub fn unknown(at: Range<usize>, what: &str, name: &str, known: &[&str]) -> Mistake {
    Mistake(at, format!("unknown {what} {}; use one of: {}", excerpt(name), known.join(", ")))
}
