//! Draws what goes with the menu beside the keypad: the page's title and the other keys.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::PhonePanel;
use crate::keypad::Key;
use crate::phone::{Page, Press};
use crate::tui::kit::action::PhoneAction;
use crate::tui::kit::canvas::{Canvas, take_columns, take_rows, width_of};
use crate::tui::kit::key_labels::label_of;

impl PhonePanel {
    /// Takes the place of the candidates. Without a keypad on the screen, it lists the choices too.
    pub(in crate::tui) fn draw_page(
        &self,
        canvas: &mut Canvas,
        mut line: Rect,
        area: Rect,
        page: &Page,
        has_keypad: bool,
    ) {
        canvas.title(&mut line, &page.title, canvas.theme.selected);
        let choices = Key::ALL[1..]
            .iter()
            .zip(&page.choices)
            .filter(|(_, label)| !has_keypad && !label.is_empty());
        let choices = choices.map(|(&key, label)| (Press::Digit(key), label.as_str()));
        self.draw_presses(canvas, area, choices.chain(presses_of(&page.others)));
    }

    /// Names keys and what they do, in as many rows as they take.
    pub(in crate::tui) fn draw_presses<'a>(
        &self,
        canvas: &mut Canvas,
        mut area: Rect,
        presses: impl Iterator<Item = (Press, &'a str)>,
    ) {
        let mut row = take_rows(&mut area, 1);
        for (press, job) in presses.filter(|(_, job)| !job.is_empty()) {
            let sign = match press {
                Press::Digit(key) => self.orientation.translate(key).to_string(),
                _ => label_of(press, canvas.keys),
            };
            let width = width_of(&sign) + 1 + width_of(job);
            if width > row.width && row.x > area.x {
                row = take_rows(&mut area, 1);
            }
            let mut cell = take_columns(&mut row, width + 2);
            canvas.targets.on_click(cell, PhoneAction::Press(press).into());
            canvas.put(&mut cell, &sign, canvas.theme.selected);
            canvas.put_cut(&mut cell, &format!(" {job}"), Style::new());
        }
    }
}

/// The menu names a key by its character on the keypad.
pub(in crate::tui) fn presses_of<'a>(
    hints: &'a [(char, &'static str)],
) -> impl Iterator<Item = (Press, &'a str)> {
    hints.iter().filter_map(|&(sign, job)| Some((Press::from_char(sign)?, job)))
}
