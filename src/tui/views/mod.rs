//! The ways to share the screen out among the panels.

mod default;
mod explain;
mod handset;
mod side;
mod write;

use clap::ValueEnum;
use ratatui::layout::Rect;

use super::canvas::{Canvas, border_row};
use super::open::draw_words_in_use;
use super::screen::Scene;

/// A view only places the parts. Their state and keys are the same in every view.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub(crate) enum View {
    /// The keypad and the text, with the engines and the numbers panel beside them
    #[default]
    #[value(name = "phone", alias = "default")]
    Default,
    /// The text across the whole width, over a strip of candidates and a small keypad
    Write,
    /// A phone with a body, an LCD and twelve keys
    Handset,
    /// Why each engine reads the keys as it does, live at every press
    Explain,
}

/// Names the dictionary files along a panel's bottom border, if any are open.
fn draw_files_in_use(canvas: &mut Canvas, panel: Rect, scene: &Scene) {
    if !scene.languages.current().files.is_empty() && panel.height > 2 {
        draw_words_in_use(canvas, border_row(panel, panel.bottom() - 1), scene);
    }
}

impl View {
    pub(super) fn draw(self, canvas: &mut Canvas, area: Rect, scene: &Scene) {
        match self {
            View::Default => default::draw(canvas, area, scene),
            View::Explain => explain::draw(canvas, area, scene),
            View::Handset => handset::draw(canvas, area, scene),
            View::Write => write::draw(canvas, area, scene),
        }
    }

    pub(super) fn next(self) -> View {
        let later = View::value_variants().iter().skip_while(|&&view| view != self).nth(1);
        later.copied().unwrap_or_default()
    }

    /// Whether it shows the idle engines too, which must then follow the keys.
    pub(super) fn shows_engines(self) -> bool {
        self != View::Write
    }
}
