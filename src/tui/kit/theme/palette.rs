//! The colours of each theme.

use super::colour::ThemeColour::{self, Default, Exact, Numbered};

/// Each colour's name in the config, and its value in each theme. Those of `terminal` are mid-tones
/// of the 256-colour cube, which read on dark and light terminals alike.
#[rustfmt::skip]
const COLOURS: [(&str, [ThemeColour; 5]); 14] = [
    //               terminal             green                amber                light                high-contrast
    ("background", [Default,             Exact(0x0d140e, 0),  Exact(0x150f08, 0),  Exact(0xfaf8f3, 15), Exact(0x000000, 0)]),
    ("text",       [Default,             Exact(0xc4e3a4, 10), Exact(0xf5cf8e, 11), Exact(0x23272e, 0),  Exact(0xffffff, 15)]),
    ("faint",      [Numbered(244, 8),    Exact(0x6f9160, 2),  Exact(0xa37c45, 3),  Exact(0x6f7580, 8),  Exact(0xd0d0d0, 7)]),
    ("accent",     [Numbered(32, 12),    Exact(0x9bdb4d, 10), Exact(0xffab24, 11), Exact(0x0b63c5, 4),  Exact(0xffff00, 11)]),
    ("good",       [Numbered(35, 2),     Exact(0x6fdc8c, 10), Exact(0xcbd65c, 10), Exact(0x17753a, 4),  Exact(0x00ff00, 10)]),
    ("warning",    [Numbered(172, 5),    Exact(0xe3cf57, 11), Exact(0xff8a3d, 15), Exact(0xa85500, 5),  Exact(0x00ffff, 14)]),
    ("bad",        [Numbered(167, 1),    Exact(0xf08a6c, 9),  Exact(0xff6b57, 9),  Exact(0xc02626, 1),  Exact(0xff87ff, 13)]),
    ("lcd",        [Exact(0xb4dce6, 14), Exact(0xa9cf70, 2),  Exact(0xf7ae3a, 3),  Exact(0xdcecdf, 15), Exact(0xffffff, 15)]),
    ("lcd-text",   [Exact(0x10242e, 0),  Exact(0x14240e, 0),  Exact(0x2b1700, 0),  Exact(0x1c2a22, 0),  Exact(0x000000, 0)]),
    ("lcd-faint",  [Exact(0x3f6373, 4),  Exact(0x3e5c26, 0),  Exact(0x74460a, 0),  Exact(0x566b5e, 8),  Exact(0x303030, 0)]),
    ("body",       [Exact(0x2c4a78, 4),  Exact(0x39433d, 8),  Exact(0x453b35, 8),  Exact(0xc3c8d0, 7),  Exact(0x0000d7, 4)]),
    ("shadow",     [Exact(0x16243c, 0),  Exact(0x1a201c, 0),  Exact(0x211b17, 0),  Exact(0x7b828e, 8),  Exact(0x000000, 0)]),
    ("key",        [Exact(0xd5dae2, 7),  Exact(0x59665e, 7),  Exact(0x675a51, 7),  Exact(0xffffff, 15), Exact(0xffffff, 15)]),
    ("key-text",   [Exact(0x1b2433, 0),  Exact(0xe2f7c4, 0),  Exact(0xffe2ad, 0),  Exact(0x23272e, 0),  Exact(0x000000, 0)]),
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum ThemeName {
    /// The terminal's own colours
    #[default]
    Terminal,
    /// A green LCD
    #[value(alias = "lcd", alias = "green-lcd")]
    Green,
    /// An amber LCD
    Amber,
    /// Dark text on paper
    Light,
    /// White and yellow on black
    #[value(alias = "contrast")]
    HighContrast,
    /// The colours in config.toml
    Own,
}

impl ThemeName {
    /// The colours of one's own theme are laid over one of these.
    pub fn palette(self) -> Palette {
        let column = if self == ThemeName::Own { ThemeName::Terminal } else { self } as usize;
        let is_backlit = matches!(self, ThemeName::Green | ThemeName::Amber);
        Palette { colours: COLOURS.map(|(name, row)| (name, row[column])), is_backlit }
    }

    pub fn name(self) -> &'static str {
        ["terminal", "green", "amber", "light", "high-contrast", "own"][self as usize]
    }
}

#[derive(Clone, Copy)]
pub struct Palette {
    pub colours: [(&'static str, ThemeColour); 14],
    /// The text is on the LCD in every view, not only in the handset.
    pub(super) is_backlit: bool,
}

impl Palette {
    pub fn named(&mut self, name: &str) -> Option<&mut ThemeColour> {
        self.colours.iter_mut().find(|entry| entry.0 == name).map(|entry| &mut entry.1)
    }
}
