//! The speeds of past phrases in this mode, and the best of each mode.

use crate::practice::Trainer;
use crate::tui::kit::{Canvas, PracticeAction, Rect, Style};

const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
const AXIS_COLUMNS: u16 = 4;

pub(super) fn draw(canvas: &mut Canvas, area: Rect, trainer: &Trainer) {
    let (theme, in_use, lesson) = (canvas.theme, trainer.round.mode, trainer.lesson);
    let mut inside = canvas.panel(area, false, &format!("Your results in {}", in_use.label()));
    let plot = inside.take_rows(inside.height.saturating_sub(3));
    let speeds = trainer.records.history(trainer.language(), in_use);
    if speeds.is_empty() {
        let text = "None yet. Each phrase that you finish adds a bar here, as high as its speed.";
        canvas.paragraph(plot, text, theme.faint);
    } else {
        draw_bars(canvas, plot, &speeds);
    }
    inside.take_rows(1);
    let heading = format!("Personal bests, {}", lesson.name());
    canvas.put_cut(&mut inside.take_rows(1), &heading, theme.faint);
    for &mode in trainer.modes() {
        let style = if mode == in_use { theme.selected } else { Style::new() };
        let speed =
            trainer.best(mode, lesson).map_or("–".into(), |run| format!("{:.0}", run.wpm));
        let cells = canvas.put(&mut inside, &format!("{} {speed}  ", mode.label()), style);
        canvas.on_click(cells, PracticeAction::SetMode(mode));
    }
}

/// The newest is at the right. Bars are wide while there are few.
fn draw_bars(canvas: &mut Canvas, mut plot: Rect, speeds: &[f64]) {
    let theme = canvas.theme;
    let axis = plot.take_columns(AXIS_COLUMNS + 1);
    let step = (usize::from(plot.width) / speeds.len()).clamp(1, 3);
    let speeds = &speeds[speeds.len().saturating_sub(usize::from(plot.width) / step)..];
    let fastest = speeds.iter().copied().fold(0.0, f64::max);
    let top = (fastest / 10.0).ceil().max(1.0) * 10.0;
    for (mut row, level) in axis.rows().zip((0..axis.height).rev()) {
        let label = match level {
            _ if level + 1 == axis.height => format!("{top:4.0}┤"),
            0 => " wpm┤".into(),
            _ => "    │".into(),
        };
        canvas.put(&mut row, &label, theme.faint);
    }
    for (position, &speed) in speeds.iter().enumerate() {
        let bar = plot.take_columns(step as u16);
        let eighths = ((speed / top * 8.0 * f64::from(bar.height)).round() as usize).max(1);
        let style = match position + 1 == speeds.len() {
            _ if speed == fastest => theme.good,
            true => theme.accent,
            false => theme.faint,
        };
        for (mut row, level) in bar.rows().rev().zip(0..) {
            let block = EIGHTHS[eighths.saturating_sub(8 * level).min(8)];
            canvas.put(&mut row, &block.repeat(step.max(2) - 1), style);
        }
    }
}
