//! The ways to share the screen out among the panels.

mod engines;
mod handset;
mod panels;
mod write;

pub(super) use panels::Panels;

use super::explain;
use crate::tui::kit::{Canvas, Rect, View};

pub(super) fn draw(view: View, canvas: &mut Canvas, area: Rect, panels: &Panels) {
    match view {
        View::Default => panels.draw_default(canvas, area),
        View::Handset => handset::draw(canvas, area, panels),
        View::Explain | View::Write if panels.is_on_numbers() => panels.draw_numbers(canvas, area),
        View::Write => write::draw(canvas, area, panels),
        View::Explain => {
            let (context, phone) = (panels.context, panels.phone.phone);
            let keys = context.press_log.keys_at_hand(phone);
            let rest = explain::draw_around(canvas, area, context, keys, phone.smart());
            panels.draw_phone(canvas, rest);
        }
    }
}
