//! The drawn keypad: nine keys, and a row of others under them.

use super::canvas::{Canvas, DOUBLE, ROUNDED, THICK};
use super::key_labels::{KeyLabels, label_of};
use super::rect::Rect;
use super::style::Style;
use super::text::width_of;
use crate::keypad::{Key, Orientation};
use crate::phone::Press;

/// The keys of the phone's last row, each with its share of the width.
pub const EDITING_KEYS: &[(char, u16)] = &[('*', 9), ('0', 9), ('+', 11), ('-', 10)];

/// What singles a key out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Highlight {
    None,
    /// It was just pressed, or is the one to press.
    Lit,
    Warning,
}

pub struct Keypad<'a> {
    pub labels: &'a KeyLabels,
    pub orientation: Orientation,
    pub highlight: &'a dyn Fn(Press) -> Highlight,
    /// The height of each of the nine keys.
    pub key_rows: u16,
    /// These keys get the rows that the nine leave.
    pub last_row: &'a [(char, u16)],
}

impl Keypad<'_> {
    /// Whether the nine keys can show their whole labels in this width.
    pub fn fits(&self, width: u16) -> bool {
        let sign = match self.orientation {
            _ if self.key_rows > 3 => 0,
            Orientation::Digits => 2,
            Orientation::Position => 4,
        };
        self.labels.digits[1..].iter().all(|label| sign + width_of(label) + 2 <= width / 3)
    }

    pub fn draw(&self, canvas: &mut Canvas, mut area: Rect) {
        let key_width = area.width / 3;
        (area.x, area.width) = (area.x + area.width % 3 / 2, 3 * key_width);
        for keys in Key::ALL[1..].chunks(3) {
            let mut row = area.take_rows(self.key_rows);
            for &key in keys {
                let typed = self.orientation.translate(key);
                let sign = match self.orientation {
                    Orientation::Digits => key.to_string(),
                    Orientation::Position => format!("[{typed}]"),
                };
                self.draw_key(canvas, row.take_columns(key_width), Press::Digit(key), &sign);
            }
        }
        let mut shares: u16 = self.last_row.iter().map(|key| key.1).sum();
        for &(sign, share) in self.last_row {
            let key = area.take_columns(area.width * share / shares);
            shares -= share;
            if let Some(press) = Press::from_char(sign) {
                self.draw_key(canvas, key, press, &label_of(press, canvas.keys));
            }
        }
    }

    /// A key of two rows has no upper edge, and one of a single row is a pair of brackets.
    fn draw_key(&self, canvas: &mut Canvas, key: Rect, press: Press, sign: &str) {
        if key.width < 3 || key.is_empty() {
            return;
        }
        canvas.on_click(key, press);
        let (theme, highlight) = (canvas.theme, (self.highlight)(press));
        let (lines, edge) = match highlight {
            Highlight::None => (ROUNDED, theme.faint),
            Highlight::Lit => (THICK, theme.accent),
            Highlight::Warning => (DOUBLE, theme.warning),
        };
        let mut face = key.row(key.y).inner(1, 0);
        match key.height {
            1 => canvas.line(key, ["[", " ", "]"], edge),
            2 => {
                canvas.line(key, [lines[5], " ", lines[5]], edge);
                canvas.line(Rect { y: key.y + 1, ..key }, [lines[2], lines[4], lines[3]], edge);
            }
            _ => {
                canvas.outline(key, lines, edge);
                face = key.inner(1, 1);
            }
        }
        let (sign_style, label_style) = match press {
            _ if highlight == Highlight::Lit => (theme.lit, theme.lit),
            Press::Digit(key) if key.digit() > 0 => (theme.selected, Style::new()),
            _ => (theme.selected, theme.faint),
        };
        face.rows().for_each(|row| canvas.fill(row, " ", label_style));
        let label = self.labels.job(press);
        if face.height > 1 {
            canvas.put_centred(face.take_rows(1), sign, sign_style);
            return canvas.put_centred(face, shortened(label, face.width), label_style);
        }
        let room = face.width.saturating_sub(width_of(sign));
        let label = shortened(label, room.saturating_sub(1));
        // A whole label matters more than the space before it.
        let gap = u16::from(!label.is_empty() && width_of(label) != room);
        let width = width_of(sign) + gap + width_of(label);
        face.take_columns(face.width.saturating_sub(width) / 2);
        canvas.put(&mut face, sign, sign_style);
        face.take_columns(gap);
        canvas.put_cut(&mut face, label, label_style);
    }
}

/// The label, or a shorter word for it on a narrow key.
fn shortened(label: &str, width: u16) -> &str {
    match label {
        _ if width_of(label) <= width => label,
        _ if width < 3 => "",
        "space" => "␣",
        "delete" => "del",
        "move on" => "on",
        "accept" => "ok",
        _ => label,
    }
}
