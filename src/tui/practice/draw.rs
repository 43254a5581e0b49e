//! Shares the trainer's screen out: the phrase or its result above, the keypad and the chart below.

pub(super) use super::phrase::PracticeView;
use super::{chart, phrase, race, result};
use crate::phone::Press;
use crate::practice::{Lesson, Trainer};
use crate::tui::kit::{
    Action, Canvas, Highlight, KeyLabels, Keypad, PracticeAction, Rect, width_of,
};

/// More room than this would only pull the phrase and the keys apart.
const MAX_SIZE: (u16, u16) = (116, 33);

/// The least height of the phrase's panel, and the least width of the chart.
const PHRASE_ROWS: u16 = 7;
const CHART_COLUMNS: u16 = 28;

const MIN_KEYPAD_WIDTH: u16 = 36;

/// The keys under the nine. They are too narrow for labels.
const LAST_ROW: &[(char, u16)] = &[('*', 1), ('0', 1), ('+', 1), ('-', 1), ('.', 1), ('/', 1)];

pub(super) fn screen(canvas: &mut Canvas, area: Rect, practice: &PracticeView) {
    let trainer = practice.trainer;
    let spare = |size: u16, largest| size.saturating_sub(largest) / 2;
    let mut lower = area.inner(spare(area.width, MAX_SIZE.0), spare(area.height, MAX_SIZE.1));
    let keypad_rows = keypad_height(lower.height.saturating_sub(PHRASE_ROWS));
    let rows = lower.height - keypad_rows;
    let upper = lower.take_rows(rows);

    let inside = if upper.height < 4 { upper } else { frame(canvas, upper, trainer) };
    match trainer.last().filter(|_| trainer.round().is_done()) {
        Some(finish) => result::draw(canvas, inside, trainer, finish),
        None => phrase::draw(canvas, inside, practice),
    }
    if lower.is_empty() {
        return;
    }
    let columns = (lower.width * 45 / 100).max(MIN_KEYPAD_WIDTH);
    let columns = if lower.width < columns + CHART_COLUMNS { lower.width } else { columns };
    draw_keypad(canvas, lower.take_columns(columns), practice);
    if lower.height < chart::MIN_HEIGHT || lower.is_empty() {
        return;
    }
    match trainer.lesson() {
        Lesson::Race => race::draw(canvas, lower, trainer),
        _ => chart::draw(canvas, lower, trainer),
    }
}

fn keypad_height(rows: u16) -> u16 {
    match rows {
        21.. => 15,
        12.. => 12,
        8.. => 8,
        4.. => 4,
        _ => 0,
    }
}

/// The next key is lit, and after a phrase the slowest keys are marked.
fn draw_keypad(canvas: &mut Canvas, area: Rect, practice: &PracticeView) {
    let (trainer, round) = (practice.trainer, practice.trainer.round());
    let next = round.next_press().filter(|_| practice.shows_guide);
    let slowest = if round.is_done() { trainer.slowest_keys() } else { Vec::new() };
    let highlight = |press| match press {
        _ if next == Some(press) => Highlight::Lit,
        Press::Digit(key) if slowest.iter().any(|slow| slow.0 == key) => Highlight::Warning,
        _ => Highlight::None,
    };
    let keypad = Keypad {
        labels: &KeyLabels::new(round.session()),
        orientation: practice.orientation,
        highlight: &highlight,
        key_rows: area.height.div_ceil(4),
        last_row: LAST_ROW,
    };
    keypad.draw(canvas, area);
}

/// The lessons run along the top line, and the modes along the bottom.
fn frame(canvas: &mut Canvas, area: Rect, trainer: &Trainer) -> Rect {
    let theme = canvas.theme;
    let inside = canvas.panel(area, true, "");
    let mut top = area.border_row(area.y);
    canvas.title(&mut top, "Practice", theme.strong);
    let lesson = |lesson: Lesson| {
        (lesson.name(), lesson == trainer.lesson(), PracticeAction::SetLesson(lesson))
    };
    tabs(canvas, &mut top, trainer.lessons().into_iter().map(lesson).collect());
    canvas.title_right(&mut top, trainer.language(), theme.faint);

    let mut bottom = area.border_row(area.bottom() - 1);
    let mode = |&mode: &crate::phone::Mode| {
        (mode.label(), mode == trainer.mode(), PracticeAction::SetMode(mode))
    };
    tabs(canvas, &mut bottom, trainer.modes().iter().map(mode).collect());
    if let Some(finish) = trainer.last().filter(|_| !trainer.round().is_done()) {
        let last =
            format!("last: {:.0} words a minute, {}% right", finish.run.wpm, finish.run.accuracy());
        canvas.title_right(&mut bottom, &last, theme.faint);
    }
    inside
}

/// Where not all fit, the chosen one stands alone.
fn tabs(canvas: &mut Canvas, row: &mut Rect, mut tabs: Vec<(&str, bool, PracticeAction)>) {
    let theme = canvas.theme;
    if tabs.iter().map(|(name, ..)| width_of(name) + 2).sum::<u16>() > row.width {
        tabs.retain(|&(_, is_chosen, _)| is_chosen);
    }
    for (name, is_chosen, action) in tabs {
        let (text, style) = if is_chosen {
            (format!("[{name}]"), theme.selected)
        } else {
            (format!(" {name} "), theme.faint)
        };
        if width_of(&text) > row.width {
            return;
        }
        let cells = canvas.put(row, &text, style);
        canvas.on_click(cells, Action::Practice(action));
    }
}
