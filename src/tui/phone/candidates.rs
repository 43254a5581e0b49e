//! The strip under the text: the candidates with their shares, or what can be done next.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::layout::is_at_line_end;
use super::{PhonePanel, presses_of};
use crate::engine::{Candidate, CandidateKind};
use crate::input::{grouped, plural};
use crate::phone::{Mode, Phone, Press, State};
use crate::tui::kit::action::{Action, PhoneAction};
use crate::tui::kit::candidate_row;
use crate::tui::kit::canvas::{Canvas, take_columns, take_rows, width_of};
use crate::tui::kit::key_labels::{label_of, last_keys};

/// The width of ` 100%`.
const PERCENT_WIDTH: u16 = 5;

/// `line` is the border above `area`, which carries the keys and the position in the list.
pub(super) fn draw(canvas: &mut Canvas, mut line: Rect, mut area: Rect, panel: &PhonePanel) {
    let phone = &panel.phone;
    let (theme, state) = (canvas.theme, phone.state());
    if let Some((choices, open)) = candidate_row::cycle(phone) {
        let (advance, space) =
            (label_of(Press::Advance, canvas.keys), panel.space_key(canvas.keys));
        let (title, how) = match state {
            State::Spelling => {
                ("spelling", format!("{advance} or a pause moves on, {space} ends the word."))
            }
            _ => ("marks", "Repeat for the next mark.".into()),
        };
        canvas.title(&mut line, title, theme.faint);
        let mut rest = candidate_row::draw_cycle(canvas, take_rows(&mut area, 1), choices, open);
        take_columns(&mut rest, 3);
        canvas.paragraph(if area.is_empty() { rest } else { area }, &how, theme.faint);
        return;
    }
    if state == State::Idle {
        return draw_idle(canvas, area, panel);
    }

    panel.draw_keys_pressed(canvas, &mut line);
    // Inside a line of text there is no ghost to show it.
    if let Some(word) = phone.suggestion().filter(|_| !is_at_line_end(phone)) {
        canvas.title(
            &mut line,
            &format!("{} {word}", label_of(Press::Advance, canvas.keys)),
            theme.accent,
        );
    }
    draw_list(canvas, area, phone);
}

impl PhonePanel {
    /// Writes the pending keys and the position among the candidates into a border.
    pub(in crate::tui) fn draw_keys_pressed(&self, canvas: &mut Canvas, line: &mut Rect) {
        let (theme, phone) = (canvas.theme, &self.phone);
        let (count, selection) = (phone.candidate_count(), phone.selection());
        if selection < count {
            canvas.title_right(line, &format!("{}/{}", selection + 1, grouped(count)), theme.faint);
        }
        let keys = last_keys(phone.pending(), usize::from(line.width / 2).max(2));
        canvas.title(line, &keys, theme.strong);
        match phone.state() {
            State::Correction => _ = canvas.title(line, "did you mean", theme.warning),
            State::Word if phone.mode() == Mode::T2005 => {
                canvas.title(
                    line,
                    &format!("{} left", plural(phone.words_left(), "word")),
                    theme.faint,
                );
            }
            _ => {}
        }
    }
}

fn draw_list(canvas: &mut Canvas, mut area: Rect, phone: &Phone) {
    let (theme, state) = (canvas.theme, phone.state());
    let step = |press| Action::Phone(PhoneAction::Press(press));
    canvas.targets.on_wheel(area, step(Press::Previous), step(Press::Next));
    let (count, rows) = (phone.candidate_count(), usize::from(area.height));
    if count == 0 && rows > 1 {
        candidate_row::draw_why_none(canvas, take_rows(&mut area, 1), phone);
    }

    // The entry after the selected one stays in sight.
    let selected = (count > 0 || state == State::Spelling).then(|| phone.selection());
    let last = (selected.unwrap_or(0) + usize::from(rows > 1)).min(count);
    let first = (last + 1).saturating_sub(rows);
    let candidates = phone.candidates(first..first + rows);
    let word_width = candidates.iter().map(|c| width_of(&c.text)).max().unwrap_or(0).max(10) + 2;
    for (position, candidate) in (first..).zip(candidates.iter().map(Some).chain([None])) {
        let mut row = take_rows(&mut area, 1);
        canvas.targets.on_click(row, Action::Phone(PhoneAction::Choose(position)));
        let is_selected = selected == Some(position);
        canvas.put_marker(&mut row, is_selected);
        match candidate {
            Some(candidate) => draw_candidate(canvas, row, candidate, word_width, is_selected),
            None if is_selected => {
                _ = canvas.put_cut(&mut row, "spell it: tap its letters", theme.selected)
            }
            None => _ = canvas.put_cut(&mut row, "spell it", theme.faint),
        }
    }
}

