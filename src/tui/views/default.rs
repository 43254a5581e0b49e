//! The keypad and the text, with the engines and the numbers panel beside them.

use ratatui::layout::Rect;

use super::side;
use crate::tui::engines;
use crate::tui::kit::action::{Action, Focus};
use crate::tui::kit::canvas::{Canvas, take_columns, take_rows};
use crate::tui::kit::screen::ScreenContext;

/// The height at which the phone is whole.
const WHOLE_PHONE: u16 = 22;

/// From this width on, the text takes all that an empty numbers panel does not need.
const WIDE: u16 = 112;
const EMPTY_SIDE: u16 = 40;

pub(super) fn draw(canvas: &mut Canvas, mut area: Rect, context: &ScreenContext) {
    if area.width >= side::SIDE_BY_SIDE {
        let width = phone_width(area.width, side::is_in_use(context));
        draw_phone(canvas, take_columns(&mut area, width), context);
        side::draw(canvas, area, context);
    } else if context.focus == Focus::Numbers {
        side::draw_numbers(canvas, area, context);
    } else if area.height >= WHOLE_PHONE {
        let rows = area.height - engines::HEIGHT;
        draw_phone(canvas, take_rows(&mut area, rows), context);
        engines::draw(canvas, area, context.phone);
    } else if !area.is_empty() {
        draw_phone(canvas, area, context);
    }
}

fn phone_width(all: u16, has_numbers: bool) -> u16 {
    if all >= WIDE && !has_numbers {
        return all - EMPTY_SIDE.max(all / 4);
    }
    let share = if has_numbers { all * 46 / 100 } else { all - 37 };
    // Three keys of an odd width and four lines, so that labels sit in the middle.
    let key_width = ((share - 3) / 3).clamp(11, 21);
    3 * (key_width - 1 + key_width % 2) + 4
}

fn draw_phone(canvas: &mut Canvas, area: Rect, context: &ScreenContext) {
    canvas.targets.on_click(area, Action::Focus(Focus::Phone));
    context.phone_panel.draw(canvas, area, context.has_focus(Focus::Phone));
    super::draw_files_in_use(canvas, area, context);
}
