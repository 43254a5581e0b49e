//! The trainer's keypad, on which the next key is lit.

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::widgets::{Block, BorderType, Widget};

use super::Practice;
use crate::keypad::Key;
use crate::phone::{Mode, Press, Scheme};
use crate::tui::kit::action::{Action, PhoneAction};
use crate::tui::kit::canvas::{Canvas, take_columns, take_rows, width_of};

pub(super) const NARROWEST: u16 = 36;

/// The keys under the nine, as characters of [`Press::from_char`].
const LAST_ROW: [char; 6] = ['*', '0', '+', '-', '.', '/'];

/// Four rows of keys: roomy, boxed, bare, or none.
pub(super) fn height_within(rows: u16) -> u16 {
    match rows {
        21.. => 15,
        12.. => 12,
        4.. => 4,
        _ => 0,
    }
}

pub(super) fn draw(canvas: &mut Canvas, mut area: Rect, practice: &Practice) {
    let round = practice.trainer.round();
    let page = round.controls().page(round.phone());
    let key_rows = area.height.div_ceil(4);
    area.width -= area.width % LAST_ROW.len() as u16;
    for keys in Key::ALL[1..].chunks(3) {
        let cells: [Rect; 3] =
            Layout::horizontal([Constraint::Fill(1); 3]).areas(take_rows(&mut area, key_rows));
        for (cell, &key) in cells.into_iter().zip(keys) {
            let choice =
                page.as_ref().map(|page| page.choices[usize::from(key.digit()) - 1].clone());
            draw_key(
                canvas,
                cell,
                Press::Digit(key),
                &choice.unwrap_or_else(|| label(key, practice)),
                practice,
            );
        }
    }
    let width = area.width / LAST_ROW.len() as u16;
    for press in LAST_ROW.into_iter().filter_map(Press::from_char) {
        draw_key(canvas, take_columns(&mut area, width), press, "", practice);
    }
}

fn label(key: Key, practice: &Practice) -> String {
    let (phone, controls) = (practice.trainer.round().phone(), practice.trainer.round().controls());
    match key {
        _ if controls.mode(phone) == Mode::Digits => String::new(),
        Key::SPACE if controls.scheme() == Scheme::Handset => ".,?!".into(),
        Key::SPACE => "space".into(),
        _ => phone.dictionary().layout().letters_on(key).iter().collect(),
    }
}

/// What the typist presses for this.
pub(super) fn sign(press: Press, practice: &Practice) -> String {
    match press {
        Press::Digit(key) => practice.orientation.translate(key).to_string(),
        Press::Mark(mark) => mark.into(),
        _ => "*+-/#".chars().filter(|&c| Press::from_char(c) == Some(press)).collect(),
    }
}

fn draw_key(canvas: &mut Canvas, cell: Rect, press: Press, label: &str, practice: &Practice) {
    let (theme, round) = (canvas.theme, practice.trainer.round());
    canvas.targets.on_click(cell, Action::Phone(PhoneAction::Press(press)));
    let is_next = practice.shows_guide && round.next_press() == Some(press);
    let is_slow = round.is_done()
        && (practice.trainer.slowest_keys().iter()).any(|&(key, _)| Press::Digit(key) == press);
    let (border, line_style) = match (is_next, is_slow) {
        (true, _) => (BorderType::Thick, theme.selected),
        (_, true) => (BorderType::Double, theme.warning),
        _ => (BorderType::Rounded, theme.faint),
    };
    let mut face = cell;
    if cell.height > 2 {
        Block::bordered().border_type(border).border_style(line_style).render(cell, canvas.buffer);
        face = cell.inner(Margin::new(1, 1));
    }
    let (sign_style, label_style) =
        if is_next { (theme.lit, theme.lit) } else { (theme.strong, Style::new()) };
    if is_next {
        canvas.buffer.set_style(face, theme.lit);
    }
    let sign = sign(press, practice);
    if face.height > 1 {
        canvas.put_centred(take_rows(&mut face, 1), &sign, sign_style);
        return canvas.put_centred(face, label, label_style);
    }
    let label = if label.is_empty() { String::new() } else { format!(" {label}") };
    let margin = face.width.saturating_sub(width_of(&sign) + width_of(&label)) / 2;
    take_columns(&mut face, margin);
    canvas.put(&mut face, &sign, sign_style);
    canvas.put(&mut face, &label, label_style);
}
