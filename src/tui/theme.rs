//! Colours that read well on dark and light terminals, and none under `NO_COLOR`.

use ratatui::style::{Color, Style};

/// Text keeps the terminal's own colours. No meaning rests on a style alone: each has a glyph too.
#[derive(Clone, Copy)]
pub(super) struct Theme {
    /// Borders, and whatever matters less.
    pub(super) faint: Style,
    /// The border of the panel with the focus, bars and keys.
    pub(super) accent: Style,
    pub(super) strong: Style,
    /// The selected entry of a list.
    pub(super) selected: Style,
    /// The key just pressed.
    pub(super) lit: Style,
    pub(super) pending: Style,
    pub(super) good: Style,
    pub(super) warning: Style,
    pub(super) bad: Style,
}

impl Theme {
    /// Mid-tones of the 256-colour cube: unlike the first sixteen, they look the same everywhere.
    pub(super) const COLOUR: Theme = Theme {
        faint: Style::new().fg(Color::Indexed(244)),
        accent: Style::new().fg(Color::Indexed(32)),
        strong: Style::new().bold(),
        selected: Style::new().fg(Color::Indexed(32)).bold(),
        lit: Style::new().fg(Color::Indexed(231)).bg(Color::Indexed(32)).bold(),
        pending: Style::new().fg(Color::Indexed(32)).bold().underlined(),
        good: Style::new().fg(Color::Indexed(35)),
        warning: Style::new().fg(Color::Indexed(172)),
        bad: Style::new().fg(Color::Indexed(167)),
    };

    pub(super) const PLAIN: Theme = Theme {
        faint: Style::new().dim(),
        accent: Style::new(),
        strong: Style::new().bold(),
        selected: Style::new().bold(),
        lit: Style::new().reversed(),
        pending: Style::new().underlined(),
        good: Style::new(),
        warning: Style::new().bold(),
        bad: Style::new().bold(),
    };

    pub(super) fn from_environment() -> Theme {
        let is_plain = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        if is_plain { Theme::PLAIN } else { Theme::COLOUR }
    }

    pub(super) fn border(&self, has_focus: bool) -> Style {
        if has_focus { self.accent } else { self.faint }
    }
}
