//! Draws the phone as a panel: the text, the candidates and the keypad in one border.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;

use super::keypad::Keypad;
use super::{PhonePanel, candidates};
use crate::phone::{Press, State};
use crate::tui::kit::action::{Action, PhoneAction};
use crate::tui::kit::canvas::{Canvas, border_row, end_that_fits, take_columns, take_rows};

/// From this width on, the candidates stand beside a keypad of [`KEYPAD_WIDTH`].
const WIDE: u16 = 72;
const KEYPAD_WIDTH: u16 = 37;

/// The rows that each part gets, its upper line included.
struct Rows {
    candidates: u16,
    key: u16,
    has_soft_keys: bool,
}

impl Rows {
    /// The text gets the rest.
    fn within(height: u16) -> Rows {
        let (candidates, key, has_soft_keys) = match height {
            48.. => (9, 4, true),
            34.. => (7, 3, true),
            26.. => (5, 3, true),
            17.. => (5, 2, true),
            15.. => (4, 2, true),
            12.. => (4, 2, false),
            6.. => (4, 0, false),
            3.. => (2, 0, false),
            _ => (0, 0, false),
        };
        Rows { candidates, key, has_soft_keys }
    }
}

impl PhonePanel {
    /// The whole phone in one border.
    pub(in crate::tui) fn draw(&self, canvas: &mut Canvas, area: Rect, has_focus: bool) {
        if area.height < 3 || area.width < 10 {
            self.draw_text(canvas, area, has_focus);
            return;
        }
        let line_style = canvas.theme.border(has_focus);
        canvas.panel(area, has_focus, &[]);
        self.draw_titles(canvas, border_row(area, area.y));

        let mut inside = area.inner(Margin::new(0, 1));
        let Rows { candidates, key, has_soft_keys } = Rows::within(inside.height);
        let keypad = self.keypad(key, has_soft_keys, line_style);
        let is_wide = area.width >= WIDE && key > 0;
        let text_rows = inside.height - keypad.height() - if is_wide { 0 } else { candidates };
        let text = take_rows(&mut inside, text_rows);
        if let Some(arrows) = self.draw_screen(canvas, text, has_focus) {
            canvas.cell(area.right() - 1, area.y + 1, arrows, line_style);
        }
        let mut list = inside;
        let keys = if is_wide {
            take_columns(&mut list, KEYPAD_WIDTH - 1);
            Rect { width: KEYPAD_WIDTH, ..inside }
        } else {
            list = take_rows(&mut inside, candidates);
            inside
        };
        if !list.is_empty() {
            let line = take_rows(&mut list, 1);
            draw_line(canvas, line, line_style);
            let list = list.inner(Margin::new(2, 0));
            self.draw_candidates(canvas, border_row(line, line.y), list, key > 0);
        }
        keypad.draw(canvas, keys);
        if is_wide {
            canvas.cell(list.x, keys.y, "┬", line_style);
            canvas.cell(list.x, keys.bottom(), "┴", line_style);
        }
    }

    /// Draws the text between a panel's sides, on the LCD if the theme has one. Returns arrows for
    /// the rows that are out of sight.
    pub(in crate::tui) fn draw_screen(
        &self,
        canvas: &mut Canvas,
        rows: Rect,
        has_focus: bool,
    ) -> Option<&'static str> {
        let text = rows.inner(Margin::new(2, 0));
        if !canvas.theme.skin.is_some_and(|skin| skin.is_backlit) {
            return self.draw_text(canvas, text, has_focus);
        }
        let mut arrows = None;
        canvas.on_lcd(rows.inner(Margin::new(1, 0)), |lcd| {
            arrows = self.draw_text(lcd, text, has_focus)
        });
        arrows
    }

    /// `line` is the border above `area`, which carries the keys and the position in the list.
    pub(in crate::tui) fn draw_candidates(
        &self,
        canvas: &mut Canvas,
        line: Rect,
        area: Rect,
        has_keypad: bool,
    ) {
        match self.page() {
            Some(page) => self.draw_page(canvas, line, area, &page, has_keypad),
            None => candidates::draw(canvas, line, area, self),
        }
    }

    /// The 3×3 keys, each `key_rows` high with the line above it, ready to be drawn.
    pub(in crate::tui) fn keypad(
        &self,
        key_rows: u16,
        has_soft_keys: bool,
        line_style: Style,
    ) -> Keypad {
        let (labels, orientation, lit) = (self.labels(), self.orientation, self.lit());
        Keypad { labels, orientation, lit, key_rows, has_soft_keys, line_style }
    }

    /// The mode, the language and the case, along a border.
    pub(in crate::tui) fn draw_titles(&self, canvas: &mut Canvas, mut row: Rect) {
        let (theme, phone) = (canvas.theme, &self.phone);
        if row.width >= 28 {
            let name =
                self.title.as_deref().map_or("ninekey", |name| end_that_fits(name, row.width - 21));
            canvas.title(&mut row, name, theme.strong);
        }
        let mode = if self.is_verbatim { "verbatim" } else { self.controls.mode(phone).label() };
        let mode = canvas.title(&mut row, mode, theme.selected);
        canvas.targets.on_click(mode, Action::Phone(PhoneAction::Press(Press::NextMode)));
        let language = canvas.title(&mut row, phone.dictionary().layout().name(), Style::new());
        canvas.targets.on_click(language, Action::Phone(PhoneAction::NextLanguage));
        let case = canvas.title(&mut row, phone.case().label(), Style::new());
        if phone.state() == State::Idle {
            canvas.targets.on_click(case, Action::Phone(PhoneAction::Press(Press::Next)));
        }
    }
}

/// A line across the panel that joins its sides.
pub(in crate::tui) fn draw_line(canvas: &mut Canvas, row: Rect, style: Style) {
    if !row.is_empty() {
        canvas.fill(row, "─", style);
        canvas.cell(row.right() - 1, row.y, "┤", style);
        canvas.cell(row.x, row.y, "├", style);
    }
}
