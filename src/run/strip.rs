//! The rows under the program: the mode, the pending word, the candidates, and the keys.

use super::output::Size;
use super::typist::{Secret, Typist};
use crate::keypad::Key;
use crate::phone::{Mode, Press, State};
use crate::session::KeypadState;
use crate::tui::kit::{
    Buffer, Canvas, KeyLabels, Rect, Style, ansi, candidate_row, label_of, last_keys, width_of,
};

/// The widths of one key with its letters, and with a choice of the menu.
const KEY_WIDTHS: (u16, u16) = (8, 12);

/// The least width that the words keep beside the keys.
const MIN_WORDS_WIDTH: u16 = 42;

/// A wider strip would only put its two halves far apart.
const MAX_WIDTH: u16 = 120;

/// The rows with their styles.
pub(super) fn rows(typist: &Typist, size: Size) -> Vec<String> {
    // The last column stays empty, since writing there makes some terminals scroll.
    let area = Rect::new(0, 0, (size.columns - 1).min(MAX_WIDTH), size.strip_rows());
    let mut buffer = Buffer::empty(area);
    let mut canvas = Canvas::new(&mut buffer, typist.theme, &typist.keys);
    match area.height {
        0 => {}
        1 => draw_one_row(&mut canvas, area, typist),
        _ => draw_three_rows(&mut canvas, area, typist),
    }
    typist.theme.fill_in(&mut buffer, area);
    buffer.rows().map(|row| ansi::styled_row(&buffer, row)).collect()
}

fn draw_three_rows(canvas: &mut Canvas, mut area: Rect, typist: &Typist) {
    let (theme, phone) = (canvas.theme, typist.session.phone());
    let page = typist.session.page();
    let (keys_width, kept) = match page {
        Some(_) => (3 * KEY_WIDTHS.1, 0),
        None => (3 * KEY_WIDTHS.0, MIN_WORDS_WIDTH),
    };
    if !typist.is_resting() && area.width >= keys_width + kept {
        let words_width = area.width - keys_width;
        let mut keys = area;
        area = keys.take_columns(words_width);
        draw_keys(canvas, keys, typist);
        area.width = area.width.saturating_sub(1);
    }
    let mut line = area.take_rows(1);
    canvas.put(&mut { line }, &"─".repeat(line.width.into()), theme.faint);
    line.take_columns(1);
    area.take_columns(2);
    if let Some(page) = page {
        canvas.title(&mut line, &page.title, theme.selected);
        return draw_others(canvas, area, &page.others);
    }
    let (title, toggle, sentence) = words_for(typist);
    if !toggle.is_empty() {
        line.width = line.width.saturating_sub(1);
        canvas.title_right(&mut line, &toggle, theme.accent);
    }
    canvas.title(&mut line, title, theme.selected);
    if typist.is_resting() {
        canvas.paragraph(area, sentence, theme.faint);
        return;
    }
    canvas.title(&mut line, phone.dictionary().layout().name(), Style::new());
    canvas.title(&mut line, phone.case().label(), Style::new());
    draw_word(canvas, area.take_rows(1), typist);
    draw_choices(canvas, area, typist);
}

fn draw_one_row(canvas: &mut Canvas, mut row: Rect, typist: &Typist) {
    let theme = canvas.theme;
    if let Some(page) = typist.session.page() {
        for (key, choice) in Key::ALL[1..].iter().zip(&page.choices) {
            let digit = typist.session.orientation().translate(*key);
            canvas.put(&mut row, &digit.to_string(), theme.selected);
            canvas.put(&mut row, &format!(" {choice} "), Style::new());
        }
        return;
    }
    let (title, toggle, _) = words_for(typist);
    canvas.put(&mut row, &format!("{title} "), theme.selected);
    if typist.session.phone().state() == State::Idle {
        canvas.put_right(&mut row, &format!(" {toggle}"), theme.accent);
    }
    if !typist.is_resting() {
        if let Some(word) = typist.session.phone().suggestion() {
            canvas.put_right(&mut row, &format!(" + {word}"), theme.faint);
        }
        match typist.session.phone().state() {
            State::Spelling => draw_word(canvas, row, typist),
            _ => draw_choices(canvas, row, typist),
        }
    }
}

