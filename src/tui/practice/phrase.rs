//! The phrase while it is typed: how far the typist has got, the mistakes, and what the phone shows.

use crate::input::printable;
use crate::phone::{Mode, Press, State};
use crate::practice::{Lesson, Round, Trainer};
use crate::tui::kit::{
    CARET, Canvas, PracticeAction, Rect, Style, end_that_fits, label_of, width_of, wrapped,
};

/// The candidates that are offered beside the pending word.
const CANDIDATES: usize = 5;

pub(super) fn draw(canvas: &mut Canvas, mut area: Rect, trainer: &Trainer) {
    let round = &trainer.round;
    let lines: Vec<_> = wrapped(&round.typing.phrase, area.width.saturating_sub(1)).collect();
    // Each line has a row of marks under it, and the phone's text and its candidates follow.
    let phrase_rows = (2 * lines.len() as u16).min(area.height.saturating_sub(2).max(1));
    let spare = area.height.saturating_sub(phrase_rows + 2);
    let footer = Rect { y: area.bottom().saturating_sub(1), height: u16::from(spare > 0), ..area };
    area.take_rows(spare.saturating_sub(2).div_ceil(2));

    let widest = lines.iter().map(|line| width_of(line)).max().unwrap_or(0);
    area.take_columns(area.width.saturating_sub(widest) / 2);
    draw_lines(canvas, area.take_rows(phrase_rows), &lines, trainer);
    draw_typed(canvas, area.take_rows(1), round);
    draw_candidates(canvas, area.take_rows(1), round);
    draw_footer(canvas, footer, trainer);
}

fn draw_lines(canvas: &mut Canvas, mut area: Rect, lines: &[&str], trainer: &Trainer) {
    let (theme, round) = (canvas.theme, &trainer.round);
    let (entered, reached, is_astray) =
        (round.typing.entered(), round.reached(), round.is_astray());
    let rival = trainer.rival_progress().map(|(characters, _)| characters);
    let mut position = 0;
    for (number, line) in lines.iter().enumerate() {
        let end = position + line.chars().count();
        let overflows = 2 * (lines.len() - number) as u16 > area.height + 1;
        if overflows && end <= reached && number + 1 < lines.len() {
            position = end;
            continue;
        }
        let (mut row, marks) = (area.take_rows(1), area.take_rows(1));
        for c in line.chars() {
            let (style, mark) = match position {
                _ if position == reached && is_astray => (theme.bad.reversed(), ("✗", theme.bad)),
                _ if position == reached => (theme.lit, ("▲", theme.accent)),
                _ if position > reached => (Style::new(), ("", theme.accent)),
                _ if round.slips.contains(&position) => (theme.bad, ("×", theme.bad)),
                _ if position >= entered => (theme.pending, ("─", theme.accent)),
                _ => (theme.good, ("─", theme.good)),
            };
            let cell = canvas.put(&mut row, c.encode_utf8(&mut [0; 4]), style);
            let is_rival = rival == Some(position) && matches!(mark.0, "" | "─");
            let (mark, style) = if is_rival { ("◆", theme.warning) } else { mark };
            canvas.put(&mut Rect { x: cell.x, width: cell.width, ..marks }, mark, style);
            position += 1;
        }
    }
}

/// The phone's own text, which the phrase above it should equal.
fn draw_typed(canvas: &mut Canvas, mut row: Rect, round: &Round) {
    let (theme, phone) = (canvas.theme, round.typing.phone());
    let (finished, surplus) = (phone.around_cursor().0, round.typing.compare_finished().1);
    let pending = match phone.pending_text() {
        word if word.is_empty() => phone.pending().iter().map(|key| key.to_char()).collect(),
        word => word,
    };
    let bad = theme.bad.underlined();
    let (wrong, open) = if round.is_astray() { (bad, bad) } else { (theme.faint, theme.pending) };
    let (right, mut room) =
        (&finished[..finished.len() - surplus.len()], row.width.saturating_sub(1));
    let parts = [(&*pending, open), (surplus, wrong), (right, theme.faint)].map(|(text, style)| {
        let text = printable(end_that_fits(text, room));
        room = room.saturating_sub(width_of(&text));
        (text, style)
    });
    for (text, style) in parts.iter().rev() {
        canvas.put(&mut row, text, *style);
    }
    canvas.put(&mut row, CARET, theme.accent);
}

fn draw_candidates(canvas: &mut Canvas, mut row: Rect, round: &Round) {
    let (theme, phone) = (canvas.theme, round.typing.phone());
    if let Some(page) = round.typing.session.page() {
        canvas.put_cut(&mut row, &page.title, theme.strong);
        return;
    }
    if let Some(word) = phone.suggestion() {
        canvas.put(&mut row, "+ ", theme.selected);
        canvas.put(&mut row, &format!("{word}   "), Style::new());
    }
    if phone.mode() == Mode::Abc || phone.state() == State::Spelling || phone.candidate_count() < 2
    {
        return;
    }
    let first = phone.selection() / CANDIDATES * CANDIDATES;
    canvas.put(&mut row, "* ", theme.selected);
    for (candidate, position) in phone.candidates(first..first + CANDIDATES).iter().zip(first..) {
        let style =
            if position == phone.selection() { theme.strong.underlined() } else { theme.faint };
        if width_of(&candidate.text) <= row.width {
            canvas.put(&mut row, &candidate.text, style);
            row.take_columns(2);
        }
    }
}

fn draw_footer(canvas: &mut Canvas, row: Rect, trainer: &Trainer) {
    let (round, keys) = (&trainer.round, canvas.keys);
    let advice = match (trainer.lesson, round.mode) {
        (_, Mode::Abc) => "Tap a key until its letter comes up",
        (Lesson::Letters, _) => "Press the key of each letter once",
        (Lesson::Stars, _) => "* steps to the next word on those keys",
        (_, Mode::T2005) => "The last word left enters itself",
        (_, Mode::Smart) => "+ takes the word that Smart suggests",
        _ => "The clock starts with your first key",
    };
    let text = if round.start.is_none() {
        let lesson = keys.label(PracticeAction::StepLesson(1));
        let long = format!("{advice}  ({lesson} or - for another lesson)");
        if width_of(&long) <= row.width { long } else { advice.into() }
    } else if round.is_astray() {
        format!("A slip. {} takes it back", label_of(Press::Back, keys))
    } else {
        return;
    };
    let style = if round.is_astray() { canvas.theme.bad } else { canvas.theme.faint };
    canvas.put_centred(row, &text, style);
}
