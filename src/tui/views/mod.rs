//! The ways to share the screen out among the panels.

mod default;
mod explain;
mod handset;
mod side;
mod write;

use ratatui::layout::Rect;

use super::open::draw_words_in_use;
use crate::tui::kit::action::View;
use crate::tui::kit::canvas::{Canvas, border_row};
use crate::tui::kit::screen::ScreenContext;

/// Names the dictionary files along a panel's bottom border, if any are open.
fn draw_files_in_use(canvas: &mut Canvas, panel: Rect, context: &ScreenContext) {
    if !context.languages.current().files.is_empty() && panel.height > 2 {
        draw_words_in_use(canvas, border_row(panel, panel.bottom() - 1), context);
    }
}

pub(super) fn draw(view: View, canvas: &mut Canvas, area: Rect, context: &ScreenContext) {
    match view {
        View::Default => default::draw(canvas, area, context),
        View::Explain => explain::draw(canvas, area, context),
        View::Handset => handset::draw(canvas, area, context),
        View::Write => write::draw(canvas, area, context),
    }
}
