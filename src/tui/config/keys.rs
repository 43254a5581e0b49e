//! The `[keys.…]` tables, which give actions other keys.

use toml::de::{DeTable, DeValue};

use super::value::{Mistake, Value, table, text, unknown, wrong_type};
use crate::tui::kit::{Chord, Keymap, Scope};

pub fn rebind(keymap: &mut Keymap, tables: &DeTable) -> Result<(), Mistake> {
    let mut rows: Vec<(_, _, _, _)> = Vec::new();
    for (name, actions) in tables {
        let Some(scope) = keymap.scopes().find(|scope| scope.name == name.get_ref()) else {
            let known: Vec<_> = keymap.scopes().map(|scope| scope.name).collect();
            return Err(unknown(name.span(), "table of keys", name.get_ref(), &known));
        };
        for (name, keys) in table(actions)? {
            // A scope's own keys come last, since they win over those that hold everywhere.
            let rank = (scope != Scope::EVERYWHERE, name.span().start);
            let place = rows.partition_point(|&(other, ..)| other < rank);
            rows.insert(place, (rank, scope, name, chords(keys)?));
        }
    }
    for (place, (_, scope, name, chords)) in rows.iter().enumerate() {
        for (.., rival, taken) in rows[..place].iter().filter(|row| row.1 == *scope) {
            if let Some(chord) = taken.iter().find(|chord| chords.contains(chord)) {
                return Err(Mistake(
                    name.span(),
                    format!("{} is given to {rival} too", chord.name()),
                ));
            }
        }
        if !keymap.rebind(*scope, name.get_ref(), chords) {
            let known: Vec<_> = keymap.named(*scope).map(|binding| binding.name).collect();
            return Err(unknown(name.span(), "action", name.get_ref(), &known));
        }
    }
    Ok(())
}

fn chords(value: &Value) -> Result<Vec<Chord>, Mistake> {
    match value.get_ref() {
        DeValue::String(_) => Ok(vec![chord(value)?]),
        DeValue::Array(list) => list.iter().map(chord).collect(),
        _ => Err(wrong_type(value, "a key in quotes, such as \"ctrl-y\", or a list of them")),
    }
}

pub fn chord(value: &Value) -> Result<Chord, Mistake> {
    text(value)?.parse().map_err(|cause| Mistake(value.span(), cause))
}

/// Every table, with the default keys as comments.
pub fn example() -> String {
    let (keymap, mut text) = (Keymap::default(), String::new());
    for scope in keymap.scopes() {
        text += &format!("\n[keys.{}]\n", scope.name);
        for binding in keymap.named(scope) {
            let keys: Vec<_> = binding.chords.iter().map(|chord| chord.name()).collect();
            let keys = if let [key] = &keys[..] { format!("{key:?}") } else { format!("{keys:?}") };
            let gist = binding.help.split(". ").next().unwrap_or_default();
            text += &format!("# {:<36} # {gist}\n", format!("{} = {keys}", binding.name));
        }
    }
    text
}
