//! The strip under the text: the candidates with their shares, or what can be done next.

use crate::engine::{Candidate, CandidateKind};
use crate::input::{grouped, plural};
use crate::phone::{Mode, Phone, Press, State};
use crate::session::{KeypadState, Session};
use crate::tui::kit::{
    Canvas, PhoneAction, Rect, Style, candidate_row, label_of, last_keys, space_label, width_of,
};

/// The width of ` 100%`.
const PERCENT_WIDTH: u16 = 5;

/// `line` is the border above `area`, which carries the keys and the position in the list.
pub(super) fn draw(canvas: &mut Canvas, mut line: Rect, mut area: Rect, session: &Session) {
    let (theme, phone) = (canvas.theme, session.phone());
    if let Some((choices, open)) = candidate_row::cycle(phone) {
        let (advance, space) =
            (label_of(Press::Advance, canvas.keys), space_label(session, canvas.keys));
        let (title, how) = match phone.state() {
            State::Spelling => {
                ("spelling", format!("{advance} or a pause moves on, {space} ends the word."))
            }
            _ => ("marks", "Press again for the next mark.".into()),
        };
        canvas.title(&mut line, title, theme.faint);
        let mut rest = candidate_row::draw_cycle(canvas, area.take_rows(1), choices, open);
        rest.take_columns(3);
        canvas.whole_paragraph(if area.is_empty() { rest } else { area }, &how, theme.faint);
    } else if phone.state() == State::Idle {
        draw_idle(canvas, area, session);
    } else {
        draw_keys_pressed(canvas, &mut line, phone);
        if let Some(word) = phone.suggestion() {
            let offer = format!("{} for “{word}”", label_of(Press::Advance, canvas.keys));
            canvas.title(&mut line, &offer, theme.accent);
        }
        draw_list(canvas, area, phone);
    }
}

/// Writes the pending keys and the position among the candidates into a border.
pub fn draw_keys_pressed(canvas: &mut Canvas, line: &mut Rect, phone: &Phone) {
    let (theme, count, selection) = (canvas.theme, phone.candidate_count(), phone.selection());
    let keys = last_keys(phone.pending(), usize::from(line.width / 3).max(2));
    canvas.title(line, &format!("keys {keys}"), theme.strong);
    let (note, style) = match phone.state() {
        State::Correction => ("did you mean".into(), theme.warning),
        State::Word if phone.mode() == Mode::T2005 => {
            (format!("{} left", plural(phone.words_left(), "word")), theme.faint)
        }
        _ if selection < count => (format!("{} of {}", selection + 1, grouped(count)), theme.faint),
        _ => return,
    };
    canvas.title_right(line, &note, style);
}

