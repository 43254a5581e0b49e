//! The `--theme` option.

use anyhow::ensure;
use clap::ValueEnum;

use crate::store::Settings;
use crate::tui::{Config, Depth, ThemeName, Themes};

#[derive(clap::Args)]
pub(super) struct ThemeArgs {
    /// The colours [default: terminal]
    #[arg(long, ignore_case = true)]
    theme: Option<ThemeName>,
}

impl ThemeArgs {
    /// The option wins over the config, and that over the theme last picked on the screen.
    pub(super) fn themes(&self, config: &Config, saved: &Settings) -> anyhow::Result<Themes> {
        let own = config.own_palette;
        let exists = |theme: &ThemeName| *theme != ThemeName::Own || own.is_some();
        let named = self.theme.or(config.theme);
        ensure!(
            named.iter().all(exists),
            "your own theme needs a [colours] table in config.toml; `ninekey config` shows one"
        );
        let picked = saved.theme.as_ref().and_then(|name| ThemeName::from_str(name, true).ok());
        let current = named.or(picked.filter(exists)).or(own.map(|_| ThemeName::Own));
        Ok(Themes { current: current.unwrap_or_default(), own, depth: Depth::from_environment() })
    }
}
