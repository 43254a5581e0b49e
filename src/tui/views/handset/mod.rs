//! A phone with a body, an LCD and twelve keys, and the side panels next to it.

mod body;
mod keys;
mod lcd;
mod sms;

use super::panels::{Panels, SIDE_BY_SIDE};
use crate::tui::kit::{Action, Canvas, Focus, Rect};

/// With less room than this, the default view shows more.
const MIN_SIZE: (u16, u16) = (35, 18);

/// Taller, it would look like a remote control.
const MAX_HEIGHT: u16 = 46;

/// The side panels are no wider than this, so that the two stay together on a wide screen.
const MAX_SIDE_WIDTH: u16 = 76;

pub(super) fn draw(canvas: &mut Canvas, mut area: Rect, panels: &Panels) {
    let has_side = area.width >= SIDE_BY_SIDE;
    let hides_phone = !has_side && panels.is_on_numbers();
    if area.width < MIN_SIZE.0 || area.height < MIN_SIZE.1 || hides_phone {
        return panels.draw_default(canvas, area);
    }
    let is_wide = area.width >= 90 || (45..SIDE_BY_SIDE).contains(&area.width);
    // Three keys of 11 or 9 columns, the gaps between them, and a margin at each side.
    let width = if is_wide && area.height >= 34 { 43 } else { 35 };
    let antenna_rows = u16::from(area.height >= 29);
    let gap = if area.width >= 100 { 3 } else { 1 };
    let wanted = width + if has_side { 2 * gap + MAX_SIDE_WIDTH } else { 0 };
    area = area
        .inner(area.width.saturating_sub(wanted) / 2, area.height.saturating_sub(MAX_HEIGHT) / 2);
    area.take_columns(if has_side { gap } else { 0 });
    let phone = area.take_columns(width);
    canvas.on_click(phone, Action::Focus(Focus::Phone));
    draw_phone(canvas, phone, antenna_rows, panels);
    if has_side {
        area.take_columns(gap);
        area.take_rows(antenna_rows);
        panels.draw_side(canvas, area);
    }
}

fn draw_phone(canvas: &mut Canvas, mut area: Rect, antenna_rows: u16, panels: &Panels) {
    // The rows of a key with its shadow, and of the body above the glass and below the keys.
    let (key_rows, brow, chin) = match area.height {
        34.. => (3, 3, 2),
        27.. => (2, 2, 2),
        _ => (2, 1, 1),
    };
    let antenna = area.take_rows(antenna_rows);
    body::draw(canvas, area, antenna, brow);
    area.take_rows(brow);
    let mut inside = area.inner(1, 0);
    let mut glass = inside.take_rows(inside.height - chin - 4 * key_rows).inner(1, 0);
    body::draw_glass(canvas, glass);

    let lcd = glass.take_rows(glass.height - keys::SOFT_KEY_ROWS).inner(1, 0);
    let lit = body::draw_lcd(canvas, lcd, panels.phone.has_focus);
    canvas.on_lcd(lit, |canvas| lcd::draw(canvas, lit, panels));
    keys::draw_soft(canvas, glass, &panels.phone);
    keys::draw(canvas, inside.inner(2, 0), key_rows, &panels.phone);
}
