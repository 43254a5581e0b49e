//! Shares the screen out among the explanations.

use super::{comparison, engines};
use crate::engine::Smart;
use crate::keypad::Key;
use crate::tui::kit::{Canvas, Rect, ScreenContext};

/// Below this width the phone stands above the engines.
const SIDE_BY_SIDE: u16 = 66;

/// The least height that the engines keep before the comparison gets any.
const ENGINE_ROWS: u16 = 14;

/// Explains the keys, and returns the part of `area` that is left for the phone or the dictionary.
pub(in crate::tui) fn draw_around(
    canvas: &mut Canvas,
    mut area: Rect,
    context: &ScreenContext,
    keys: &[Key],
    smart: &Smart,
) -> Rect {
    let is_wide = area.width >= SIDE_BY_SIDE;
    let above = area.take_rows(if is_wide { 0 } else { 7 });
    let rows = area.height - comparison::height_within(area.height.saturating_sub(ENGINE_ROWS));
    let mut upper = area.take_rows(rows);
    // Three keys of an odd width and four lines, so that labels sit in the middle.
    let key_width = (upper.width / 10).clamp(9, 15) | 1;
    let beside = upper.take_columns(if is_wide { 3 * key_width + 4 } else { 0 });
    engines::draw(canvas, upper, context, keys, smart);
    comparison::draw(canvas, area, context);
    if is_wide { beside } else { above }
}
