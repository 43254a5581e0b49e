//! The drawn keypad: nine keys, and under them the three that edit.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;

use super::{Faces, draw_line, label_of};
use crate::keypad::{Key, Orientation};
use crate::phone::Press;
use crate::tui::action::{Action, PhoneAction};
use crate::tui::canvas::{Canvas, take_rows, width_of};

/// A soft key's label and the line above it.
const SOFT_KEY_ROWS: u16 = 2;

pub(in crate::tui) struct Keypad {
    pub(super) faces: Faces,
    pub(super) orientation: Orientation,
    pub(super) lit: Option<Press>,
    /// The rows of one key with the line above it; 0 for no keypad.
    pub(super) key_rows: u16,
    pub(super) has_soft_keys: bool,
    pub(super) line_style: Style,
}

impl Keypad {
    pub(in crate::tui) fn height(&self) -> u16 {
        3 * self.key_rows + if self.has_soft_keys { SOFT_KEY_ROWS } else { 0 }
    }

    /// `area` spans the panel's sides, and ends above its bottom line.
    pub(in crate::tui) fn draw(&self, canvas: &mut Canvas, mut area: Rect) {
        if area.is_empty() {
            return;
        }
        for (row, keys) in Key::ALL[1..].chunks(3).enumerate() {
            let cells = self.draw_grid(canvas, take_rows(&mut area, self.key_rows), row == 0);
            for (cell, &key) in cells.into_iter().zip(keys) {
                self.draw_key(
                    canvas,
                    cell,
                    Press::Digit(key),
                    &self.digit(key),
                    self.faces.of(key),
                );
            }
        }
        if self.has_soft_keys {
            let cells = self.draw_grid(canvas, take_rows(&mut area, SOFT_KEY_ROWS), false);
            for (cell, (press, job)) in cells.into_iter().zip(self.faces.soft) {
                self.draw_key(canvas, cell, press, &label_of(press, canvas.keys), job);
            }
        }
        for x in dividers(area) {
            canvas.cell(x, area.y, "┴", self.line_style);
        }
    }

    /// Draws the lines of a row of keys, and returns the three faces.
    fn draw_grid(&self, canvas: &mut Canvas, mut area: Rect, is_top: bool) -> [Rect; 3] {
        let line = take_rows(&mut area, 1);
        draw_line(canvas, line, self.line_style);
        let [first, second] = dividers(area);
        for x in [first, second] {
            canvas.cell(x, line.y, if is_top { "┬" } else { "┼" }, self.line_style);
            (area.top()..area.bottom()).for_each(|y| canvas.cell(x, y, "│", self.line_style));
        }
        [(area.x, first), (first, second), (second, area.right() - 1)].map(|(left, right)| Rect {
            x: left + 1,
            width: right - left - 1,
            ..area
        })
    }

    fn draw_key(&self, canvas: &mut Canvas, face: Rect, press: Press, sign: &str, label: &str) {
        let theme = canvas.theme;
        canvas.targets.on_click(face, Action::Phone(PhoneAction::Press(press)));
        let is_lit = self.lit == Some(press);
        let (sign_style, label_style) = match press {
            _ if is_lit => (theme.lit, theme.lit),
            Press::Digit(_) => (theme.strong, Style::new()),
            _ => (theme.selected, theme.faint),
        };
        if is_lit {
            canvas.buffer.set_style(face.inner(Margin::new(1, 0)), theme.lit);
            for y in face.top()..face.bottom() {
                canvas.cell(face.left(), y, "▐", theme.accent);
                canvas.cell(face.right() - 1, y, "▌", theme.accent);
            }
        }
        let mut rows = face;
        if face.height > 1 {
            take_rows(&mut rows, (face.height - 1) / 2);
            canvas.put_centred(take_rows(&mut rows, 1), sign, sign_style);
            canvas.put_centred(take_rows(&mut rows, 1), label, label_style);
        } else {
            let margin = face.width.saturating_sub(width_of(sign) + 1 + width_of(label)) / 2;
            (rows.x, rows.width) = (face.x + margin, face.width - margin);
            canvas.put(&mut rows, sign, sign_style);
            canvas.put(&mut rows, &format!(" {label}"), label_style);
        }
    }

    fn digit(&self, key: Key) -> String {
        match self.orientation {
            Orientation::Digits => key.to_string(),
            Orientation::Position if self.key_rows > 2 => {
                format!("{key} [{}]", self.orientation.translate(key))
            }
            Orientation::Position => format!("[{}]", self.orientation.translate(key)),
        }
    }
}

/// The columns of the two lines between the keys.
fn dividers(area: Rect) -> [u16; 2] {
    let side = (area.width - 1) / 3;
    [area.x + side, area.right() - 1 - side]
}
