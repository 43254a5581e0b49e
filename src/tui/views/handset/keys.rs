//! The twelve keys and the three soft keys. A key that is pressed sinks into its shadow.

use super::body::draw_row;
use super::sizes::Sizes;
use crate::keypad::Key;
use crate::phone::Press;
use crate::tui::kit::{Action, Canvas, KeyLabels, PhoneAction, Rect, Style, width_of};
use crate::tui::phone::PhoneWidget;

/// From left to right, under their labels on the LCD.
pub(super) const SOFT_KEYS: [char; 3] = ['+', '.', '-'];

/// The keys, and the lower edge of the glass.
pub(super) const SOFT_KEY_ROWS: u16 = 2;

const SIGNS: &str = "123456789*0#";

pub(super) struct Keys<'a>(pub(super) &'a PhoneWidget<'a>);

impl Keys<'_> {
    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect, sizes: &Sizes) {
        for (at, sign) in (0..).zip(SIGNS.chars()) {
            let x = area.x + at % 3 * (sizes.key_width + sizes.gap());
            let key =
                Rect::new(x, area.y + at / 3 * sizes.key_rows, sizes.key_width, sizes.key_rows);
            self.draw_key(canvas, key, sign);
        }
    }

    pub(super) fn draw_soft(&self, canvas: &mut Canvas, glass: Rect) {
        let row = Rect { height: 1, ..glass }.inner(1, 0);
        let width = (row.width / 4) | 1;
        let places = [row.x, row.x + (row.width - width) / 2, row.right() - width];
        for (x, sign) in places.into_iter().zip(SOFT_KEYS) {
            let key = Rect { x, width, ..row };
            click(canvas, key, sign);
            let style = self.style(canvas, sign);
            match style.bg {
                Some(colour) => draw_row(canvas, key, ["▐", "▌"], " ", Style::new().fg(colour)),
                None => draw_row(canvas, key, ["(", ")"], " ", Style::new()),
            }
            canvas.buffer.set_style(key.inner(1, 0), style);
            canvas.put_centred(key, &sign.to_string(), style);
        }
    }

    fn draw_key(&self, canvas: &mut Canvas, mut key: Rect, sign: char) {
        click(canvas, key, sign);
        let (skin, style, is_down) =
            (canvas.theme.skin, self.style(canvas, sign), self.is_down(sign));
        let face_rows = key.height - 1;
        let (edge, face) = if is_down {
            (key.take_rows(1), key)
        } else {
            let face = key.take_rows(face_rows);
            (key, face)
        };
        let shadow = skin.map_or(Style::new(), |skin| Style::new().fg(skin.shadow));
        match (skin, is_down) {
            (Some(_), false) => draw_row(canvas, edge, ["▝", "▘"], "▀", shadow),
            (Some(_), true) => draw_row(canvas, edge, ["", ""], "▄", shadow),
            (None, false) => draw_row(canvas, edge, ["╰", "╯"], "─", shadow),
            (None, true) => draw_row(canvas, edge, ["╭", "╮"], "─", shadow),
        }
        let sides = if skin.is_none() && !is_down { "│" } else { "" };
        face.rows().for_each(|row| draw_row(canvas, row, [sides; 2], " ", style));

        let (name, label) = (self.name(sign), job(&self.0.labels, sign));
        let mut rows = face;
        if face_rows > 1 {
            canvas.put_centred(rows.take_rows(1), &name, style);
            canvas.put_centred(rows, label, style);
        } else if self.0.labels.is_menu && sign.is_ascii_digit()
            || width_of(&name) + width_of(label) >= face.width
        {
            // A choice of the menu can fill the key, so its digit is printed on the body.
            canvas.put_centred(face, label, style);
            let print = skin.map_or(canvas.theme.strong, |skin| Style::new().fg(skin.print));
            canvas.cell(face.x - 1, face.y, name.trim_matches(['[', ']']), print);
        } else {
            canvas.put_centred(face, format!("{name} {label}").trim_end(), style);
        }
    }

    /// Keys of a PC that the handset lacks press the one that does the same job.
    fn is_down(&self, sign: char) -> bool {
        match self.0.lit {
            Some(Press::NextMode) => sign == '#',
            Some(Press::Mark(_)) => sign == '.',
            lit => lit == Press::from_char(sign),
        }
    }

    /// The sign, or in brackets the digit to type if that is another.
    fn name(&self, sign: char) -> String {
        match Key::from_char(sign).map(|key| self.0.orientation.translate(key)) {
            Some(typed) if typed.to_char() != sign => format!("[{typed}]"),
            _ => sign.into(),
        }
    }

    fn style(&self, canvas: &Canvas, sign: char) -> Style {
        match canvas.theme.skin {
            _ if self.is_down(sign) => canvas.theme.lit,
            Some(skin) => Style::new().fg(skin.key_text).bg(skin.key),
            None => Style::new(),
        }
    }
}

pub(super) fn job(labels: &KeyLabels, sign: char) -> &str {
    Press::from_char(sign).map_or("", |press| labels.job(press))
}

pub(super) fn click(canvas: &mut Canvas, area: Rect, sign: char) {
    if let Some(press) = Press::from_char(sign) {
        canvas.on_click(area, Action::Phone(PhoneAction::Press(press)));
    }
}
