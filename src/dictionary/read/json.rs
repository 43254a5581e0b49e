//! JSON: an object of weights, or an array of words, pairs or objects; also one object a line.
//!
//! Entries go to the collector as they are parsed, so no tree of the whole file is built.

use std::collections::HashMap;
use std::fmt;

use serde::de::{Deserialize, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::collector::{Collector, MAX_WORDS, too_many_words};
use super::fields::{self, Role};
use super::lines::Lines;
use super::number;
use crate::input::{Error, JsonLevel, JsonWalker};

/// No dictionary comes near this.
const MAX_DEPTH: usize = 32;
/// An entry's fields past this many are passed over, which bounds its memory. An outermost object
/// with more is the list itself, not a document round it.
const MAX_FIELDS: usize = 32;
const LIST_FIELDS: [&str; 6] = ["words", "entries", "data", "items", "dictionary", "frequencies"];

pub(super) fn recognises(lines: Lines<'_>) -> bool {
    lines.peek().is_some_and(|line| match line.text.trim_start().split_at_checked(1) {
        Some(("{", _)) => true,
        // `[Words]` is a title.
        Some(("[", rest)) => !rest.starts_with(char::is_alphabetic),
        _ => false,
    })
}

pub(super) fn read(text: &str, words: &mut Collector<'_>) -> Result<String, Error> {
    let (values, commas) = check_limits(text)?;
    let document = (values < 2 && commas < MAX_FIELDS).then(|| serde_json::from_str(text).ok());
    let fields: HashMap<String, Value> = document.flatten().unwrap_or_default();
    let list = list_field(&fields)?;

    let mut walk =
        Walk { json: JsonWalker::new(text), words, roles: Roles::default(), form: "JSON" };
    if values > 1 || matches!(fields.get("word"), Some(Value::Text(w)) if !number::is_number(w)) {
        walk.entries(JsonLevel::default())?;
        walk.form = "JSON, an entry a line";
    } else if let Some(name) = list {
        let mut document = walk.json.enter()?;
        while walk.json.has_next(&mut document)? {
            match walk.json.key(&document)? {
                Some(key) if key == name => {
                    walk.json.enter().and_then(|list| walk.entries(list))?
                }
                _ => _ = walk.json.value::<IgnoredAny>()?,
            }
        }
    } else {
        walk.json.enter().and_then(|list| walk.entries(list))?;
    }
    walk.json.end().map(|()| walk.form.into())
}

/// The field that holds the list, if the outermost object is a document round it.
fn list_field(fields: &HashMap<String, Value>) -> Result<Option<&str>, Error> {
    let nested = fields.iter().filter_map(|(name, value)| match value {
        Value::Fields(names, values) => Some((name.as_str(), names, values)),
        _ => None,
    });
    let nested: Vec<_> = nested.collect();
    let are_words =
        |values: &[Value<true>]| !values.is_empty() && values.iter().all(Value::is_word);
    // Entries have the same fields as each other, so one that is called `data` is no list.
    let twin = |at: usize| {
        let mut others = nested[..at].iter().chain(&nested[at + 1..]);
        others.find(|other| other.1 == nested[at].1 && !are_words(other.2))
    };
    for (at, &(name, names, values)) in nested.iter().enumerate() {
        let is_array = names.iter().all(String::is_empty);
        if are_words(values) && twin(at).is_some_and(|twin| twin.2.iter().all(Value::is_number)) {
            let cause = "holds its words and weights as two columns; write one entry for each word";
            return Err(Error::invalid(cause));
        } else if fields.len() == 1 && is_array && are_words(values) {
            return Ok(Some(name));
        }
    }
    let place =
        |wanted| nested.iter().position(|it| it.0 == wanted).filter(|&at| twin(at).is_none());
    Ok(LIST_FIELDS.into_iter().find_map(place).map(|at| nested[at].0))
}

/// Refuses what is over a limit before any word is kept. Returns the number of outermost values,
/// and of the commas in the last.
fn check_limits(text: &str) -> Result<(usize, usize), Error> {
    let mut commas = [0; MAX_DEPTH + 1];
    let (mut depth, mut values, mut line) = (0, 0, 1);
    let (mut in_string, mut escaped) = (false, false);
    for byte in text.bytes() {
        match byte {
            b'\n' => line += 1,
            _ if escaped => escaped = false,
            b'\\' => escaped = in_string,
            b'"' => in_string = !in_string,
            _ if in_string => {}
            b'[' | b'{' if depth == MAX_DEPTH => {
                let cause = format!("JSON nested deeper than the limit of {MAX_DEPTH} levels");
                return Err(Error::too_large(cause).at_line(line));
            }
            b'[' | b'{' => {
                values += usize::from(depth == 0);
                depth += 1;
                commas[depth] = 0;
            }
            b']' | b'}' => depth = depth.saturating_sub(1),
            b',' => commas[depth] += 1,
            _ => {}
        }
        if commas[depth] >= MAX_WORDS || values > MAX_WORDS {
            return Err(too_many_words());
        }
    }
    Ok((values, commas[1]))
}

struct Walk<'a, 'w> {
    json: JsonWalker<'a>,
    words: &'a mut Collector<'w>,
    roles: Roles,
    form: &'static str,
}

/// Which fields of an entry hold what. Entries with the same names share it.
#[derive(Default)]
struct Roles {
    names: Vec<String>,
    /// The word, the weight and the rank.
    named: [Option<usize>; 3],
    unnamed: Vec<usize>,
}

impl Walk<'_, '_> {
    fn entries(&mut self, mut level: JsonLevel) -> Result<(), Error> {
        while self.json.has_next(&mut level)? {
            let (key, (value, _)) = (self.json.key(&level)?, self.json.value::<Value>()?);
            let (word, weight, is_rank) = match (key.as_deref(), &value) {
                (key, Value::Fields(names, values)) => {
                    self.form = key.map_or("JSON array of entries", |_| "JSON object of entries");
                    let is_list = values.len() > 1
                        && names[0].is_empty()
                        && values.iter().all(Value::is_word);
                    if key.is_some() && is_list {
                        self.words.report.note("the names of its lists are taken as the words");
                    }
                    let (word, weight, is_rank) = self.pick(names, values);
                    (key.or(word), weight, is_rank)
                }
                (Some(word), weight) => {
                    self.form = "JSON object of weights";
                    (Some(word), weight.as_weight(), false)
                }
                (None, Value::Text(word)) => {
                    self.form = "JSON array of words";
                    (Some(word.as_str()), None, false)
                }
                (None, _) => (None, None, false),
            };
            let parse = if is_rank { number::parse_rank } else { number::parse };
            let weight = weight.map(|cell| parse(cell, Some('.')).map_err(|fault| (cell, fault)));
            let line = self.json.line();
            match (word, weight.transpose()) {
                (None, _) => self.words.skip(line, "the entry holds no word")?,
                (Some(word), Ok(weight)) => self.words.add(line, word.trim(), weight)?,
                (_, Err((cell, fault))) => self.words.skip_weight(line, cell, fault)?,
            }
        }
        Ok(())
    }

    /// The word and the weight among an entry's fields, and whether that is a rank.
    fn pick<'v>(
        &mut self,
        names: &[String],
        values: &'v [Value<true>],
    ) -> (Option<&'v str>, Option<&'v str>, bool) {
        if self.roles.names != names {
            let named =
                [Role::Word, Role::Weight, Role::Rank].map(|role| fields::find(role, names));
            let unnamed = (0..names.len()).filter(|&at| fields::role(&names[at]).is_none());
            self.roles = Roles { names: names.to_vec(), named, unnamed: unnamed.collect() };
        }
        let ([word, weight, rank], unnamed) =
            (self.roles.named, self.roles.unnamed.iter().copied());
        let text =
            |at: usize| if let Value::Text(text) = &values[at] { Some(&**text) } else { None };
        let word = word.or_else(|| unnamed.clone().find(|&at| text(at).is_some()));
        let mut numbers = unnamed.filter(|&at| match &values[at] {
            Value::Text(text) => Some(at) != word && number::is_number(text),
            value => matches!(value, Value::Number(_)),
        });
        let taken = weight.or(rank).or_else(|| numbers.next());
        if weight.or(rank).is_none() && numbers.next().is_some() {
            self.words
                .report
                .note("entries hold several numbers; the first is taken as the weight");
        }
        let is_rank = weight.is_none() && rank.is_some();
        (word.and_then(text), taken.and_then(|at| values[at].as_weight()), is_rank)
    }
}

/// A JSON value, down to the depth that an entry has.
enum Value<const NESTED: bool = false> {
    Null,
    /// Written out, so that weights are read as in any other format.
    Number(String),
    Text(String),
    /// An object, or an array with empty names.
    Fields(Vec<String>, Vec<Value<true>>),
    Other,
}

impl<const NESTED: bool> Value<NESTED> {
    fn is_word(&self) -> bool {
        matches!(self, Value::Text(text) if !number::is_number(text))
    }

    fn is_number(&self) -> bool {
        matches!(self, Value::Number(_))
    }

    /// The value as the text of a weight; `None` where the weight is missing.
    fn as_weight(&self) -> Option<&str> {
        match self {
            Value::Null => None,
            Value::Number(text) | Value::Text(text) => Some(text.trim()).filter(|t| !t.is_empty()),
            Value::Fields(..) | Value::Other => Some("…"),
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