/// A whole word is marked with a tick, a correction with a tilde; a prefix trails off.
fn draw_candidate(
    canvas: &mut Canvas,
    mut row: Rect,
    candidate: &Candidate,
    width: u16,
    is_selected: bool,
) {
    let theme = canvas.theme;
    let (mark, mark_style, style) = match candidate.kind {
        CandidateKind::Word => (" ✓", theme.good, Style::new()),
        CandidateKind::Correction => (" ~", theme.warning, Style::new()),
        CandidateKind::Prefix => ("…", theme.faint, theme.faint),
    };
    let mut word = take_columns(&mut row, width);
    canvas.put_cut(&mut word, &candidate.text, if is_selected { theme.selected } else { style });
    canvas.put(&mut word, mark, mark_style);
    let Some(share) = candidate.share.filter(|_| row.width >= PERCENT_WIDTH) else { return };

    let percent = if share < 0.005 { "<1%".into() } else { format!("{:.0}%", share * 100.0) };
    canvas.put_right(
        &mut row,
        &format!("{percent:>5}"),
        if is_selected { Style::new() } else { theme.faint },
    );
    take_columns(&mut row, 1);
    let halves = (share * f32::from(row.width) * 2.0).ceil() as usize;
    let bar = "━".repeat(halves / 2) + &"╸".repeat(halves % 2);
    canvas.put(&mut row, &bar, if is_selected { theme.accent } else { theme.faint });
}

fn draw_idle(canvas: &mut Canvas, mut area: Rect, panel: &PhonePanel) {
    let (theme, phone) = (canvas.theme, &panel.phone);
    let [next, advance, back] =
        [Press::Next, Press::Advance, Press::Back].map(|press| label_of(press, canvas.keys));
    if let Some(hints) = panel.controls.hint(phone) {
        return panel.draw_presses(canvas, area, presses_of(&hints));
    }
    if let Some(range) = phone.just_completed() {
        let mut row = take_rows(&mut area, 1);
        canvas.put(&mut row, &format!("✓ {}", &phone.around_cursor().0[range]), theme.good);
        canvas.put_cut(&mut row, " completed itself", theme.faint);
        canvas.paragraph(
            area,
            &format!("It was the only word left.\n{back} takes it back."),
            theme.faint,
        );
        return;
    }
    if let Some(word) = phone.suggestion() {
        let mut row = take_rows(&mut area, 1);
        canvas.targets.on_click(row, Action::Phone(PhoneAction::Press(Press::Advance)));
        canvas.put(&mut row, &format!("{advance} "), theme.selected);
        canvas.put_cut(&mut row, &word, Style::new());
    }
    let space = panel.space_key(canvas.keys);
    let how = match phone.mode() {
        Mode::T9 => format!("One press a letter. {space} ends the word, {next} picks another."),
        Mode::T2005 => {
            format!("A word enters itself once it is the only one left. {space} ends it sooner.")
        }
        Mode::Smart => format!("One press a letter. {advance} takes the suggestion."),
        Mode::Abc => format!("Tap a key until its letter shows. {advance} or a pause moves on."),
        Mode::Digits => format!("Each key is its digit. {advance} is the space, {next} the menu."),
    };
    canvas.paragraph(area, &how, theme.faint);
}
