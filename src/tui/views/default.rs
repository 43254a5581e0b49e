//! The keypad and the text, with the engines and the numbers panel beside them.

use super::engines;
use super::panels::Panels;
use super::side;
use crate::tui::kit::{Canvas, Rect};

/// From this height on, the engines have room under a whole phone.
const WHOLE_PHONE: u16 = 22 + engines::HEIGHT;

/// From this width on, the text takes all that an empty numbers panel does not need.
const WIDE: u16 = 116;
const EMPTY_SIDE: u16 = 40;

pub(super) fn draw(canvas: &mut Canvas, mut area: Rect, panels: &Panels) {
    if area.width >= side::SIDE_BY_SIDE {
        let width = phone_width(area.width, side::is_in_use(panels));
        draw_phone(canvas, area.take_columns(width), panels);
        side::draw(canvas, area, panels);
    } else if panels.is_on_numbers() {
        panels.draw_numbers(canvas, area);
    } else if area.height >= WHOLE_PHONE {
        let rows = area.height - engines::HEIGHT;
        draw_phone(canvas, area.take_rows(rows), panels);
        engines::draw(canvas, area, panels.phone.session);
    } else if !area.is_empty() {
        draw_phone(canvas, area, panels);
    }
}

fn phone_width(all: u16, has_numbers: bool) -> u16 {
    if all >= WIDE && !has_numbers {
        return all - EMPTY_SIDE.max(all / 4);
    }
    let share = if has_numbers { all * 46 / 100 } else { all - 37 };
    // Three keys of an odd width inside the border, so that labels sit in the middle.
    let key_width = ((share - 3) / 3).clamp(11, 21);
    3 * (key_width - 1 + key_width % 2) + 4
}

fn draw_phone(canvas: &mut Canvas, area: Rect, panels: &Panels) {
    panels.draw_phone(canvas, area);
    panels.draw_files_in_use(canvas, area);
}
