//! The colours of each theme.

use super::colour::Colour::{self, Default, Exact, Numbered};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Palette {
    pub(super) background: Colour,
    pub(super) text: Colour,
    pub(super) faint: Colour,
    pub(super) accent: Colour,
    pub(super) good: Colour,
    pub(super) warning: Colour,
    pub(super) bad: Colour,
    pub(super) lcd: Colour,
    pub(super) lcd_text: Colour,
    pub(super) lcd_faint: Colour,
    pub(super) body: Colour,
    /// The frame of the LCD, and the shadow under a key.
    pub(super) shadow: Colour,
    pub(super) key: Colour,
    pub(super) key_text: Colour,
    /// The text is on the LCD in every view, not only in the handset.
    pub(super) is_backlit: bool,
}

impl Palette {
    /// The colour that the config calls by this name, or else all the names.
    pub(crate) fn named(&mut self, name: &str) -> Result<&mut Colour, Vec<&'static str>> {
        let colours = [
            ("background", &mut self.background),
            ("text", &mut self.text),
            ("faint", &mut self.faint),
            ("accent", &mut self.accent),
            ("good", &mut self.good),
            ("warning", &mut self.warning),
            ("bad", &mut self.bad),
            ("lcd", &mut self.lcd),
            ("lcd-text", &mut self.lcd_text),
            ("lcd-faint", &mut self.lcd_faint),
            ("body", &mut self.body),
            ("shadow", &mut self.shadow),
            ("key", &mut self.key),
            ("key-text", &mut self.key_text),
        ];
        let names = colours.iter().map(|(name, _)| *name).collect();
        let found = colours.into_iter().find(|(known, _)| *known == name);
        found.map(|(_, colour)| colour).ok_or(names)
    }
}

/// Mid-tones of the 256-colour cube, which read on dark and light terminals alike.
pub(super) const TERMINAL: Palette = Palette {
    background: Default,
    text: Default,
    faint: Numbered(244, 8),
    accent: Numbered(32, 12),
    good: Numbered(35, 2),
    warning: Numbered(172, 5),
    bad: Numbered(167, 1),
    lcd: Exact(0xb4dce6, 14),
    lcd_text: Exact(0x10242e, 0),
    lcd_faint: Exact(0x3f6373, 4),
    body: Exact(0x2c4a78, 4),
    shadow: Exact(0x16243c, 0),
    key: Exact(0xd5dae2, 7),
    key_text: Exact(0x1b2433, 0),
    is_backlit: false,
};

pub(super) const GREEN: Palette = Palette {
    background: Exact(0x0d140e, 0),
    text: Exact(0xc4e3a4, 10),
    faint: Exact(0x6f9160, 2),
    accent: Exact(0x9bdb4d, 10),
    good: Exact(0x6fdc8c, 10),
    warning: Exact(0xe3cf57, 11),
    bad: Exact(0xf08a6c, 9),
    lcd: Exact(0xa9cf70, 2),
    lcd_text: Exact(0x14240e, 0),
    lcd_faint: Exact(0x3e5c26, 0),
    body: Exact(0x39433d, 8),
    shadow: Exact(0x1a201c, 0),
    key: Exact(0x59665e, 7),
    key_text: Exact(0xe2f7c4, 0),
    is_backlit: true,
};

pub(super) const AMBER: Palette = Palette {
    background: Exact(0x150f08, 0),
    text: Exact(0xf5cf8e, 11),
    faint: Exact(0xa37c45, 3),
    accent: Exact(0xffab24, 11),
    good: Exact(0xcbd65c, 10),
    warning: Exact(0xff8a3d, 15),
    bad: Exact(0xff6b57, 9),
    lcd: Exact(0xf7ae3a, 3),
    lcd_text: Exact(0x2b1700, 0),
    lcd_faint: Exact(0x74460a, 0),
    body: Exact(0x453b35, 8),
    shadow: Exact(0x211b17, 0),
    key: Exact(0x675a51, 7),
    key_text: Exact(0xffe2ad, 0),
    is_backlit: true,
};

pub(super) const LIGHT: Palette = Palette {
    background: Exact(0xfaf8f3, 15),
    text: Exact(0x23272e, 0),
    faint: Exact(0x6f7580, 8),
    accent: Exact(0x0b63c5, 4),
    good: Exact(0x17753a, 4),
    warning: Exact(0xa85500, 5),
    bad: Exact(0xc02626, 1),
    lcd: Exact(0xdcecdf, 15),
    lcd_text: Exact(0x1c2a22, 0),
    lcd_faint: Exact(0x566b5e, 8),
    body: Exact(0xc3c8d0, 7),
    shadow: Exact(0x7b828e, 8),
    key: Exact(0xffffff, 15),
    key_text: Exact(0x23272e, 0),
    is_backlit: false,
};

pub(super) const HIGH_CONTRAST: Palette = Palette {
    background: Exact(0x000000, 0),
    text: Exact(0xffffff, 15),
    faint: Exact(0xd0d0d0, 7),
    accent: Exact(0xffff00, 11),
    good: Exact(0x00ff00, 10),
    warning: Exact(0x00ffff, 14),
    bad: Exact(0xff87ff, 13),
    lcd: Exact(0xffffff, 15),
    lcd_text: Exact(0x000000, 0),
    lcd_faint: Exact(0x303030, 0),
    body: Exact(0x0000d7, 4),
    shadow: Exact(0x000000, 0),
    key: Exact(0xffffff, 15),
    key_text: Exact(0x000000, 0),
    is_backlit: false,
};
