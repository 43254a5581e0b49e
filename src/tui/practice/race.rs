//! The race's four lanes: each mode's run of the phrase, against the best run before it.

use crate::practice::{Lesson, RACE, Trainer};
use crate::tui::kit::{Canvas, Rect, Style};

const NAME_COLUMNS: u16 = 8;

pub(super) fn draw(canvas: &mut Canvas, area: Rect, trainer: &Trainer) {
    let (theme, round, legs) = (canvas.theme, &trainer.round, &trainer.legs);
    let mut inside = canvas.panel(area, false, "Race");
    let speeds = legs.iter().map(|leg| leg.wpm.max(leg.earlier_best.unwrap_or(0.0)));
    let fastest = speeds.fold(1.0, f64::max);
    let lane_rows = (inside.height.saturating_sub(1) / 4).clamp(1, 3);
    for (leg, mode) in RACE.into_iter().enumerate() {
        let mut lane = inside.take_rows(lane_rows);
        let mut name = lane.take_columns(NAME_COLUMNS).take_rows(1);
        let style = canvas.put_marker(&mut name, mode == round.mode);
        canvas.put(&mut name, mode.label(), style);
        let mut track = lane.take_rows(1);
        if let Some(run) = legs.get(leg) {
            let best = run.earlier_best;
            canvas.put_right(&mut track, &format!("{:4.0} wpm", run.wpm), theme.strong);
            let style =
                if best.is_none_or(|best| run.wpm > best) { theme.good } else { theme.accent };
            draw_track(canvas, track, run.wpm / fastest, best.map(|best| best / fastest), style);
            let mut detail = format!("{} presses", run.presses);
            detail.extend(best.map(|best| format!(", {:+.0} on your best", run.wpm - best)));
            canvas.put_cut(&mut lane, &detail, theme.faint);
        } else if mode == round.mode {
            let share = |count: usize| count as f64 / round.typing.phrase.chars().count() as f64;
            let rival = trainer.rival_progress().map(|(characters, _)| characters);
            draw_track(canvas, track, share(round.reached()), rival.map(share), theme.accent);
            let detail = match rival.map(|rival| round.reached() as isize - rival as isize) {
                None => "this run sets the pace".into(),
                Some(0) => "level with your best ◆".into(),
                Some(lead @ 1..) => format!("{lead} ahead of your best ◆"),
                Some(lead) => format!("{} behind your best ◆", -lead),
            };
            canvas.put_cut(&mut lane, &detail, Style::new());
        } else {
            draw_track(canvas, track, 0.0, None, theme.accent);
            if let Some(best) = trainer.best(mode, Lesson::Race) {
                canvas.put_cut(&mut lane, &format!("{:.0} wpm to beat", best.wpm), theme.faint);
            }
        }
    }
    if legs.len() == RACE.len() {
        let quickest = (0..legs.len()).max_by(|&a, &b| legs[a].wpm.total_cmp(&legs[b].wpm));
        let thriftiest = (0..legs.len()).min_by_key(|&leg| legs[leg].presses);
        let [quickest, thriftiest] =
            [quickest, thriftiest].map(|leg| RACE[leg.unwrap_or(0)].label());
        let verdict = format!("{quickest} was fastest, and {thriftiest} took the fewest presses.");
        canvas.paragraph(inside, &verdict, theme.faint);
    }
}

fn draw_track(canvas: &mut Canvas, row: Rect, share: f64, rival: Option<f64>, style: Style) {
    let cells = |share: f64| (share.clamp(0.0, 1.0) * f64::from(row.width)).round() as u16;
    let mut rest = row;
    canvas.fill(rest.take_columns(cells(share)), "━", style);
    canvas.fill(rest, "·", canvas.theme.faint);
    if let Some(rival) = rival.filter(|_| !row.is_empty()) {
        canvas.cell(row.x + cells(rival).min(row.width - 1), row.y, "◆", canvas.theme.warning);
    }
}
