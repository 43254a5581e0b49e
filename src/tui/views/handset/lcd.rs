//! What the LCD shows: the status row, the text, the candidates and the soft keys' labels.

use super::keys::{SOFT_KEYS, click, job};
use super::sms;
use crate::phone::{Press, State};
use crate::session::Scheme;
use crate::tui::kit::{
    Canvas, KeyLabels, PhoneAction, Rect, Style, candidate_row, draw_words_in_use, width_of,
};
use crate::tui::phone::{PhoneWidget, draw_presses, presses_of};
use crate::tui::views::panels::Panels;

/// From this height on, the candidates are a list with their shares.
const ROOMY: u16 = 15;

pub(super) fn draw(canvas: &mut Canvas, lit: Rect, panels: &Panels) {
    let (panel, mut area) = (&panels.phone, lit.inner(1, 0));
    let status = area.take_rows(1);
    if !panels.context.languages().current().files.is_empty() {
        draw_words_in_use(canvas, area.take_rows(1).outer(1, 0), panels.context);
    }
    let choices = if lit.height >= ROOMY { 5 } else { 1 };
    panel.draw_text_with_arrows(canvas, area.take_rows(area.height.saturating_sub(choices + 1)));
    draw_status(canvas, status, panel);
    let mut choices = area.take_rows(choices);
    if choices.height == 1 {
        draw_choices(canvas, choices, panel);
    } else {
        let line = choices.take_rows(1);
        canvas.fill(line, "┄", canvas.theme.faint);
        panel.draw_candidates(canvas, line.inner(1, 0), choices, true);
    }
    draw_labels(canvas, area, &panel.labels);
}

fn draw_status(canvas: &mut Canvas, mut row: Rect, panel: &PhoneWidget) {
    let (phone, style) = (panel.phone, canvas.theme.strong);
    let (before, after) = phone.around_cursor();
    canvas.put_right(&mut row, &sms::room_after(&[before, &phone.pending_text(), after]), style);
    if row.width >= 17 {
        canvas.put(&mut row, "▂▄▆ ", Style::new());
    }
    let case_key =
        if panel.session.scheme() == Scheme::Handset { Press::NextMode } else { Press::Next };
    let modes = panel.session.modes();
    let later = modes.iter().skip_while(|&&mode| mode != phone.mode()).nth(1);
    let next_mode = later.or(modes.first()).copied().unwrap_or_default();
    let case = (phone.state() == State::Idle).then_some(PhoneAction::Press(case_key));
    for (text, action) in [
        (panel.session.mode().label(), Some(PhoneAction::SetMode(next_mode))),
        (phone.case().label(), case),
        (phone.dictionary().layout().name(), Some(PhoneAction::NextLanguage)),
    ] {
        let cells = canvas.put_cut(&mut row, text, style);
        row.take_columns(1);
        action.into_iter().for_each(|action| canvas.on_click(cells, action));
    }
}

/// One row has room for the menu's title, the candidates, or the keys that are unusual just now.
fn draw_choices(canvas: &mut Canvas, mut row: Rect, panel: &PhoneWidget) {
    let phone = panel.phone;
    if let Some(page) = &panel.page {
        canvas.put_cut(&mut row, &page.title, canvas.theme.selected);
    } else if phone.state() != State::Idle || phone.open_mark().is_some() {
        candidate_row::draw(canvas, row, phone);
    } else if let Some(hints) = panel.session.hint() {
        draw_presses(canvas, row, panel.session, &presses_of(&hints));
    }
}

/// Each label stands above its key, in reverse as on an old phone.
fn draw_labels(canvas: &mut Canvas, row: Rect, labels: &KeyLabels) {
    let style = canvas.theme.lit;
    canvas.buffer.set_style(row, style);
    for (at, sign) in (0..).zip(SOFT_KEYS) {
        let mut label = job(labels, sign).to_owned();
        if let Some(first) = label.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        let (width, room) = (width_of(&label), row.width - 2);
        let x = row.x + 1 + room.saturating_sub(width) * at / 2;
        let cells = canvas.put(&mut Rect { x, width, ..row }, &label, style);
        click(canvas, cells, sign);
    }
}