/// The title, what the toggle does, and why the keypad is idle.
fn words_for(typist: &Typist) -> (&'static str, String, &'static str) {
    let toggle = |to: &str| format!("{} keypad {to}", typist.toggle.label());
    let mode = typist.session.mode().label();
    match typist.session.keypad_state() {
        KeypadState::On => (mode, toggle("off"), ""),
        KeypadState::Aside if !typist.is_resting() => (mode, toggle("on"), ""),
        KeypadState::Aside => (
            "keyboard",
            toggle("on"),
            "You have a keyboard, so the keypad has stepped aside. Every key types itself.",
        ),
        KeypadState::Off => ("off", toggle("on"), "Digits are digits."),
        KeypadState::Password => (
            "hidden input",
            if typist.secret == Some(Secret::Asked) { toggle("on") } else { String::new() },
            "Every key goes straight to the program.",
        ),
    }
}

/// The nine keys as a phone has them, each with its letters or its choice.
fn draw_keys(canvas: &mut Canvas, area: Rect, typist: &Typist) {
    let width = area.width / 3;
    let labels = KeyLabels::new(&typist.session);
    let style = if labels.is_menu { Style::new() } else { canvas.theme.faint };
    for (at, &key) in (0..).zip(&Key::ALL[1..]) {
        let mut label = Rect::new(area.x + at % 3 * width + 1, area.y + at / 3, width - 1, 1);
        let digit = typist.session.orientation().translate(key);
        canvas.put(&mut label, &format!("{digit} "), canvas.theme.selected);
        canvas.put_cut(&mut label, labels.of(key), style);
    }
}

/// What the keys around the nine do.
fn draw_others(canvas: &mut Canvas, mut area: Rect, others: &[(char, &str)]) {
    let mut row = area.take_rows(1);
    for &(sign, job) in others.iter().filter(|(_, job)| !job.is_empty()) {
        let press = Press::from_char(sign).filter(|_| !('2'..='9').contains(&sign));
        let key = press.map_or_else(|| sign.into(), |press| label_of(press, canvas.keys));
        if width_of(&key) + 1 + width_of(job) > row.width {
            row = area.take_rows(1);
        }
        canvas.put(&mut row, &format!("{key} "), canvas.theme.accent);
        canvas.put(&mut row, &format!("{job}  "), canvas.theme.faint);
    }
}

/// The word that is not sent yet, its keys, and what `+` would take.
fn draw_word(canvas: &mut Canvas, mut row: Rect, typist: &Typist) {
    let (theme, phone) = (canvas.theme, typist.session.phone());
    let keys = last_keys(phone.pending(), 16);
    match phone.state() {
        State::Idle if typist.keyboard.has_kitty && phone.suggestion().is_none() => {
            canvas.put_cut(&mut row, "The keyboard types beside the keypad.", theme.faint)
        }
        State::Idle => row,
        State::Manually => canvas.put(&mut row, &format!("MANUALLY  {keys}  "), theme.warning),
        State::Word if phone.mode() == Mode::T2005 => {
            canvas.put(&mut row, &format!("{keys}  "), theme.pending)
        }
        _ => {
            canvas.put_cut(&mut row, &phone.pending_text(), theme.pending);
            canvas.put(&mut row, &format!("  {keys}  "), theme.faint)
        }
    };
    if let Some(word) = phone.suggestion() {
        canvas.put(&mut row, "+ ", theme.selected);
        canvas.put_cut(&mut row, &word, Style::new());
    }
}

/// The candidates, or what else can be done now.
fn draw_choices(canvas: &mut Canvas, mut row: Rect, typist: &Typist) {
    let (theme, phone) = (canvas.theme, typist.session.phone());
    if let Some(notice) = typist.session.notice() {
        canvas.put_cut(&mut row, notice, theme.warning);
    } else if let Some(others) = typist.session.hint() {
        draw_others(canvas, row, &others);
    } else if phone.state() == State::Idle && phone.open_mark().is_none() {
        let labels = KeyLabels::new(&typist.session);
        let job = |sign| (sign, Press::from_char(sign).map_or("", |press| labels.job(press)));
        // One `0` is a space here, and the second is the menu.
        if job('0').1 == "space" {
            canvas.put(&mut row, "0 ", theme.accent);
        }
        let zero = if job('0').1.is_empty() { job('+') } else { ('0', "menu") };
        draw_others(canvas, row, &[zero, job('*'), job('/'), job('-')]);
    } else {
        candidate_row::draw(canvas, row, phone);
    }
}
