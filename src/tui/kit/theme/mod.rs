//! The themes. Each is legible in 16 colours, and under `NO_COLOR` all are the same plain one.

mod colour;
mod palette;
#[cfg(test)]
mod tests;

pub use colour::{Depth, ThemeColour};
pub use palette::{Palette, ThemeName};

use super::buffer::Buffer;
use super::rect::Rect;
use super::style::{Colour, Style};

/// Ink with less contrast than this to its paper is replaced by black or white.
const MIN_CONTRAST: f32 = 2.0;

/// The theme in use, and what it takes to make the others.
#[derive(Clone, Copy)]
pub struct Themes {
    pub current: ThemeName,
    pub own: Option<Palette>,
    pub depth: Depth,
}

impl Themes {
    pub fn theme(&self) -> Theme {
        let own = self.own.filter(|_| self.current == ThemeName::Own);
        Theme::new(&own.unwrap_or(self.current.palette()), self.depth)
    }

    /// Goes on to the next theme, and says what to tell the user.
    pub fn next(&mut self) -> String {
        let all = <ThemeName as clap::ValueEnum>::value_variants();
        let count = all.len() - usize::from(self.own.is_none());
        self.current = all[(self.current as usize + 1) % count];
        let why_not = if self.depth == Depth::None { ", but NO_COLOR is set" } else { "" };
        format!("Theme: {}{why_not}", self.current.name())
    }
}

/// No meaning rests on a style alone: each has a glyph too.
#[derive(Clone, Copy)]
pub struct Theme {
    /// The colours of all that is drawn without any.
    pub paper: Style,
    /// Borders, and whatever matters less.
    pub faint: Style,
    /// The border of the panel with the focus, bars and keys.
    pub accent: Style,
    pub strong: Style,
    /// The selected entry of a list.
    pub selected: Style,
    /// The key just pressed.
    pub lit: Style,
    pub pending: Style,
    pub good: Style,
    pub warning: Style,
    pub bad: Style,
    /// Without colours the handset is drawn in lines.
    pub skin: Option<Skin>,
}

/// The colours of the handset.
#[derive(Clone, Copy)]
pub struct Skin {
    pub body: Colour,
    /// The frame of the LCD, and the shadow under a key.
    pub shadow: Colour,
    /// What is printed on the body.
    pub print: Colour,
    pub key: Colour,
    pub key_text: Colour,
    pub lcd: Colour,
    pub lcd_text: Colour,
    lcd_faint: Colour,
    /// The text is on the LCD in the other views too.
    pub is_backlit: bool,
}

impl Theme {
    pub const PLAIN: Theme = Theme {
        paper: Style::new(),
        faint: Style::new().dim(),
        accent: Style::new(),
        strong: Style::new().bold(),
        selected: Style::new().bold(),
        lit: Style::new().reversed(),
        pending: Style::new().underlined(),
        good: Style::new(),
        warning: Style::new().bold(),
        bad: Style::new().bold(),
        skin: None,
    };

    fn new(palette: &Palette, depth: Depth) -> Theme {
        if depth == Depth::None {
            return Theme::PLAIN;
        }
        let [black, white] =
            [ThemeColour::Numbered(16, 0), ThemeColour::Numbered(231, 15)].map(|c| c.at(depth));
        let ink = |ink: ThemeColour, paper: Colour| match colour::contrast(ink.at(depth), paper) {
            Some(..MIN_CONTRAST) | None if paper != Colour::DEFAULT => {
                if colour::contrast(white, paper) > Some(3.5) { white } else { black }
            }
            _ => ink.at(depth),
        };
        let [background, text, faint, accent, good, warning, bad, handset @ ..] =
            palette.colours.map(|entry| entry.1);
        let [lcd, lcd_text, lcd_faint, body, shadow, key, key_text] = handset;
        let [background, lit, body, key, lcd] =
            [background, accent, body, key, lcd].map(|c| c.at(depth));
        let on_paper = |colour| Style::new().fg(ink(colour, background));
        let skin = Skin {
            body,
            shadow: shadow.at(depth),
            print: ink(ThemeColour::Default, body),
            key,
            key_text: ink(key_text, key),
            lcd,
            lcd_text: ink(lcd_text, lcd),
            lcd_faint: ink(lcd_faint, lcd),
            is_backlit: palette.is_backlit,
        };
        Theme {
            paper: on_paper(text).bg(background),
            faint: on_paper(faint),
            accent: on_paper(accent),
            strong: Style::new().bold(),
            selected: on_paper(accent).bold(),
            lit: Style::new().fg(ink(ThemeColour::Default, lit)).bg(lit).bold(),
            pending: on_paper(accent).bold().underlined(),
            good: on_paper(good),
            warning: on_paper(warning),
            bad: on_paper(bad),
            skin: Some(skin),
        }
    }

    /// The theme for what is drawn on the LCD, which has one colour of ink. Bold is left out,
    /// since many terminals show bold black as grey.
    pub fn on_lcd(&self) -> Theme {
        let Some(skin) = self.skin else { return *self };
        let (plain, inverse) = (Style::new(), Style::new().fg(skin.lcd).bg(skin.lcd_text));
        Theme {
            paper: plain.fg(skin.lcd_text).bg(skin.lcd),
            faint: plain.fg(skin.lcd_faint),
            accent: plain,
            strong: plain,
            selected: plain,
            lit: inverse,
            pending: plain.underlined(),
            good: plain,
            warning: inverse,
            bad: inverse,
            skin: self.skin,
        }
    }

    pub fn border(&self, has_focus: bool) -> Style {
        if has_focus { self.accent } else { self.faint }
    }

    /// Gives the colours of the paper to the cells that were drawn without any. Doing so last
    /// lets every panel draw plain text without knowing what it lies on.
    pub fn fill_in(&self, buffer: &mut Buffer, area: Rect) {
        let [ink, paper] = [self.paper.fg, self.paper.bg].map(|c| c.unwrap_or(Colour::DEFAULT));
        if (ink, paper) == (Colour::DEFAULT, Colour::DEFAULT) {
            return;
        }
        for row in area.rows() {
            for cell in buffer.row_mut(row) {
                if cell.fg == Colour::DEFAULT {
                    cell.fg = ink;
                }
                if cell.bg == Colour::DEFAULT {
                    cell.bg = paper;
                }
            }
        }
    }
}
