//! The ways to share the screen out among the panels.

mod default;

use ratatui::layout::Rect;

use super::canvas::Canvas;
use super::screen::Scene;

/// A view only places the parts. Their state and keys are the same in every view.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum View {
    /// The keypad and the text, with the engines and the numbers panel beside them
    #[default]
    Default,
}

impl View {
    pub(super) fn draw(self, canvas: &mut Canvas, area: Rect, scene: &Scene) {
        match self {
            View::Default => default::draw(canvas, area, scene),
        }
    }

    /// Whether it shows the idle engines too, which must then follow the keys.
    pub(super) fn shows_engines(self) -> bool {
        matches!(self, View::Default)
    }
}
