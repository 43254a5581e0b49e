//! Draws the list: results, the selected one in full, or the totals.

use super::detail::{self, shown};
use super::panel::{ListView, NumbersPanel};
use super::row::NumberRow;
use crate::input::grouped;
use crate::numbers::Number;
use crate::tui::kit::{
    Action, Canvas, Focus, Keymap, NumbersAction, Rect, Scroll, Style, width_of, wrapped,
};

/// Fits `+7 (903) 1234567` and most others.
const MIN_NUMBER_WIDTH: u16 = 16;
/// From this width on, names have a column of their own.
const WIDE: u16 = 64;
/// From this width on, so have types.
const WIDER: u16 = 90;
/// The details of the selected row leave the list this many.
const MIN_ROWS: u16 = 4;
/// A name that is cut to fewer columns says nothing, and is left out.
const MIN_CUT_WIDTH: u16 = 6;

impl NumbersPanel {
    pub(super) fn draw_view(&self, canvas: &mut Canvas, mut area: Rect, has_focus: bool) {
        let count = self.place_count();
        if count == 0 {
            canvas.paragraph(area, &self.why_empty(canvas.keys, has_focus), canvas.theme.faint);
            return;
        }
        let mut list = area;
        if let Some((_, row)) = self.selected_row().filter(|_| area.height >= 2 * MIN_ROWS) {
            let facts = self.facts(row, canvas);
            let rows = area.height.saturating_sub(detail::height(&facts, area.width));
            list = area.take_rows(rows.max(MIN_ROWS));
            detail::draw(canvas, area, &facts);
        }
        let page = Rect { height: self.rows_that_fit(list), ..list };
        let scroll = canvas.scroll(super::keys::SCOPE, page, self.scroll, count, self.selected);
        draw_scrollbar(canvas, list, scroll, count);
        match self.view {
            ListView::Totals => self.draw_totals(canvas, list, scroll.top),
            _ => self.draw_rows(canvas, list, scroll),
        }
    }

    /// The reason of an invalid row, if it is too long to stand beside the input.
    fn reason_below(&self, row: &NumberRow, width: u16) -> Option<String> {
        let reason = self.list.clean(row).err()?.reason.to_string();
        let has_room = width_of(&reason) + MIN_NUMBER_WIDTH + 4 <= width;
        (!has_room || row.contact().name.is_some()).then_some(reason)
    }

    /// How many rows the next frame shows. A reason may take lines of its own.
    fn rows_that_fit(&self, area: Rect) -> u16 {
        let fitting = |places: &mut dyn Iterator<Item = usize>| {
            let mut used = 0;
            let fits = |&place: &usize| {
                let reason =
                    self.row_at(place).and_then(|(_, it)| self.reason_below(it, area.width));
                used +=
                    1 + reason.map_or(0, |it| wrapped(&it, area.width.saturating_sub(2)).count());
                used <= area.height.into()
            };
            places.take_while(fits).count().max(1)
        };
        let top = self.scroll.top.min(self.selected.unwrap_or(usize::MAX));
        let below = fitting(&mut (top..self.place_count()));
        let last = match self.selected {
            _ if top + below >= self.place_count() => self.place_count() - 1,
            Some(place) if place >= top + below => place,
            _ => return below as u16,
        };
        fitting(&mut (0..=last).rev()) as u16
    }

    fn why_empty(&self, keys: &Keymap, has_focus: bool) -> String {
        let back = || keys.label(NumbersAction::Back);
        match self.view {
            ListView::Invalid => format!("No invalid numbers. {} shows all.", back()),
            ListView::Totals => format!("No valid numbers to count. {} shows the list.", back()),
            _ if self.view == ListView::Found || !self.input.value().is_empty() => String::new(),
            _ if has_focus => format!(
                "Type a number and press {}, or paste a whole list. {} opens a contact file: CSV, vCard or a workbook.",
                keys.label(NumbersAction::Enter),
                keys.label(Action::OpenFile)
            ),
            _ => format!(
                "{} comes here to clean phone numbers, and to see their country and operator.",
                keys.label(Action::Focus(Focus::Numbers))
            ),
        }
    }

