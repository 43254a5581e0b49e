//! What each predictive engine makes of the same keys.

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::dictionary::MAX_LETTERS;
use crate::engine::{CandidateKind, Engine, Outcome, T9, T2005};
use crate::input::{grouped, plural};
use crate::keypad::Key;
use crate::phone::{Mode, Phone};
use crate::tui::kit::action::View;
use crate::tui::kit::action::{Action, PhoneAction};
use crate::tui::kit::canvas::{
    Canvas, border_row, end_that_fits, take_columns, take_rows, width_of,
};

pub(super) const HEIGHT: u16 = Mode::PREDICTIVE.len() as u16 + 2;

/// In a narrower panel each reason gets a row of its own, if there is one.
const ONE_ROW_WIDTH: u16 = 52;

const NAME_WIDTH: u16 = 8;
const WORD_WIDTH: u16 = 6;

/// The steps of T9 that can fit beside its word.
const TRAIL_STEPS: usize = 12;

/// One engine's reading of the keys.
struct Reading {
    word: String,
    detail: String,
}

pub(super) fn height_for(width: u16) -> u16 {
    if width < ONE_ROW_WIDTH { HEIGHT + Mode::PREDICTIVE.len() as u16 } else { HEIGHT }
}

pub(super) fn draw(canvas: &mut Canvas, area: Rect, phone: &Phone) {
    let theme = canvas.theme;
    let mut rows =
        canvas.panel(area, false, &[Span::styled("Same keys, each engine", theme.strong)]);
    canvas.targets.on_click(border_row(area, area.y), Action::View(View::Explain));
    if phone.presses_per_character(Mode::T9).is_some() {
        let mut bottom = border_row(area, area.bottom() - 1);
        canvas.title_right(&mut bottom, "presses a character ↑", theme.faint);
    }
    for mode in Mode::PREDICTIVE {
        let mut block = take_rows(&mut rows, if area.height > HEIGHT { 2 } else { 1 });
        canvas.targets.on_click(block, Action::Phone(PhoneAction::SetMode(mode)));
        let mut row = take_rows(&mut block, 1);
        let mut name = take_columns(&mut row, NAME_WIDTH);
        let style = canvas.put_marker(&mut name, mode == phone.mode());
        canvas.put(&mut name, mode.label(), style);

        if let Some(score) = phone.presses_per_character(mode) {
            canvas.put_right(&mut row, &format!("{score:5.2}"), style);
        }

        let keys = phone.engine_of(mode).pending();
        let Reading { word, detail } = match mode {
            Mode::Smart => smart_reading(phone),
            _ if keys.is_empty() => Reading { word: String::new(), detail: rule(mode).into() },
            Mode::T9 => t9_reading(phone, keys),
            _ => t2005_reading(phone, keys),
        };
        if !word.is_empty() {
            let width = width_of(&word).saturating_add(1).max(WORD_WIDTH);
            canvas.put_cut(&mut take_columns(&mut row, width), &word, style);
        }
        if !block.is_empty() {
            take_columns(&mut block, 2);
            row = block;
        }
        let detail = match detail.split_once(", ") {
            _ if width_of(&detail) <= row.width => &detail,
            Some((first_clause, _)) => first_clause,
            None if mode == Mode::T9 => last_steps(&detail, row.width),
            None => &detail,
        };
        canvas.put_cut(&mut row, detail, theme.faint);
    }
}

fn rule(mode: Mode) -> &'static str {
    match mode {
        Mode::T9 => "the heaviest prefix",
        Mode::T2005 => "the only word left",
        _ => "the likeliest word",
    }
}

fn t9_reading(phone: &Phone, keys: &[Key]) -> Reading {
    let Some(shown) = phone.engine_of(Mode::T9).shown() else {
        return Reading { word: "MANUALLY".into(), detail: String::new() };
    };
    let mut t9 = T9::new(phone.dictionary().clone());
    let first = keys.len().saturating_sub(TRAIL_STEPS) + 1;
    let steps = (first..=keys.len()).filter_map(|length| {
        t9.set_pending(&keys[..length]);
        t9.shown().map(|step| step.text)
    });
    Reading { word: shown.text, detail: steps.collect::<Vec<_>>().join(" › ") }
}

/// As many whole steps from the end as fit.
fn last_steps(steps: &str, width: u16) -> &str {
    match end_that_fits(steps, width) {
        all if all.len() == steps.len() => all,
        end => end.find('›').map_or("", |at| &end[at..]),
    }
}

fn t2005_reading(phone: &Phone, keys: &[Key]) -> Reading {
    // Left to itself T2005 may have completed a word by now, which is the thing worth seeing.
    let mut alone = T2005::new(phone.dictionary().clone());
    let completed = (1..).zip(keys.iter().take(MAX_LETTERS)).find_map(|(count, &key)| {
        let Outcome::Completed(word) = alone.press(key) else { return None };
        Some(Reading { word, detail: format!("✓ after {}", plural(count, "key")) })
    });
    completed.filter(|_| phone.mode() != Mode::T2005).unwrap_or_else(|| {
        let left = grouped(phone.words_left());
        let detail = match phone.engine_of(Mode::T2005).shown() {
            Some(shown) => format!("{left} left, 1 = {}", shown.text),
            None => format!("{left} left"),
        };
        Reading { word: crate::tui::kit::key_labels::last_keys(keys, 12), detail }
    })
}

fn smart_reading(phone: &Phone) -> Reading {
    let smart = phone.engine_of(Mode::Smart);
    let shown = smart.shown();
    let suggestion =
        if phone.mode() == Mode::Smart { phone.suggestion() } else { smart.suggestion() };
    let detail = match suggestion {
        _ if shown.as_ref().is_some_and(|c| c.kind == CandidateKind::Correction) => {
            "a correction".into()
        }
        Some(word) => format!("+ {word}"),
        None if smart.pending().is_empty() => rule(Mode::Smart).into(),
        None => String::new(),
    };
    let nothing = if smart.pending().is_empty() { "" } else { "MANUALLY" };
    Reading { word: shown.map_or(nothing.into(), |candidate| candidate.text), detail }
}
