//! The keypad and the text, with the engines and the numbers panel beside them.

use ratatui::layout::Rect;

use crate::tui::action::{Action, Focus};
use crate::tui::canvas::{Canvas, border_row, take_columns, take_rows};
use crate::tui::engines;
use crate::tui::open::draw_words_in_use;
use crate::tui::screen::Scene;

/// Below this width the panels take turns.
const SIDE_BY_SIDE: u16 = 72;

/// The height at which the phone is whole.
const WHOLE_PHONE: u16 = 23;

/// The least height at which a panel is worth its place under another.
const USEFUL_PANEL: u16 = 8;

#[derive(Default)]
struct Areas {
    phone: Rect,
    engines: Rect,
    numbers: Rect,
}

impl Areas {
    fn of(mut area: Rect, focus: Focus) -> Areas {
        let engines_rows = |is_room| if is_room { engines::HEIGHT } else { 0 };
        if area.width >= SIDE_BY_SIDE {
            // Three keys of an odd width and four lines, so that labels sit in the middle.
            let key_width = ((area.width * 46 / 100 - 3) / 3).clamp(9, 21);
            let phone_width = 3 * (key_width - 1 + key_width % 2) + 4;
            let phone = take_columns(&mut area, phone_width);
            let rows = engines_rows(area.height >= engines::HEIGHT + USEFUL_PANEL);
            return Areas { phone, engines: take_rows(&mut area, rows), numbers: area };
        }
        if focus == Focus::Numbers {
            return Areas { numbers: area, ..Areas::default() };
        }
        let rows = area.height - engines_rows(area.height >= WHOLE_PHONE);
        Areas { phone: take_rows(&mut area, rows), engines: area, ..Areas::default() }
    }
}

pub(super) fn draw(canvas: &mut Canvas, area: Rect, scene: &Scene) {
    let areas = Areas::of(area, scene.focus);
    canvas.targets.on_click(areas.phone, Action::Focus(Focus::Phone));
    canvas.targets.on_click(areas.numbers, Action::Focus(Focus::Numbers));
    if !areas.phone.is_empty() {
        scene.phone_panel.draw(canvas, areas.phone, scene.has_focus(Focus::Phone));
        if !scene.languages.current().files.is_empty() && areas.phone.height > 2 {
            draw_words_in_use(canvas, border_row(areas.phone, areas.phone.bottom() - 1), scene);
        }
    }
    if !areas.engines.is_empty() {
        engines::draw(canvas, areas.engines, scene.phone);
    }
    if !areas.numbers.is_empty() {
        scene.numbers.draw(canvas, areas.numbers, scene.has_focus(Focus::Numbers));
    }
}
