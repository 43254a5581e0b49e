//! The text across the whole width, over a strip of candidates and a small keypad.

use super::panels::Panels;
use crate::keypad::Key;
use crate::phone::{Press, State};
use crate::tui::kit::{Canvas, Rect, Style, candidate_row, label_of};
use crate::tui::phone::{PhoneWidget, draw_keys_pressed, draw_presses};

/// A digit, a space, a label of the menu and a gap.
const KEY_WIDTH: u16 = 13;
/// The three rows of keys, and the line above them.
const KEYPAD_ROWS: u16 = 4;
/// The candidates, and the line above them.
const STRIP_ROWS: u16 = 2;

pub(super) fn draw(canvas: &mut Canvas, area: Rect, panels: &Panels) {
    let (panel, has_focus) = (&panels.phone, panels.phone.has_focus);
    if area.height < 5 || area.width < 10 {
        panel.draw_text(canvas, area);
        return;
    }
    let line_style = canvas.theme.border(has_focus);
    canvas.panel(area, has_focus, "");
    panel.draw_titles(canvas, area.border_row(area.y));
    panels.draw_files_in_use(canvas, area);

    let mut inside = area.inner(0, 1);
    let has_keypad = inside.height >= 10 && inside.width >= 3 * KEY_WIDTH;
    let text_rows = inside.height - STRIP_ROWS - if has_keypad { KEYPAD_ROWS } else { 0 };
    panel.draw_screen(canvas, inside.take_rows(text_rows));
    let line = inside.take_rows(1);
    canvas.divider(line, line_style);
    draw_strip(canvas, line.border_row(line.y), inside.take_rows(1).inner(2, 0), panel, has_keypad);
    if has_keypad {
        canvas.divider(inside.take_rows(1), line_style);
        let mut rows = inside.inner(2, 0);
        draw_keys(canvas, rows.take_columns(3 * KEY_WIDTH), panel);
        if !panel.labels.is_menu {
            draw_other_keys(canvas, rows, panel);
        }
    }
}

/// The candidates side by side. With none, the strip says what the default view says.
fn draw_strip(
    canvas: &mut Canvas,
    mut line: Rect,
    mut row: Rect,
    panel: &PhoneWidget,
    has_keypad: bool,
) {
    let (theme, phone) = (canvas.theme, panel.phone);
    let is_spelled = phone.state() == State::Spelling && phone.shown().is_some();
    if panel.page.is_some() || phone.state() == State::Idle || is_spelled {
        return panel.draw_candidates(canvas, line, row, has_keypad);
    }
    draw_keys_pressed(canvas, &mut line, phone);
    if let Some(word) = phone.suggestion().filter(|_| row.width > 40) {
        let take = format!("  {} for “{word}”", label_of(Press::Advance, canvas.keys));
        let used = canvas.put_right(&mut row, &take, theme.accent);
        canvas.on_click(used, Press::Advance);
    }
    candidate_row::draw(canvas, row, phone);
}

fn draw_keys(canvas: &mut Canvas, area: Rect, panel: &PhoneWidget) {
    let theme = canvas.theme;
    for (mut row, keys) in area.rows().zip(Key::ALL[1..].chunks(3)) {
        for &key in keys {
            let mut cell = row.take_columns(KEY_WIDTH);
            canvas.on_click(cell, Press::Digit(key));
            let is_lit = panel.lit == Some(Press::Digit(key));
            let (sign, label) =
                if is_lit { (theme.lit, theme.lit) } else { (theme.selected, Style::new()) };
            canvas.put(&mut cell, &panel.orientation.translate(key).to_string(), sign);
            canvas.put_cut(&mut cell, &format!(" {}", panel.labels.of(key)), label);
        }
    }
}

fn draw_other_keys(canvas: &mut Canvas, area: Rect, panel: &PhoneWidget) {
    let pairs = [
        [Press::Digit(Key::ALL[0]), Press::Next],
        [Press::Mark('.'), Press::Advance],
        [Press::NextMode, Press::Back],
    ];
    for (mut row, pair) in area.rows().zip(pairs) {
        canvas.put(&mut row, "│  ", canvas.theme.faint);
        for press in pair.map(|press| (press, panel.labels.job(press))) {
            draw_presses(canvas, row.take_columns(KEY_WIDTH), panel.session, &[press]);
        }
    }
}
