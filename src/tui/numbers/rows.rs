//! Draws the list: results, the selected one in full, or the totals.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::list::Row;
use super::{NumbersPanel, View};
use crate::input::{grouped, printable};
use crate::numbers::{Invalid, visible};
use crate::tui::action::{Action, Focus, NumbersAction};
use crate::tui::canvas::{Canvas, Scroll, take_columns, take_rows, width_of};
use crate::tui::keymap::{Keymap, Scope};

/// Fits `+7 (903) 1234567` and most others.
const NARROWEST_NUMBERS: u16 = 16;
/// From this width on, names have a column of their own.
const WIDE: u16 = 64;
/// Under the list, for the selected row.
const DETAIL_ROWS: u16 = 4;
/// More of an input than this is never on the screen.
const MOST_SHOWN_CHARS: usize = 200;

impl NumbersPanel {
    pub(super) fn draw_view(&self, canvas: &mut Canvas, mut area: Rect, has_focus: bool) {
        if self.len() == 0 {
            canvas.paragraph(area, &self.why_empty(canvas.keys, has_focus), canvas.theme.faint);
            return;
        }
        let detailed = self.selected_row().filter(|_| area.height >= 2 * DETAIL_ROWS);
        let rows = area.height - if detailed.is_some() { DETAIL_ROWS } else { 0 };
        let list = take_rows(&mut area, rows);
        let scroll = canvas.scroll(Scope::Numbers, list, self.scroll, self.len(), self.selected);
        self.draw_scrollbar(canvas, list, scroll);
        if self.view == View::Totals {
            return self.draw_totals(canvas, list, scroll.top);
        }
        self.draw_rows(canvas, list, scroll.top);
        if let Some(row) = detailed {
            self.draw_detail(canvas, area, &self.list.rows()[row]);
        }
    }

    fn why_empty(&self, keys: &Keymap, has_focus: bool) -> String {
        let key = |action: Action| keys.label(Scope::Numbers, action);
        let back = || key(NumbersAction::Back.into());
        match self.view {
            View::All if !self.input.value().is_empty() => String::new(),
            View::All if has_focus => format!(
                "Type a number and press {}, or paste a whole list. {} opens a contact file: CSV or vCard.",
                key(NumbersAction::Enter.into()),
                key(Action::OpenFile)
            ),
            View::All => format!(
                "{} comes here to clean phone numbers, and to see their country and operator.",
                keys.label(Scope::Phone, Action::Focus(Focus::Numbers))
            ),
            View::Invalid => format!("No invalid numbers. {} shows all.", back()),
            View::Totals => format!("No valid numbers to count. {} shows the list.", back()),
        }
    }

    /// On the panel's right border.
    fn draw_scrollbar(&self, canvas: &mut Canvas, list: Rect, Scroll { top, page }: Scroll) {
        let hidden = self.len().saturating_sub(page);
        if hidden > 0 && !list.is_empty() {
            let size = (page * page / self.len()).max(1);
            let start = (top * (page - size)).div_ceil(hidden);
            for y in (list.y..list.bottom()).skip(start).take(size) {
                canvas.cell(list.right() + 1, y, "┃", canvas.theme.accent);
            }
        }
    }

