//! Walks the outer array or object, and hands each entry to the collector.

use serde::de::IgnoredAny;

use super::entry::{Roles, Value};
use crate::dictionary::read::collector::Collector;
use crate::dictionary::read::number;
use crate::input::{Error, JsonLevel, JsonWalker};

/// Where the entries are.
pub(super) enum Outline {
    /// In the outermost array or object.
    List,
    /// In this field of the outermost object, whose other fields say what the file is.
    Field(&'static str),
    /// One after another, with nothing round them.
    Lines,
}

/// Reads the text, and returns the name of its form.
pub(super) fn read(
    text: &str,
    outline: Outline,
    words: &mut Collector<'_>,
) -> Result<&'static str, Error> {
    let mut walk =
        Walk { json: JsonWalker::new(text), words, roles: Roles::default(), form: "JSON" };
    match outline {
        Outline::Lines => {
            walk.entries(JsonLevel::default())?;
            walk.form = "JSON, an entry a line";
        }
        Outline::List => walk.list()?,
        Outline::Field(name) => {
            let mut document = walk.json.enter()?;
            while walk.json.has_next(&mut document)? {
                match walk.json.key(&document)? {
                    Some(key) if key == name => walk.list()?,
                    _ => _ = walk.json.value::<IgnoredAny>()?,
                }
            }
        }
    }
    walk.json.end().map(|()| walk.form)
}

struct Walk<'a, 'w> {
    json: JsonWalker<'a>,
    words: &'a mut Collector<'w>,
    roles: Roles,
    form: &'static str,
}

impl Walk<'_, '_> {
    fn list(&mut self) -> Result<(), Error> {
        let level = self.json.enter()?;
        self.entries(level)
    }

    fn entries(&mut self, mut level: JsonLevel) -> Result<(), Error> {
        while self.json.has_next(&mut level)? {
            let key = self.json.key(&level)?;
            let (value, _) = self.json.value()?;
            self.add(key.as_deref(), &value)?;
        }
        Ok(())
    }

    /// Takes an array's item, or an object's field called `key`.
    fn add(&mut self, key: Option<&str>, value: &Value) -> Result<(), Error> {
        let line = self.json.line();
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
