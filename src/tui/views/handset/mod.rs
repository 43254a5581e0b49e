//! A phone with a body, an LCD and twelve keys, and the side panels next to it.

mod body;
mod keys;
mod lcd;
mod sms;

use ratatui::layout::{Margin, Rect};

use super::{default, side};
use crate::tui::kit::action::{Action, Focus};
use crate::tui::kit::canvas::{Canvas, take_columns, take_rows};
use crate::tui::kit::screen::ScreenContext;

/// With less room than this, the default view shows more.
const SMALLEST: (u16, u16) = (35, 18);

/// Taller, it would look like a navigation control.
const TALLEST: u16 = 46;

/// The side panels are no wider than this, so that the two stay together on a wide screen.
const WIDEST_SIDE: u16 = 76;

/// The sizes of the parts, in cells.
struct Build {
    /// A key's height includes the shadow under it.
    key_width: u16,
    key_rows: u16,
    has_antenna: bool,
    /// The body above the glass, and below the keys.
    brow: u16,
    chin: u16,
}

impl Build {
    fn within(area: Rect) -> Build {
        let is_wide = area.width >= 90 || (45..side::SIDE_BY_SIDE).contains(&area.width);
        let (key_rows, brow, chin) = match area.height {
            34.. => (3, 3, 2),
            27.. => (2, 2, 2),
            _ => (2, 1, 1),
        };
        let key_width = if is_wide && area.height >= 34 { 11 } else { 9 };
        Build { key_width, key_rows, has_antenna: area.height >= 29, brow, chin }
    }

    /// Three keys, the gaps between them, and a margin at each side.
    fn width(&self) -> u16 {
        3 * self.key_width + 2 * self.gap() + 6
    }

    fn gap(&self) -> u16 {
        if self.key_width > 9 { 2 } else { 1 }
    }
}

pub(super) fn draw(canvas: &mut Canvas, mut area: Rect, context: &ScreenContext) {
    let has_side = area.width >= side::SIDE_BY_SIDE;
    let hides_phone = !has_side && context.focus == Focus::Numbers;
    if area.width < SMALLEST.0 || area.height < SMALLEST.1 || hides_phone {
        return default::draw(canvas, area, context);
    }
    let build = Build::within(area);
    let gap = if area.width >= 100 { 3 } else { 1 };
    let wanted = build.width() + if has_side { 2 * gap + WIDEST_SIDE } else { 0 };
    area = area.inner(Margin::new(
        area.width.saturating_sub(wanted) / 2,
        area.height.saturating_sub(TALLEST) / 2,
    ));
    take_columns(&mut area, if has_side { gap } else { 0 });
    let phone = take_columns(&mut area, build.width());
    canvas.targets.on_click(phone, Action::Focus(Focus::Phone));
    draw_phone(canvas, phone, &build, context);
    if has_side {
        take_columns(&mut area, gap);
        take_rows(&mut area, u16::from(build.has_antenna));
        side::draw(canvas, area, context);
    }
}

fn draw_phone(canvas: &mut Canvas, mut area: Rect, build: &Build, context: &ScreenContext) {
    let antenna = take_rows(&mut area, u16::from(build.has_antenna));
    body::draw(canvas, area, antenna, build.brow);
    take_rows(&mut area, build.brow);
    let mut inside = area.inner(Margin::new(1, 0));
    let keys_height = 4 * build.key_rows;
    let glass_height = inside.height - build.chin - keys_height;
    let mut glass = take_rows(&mut inside, glass_height).inner(Margin::new(1, 0));
    body::draw_glass(canvas, glass);

    let lcd_height = glass.height - keys::SOFT_KEY_ROWS;
    let lcd = take_rows(&mut glass, lcd_height).inner(Margin::new(1, 0));
    let inside_lcd = body::draw_lcd(canvas, lcd, context.has_focus(Focus::Phone));
    let keys = keys::Keys::of(context.phone_panel);
    lcd::draw(canvas, inside_lcd, context, &keys.labels);
    keys.draw_soft(canvas, glass);
    keys.draw(canvas, take_rows(&mut inside, keys_height).inner(Margin::new(2, 0)), build);
}