    fn draw_rows(&self, canvas: &mut Canvas, area: Rect, top: usize) {
        let theme = canvas.theme;
        let places = (top..).take(area.height.into());
        let shown: Vec<_> = places
            .map_while(|place| Some((place, &self.list.rows()[self.row_at(place)?])))
            .map(|(place, row)| {
                let result = self.list.cleaner().clean(&row.contact.input);
                let text = result
                    .as_ref()
                    .map_or_else(|_| shown(&row.contact.input), |n| n.with_extension());
                (place, row, result, text)
            })
            .collect();
        let valid = shown.iter().filter(|(_, _, result, _)| result.is_ok());
        let widths = valid.map(|(.., text)| width_of(text)).filter(|&width| width < area.width / 2);
        let column = widths.fold(NARROWEST_NUMBERS, u16::max);
        let has_names =
            area.width >= WIDE && shown.iter().any(|(_, row, ..)| row.contact.name.is_some());

        for (mut line, (place, row, result, text)) in area.rows().zip(shown) {
            canvas.targets.on_click(line, Action::Numbers(NumbersAction::Select(place)));
            let is_selected = self.selected == Some(place);
            if is_selected && !line.is_empty() {
                canvas.cell(line.x - 1, line.y, "▸", theme.selected);
            }
            let (sign, style) = match &result {
                Ok(_) if row.is_duplicate => ("= ", theme.warning),
                Ok(number) if number.operator().is_some() => ("✓ ", theme.good),
                Ok(_) => ("○ ", theme.good),
                Err(_) => ("✗ ", theme.bad),
            };
            canvas.put(&mut line, sign, style);
            // A valid number is never cut to fit its column.
            let width = if result.is_ok() { column.max(width_of(&text)) } else { column };
            let text_style = if is_selected { theme.selected } else { Style::new() };
            canvas.put_cut(&mut take_columns(&mut line, width), &text, text_style);
            take_columns(&mut line, 2);
            if has_names {
                let name = self::shown(row.contact.name.as_deref().unwrap_or_default());
                canvas.put_cut(&mut take_columns(&mut line, area.width / 4), &name, Style::new());
                take_columns(&mut line, 2);
            }
            match result {
                Ok(_) if row.is_duplicate => _ = canvas.put_cut(&mut line, "duplicate", style),
                Ok(number) => {
                    put_owner(canvas, line, number.country(), number.operator(), theme.faint)
                }
                Err(invalid) => _ = canvas.put_cut(&mut line, &invalid.reason.to_string(), style),
            }
        }
    }

    fn draw_detail(&self, canvas: &mut Canvas, mut area: Rect, row: &Row) {
        let theme = canvas.theme;
        canvas.put(&mut take_rows(&mut area, 1), &"╌".repeat(area.width.into()), theme.faint);
        let mut first = take_rows(&mut area, 1);
        if let Some(name) = &row.contact.name {
            canvas.put_cut(&mut first, &format!("{}  ", shown(name)), theme.strong);
        }
        canvas.put_cut(&mut first, &shown(&row.contact.input), theme.faint);
        let (text, style) = match self.list.cleaner().clean(&row.contact.input) {
            Ok(number) => {
                let operator = number.operator().unwrap_or("valid, but no pattern lists it");
                (format!("{}: {operator}", number.country()), Style::new())
            }
            Err(invalid) => (full_reason(&invalid, canvas.keys), theme.bad),
        };
        canvas.paragraph(area, &text, style);
    }

    fn draw_totals(&self, canvas: &mut Canvas, area: Rect, top: usize) {
        let (theme, lines) = (canvas.theme, self.list.totals().lines());
        let largest = lines.first().map_or(1, |line| line.count);
        let (bar_width, count_width) = (usize::from(area.width / 4), grouped(largest).len());
        for (mut row, line) in area.rows().zip(&lines[top..]) {
            let (indent, style, bar_style) = if line.is_country {
                (0, theme.strong, theme.accent)
            } else {
                (2, Style::new(), theme.faint)
            };
            let bar = "━".repeat((line.count * bar_width).div_ceil(largest));
            canvas.put_right(&mut row, &format!(" {bar:bar_width$}"), bar_style);
            canvas.put_right(&mut row, &format!(" {:>count_width$}", grouped(line.count)), style);
            take_columns(&mut row, indent);
            canvas.put_cut(&mut row, &line.name, style);
        }
    }
}

/// Text from a file or a paste, fit for the screen.
fn shown(text: &str) -> String {
    let start: String = text.trim().chars().take(MOST_SHOWN_CHARS).collect();
    printable(&visible(&start)).into_owned()
}

/// With the key that sets the region, if that would help.
pub(super) fn full_reason(invalid: &Invalid, keys: &Keymap) -> String {
    if invalid.needs_region {
        format!(
            "{}; {} sets the region",
            invalid.reason,
            keys.label(Scope::Numbers, NumbersAction::Region)
        )
    } else {
        invalid.reason.to_string()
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
    canvas.put_cut(&mut take_columns(&mut row, room), country, style);
    take_columns(&mut row, 1);
    canvas.put_cut(&mut row, operator, Style::new());
}
