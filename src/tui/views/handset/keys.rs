//! The twelve keys and the three soft keys. A key that is pressed sinks into its shadow.

use super::body::draw_row;
use crate::keypad::Key;
use crate::phone::Press;
use crate::tui::kit::{Canvas, KeyLabels, Rect, Style, width_of};
use crate::tui::phone::PhoneWidget;

/// From left to right, under their labels on the LCD.
pub(super) const SOFT_KEYS: [char; 3] = ['+', '.', '-'];

/// The keys, and the lower edge of the glass.
pub(super) const SOFT_KEY_ROWS: u16 = 2;

const SIGNS: &str = "123456789*0#";

pub(super) fn draw(canvas: &mut Canvas, area: Rect, key_rows: u16, panel: &PhoneWidget) {
    let (width, gap) = if area.width > 29 { (11, 2) } else { (9, 1) };
    for (at, sign) in (0..).zip(SIGNS.chars()) {
        let (x, y) = (area.x + at % 3 * (width + gap), area.y + at / 3 * key_rows);
        draw_key(canvas, Rect::new(x, y, width, key_rows), sign, panel);
    }
}

pub(super) fn draw_soft(canvas: &mut Canvas, glass: Rect, panel: &PhoneWidget) {
    let row = glass.row(glass.y).inner(1, 0);
    let width = (row.width / 4) | 1;
    let places = [row.x, row.x + (row.width - width) / 2, row.right() - width];
    for (x, sign) in places.into_iter().zip(SOFT_KEYS) {
        let key = Rect { x, width, ..row };
        click(canvas, key, sign);
        let style = style_of(canvas, sign, panel);
        match style.bg {
            Some(colour) => draw_row(canvas, key, ["▐", "▌"], " ", Style::new().fg(colour)),
            None => draw_row(canvas, key, ["(", ")"], " ", Style::new()),
        }
        canvas.buffer.set_style(key.inner(1, 0), style);
        canvas.put_centred(key, &sign.to_string(), style);
    }
}

fn draw_key(canvas: &mut Canvas, mut key: Rect, sign: char, panel: &PhoneWidget) {
    click(canvas, key, sign);
    let (skin, style, is_down) =
        (canvas.theme.skin, style_of(canvas, sign, panel), is_down(sign, panel));
    let upper = key.take_rows(if is_down { 1 } else { key.height - 1 });
    let (edge, mut face) = if is_down { (upper, key) } else { (key, upper) };
    let shadow = skin.map_or(Style::new(), |skin| Style::new().fg(skin.shadow));
    match (skin, is_down) {
        (Some(_), false) => draw_row(canvas, edge, ["▝", "▘"], "▀", shadow),
        (Some(_), true) => draw_row(canvas, edge, ["", ""], "▄", shadow),
        (None, false) => draw_row(canvas, edge, ["╰", "╯"], "─", shadow),
        (None, true) => draw_row(canvas, edge, ["╭", "╮"], "─", shadow),
    }
    let sides = if skin.is_none() && !is_down { "│" } else { "" };
    face.rows().for_each(|row| draw_row(canvas, row, [sides; 2], " ", style));

    let (name, label) = (name_of(sign, panel), job(&panel.labels, sign));
    if face.height > 1 {
        canvas.put_centred(face.take_rows(1), &name, style);
        canvas.put_centred(face, label, style);
    } else if panel.labels.is_menu && sign.is_ascii_digit()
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
fn is_down(sign: char, panel: &PhoneWidget) -> bool {
    match panel.lit {
        Some(Press::NextMode) => sign == '#',
        Some(Press::Mark(_)) => sign == '.',
        lit => lit == Press::from_char(sign),
    }
}

/// The sign, or in brackets the digit to type if that is another.
fn name_of(sign: char, panel: &PhoneWidget) -> String {
    match Key::from_char(sign).map(|key| panel.orientation.translate(key)) {
        Some(typed) if typed.to_char() != sign => format!("[{typed}]"),
        _ => sign.into(),
    }
}

fn style_of(canvas: &Canvas, sign: char, panel: &PhoneWidget) -> Style {
    match canvas.theme.skin {
        _ if is_down(sign, panel) => canvas.theme.lit,
        Some(skin) => Style::new().fg(skin.key_text).bg(skin.key),
        None => Style::new(),
    }
}

pub(super) fn job(labels: &KeyLabels, sign: char) -> &str {
    Press::from_char(sign).map_or("", |press| labels.job(press))
}

pub(super) fn click(canvas: &mut Canvas, area: Rect, sign: char) {
    if let Some(press) = Press::from_char(sign) {
        canvas.on_click(area, press);
    }
}