fn draw_list(canvas: &mut Canvas, mut area: Rect, phone: &Phone) {
    let (theme, state) = (canvas.theme, phone.state());
    canvas.on_wheel(area, Press::Previous, Press::Next);
    let (count, rows) = (phone.candidate_count(), usize::from(area.height));
    if count == 0 && rows > 1 {
        candidate_row::draw_why_none(canvas, area.take_rows(1), phone);
    }

    // The entry after the selected one stays in sight.
    let selected = (count > 0 || state == State::Spelling).then(|| phone.selection());
    let last = (selected.unwrap_or(0) + usize::from(rows > 1)).min(count);
    let first = (last + 1).saturating_sub(rows);
    let candidates = phone.candidates(first..first + rows);
    let word_width = candidates.iter().map(|c| width_of(&c.text)).max().unwrap_or(0).max(10) + 2;
    for (position, candidate) in (first..).zip(candidates.iter().map(Some).chain([None])) {
        let mut row = area.take_rows(1);
        canvas.on_click(row, PhoneAction::Choose(position));
        let is_selected = selected == Some(position);
        canvas.put_marker(&mut row, is_selected);
        match candidate {
            Some(candidate) => draw_candidate(canvas, row, candidate, word_width, is_selected),
            None if is_selected => {
                _ = canvas.put_cut(&mut row, "spell it: tap its letters", theme.selected)
            }
            None => _ = canvas.put_cut(&mut row, "spell it letter by letter", theme.faint),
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
    let mut word = row.take_columns(width);
    canvas.put_cut(&mut word, &candidate.text, if is_selected { theme.selected } else { style });
    canvas.put(&mut word, mark, mark_style);
    let Some(share) = candidate.share.filter(|_| row.width >= PERCENT_WIDTH) else { return };

    let percent = if share < 0.005 { "<1%".into() } else { format!("{:.0}%", share * 100.0) };
    let style = if is_selected { Style::new() } else { theme.faint };
    canvas.put_right(&mut row, &format!("{percent:>5}"), style);
    row.take_columns(1);
    canvas.bar(row, share.into(), if is_selected { theme.accent } else { theme.faint });
}

fn draw_idle(canvas: &mut Canvas, mut area: Rect, session: &Session) {
    let (theme, phone) = (canvas.theme, session.phone());
    let [next, advance, back] =
        [Press::Next, Press::Advance, Press::Back].map(|press| label_of(press, canvas.keys));
    if session.keypad_state() != KeypadState::On {
        let key = canvas.keys.label(PhoneAction::ToggleKeypad);
        let how = format!("Every key types itself. {key} brings the keypad back.");
        canvas.paragraph(area, &how, theme.faint);
        return;
    }
    if let Some(hints) = session.hint() {
        return draw_presses(canvas, area, session, &presses_of(&hints));
    }
    if let Some(range) = phone.just_completed() {
        let mut row = area.take_rows(1);
        canvas.put(&mut row, &format!("✓ {}", &phone.around_cursor().0[range]), theme.good);
        canvas.put_cut(&mut row, " completed itself", theme.faint);
        let why = format!("It was the only word left.\n{back} takes it back.");
        canvas.whole_paragraph(area, &why, theme.faint);
        return;
    }
    if let Some(word) = phone.suggestion() {
        let mut row = area.take_rows(1);
        canvas.on_click(row, Press::Advance);
        canvas.put(&mut row, &advance, theme.selected);
        canvas.put_cut(&mut row, &format!(" for “{word}”"), Style::new());
    }
    let space = space_label(session, canvas.keys);
    let how = match session.mode() {
        Mode::T9 | Mode::Smart => [
            "Press each letter's key once.".into(),
            format!("{space} ends the word."),
            format!("{next} picks another on the same keys."),
        ],
        Mode::T2005 => [
            "Press each letter's key once.".into(),
            "The last word left enters itself.".into(),
            format!("{space} ends a word sooner."),
        ],
        Mode::Abc => [
            "Tap a key until its letter shows.".into(),
            format!("{advance} or a pause moves on."),
            format!("{space} ends the word."),
        ],
        Mode::Digits => [
            "Each key is its digit.".into(),
            format!("{advance} is the space."),
            format!("{next} opens the menu."),
        ],
    };
    if area.height == 1 && width_of(&how.join(" ")) <= area.width {
        canvas.put(&mut area, &how.join(" "), theme.faint);
    } else {
        how.iter().for_each(|sentence| area = canvas.whole_paragraph(area, sentence, theme.faint));
    }
}

/// Names keys and what they do, in as many rows as they take.
pub fn draw_presses(
    canvas: &mut Canvas,
    mut area: Rect,
    session: &Session,
    jobs: &[(Press, &str)],
) {
    let mut row = area.take_rows(1);
    for &(press, job) in jobs.iter().filter(|(_, job)| !job.is_empty()) {
        let sign = match press {
            Press::Digit(key) => session.orientation().translate(key).to_string(),
            _ => label_of(press, canvas.keys),
        };
        let width = width_of(&sign) + 1 + width_of(job);
        if width > row.width && row.x > area.x {
            row = area.take_rows(1);
        }
        let mut cell = row.take_columns(width + 2);
        canvas.on_click(cell, press);
        canvas.put(&mut cell, &sign, canvas.theme.selected);
        canvas.put_cut(&mut cell, &format!(" {job}"), Style::new());
    }
}

/// The menu names a key by its character on the keypad.
pub fn presses_of<'a>(hints: &[(char, &'a str)]) -> Vec<(Press, &'a str)> {
    hints.iter().filter_map(|&(sign, job)| Some((Press::from_char(sign)?, job))).collect()
}
