//! The candidates in one row, for where a list has no room.

use super::action::PhoneAction;
use super::canvas::Canvas;
use super::key_labels::label_of;
use super::rect::Rect;
use super::style::Style;
use super::text::width_of;
use crate::engine::CandidateKind;
use crate::phone::{MARKS, Mode, Phone, Press, State};

/// More than these never fit in a row.
const MAX_SHOWN: usize = 16;

/// Draws the marks or letters that a repeat steps through, or else the candidates.
pub fn draw(canvas: &mut Canvas, mut row: Rect, phone: &Phone) {
    let theme = canvas.theme;
    if let Some((choices, open)) = cycle(phone) {
        draw_cycle(canvas, row, choices, open);
        return;
    }
    canvas.on_wheel(row, Press::Previous, Press::Next);
    let (count, selection) = (phone.candidate_count(), phone.selection());
    if count == 0 && phone.state() != State::Spelling {
        return draw_why_none(canvas, row, phone);
    }
    let start = selection.saturating_sub(MAX_SHOWN);
    let mut labels = Vec::new();
    for candidate in phone.candidates(start..selection + MAX_SHOWN) {
        labels.push(match candidate.kind {
            CandidateKind::Word => (candidate.text, Style::new()),
            CandidateKind::Correction => (candidate.text + "~", Style::new()),
            CandidateKind::Prefix => (candidate.text + "…", theme.faint),
        });
    }
    if start + labels.len() == count {
        labels.push(("spell it".into(), theme.faint));
    }
    // The entry after the selected one stays in sight.
    let last = (selection + 1 - start).min(labels.len().saturating_sub(1));
    let width_from = |first: usize| {
        labels[first..=last].iter().map(|(text, _)| usize::from(width_of(text)) + 2).sum::<usize>()
    };
    let first = (0..selection - start)
        .find(|&first| width_from(first) <= row.width.into())
        .unwrap_or(selection - start);
    for (position, (text, style)) in (start..).zip(&labels).skip(first) {
        let is_selected = position == selection;
        if !is_selected && width_of(text) >= row.width {
            break;
        }
        let (marker, style) = if is_selected { ("▸", theme.selected) } else { (" ", *style) };
        let cells = canvas.put_cut(&mut row, &format!("{marker}{text}"), style);
        canvas.on_click(cells, PhoneAction::Choose(position));
        canvas.put(&mut row, " ", Style::new());
    }
}

pub fn draw_why_none(canvas: &mut Canvas, mut row: Rect, phone: &Phone) {
    let spell = format!("No such word. {} spells it.", label_of(Press::Next, canvas.keys));
    let (text, style) = match phone.state() {
        State::Word => ("No whole word yet. Keep typing.", canvas.theme.faint),
        _ if phone.mode() == Mode::T2005 => ("No word starts this way.", canvas.theme.warning),
        _ => (spell.as_str(), canvas.theme.warning),
    };
    canvas.put_cut(&mut row, text, style);
}

/// What a repeat of the last key steps through, and where it stands while it still can.
pub fn cycle(phone: &Phone) -> Option<(&[char], Option<usize>)> {
    if phone.open_mark().is_some() {
        return Some((&MARKS, phone.open_mark()));
    }
    let is_spelled = phone.state() == State::Spelling && phone.shown().is_some();
    let layout = phone.dictionary().layout();
    let letters = layout.letters_on(*phone.pending().last().filter(|_| is_spelled)?);
    let last = layout.lowercase(&phone.pending_text()).chars().next_back();
    let open = letters.iter().position(|&c| Some(c) == last).filter(|_| phone.has_open_letter());
    Some((letters, open))
}

/// Returns the rest of the row.
pub fn draw_cycle(
    canvas: &mut Canvas,
    mut row: Rect,
    choices: &[char],
    open: Option<usize>,
) -> Rect {
    let theme = canvas.theme;
    for (position, choice) in choices.iter().enumerate() {
        let (text, style) = match open {
            Some(open) if open == position => (format!("[{choice}]"), theme.selected),
            Some(open) if open + 1 == position => (format!("{choice}"), Style::new()),
            Some(_) => (format!(" {choice}"), Style::new()),
            None => (format!(" {choice}"), theme.faint),
        };
        canvas.put(&mut row, &text, style);
    }
    row
}
