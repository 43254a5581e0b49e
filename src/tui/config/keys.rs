//! The `[keys.…]` tables, which give actions other keys.

use std::collections::BTreeMap;
use std::fmt;

use serde::Deserialize;
use serde::de::{self, Deserializer, SeqAccess, Visitor};
use toml::Spanned;

use super::mistake::{Mistake, unknown};
use crate::tui::kit::{Chord, Keymap, Scope};

/// By the name of the scope, and then of the action.
#[derive(Default, Deserialize)]
#[serde(transparent)]
pub(super) struct KeyTables(BTreeMap<Spanned<String>, BTreeMap<Spanned<String>, Keys>>);

/// One key, or a list of them.
struct Keys(Vec<Chord>);

impl KeyTables {
    pub(super) fn keymap(&self) -> Result<Keymap, Mistake> {
        let (mut keymap, mut rows) = (Keymap::default(), Vec::new());
        for (table, actions) in &self.0 {
            let scope = keymap.scopes().find(|scope| scope.name == table.get_ref().as_str());
            let known = keymap.scopes().map(|scope| scope.name);
            let scope = scope.ok_or_else(|| {
                Mistake(table.span(), unknown("table of keys", table.get_ref(), known))
            })?;
            rows.extend(actions.iter().map(|(name, keys)| (scope, name, &keys.0)));
        }
        // A scope's own keys come last, since they win over those that hold everywhere.
        rows.sort_by_key(|&(scope, name, _)| (scope != Scope::EVERYWHERE, name.span().start));

        for (position, &(scope, name, chords)) in rows.iter().enumerate() {
            let rivals = rows[..position].iter().filter(|row| row.0 == scope);
            let mut taken = rivals.flat_map(|row| row.2.iter().map(move |chord| (row.1, chord)));
            if let Some((rival, chord)) = taken.find(|(_, chord)| chords.contains(chord)) {
                let cause = format!("{} is given to {} too", chord.name(), rival.get_ref());
                return Err(Mistake(name.span(), cause));
            }
            if !keymap.rebind(scope, name.get_ref(), chords) {
                let known =
                    keymap.of(scope).map(|binding| binding.name).filter(|name| !name.is_empty());
                return Err(Mistake(name.span(), unknown("action", name.get_ref(), known)));
            }
        }
        Ok(keymap)
    }
}

/// Every table, with the default keys as comments.
pub(super) fn example() -> String {
    let (keymap, mut text) = (Keymap::default(), String::new());
    for scope in keymap.scopes() {
        text += &format!("\n[keys.{}]\n", scope.name);
        for binding in keymap.of(scope).filter(|binding| !binding.name.is_empty()) {
            let keys: Vec<_> =
                binding.chords.iter().map(|chord| format!("{:?}", chord.name())).collect();
            let keys = if let [only] = &keys[..] {
                only.clone()
            } else {
                format!("[{}]", keys.join(", "))
            };
            let gist = binding.help.split(". ").next().unwrap_or_default();
            text += &format!("# {:<36} # {gist}\n", format!("{} = {keys}", binding.name));
        }
    }
    text
}

impl<'de> Deserialize<'de> for Keys {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Keys, D::Error> {
        from.deserialize_any(OneOrMany)
    }
}

struct OneOrMany;

impl<'de> Visitor<'de> for OneOrMany {
    type Value = Keys;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a key in quotes, such as \"ctrl-y\", or a list of them")
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<Keys, E> {
        Ok(Keys(vec![name.parse().map_err(E::custom)?]))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Keys, A::Error> {
        let mut chords = Vec::new();
        while let Some(chord) = list.next_element::<Chord>()? {
            chords.push(chord);
        }
        Ok(Keys(chords))
    }
}

impl<'de> Deserialize<'de> for Chord {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Chord, D::Error> {
        String::deserialize(from)?.parse().map_err(de::Error::custom)
    }
}
