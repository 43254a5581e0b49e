//! Shares the screen out among the panels.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::action::{Action, Focus};
use super::app::App;
use super::canvas::{Canvas, take_columns, take_rows};
use super::{engines, hints};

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

impl App {
    pub(super) fn draw(&mut self, buffer: &mut Buffer) {
        let (scope, mut bar) = (self.scope(), buffer.area);
        let panel_rows = bar.height - u16::from(bar.height > 3);
        let panels = take_rows(&mut bar, panel_rows);
        let areas = Areas::of(panels, self.focus);
        let has_focus = |focus| self.popup.is_none() && self.focus == focus;

        self.targets.clear();
        let canvas = &mut Canvas { buffer, theme: self.theme, targets: &mut self.targets };
        canvas.targets.on_click(areas.phone, Action::Focus(Focus::Phone));
        canvas.targets.on_click(areas.numbers, Action::Focus(Focus::Numbers));
        if !areas.phone.is_empty() {
            self.phone_panel.draw(canvas, areas.phone, &self.phone, has_focus(Focus::Phone));
        }
        if !areas.engines.is_empty() {
            self.phone.align_engines();
            engines::draw(canvas, areas.engines, &self.phone);
        }
        if !areas.numbers.is_empty() {
            self.numbers.draw(canvas, areas.numbers, has_focus(Focus::Numbers));
        }
        if let Some(popup) = &mut self.popup {
            canvas.targets.clear();
            popup.draw(canvas, panels, &self.phone);
        }
        match (&self.notice, &self.loading) {
            (Some(notice), _) => notice.draw(canvas),
            (None, Some(loading)) if self.popup.is_none() => loading.draw(canvas, bar),
            (None, _) => hints::draw(canvas, bar, scope),
        }
    }
}
