//! The ways to share the screen out among the panels.

mod default;
mod explain;
mod write;

use clap::ValueEnum;
use ratatui::layout::Rect;

use super::canvas::Canvas;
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
    /// Why each engine reads the keys as it does, live at every press
    Explain,
}

impl View {
    pub(super) fn draw(self, canvas: &mut Canvas, area: Rect, scene: &Scene) {
        match self {
            View::Default => default::draw(canvas, area, scene),
            View::Explain => explain::draw(canvas, area, scene),
            View::Write => write::draw(canvas, area, scene),
        }
    }

    pub(super) fn next(self) -> View {
        let later = View::value_variants().iter().skip_while(|&&view| view != self).nth(1);
        later.copied().unwrap_or_default()
    }

    /// Whether it shows the idle engines too, which must then follow the keys.
    pub(super) fn shows_engines(self) -> bool {
        matches!(self, View::Default | View::Explain)
    }
}
