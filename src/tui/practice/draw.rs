//! Shares the trainer's screen out: the phrase or its result above, the keypad and the chart below.

use super::{chart, phrase, race, result};
use crate::keypad::Orientation;
use crate::phone::{Mode, Press};
use crate::practice::{Lesson, Trainer};
use crate::tui::kit::{Canvas, Highlight, KeyLabels, Keypad, PracticeAction, Rect, width_of};

/// More room than this would only pull the phrase and the keys apart.
const MAX_SIZE: (u16, u16) = (116, 33);

/// The least height of the phrase's panel, and the least size of the chart.
const PHRASE_ROWS: u16 = 7;
const CHART_COLUMNS: u16 = 28;
const CHART_ROWS: u16 = 8;
const MIN_KEYPAD_WIDTH: u16 = 36;

/// The keys under the nine. They are too narrow for labels.
const LAST_ROW: &[(char, u16)] = &[('*', 1), ('0', 1), ('+', 1), ('-', 1), ('.', 1), ('/', 1)];

/// The next key is lit if the guide shows, and after a phrase the slowest keys are marked.
pub(super) fn screen(
    canvas: &mut Canvas,
    area: Rect,
    trainer: &Trainer,
    orientation: Orientation,
    shows_guide: bool,
) {
    let (round, spare) = (&trainer.round, |size: u16, largest| size.saturating_sub(largest) / 2);
    let mut lower = area.inner(spare(area.width, MAX_SIZE.0), spare(area.height, MAX_SIZE.1));
    let keypad_rows = match lower.height.saturating_sub(PHRASE_ROWS) {
        21.. => 15,
        12.. => 12,
        rows => rows / 4 * 4,
    };
    let upper = lower.take_rows(lower.height - keypad_rows);
    let inside = if upper.height < 4 { upper } else { frame(canvas, upper, trainer) };
    match &trainer.last {
        Some(run) if round.is_done => result::draw(canvas, inside, trainer, run),
        _ => phrase::draw(canvas, inside, trainer),
    }

    let next = round.next_press().filter(|_| shows_guide);
    let slowest = if round.is_done { trainer.slowest_keys() } else { Vec::new() };
    let keypad = Keypad {
        labels: &KeyLabels::new(&round.typing.session),
        orientation,
        highlight: &|press| match press {
            _ if next == Some(press) => Highlight::Lit,
            Press::Digit(key) if slowest.iter().any(|slow| slow.0 == key) => Highlight::Warning,
            _ => Highlight::None,
        },
        key_rows: keypad_rows.div_ceil(4),
        last_row: LAST_ROW,
    };
    let columns = (lower.width * 45 / 100).max(MIN_KEYPAD_WIDTH);
    let columns = if lower.width < columns + CHART_COLUMNS { lower.width } else { columns };
    keypad.draw(canvas, lower.take_columns(columns));
    match trainer.lesson {
        _ if lower.height < CHART_ROWS || lower.is_empty() => {}
        Lesson::Race => race::draw(canvas, lower, trainer),
        _ => chart::draw(canvas, lower, trainer),
    }
}

/// The lessons run along the top line, and the modes along the bottom.
fn frame(canvas: &mut Canvas, area: Rect, trainer: &Trainer) -> Rect {
    let theme = canvas.theme;
    let inside = canvas.panel(area, true, "");
    let mut top = area.border_row(area.y);
    canvas.title(&mut top, "Practice", theme.strong);
    let lesson = |&lesson: &Lesson| (lesson.name(), PracticeAction::SetLesson(lesson));
    tabs(canvas, &mut top, trainer.lessons().iter().map(lesson).collect(), trainer.lesson.name());
    canvas.title_right(&mut top, trainer.language(), theme.faint);

    let mut bottom = area.border_row(area.bottom() - 1);
    let mode = |&mode: &Mode| (mode.label(), PracticeAction::SetMode(mode));
    tabs(
        canvas,
        &mut bottom,
        trainer.modes().iter().map(mode).collect(),
        trainer.round.mode.label(),
    );
    if let Some(run) = trainer.last.as_ref().filter(|_| !trainer.round.is_done) {
        let last = format!("last: {:.0} words a minute, {}% right", run.wpm, run.accuracy());
        canvas.title_right(&mut bottom, &last, theme.faint);
    }
    inside
}

/// Where not all fit, the chosen one stands alone.
fn tabs(canvas: &mut Canvas, row: &mut Rect, mut tabs: Vec<(&str, PracticeAction)>, chosen: &str) {
    if tabs.iter().map(|(name, _)| width_of(name) + 2).sum::<u16>() > row.width {
        tabs.retain(|&(name, _)| name == chosen && width_of(name) + 2 <= row.width);
    }
    for (name, action) in tabs {
        let cells = match name == chosen {
            true => canvas.put(row, &format!("[{name}]"), canvas.theme.selected),
            false => canvas.put(row, &format!(" {name} "), canvas.theme.faint),
        };
        canvas.on_click(cells, action);
    }
}
