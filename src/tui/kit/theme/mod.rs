//! The themes. Each is legible in 16 colours, and under `NO_COLOR` all are the same plain one.

mod colour;
mod palette;
#[cfg(test)]
mod tests;

pub(crate) use colour::{Colour, Depth};
pub(crate) use palette::Palette;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use crate::tui::kit::buffer::Buffer;
/// Ink with less contrast than this to its paper is replaced by black or white.
const MIN_CONTRAST: f32 = 2.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum ThemeName {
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
    pub(crate) fn palette(self) -> Palette {
        match self {
            ThemeName::Terminal | ThemeName::Own => palette::TERMINAL,
            ThemeName::Green => palette::GREEN,
            ThemeName::Amber => palette::AMBER,
            ThemeName::Light => palette::LIGHT,
            ThemeName::HighContrast => palette::HIGH_CONTRAST,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        ["terminal", "green", "amber", "light", "high-contrast", "own"][self as usize]
    }
}

/// The theme in use, and what it takes to make the others.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Themes {
    pub(crate) current: ThemeName,
    pub(crate) own: Option<Palette>,
    pub(crate) depth: Depth,
}

impl Themes {
    pub(crate) fn theme(&self) -> Theme {
        let own = self.own.filter(|_| self.current == ThemeName::Own);
        Theme::new(&own.unwrap_or(self.current.palette()), self.depth)
    }

    /// Goes on to the next theme, and says what to tell the user.
    pub(crate) fn next(&mut self) -> String {
        let all = <ThemeName as clap::ValueEnum>::value_variants();
        let count = all.len() - usize::from(self.own.is_none());
        self.current = all[(self.current as usize + 1) % count];
        let why_not = if self.depth == Depth::None { ", but NO_COLOR is set" } else { "" };
        format!("Theme: {}{why_not}", self.current.name())
    }
}

/// No meaning rests on a style alone: each has a glyph too.
#[derive(Clone, Copy)]
pub(crate) struct Theme {
    /// The colours of all that is drawn without any.
    pub(crate) paper: Style,
    /// Borders, and whatever matters less.
    pub(crate) faint: Style,
    /// The border of the panel with the focus, bars and keys.
    pub(crate) accent: Style,
    pub(crate) strong: Style,
    /// The selected entry of a list.
    pub(crate) selected: Style,
    /// The key just pressed.
    pub(crate) lit: Style,
    pub(crate) pending: Style,
    pub(crate) good: Style,
    pub(crate) warning: Style,
    pub(crate) bad: Style,
    /// Without colours the handset is drawn in lines.
    pub(crate) skin: Option<Skin>,
}

/// The colours of the handset.
#[derive(Clone, Copy)]
pub(crate) struct Skin {
    pub(crate) body: Color,
    pub(crate) shadow: Color,
    /// What is printed on the body.
    pub(crate) print: Color,
    pub(crate) key: Color,
    pub(crate) key_text: Color,
    pub(crate) lcd: Color,
    pub(crate) lcd_text: Color,
    lcd_faint: Color,
    /// The text is on the LCD in the other views too.
    pub(crate) is_backlit: bool,
}

impl Theme {
    pub(crate) const PLAIN: Theme = Theme {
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
            [Colour::Numbered(16, 0), Colour::Numbered(231, 15)].map(|c| c.at(depth));
        let ink = |ink: Colour, paper: Color| match colour::contrast(ink.at(depth), paper) {
            Some(..MIN_CONTRAST) | None if paper != Color::Reset => {
                if colour::contrast(white, paper) > Some(3.5) { white } else { black }
            }
            _ => ink.at(depth),
        };
        let [background, accent, body, key, lcd] =
            [palette.background, palette.accent, palette.body, palette.key, palette.lcd]
                .map(|c| c.at(depth));
        let on_paper = |colour| Style::new().fg(ink(colour, background));
        let skin = Skin {
            body,
            shadow: palette.shadow.at(depth),
            print: ink(Colour::Default, body),
            key,
            key_text: ink(palette.key_text, key),
            lcd,
            lcd_text: ink(palette.lcd_text, lcd),
            lcd_faint: ink(palette.lcd_faint, lcd),
            is_backlit: palette.is_backlit,
        };
        Theme {
            paper: on_paper(palette.text).bg(background),
            faint: on_paper(palette.faint),
            accent: on_paper(palette.accent),
            strong: Style::new().bold(),
            selected: on_paper(palette.accent).bold(),
            lit: Style::new().fg(ink(Colour::Default, accent)).bg(accent).bold(),
            pending: on_paper(palette.accent).bold().underlined(),
            good: on_paper(palette.good),
            warning: on_paper(palette.warning),
            bad: on_paper(palette.bad),
            skin: Some(skin),
        }
    }

    /// The theme for what is drawn on the LCD, which has one colour of ink. Bold is left out,
    /// since many terminals show bold black as grey.
    pub(crate) fn on_lcd(&self) -> Theme {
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

    pub(crate) fn border(&self, has_focus: bool) -> Style {
        if has_focus { self.accent } else { self.faint }
    }

    /// Gives the colours of the paper to the cells that were drawn without any. Doing so last
    /// lets every panel draw plain text without knowing what it lies on.
    pub(crate) fn fill_in(&self, buffer: &mut Buffer, area: Rect) {
        let [ink, paper] = [self.paper.fg, self.paper.bg].map(Option::unwrap_or_default);
        if (ink, paper) == (Color::Reset, Color::Reset) {
            return;
        }
        for row in area.rows() {
            for cell in buffer.row_mut(row) {
                if cell.fg == Color::Reset {
                    cell.fg = ink;
                }
                if cell.bg == Color::Reset {
                    cell.bg = paper;
                }
            }
        }
    }
}
