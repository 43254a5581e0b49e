//! Walks the outer array or object, and hands each entry to the collector.

use std::cell::Cell;
use std::{fmt, io};

use serde::Deserialize;
use serde::de::{self, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::super::{Collector, number};
use super::Outline;
use super::entry::{Roles, Value};
use crate::input::Error;

/// Reads the text, and returns the name of its form.
pub(super) fn read(
    text: &str,
    outline: Outline,
    words: &mut Collector<'_>,
) -> Result<&'static str, Error> {
    let line = Cell::new(1);
    let source = LineCounter { rest: text.as_bytes(), line: &line, after_break: false };
    let mut parser = serde_json::Deserializer::from_reader(source);
    let mut walk = Walk { words, line: &line, roles: Roles::default(), form: "JSON", halt: None };
    let parsed = match outline {
        Outline::Lines => walk.lines(&mut parser),
        Outline::List => List { walk: &mut walk, field: None }.deserialize(&mut parser),
        Outline::Field(name) => {
            List { walk: &mut walk, field: Some(name) }.deserialize(&mut parser)
        }
    };
    let parsed = parsed.and_then(|()| parser.end());
    match (parsed, walk.halt) {
        (_, Some(error)) => Err(error),
        (Ok(()), None) => Ok(walk.form),
        (Err(error), None) => {
            let message = error.to_string();
            let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
            let cause = format!("broken JSON at column {}: {cause}", error.column());
            Err(Error::invalid(cause).at_line(error.line()))
        }
    }
}

/// Feeds the parser and counts its lines, which serde tells only for an error.
struct LineCounter<'a> {
    rest: &'a [u8],
    line: &'a Cell<usize>,
    after_break: bool,
}

impl io::Read for LineCounter<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let (Some(slot), Some((&byte, rest))) = (buffer.first_mut(), self.rest.split_first())
        else {
            return Ok(0);
        };
        // The parser looks one byte past a number, so a break counts only once it is passed.
        self.line.set(self.line.get() + usize::from(self.after_break));
        (*slot, self.rest, self.after_break) = (byte, rest, byte == b'\n');
        Ok(1)
    }
}

struct Walk<'a, 'w> {
    words: &'a mut Collector<'w>,
    line: &'a Cell<usize>,
    roles: Roles,
    form: &'static str,
    /// Why the collector stopped the parser.
    halt: Option<Error>,
}

impl Walk<'_, '_> {
    fn lines<R: io::Read>(
        &mut self,
        parser: &mut serde_json::Deserializer<serde_json::de::IoRead<R>>,
    ) -> serde_json::Result<()> {
        while parser.end().is_err() {
            self.take(None, &Value::deserialize(&mut *parser)?)?;
        }
        self.form = "JSON, an entry a line";
        Ok(())
    }

    /// Takes an array's item, or an object's field called `key`.
    fn take<E: de::Error>(&mut self, key: Option<&str>, value: &Value) -> Result<(), E> {
        self.add(key, value).map_err(|error| {
            self.halt = Some(error);
            E::custom("halted")
        })
    }

    fn add(&mut self, key: Option<&str>, value: &Value) -> Result<(), Error> {
        let line = self.line.get();
        let (word, weight, is_rank) = match (key, value) {
            (_, Value::Fields(names, values)) => {
                let found = self.roles.find(names, values);
                if found.is_guess {
                    let note = "entries hold several numbers; the first is taken as the weight";
                    self.words.report.note(note);
                }
                self.form =
                    if key.is_some() { "JSON object of entries" } else { "JSON array of entries" };
                (key.or(found.word), found.weight, found.is_rank)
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
        let Some(word) = word else { return self.words.skip(line, "the entry holds no word") };
        let parse = if is_rank { number::parse_rank } else { number::parse };
        match weight.map(|cell| parse(cell, Some('.')).map_err(|fault| (cell, fault))).transpose() {
            Ok(weight) => self.words.add(line, word.trim(), weight),
            Err((cell, fault)) => self.words.skip_weight(line, cell, fault),
        }
    }
}

/// An array or object of entries, or an object whose `field` is one.
struct List<'c, 'a, 'w> {
    walk: &'c mut Walk<'a, 'w>,
    field: Option<&'static str>,
}

impl<'de> DeserializeSeed<'de> for List<'_, '_, '_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for List<'_, '_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of words")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        while let Some(item) = items.next_element()? {
            self.walk.take(None, &item)?;
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        while let Some(key) = fields.next_key::<String>()? {
            match self.field {
                None => self.walk.take(Some(&key), &fields.next_value()?)?,
                Some(name) if name == key => {
                    fields.next_value_seed(List { walk: self.walk, field: None })?;
                }
                Some(_) => _ = fields.next_value::<IgnoredAny>()?,
            }
        }
        Ok(())
    }
}
