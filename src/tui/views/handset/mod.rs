//! A phone with a body, an LCD and twelve keys, and the side panels next to it.

mod body;
mod keys;
mod lcd;
mod sizes;
mod sms;

use sizes::Sizes;

use super::{default, side};
use crate::tui::kit::{Action, Canvas, Focus, Rect};
use crate::tui::views::panels::Panels;

/// With less room than this, the default view shows more.
const MIN_SIZE: (u16, u16) = (35, 18);

/// Taller, it would look like a remote control.
const MAX_HEIGHT: u16 = 46;

/// The side panels are no wider than this, so that the two stay together on a wide screen.
const MAX_SIDE_WIDTH: u16 = 76;

pub(super) fn draw(canvas: &mut Canvas, mut area: Rect, panels: &Panels) {
    let has_side = area.width >= side::SIDE_BY_SIDE;
    let hides_phone = !has_side && panels.is_on_numbers();
    if area.width < MIN_SIZE.0 || area.height < MIN_SIZE.1 || hides_phone {
        return default::draw(canvas, area, panels);
    }
    let sizes = Sizes::within(area);
    let gap = if area.width >= 100 { 3 } else { 1 };
    let wanted = sizes.width() + if has_side { 2 * gap + MAX_SIDE_WIDTH } else { 0 };
    area = area
        .inner(area.width.saturating_sub(wanted) / 2, area.height.saturating_sub(MAX_HEIGHT) / 2);
    area.take_columns(if has_side { gap } else { 0 });
    let phone = area.take_columns(sizes.width());
    canvas.on_click(phone, Action::Focus(Focus::Phone));
    draw_phone(canvas, phone, &sizes, panels);
    if has_side {
        area.take_columns(gap);
        area.take_rows(u16::from(sizes.has_antenna));
        side::draw(canvas, area, panels);
    }
}

fn draw_phone(canvas: &mut Canvas, mut area: Rect, sizes: &Sizes, panels: &Panels) {
    let antenna = area.take_rows(u16::from(sizes.has_antenna));
    body::draw(canvas, area, antenna, sizes.brow);
    area.take_rows(sizes.brow);
    let mut inside = area.inner(1, 0);
    let keys_height = 4 * sizes.key_rows;
    let glass_height = inside.height - sizes.chin - keys_height;
    let mut glass = inside.take_rows(glass_height).inner(1, 0);
    body::draw_glass(canvas, glass);

    let lcd_height = glass.height - keys::SOFT_KEY_ROWS;
    let lcd = glass.take_rows(lcd_height).inner(1, 0);
    let inside_lcd = body::draw_lcd(canvas, lcd, panels.phone.has_focus);
    let keys = keys::Keys(&panels.phone);
    lcd::draw(canvas, inside_lcd, panels);
    keys.draw_soft(canvas, glass);
    keys.draw(canvas, inside.take_rows(keys_height).inner(2, 0), sizes);
}
