//! One entry of a JSON dictionary, and the word and weight in it.

use std::fmt;

use serde::de::{Deserialize, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

use crate::dictionary::read::fields::{self, Role};
use crate::dictionary::read::number;

/// Fields past this many are passed over, which bounds an entry's memory.
const MAX_FIELDS: usize = 32;

/// A JSON value, down to the depth that an entry has.
pub(super) enum Value<const NESTED: bool = false> {
    Null,
    /// Written out, so that weights are read as in any other format.
    Number(String),
    Text(String),
    /// An object, or an array with empty names.
    Fields(Vec<String>, Vec<Value<true>>),
    Other,
}

impl<const NESTED: bool> Value<NESTED> {
    /// The value as the text of a weight; `None` where the weight is missing.
    pub fn as_weight(&self) -> Option<&str> {
        match self {
            Value::Null => None,
            Value::Number(text) | Value::Text(text) => Some(text.trim()).filter(|t| !t.is_empty()),
            Value::Fields(..) | Value::Other => Some("…"),
        }
    }
}

/// Which fields of an entry hold what. Entries with the same names share it.
#[derive(Default)]
pub(super) struct Roles {
    names: Vec<String>,
    word: Option<usize>,
    weight: Option<usize>,
    rank: Option<usize>,
    unnamed: Vec<usize>,
}

/// What was found in an entry's fields.
pub(super) struct Picked<'v> {
    pub word: Option<&'v str>,
    pub weight: Option<&'v str>,
    pub is_rank: bool,
    /// The weight is the first of several numbers, none of them named as one.
    pub is_guess: bool,
}

impl Roles {
    pub fn find<'v>(&mut self, names: &[String], values: &'v [Value<true>]) -> Picked<'v> {
        if self.names != names {
            *self = Roles {
                names: names.to_vec(),
                word: fields::find(Role::Word, names),
                weight: fields::find(Role::Weight, names),
                rank: fields::find(Role::Rank, names),
                unnamed: (0..names.len())
                    .filter(|&at| fields::role(&names[at]).is_none())
                    .collect(),
            };
        }
        let text = |at: usize| match &values[at] {
            Value::Text(text) => Some(text.as_str()),
            _ => None,
        };
        let unnamed = || self.unnamed.iter().copied();
        let word = self.word.or_else(|| unnamed().find(|&at| text(at).is_some()));
        let is_number = |&at: &usize| match &values[at] {
            Value::Text(text) => Some(at) != word && number::is_number(text),
            value => matches!(value, Value::Number(_)),
        };
        let named = self.weight.or(self.rank);
        let mut numbers = unnamed().filter(is_number);
        Picked {
            word: word.and_then(text),
            weight: named.or_else(|| numbers.next()).and_then(|at| values[at].as_weight()),
            is_rank: self.weight.is_none() && self.rank.is_some(),
            is_guess: named.is_none() && numbers.next().is_some(),
        }
    }
}

impl<'de, const NESTED: bool> Deserialize<'de> for Value<NESTED> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ValueVisitor)
    }
}

struct ValueVisitor<const NESTED: bool>;

impl<'de, const NESTED: bool> Visitor<'de> for ValueVisitor<NESTED> {
    type Value = Value<NESTED>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a word or a weight")
    }

    fn visit_unit<E>(self) -> Result<Self::Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, _: bool) -> Result<Self::Value, E> {
        Ok(Value::Other)
    }

    fn visit_u64<E>(self, number: u64) -> Result<Self::Value, E> {
        Ok(Value::Number(number.to_string()))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Self::Value, E> {
        Ok(Value::Number(number.to_string()))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Self::Value, E> {
        Ok(Value::Number(format!("{number:e}")))
    }

    fn visit_str<E>(self, text: &str) -> Result<Self::Value, E> {
        Ok(Value::Text(text.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Self::Value, A::Error> {
        let mut values = Vec::new();
        while !NESTED
            && values.len() < MAX_FIELDS
            && let Some(value) = items.next_element()?
        {
            values.push(value);
        }
        while items.next_element::<IgnoredAny>()?.is_some() {}
        Ok(Value::Fields(vec![String::new(); values.len()], values))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Self::Value, A::Error> {
        let (mut names, mut values) = (Vec::new(), Vec::new());
        while !NESTED
            && values.len() < MAX_FIELDS
            && let Some((name, value)) = fields.next_entry()?
        {
            names.push(name);
            values.push(value);
        }
        while fields.next_entry::<IgnoredAny, IgnoredAny>()?.is_some() {}
        Ok(Value::Fields(names, values))
    }
}
