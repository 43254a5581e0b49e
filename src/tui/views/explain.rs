//! The phone, with each engine's reasons beside it.

use ratatui::layout::Rect;

use crate::tui::explain;
use crate::tui::kit::action::{Action, Focus};
use crate::tui::kit::canvas::Canvas;
use crate::tui::kit::screen::ScreenContext;

pub(super) fn draw(canvas: &mut Canvas, area: Rect, context: &ScreenContext) {
    if context.focus == Focus::Numbers {
        return context.numbers.draw(canvas, area, context.has_focus(Focus::Numbers));
    }
    let keys = context.phone_panel.press_log.keys_at_hand(context.phone);
    let area = explain::draw_around(canvas, area, context, keys, context.phone.smart());
    canvas.targets.on_click(area, Action::Focus(Focus::Phone));
    context.phone_panel.draw(canvas, area, context.has_focus(Focus::Phone));
}
