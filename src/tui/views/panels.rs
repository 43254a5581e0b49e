//! What a view lays out.

use crate::tui::kit::{Action, Canvas, Focus, Rect, ScreenContext, draw_words_in_use};
use crate::tui::numbers::NumbersPanel;
use crate::tui::phone::PhoneWidget;

pub struct Panels<'a> {
    pub context: &'a ScreenContext,
    pub phone: PhoneWidget<'a>,
    pub numbers: &'a NumbersPanel,
}

impl Panels<'_> {
    pub(super) fn draw_phone(&self, canvas: &mut Canvas, area: Rect) {
        canvas.on_click(area, Action::Focus(Focus::Phone));
        self.phone.draw(canvas, area);
    }

    pub(super) fn draw_numbers(&self, canvas: &mut Canvas, area: Rect) {
        canvas.on_click(area, Action::Focus(Focus::Numbers));
        self.numbers.draw(canvas, area, self.context.has_focus(Focus::Numbers));
    }

    /// Whether the numbers panel has the keys, or will have when the pop-ups are closed.
    pub(super) fn is_on_numbers(&self) -> bool {
        self.context.focus == Focus::Numbers
    }

    /// Names the dictionary files along a panel's bottom border, if any are open.
    pub(super) fn draw_files_in_use(&self, canvas: &mut Canvas, panel: Rect) {
        if !self.context.languages().current().files.is_empty() && panel.height > 2 {
            draw_words_in_use(canvas, panel.border_row(panel.bottom() - 1), self.context);
        }
    }
}
