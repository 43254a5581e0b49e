//! The race's four lanes: each mode's run of the phrase, against the best run before it.

use crate::phone::Mode;
use crate::practice::{Finish, Lesson, RACE, Trainer};
use crate::tui::kit::{Canvas, Rect, Style};

const NAME_COLUMNS: u16 = 8;

pub(super) fn draw(canvas: &mut Canvas, area: Rect, trainer: &Trainer) {
    let theme = canvas.theme;
    let mut inside = canvas.panel(area, false, "Race");
    let speeds =
        trainer.legs().iter().flat_map(|leg| leg.earlier_best.into_iter().chain([leg.run.wpm]));
    let fastest = speeds.fold(1.0, f64::max);
    let lane_rows = (inside.height.saturating_sub(1) / 4).clamp(1, 3);
    for (leg, mode) in RACE.into_iter().enumerate() {
        let mut lane = inside.take_rows(lane_rows);
        let mut name = lane.take_columns(NAME_COLUMNS).take_rows(1);
        let style = canvas.put_marker(&mut name, mode == trainer.mode());
        canvas.put(&mut name, mode.label(), style);
        match trainer.legs().get(leg) {
            Some(finish) => draw_finished(canvas, lane, finish, fastest),
            None if mode == trainer.mode() => draw_running(canvas, lane, trainer),
            None => draw_waiting(canvas, lane, trainer, mode),
        }
    }
    canvas.paragraph(inside, &verdict(trainer), theme.faint);
}

fn draw_finished(canvas: &mut Canvas, mut lane: Rect, finish: &Finish, fastest: f64) {
    let (theme, run) = (canvas.theme, &finish.run);
    let mut row = lane.take_rows(1);
    canvas.put_right(&mut row, &format!("{:4.0} wpm", run.wpm), theme.strong);
    let is_best = finish.earlier_best.is_none_or(|best| run.wpm > best);
    draw_track(
        canvas,
        row,
        run.wpm / fastest,
        finish.earlier_best.map(|best| best / fastest),
        is_best,
    );
    let against = finish.earlier_best.map(|best| format!(", {:+.0} on your best", run.wpm - best));
    let detail = format!("{} presses{}", run.presses, against.unwrap_or_default());
    canvas.put_cut(&mut lane.take_rows(1), &detail, theme.faint);
}

fn draw_running(canvas: &mut Canvas, mut lane: Rect, trainer: &Trainer) {
    let round = trainer.round();
    let share = |characters: usize| characters as f64 / round.phrase().chars().count() as f64;
    let rival = trainer.rival_progress().map(|(characters, _)| characters);
    draw_track(canvas, lane.take_rows(1), share(round.reached()), rival.map(share), false);
    let detail = match rival.map(|rival| round.reached() as isize - rival as isize) {
        None => "this run sets the pace".into(),
        Some(0) => "level with your best ◆".into(),
        Some(lead @ 1..) => format!("{lead} ahead of your best ◆"),
        Some(lead) => format!("{} behind your best ◆", -lead),
    };
    canvas.put_cut(&mut lane.take_rows(1), &detail, Style::new());
}

fn draw_waiting(canvas: &mut Canvas, mut lane: Rect, trainer: &Trainer, mode: Mode) {
    draw_track(canvas, lane.take_rows(1), 0.0, None, false);
    if let Some(best) = trainer.records().best(trainer.language(), mode, Lesson::Race) {
        canvas.put_cut(&mut lane, &format!("{:.0} wpm to beat", best.wpm), canvas.theme.faint);
    }
}

fn draw_track(canvas: &mut Canvas, row: Rect, share: f64, rival: Option<f64>, is_best: bool) {
    let theme = canvas.theme;
    let cells = |share: f64| (share.clamp(0.0, 1.0) * f64::from(row.width)).round() as u16;
    let mut rest = row;
    canvas.put(
        &mut rest,
        &"━".repeat(cells(share).into()),
        if is_best { theme.good } else { theme.accent },
    );
    canvas.put(&mut rest, &"·".repeat(row.width.into()), theme.faint);
    if let Some(rival) = rival.filter(|_| !row.is_empty()) {
        canvas.cell(row.x + cells(rival).min(row.width - 1), row.y, "◆", theme.warning);
    }
}

fn verdict(trainer: &Trainer) -> String {
    let legs = || RACE.into_iter().zip(trainer.legs());
    let fastest = legs().max_by(|a, b| a.1.run.wpm.total_cmp(&b.1.run.wpm));
    let thriftiest = legs().min_by_key(|(_, leg)| leg.run.presses);
    match (fastest, thriftiest) {
        (Some((fastest, _)), Some((thriftiest, _))) if legs().count() == RACE.len() => {
            format!(
                "{} was fastest, and {} took the fewest presses.",
                fastest.label(),
                thriftiest.label()
            )
        }
        _ => String::new(),
    }
}
