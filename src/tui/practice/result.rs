//! The score of the phrase that was just finished.

use crate::input::plural;
use crate::practice::{Lesson, RACE, Run, Trainer};
use crate::tui::kit::{Action, Canvas, PracticeAction, Rect, Style, width_of};

/// The digits 0 to 9, each three cells wide, row by row.
const LARGE_DIGITS: [&str; 3] = [
    "█▀█▀█ ▀▀█▀▀██ ██▀▀█▀▀▀▀██▀██▀█",
    "█ █ █ █▀▀ ▀█▀▀█▀▀██▀█  ██▀█▀▀█",
    "▀▀▀▀▀▀▀▀▀▀▀▀  ▀▀▀▀▀▀▀  ▀▀▀▀▀▀▀",
];

type Line = Vec<(String, Style)>;

pub(super) fn draw(canvas: &mut Canvas, mut area: Rect, trainer: &Trainer, run: &Run) {
    let (lines, phrase) = (lines(canvas, trainer, run), &trainer.round.typing.phrase);
    let spare = area.height.saturating_sub(lines.len() as u16);
    if spare >= 4 {
        area.take_rows((spare - 4) / 2);
        let mut row = area.take_rows(1);
        row.take_columns(row.width.saturating_sub(width_of(phrase) + 2) / 2);
        canvas.put_cut(&mut row, &format!("✓ {phrase}"), canvas.theme.good);
        area.take_rows(1);
    }
    let mut block = area.take_rows(lines.len() as u16);
    let speed = format!("{:.0}", run.wpm);
    let width_of_line = |line: &Line| line.iter().map(|(text, _)| width_of(text)).sum::<u16>();
    let large_width = 4 * speed.len() as u16 + 3;
    let width = large_width + lines.iter().map(width_of_line).max().unwrap_or(0);
    if width <= block.width && block.height >= 3 {
        block.take_columns((block.width - width) / 2);
        draw_large(canvas, block.take_columns(large_width), &speed);
    }
    for (mut row, line) in block.rows().zip(lines) {
        for (text, style) in line {
            canvas.put(&mut row, &text, style);
        }
    }
    area.take_rows(u16::from(spare >= 2));
    draw_choices(canvas, area.take_rows(1), trainer);
}

fn lines(canvas: &Canvas, trainer: &Trainer, run: &Run) -> Vec<Line> {
    let (theme, plain) = (canvas.theme, Style::new());
    let best = match run.earlier_best {
        Some(best) if best >= run.wpm => (format!("your best is {best:.0}"), theme.faint),
        Some(best) => (format!("★ a new best, up from {best:.0}"), theme.good),
        None => ("★ your first result, and so your best".into(), theme.good),
    };
    let seconds = format!(" in {:.1} s  ", run.milliseconds as f64 / 1000.0);
    let speed = vec![(format!("{:.0} wpm", run.wpm), theme.strong), (seconds, plain), best];
    let mut accuracy =
        vec![(format!("{}%", run.accuracy()), theme.strong), (" accuracy".into(), plain)];
    if run.mistakes > 0 {
        accuracy.push((format!("  {}", plural(run.mistakes, "slip")), theme.bad));
    }
    let fewest = match run.fewest {
        fewest if fewest == run.presses => (", the fewest possible".into(), theme.good),
        fewest => (format!("; the fewest possible is {fewest}"), plain),
    };
    let noun = if run.presses == 1 { " press" } else { " presses" };
    let presses = vec![(run.presses.to_string(), theme.strong), (noun.into(), plain), fewest];

    let layout = trainer.round.typing.phone().dictionary().layout();
    let mut slowest = vec![("slowest keys".to_owned(), theme.faint)];
    for (key, time) in trainer.slowest_keys() {
        let letters: String = layout.letters_on(key).iter().collect();
        slowest.push((format!("  {key} {letters}"), theme.warning));
        slowest.push((format!(" {:.1}s", time.as_secs_f64()), theme.faint));
    }
    [speed, accuracy, presses, slowest].into_iter().filter(|line| line.len() > 1).collect()
}

fn draw_large(canvas: &mut Canvas, area: Rect, number: &str) {
    for (mut row, shapes) in area.rows().zip(LARGE_DIGITS) {
        for digit in number.chars().filter_map(|c| c.to_digit(10)) {
            let shape: String = shapes.chars().skip(3 * digit as usize).take(3).collect();
            canvas.put(&mut row, &(shape + " "), canvas.theme.accent);
        }
    }
}

fn draw_choices(canvas: &mut Canvas, mut row: Rect, trainer: &Trainer) {
    let next = match RACE.get(trainer.legs.len()) {
        _ if trainer.lesson != Lesson::Race => "next phrase".into(),
        Some(mode) => format!("now by {}", mode.label()),
        None => "another race".into(),
    };
    let key = format!("{} or +", canvas.keys.label(PracticeAction::Next));
    let choices = [
        (key, next, PracticeAction::Next.into()),
        ("-".into(), "again".into(), PracticeAction::Again.into()),
        ("*".into(), "menu".into(), Action::Menu),
    ];
    let width: u16 = choices.iter().map(|(key, job, _)| width_of(key) + width_of(job) + 3).sum();
    row.take_columns(row.width.saturating_sub(width) / 2);
    for (key, job, action) in choices {
        let key = canvas.put(&mut row, &key, canvas.theme.selected);
        let job = canvas.put(&mut row, &format!(" {job}    "), canvas.theme.faint);
        canvas.on_click(key.union(job), action);
    }
}
