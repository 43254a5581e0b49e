//! `config.toml`: the habits that a user writes down. ninekey only ever reads it.

mod colours;
mod keys;
mod mistake;
mod pause;
mod run;

use std::path::Path;

use serde::Deserialize;
use serde::de::{Deserializer, Error as _};

use crate::input::Error;
use crate::phone::Mode;
use crate::session::Scheme;
use crate::tui::kit::{Keymap, Palette, ThemeName, View};
use colours::Colours;
use keys::KeyTables;
use mistake::{Mistake, unknown};
pub use pause::Pause;
use run::RunConfig;

/// No file of settings is larger.
const MAX_BYTES: usize = 1 << 20;

/// What is `None` was not set.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    pub pause: Option<Pause>,
    #[serde(deserialize_with = "scheme")]
    pub scheme: Option<Scheme>,
    #[serde(deserialize_with = "named")]
    pub view: Option<View>,
    /// The modes that `/` steps through.
    #[serde(deserialize_with = "modes")]
    pub modes: Option<Vec<Mode>>,
    pub revise: Option<bool>,
    #[serde(deserialize_with = "named")]
    pub theme: Option<ThemeName>,
    #[serde(alias = "colors")]
    colours: Colours,
    #[serde(skip)]
    pub own_palette: Option<Palette>,
    pub run: RunConfig,
    keys: KeyTables,
    /// The default keys, with those of the file in their places.
    #[serde(skip)]
    pub keymap: Keymap,
}

impl Config {
    /// A missing file sets nothing.
    pub fn load(path: &Path) -> Result<Config, Error> {
        let text = super::edit::read_text(path, MAX_BYTES)?.unwrap_or_default();
        Config::parse(text.trim_start_matches('\u{feff}')).map_err(|error| error.in_file(path))
    }

    pub(super) fn parse(text: &str) -> Result<Config, Error> {
        let read = || -> Result<Config, Mistake> {
            let mut config: Config = toml::from_str(text).map_err(|error| {
                Mistake(error.span().unwrap_or_default(), error.message().into())
            })?;
            config.keymap = config.keys.keymap()?;
            config.own_palette = config.colours.palette()?;
            Ok(config)
        };
        read().map_err(|Mistake(bytes, cause)| {
            let breaks = text.bytes().take(bytes.start).filter(|&byte| byte == b'\n');
            Error::invalid(cause.trim().replace('\n', "; ")).at_line(1 + breaks.count())
        })
    }

    /// A whole file with every setting and every key, which changes nothing as it stands.
    pub fn example() -> String {
        format!("{}{}", include_str!("example.toml"), keys::example())
    }
}

/// Reads a value by the name that its option takes.
fn named<'de, D: Deserializer<'de>, T: clap::ValueEnum>(from: D) -> Result<Option<T>, D::Error> {
    let name = String::deserialize(from)?;
    let values = T::value_variants().iter().filter_map(T::to_possible_value);
    let known = values.map(|value| value.get_name().to_owned());
    T::from_str(&name, true).map(Some).map_err(|_| D::Error::custom(unknown("value", &name, known)))
}

fn scheme<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Scheme>, D::Error> {
    let name = String::deserialize(from)?;
    let mistake = || D::Error::custom(unknown("scheme", &name, Scheme::ALL.map(Scheme::name)));
    Scheme::from_name(&name).map(Some).ok_or_else(mistake)
}

fn modes<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Vec<Mode>>, D::Error> {
    let mut modes = Vec::new();
    for name in Vec::<String>::deserialize(from)? {
        let mistake = || D::Error::custom(unknown("mode", &name, Mode::ALL.map(Mode::name)));
        let mode = Mode::from_name(&name).ok_or_else(mistake)?;
        if modes.contains(&mode) {
            return Err(D::Error::custom(format!("{} is named twice", mode.name())));
        }
        modes.push(mode);
    }
    if modes.is_empty() {
        return Err(D::Error::custom("name at least one mode, as in [\"t9\", \"123\"]"));
    }
    Ok(Some(modes))
}