    fn draw_rows(&self, canvas: &mut Canvas, mut area: Rect, Scroll { top, page }: Scroll) {
        let (theme, full) = (canvas.theme, area.width);
        let (mut rows, mut column, mut has_names) = (Vec::new(), MIN_NUMBER_WIDTH, false);
        for (_, row) in (top..top + page).map_while(|place| self.row_at(place)) {
            let (contact, result) = (row.contact(), self.list.clean(row));
            let text =
                result.as_ref().map_or_else(|_| shown(contact.input), Number::with_extension);
            if result.is_ok() && width_of(&text) < full / 2 {
                column = column.max(width_of(&text));
            }
            has_names |= contact.name.is_some();
            rows.push((row, contact.name, result, text));
        }
        for (place, (row, name, result, text)) in (top..).zip(rows) {
            let (mut line, is_selected) = (area.take_rows(1), self.selected == Some(place));
            canvas.on_click(line, NumbersAction::Select(place));
            if is_selected && !line.is_empty() {
                canvas.cell(line.x - 1, line.y, "▸", theme.selected);
            }
            let (sign, style) = match &result {
                Ok(number) if number.is_guessed() => ("? ", theme.warning),
                Ok(_) if row.is_duplicate => ("= ", theme.warning),
                Ok(number) if number.operator().is_some() => ("✓ ", theme.good),
                Ok(_) => ("○ ", theme.good),
                Err(invalid) if invalid.is_short_code() => ("# ", theme.faint),
                Err(_) => ("✗ ", if row.is_accepted { theme.faint } else { theme.bad }),
            };
            canvas.put(&mut line, sign, style);
            let below = result.is_err().then(|| self.reason_below(row, full)).flatten();
            // A valid number is never cut to fit its column.
            let width = match &result {
                Err(it) if below.is_none() => {
                    column.min(full - 4 - width_of(&it.reason.to_string()))
                }
                Err(_) if name.is_none() => full,
                _ => column.max(width_of(&text).min(full)),
            };
            let text_style = if is_selected { theme.selected } else { Style::new() };
            canvas.put_cut(&mut line.take_columns(width), &text, text_style);
            line.take_columns(2);
            if name.is_some() || has_names && full >= WIDE && result.is_ok() {
                let name = shown(name.unwrap_or_default());
                // In a narrow panel the name comes first, and the operator gets what is left.
                let width = if full >= WIDE { full / 4 } else { width_of(&name) };
                canvas.put_cut(&mut line.take_columns(width), &name, Style::new());
                line.take_columns(2);
            }
            match (result, below) {
                (Ok(_), _) if row.is_duplicate => _ = canvas.put_cut(&mut line, "duplicate", style),
                (Ok(number), _) => put_owner_and_kind(canvas, line, &number, full >= WIDER),
                (Err(it), None) => _ = canvas.put_cut(&mut line, &it.reason.to_string(), style),
                (Err(_), Some(reason)) => {
                    let margin = area.take_columns(2);
                    area =
                        Rect { x: margin.x, width: full, ..canvas.paragraph(area, &reason, style) };
                }
            }
        }
    }

    fn draw_totals(&self, canvas: &mut Canvas, area: Rect, top: usize) {
        let (theme, lines) = (canvas.theme, self.list.counts.totals.lines());
        let largest = lines.first().map_or(1, |line| line.count);
        let (bar_width, count_width) = (usize::from(area.width / 4), grouped(largest).len());
        for (mut row, line) in area.rows().zip(&lines[top..]) {
            let (indent, style, bar_style) = match line.is_heading {
                true => (0, theme.strong, theme.accent),
                false => (2, Style::new(), theme.faint),
            };
            let bar = "━".repeat((line.count * bar_width).div_ceil(largest));
            canvas.put_right(&mut row, &format!(" {bar:bar_width$}"), bar_style);
            canvas.put_right(&mut row, &format!(" {:>count_width$}", grouped(line.count)), style);
            row.take_columns(indent);
            canvas.put_cut(&mut row, &line.name, style);
        }
    }
}

/// On the panel's right border.
fn draw_scrollbar(canvas: &mut Canvas, list: Rect, Scroll { top, page }: Scroll, count: usize) {
    if count > page && !list.is_empty() {
        let track = usize::from(list.height);
        let size = (track * page / count).max(1);
        let start = (top * (track - size)).div_ceil(count - page);
        for y in (list.y..list.bottom()).skip(start).take(size) {
            canvas.cell(list.right() + 1, y, "┃", canvas.theme.accent);
        }
    }
}

/// Without a column of its own, the type stands in for a missing operator if it fits.
fn put_owner_and_kind(canvas: &mut Canvas, mut row: Rect, number: &Number, has_column: bool) {
    let (kind, faint) = (detail::kind(number).unwrap_or_default(), canvas.theme.faint);
    if has_column {
        canvas.put_right(&mut row, &format!(" {kind:15}"), faint);
    }
    let fits = !has_column && width_of(number.country()) + width_of(&kind) < row.width;
    put_owner(canvas, row, number.country(), number.operator().or(fits.then_some(&kind)), faint);
}

pub(super) fn put_owner(
    canvas: &mut Canvas,
    mut row: Rect,
    country: &str,
    operator: Option<&str>,
    style: Style,
) {
    // The calling code already tells the country, so that gives way first, down to half the row.
    let operator = operator.unwrap_or_default();
    let wanted = if operator.is_empty() { 0 } else { width_of(operator).saturating_add(1) };
    let room = row.width.saturating_sub(wanted).max(row.width / 2).min(width_of(country));
    let is_legible = |name: &str, room: u16| room >= width_of(name).min(MIN_CUT_WIDTH);
    if is_legible(country, room) {
        canvas.put_cut(&mut row.take_columns(room), country, style);
        row.take_columns(1);
    }
    if is_legible(operator, row.width) {
        canvas.put_cut(&mut row, operator, Style::new());
    }
}
