//! The `[colours]` table, which makes a theme of one's own.

use std::collections::BTreeMap;

use clap::ValueEnum;
use serde::Deserialize;
use toml::Spanned;

use super::mistake::{Mistake, unknown};
use crate::tui::kit::{Palette, ThemeColour, ThemeName};

/// The key that names the theme whose colours fill the gaps.
const LIKE: &str = "like";

#[derive(Default, Deserialize)]
#[serde(transparent)]
pub(super) struct Colours(BTreeMap<String, Spanned<String>>);

impl Colours {
    /// `None` if the table is missing or empty.
    pub(super) fn palette(&self) -> Result<Option<Palette>, Mistake> {
        let like = self.0.get(LIKE).map(|name| {
            let known = ThemeName::value_variants().iter().map(|theme| theme.name());
            let mistake = |_| Mistake(name.span(), unknown("theme", name.get_ref(), known));
            ThemeName::from_str(name.get_ref(), true).map_err(mistake)
        });
        let mut palette = like.transpose()?.unwrap_or_default().palette();
        for (name, value) in self.0.iter().filter(|(name, _)| *name != LIKE) {
            let mistake = |cause| Mistake(value.span(), cause);
            let known = palette.colours.map(|entry| entry.0);
            let colour =
                palette.named(name).ok_or_else(|| mistake(unknown("colour", name, known)))?;
            *colour = ThemeColour::parse(value.get_ref()).map_err(mistake)?;
        }
        Ok((!self.0.is_empty()).then_some(palette))
    }
}
