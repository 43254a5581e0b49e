//! The panels beside the phone: the engines, and the numbers under them.

use super::engines;
use super::panels::Panels;
use crate::tui::kit::{Canvas, Rect};

/// Below this width the phone and the numbers take turns.
pub(super) const SIDE_BY_SIDE: u16 = 72;

/// The least height at which the numbers are worth their place under the engines.
const USEFUL_PANEL: u16 = 8;

/// A list in use gets this many rows before the engines get a second row each.
const ROOMY_PANEL: u16 = 22;

/// Whether the numbers panel needs its share of the screen.
pub(super) fn is_in_use(panels: &Panels) -> bool {
    panels.is_on_numbers() || !panels.numbers.is_empty()
}

pub(super) fn draw(canvas: &mut Canvas, mut area: Rect, panels: &Panels) {
    let kept = if is_in_use(panels) { ROOMY_PANEL } else { USEFUL_PANEL };
    let wanted = engines::height_for(area.width);
    // The engines have nothing new to show while a long list is worked through.
    let is_crowded = panels.is_on_numbers() && panels.numbers.len() > area.height.into();
    let rows = match area.height {
        _ if is_crowded => 0,
        height if height >= wanted + kept => wanted,
        height if height >= engines::HEIGHT + USEFUL_PANEL => engines::HEIGHT,
        _ => 0,
    };
    if rows > 0 {
        engines::draw(canvas, area.take_rows(rows), panels.phone.session);
    }
    panels.draw_numbers(canvas, area);
}
