//! The `[run]` table.

use crossterm::event::KeyCode::{BackTab, Delete, End, F, Home, Insert, PageDown, PageUp, Tab};
use serde::de::{Deserialize, Deserializer, Error as _};

use crate::tui::kit::Chord;

#[derive(serde::Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct RunConfig {
    /// The key that turns the keypad off and on.
    #[serde(deserialize_with = "toggle")]
    pub toggle: Chord,
}

impl Default for RunConfig {
    /// Shells and editors have little use for this one.
    fn default() -> RunConfig {
        RunConfig { toggle: Chord::Ctrl(']') }
    }
}

fn toggle<'de, D: Deserializer<'de>>(from: D) -> Result<Chord, D::Error> {
    match Chord::deserialize(from)? {
        chord @ (Chord::Ctrl(_)
        | Chord::Char(' '..='~')
        | Chord::Key(
            F(_) | Insert | Delete | Home | End | PageUp | PageDown | Tab | BackTab,
        )) => Ok(chord),
        chord => Err(D::Error::custom(format!(
            "{} cannot be the toggle; choose Ctrl with a letter, or a function key",
            chord.name()
        ))),
    }
}
