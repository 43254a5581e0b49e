//! The panels that a view lays out, and the view that has them side by side.

use super::engines;
use crate::tui::kit::{Action, Canvas, Focus, Rect, ScreenContext, draw_words_in_use};
use crate::tui::numbers::NumbersPanel;
use crate::tui::phone::PhoneWidget;

/// Below this width the phone and the numbers take turns.
pub const SIDE_BY_SIDE: u16 = 72;

/// From this height on, the engines have room under a whole phone.
const WHOLE_PHONE: u16 = 22 + engines::HEIGHT;

/// From this width on, the text takes all that an empty numbers panel does not need.
const WIDE: u16 = 116;
const EMPTY_SIDE: u16 = 40;

/// The least height at which the numbers are worth their place under the engines.
const USEFUL_PANEL: u16 = 8;

/// A list in use gets this many rows before the engines get a second row each.
const ROOMY_PANEL: u16 = 22;

pub struct Panels<'a> {
    pub context: &'a ScreenContext,
    pub phone: PhoneWidget<'a>,
    pub numbers: &'a NumbersPanel,
}

impl Panels<'_> {
    /// The keypad and the text, with the engines and the numbers panel beside them.
    pub fn draw_default(&self, canvas: &mut Canvas, mut area: Rect) {
        let phone = match area.width >= SIDE_BY_SIDE {
            true => area.take_columns(phone_width(area.width, self.has_numbers())),
            false if self.is_on_numbers() => return self.draw_numbers(canvas, area),
            false if area.height < WHOLE_PHONE => area.take_rows(area.height),
            false => area.take_rows(area.height - engines::HEIGHT),
        };
        self.draw_phone(canvas, phone);
        self.draw_files_in_use(canvas, phone);
        if area.x > phone.x {
            self.draw_side(canvas, area);
        } else if !area.is_empty() {
            engines::draw(canvas, area, self.phone.session);
        }
    }

    /// The engines, and the numbers under them.
    pub fn draw_side(&self, canvas: &mut Canvas, mut area: Rect) {
        let kept = if self.has_numbers() { ROOMY_PANEL } else { USEFUL_PANEL };
        // The engines have nothing new to show while a long list is worked through.
        let is_crowded = self.is_on_numbers() && self.numbers.len() > area.height.into();
        if !is_crowded && area.height >= engines::HEIGHT + USEFUL_PANEL {
            let wanted = engines::height_for(area.width);
            let rows = if area.height >= wanted + kept { wanted } else { engines::HEIGHT };
            engines::draw(canvas, area.take_rows(rows), self.phone.session);
        }
        self.draw_numbers(canvas, area);
    }

    pub fn draw_phone(&self, canvas: &mut Canvas, area: Rect) {
        canvas.on_click(area, Action::Focus(Focus::Phone));
        self.phone.draw(canvas, area);
    }

    pub fn draw_numbers(&self, canvas: &mut Canvas, area: Rect) {
        canvas.on_click(area, Action::Focus(Focus::Numbers));
        self.numbers.draw(canvas, area, self.context.has_focus(Focus::Numbers));
    }

    /// Names the dictionary files along a panel's bottom border, if any are open.
    pub fn draw_files_in_use(&self, canvas: &mut Canvas, panel: Rect) {
        if !self.context.languages().current().files.is_empty() && panel.height > 2 {
            draw_words_in_use(canvas, panel.border_row(panel.bottom() - 1), self.context);
        }
    }

    /// Whether the numbers panel has the keys, or will have when the pop-ups are closed.
    pub fn is_on_numbers(&self) -> bool {
        self.context.focus == Focus::Numbers
    }

    /// Whether the numbers panel needs its share of the screen.
    fn has_numbers(&self) -> bool {
        self.is_on_numbers() || !self.numbers.is_empty()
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
