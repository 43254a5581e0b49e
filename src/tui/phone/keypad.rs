//! The drawn keypad: nine keys, and under them `0` and the three that edit.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;

use super::draw_line;
use crate::keypad::{Key, Orientation};
use crate::phone::Press;
use crate::tui::kit::action::{Action, PhoneAction};
use crate::tui::kit::canvas::{Canvas, take_rows, width_of};
use crate::tui::kit::key_labels::{KeyLabels, label_of};

/// A soft key's label and the line above it.
const SOFT_KEY_ROWS: u16 = 2;

const SOFT_KEYS: [Press; 4] = [Press::Next, Press::Digit(Key::ALL[0]), Press::Advance, Press::Back];

/// Where the lines between them stand in a keypad 36 columns wide, so that each label fits.
const SOFT_DIVIDERS: [u16; 3] = [9, 17, 27];

pub(in crate::tui) struct Keypad {
    pub(super) labels: KeyLabels,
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
        let side = (area.width - 1) / 3;
        let dividers = [area.x + side, area.right() - 1 - side];
        let mut above: &[u16] = &[];
        for keys in Key::ALL[1..].chunks(3) {
            let cells =
                self.draw_grid(canvas, take_rows(&mut area, self.key_rows), above, &dividers);
            for (cell, &key) in cells.into_iter().zip(keys) {
                self.draw_key(
                    canvas,
                    cell,
                    Press::Digit(key),
                    &self.digit(key),
                    self.labels.of(key),
                );
            }
            above = &dividers;
        }
        let soft_dividers = SOFT_DIVIDERS.map(|at| area.x + at * (area.width - 1) / 36);
        if self.has_soft_keys {
            let cells =
                self.draw_grid(canvas, take_rows(&mut area, SOFT_KEY_ROWS), above, &soft_dividers);
            for (cell, press) in cells.into_iter().zip(SOFT_KEYS) {
                self.draw_key(
                    canvas,
                    cell,
                    press,
                    &label_of(press, canvas.keys),
                    shortened(self.labels.job(press), cell.width),
                );
            }
            above = &soft_dividers;
        }
        for &x in above {
            canvas.cell(x, area.y, "┴", self.line_style);
        }
    }

    /// Draws the lines of a row of keys, and returns their labels. The lines between the keys are
    /// in the columns `dividers`, and those of the row before in `above`.
    fn draw_grid(
        &self,
        canvas: &mut Canvas,
        mut area: Rect,
        above: &[u16],
        dividers: &[u16],
    ) -> Vec<Rect> {
        let line = take_rows(&mut area, 1);
        draw_line(canvas, line, self.line_style);
        above.iter().for_each(|&x| canvas.cell(x, line.y, "┴", self.line_style));
        for &x in dividers {
            canvas.cell(x, line.y, if above.contains(&x) { "┼" } else { "┬" }, self.line_style);
        }
        let lines = [&[area.x], dividers, &[area.right() - 1]].concat();
        for &x in &lines {
            (area.top()..area.bottom()).for_each(|y| canvas.cell(x, y, "│", self.line_style));
        }
        let face = |pair: &[u16]| Rect {
            x: pair[0] + 1,
            width: (pair[1] - pair[0]).saturating_sub(1),
            ..area
        };
        lines.windows(2).map(face).collect()
    }

    fn draw_key(&self, canvas: &mut Canvas, face: Rect, press: Press, sign: &str, label: &str) {
        let theme = canvas.theme;
        canvas.targets.on_click(face, Action::Phone(PhoneAction::Press(press)));
        let is_lit = self.lit == Some(press);
        let (sign_style, label_style) = match press {
            _ if is_lit => (theme.lit, theme.lit),
            Press::Digit(key) if key.digit() > 0 => (theme.strong, Style::new()),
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
        } else if width_of(sign) + 1 + width_of(label) > face.width {
            // The label needs the whole key, so the sign stands in the line at its left.
            canvas.cell(
                face.x - 1,
                face.y,
                sign.trim_matches(['[', ']']).get(..1).unwrap_or("│"),
                sign_style,
            );
            canvas.put_centred(face, label, label_style);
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

/// A soft key's label, or a shorter word for it on a narrow key.
fn shortened(label: &str, key_width: u16) -> &str {
    match label {
        _ if width_of(label) + 2 <= key_width => label,
        "space" => "␣",
        "delete" => "del",
        "move on" => "on",
        _ => label,
    }
}
