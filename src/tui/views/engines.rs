//! What each predictive mode makes of the same keys, and how many presses each has needed.

use crate::dictionary::MAX_LETTERS;
use crate::engine::{CandidateKind, Engine, Outcome, T9, T2005};
use crate::input::plural;
use crate::keypad::Key;
use crate::phone::{Mode, Phone};
use crate::session::Session;
use crate::tui::kit::{
    Action, Canvas, PhoneAction, Rect, Style, View, last_keys, space_label, width_of,
};

/// With a row for each mode, and without the scores.
pub(super) const HEIGHT: u16 = Mode::PREDICTIVE.len() as u16 + 2;

/// The scores, and the line above them.
const SCORE_ROWS: u16 = 2;

/// In a narrower panel each reason gets a row of its own, if there is one.
const ONE_ROW_WIDTH: u16 = 56;

const NAME_WIDTH: u16 = 8;
const WORD_WIDTH: u16 = 7;

/// The steps of T9 that are shown beside its word.
const MAX_STEPS: usize = 6;

/// One mode's reading of the keys.
struct Reading {
    word: String,
    /// Ways to say why, the longest first.
    reasons: Vec<String>,
}

impl Reading {
    fn new(word: impl Into<String>, reason: impl Into<String>) -> Reading {
        Reading { word: word.into(), reasons: vec![reason.into()] }
    }
}

pub(super) fn height_for(width: u16) -> u16 {
    HEIGHT + SCORE_ROWS + if width < ONE_ROW_WIDTH { Mode::PREDICTIVE.len() as u16 } else { 0 }
}

pub(super) fn draw(canvas: &mut Canvas, area: Rect, session: &Session) {
    let (theme, phone) = (canvas.theme, session.phone());
    let title = "The same keys in each mode";
    let mut rows = canvas.panel(area, false, title);
    canvas.on_click(area.border_row(area.y), Action::View(View::Explain));
    let rows_each = if area.height > HEIGHT + SCORE_ROWS { 2 } else { 1 };
    for mode in Mode::PREDICTIVE {
        let mut block = rows.take_rows(rows_each);
        canvas.on_click(block, PhoneAction::SetMode(mode));
        let mut row = block.take_rows(1);
        let mut name = row.take_columns(NAME_WIDTH);
        let style = canvas.put_marker(&mut name, mode == phone.mode());
        canvas.put(&mut name, mode.label(), style.patch(theme.strong));

        let keys = phone.engine_of(mode).pending();
        let Reading { word, reasons } = match mode {
            _ if keys.is_empty() => Reading::new("", rule(mode)),
            Mode::T9 => t9_reading(phone, keys),
            Mode::T2005 => t2005_reading(canvas, session, keys),
            _ => smart_reading(phone),
        };
        if !word.is_empty() {
            let width = width_of(&word).saturating_add(1).max(WORD_WIDTH);
            canvas.put_cut(&mut row.take_columns(width), &word, style);
        }
        if !block.is_empty() {
            block.take_columns(2);
            row = block;
        }
        if let Some(reason) = reasons.iter().find(|reason| width_of(reason) <= row.width) {
            canvas.put(&mut row, reason, theme.faint);
        }
    }
    if rows.height >= SCORE_ROWS {
        let line = Rect { x: area.x, width: area.width, ..rows.take_rows(1) };
        canvas.divider(line, theme.border(false));
        canvas.title(&mut line.border_row(line.y), "Presses per character", theme.faint);
        draw_scores(canvas, rows, phone);
    }
}

fn draw_scores(canvas: &mut Canvas, mut row: Rect, phone: &Phone) {
    let gap = 1 + u16::from(row.width >= 31);
    for mode in Mode::PREDICTIVE {
        let score = phone.presses_per_character(mode);
        let text = score.map_or(" –".into(), |score| format!(" {score:.2}"));
        if width_of(mode.label()) + width_of(&text) <= row.width {
            canvas.put(&mut row, mode.label(), canvas.theme.faint);
            canvas.put(&mut row, &text, Style::new());
            row.take_columns(gap);
        }
    }
}

fn rule(mode: Mode) -> &'static str {
    match mode {
        Mode::T9 => "shows the commonest start",
        Mode::T2005 => "waits until one is left",
        _ => "goes by the words before",
    }
}

fn t9_reading(phone: &Phone, keys: &[Key]) -> Reading {
    let Some(shown) = phone.engine_of(Mode::T9).shown() else {
        return Reading::new("MANUALLY", "no word starts this way");
    };
    let mut t9 = T9::new(phone.dictionary().clone());
    let first = keys.len().saturating_sub(MAX_STEPS) + 1;
    let steps = (first..=keys.len()).filter_map(|length| {
        t9.set_pending(&keys[..length]);
        t9.shown().map(|step| step.text)
    });
    let steps: Vec<_> = steps.collect();
    let from = |first: usize| format!("key by key: {}", steps[first..].join(" › "));
    let reasons = (0..steps.len().saturating_sub(1)).map(from).chain([rule(Mode::T9).into()]);
    Reading { word: shown.text, reasons: reasons.collect() }
}

fn t2005_reading(canvas: &Canvas, session: &Session, keys: &[Key]) -> Reading {
    let phone = session.phone();
    // Left to itself T2005 may have completed a word by now, which is the thing worth seeing.
    if phone.mode() != Mode::T2005 {
        let mut alone = T2005::new(phone.dictionary().clone());
        for (count, &key) in (1..).zip(keys.iter().take(MAX_LETTERS)) {
            if let Outcome::Completed(word) = alone.press(key) {
                return Reading::new(word, format!("done after {}", plural(count, "key")));
            }
        }
    }
    let left = match phone.words_left() {
        0 => "no word starts this way".into(),
        count => format!("{} left", plural(count, "word")),
    };
    let mut reading = Reading::new(last_keys(keys, 12), left);
    if let Some(shown) = phone.engine_of(Mode::T2005).shown() {
        let (left, space) = (&reading.reasons[0], space_label(session, canvas.keys));
        reading.reasons.insert(0, format!("{left}; {space} enters “{}”", shown.text));
    }
    reading
}

fn smart_reading(phone: &Phone) -> Reading {
    let smart = phone.engine_of(Mode::Smart);
    let Some(shown) = smart.shown() else {
        return Reading::new("MANUALLY", "no word is near these keys");
    };
    let reason = match phone.suggestion() {
        _ if shown.kind == CandidateKind::Correction => "corrects a slip".into(),
        Some(word) => format!("suggests “{word}”"),
        None => rule(Mode::Smart).into(),
    };
    Reading::new(shown.text, reason)
}
