//! Draws the list: results, the selected one in full, or the totals.

use super::detail::{self, shown};
use super::panel::{ListView, NumbersPanel};
use super::row::NumberRow;
use crate::input::grouped;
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
        if self.place_count() == 0 {
            canvas.paragraph(area, &self.why_empty(canvas.keys, has_focus), canvas.theme.faint);
            return;
        }
        let detailed = self.selected_row().filter(|_| area.height >= 2 * MIN_ROWS);
        let facts = detailed.map(|row| self.facts(&self.list.rows()[row], canvas));
        let wanted = facts.as_ref().map(|facts| detail::height(facts, area.width));
        let rows =
            wanted.map_or(area.height, |wanted| area.height.saturating_sub(wanted).max(MIN_ROWS));
        let list = area.take_rows(rows);
        let page = Rect { height: self.rows_that_fit(list), ..list };
        let scroll =
            canvas.scroll(super::keys::SCOPE, page, self.scroll, self.place_count(), self.selected);
        self.draw_scrollbar(canvas, list, scroll);
        if self.view == ListView::Totals {
            return self.draw_totals(canvas, list, scroll.top);
        }
        self.draw_rows(canvas, list, scroll);
        if let Some(facts) = facts {
            detail::draw(canvas, area, &facts);
        }
    }

    /// The reason of an invalid row, if it is too long to stand beside the input.
    fn reason_below(&self, row: &NumberRow, width: u16) -> Option<String> {
        let reason = self.list.clean(row).err()?.reason.to_string();
        let has_room =
            row.contact().name.is_none() && width_of(&reason) + MIN_NUMBER_WIDTH + 4 <= width;
        (!has_room).then_some(reason)
    }

    /// How many rows the next frame shows. A reason may take lines of its own.
    fn rows_that_fit(&self, area: Rect) -> u16 {
        let fitting = |places: &mut dyn Iterator<Item = usize>| {
            let mut used = 0;
            let fits = |place: &usize| {
                let row = self.row_at(*place).map(|row| &self.list.rows()[row]);
                let reason = row.and_then(|row| self.reason_below(row, area.width));
                used += 1 + reason
                    .map_or(0, |text| wrapped(&text, area.width.saturating_sub(2)).count());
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
        let key = |action: Action| keys.label(action);
        let back = || key(NumbersAction::Back.into());
        match self.view {
            ListView::All if !self.input.value().is_empty() => String::new(),
            ListView::All if has_focus => format!(
                "Type a number and press {}, or paste a whole list. {} opens a contact file: CSV, vCard or a workbook.",
                key(NumbersAction::Enter.into()),
                key(Action::OpenFile)
            ),
            ListView::All => format!(
                "{} comes here to clean phone numbers, and to see their country and operator.",
                keys.label(Action::Focus(Focus::Numbers))
            ),
            ListView::Found => String::new(),
            ListView::Invalid => format!("No invalid numbers. {} shows all.", back()),
            ListView::Totals => format!("No valid numbers to count. {} shows the list.", back()),
        }
    }

    /// On the panel's right border.
    fn draw_scrollbar(&self, canvas: &mut Canvas, list: Rect, Scroll { top, page }: Scroll) {
        let hidden = self.place_count().saturating_sub(page);
        if hidden > 0 && !list.is_empty() {
            let track = usize::from(list.height);
            let size = (track * page / self.place_count()).max(1);
            let start = (top * (track - size)).div_ceil(hidden);
            for y in (list.y..list.bottom()).skip(start).take(size) {
                canvas.cell(list.right() + 1, y, "┃", canvas.theme.accent);
            }
        }
    }

    fn draw_rows(&self, canvas: &mut Canvas, mut area: Rect, Scroll { top, page }: Scroll) {
        let theme = canvas.theme;
        let places = (top..).take(page);
        let shown: Vec<_> = places
            .map_while(|place| Some((place, &self.list.rows()[self.row_at(place)?])))
            .map(|(place, row)| {
                let result = self.list.clean(row);
                let text = result
                    .as_ref()
                    .map_or_else(|_| shown(row.contact().input), |n| n.with_extension());
                (place, row, result, text)
            })
            .collect();
        let valid = shown.iter().filter(|(_, _, result, _)| result.is_ok());
        let widths = valid.map(|(.., text)| width_of(text)).filter(|&width| width < area.width / 2);
        let column = widths.fold(MIN_NUMBER_WIDTH, u16::max);
        let has_names = shown.iter().any(|(_, row, ..)| row.contact().name.is_some());

        for (place, row, result, text) in shown {
            let (mut line, reason) = (area.take_rows(1), self.reason_below(row, area.width));
            canvas.on_click(line, Action::Numbers(NumbersAction::Select(place)));
            let is_selected = self.selected == Some(place);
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
            // A valid number is never cut to fit its column.
            let width = match &result {
                Err(invalid) if reason.is_none() => {
                    column.min(area.width - 4 - width_of(&invalid.reason.to_string()))
                }
                Err(_) if row.contact().name.is_none() => area.width,
                _ => column.max(width_of(&text).min(area.width)),
            };
            let text_style = if is_selected { theme.selected } else { Style::new() };
            canvas.put_cut(&mut line.take_columns(width), &text, text_style);
            line.take_columns(2);
            if row.contact().name.is_some() || has_names && area.width >= WIDE && result.is_ok() {
                let name = detail::shown(row.contact().name.unwrap_or_default());
                // In a narrow panel the name comes first, and the operator gets what is left.
                let name_width = if area.width >= WIDE { area.width / 4 } else { width_of(&name) };
                canvas.put_cut(&mut line.take_columns(name_width), &name, Style::new());
                line.take_columns(2);
            }
            match result {
                Ok(_) if row.is_duplicate => _ = canvas.put_cut(&mut line, "duplicate", style),
                Ok(number) => {
                    let kind = detail::kind(&number);
                    if area.width >= WIDER {
                        canvas.put_right(
                            &mut line,
                            &format!(" {:15}", kind.as_deref().unwrap_or_default()),
                            theme.faint,
                        );
                    }
                    let owner = number.operator().or(kind.as_deref().filter(|kind| {
                        area.width < WIDER
                            && width_of(number.country()) + width_of(kind) < line.width
                    }));
                    put_owner(canvas, line, number.country(), owner, theme.faint)
                }
                Err(_) if reason.is_some() => {}
                Err(invalid) => _ = canvas.put_cut(&mut line, &invalid.reason.to_string(), style),
            }
            for part in reason
                .iter()
                .flat_map(|text| wrapped(text, area.width.saturating_sub(2)))
                .collect::<Vec<_>>()
            {
                let mut line = area.take_rows(1);
                line.take_columns(2);
                canvas.put(&mut line, part, style);
            }
        }
    }

    fn draw_totals(&self, canvas: &mut Canvas, area: Rect, top: usize) {
        let (theme, lines) = (canvas.theme, self.list.totals().lines());
        let largest = lines.first().map_or(1, |line| line.count);
        let (bar_width, count_width) = (usize::from(area.width / 4), grouped(largest).len());
        for (mut row, line) in area.rows().zip(&lines[top..]) {
            let (indent, style, bar_style) = if line.is_heading {
                (0, theme.strong, theme.accent)
            } else {
                (2, Style::new(), theme.faint)
            };
            let bar = "━".repeat((line.count * bar_width).div_ceil(largest));
            canvas.put_right(&mut row, &format!(" {bar:bar_width$}"), bar_style);
            canvas.put_right(&mut row, &format!(" {:>count_width$}", grouped(line.count)), style);
            row.take_columns(indent);
            canvas.put_cut(&mut row, &line.name, style);
        }
    }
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
