//! `config.toml`: the habits that a user writes down. ninekey only ever reads it.

mod keys;
mod pause;
mod value;

use std::path::Path;

use clap::ValueEnum;
use crossterm::event::KeyCode::{BackTab, Delete, End, F, Home, Insert, PageDown, PageUp, Tab};
use toml::de::{DeTable, DeValue};

use crate::input::Error;
use crate::phone::Mode;
use crate::session::Scheme;
use crate::tui::kit::{Chord, Keymap, Palette, ThemeColour, ThemeName, View};
pub use pause::Pause;
use value::{Mistake, Value, integer, table, text, unknown, wrong_type};

/// No file of settings is larger.
const MAX_BYTES: usize = 1 << 20;

const SETTINGS: &str =
    "`pause`, `scheme`, `view`, `modes`, `revise`, `theme`, `colors`, `colours`, `run`, `keys`";

/// What is `None` was not set.
#[derive(Default)]
pub struct Config {
    pub pause: Option<Pause>,
    pub scheme: Option<Scheme>,
    pub view: Option<View>,
    /// The modes that `/` steps through.
    pub modes: Option<Vec<Mode>>,
    pub revise: Option<bool>,
    pub theme: Option<ThemeName>,
    pub own_palette: Option<Palette>,
    pub run: RunConfig,
    /// The default keys, with those of the file in their places.
    pub keymap: Keymap,
}

pub struct RunConfig {
    /// The key that turns the keypad off and on.
    pub toggle: Chord,
}

impl Default for RunConfig {
    /// Shells and editors have little use for this one.
    fn default() -> RunConfig {
        RunConfig { toggle: Chord::Ctrl(']') }
    }
}

impl Config {
    /// A missing file sets nothing.
    pub fn load(path: &Path) -> Result<Config, Error> {
        let Some(text) = super::edit::read_text(path, MAX_BYTES)? else {
            return Ok(Config::default());
        };
        Config::parse(text.trim_start_matches('\u{feff}')).map_err(|error| error.in_file(path))
    }

    pub(super) fn parse(text: &str) -> Result<Config, Error> {
        let file = DeTable::parse(text)
            .map_err(|error| Mistake(error.span().unwrap_or_default(), error.message().into()));
        file.and_then(|file| Config::read(file.get_ref())).map_err(|Mistake(bytes, cause)| {
            let breaks = text.bytes().take(bytes.start).filter(|&byte| byte == b'\n');
            Error::invalid(cause.trim().replace('\n', "; ")).at_line(1 + breaks.count())
        })
    }

    fn read(file: &DeTable) -> Result<Config, Mistake> {
        let mut config = Config::default();
        for (name, value) in file {
            match name.get_ref().as_ref() {
                "pause" => config.pause = Some(pause(value)?),
                "scheme" => config.scheme = Some(scheme(value)?),
                "view" => config.view = Some(named(value, "value", View::name)?),
                "modes" => config.modes = Some(modes(value)?),
                "revise" => {
                    let revise = value.get_ref().as_bool();
                    config.revise = Some(revise.ok_or_else(|| wrong_type(value, "a boolean"))?);
                }
                "theme" => config.theme = Some(named(value, "value", ThemeName::name)?),
                "colors" if file.contains_key("colours") => {
                    return Err(Mistake(name.span(), "duplicate field `colours`".into()));
                }
                "colours" | "colors" => config.own_palette = palette(table(value)?)?,
                "run" => config.run = run(table(value)?)?,
                "keys" => keys::rebind(&mut config.keymap, table(value)?)?,
                other => {
                    let cause = format!("unknown field `{other}`, expected one of {SETTINGS}");
                    return Err(Mistake(name.span(), cause));
                }
            }
        }
        Ok(config)
    }

    /// A whole file with every setting and every key, which changes nothing as it stands.
    pub fn example() -> String {
        format!("{}{}", include_str!("example.toml"), keys::example())
    }
}

fn pause(value: &Value) -> Result<Pause, Mistake> {
    let text = match (value.get_ref(), integer(value)) {
        (_, Some(number)) => &number.to_string(),
        (DeValue::Float(number), _) => number.as_str(),
        (DeValue::String(text), _) => text,
        _ => return Err(wrong_type(value, pause::FORMS)),
    };
    text.parse().map_err(|cause| Mistake(value.span(), cause))
}

/// Reads a value by the name that its option takes.
fn named<T: ValueEnum + Copy>(
    value: &Value,
    what: &str,
    name_of: fn(T) -> &'static str,
) -> Result<T, Mistake> {
    let name = text(value)?;
    let known: Vec<_> = T::value_variants().iter().copied().map(name_of).collect();
    T::from_str(name, true).map_err(|_| unknown(value.span(), what, name, &known))
}

fn scheme(value: &Value) -> Result<Scheme, Mistake> {
    let (name, known) = (text(value)?, Scheme::ALL.map(Scheme::name));
    Scheme::from_name(name).ok_or_else(|| unknown(value.span(), "scheme", name, &known))
}

fn modes(value: &Value) -> Result<Vec<Mode>, Mistake> {
    let mut modes = Vec::new();
    for name in value.get_ref().as_array().ok_or_else(|| wrong_type(value, "a sequence"))? {
        let (name, known) = (text(name)?, Mode::ALL.map(Mode::name));
        let mode =
            Mode::from_name(name).ok_or_else(|| unknown(value.span(), "mode", name, &known))?;
        if modes.contains(&mode) {
            return Err(Mistake(value.span(), format!("{} is named twice", mode.name())));
        }
        modes.push(mode);
    }
    if modes.is_empty() {
        return Err(Mistake(
            value.span(),
            "name at least one mode, as in [\"t9\", \"123\"]".into(),
        ));
    }
    Ok(modes)
}

/// The theme that `like` names fills the gaps. An empty table makes no palette.
fn palette(colours: &DeTable) -> Result<Option<Palette>, Mistake> {
    let like = colours.get("like").map(|like| named(like, "theme", ThemeName::name));
    let mut palette = like.transpose()?.unwrap_or_default().palette();
    let known = palette.colours.map(|entry| entry.0);
    for (name, value) in colours.iter().filter(|(name, _)| name.get_ref() != "like") {
        let (name, at) = (name.get_ref(), value.span());
        let colour =
            palette.named(name).ok_or_else(|| unknown(value.span(), "colour", name, &known))?;
        *colour = ThemeColour::parse(text(value)?).map_err(|cause| Mistake(at, cause))?;
    }
    Ok((!colours.is_empty()).then_some(palette))
}

fn run(settings: &DeTable) -> Result<RunConfig, Mistake> {
    if let Some(name) = settings.keys().find(|name| name.get_ref() != "toggle") {
        return Err(Mistake(name.span(), format!("unknown field `{name}`, expected `toggle`")));
    }
    let Some(value) = settings.get("toggle") else { return Ok(RunConfig::default()) };
    match keys::chord(value)? {
        toggle @ (Chord::Ctrl(_)
        | Chord::Char(' '..='~')
        | Chord::Key(
            F(_) | Insert | Delete | Home | End | PageUp | PageDown | Tab | BackTab,
        )) => Ok(RunConfig { toggle }),
        other => {
            let advice = "choose Ctrl with a letter, or a function key";
            Err(Mistake(value.span(), format!("{} cannot be the toggle; {advice}", other.name())))
        }
    }
}
