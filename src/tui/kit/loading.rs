//! The progress of slow work, which takes the place of the hint bar.

use std::time::Duration;

use crossterm::event::KeyCode;

use super::action::Action;
use super::canvas::Canvas;
use super::chord::Chord;
use super::rect::Rect;
use super::scope::{Binding, Scope, bind};
use super::style::Style;
use crate::input::Progress;

pub const SCOPE: Scope = Scope::new("loading", "While a file loads", KEYS);

static KEYS: &[Binding] =
    &[bind("cancel", &[Chord::Key(KeyCode::Esc)], Action::CancelLoad, "", "Cancel the load")];

const BAR_CELLS: u16 = 20;

pub struct Loading {
    pub what: String,
    pub progress: Progress,
}

impl Loading {
    /// How often the progress is drawn.
    pub const FRAME: Duration = Duration::from_millis(80);

    pub fn draw(&self, canvas: &mut Canvas, bar: Rect) {
        let (theme, fraction) = (canvas.theme, self.progress.fraction());
        let mut row = bar.inner(1, 0);
        let word = canvas.put_right(&mut row, " cancel", theme.faint);
        let key =
            canvas.put_right(&mut row, &canvas.keys.label(Action::CancelLoad), theme.selected);
        canvas.on_click(word.union(key), Action::CancelLoad);
        canvas.put_right(&mut row, &format!(" {:>3.0}%  ", 100.0 * fraction), Style::new());
        let cells = usize::from(BAR_CELLS.min(row.width / 3));
        let done = cells.min((fraction * cells as f32) as usize);
        canvas.put_right(&mut row, &"░".repeat(cells - done), theme.faint);
        canvas.put_right(&mut row, &"█".repeat(done), theme.accent);
        canvas.put_cut(&mut row, &format!("Loading {} ", self.what), Style::new());
    }
}
